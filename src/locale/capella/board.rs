//! A Capella board for those who cannot see its picture.

use super::{hand_alt, map_name, piece};
use crate::games::Side;
use crate::games::capella::{Cell, Destination, Flag, Map, Phase, Piece, View};
use crate::locale::{Lang, t};

/// Alt text for the board's picture. It never holds a card.
pub fn board_alt(lang: Lang, view: &View) -> String {
    situation(lang, view).join(" ")
}

/// All that a player needs, the map included. A fighter's view adds that fighter's hand.
pub fn board_text(lang: Lang, view: &View) -> String {
    let mut lines = situation(lang, view);
    lines.extend(order(lang, view));
    lines.extend(view.hand().map(|hand| hand_alt(lang, &hand)));
    lines.extend(geography(lang, view.board.map));
    lines.join("\n")
}

/// What changes from turn to turn, the most urgent first.
fn situation(lang: Lang, view: &View) -> Vec<String> {
    let board = &view.board;
    let turn = view.turns + u16::from(!matches!(view.phase, Phase::Won(_) | Phase::Draw));
    let pieces = Piece::ALL.map(|who| {
        t!(lang, "capella-board-piece", piece = piece(lang, who), cell = board.cell(who).to_string())
    });
    let flags = Side::BOTH.map(|side| {
        let (owner, cell) = (side.id(), board.flag_cell(side).to_string());
        match board.flags[side] {
            Flag::Home => t!(lang, "capella-board-flag-home", owner = owner, cell = cell),
            Flag::Carried(by) => {
                t!(lang, "capella-board-flag-carried", owner = owner, piece = piece(lang, by))
            }
            Flag::Dropped(_) => t!(lang, "capella-board-flag-dropped", owner = owner, cell = cell),
        }
    });
    let title = t!(
        lang,
        "capella-board-title",
        map = map_name(lang, board.map),
        turn = turn,
        limit = board.map.turn_limit()
    );
    [Some(title), decision(lang, view), Some(pieces.join(" ")), Some(flags.join(" "))]
        .into_iter()
        .flatten()
        .collect()
}

fn decision(lang: Lang, view: &View) -> Option<String> {
    let name = |who| piece(lang, who);
    let cells = view.destinations().iter().map(|to| destination(lang, to)).collect::<Vec<_>>().join(", ");
    Some(match view.phase {
        Phase::Toss => return None,
        Phase::Move => t!(lang, "capella-board-move", piece = name(view.mover()?), cells = cells),
        Phase::Push(loser) => {
            t!(lang, "capella-board-push", winner = name(view.decider()?), piece = name(loser), cells = cells)
        }
        Phase::Retreat(fighter) => t!(lang, "capella-board-retreat", piece = name(fighter), cells = cells),
        Phase::Battle(_) => {
            let fighters = view.fighters()?;
            let cell = view.board.cell(fighters.attacker).to_string();
            let attack = t!(
                lang,
                "capella-event-battle",
                attacker = name(fighters.attacker),
                defender = name(fighters.defender),
                cell = cell
            );
            let [red, blue] = Side::BOTH.map(|side| match view.has_played(side) {
                true => t!(lang, "capella-board-has-played", piece = name(fighters.of(side))),
                false => t!(lang, "capella-board-choosing", piece = name(fighters.of(side))),
            });
            [attack, red, blue].join(" ")
        }
        Phase::Won(side) => t!(lang, "capella-board-won", side = side.id()),
        Phase::Draw => t!(lang, "capella-event-drawn"),
    })
}

/// A cell with what going there means: "c4 (attacks Blue 1)".
pub fn destination(lang: Lang, to: &Destination) -> String {
    let cell = to.cell.to_string();
    match *to {
        Destination { wins: true, .. } => t!(lang, "capella-destination-wins", cell = cell),
        Destination { attacks: Some(enemy), .. } => {
            t!(lang, "capella-destination-attacks", cell = cell, piece = piece(lang, enemy))
        }
        Destination { takes_flag: true, returns_flag: true, .. } => {
            t!(lang, "capella-destination-takes-and-returns", cell = cell)
        }
        Destination { takes_flag: true, .. } => t!(lang, "capella-destination-takes", cell = cell),
        Destination { returns_flag: true, .. } => t!(lang, "capella-destination-returns", cell = cell),
        _ => cell,
    }
}

/// Who moves after the active piece.
fn order(lang: Lang, view: &View) -> Option<String> {
    view.active()?;
    let after = |turns: u16| view.active_in(view.turns + turns).map(|who| piece(lang, who));
    Some(t!(lang, "capella-board-order", second = after(1)?, third = after(2)?, fourth = after(3)?))
}

fn geography(lang: Lang, map: Map) -> Vec<String> {
    let territories = Side::BOTH.map(|side| {
        let cells = list(map.cells().filter(|&cell| map.territory(cell) == Some(side)));
        t!(
            lang,
            "capella-board-territory",
            side = side.id(),
            cells = cells,
            cell = map.base(side).to_string()
        )
    });
    let mut lines = vec![territories.join(" "), t!(lang, "capella-board-lines")];
    lines.extend(map.cells().map(|cell| format!("{cell}: {}.", list(map.neighbours(cell).iter().copied()))));
    lines
}

fn list(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(String::from).collect::<Vec<_>>().join(" ")
}
