//! Ending or moving the matches of a server that removed the bot, or of a deleted channel or thread.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::Ready;

use crate::referee::{Error, Referee};
use crate::store::Db;
use crate::table::{Cancellation, Change, ChannelId, GuildId, MatchId, Obstacle};

/// Each match that loses its place sends a few messages, and Discord allows 50 requests a second.
const NEWS_PACE: Duration = Duration::from_millis(100);

/// Discord does not repeat a removal that the bot missed, but a new session lists the servers that remain.
pub async fn leave_lost_servers(referee: &Referee, ready: &Ready) -> Result<(), Error> {
    let application = ready.application.id.get();
    let servers = referee.read(Db::servers_with_open_matches).await?;
    // Neither another application's token, set by mistake, nor an empty list may end every match.
    if !referee.transact(move |tx| tx.belongs_to(application)).await?.value || ready.guilds.is_empty() {
        return Ok(());
    }
    let on_this_shard = |guild: &GuildId| {
        let shard_of = |total: u32| (guild.0 >> 22) % u64::from(total.max(1));
        ready.shard.is_none_or(|shard| shard_of(shard.total) == u64::from(shard.id.0))
    };
    let listed: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
    for guild in servers.into_iter().filter(on_this_shard).filter(|guild| !listed.contains(&guild.0)) {
        leave_server(referee, guild).await?;
    }
    Ok(())
}

pub async fn leave_server(referee: &Referee, guild: GuildId) -> Result<(), Error> {
    referee.transact(move |tx| tx.abandon_tournaments(guild, None)).await?;
    let ids = referee.read(move |db| db.matches_in(guild, true, u32::MAX)).await?;
    adjust_each(referee, ids, |change| change.cancel(Cancellation::BotRemoved)).await
}

pub async fn lose_room(referee: &Referee, guild: GuildId, room: ChannelId) -> Result<(), Error> {
    referee.transact(move |tx| tx.forget_channel(guild, room)).await?;
    referee.transact(move |tx| tx.abandon_tournaments(guild, Some(room))).await?;
    let ids = referee.read(move |db| db.matches_under(guild, room)).await?;
    adjust_each(referee, ids, move |change| change.meet_obstacle(room, Obstacle::Deleted)).await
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
