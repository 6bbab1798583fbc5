//! Letting the computer take its turns.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Error, Referee, Urgency, Workers, cores};
use crate::ai::{Level, Strategy};
use crate::games::{AnyGame, Awaiting, Seat, with_game};
use crate::table::{Decider, MatchId, Refusal, Table};

pub(super) struct Thinking {
    workers: Workers,
    matches: Mutex<HashSet<MatchId>>,
}

impl Thinking {
    pub fn new() -> Thinking {
        // One core stays free for people.
        Thinking { workers: Workers::new(cores() - 1, Urgency::Background), matches: Mutex::default() }
    }

    fn matches(&self) -> MutexGuard<'_, HashSet<MatchId>> {
        self.matches.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Referee {
    /// Plays for as long as a computer is awaited. If that fails, the stored deadline brings it back.
    pub(super) fn let_the_computer_play(&self, id: MatchId) {
        if !self.thinking.matches().insert(id) {
            return;
        }
        let referee = self.clone();
        tokio::spawn(async move {
            let played = referee.play_computer_turn(id).await;
            referee.thinking.matches().remove(&id);
            match played {
                // A person may have moved between the last look and the removal above.
                Ok(()) if referee.table(id).await.is_ok_and(|table| table.awaited_computer().is_some()) => {
                    referee.let_the_computer_play(id);
                }
                Ok(()) => {}
                Err(error) => tracing::error!(%id, %error, "the computer could not move"),
            }
        });
    }

    async fn play_computer_turn(&self, id: MatchId) -> Result<(), Error> {
        let table = self.table(id).await?;
        let Some(decider) = table.awaited_computer() else { return Ok(()) };
        let prompt = table.prompt;
        let game = table.game.clone();
        let chosen = self.thinking.workers.run(move || think(&table, decider)).await;
        let actions = legal_or_default(id, game, decider.seat, chosen);
        match self.change(id, move |change| change.computer_acts(prompt, &actions)).await {
            Ok(_) | Err(Error::Refused(Refusal::Stale)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// Should a search ever panic or break a rule, the match still goes on, and the host hears of it.
fn legal_or_default(id: MatchId, game: AnyGame, seat: Seat, chosen: Option<Vec<String>>) -> Vec<String> {
    let mut trial = game.clone();
    // The action itself stays out of the log: it may be a card.
    let fault = match chosen {
        Some(actions) if actions.iter().all(|action| trial.play(action).is_ok()) => return actions,
        Some(_) => "chose an illegal action",
        None => "panicked",
    };
    tracing::error!(%id, ?seat, "the computer {fault}, and plays a default; this is a bug in Faceoff");
    game.default_action(seat).into_iter().collect()
}

fn think(table: &Table, Decider { player, seat }: Decider) -> Vec<String> {
    let level = table.roster[player].level().unwrap_or(Level::Normal);
    let mut rng = ChaCha8Rng::from_rng(&mut rand::rng());
    let holds = |seat| table.roster.holder(seat) == Some(player);
    with_game!(table.game.clone(), game => {
        next_actions(game, seat, holds, level, &mut rng).iter().map(ToString::to_string).collect()
    })
}

/// The computer's action for `seat`, then those for the seats it `holds` that follow in this stage.
pub fn next_actions<G: Strategy>(
    mut game: G,
    mut seat: Seat,
    holds: impl Fn(Seat) -> bool,
    level: Level,
    rng: &mut ChaCha8Rng,
) -> Vec<G::Action> {
    let stage = game.stage();
    let mut actions = Vec::new();
    loop {
        let action = G::choose(&game.view(Some(seat)), seat, level, rng);
        actions.push(action);
        let played = game.apply(action, &mut |_| {}).is_ok();
        match game.awaits() {
            Awaiting::Seat(next) if played && game.stage() == stage && holds(next) => seat = next,
            _ => return actions,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Side;

    /// What is played when the computer has `chosen` this for Red's first move, and what is logged.
    fn first_move(chosen: Option<&[&str]>) -> (Vec<String>, String) {
        let mut game = AnyGame::named("capella").unwrap();
        game.play("first red").unwrap();
        let chosen = chosen.map(|actions| actions.iter().map(ToString::to_string).collect());
        let log = tempfile::NamedTempFile::new().unwrap();
        let logger = tracing_subscriber::fmt().with_ansi(false).with_writer(log.reopen().unwrap()).finish();
        let seat = Seat { side: Side::Red, index: 0 };
        let played = tracing::subscriber::with_default(logger, || {
            legal_or_default(MatchId(7), game.clone(), seat, chosen)
        });
        assert!(played.len() == 1 && game.play(&played[0]).is_ok(), "{played:?}");
        (played, std::fs::read_to_string(log).unwrap())
    }

    #[test]
    fn an_illegal_action_or_a_panic_is_an_error_in_the_log_that_shows_no_card() {
        assert_eq!(first_move(Some(&["move c1"])), (vec!["move c1".to_owned()], String::new()));
        let (_, log) = first_move(Some(&["move c1", "play red laser"]));
        assert!(["ERROR", "an illegal action", "id=7"].iter().all(|words| log.contains(words)), "{log}");
        assert!(!log.contains("laser"), "{log}");
        assert!(first_move(None).1.contains("the computer panicked"));
    }
}
