//! Puzzles, for any game: positions in which Red can force a quick win, found by trying random ones.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::games::{Game, Outcome, Side};

/// Far more than it takes: about one position in a hundred makes a puzzle.
const MOST_CANDIDATES: usize = 100_000;

pub trait Puzzles: Game {
    /// A random position with Red to move. `None` if the rules refuse it.
    fn candidate(rng: &mut ChaCha8Rng) -> Option<Self>;
    /// Whether a win that can be forced is also hard enough to find.
    fn is_worth_posing(puzzle: &Puzzle<Self>) -> bool;
    /// Whether Red has had all the moves that a puzzle from `start` allows.
    fn is_out_of_moves(&self, start: &Self) -> bool;
    /// Every way that Blue or chance can go on. Empty where Red decides.
    fn answers(&self) -> Vec<Vec<Self::Action>>;

    /// Whether Red, who decides in `game`, can force the win. A game may know a shorter way than trying all.
    fn can_force(puzzle: &Puzzle<Self>, game: &Self) -> bool {
        puzzle.solutions(game).next().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle<G> {
    pub start: G,
}

/// A puzzle after some of Red's decisions, each followed by the best answers.
pub struct Attempt<G: Game> {
    pub game: G,
    /// The public events since Red's last decision began.
    pub events: Vec<G::Event>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Open,
    Solved,
    /// The win can no longer be forced.
    Failed,
}

impl<G: Puzzles> Puzzle<G> {
    /// The same numbers always give the same puzzle. The day's own has the `extra` 0.
    pub fn numbered(day: u32, extra: u32) -> Option<Puzzle<G>> {
        let mut rng = ChaCha8Rng::seed_from_u64(u64::from(day) << 32 | u64::from(extra));
        let mut candidates =
            (0..MOST_CANDIDATES).filter_map(|_| Some(Puzzle { start: G::candidate(&mut rng)? }));
        candidates.find(|puzzle| puzzle.can_be_won(&puzzle.start) && G::is_worth_posing(puzzle))
    }

    /// Red's actions that force the win against every answer.
    pub fn solutions(&self, game: &G) -> impl Iterator<Item = G::Action> {
        choices(game).into_iter().filter(move |&action| self.can_be_won_after(game, &[action]))
    }

    /// Each decision is an index among its [`choices`]. `None` if they do not fit this puzzle.
    pub fn attempt(&self, decisions: &[u8]) -> Option<Attempt<G>> {
        let start = Attempt { game: self.start.clone(), events: Vec::new(), progress: Progress::Open };
        decisions.iter().try_fold(start, |so_far, &index| {
            let action = *choices(&so_far.game).get(usize::from(index))?;
            (so_far.progress == Progress::Open).then(|| self.after(so_far.game, action))?
        })
    }

    /// Plays Red's `action`, and all that follows until Red has something to decide.
    pub fn after(&self, mut game: G, action: G::Action) -> Option<Attempt<G>> {
        let is_right = self.can_be_won_after(&game, &[action]);
        let mut events = Vec::new();
        let mut next = Some(vec![action]);
        while let Some(actions) = next {
            for action in actions {
                game.apply(action, &mut |event| events.push(event)).ok()?;
            }
            next = self.what_follows(&game, is_right);
        }
        events.retain(|event| G::traits(event).audience.is_none());
        let progress = match (is_right, game.outcome()) {
            (false, _) => Progress::Failed,
            (true, Some(_)) => Progress::Solved,
            (true, None) => Progress::Open,
        };
        Some(Attempt { game, events, progress })
    }

    /// The answer that refutes, if one does, or else a reply of Red's that goes without saying.
    fn what_follows(&self, game: &G, is_right: bool) -> Option<Vec<G::Action>> {
        if game.outcome().is_some() || game.is_out_of_moves(&self.start) {
            return None;
        }
        let answers = game.answers();
        let refutation = answers.iter().find(|answer| !self.can_be_won_after(game, answer));
        refutation.or(answers.first()).cloned().or_else(|| {
            let usual = vec![game.standing_answer()?.1];
            (!is_right || self.can_be_won_after(game, &usual)).then_some(usual)
        })
    }

    fn can_be_won_after(&self, game: &G, actions: &[G::Action]) -> bool {
        let mut next = game.clone();
        actions.iter().all(|&action| next.apply(action, &mut |_| {}).is_ok()) && self.can_be_won(&next)
    }

    fn can_be_won(&self, game: &G) -> bool {
        if game.outcome().is_some() || game.is_out_of_moves(&self.start) {
            return game.outcome() == Some(Outcome::Won(Side::Red));
        }
        match &game.answers()[..] {
            [] => G::can_force(self, game),
            answers => answers.iter().all(|answer| self.can_be_won_after(game, answer)),
        }
    }
}

/// The legal actions, in the rules' own order.
pub fn choices<G: Game>(game: &G) -> Vec<G::Action> {
    let mut actions = Vec::new();
    game.each_action(|action| actions.push(action));
    actions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::capella::{Action, Capella, Phase};
    use crate::games::hockey::Hockey;

    /// Plays the first solution against every legal answer, and counts the lines, which must all be won.
    fn prove<G: Puzzles>(puzzle: &Puzzle<G>, game: G, answers: fn(&G) -> Vec<G::Action>) -> usize {
        if game.outcome().is_some() || game.is_out_of_moves(&puzzle.start) {
            assert_eq!(game.outcome(), Some(Outcome::Won(Side::Red)), "{}", puzzle.start.position());
            return 1;
        }
        let actions = match game.answers().is_empty() {
            true => vec![puzzle.solutions(&game).next().expect("a solution")],
            false => answers(&game),
        };
        let line = |action| {
            let mut next = game.clone();
            next.apply(action, &mut |_| {}).unwrap();
            prove(puzzle, next, answers)
        };
        actions.into_iter().map(line).sum()
    }

    /// Each card against each, and not only the three that the search tries.
    fn every_capella_answer(game: &Capella) -> Vec<Action> {
        match game.phase {
            Phase::Battle(hands) => match Side::BOTH.into_iter().find(|&side| hands[side].is_none()) {
                Some(side) => game.deck.cards().iter().map(|card| Action::Deal(side, [card.id; 3])).collect(),
                None => choices(game)[..1].to_vec(),
            },
            _ => choices(game),
        }
    }

    fn check<G: Puzzles>(days: u32, answers: fn(&G) -> Vec<G::Action>) {
        let puzzles: Vec<Puzzle<G>> =
            (0..days).map(|day| Puzzle::numbered(20_000 + day, 0).unwrap()).collect();
        assert_eq!(Puzzle::numbered(20_000, 0), Some(puzzles[0].clone()));
        assert_ne!(Puzzle::numbered(20_000, 1), Some(puzzles[0].clone()));
        for (index, puzzle) in puzzles.iter().enumerate() {
            assert!(!puzzles[..index].contains(puzzle));
            assert!(prove(puzzle, puzzle.start.clone(), answers) > 0);
            let progress = |action| puzzle.after(puzzle.start.clone(), action).unwrap().progress;
            let first_moves: Vec<Progress> = choices(&puzzle.start).into_iter().map(progress).collect();
            let count = |wanted| first_moves.iter().filter(|&&progress| progress == wanted).count();
            assert_eq!((count(Progress::Solved), count(Progress::Open)), (0, 1));
            assert!(count(Progress::Failed) >= 2);
        }
    }

    #[test]
    fn a_capella_puzzle_has_one_first_move_and_it_wins_whatever_blue_and_the_cards_do() {
        check::<Capella>(6, every_capella_answer);
    }

    #[test]
    fn a_hockey_puzzle_has_one_first_move_and_it_scores_whatever_blue_answers() {
        check::<Hockey>(6, choices);
    }
}
