//! The spelling of hockey's own requests: what follows `m:<match>:<prompt>:g:`.

use super::count;
use crate::games::hockey::{Action, Direction, Figure, Point};
use crate::play::request::hockey::{FigureAction, HockeyRequest, Menu, Tap};

const MENUS: [(&str, Menu); 7] = [
    ("top", Menu::Top),
    ("pass", Menu::Passes),
    ("shoot", Menu::Shots),
    ("shots", Menu::AllShots),
    ("fetch", Menu::PickUps),
    ("poke", Menu::Pokes),
    ("hit", Menu::Hits),
];

/// `parts` is the spelling, split at its colons.
pub(super) fn parse(parts: &[&str]) -> Option<HockeyRequest> {
    Some(match *parts {
        ["menu", menu] => HockeyRequest::Menu(parse_menu(menu)?),
        ["hold"] => HockeyRequest::HoldAll,
        ["skip", figure] => HockeyRequest::SkipTo(figure.parse().ok()?),
        ["coach"] => HockeyRequest::Coach,
        ["play", turn] => {
            HockeyRequest::Play(turn.as_bytes().chunks(4).map(parse_action).collect::<Option<_>>()?)
        }
        ["plan"] => HockeyRequest::Plan,
        ["plan", figure, from, kind, tap] => {
            let tap = match kind {
                "play" => Tap::Play(tap.parse().ok()?),
                "menu" => Tap::Open(parse_menu(tap)?),
                _ => return None,
            };
            HockeyRequest::PlanTap { figure: figure.parse().ok()?, from: from.parse().ok()?, tap }
        }
        ["plan-hold"] => HockeyRequest::PlanHoldAll,
        ["plan-undo", ref shown @ ..] => HockeyRequest::PlanUndo(count::parse(shown)?),
        ["plan-cancel"] => HockeyRequest::PlanCancel,
        ["place", draft, row] => HockeyRequest::Place {
            draft: draft.split_whitespace().map(|point| point.parse().ok()).collect::<Option<_>>()?,
            row: row.parse().ok(),
        },
        _ => return None,
    })
}

pub(super) fn spell(request: &HockeyRequest) -> String {
    match request {
        HockeyRequest::Menu(menu) => format!("menu:{}", spell_menu(*menu)),
        HockeyRequest::HoldAll => "hold".to_owned(),
        HockeyRequest::SkipTo(figure) => format!("skip:{figure}"),
        HockeyRequest::Coach => "coach".to_owned(),
        HockeyRequest::Play(turn) => format!("play:{}", turn.iter().map(spell_action).collect::<String>()),
        HockeyRequest::Plan => "plan".to_owned(),
        HockeyRequest::PlanTap { figure, from, tap } => match tap {
            Tap::Play(action) => format!("plan:{figure}:{from}:play:{action}"),
            Tap::Open(menu) => format!("plan:{figure}:{from}:menu:{}", spell_menu(*menu)),
        },
        HockeyRequest::PlanHoldAll => "plan-hold".to_owned(),
        HockeyRequest::PlanUndo(shown) => format!("plan-undo{}", count::spell(*shown)),
        HockeyRequest::PlanCancel => "plan-cancel".to_owned(),
        // Only the live board offers these.
        HockeyRequest::Order { .. } | HockeyRequest::Withdraw(_) => String::new(),
        HockeyRequest::Place { draft, row } => {
            let draft: Vec<String> = draft.iter().map(Point::to_string).collect();
            format!("place:{}:{}", draft.join(" "), row.map(|row| row.to_string()).unwrap_or_default())
        }
    }
}

pub(super) fn parse_menu(text: &str) -> Option<Menu> {
    let named = MENUS.into_iter().find(|(word, _)| *word == text).map(|(_, menu)| menu);
    named.or_else(|| text.parse().ok().map(Menu::Towards))
}

pub(super) fn spell_menu(menu: Menu) -> &'static str {
    match menu {
        Menu::Towards(dir) => dir.id(),
        _ => MENUS.into_iter().find(|(_, known)| *known == menu).map_or("", |(word, _)| word),
    }
}

/// Four characters: the figure, a letter for the action, and its direction and distance (or its skater).
fn spell_action(step: &FigureAction) -> String {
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

fn parse_action(code: &[u8]) -> Option<FigureAction> {
    let &[figure, letter, dir, number] = code else { return None };
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as usize);
    let dir = *Direction::ALL.get(digit(dir)?)?;
    let number = digit(number)?;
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
    Some(FigureAction { figure: Figure::all().nth(digit(figure)?)?, action })
}
