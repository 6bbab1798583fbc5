//! Coming into a club, and going.

use serenity::all::User;

use super::{card, lookup};
use crate::bot::discord::Message;
use crate::bot::discord::markup::{escape, mention, subtext};
use crate::bot::interaction::{Call, CommandRefusal, Context, Done, PendingCommand, named_person, serve};
use crate::locale::t;
use crate::play::{Problem, render_pool};
use crate::referee::ClubEdit;
use crate::store::wall_time;
use crate::table::{ClubId, UserId, WallTime};

#[poise::command(slash_command)]
pub async fn invite(ctx: Context<'_>, user: User) -> Done {
    let invited = named_person(ctx, &user);
    serve(ctx, |call| async move {
        call.require_allowed_channel()?;
        let guild = call.guild()?;
        let captain = call.user();
        let user = invited.ok_or(CommandRefusal::BotMember)?.user;
        let club = call.referee.transact(move |tx| tx.invite_to_club(guild, captain, user)).await?.value;
        let lang = call.shared_lang()?;
        let words = t!(
            lang,
            "club-invitation",
            user = mention(user),
            captain = escape(&call.actor.person.name),
            name = escape(&club.name)
        );
        let message = Message::text(format!("{words}\n{}", subtext(&t!(lang, "club-invitation-means"))))
            .with_buttons(card::answers(lang, &club))
            .notifying(unless_resting(&call, user).await?);
        call.announce(render_pool::run(move || card::with_crest(message, &club, lang)).await?).await
    })
    .await
}

async fn unless_resting(call: &Call, user: UserId) -> Result<Option<UserId>, Problem> {
    let preferences = call.referee.read(move |db| db.preferences(user)).await?;
    Ok((!preferences.availability.is_resting(WallTime(wall_time()))).then_some(user))
}

pub async fn answer_invitation(call: &Call, id: ClubId, accepts: bool) -> Done {
    lookup::numbered(call, id).await?;
    let person = call.actor.person.clone();
    let club = call.referee.transact(move |tx| tx.answer_invitation(id, person, accepts)).await?.value;
    let lang = if call.incoming.is_from_a_panel { call.lang } else { call.shared_lang()? };
    let key = if accepts { "club-joined" } else { "club-declined" };
    let words = t!(lang, key, user = escape(&call.actor.person.name), name = escape(&club.name));
    if call.incoming.responder.update(&Message::text(&words)).await.is_err() {
        call.say(words).await
    } else {
        Ok(())
    }
}

#[poise::command(slash_command)]
pub async fn leave(ctx: Context<'_>) -> Done {
    serve(ctx, |call| async move {
        let club = lookup::own(&call).await?;
        let name = escape(&club.name);
        let question = match club.members.get(1) {
            None => t!(call.lang, "club-ask-leave-last", name),
            Some(heir) if club.is_led_by(call.user()) => {
                t!(call.lang, "club-ask-leave-captain", name, heir = escape(&heir.name))
            }
            Some(_) => t!(call.lang, "club-ask-leave", name),
        };
        call.confirm_command(question, PendingCommand::LeaveClub(club.id)).await
    })
    .await
}

pub async fn leave_confirmed(call: &Call, id: ClubId) -> Done {
    let user = call.user();
    let club = call.referee.transact(move |tx| tx.leave_club(id, user)).await?.value;
    call.say(t!(call.lang, "club-left", name = escape(&club.name))).await
}

#[poise::command(slash_command)]
pub async fn remove(ctx: Context<'_>, user: User) -> Done {
    edit(ctx, ClubEdit::Dismiss(UserId(user.id.get()))).await
}

#[poise::command(slash_command)]
pub async fn captain(ctx: Context<'_>, user: User) -> Done {
    edit(ctx, ClubEdit::MakeCaptain(UserId(user.id.get()))).await
}

pub(super) async fn edit(ctx: Context<'_>, edit: ClubEdit) -> Done {
    serve(ctx, |call| async move {
        let guild = call.guild()?;
        let user = call.user();
        let club = call.referee.transact(move |tx| tx.edit_club(guild, user, edit)).await?.value;
        match edit {
            // Matches wait for a captain, who must know that they are one.
            ClubEdit::MakeCaptain(heir) if call.require_allowed_channel().is_ok() => {
                let words = t!(
                    call.shared_lang()?,
                    "club-new-captain",
                    user = mention(heir),
                    name = escape(&club.name)
                );
                call.announce(Message::text(words).notifying(unless_resting(&call, heir).await?)).await
            }
            ClubEdit::Crest(None, None) => card::show(&call, club, None).await,
            _ => card::show(&call, club, Some(t!(call.lang, "done"))).await,
        }
    })
    .await
}
