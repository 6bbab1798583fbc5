//! What every handler shares.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

use super::delivery::Lanes;
use super::discord::Discord;
use super::metrics::Metrics;
use super::problem::Problem;
use super::scene::Scene;
use crate::config::Expiry;
use crate::referee::{Referee, Urgency, Workers};
use crate::table::{GuildId, Table, UserId};

/// Past this many unanswered interactions, new ones are politely refused instead of answered late.
pub const MAX_CALLS: u32 = 256;
/// With this many unanswered, the processor has no time to spare.
const BUSY_CALLS: usize = 32;
/// Past this many animations waiting to be drawn, messages go without.
const MAX_ANIMATIONS: usize = 4;

pub type App = Arc<Shared>;

pub struct Shared {
    pub referee: Referee,
    pub discord: Discord,
    pub lanes: Lanes,
    pub metrics: Arc<Metrics>,
    pub expiry: Expiry,
    pub calls: Semaphore,
    /// Who can mend each server's permissions, as the gateway tells it.
    pub owners: Mutex<HashMap<GuildId, UserId>>,
    /// Lets one be drawn at a time.
    pub animated_highlight: Semaphore,
    studio: Workers,
    animations: Arc<Semaphore>,
}

impl Shared {
    pub fn new(referee: Referee, discord: Discord, metrics: Arc<Metrics>, expiry: Expiry) -> App {
        Arc::new(Shared {
            referee,
            discord,
            lanes: Lanes::default(),
            metrics,
            expiry,
            calls: Semaphore::new(MAX_CALLS as usize),
            owners: Mutex::default(),
            animated_highlight: Semaphore::new(1),
            studio: Workers::new(1, Urgency::Background),
            animations: Arc::new(Semaphore::new(MAX_ANIMATIONS)),
        })
    }

    pub async fn scene(&self, table: Table) -> Result<Scene, Problem> {
        let clock = Arc::clone(&self.referee.clock);
        Ok(self.referee.read(move |db| Scene::load(db, table, &clock)).await?)
    }

    /// Runs slow work that can be done without, such as a GIF. `None` if too much of it is waiting.
    pub async fn at_leisure<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        if self.calls.available_permits() + BUSY_CALLS < MAX_CALLS as usize {
            return None;
        }
        let place = Arc::clone(&self.animations).try_acquire_owned().ok()?;
        // The work keeps its place even if its caller stops waiting.
        self.studio.run(move || (work(), place).0).await
    }
}
