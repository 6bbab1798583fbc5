//! Playing Alpha Capella: a control for each legal cell and each card, and cells by name.

use std::convert::Infallible;

use super::controls::{Control, Style};
use super::game::{Play, Response, Suggestion};
use super::problem::{Escape, Explain, Problem};
use super::request::Move;
use crate::games::Side;
use crate::games::capella::{Action, BuiltInMap, Capella, Cell, Deck, Destination, Phase, View};
use crate::locale::text::clip;
use crate::locale::typing::{latinise, tidy};
use crate::locale::{Lang, capella, t};
use crate::table::{Span, Table, UserId};

/// Why a typed text is no move.
#[derive(Debug)]
enum NoMove {
    InBattle,
    NotACell { typed: String, legal: Vec<String> },
}

impl Explain for NoMove {
    fn words(&self, lang: Lang, escape: Escape) -> String {
        match self {
            NoMove::InBattle => t!(lang, "capella-pick-a-card"),
            NoMove::NotACell { typed, legal } => {
                t!(lang, "capella-not-a-cell", typed = escape(&clip(typed, 40)), cells = legal.join(", "))
            }
        }
    }
}

impl Play for Capella {
    type Panel = Infallible;

    fn shortened(&self) -> Capella {
        Capella::new(BuiltInMap::Skirmish.shared(), Deck::usual())
    }

    fn usual_turn_time(&self) -> Span {
        Span::minutes(5)
    }

    fn respond(
        table: &Table,
        view: &View,
        user: UserId,
        request: Move,
    ) -> Result<Response<Infallible>, Problem> {
        let side = table.decider(user, None)?.seat.side;
        let action = match request {
            Move::Card(slot) => card(view, side, slot).ok_or(Problem::Lapsed)?,
            Move::Typed(typed) => read(view, typed)?,
            _ => return Err(Problem::Lapsed),
        };
        Ok(Response::Act(action.to_string()))
    }

    fn complete(table: &Table, view: &View, user: UserId, typed: &str, lang: Lang) -> Vec<Suggestion> {
        let typed = latinise(&tidy(typed));
        let fits =
            |to: &Destination| table.decider(user, None).is_ok() && to.cell.to_string().starts_with(&typed);
        let suggest = |to| Suggestion { label: capella::destination(lang, &to), value: to.cell.to_string() };
        view.destinations().into_iter().filter(fits).map(suggest).collect()
    }
}

/// A control for each cell that the awaited piece can reach, marked with what would happen there.
pub fn destinations(view: &View) -> Vec<Control> {
    let offer = |to: &Destination| {
        let mut control = Control::new(Move::Act(to.action.to_string()), String::new());
        control.point = Some(to.cell.to_string());
        match to {
            Destination { wins: true, .. } => control.icon("🏆").style(Style::Success),
            Destination { attacks: Some(_), .. } => control.icon("⚔️").style(Style::Danger),
            _ if to.helps_the_enemy() => control.icon("⚠️"),
            _ if to.takes_flag || to.returns_flag => control.icon("🚩").style(Style::Primary),
            _ => control.style(Style::Primary),
        }
    };
    view.destinations().iter().map(offer).collect()
}

fn card(view: &View, side: Side, slot: usize) -> Option<Action> {
    Some(Action::Play(side, *view.hand()?.cards.get(slot)?))
}

/// The step, push or retreat to the cell that the text names. The rules then judge it.
fn read(view: &View, typed: String) -> Result<Action, NoMove> {
    let action = match view.phase {
        Phase::Battle(_) => return Err(NoMove::InBattle),
        Phase::Push(_) => Action::Push,
        Phase::Retreat(_) => Action::Retreat,
        _ => Action::Move,
    };
    let legal = view.destinations().iter().map(|to| to.cell.to_string()).collect();
    cell(&typed).map(action).ok_or(NoMove::NotACell { typed, legal })
}

/// Finds the cell in `C4`, `c 4`, `move c4` or a suggestion's label.
fn cell(typed: &str) -> Option<Cell> {
    let typed = latinise(&tidy(typed));
    let mut words = typed.split(|c: char| !c.is_alphanumeric());
    words.find_map(|word| word.parse().ok()).or_else(|| typed.replace([' ', '-'], "").parse().ok())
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
