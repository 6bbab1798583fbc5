//! Hockey's own buttons, and how a `custom_id` spells them within its 100 characters.

use std::fmt;

use serenity::all::CreateButton;

use super::pad::{Menu, Tap};
use super::wish::Step;
use crate::bot::choice::Choice;
use crate::bot::scene::Scene;
use crate::games::hockey::{Action, Direction, Figure, Point};

/// As many as [`Click::Play`] has room for.
pub const MOST_STEPS: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Menu(Menu),
    HoldAll,
    Coach,
    /// Plays steps that a private message has shown.
    Play(Vec<Step>),
    /// The receipt for [`Click::Play`].
    Played,
    /// The receipt for typed orders that have to wait.
    Queued,
    Plan,
    /// A tap on the private pad, which was shown for `figure` on `from`.
    PlanTap {
        figure: Figure,
        from: Point,
        tap: Tap,
    },
    PlanHoldAll,
    PlanUndo,
    PlanCancel,
    /// Free placement: the points so far, and the row that was chosen for the next.
    Place {
        draft: Vec<Point>,
        row: Option<i8>,
    },
}

const PLAIN: [(&str, Click); 8] = [
    ("hold", Click::HoldAll),
    ("coach", Click::Coach),
    ("played", Click::Played),
    ("queued", Click::Queued),
    ("plan", Click::Plan),
    ("plan-hold", Click::PlanHoldAll),
    ("plan-undo", Click::PlanUndo),
    ("plan-cancel", Click::PlanCancel),
];

impl Click {
    pub fn custom_id(&self, scene: &Scene) -> String {
        scene.custom_id(Choice::Game(self.to_string()))
    }

    pub fn button(&self, scene: &Scene, label: String) -> CreateButton {
        scene.button(Choice::Game(self.to_string()), label)
    }

    pub fn parse(text: &str) -> Option<Click> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["menu", menu] => Click::Menu(menu.parse().ok()?),
            ["play", steps] => Click::Play(steps.as_bytes().chunks(4).map(read_step).collect::<Option<_>>()?),
            ["plan", figure, from, kind, tap] => {
                let tap = match kind {
                    "play" => Tap::Play(tap.parse().ok()?),
                    "menu" => Tap::Open(tap.parse().ok()?),
                    _ => return None,
                };
                Click::PlanTap { figure: figure.parse().ok()?, from: from.parse().ok()?, tap }
            }
            ["place", draft, row] => Click::Place {
                draft: draft.split_whitespace().map(|point| point.parse().ok()).collect::<Option<_>>()?,
                row: row.parse().ok(),
            },
            _ => PLAIN.into_iter().find(|(spelling, _)| *spelling == text)?.1,
        })
    }
}

impl fmt::Display for Click {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Click::Menu(menu) => write!(f, "menu:{menu}"),
            Click::Play(steps) => write!(f, "play:{}", steps.iter().map(spell_step).collect::<String>()),
            Click::PlanTap { figure, from, tap: Tap::Play(action) } => {
                write!(f, "plan:{figure}:{from}:play:{action}")
            }
            Click::PlanTap { figure, from, tap: Tap::Open(menu) } => {
                write!(f, "plan:{figure}:{from}:menu:{menu}")
            }
            Click::Place { draft, row } => {
                let draft: Vec<String> = draft.iter().map(Point::to_string).collect();
                write!(f, "place:{}:{}", draft.join(" "), row.map(|row| row.to_string()).unwrap_or_default())
            }
            plain => f.write_str(
                PLAIN.iter().find(|(_, click)| click == plain).map_or("", |(spelling, _)| spelling),
            ),
        }
    }
}

/// Four characters: the figure, a letter for the action, and its direction and distance (or its skater).
fn spell_step(step: &Step) -> String {
    let (letter, dir, number) = match step.action {
        Action::Skate(dir, distance) => ('s', dir as u8, distance),
        Action::SkateAndPoke(dir, distance) => ('O', dir as u8, distance),
        Action::Check(dir, distance) => ('c', dir as u8, distance),
        Action::Foul(dir, distance) => ('f', dir as u8, distance),
        Action::Pass(dir) => ('p', dir as u8, 0),
        Action::Shoot(dir) => ('S', dir as u8, 0),
        Action::Serve(skater) => ('b', 0, skater.index() as u8),
        Action::Hold => ('h', 0, 0),
        Action::Poke => ('o', 0, 0),
        Action::Keep => ('k', 0, 0),
        Action::Take => ('t', 0, 0),
        Action::Let => ('l', 0, 0),
        Action::Freeze => ('z', 0, 0),
        // No figure takes these.
        Action::Place(..) | Action::Toss(_) | Action::Horn => ('-', 0, 0),
    };
    format!("{:x}{letter}{dir}{number:x}", step.figure.index())
}

fn read_step(code: &[u8]) -> Option<Step> {
    let &[figure, letter, dir, number] = code else { return None };
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as usize);
    let (dir, number) = (*Direction::ALL.get(digit(dir)?)?, digit(number)?);
    let action = match letter {
        b's' => Action::Skate(dir, number as u8),
        b'O' => Action::SkateAndPoke(dir, number as u8),
        b'c' => Action::Check(dir, number as u8),
        b'f' => Action::Foul(dir, number as u8),
        b'p' => Action::Pass(dir),
        b'S' => Action::Shoot(dir),
        b'b' => Action::Serve(Figure::all().nth(number)?),
        b'h' => Action::Hold,
        b'o' => Action::Poke,
        b'k' => Action::Keep,
        b't' => Action::Take,
        b'l' => Action::Let,
        b'z' => Action::Freeze,
        _ => return None,
    };
    Some(Step { figure: Figure::all().nth(digit(figure)?)?, action })
}
