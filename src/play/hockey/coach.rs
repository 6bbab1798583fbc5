//! The coach: proposes the rest of a player's turn, up to the first decision that is someone else's.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::dry_run::DryRun;
use super::order::{Instruction, Source, TypedOrder, TypedOrders};
use super::plan::Planner;
use crate::ai::Level;
use crate::games::hockey::{Action, Hockey};
use crate::games::{Game, Seat, public_events};
use crate::play::problem::Problem;
use crate::play::request::hockey::MOST_ACTIONS;
use crate::referee::next_actions;
use crate::table::{Refusal, Table};

pub fn propose(table: &Table, planner: &Planner<'_>) -> Result<DryRun, Problem> {
    if !table.settings.hints {
        return Err(Refusal::HintsOff.into());
    }
    let seat = planner.game.decider().ok_or(Problem::Lapsed)?.seat();
    // Asking again gives the same advice.
    let mut rng = ChaCha8Rng::seed_from_u64(table.prompt.into());
    let holds = |seat: Seat| planner.squad.has(seat.into());
    let actions = next_actions(*planner.game, seat, holds, Level::Hard, &mut rng);
    // Orders after a change of possession would be dropped, so the advice ends there.
    let mut game = *planner.game;
    let upsets_plans = |action: &Action| {
        public_events(&mut game, &[*action]).iter().any(|event| Hockey::traits(event).upsets_plans)
    };
    let count =
        actions.iter().position(upsets_plans).map_or(MOST_ACTIONS, |index| MOST_ACTIONS.min(index + 1));
    let order =
        |action| TypedOrder { figure: None, instruction: Instruction::Exactly(action), source: Source::New };
    let list = actions.into_iter().take(count).map(order).collect();
    DryRun::of(planner.game, planner.squad, &TypedOrders { list, hold_the_rest: false })
        .map_err(|_| Problem::Bug)
}
