//! Dots, placements and formations.

use super::figure;
use crate::games::hockey::{
    Faceoff, Figure, Formation, Hockey, Length, Misplacement, Phase, Point, Refusal, formations, rink,
};
use crate::games::{Awaiting, Game, Side};

fn faceoff_at(dot: Point) -> Hockey {
    Hockey { phase: Phase::Faceoff(Faceoff::at(dot)), ..Hockey::new(Length::Clock) }
}

#[test]
fn the_first_listed_dot_wins_a_tie() {
    for (point, dot) in [("g5", "d6"), ("e13", "g13"), ("i13", "g13"), ("d10", "c13"), ("g17", "d20")] {
        let point = Point::named(point);
        assert_eq!(point.zone().dot_nearest(point), Point::named(dot));
    }
}

#[test]
fn every_formation_is_legal_and_unlike_the_others_at_every_dot_with_any_bench() {
    // The numbers 0 and 6 bench nobody.
    let benches = (0..=5).flat_map(|one| (one + 1..=6).map(move |other| [one, other]));
    for (dot, bench) in benches.flat_map(|bench| rink::DOTS.map(|dot| (dot, bench))) {
        for formation in 0..Formation::ALL.len() {
            let mut game = faceoff_at(dot);
            for side in Side::BOTH {
                for skater in bench.into_iter().filter_map(|number| Figure::skater(side, number)) {
                    game.bench[skater.index()] = Some(0);
                }
            }
            for _ in Side::BOTH {
                let offered: Vec<String> =
                    formations(&game).iter().map(|(_, action)| action.to_string()).collect();
                assert!(
                    offered.len() >= 2 && (1..offered.len()).all(|at| !offered[..at].contains(&offered[at]))
                );
                game.play(&offered[formation % offered.len()]);
            }
            assert_eq!((game.awaits(), formations(&game)), (Awaiting::Chance, vec![]));
        }
    }
}

#[test]
fn a_point_is_refused_for_a_named_reason() {
    use Misplacement::{GoalieTooFarOut, InCircle, InGoal, NearDot, PastCentreLine, WrongSideOfDot};
    for (dot, id, point, verdict) in [
        ("g13", "red1", "g12", Ok(())),
        ("g13", "red1", "f1", Err(InGoal)),
        ("g13", "redg", "a9", Err(GoalieTooFarOut)),
        ("g13", "blue1", "a13", Err(WrongSideOfDot)),
        ("d6", "redg", "d5", Err(InCircle)),
        ("d6", "blue1", "d12", Err(PastCentreLine)),
        ("d6", "blue1", "d13", Ok(())),
        ("k13", "blue1", "g17", Err(NearDot)),
        ("k13", "blue1", "f14", Ok(())),
    ] {
        assert_eq!(
            Faceoff::at(Point::named(dot)).admits(figure(id), Point::named(point)),
            verdict,
            "{point}"
        );
    }
}

#[test]
fn a_placement_needs_the_due_side_and_a_point_of_his_own_for_each_figure() {
    let game = faceoff_at(Point::named("d6"));
    assert_eq!(game.refuses("place red a1 a2 a3 a4 d5 g2"), Refusal::OtherSidePlaces { due: Side::Blue });
    assert_eq!(game.refuses("place blue a14 a15 a16 d7 g24"), Refusal::WrongNumberOfPoints { expected: 6 });
    let taken =
        Refusal::Misplaced { figure: figure("blue5"), at: Point::named("d7"), why: Misplacement::Taken };
    assert_eq!(game.refuses("place blue a14 a15 a16 d7 d7 g24"), taken);
}
