//! A moderator's amendment: the question, and the act. Permission is checked for both.

use crate::bot::discord::markup;
use crate::bot::interaction::{Call, CommandRefusal, Done, PendingCommand};
use crate::locale::{self, t};
use crate::referee::check_impartial;
use crate::table::tournament::{Amendment, Tournament, TournamentStatus};
use crate::table::{TournamentId, UserId};

pub async fn ask(call: &Call, tournament: &Tournament, amendment: Amendment<UserId>, reason: String) -> Done {
    check_permission(call, tournament, amendment)?;
    let lang = call.lang;
    let (amended, annulled) = tournament.dry_run(amendment)?;
    let ended = tournament.matches_ended_by(amendment);
    check_impartial(&call.referee.read(move |db| db.tables(ended)).await?, call.user())?;
    let mut lines = vec![
        format!("**{}**", locale::tournament::title(lang, tournament)),
        locale::tournament::question(lang, amended, |entrant| markup::name(lang, &tournament[entrant].who)),
    ];
    lines.extend((annulled > 0).then(|| t!(lang, "tournament-ask-annuls", count = annulled)));
    call.confirm_command(lines.join("\n"), PendingCommand::Amend { id: tournament.id, amendment, reason })
        .await
}

pub async fn carry_out(call: &Call, id: TournamentId, amendment: Amendment<UserId>, reason: String) -> Done {
    check_permission(call, &call.actor.tournament(&call.referee, id).await?, amendment)?;
    let user = call.user();
    call.referee.transact(move |tx| tx.amend(id, user, amendment, &reason)).await?;
    call.say(t!(call.lang, "moderate-done")).await
}

/// Whoever opened a sign-up may also call it off.
fn check_permission(
    call: &Call,
    tournament: &Tournament,
    amendment: Amendment<UserId>,
) -> Result<(), CommandRefusal> {
    let own_sign_up = tournament.status == TournamentStatus::SignUp && tournament.is_host(call.user());
    if own_sign_up && amendment == Amendment::Cancel { Ok(()) } else { call.require_moderator() }
}
