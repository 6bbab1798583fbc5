//! What a tournament's buttons do.

use crate::bot::discord::CustomId;
use crate::bot::discord::custom_id::TournamentButton::{self, Join, Quit, Rules, Start, Stay, Withdraw};
use crate::bot::interaction::{Call, Done};
use crate::bot::screens::tournament::TournamentCard;
use crate::locale::{self, t};
use crate::play::{Actor, render_pool};
use crate::referee::{Error, Transaction};
use crate::store::Lane;
use crate::table::TournamentId;
use crate::table::tournament::{Tournament, TournamentStatus};

pub async fn on_click(call: &Call, id: TournamentId, clicked: TournamentButton) -> Done {
    let mut tournament = call.actor.tournament(&call.referee, id).await?;
    let Actor { person, is_moderator, .. } = call.actor.clone();
    let user = person.user;
    match clicked {
        Join => commit(call, id, move |tx| tx.sign_up(id, person)).await,
        Start => {
            commit(call, id, move |tx| tx.organise(id, |it, world| it.start(user, is_moderator, world))).await
        }
        Withdraw if tournament.status == TournamentStatus::SignUp => {
            commit(call, id, move |tx| tx.withdraw(id, user)).await
        }
        // After the start there is no way back, so one stray tap must not be enough.
        Withdraw => {
            // Tried on this copy, to refuse before asking.
            tournament.withdraw(user)?;
            let answers = [Quit, Stay].map(|answer| CustomId::Tournament(id, answer));
            call.confirm(
                t!(
                    call.lang,
                    if tournament.terms.is_for_clubs {
                        "tournament-ask-withdraw-club"
                    } else {
                        "tournament-ask-withdraw"
                    }
                ),
                answers,
            )
            .await
        }
        Quit => {
            call.referee.transact(move |tx| tx.withdraw(id, user)).await?;
            call.say(t!(call.lang, "tournament-withdrawn")).await
        }
        Stay => call.say(t!(call.lang, "nothing-changed")).await,
        Rules => call.say(locale::tournament::rules(call.lang, &tournament)).await,
    }
}

/// Shows the card privately, in the caller's language.
pub async fn show(call: &Call, tournament: Tournament, page: Option<usize>) -> Done {
    let card = TournamentCard::new(tournament, call.lang, &call.referee.clock);
    let reader = call.user();
    call.show(render_pool::run(move || card.for_reader(reader, page).message()).await?).await
}

pub async fn show_page(call: &Call, id: TournamentId, page: Option<usize>) -> Done {
    show(call, call.actor.tournament(&call.referee, id).await?, page).await
}

/// Changes the tournament, and answers by bringing the clicked card up to date.
async fn commit(
    call: &Call,
    id: TournamentId,
    work: impl FnOnce(&mut Transaction<'_>) -> Result<(), Error> + Send + 'static,
) -> Done {
    let committed = call.referee.transact(work).await?;
    if call.incoming.is_from_a_panel {
        return show_page(call, id, None).await;
    }
    call.lend(Lane::tournament(id), Some(committed.announcement), None).await;
    Ok(())
}
