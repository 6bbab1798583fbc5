//! Someone who is in no hidden room, and tries every way to the matches that are played there.

use std::time::Duration;

use faceoff::playground::Message;
use rand::RngExt;

use super::stored::Stored;
use super::visitor::{Control, Visitor};

const BREATH: Duration = Duration::from_millis(100);
const COMMANDS: [&str; 5] = ["board", "log", "export", "replay", "resign"];

impl Visitor<'_> {
    /// Returns how often they were turned away.
    pub async fn snoop(mut self) -> usize {
        let mut refusals = 0;
        while !self.simulation.is_over.get() {
            if !self.simulation.is_down.get() {
                refusals += usize::from(self.pry().await.is_some());
            }
            tokio::time::sleep(BREATH).await;
        }
        refusals
    }

    async fn pry(&mut self) -> Option<()> {
        let simulation = self.simulation;
        let (outsider, home) = (simulation.outsider, simulation.home[0]);
        let mut hidden = simulation.open.borrow().clone();
        hidden.retain(|stored| simulation.is_hidden(stored));
        let target = self.pick(&hidden)?;

        let answer = if self.rng.random_bool(0.5) {
            let line = format!("/match {} match:{}", self.pick(&COMMANDS)?, target.id);
            self.command(outsider, home, &line, None).await?
        } else {
            let list = self.command(outsider, home, "/match list", None).await?;
            if hidden.iter().any(|stored| links_to(&list, stored)) {
                simulation.world.fail(&format!("An outsider's list has a hidden match: {list}"));
            }
            let copied = self.pick(&Control::all_of(&target.board(&simulation.world)?))?;
            self.click(outsider, &list, &copied).await?
        };
        if !answer.is_private() || !answer.content.contains("no such match") {
            simulation.world.fail(&format!("An outsider reached match {}: {answer}", target.id));
        }
        Some(())
    }
}

fn links_to(list: &Message, stored: &Stored) -> bool {
    list.content.contains(&format!("/{})", stored.room()))
}
