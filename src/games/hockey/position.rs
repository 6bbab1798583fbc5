//! A position as JSON (H26).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Faceoff, Figure, Hockey, LoosePuck, Phase, Point, Possession, Puck, Turn};
use crate::games::{BySide, Outcome, Side};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    score: BySide<u32>,
    period: u8,
    turns: u32,
    ice: BTreeMap<Figure, Stance>,
    bench: BTreeMap<Figure, u8>,
    puck: Option<PuckEntry>,
    possession: Option<Possession>,
    turn: Option<Turn>,
    phase: PhaseEntry,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stance {
    at: Point,
    speed: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "`puck` must have `carried`, or else `at`, `dir`, `speed`, `by` and `icing`")]
enum PuckEntry {
    Carried { carried: Figure },
    Loose(LoosePuck),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum PhaseEntry {
    Play,
    Draw,
    Won(Side),
    Pickup(Figure),
    Caught(Figure),
    Touch { figure: Figure, left: u8 },
    Serve(Point),
    Faceoff { dot: Point, awarded: Option<Side>, placed: Vec<Side> },
}

impl From<Phase> for PhaseEntry {
    fn from(phase: Phase) -> PhaseEntry {
        match phase {
            Phase::Play => PhaseEntry::Play,
            Phase::Over(Outcome::Draw) => PhaseEntry::Draw,
            Phase::Over(Outcome::Won(side)) => PhaseEntry::Won(side),
            Phase::Pickup { skater } => PhaseEntry::Pickup(skater),
            Phase::Caught { goalie } => PhaseEntry::Caught(goalie),
            Phase::Touch { skater, left } => PhaseEntry::Touch { figure: skater, left },
            Phase::Serve { dot } => PhaseEntry::Serve(dot),
            Phase::Faceoff(Faceoff { dot, awarded, placed }) => {
                let placed = [Side::Blue, Side::Red].into_iter().filter(|&side| placed[side]).collect();
                PhaseEntry::Faceoff { dot, awarded, placed }
            }
        }
    }
}

impl From<PhaseEntry> for Phase {
    fn from(entry: PhaseEntry) -> Phase {
        match entry {
            PhaseEntry::Play => Phase::Play,
            PhaseEntry::Draw => Phase::Over(Outcome::Draw),
            PhaseEntry::Won(side) => Phase::Over(Outcome::Won(side)),
            PhaseEntry::Pickup(skater) => Phase::Pickup { skater },
            PhaseEntry::Caught(goalie) => Phase::Caught { goalie },
            PhaseEntry::Touch { figure, left } => Phase::Touch { skater: figure, left },
            PhaseEntry::Serve(dot) => Phase::Serve { dot },
            PhaseEntry::Faceoff { dot, awarded, placed } => Phase::Faceoff(Faceoff {
                dot,
                awarded,
                placed: BySide::from_fn(|side| placed.contains(&side)),
            }),
        }
    }
}

impl Hockey {
    pub(super) fn to_position(self) -> Value {
        let stance =
            |figure| Some((figure, Stance { at: self.point_of(figure)?, speed: self.speed_of(figure) }));
        json!(Position {
            score: self.score,
            period: self.period,
            turns: self.turns,
            ice: Figure::all().filter_map(stance).collect(),
            bench: Side::BOTH.into_iter().flat_map(|side| self.benched(side)).collect(),
            puck: self.puck.map(|puck| match puck {
                Puck::Carried(carried) => PuckEntry::Carried { carried },
                Puck::Loose(puck) => PuckEntry::Loose(puck),
            }),
            possession: self.possession,
            turn: self.turn,
            phase: self.phase.into(),
        })
    }

    /// The one place where unchecked JSON becomes a match. `self` is a new one, and gives the options.
    pub(super) fn in_position(self, json: &Value) -> Result<Hockey, String> {
        let position = Position::deserialize(json).map_err(|error| error.to_string())?;
        require_exact_shape(json, &json!(position))?;
        let Position { score, period, turns, ice, bench, puck, possession, turn, phase } = position;
        let puck = puck.map(|puck| match puck {
            PuckEntry::Carried { carried } => Puck::Carried(carried),
            PuckEntry::Loose(puck) => Puck::Loose(puck),
        });
        let mut game = Hockey { score, period, turns, puck, possession, turn, phase: phase.into(), ..self };
        for (figure, Stance { at, speed }) in ice {
            if let Some(other) = game.figure_at(at) {
                return Err(format!("{other} and {figure} are both on {at}"));
            }
            game.ice.put(figure, at, speed);
        }
        for (figure, count) in bench {
            game.bench[figure.index()] = Some(count);
        }
        game.validate()?;
        Ok(game)
    }
}

/// Serde forgives a missing null, a list for an object and a list out of order. H27 does not.
fn require_exact_shape(given: &Value, exact: &Value) -> Result<(), String> {
    match exact.as_object().into_iter().flatten().find(|&(key, value)| given.get(key) != Some(value)) {
        Some((key, _)) if given.get(key).is_none() => Err(format!("missing field `{key}`")),
        Some((key, value)) => Err(format!("`{key}` must be written as {value}")),
        None => Ok(()),
    }
}
