//! What a tournament's buttons do.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Card, amending, finding};
use crate::bot::call::Call;
use crate::bot::commands::Done;
use crate::bot::easel::off_thread;
use crate::bot::message::{Message, button};
use crate::bot::problem::Problem;
use crate::locale::{self, t};
use crate::referee::{Desk, Error};
use crate::store::Lane;
use crate::table::TournamentId;
use crate::table::tournament::{Stage, Tournament};

/// Of the `custom_id`s `t:<tournament>:<step>`.
pub const PREFIX: &str = "t";

pub(super) fn step_button(id: TournamentId, step: &str, label: String) -> CreateButton {
    button(format!("{PREFIX}:{id}:{step}"), label)
}

pub async fn on_click(call: &Call, rest: &str) -> Done {
    let (id, step) = rest.split_once(':').ok_or(Problem::Lapsed)?;
    let id = TournamentId(id.parse().map_err(|_| Problem::Lapsed)?);
    let tournament = finding::by_id(call, id).await?;
    let (user, person, is_moderator) = (call.user(), call.person.clone(), call.is_moderator());
    match step {
        "join" => {
            commit(call, id, move |desk| desk.organise(id, |it, world| it.join(person, world.now()))).await
        }
        "start" => {
            commit(call, id, move |desk| desk.organise(id, |it, world| it.start(user, is_moderator, world)))
                .await
        }
        "withdraw" if tournament.stage == Stage::SignUp => {
            commit(call, id, move |desk| desk.withdraw(id, user)).await
        }
        "withdraw" => ask_to_withdraw(call, tournament).await,
        "quit" => {
            call.app.referee.transact(move |desk| desk.withdraw(id, user)).await?;
            call.say(t!(call.lang, "tournament-withdrawn")).await
        }
        "stay" => call.say(t!(call.lang, "errand-dropped")).await,
        "rules" => call.say(locale::tournament::rules(call.lang, tournament.format)).await,
        other => amending::on_click(call, &tournament, other).await,
    }
}

/// Shows the card privately, in the caller's language.
pub(super) async fn show(call: &Call, tournament: Tournament) -> Done {
    let card = Card::new(tournament, call.lang, &call.app.referee.clock);
    call.show(off_thread(move || card.message()).await?).await
}

/// Changes the tournament, and answers by bringing the clicked card up to date.
async fn commit(
    call: &Call,
    id: TournamentId,
    work: impl FnOnce(&mut Desk<'_>) -> Result<(), Error> + Send + 'static,
) -> Done {
    let ruling = call.app.referee.transact(work).await?;
    if call.is_from_a_panel() {
        return show(call, finding::by_id(call, id).await?).await;
    }
    call.lend(Some(ruling), Lane::tournament(id), None).await;
    Ok(())
}

/// After the start there is no way back, so one stray tap must not be enough.
async fn ask_to_withdraw(call: &Call, mut tournament: Tournament) -> Done {
    // Tried on this copy, to refuse before asking.
    tournament.withdraw(call.user())?;
    let buttons = [
        step_button(tournament.id, "quit", t!(call.lang, "button-confirm")).style(ButtonStyle::Danger),
        step_button(tournament.id, "stay", t!(call.lang, "button-cancel")),
    ];
    call.show(Message::text(t!(call.lang, "tournament-ask-withdraw")).with_buttons(buttons)).await
}
