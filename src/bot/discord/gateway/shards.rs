//! All shards together: starting them, knowing whether they are up, and hanging up.

use std::sync::Arc;

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::connection::Fatal;
use super::events::Event;
use super::logins::Logins;
use super::shard::{Shard, Shared};
use crate::bot::discord::client::Discord;

pub struct Shards {
    shared: Arc<Shared>,
    running: JoinSet<Option<Fatal>>,
    stopping: watch::Sender<()>,
}

impl Shards {
    /// Each shard's events come in Discord's order, after [`Discord::servers`] has taken note of them.
    pub fn start(discord: &Discord, url: String, total: u32) -> (Shards, UnboundedReceiver<Event>) {
        let (events, heard) = unbounded_channel();
        let logins = Logins::new(discord.clone());
        let connected = watch::Sender::new(0);
        let shared = Arc::new(Shared { discord: discord.clone(), url, total, logins, events, connected });
        let stopping = watch::Sender::new(());
        let mut running = JoinSet::new();
        for number in 0..total {
            let mut shard = Shard::new(Arc::clone(&shared), number);
            let mut stop = stopping.subscribe();
            running.spawn(async move {
                tokio::select! {
                    fatal = shard.stay_connected() => return Some(fatal),
                    _ = stop.changed() => {}
                }
                shard.hang_up().await;
                None
            });
        }
        (Shards { shared, running, stopping }, heard)
    }

    /// How many are connected, now and whenever that changes.
    pub fn connected(&self) -> watch::Receiver<u32> {
        self.shared.connected.subscribe()
    }

    /// Waits until one of them is closed for good.
    pub async fn failure(&mut self) -> Fatal {
        match self.running.join_next().await {
            Some(Ok(Some(fatal))) => fatal,
            Some(Err(error)) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            _ => std::future::pending().await,
        }
    }

    pub async fn hang_up(mut self) {
        self.stopping.send_replace(());
        while self.running.join_next().await.is_some() {}
    }
}
