//! Renaming the bot's own threads after their latest matches and present players.
//!
//! This is apart from delivery, because a renaming may wait for minutes and no board may wait with it.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::discord::{Discord, DiscordError, MAX_THREAD_NAME};
use crate::locale::text::clip;
use crate::locale::{self, Lang};
use crate::play::lookup::parse_id;
use crate::referee::{Error, Referee};
use crate::store::{Db, StaleTitle, StoreError};
use crate::table::{ChannelId, Span, UserId};

/// Discord allows two renamings of a channel in ten minutes.
const REST: Span = Span::minutes(5);
const RETRY_AFTER: Span = Span::minutes(1);
/// A thread that is rate limited all the same must not hold up the others.
const PATIENCE: Duration = Duration::from_secs(15);
/// A thread takes up to three of Discord's 50 requests a second.
const PACE: Duration = Duration::from_millis(500);

/// Runs for ever. `bot` is the bot's own user.
pub async fn keep_current(referee: Referee, discord: Discord, bot: UserId) {
    loop {
        // What fails here stays stored, and the clocks' heartbeat reports a failing database.
        let _ = mend_next(&referee, &discord, bot).await;
        sleep(PACE).await;
    }
}

async fn mend_next(referee: &Referee, discord: &Discord, bot: UserId) -> Result<(), Error> {
    let Some(stale) = referee.read(Db::next_stale_title).await? else { return Ok(()) };
    let thread = stale.thread;
    let renamed = match referee.read(move |db| title_for(db, stale)).await? {
        Some(title) => timeout(PATIENCE, rename(discord, bot, thread, &title)).await.ok(),
        None => Some(Ok(false)),
    };
    let (done, rest) = match renamed {
        Some(Ok(true)) => (stale, REST),
        Some(Ok(false)) => (stale, Span::ZERO),
        Some(Err(error)) if !error.is_passing() => {
            tracing::warn!(%thread, %error, "a thread keeps its old title");
            (stale, Span::ZERO)
        }
        Some(Err(_)) | None => (StaleTitle { changes: 0, ..stale }, RETRY_AFTER),
    };
    referee.transact(move |tx| tx.settle_title(done, rest)).await.map(drop)
}

fn title_for(db: &Db, stale: StaleTitle) -> Result<Option<String>, StoreError> {
    let latest = db.match_in_thread(stale.thread)?.filter(|_| stale.changes > 0);
    let Some(table) = db.tables(latest)?.pop() else { return Ok(None) };
    let lang = Lang::choose(db.server(table.venue.guild)?.language.as_deref(), &table.venue.locale);
    Ok(Some(clip(&locale::table::label(lang, &table), MAX_THREAD_NAME)))
}

/// Returns whether it had to. A thread that a person made or named keeps its title.
async fn rename(
    discord: &Discord,
    bot: UserId,
    thread: ChannelId,
    title: &str,
) -> Result<bool, DiscordError> {
    let facts = discord.channel_facts(thread).await?;
    let is_a_label = parse_id(&facts.name).is_some() && facts.name.contains(": ");
    if facts.owner != Some(bot) || !is_a_label || facts.is_locked || facts.name == title {
        return Ok(false);
    }
    discord.rename_thread(thread, title).await?;
    if facts.is_archived {
        // Should this fail, Discord archives it again once it has been idle.
        let _ = discord.archive_thread(thread).await;
    }
    Ok(true)
}
