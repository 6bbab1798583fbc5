//! Delivering to one player by DM. Closed DMs stop nothing: the board offers the same privately.

use std::sync::Arc;

use super::sender::{Attempt, Sender};
use super::transport::ignore_permanent_error;
use crate::bot::discord::{DiscordError, Message};
use crate::bot::screens::{self, notices};
use crate::locale::t;
use crate::table::{ChannelId, Intent, Passage, PlayerId, UserId};

pub async fn deliver(
    sender: &mut Sender<'_>,
    player: PlayerId,
    intent: Intent,
) -> Result<Attempt, DiscordError> {
    let context = Arc::clone(&sender.context);
    // Someone who leaves a lobby leaves its roster too.
    let Some(user) = context.table.roster.get(player).and_then(|player| player.user()) else {
        return Ok(Attempt::Done);
    };
    let sent = match intent {
        Intent::Secret => show_secret(sender, user).await,
        Intent::Highlight(passage) => reveal(sender, *passage).await,
        Intent::Summons if context.table.awaited_people().contains(&player) => {
            tell(sender, user, Some(notices::summons(&context))).await
        }
        Intent::Blocked(obstacle) => tell(sender, user, Some(notices::blocked(&context, obstacle))).await,
        Intent::Farewell => tell(sender, user, notices::farewell(&context)).await,
        _ => Ok(()),
    };
    match sent {
        Ok(()) | Err(DiscordError::DmsClosed) => Ok(Attempt::Done),
        Err(error) => Err(error),
    }
}

async fn show_secret(sender: &mut Sender<'_>, user: UserId) -> Result<(), DiscordError> {
    let Ok(message) = sender.compose(move |context| screens::secret(context, user)).await? else {
        return call_secret_off(sender).await;
    };
    let battle = sender.context.table.game.stage();
    let post = sender.posts.secret.filter(|post| post.number == battle);
    let dm = dm(sender, user).await?;
    let message = Message { is_silent: sender.context.must_not_disturb(user), ..message };
    sender.posts.secret = Some(sender.transport.put(post, dm, &message, battle).await?);
    Ok(())
}

/// In a match that goes on, a reveal is on its way instead.
async fn call_secret_off(sender: &mut Sender<'_>) -> Result<(), DiscordError> {
    let Some(post) = sender.posts.secret.filter(|_| !sender.context.table.status.is_open()) else {
        return Ok(());
    };
    let words = t!(sender.context.lang, "secret-called-off", title = sender.context.title());
    ignore_permanent_error(sender.transport.edit(post, &Message::text(words)).await)
}

async fn reveal(sender: &mut Sender<'_>, passage: Passage) -> Result<(), DiscordError> {
    let Some(post) = sender.posts.secret else { return Ok(()) };
    if let Some(message) = sender.compose(move |context| screens::highlight(&passage, context.lang)).await? {
        let back = sender.context.go_to_match();
        ignore_permanent_error(sender.transport.edit(post, &message.with_buttons([back])).await)?;
    }
    sender.posts.secret = None;
    Ok(())
}

async fn tell(sender: &mut Sender<'_>, user: UserId, message: Option<Message>) -> Result<(), DiscordError> {
    let Some(message) = message else { return Ok(()) };
    let dm = dm(sender, user).await?;
    let message = Message { is_silent: sender.context.must_not_disturb(user), ..message };
    sender.transport.post(dm, &message, 0).await.map(drop)
}

async fn dm(sender: &mut Sender<'_>, user: UserId) -> Result<ChannelId, DiscordError> {
    match sender.posts.dm {
        // A lane belongs to a place in the roster, and in a lobby that may pass to someone else.
        _ if !sender.context.table.has_started() => sender.delivery.discord.open_dm(user).await,
        Some(dm) => Ok(dm),
        None => Ok(*sender.posts.dm.insert(sender.delivery.discord.open_dm(user).await?)),
    }
}
