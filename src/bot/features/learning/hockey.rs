//! Teaching Team Hockey: its guide, and lessons that are played on the real pad.

use serde_json::{Map, json};

use super::diagram::Diagram;
use super::teach::{Grade, Lesson, Page, Teach};
use crate::games::Side;
use crate::games::hockey::{Action, Direction, Event, Figure, Hockey, Length, Point, Zone};

type Position = Diagram<Hockey>;

impl Teach for Hockey {
    const GUIDE: &'static [Page] = &[
        Page { id: "hockey-aim", picture: |lang| Some(first_turn()?.board(lang)) },
        Page { id: "hockey-skating", picture: |lang| Some(at_centre_ice()?.board(lang)) },
        Page { id: "hockey-passing", picture: |lang| Some(two_wingers()?.board(lang)) },
        Page { id: "hockey-shooting", picture: |lang| Some(shot_saved()?.board(lang)) },
        Page { id: "hockey-loose-puck", picture: |lang| Some(puck_loose()?.board(lang)) },
        Page {
            id: "hockey-defending",
            picture: |lang| Some(under_attack()?.after("poke se 1")?.board(lang)),
        },
        Page { id: "hockey-whistles", picture: |lang| Some(red_lined_up()?.without_history().board(lang)) },
    ];

    const LESSONS: &'static [Lesson<Hockey>] = &[
        Lesson { id: "hockey-speed", position: at_centre_ice, judge: judge_rush },
        Lesson { id: "hockey-pass", position: two_wingers, judge: judge_pass },
        Lesson { id: "hockey-bank", position: goalie_out, judge: judge_shot },
        Lesson { id: "hockey-poke", position: under_attack, judge: judge_poke },
    ];
}

fn judge_rush(action: Action, result: &Position) -> Grade {
    use Direction::{E, NE, SE};
    match action {
        Action::Skate(..) if puck_zone(result) == Some(Zone::Of(Side::Blue)) => Grade::Right,
        Action::Skate(NE | E | SE, _) => Grade::Wrong("miss-hockey-short"),
        Action::Skate(..) => Grade::Wrong("miss-hockey-wrong-way"),
        Action::Hold => Grade::Wrong("miss-hockey-held"),
        _ => Grade::Wrong("miss-hockey-let-go"),
    }
}

fn judge_pass(_: Action, result: &Position) -> Grade {
    let grade = result.events.iter().find_map(|event| match event {
        Event::Received { .. } => Some(Grade::Right),
        Event::Intercepted { .. } => Some(Grade::Wrong("miss-hockey-intercepted")),
        _ => None,
    });
    grade.unwrap_or(Grade::Wrong("miss-hockey-no-pass"))
}

fn judge_shot(action: Action, result: &Position) -> Grade {
    let caught = result.events.iter().any(|event| matches!(event, Event::Caught { .. }));
    match action {
        _ if result.game.score().red > 0 => Grade::Right,
        Action::Shoot(_) if caught => Grade::Wrong("miss-hockey-caught"),
        Action::Shoot(_) => Grade::Wrong("miss-hockey-wide"),
        _ => Grade::Wrong("miss-hockey-no-shot"),
    }
}

fn judge_poke(action: Action, result: &Position) -> Grade {
    let cleared = matches!(puck_zone(result), Some(Zone::Neutral | Zone::Of(Side::Blue)));
    match action {
        Action::Poke | Action::SkateAndPoke(..) if cleared => Grade::Right,
        Action::Poke | Action::SkateAndPoke(..) => Grade::Wrong("miss-hockey-still-in-zone"),
        Action::Check(..) => Grade::Wrong("miss-hockey-checked"),
        Action::Foul(..) => Grade::Wrong("miss-hockey-fouled"),
        _ => Grade::Wrong("miss-hockey-no-poke"),
    }
}

fn puck_zone(position: &Position) -> Option<Zone> {
    position.game.puck_point().map(Point::zone)
}

/// Red 5 is to move, at `speed`. Each team's points are in the order 1 to 5, goalie.
fn rink(red: &str, blue: &str, carrier: &str, speed: u8) -> Option<Position> {
    let teams =
        Figure::team(Side::Red).zip(red.split(' ')).chain(Figure::team(Side::Blue).zip(blue.split(' ')));
    let ice: Map<_, _> =
        teams.map(|(figure, at)| (figure.to_string(), json!({ "at": at, "speed": 0 }))).collect();
    let mut position = json!({
        "score": { "red": 0, "blue": 0 }, "period": 1, "turns": 4, "ice": ice, "bench": {},
        "puck": { "carried": carrier }, "possession": null, "phase": "play",
        "turn": { "side": "red", "acted": [], "opening": false },
    });
    position["ice"]["red5"]["speed"] = speed.into();
    Diagram::start(&json!({ "goals": 1, "fouls": "carrier" }), Some(&position))
}

fn red_lined_up() -> Option<Position> {
    Diagram { game: Hockey::new(Length::Goals(1)), events: Vec::new() }
        .after("place red k12 c12 j9 d9 g12 g2")
}

fn first_turn() -> Option<Position> {
    red_lined_up()?.after("place blue k14 c14 j17 d17 g14 g24; toss red")
}

fn at_centre_ice() -> Option<Position> {
    rink("j5 d5 k7 c7 g13 g2", "j22 d22 l20 b20 h21 g24", "red5", 2)
}

fn two_wingers() -> Option<Position> {
    rink("j6 d6 l17 b17 g12 g2", "j22 e21 h19 f17 j15 g24", "red5", 0)
}

fn goalie_out() -> Option<Position> {
    rink("j8 d8 k14 h12 e17 g2", "i22 k19 h19 l11 c13 e21", "red5", 0)
}

fn under_attack() -> Option<Position> {
    rink("k4 b4 l12 b12 f6 g2", "k20 c20 g8 k10 d14 g24", "blue3", 1)
}

fn shot_saved() -> Option<Position> {
    rink("j6 d6 k16 j11 f17 g2", "j22 k19 h19 l11 c13 g23", "red5", 0)?.after("shoot e")
}

fn puck_loose() -> Option<Position> {
    rink("k4 d4 l13 j9 e6 g2", "j22 h20 b19 k17 h14 g24", "red5", 0)?.after("shoot e")
}
