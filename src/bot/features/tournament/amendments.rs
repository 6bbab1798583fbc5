//! A moderator's amendment: the question, and the act. Permission is checked for both.

use crate::bot::discord::markup;
use crate::bot::interaction::{Call, CommandRefusal, Done, PendingCommand};
use crate::locale::{self, t};
use crate::referee::check_impartial;
use crate::store::Db;
use crate::table::tournament::{Amendment, Tournament, TournamentStatus};
use crate::table::{Table, TournamentId, UserId};

pub async fn ask(call: &Call, tournament: &Tournament, amendment: Amendment<UserId>, reason: String) -> Done {
    check_permission(call, tournament, amendment)?;
    let lang = call.lang;
    let (amended, consequences) = tournament.dry_run(|it| it.amend(amendment))?;
    let ended = consequences.ended.clone();
    let id = tournament.id;
    let read = move |db: &Db| {
        let (played, outcome) =
            db.recalled_tournament(Some(id))?.and_then(|it| it.match_corrected_by(amendment)).unzip();
        Ok((
            db.tables(ended)?,
            db.tables(played)?.pop().filter(|table| Some(table.status.outcome()) != outcome),
        ))
    };
    let (ended, corrected) = call.referee.read(read).await?;
    check_impartial(&ended, call.user())?;
    check_impartial(corrected.as_slice(), call.user())?;
    let mut lines = vec![
        format!("**{}**", locale::tournament::title(lang, tournament)),
        locale::tournament::question(lang, amended, |entrant| {
            markup::escape(&locale::tournament::name(lang, &tournament[entrant].who))
        }),
    ];
    lines.extend(corrected.filter(Table::could_count).map(|_| t!(lang, "moderate-ask-ratings")));
    lines.extend(locale::tournament::warnings(lang, &consequences));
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
