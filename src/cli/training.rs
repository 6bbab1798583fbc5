//! `faceoff solve` and `faceoff arena`: making and measuring the computer player.

use std::fmt::Display;
use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Failure, print, workshop};
use crate::ai::arena::{self, Contender, IllegalChoice};
use crate::ai::capella::Solution;
use crate::ai::hockey::sparring;
use crate::ai::{self, Level, Strategy};
use crate::games::Game;
use crate::games::capella::{BuiltInMap, Capella};
use crate::games::hockey::{Hockey, RuleSet};
use crate::locale::Lang;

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
    /// Alpha Capella's map: classic, skirmish, or a set's file
    #[arg(long, default_value = "classic")]
    map: String,
    /// The length of each of hockey's three periods
    #[arg(long, default_value_t = 20)]
    period_turns: u16,
    /// Play hockey to this many goals instead
    #[arg(long, conflicts_with = "period_turns")]
    goals: Option<u8>,
    /// Hockey's house rules
    #[arg(long, default_value = "league", ignore_case = true)]
    rules: RuleSet,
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
    /// Hockey: chases the puck, carries it forward, and takes any goal that a button offers
    Beginner,
    /// Hockey: hard, but fouls freely
    Fouler,
    /// Hockey: hard, but packs a corner whenever it leads
    Packer,
}

pub(super) fn solve(folder: &Path) -> Result<(), Failure> {
    ai::capella::solve(folder, |line| drop(print(line))).map_err(Failure::other)
}

pub(super) fn arena(task: &Arena) -> Result<(), Failure> {
    use PlayerName::{Beginner, Fouler, Packer};
    let has = |name| task.pairing.contains(&name);
    if has(PlayerName::Solution) && task.game != Some(GameName::Capella) {
        return Err(Failure::bad_input("only Alpha Capella is solved: add --game capella"));
    }
    if [Beginner, Fouler, Packer].into_iter().any(has) && task.game != Some(GameName::Hockey) {
        return Err(Failure::bad_input("beginner, fouler and packer play only hockey: add --game hockey"));
    }
    if task.game != Some(GameName::Hockey) {
        let start = capella_on(&task.map)?;
        match has(PlayerName::Solution)
            .then(|| Solution::of(&start.board.map, start.deck.clone()))
            .transpose()
            .map_err(Failure::other)?
        {
            Some(solution) => {
                let solved =
                    Contender::Custom("solution", &|view, seat, rng| solution.choose(view, seat, rng));
                run(task, &start, |_| solved, arena::play)?
            }
            None => run(task, &start, |_| Contender::Random, arena::play)?,
        }
    }
    if task.game != Some(GameName::Capella) {
        let length =
            task.goals.map_or(json!({ "period": task.period_turns }), |goals| json!({ "goals": goals }));
        let start = Hockey::start(&length, None).map_err(Failure::bad_input)?.under(task.rules.rules());
        let sparring_partner = |name| match name {
            Fouler => Contender::Custom("fouler", &sparring::fouler),
            Packer => Contender::Custom("packer", &sparring::packer),
            _ => Contender::Custom("beginner", &sparring::beginner),
        };
        run(task, &start, sparring_partner, ai::hockey::census::play)?;
    }
    Ok(())
}

fn capella_on(map: &str) -> Result<Capella, Failure> {
    let is_a_file = map.parse::<BuiltInMap>().is_err()
        && (map.contains(['.', '/']) || map == "-" || Path::new(map).exists());
    if is_a_file {
        return Ok(workshop::load(Path::new(map), Lang::default())?.start);
    }
    Capella::start(&json!({ "map": map }), None).map_err(Failure::bad_input)
}

/// `own_player` gives those that only this game has.
fn run<'a, G: Strategy, R: Display>(
    task: &Arena,
    start: &G,
    own_player: impl Fn(PlayerName) -> Contender<'a, G>,
    play: impl Fn(&G, [Contender<'_, G>; 2], u32, u64) -> Result<R, IllegalChoice>,
) -> Result<(), Failure> {
    let contender = |name| match name {
        PlayerName::Random => Contender::Random,
        PlayerName::Easy => Contender::Computer(Level::Easy),
        PlayerName::Normal => Contender::Computer(Level::Normal),
        PlayerName::Hard => Contender::Computer(Level::Hard),
        name => own_player(name),
    };
    let pairings = match task.pairing[..] {
        [] => Contender::ladder(),
        [one, other] => vec![[contender(one), contender(other)]],
        _ => return Err(Failure::bad_input("--pairing takes two players, such as hard,random")),
    };
    let mut options = start.options();
    // A whole set would bury the scores.
    if options["map"].is_object() || options.get("deck").is_some() {
        options = json!({ "map": task.map });
    }
    print(format_args!("{} {options}", G::NAME))?;
    pairings
        .into_iter()
        .try_for_each(|pairing| print(play(start, pairing, task.matches, task.seed).map_err(Failure::other)?))
}
