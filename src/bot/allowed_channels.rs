//! Keeping deleted channels off a server's list of those in which matches may be started.

use serenity::all::Guild;

use super::discord::{Discord, DiscordError};
use crate::referee::{Error, Referee};
use crate::table::{ChannelId, GuildId, Obstacle};

/// Discord does not repeat a deletion that the bot missed, but it lists a server's channels in a new session.
pub async fn prune(referee: &Referee, discord: &Discord, server: &Guild) -> Result<(), Error> {
    let guild = GuildId(server.id.get());
    let is_listed = |channel: &ChannelId| server.channels.contains_key(&channel.0.into());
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
