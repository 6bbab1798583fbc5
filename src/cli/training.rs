//! `faceoff solve` and `faceoff arena`: making and measuring the computer player.

use std::fmt::Display;
use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Failure, print};
use crate::ai::arena::{self, Contender, Decide, IllegalChoice};
use crate::ai::capella::Solution;
use crate::ai::{self, Level, Strategy};
use crate::games::Game;
use crate::games::capella::Capella;
use crate::games::hockey::Hockey;

#[derive(Args)]
pub(super) struct Arena {
    /// Only this game [default: both]
    #[arg(long)]
    game: Option<GameName>,
    /// Only this pairing, such as hard,random [default: each level against the one below, and hard against random]
    #[arg(long, value_delimiter = ',', value_name = "ONE,OTHER")]
    pairing: Vec<PlayerName>,
    /// Matches in each pairing; sides swap after each
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Alpha Capella's map
    #[arg(long, default_value = "classic")]
    map: String,
    /// The length of each of hockey's three periods
    #[arg(long, default_value_t = 20)]
    period_turns: u16,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GameName {
    Capella,
    Hockey,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PlayerName {
    Random,
    Easy,
    Normal,
    Hard,
    /// Alpha Capella's full solution, which is worked out first
    Solution,
}

pub(super) fn solve(folder: &Path) -> Result<(), Failure> {
    ai::capella::solve(folder, |line| drop(print(line))).map_err(Failure::other)
}

pub(super) fn arena(task: &Arena) -> Result<(), Failure> {
    if task.game != Some(GameName::Hockey) {
        let start = Capella::start(&json!({ "map": task.map }), None).map_err(Failure::bad_input)?;
        let wanted = task.pairing.contains(&PlayerName::Solution);
        match wanted.then(|| Solution::of(start.board.map)).transpose().map_err(Failure::other)? {
            Some(solution) => {
                run(task, &start, Some(&|view, seat, rng| solution.choose(view, seat, rng)), arena::play)?
            }
            None => run(task, &start, None, arena::play)?,
        }
    }
    if task.game != Some(GameName::Capella) {
        let start =
            Hockey::start(&json!({ "period": task.period_turns }), None).map_err(Failure::bad_input)?;
        run(task, &start, None, ai::hockey::census::play)?;
    }
    Ok(())
}

fn run<G: Strategy, R: Display>(
    task: &Arena,
    start: &G,
    solution: Option<Decide<'_, G>>,
    play: impl Fn(&G, [Contender<'_, G>; 2], u32, u64) -> Result<R, IllegalChoice>,
) -> Result<(), Failure> {
    let contender = |name| match name {
        PlayerName::Random => Ok(Contender::Random),
        PlayerName::Easy => Ok(Contender::Computer(Level::Easy)),
        PlayerName::Normal => Ok(Contender::Computer(Level::Normal)),
        PlayerName::Hard => Ok(Contender::Computer(Level::Hard)),
        PlayerName::Solution => solution
            .map(|decide| Contender::Custom("solution", decide))
            .ok_or_else(|| Failure::bad_input("only Alpha Capella is solved: add --game capella")),
    };
    let pairings = match task.pairing[..] {
        [] => Contender::ladder(),
        [one, other] => vec![[contender(one)?, contender(other)?]],
        _ => return Err(Failure::bad_input("--pairing takes two players, such as hard,random")),
    };
    print(format_args!("{} {}", G::NAME, start.options()))?;
    pairings
        .into_iter()
        .try_for_each(|pairing| print(play(start, pairing, task.matches, task.seed).map_err(Failure::other)?))
}
