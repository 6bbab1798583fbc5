//! Keeping deleted channels off a server's list of those in which matches may be started.

use super::discord::{Discord, DiscordError};
use crate::referee::{Error, Referee};
use crate::table::{ChannelId, GuildId, Obstacle};

/// Discord does not repeat a deletion that the bot missed, but it lists a server's channels in a new session.
pub async fn prune(referee: &Referee, discord: &Discord, guild: GuildId) -> Result<(), Error> {
    let is_listed = |channel: &ChannelId| discord.servers.has_channel(guild, *channel);
    let allowed = referee.read(move |db| db.server(guild)).await?.channels;
    for channel in allowed.into_iter().filter(|channel| !is_listed(channel)) {
        // It may be a thread, and those are not among the channels.
        if discord
            .channel_facts(channel)
            .await
            .is_err_and(|error| error == DiscordError::Obstacle(Obstacle::Deleted))
        {
            referee.transact(move |tx| tx.forget_channel(guild, channel)).await?;
        }
    }
    Ok(())
}
