//! Choosing a cell, by button or by name.

use serenity::all::{ButtonStyle, CreateButton};

use crate::bot::message::{self, emoji};
use crate::bot::present::Suggestion;
use crate::bot::problem::Problem;
use crate::bot::text::{clip, escape};
use crate::games::capella::{Action, Cell, Destination, Phase, View};
use crate::locale::typing::{latinise, tidy};
use crate::locale::{Lang, capella, t};

/// Labelled as the picture labels the cell.
pub(super) fn button(custom_id: String, to: &Destination) -> CreateButton {
    let button = message::button(custom_id, to.cell.to_string());
    match to {
        Destination { wins: true, .. } => button.emoji(emoji("🏆")).style(ButtonStyle::Success),
        Destination { attacks: Some(_), .. } => button.emoji(emoji("⚔️")).style(ButtonStyle::Danger),
        // Whatever a pushed piece finds there is the enemy's gain.
        Destination { action: Action::Push(_), .. } if to.takes_flag || to.returns_flag => {
            button.emoji(emoji("⚠️"))
        }
        _ if to.takes_flag || to.returns_flag => button.emoji(emoji("🚩")).style(ButtonStyle::Primary),
        _ => button.style(ButtonStyle::Primary),
    }
}

/// The step, push or retreat to the cell that the text names. The rules then judge it.
pub(super) fn read(lang: Lang, view: &View, typed: &str) -> Result<Action, Problem> {
    let action = match view.phase {
        Phase::Battle(_) => return Err(Problem::Said(t!(lang, "capella-pick-a-card"))),
        Phase::Push(_) => Action::Push,
        Phase::Retreat(_) => Action::Retreat,
        _ => Action::Move,
    };
    cell(typed).map(action).ok_or_else(|| {
        let cells: Vec<String> = view.destinations().iter().map(|to| to.cell.to_string()).collect();
        Problem::Said(t!(
            lang,
            "capella-not-a-cell",
            typed = escape(&clip(typed, 40)),
            cells = cells.join(", ")
        ))
    })
}

/// Finds the cell in `C4`, `c 4`, `move c4` or a suggestion's label.
fn cell(typed: &str) -> Option<Cell> {
    let typed = latinise(&tidy(typed));
    let mut words = typed.split(|c: char| !c.is_alphanumeric());
    words.find_map(|word| word.parse().ok()).or_else(|| typed.replace([' ', '-'], "").parse().ok())
}

pub(super) fn complete(lang: Lang, view: &View, typed: &str) -> Vec<Suggestion> {
    let typed = latinise(&tidy(typed));
    let destinations = view.destinations().into_iter().filter(|to| to.cell.to_string().starts_with(&typed));
    destinations
        .map(|to| Suggestion { label: capella::destination(lang, &to), value: to.cell.to_string() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_found_however_it_is_typed() {
        for typed in ["c4", " C4 ", "c 4", "с4", "move c4", "c4: attack Blue 1", "\u{feff}c4\r\n"] {
            assert_eq!(cell(typed), "c4".parse().ok(), "{typed:?}");
        }
        assert_eq!(cell("north"), None);
    }
}
