//! The coach: proposes the rest of a player's turn, up to the first decision that is someone else's.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::dry_run::DryRun;
use super::order::{Instruction, Source, TypedOrder, TypedOrders};
use super::plan::Planner;
use crate::ai::Level;
use crate::games::Seat;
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
    let order =
        |action| TypedOrder { figure: None, instruction: Instruction::Exactly(action), source: Source::New };
    let list = actions.into_iter().take(MOST_ACTIONS).map(order).collect();
    DryRun::of(planner.game, planner.squad, &TypedOrders { list, hold_the_rest: false })
        .map_err(|_| Problem::Bug)
}
