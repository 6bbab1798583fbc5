//! The trouble that the page can make for the bot.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::ChannelId;

use crate::playground::{ActError, ChannelKind, Disconnect, Fault, StandIn};

/// Long enough for a board to show the time that it gives back.
const OUTAGE: Duration = Duration::from_secs(5);
const FAILING_REQUESTS: usize = 5;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    Restart,
    DropGateway,
    FailRequests,
    LockThread,
    UnlockThread,
    DeleteThread,
}

impl Trouble {
    /// `channel` is the one that is open on the page.
    pub fn make(self, stand_in: &StandIn, channel: ChannelId) -> Result<(), ActError> {
        let thread = || match stand_in.channel(channel).map(|channel| channel.kind) {
            Some(ChannelKind::Thread { .. }) => Ok(channel),
            _ => Err(ActError::Impossible("Open a thread first.".into())),
        };
        match self {
            Trouble::Restart => stand_in.restarts().notify_one(),
            Trouble::DropGateway => {
                stand_in.drop_gateway(Disconnect::HeldDown);
                let stand_in = stand_in.clone();
                tokio::spawn(async move {
                    tokio::time::sleep(OUTAGE).await;
                    stand_in.change(|state| state.gateway.outage = None);
                });
            }
            Trouble::FailRequests => stand_in.fail_next(Fault::ServerError(503), FAILING_REQUESTS),
            Trouble::LockThread => stand_in.set_locked(thread()?, true),
            Trouble::UnlockThread => stand_in.set_locked(thread()?, false),
            Trouble::DeleteThread => stand_in.delete_channel(thread()?),
        }
        Ok(())
    }
}
