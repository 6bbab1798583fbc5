//! A moderator's amendment: the question, and the act. Permission is checked for both.

use serde::{Deserialize, Serialize};
use serenity::all::ButtonStyle;

use super::buttons::step_button;
use crate::bot::call::Call;
use crate::bot::commands::Done;
use crate::bot::errands::require_moderator;
use crate::bot::message::Message;
use crate::bot::problem::Problem;
use crate::bot::text;
use crate::locale::{self, t};
use crate::table::tournament::{Amendment, Stage, Tournament};
use crate::table::{TournamentId, UserId};

/// Parked in the store until its moderator answers.
#[derive(Serialize, Deserialize)]
struct Pending {
    id: TournamentId,
    amendment: Amendment<UserId>,
    reason: String,
}

pub async fn ask(call: &Call, tournament: &Tournament, amendment: Amendment<UserId>, reason: String) -> Done {
    check_permission(call, tournament, amendment)?;
    let (lang, id, guild, user) = (call.lang, tournament.id, call.guild()?, call.user());
    let (amended, annulled) = tournament.rehearse(amendment)?;
    let mut lines = vec![
        format!("**{}**", locale::tournament::title(lang, tournament)),
        locale::tournament::question(lang, amended, |entrant| text::name(lang, &tournament[entrant].who)),
    ];
    lines.extend((annulled > 0).then(|| t!(lang, "tournament-ask-annuls", count = annulled)));
    let pending = Pending { id, amendment, reason };
    let number = call.app.referee.store.write(move |db| db.park(guild, user, &pending)).await?;
    let buttons = [
        step_button(id, &format!("yes:{number}"), t!(lang, "button-confirm")).style(ButtonStyle::Danger),
        step_button(id, &format!("no:{number}"), t!(lang, "button-cancel")),
    ];
    call.show(Message::text(lines.join("\n")).with_buttons(buttons)).await
}

/// `step` is `<yes or no>:<the parked errand's number>`.
pub async fn on_click(call: &Call, tournament: &Tournament, step: &str) -> Done {
    let (answer, number) = step.split_once(':').ok_or(Problem::Lapsed)?;
    let (number, guild, user) = (number.parse().map_err(|_| Problem::Lapsed)?, call.guild()?, call.user());
    let parked = call.app.referee.store.write(move |db| db.unpark::<Pending>(number, guild, user)).await?;
    let Pending { id, amendment, reason } =
        parked.filter(|pending| pending.id == tournament.id).ok_or(Problem::Lapsed)?;
    if answer != "yes" {
        return call.say(t!(call.lang, "errand-dropped")).await;
    }
    check_permission(call, tournament, amendment)?;
    call.app.referee.transact(move |desk| desk.amend(id, user, amendment, &reason)).await?;
    call.say(t!(call.lang, "moderate-done")).await
}

/// Whoever opened a sign-up may also call it off.
fn check_permission(call: &Call, tournament: &Tournament, amendment: Amendment<UserId>) -> Done {
    let own_sign_up = tournament.stage == Stage::SignUp && tournament.is_host(call.user());
    if own_sign_up && amendment == Amendment::Cancel { Ok(()) } else { require_moderator(call) }
}
