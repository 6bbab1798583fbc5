//! Tournaments between computer players, for any game: who scores what, and how long they think.

use std::fmt;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Level, Strategy};
use crate::games::{Awaiting, BySide, Game, Outcome, Seat, Side};

/// A match to a number of goals need not end. After this many actions the standing score counts.
const ACTION_LIMIT: usize = 20_000;

/// Decides from a seat's view, as [`Strategy::choose`] does.
pub type Decide<'a, G> = &'a dyn Fn(&<G as Game>::View, Seat, &mut ChaCha8Rng) -> <G as Game>::Action;

/// One player of a pairing.
pub enum Contender<'a, G: Game> {
    /// Any listed action, each as likely as the next.
    Random,
    Computer(Level),
    /// A player that only one game has, with its name.
    Custom(&'static str, Decide<'a, G>),
}

// Derived, these would ask the same of the game.
impl<G: Game> Clone for Contender<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Contender<'_, G> {}

impl<G: Strategy> Contender<'_, G> {
    /// Each level against the one below, and hard against random play.
    pub fn ladder() -> Vec<[Self; 2]> {
        let [easy, normal, hard] = Level::ALL.map(Contender::Computer);
        vec![[easy, Contender::Random], [normal, easy], [hard, normal], [hard, Contender::Random]]
    }

    fn name(&self) -> &'static str {
        match self {
            Contender::Random => "random",
            Contender::Computer(level) => level.id(),
            Contender::Custom(name, _) => name,
        }
    }

    fn decide(&self, game: &G, seat: Seat, rng: &mut ChaCha8Rng) -> Option<G::Action> {
        match self {
            Contender::Random => {
                let mut actions = Vec::new();
                game.each_action(|action| actions.push(action));
                actions.retain(|action| G::side_of(action).is_none_or(|side| side == seat.side));
                actions.choose(rng).copied().or_else(|| game.default_action(seat))
            }
            Contender::Computer(level) => Some(G::choose(&game.view(Some(seat)), seat, *level, rng)),
            Contender::Custom(_, decide) => Some(decide(&game.view(Some(seat)), seat, rng)),
        }
    }
}

/// A contender, or chance, broke the rules.
#[derive(Debug, thiserror::Error)]
#[error("{player} chose {action}, which is not legal in {position}")]
pub struct IllegalChoice {
    player: &'static str,
    action: String,
    position: serde_json::Value,
}

/// Plays `matches` matches from `start`, swapping sides after each, with a progress bar on a terminal.
pub fn play<G: Strategy>(
    start: &G,
    pairing: [Contender<'_, G>; 2],
    matches: u32,
    seed: u64,
) -> Result<PairingResult, IllegalChoice> {
    watch(start, pairing, matches, seed, &mut |_| {})
}

/// As [`play`], telling every event of every match to a game's own statistics.
pub fn watch<G: Strategy>(
    start: &G,
    pairing: [Contender<'_, G>; 2],
    matches: u32,
    seed: u64,
    tell: &mut impl FnMut(G::Event),
) -> Result<PairingResult, IllegalChoice> {
    let mut result =
        PairingResult { names: pairing.map(|contender| contender.name()), ..PairingResult::default() };
    let progress = progress_bar(matches.into(), result.names.join(" v "));
    for number in 0..matches {
        // A stream for each match, so that one match's length does not change the next.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number.into());
        let own_side = Side::BOTH[number as usize % 2];
        let places = BySide::from_fn(|side| usize::from(side != own_side));
        let (outcome, opener) =
            play_match(start.clone(), &pairing, places, &mut rng, &mut result.timing, tell)?;
        result.score.add(outcome, own_side);
        result.first_mover.add(outcome, opener);
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(result)
}

/// The bar of the long-running commands. It hides itself unless stderr is a terminal.
pub fn progress_bar(length: u64, label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {elapsed} {msg}");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(label)
}

/// The outcome, and the side that moved first. `places` says which of `pairing` has which side.
fn play_match<G: Strategy>(
    mut game: G,
    pairing: &[Contender<'_, G>; 2],
    places: BySide<usize>,
    rng: &mut ChaCha8Rng,
    timing: &mut [Timing; 2],
    tell: &mut impl FnMut(G::Event),
) -> Result<(Outcome, Side), IllegalChoice> {
    let mut opener = None;
    let mut spent_in_stage = [Duration::ZERO; 2];
    for _ in 0..ACTION_LIMIT {
        let seat = match game.awaits() {
            Awaiting::Nobody => break,
            Awaiting::Chance => None,
            Awaiting::Side(side) => Some(Seat { side, index: 0 }),
            Awaiting::Seat(seat) | Awaiting::Both(seat, _) => {
                opener.get_or_insert(seat.side);
                Some(seat)
            }
        };
        let (player, action) = match seat {
            None => ("chance", game.chance(&mut |sides| rng.random_range(0..sides))),
            Some(seat) => {
                let place = places[seat.side];
                let began = Instant::now();
                let action = pairing[place].decide(&game, seat, rng);
                let spent = began.elapsed();
                spent_in_stage[place] += spent;
                timing[place].add(spent, spent_in_stage[place]);
                (pairing[place].name(), action)
            }
        };
        let stage = game.stage();
        if action.is_none_or(|action| game.apply(action, tell).is_err()) {
            let action = action.map_or("nothing".to_owned(), |action| format!("\"{action}\""));
            return Err(IllegalChoice { player, action, position: game.position() });
        }
        if game.stage() != stage {
            spent_in_stage = [Duration::ZERO; 2];
        }
    }
    let outcome = game.outcome().or_else(|| game.outcome_if_stalled()).unwrap_or(Outcome::Draw);
    Ok((outcome, opener.unwrap_or(Side::Red)))
}

/// The result of a pairing. It displays as a few lines for the terminal.
#[derive(Debug, Default)]
pub struct PairingResult {
    names: [&'static str; 2],
    /// The first contender's.
    pub score: Score,
    /// Of whichever contender moved first.
    first_mover: Score,
    timing: [Timing; 2],
}

impl fmt::Display for PairingResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self.names;
        let Score { wins, draws, losses } = self.score;
        writeln!(f, "{one} v {other}: {}; {wins} won, {draws} drawn, {losses} lost", self.score)?;
        write!(f, "  first mover: {}", self.first_mover)?;
        for (name, timing) in self.names.iter().zip(&self.timing) {
            let mean = timing.total.div_f64(timing.decisions.max(1) as f64);
            let worst = timing.worst_stage;
            write!(f, "\n  {name}: {mean:.1?} a decision, at worst {worst:.1?} for one board")?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Score {
    /// From 0 to 1, counting a draw as half.
    pub fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.matches()
    }

    /// Wilson's 95% interval, which holds up near 100%. Draws make it a little too wide.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let share = self.share();
        let matches = self.matches();
        let pull = Z * Z / matches;
        let spread = Z * ((share * (1.0 - share) + pull / 4.0) / matches).sqrt();
        let bound = |offset: f64| ((share + pull / 2.0 + offset) / (1.0 + pull)).clamp(0.0, 1.0);
        (bound(-spread), bound(spread))
    }

    fn matches(self) -> f64 {
        f64::from((self.wins + self.draws + self.losses).max(1))
    }

    pub fn add(&mut self, outcome: Outcome, side: Side) {
        match outcome {
            Outcome::Won(winner) if winner == side => self.wins += 1,
            Outcome::Won(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.interval();
        write!(f, "{:.2}% (95% interval {:.2}–{:.2}%)", 100.0 * self.share(), 100.0 * low, 100.0 * high)
    }
}

#[derive(Debug, Default)]
struct Timing {
    decisions: u64,
    total: Duration,
    worst_stage: Duration,
}

impl Timing {
    fn add(&mut self, spent: Duration, spent_in_stage: Duration) {
        self.decisions += 1;
        self.total += spent;
        self.worst_stage = self.worst_stage.max(spent_in_stage);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::capella::{Action, Capella};

    fn start() -> Capella {
        Capella::start(&serde_json::json!({ "map": "skirmish" }), None).unwrap()
    }

    #[test]
    fn a_seed_repeats_its_tournament() {
        let score = |seed| play(&start(), [Contender::Random; 2], 100, seed).unwrap().score;
        assert_eq!(score(1), score(1));
        assert_ne!(score(1), score(2));
    }

    #[test]
    fn an_illegal_choice_stops_the_tournament_and_names_its_player() {
        let cheat = Contender::Custom("cheat", &|_, seat, _| Action::First(seat.side));
        let error = play(&start(), [Contender::Random, cheat], 1, 1).unwrap_err();
        assert!(error.to_string().starts_with("cheat chose \"first blue\""), "{error}");
    }

    #[test]
    fn a_score_counts_draws_as_half_and_has_an_interval_even_when_perfect() {
        let score = |wins, draws, losses| Score { wins, draws, losses }.to_string();
        assert_eq!(score(40, 20, 40), "50.00% (95% interval 40.38–59.62%)");
        assert_eq!(score(200, 0, 0), "100.00% (95% interval 98.12–100.00%)");
    }
}
