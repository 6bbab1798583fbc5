//! Whole matches. The figures for the levels come from the tournament command, not from here.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::ai::arena::{self, Contender};
use crate::ai::hockey::census;
use crate::ai::hockey::{after, legal_actions, sparring};
use crate::ai::{Level, Strategy};
use crate::games::hockey::{Hockey, Length, RuleSet};
use crate::games::{Awaiting, Game, Seat};
use crate::locale::{Lang, hockey_hints};

#[test]
fn every_level_has_a_legal_and_repeatable_answer_in_every_phase() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut game = Hockey::new(Length::Goals(99));
    let mut phases = std::collections::HashSet::new();
    for step in 0..20_000 {
        let seat = match game.awaits() {
            Awaiting::Side(side) => Some(Seat { side, index: 0 }),
            awaiting => awaiting.seats().next(),
        };
        let new_phase = seat.is_some() && phases.insert(std::mem::discriminant(&game.phase()));
        if let Some(seat) = seat.filter(|_| new_phase || step % 100 == 0 || game.is_aside() && step % 5 == 0)
        {
            let choose = |level| Hockey::choose(&game, seat, level, &mut ChaCha8Rng::seed_from_u64(step));
            for level in Level::ALL {
                assert!(after(&game, choose(level)).is_some(), "{level:?} in {}", game.position());
            }
            let (action, reason) = Hockey::hint(&game, seat, &mut ChaCha8Rng::seed_from_u64(step));
            assert_eq!(action, choose(Level::Hard));
            assert_eq!(hockey_hints::reason(Lang::default(), reason).lines().count(), 1);
            assert!((0.0..=1.0).contains(&Hockey::red_chances(&game)));
        }
        let action = legal_actions(&game).choose(&mut rng).copied().or_else(|| game.default_action(seat?));
        let action = game.chance(&mut |sides| rng.random_range(0..sides)).or(action);
        game = after(&game, action.unwrap()).unwrap();
    }
    assert_eq!(phases.len(), 6);
}

#[test]
fn easy_beats_random_play() {
    let pairing = [Contender::Computer(Level::Easy), Contender::Random];
    let report = arena::play(&Hockey::new(Length::Turns(20)), pairing, 6, 1).unwrap();
    assert!(report.score.share() > 0.7, "{report}");
}

#[test]
fn a_beginner_beats_easy_more_often_than_not() {
    let pairing = [Contender::Custom("beginner", &sparring::beginner), Contender::Computer(Level::Easy)];
    let report =
        arena::play(&Hockey::new(Length::Goals(1)).under(RuleSet::League.rules()), pairing, 40, 1).unwrap();
    assert!(report.score.share() >= 0.6, "{report}");
}

#[test]
fn the_report_of_self_play_says_how_often_rules_came_up() {
    let pairing = [Contender::Computer(Level::Easy); 2];
    let report = census::play(&Hockey::new(Length::Goals(2)), pairing, 2, 1).unwrap();
    for part in ["team turns a goal", "first face-off's winner", " 0 drawn", "goal by a shot", "pick-up"] {
        assert!(report.contains(part), "{part:?} is not in {report}");
    }
}
