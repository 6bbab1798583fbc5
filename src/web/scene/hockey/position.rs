//! The rink as everyone sees it.

use serde::Serialize;

use crate::ai::hockey::Danger;
use crate::games::hockey::{Event, Figure, Hockey, PENALTY_TURNS, POSSESSION_LIMIT, Point};
use crate::games::{BySide, Side};
use crate::locale::{Lang, hockey, t};
use crate::web::scene::control::Trail;

const PUCK: &str = "puck";

#[derive(Serialize)]
pub struct Rink {
    score: BySide<u32>,
    figures: Vec<OnIce>,
    active: Option<Figure>,
    puck: Option<Point>,
    carrier: Option<Figure>,
    /// Where a loose puck will go by itself.
    slide: Vec<Point>,
    trails: Vec<Trail>,
    threat: Vec<Trail>,
    /// Penalties, and a long possession.
    remarks: Vec<String>,
}

#[derive(Serialize)]
pub struct OnIce {
    id: Figure,
    side: Side,
    mark: Option<char>,
    at: Point,
    speed: u8,
}

impl OnIce {
    pub fn new(id: Figure, at: Point, speed: u8, lang: Lang) -> OnIce {
        OnIce { id, side: id.side(), mark: hockey::mark(lang, id), at, speed }
    }
}

impl Rink {
    pub fn of(game: &Hockey, recent: &[Event], danger: Option<&Danger>, lang: Lang) -> Rink {
        let on_ice = |figure| Some(OnIce::new(figure, game.point_of(figure)?, game.speed_of(figure), lang));
        let benched = |figure| {
            let turns = PENALTY_TURNS.saturating_sub(game.bench_count(figure)?);
            Some(t!(lang, "hockey-view-benched", figure, turns))
        };
        let turns = game
            .possession()
            .map(|possession| possession.turns)
            .filter(|&turns| turns >= POSSESSION_LIMIT / 2);
        let possession =
            turns.map(|turns| t!(lang, "hockey-view-possession", turns, limit = POSSESSION_LIMIT));
        // What led to a stoppage means nothing among the new line-ups.
        let lined_up = recent.iter().rposition(|event| matches!(event, Event::Placed { .. })).unwrap_or(0);
        Rink {
            score: game.score(),
            figures: Figure::all().filter_map(on_ice).collect(),
            active: game.decider(),
            puck: game.puck_point(),
            carrier: game.carrier(),
            slide: game.slide_path(),
            trails: trails(&recent[lined_up..]),
            threat: danger.map(threat).unwrap_or_default(),
            remarks: Figure::all().filter_map(benched).chain(possession).collect(),
        }
    }
}

pub fn trails(events: &[Event]) -> Vec<Trail> {
    let trail = |event: &Event| match *event {
        Event::Skated { figure, from, to, carrying } => {
            Some(Trail { carries: carrying, ..Trail::new(figure, from, to) })
        }
        Event::Checked { opponent, from, to, .. } => Some(Trail::new(opponent, from, to)),
        Event::Travelled { from, to } => Some(Trail::new(PUCK, from, to)),
        _ => None,
    };
    events.iter().filter_map(trail).collect()
}

fn threat(danger: &Danger) -> Vec<Trail> {
    match danger {
        Danger::Goal { events, .. } => {
            // Their moves away from the puck are left out.
            let is_aimless = |pair: &&[Event]| {
                matches!(pair[0], Event::Skated { .. })
                    && !matches!(
                        pair[1],
                        Event::Poked { .. } | Event::PickedUp { .. } | Event::Checked { .. }
                    )
            };
            events.windows(2).filter(|pair| !is_aimless(pair)).flat_map(|pair| trails(&pair[..1])).collect()
        }
        Danger::Poke(approaches) | Danger::PickUp(approaches) => {
            approaches.iter().map(|way| Trail::new(way.figure, way.from, way.to)).collect()
        }
    }
}
