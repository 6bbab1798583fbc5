//! Skating, pokes, checks, fouls and the bench.

use super::{Scenario, figure};
use crate::games::Side;
use crate::games::hockey::{Phase, Point, Refusal};

#[test]
fn a_refused_skate_names_what_stops_it() {
    let game = Scenario::new("red5 e2 2, blue1 e4").start();
    let red5 = figure("red5");
    assert_eq!(game.refuses("skate se 5"), Refusal::TooFast { figure: red5, speed: 2, limit: 4 });
    assert_eq!(game.refuses("skate nw 2"), Refusal::IntoBoards { figure: red5, room: 1 });
    assert_eq!(game.refuses("skate w 1"), Refusal::IntoGoal { figure: red5 });
    let blocked = Refusal::Blocked { figure: red5, by: figure("blue1"), at: Point::named("e4") };
    assert_eq!([game.refuses("skate e 2"), game.refuses("check e 3")], [blocked; 2]);
}

#[test]
fn nobody_skates_through_a_goal_along_the_boards() {
    let game = Scenario::new("red5 d1 6").start();
    assert_eq!(game.refuses("skate s 6"), Refusal::IntoGoal { figure: figure("red5") });
}

#[test]
fn a_standing_poke_stops_the_poker() {
    let game = Scenario::new("red5 g12 5, blue1 g13").carried_by("blue1").after("poke");
    assert_eq!(game.speed_of(figure("red5")), 0);
}

#[test]
fn a_poke_leaves_possession_with_the_carriers_side() {
    let game = Scenario::new("red5 g12, blue1 g13").carried_by("blue1").possession("blue", 4).after("poke");
    assert_eq!(game.possession().map(|has| (has.side, has.turns)), Some((Side::Blue, 4)));
}

#[test]
fn a_checked_figure_keeps_his_speed_and_picks_nothing_up() {
    let game = Scenario::new("red5 g10, blue1 g12 5").loose("g14", "e", 0, "blue2").after("check e 2");
    assert_eq!((game.speed_of(figure("blue1")), game.carrier()), (5, None));
}

#[test]
fn a_check_that_ends_beside_the_puck_may_pass_it() {
    let scenario = Scenario::new("red5 g10, blue1 g12, red1 c12").loose("h13", "e", 0, "blue2");
    assert_eq!(scenario.after("check e 2").phase(), Phase::Pickup { skater: figure("red5") });
}

#[test]
fn nobody_is_pushed_where_he_may_not_stand() {
    let no_room = |opponent| Refusal::NoRoomToPush { opponent: figure(opponent) };
    assert_eq!(Scenario::new("red5 g22").start().refuses("check e 2"), no_room("blueg"));
    assert_eq!(Scenario::new("red5 g20, blueg g18").start().refuses("check w 2"), no_room("blueg"));
    assert_eq!(Scenario::new("red5 g10, blue1 g11, red1 g12").start().refuses("check e 1"), no_room("blue1"));
}

#[test]
fn a_goalie_cannot_hit_beyond_his_eight_columns() {
    let game = Scenario::new("redg g7, blue1 g9").carried_by("blue1").goalie_to_move().start();
    assert_eq!([game.refuses("check e 2"), game.refuses("foul e 2")], [Refusal::GoalieTooFarOut; 2]);
}

#[test]
fn a_goalies_foul_past_a_loose_puck_leaves_it_lying() {
    let scenario = Scenario::new("redg g2 2, blue1 g6").loose("f4", "e", 0, "blue1").goalie_to_move();
    let game = scenario.after("foul e 4");
    assert_eq!((game.carrier(), game.speed_of(figure("redg"))), (None, 2));
}

#[test]
fn only_a_teammate_on_the_ice_serves_for_the_goalie() {
    let scenario =
        Scenario::new("blue1 g4").carried_by("blue1").benched("red1", 1).acted("red2 red3 red4 red5");
    let game = scenario.after("foul e 2");
    for id in ["red1", "redg", "blue1"] {
        assert_eq!(game.refuses(&format!("serve {id}")), Refusal::CannotServe { figure: figure(id) });
    }
}

#[test]
fn two_skaters_return_lowest_number_first_towards_their_own_end() {
    let game = Scenario::new("").benched("blue4", 3).benched("blue2", 3).goalie_to_move().after("hold");
    let points = ["blue2", "blue4"].map(|id| game.point_of(figure(id)).unwrap());
    assert_eq!(points, ["m14", "m15"].map(Point::named));
}
