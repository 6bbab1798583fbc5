//! Ending, moving or waking matches as the gateway tells of lost servers, lost rooms and new permissions.

use std::collections::HashSet;
use std::time::Duration;

use super::discord::gateway::{LostRoom, Ready};
use crate::referee::{Error, Referee};
use crate::store::Db;
use crate::table::{Cancellation, Change, GuildId, MatchId, Obstacle};

/// Each match that loses its place sends a few messages, and Discord allows 50 requests a second.
const NEWS_PACE: Duration = Duration::from_millis(100);

/// Discord does not repeat a removal that the bot missed, but a new session lists the servers that remain.
pub async fn leave_lost_servers(referee: &Referee, ready: &Ready) -> Result<(), Error> {
    let application = ready.application;
    let servers = referee.read(Db::servers_with_open_matches).await?;
    // Neither another application's token, set by mistake, nor an empty list may end every match.
    if !referee.transact(move |tx| tx.belongs_to(application)).await?.value || ready.servers.is_empty() {
        return Ok(());
    }
    let [shard, shards] = ready.shard;
    let on_this_shard = |guild: &GuildId| (guild.0 >> 22) % shards.max(1) == shard;
    let listed: HashSet<GuildId> = ready.servers.iter().copied().collect();
    for guild in servers.into_iter().filter(on_this_shard).filter(|guild| !listed.contains(guild)) {
        leave_server(referee, guild).await?;
    }
    Ok(())
}

pub async fn leave_server(referee: &Referee, guild: GuildId) -> Result<(), Error> {
    referee.transact(move |tx| tx.abandon_tournaments(guild, None)).await?;
    let ids = referee.read(move |db| db.matches_in(guild, true, u32::MAX)).await?;
    adjust_each(referee, ids, |change| change.cancel(Cancellation::BotRemoved)).await
}

pub async fn lose_room(referee: &Referee, lost: LostRoom) -> Result<(), Error> {
    let LostRoom { guild, room, obstacle, thread_kind } = lost;
    if obstacle == Obstacle::Deleted {
        referee.transact(move |tx| tx.forget_channel(guild, room)).await?;
        referee.transact(move |tx| tx.abandon_tournaments(guild, Some(room))).await?;
    }
    let ids = referee.read(move |db| db.matches_under(guild, room)).await?;
    let meet = move |change: &mut Change<'_>| {
        change.learn_thread_kind(room, thread_kind);
        change.meet_obstacle(room, obstacle);
    };
    adjust_each(referee, ids, meet).await
}

/// Gives each blocked match another try. Delivery asks Discord only if it may now succeed.
pub async fn wake_blocked_matches(referee: &Referee, guild: GuildId) -> Result<(), Error> {
    let ids = referee.read(move |db| db.blocked_matches(guild)).await?;
    adjust_each(referee, ids, |change| change.wake()).await
}

/// One match that fails keeps the news from no other.
async fn adjust_each(
    referee: &Referee,
    ids: Vec<MatchId>,
    edit: impl Fn(&mut Change<'_>) + Copy + Send + 'static,
) -> Result<(), Error> {
    let mut result = Ok(());
    for id in ids {
        result = result.and(referee.adjust(id, edit).await);
        tokio::time::sleep(NEWS_PACE).await;
    }
    result
}
