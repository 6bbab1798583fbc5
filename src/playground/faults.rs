//! Things that go wrong on purpose: failing requests, a dropped gateway, and what people delete or forbid.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use serenity::all::{ChannelId, GuildId, MessageId, Permissions, UserId};

use super::directory::ChannelKind;
use super::gateway::Disconnect;
use super::route::Route;
use super::stand_in::StandIn;

/// What befalls one request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// This 5xx status, and no effect.
    ServerError(u16),
    /// A 429 that asks to wait this long.
    RateLimited(Duration),
    /// A 429 with the code for too many edits of an old message.
    TooManyEdits,
    /// Silence for this long, then a 504, and no effect.
    Hang(Duration),
    /// The request takes effect, but the connection breaks before the reply.
    LostReply,
    /// A 400 with this error code of Discord's, and no effect.
    Refused(u32),
}

const RANDOM_MIX: [Fault; 5] = [
    Fault::ServerError(500),
    Fault::ServerError(503),
    Fault::RateLimited(Duration::from_millis(200)),
    Fault::Hang(Duration::from_secs(1)),
    Fault::LostReply,
];

#[derive(Default)]
pub struct Faults {
    scripts: Vec<Script>,
    random: Option<(ChaCha8Rng, f64)>,
}

struct Script {
    route: Option<Route>,
    channel: Option<ChannelId>,
    fault: Fault,
    times: usize,
}

impl Faults {
    pub fn next(&mut self, route: Route, channel: Option<ChannelId>) -> Option<Fault> {
        let script = self.scripts.iter_mut().find(|script| {
            script.times > 0
                && script.route.is_none_or(|only| only == route)
                && script.channel.is_none_or(|only| Some(only) == channel)
        });
        if let Some(script) = script {
            script.times -= 1;
            return Some(script.fault);
        }
        let (rng, share) = self.random.as_mut().filter(|_| !route.is_start_up())?;
        if rng.random::<f64>() < *share { RANDOM_MIX.choose(rng).copied() } else { None }
    }
}

/// Making things go wrong. Whatever is aimed at something that does not exist does nothing.
impl StandIn {
    /// The next `times` requests to `route` meet `fault`.
    pub fn fail(&self, route: Route, fault: Fault, times: usize) {
        self.state().faults.scripts.push(Script { route: Some(route), channel: None, fault, times });
    }

    /// The next `times` requests about `channel`, those of its interactions included, meet `fault`.
    pub fn fail_in(&self, channel: ChannelId, fault: Fault, times: usize) {
        self.state().faults.scripts.push(Script { route: None, channel: Some(channel), fault, times });
    }

    /// The next `times` requests of any kind meet `fault`.
    pub fn fail_next(&self, fault: Fault, times: usize) {
        self.state().faults.scripts.push(Script { route: None, channel: None, fault, times });
    }

    /// This share of requests meets a fault of any kind. Those that start the bot are spared.
    pub fn fail_randomly(&self, seed: u64, share: f64) {
        self.state().faults.random = Some((ChaCha8Rng::seed_from_u64(seed), share));
    }

    /// Ends all failing of requests, and lets the gateway accept connections again.
    pub fn heal(&self) {
        let mut state = self.state();
        state.faults = Faults::default();
        state.gateway.outage = None;
        state.gateway.has_no_logins_left = false;
    }

    /// Until [`StandIn::heal`], Discord says that the day's logins are used up.
    pub fn use_up_logins(&self) {
        self.state().gateway.has_no_logins_left = true;
    }

    /// Gives the application an Activity, and so a command that registering may not remove.
    pub fn add_entry_point(&self) {
        self.state().commands.has_entry_point = true;
    }

    /// Expires the token of every interaction so far.
    pub fn expire_tokens(&self) {
        for interaction in self.state().interactions.values_mut() {
            (interaction.revoked, interaction.disturbed) = (true, true);
        }
    }

    pub fn drop_gateway(&self, how: Disconnect) {
        self.change(|state| {
            state.gateway.disconnect(how);
            let unanswered =
                state.interactions.values_mut().filter(|interaction| interaction.waiting.is_some());
            unanswered.for_each(|interaction| interaction.disturbed = true);
        });
    }

    /// The bot is not told, since it has no intent for messages.
    pub fn delete_message(&self, channel: ChannelId, message: MessageId) {
        self.change(|state| state.remove_message(channel, message).ok());
    }

    pub fn set_archived(&self, thread: ChannelId, to: bool) {
        self.change_channel(thread, |kind| {
            if let ChannelKind::Thread { archived, .. } = kind {
                *archived = to;
            }
        });
    }

    pub fn set_locked(&self, thread: ChannelId, to: bool) {
        self.change_channel(thread, |kind| {
            if let ChannelKind::Thread { locked, .. } = kind {
                *locked = to;
            }
        });
    }

    /// Deletes a thread, or a text channel with its threads, of which the bot hears nothing separately.
    pub fn delete_channel(&self, id: ChannelId) {
        self.change(|state| {
            state.rooms.get(&id)?.channel.server()?;
            state.announce_channel(id, "DELETE");
            state.rooms.retain(|_, room| room.channel.id != id && room.channel.parent() != Some(id));
            Some(())
        });
    }

    pub fn remove_bot(&self, server: GuildId) {
        self.change(|state| {
            state.servers.get_mut(&server)?.has_bot = false;
            Some(state.gateway.dispatch(Some(server), "GUILD_DELETE", &json!({ "id": server })))
        });
    }

    pub fn invite_bot(&self, server: GuildId) {
        self.change(|state| {
            state.servers.entry(server).and_modify(|server| server.has_bot = true);
            state.announce_server(server);
        });
    }

    /// Takes permissions from the bot in a text channel and its threads.
    pub fn deny(&self, channel: ChannelId, permissions: Permissions) {
        self.set_permissions(channel, permissions, false);
    }

    pub fn allow(&self, channel: ChannelId, permissions: Permissions) {
        self.set_permissions(channel, permissions, true);
    }

    pub fn set_dms_open(&self, user: UserId, open: bool) {
        self.change(|state| state.users.get_mut(&user).map(|user| user.dms_open = open));
    }

    fn set_permissions(&self, channel: ChannelId, permissions: Permissions, granted: bool) {
        self.change_channel(channel, |kind| {
            if let ChannelKind::Text { bot_permissions, .. } = kind {
                bot_permissions.set(permissions, granted);
            }
        });
    }

    fn change_channel(&self, id: ChannelId, change: impl FnOnce(&mut ChannelKind)) {
        self.change(|state| {
            let kind = &mut state.rooms.get_mut(&id)?.channel.kind;
            let before = *kind;
            change(kind);
            if *kind == before { None } else { state.announce_channel(id, "UPDATE") }
        });
    }
}
