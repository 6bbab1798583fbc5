//! Letting the computer take its turns.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Error, Referee, Urgency, Workers, cores};
use crate::ai::{Level, Strategy};
use crate::games::{Awaiting, Seat, with_game};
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
                Err(error) => tracing::warn!(%id, %error, "the computer could not move"),
            }
        });
    }

    async fn play_computer_turn(&self, id: MatchId) -> Result<(), Error> {
        let table = self.table(id).await?;
        let Some(decider) = table.awaited_computer() else { return Ok(()) };
        let prompt = table.prompt;
        let mut trial = table.game;
        let fallback = table.game.default_action(decider.seat);
        let actions = self.thinking.workers.run(move || think(&table, decider)).await;
        // Should a search ever panic or break a rule, the match still goes on.
        let actions = actions.filter(|actions| actions.iter().all(|action| trial.play(action).is_ok()));
        let actions = actions.unwrap_or_else(|| fallback.into_iter().collect());
        match self.change(id, move |change| change.computer_acts(prompt, &actions)).await {
            Ok(_) | Err(Error::Refused(Refusal::Stale)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

fn think(table: &Table, Decider { player, seat }: Decider) -> Vec<String> {
    let level = table.roster[player].level().unwrap_or(Level::Normal);
    let mut rng = ChaCha8Rng::from_rng(&mut rand::rng());
    let holds = |seat| table.roster.holder(seat) == Some(player);
    with_game!(table.game, game => {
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
