//! A Capella board for those who cannot see its picture.

use super::hand_alt;
use crate::games::Side;
use crate::games::capella::{Cell, Destination, Fighters, Flag, Map, Phase, Piece, View};
use crate::locale::{Lang, t};

/// With more, the text would not fit a message.
const MOST_LINES_TOLD_TWICE: usize = 80;

/// Alt text for the board's picture. It never holds a card.
pub fn board_alt(lang: Lang, view: &View) -> String {
    situation(lang, view).join(" ")
}

/// All that a player needs, the map included. A fighter's view adds that fighter's hand.
pub fn board_text(lang: Lang, view: &View) -> String {
    let mut lines = situation(lang, view);
    lines.extend(order(lang, view));
    lines.extend(view.hand().map(|hand| hand_alt(lang, &hand, &view.deck)));
    lines.extend(geography(lang, &view.board.map));
    lines.join("\n")
}

/// What changes from turn to turn, the most urgent first.
fn situation(lang: Lang, view: &View) -> Vec<String> {
    let board = &view.board;
    let turn = view.turns + u16::from(!matches!(view.phase, Phase::Won(_) | Phase::Draw));
    let pieces = Piece::ALL.map(|piece| t!(lang, "capella-board-piece", piece, cell = board.cell(piece)));
    let flags = Side::BOTH.map(|owner| match board.flags[owner] {
        Flag::Home => t!(lang, "capella-board-flag-home", owner, cell = board.flag_cell(owner)),
        Flag::Carried(piece) => t!(lang, "capella-board-flag-carried", owner, piece),
        Flag::Dropped(cell) => t!(lang, "capella-board-flag-dropped", owner, cell),
    });
    let title = t!(lang, "capella-board-title", map = &*board.map, turn, limit = board.map.turn_limit());
    let sentences = [Some(title), decision(lang, view), Some(pieces.join(" ")), Some(flags.join(" "))];
    sentences.into_iter().flatten().collect()
}

fn decision(lang: Lang, view: &View) -> Option<String> {
    let cells = view.destinations().iter().map(|to| destination(lang, to)).collect::<Vec<_>>().join(", ");
    Some(match view.phase {
        Phase::Toss => return None,
        Phase::Move => t!(lang, "capella-board-move", piece = view.mover()?, cells),
        Phase::Push(loser) => t!(lang, "capella-board-push", winner = view.decider()?, piece = loser, cells),
        Phase::Retreat(fighter) => t!(lang, "capella-board-retreat", piece = fighter, cells),
        Phase::Battle(_) => {
            let fighters = view.fighters()?;
            let Fighters { attacker, defender } = fighters;
            let cell = view.board.cell(attacker);
            let attack = t!(lang, "capella-event-battle", attacker, defender, cell);
            let [red, blue] = Side::BOTH.map(|side| match view.has_played(side) {
                true => t!(lang, "capella-board-has-played", piece = fighters.of(side)),
                false => t!(lang, "capella-board-choosing", piece = fighters.of(side)),
            });
            [attack, red, blue].join(" ")
        }
        Phase::Won(side) => t!(lang, "capella-board-won", side),
        Phase::Draw => t!(lang, "capella-event-drawn"),
    })
}

/// A cell with what going there means: "c4 (attacks Blue 1)".
pub fn destination(lang: Lang, to: &Destination) -> String {
    let cell = to.cell.to_string();
    match *to {
        Destination { wins: true, .. } => t!(lang, "capella-destination-wins", cell),
        Destination { attacks: Some(enemy), .. } => {
            t!(lang, "capella-destination-attacks", cell, piece = enemy)
        }
        Destination { takes_flag: true, returns_flag: true, .. } => {
            t!(lang, "capella-destination-takes-and-returns", cell)
        }
        Destination { takes_flag: true, .. } => t!(lang, "capella-destination-takes", cell),
        Destination { returns_flag: true, .. } => t!(lang, "capella-destination-returns", cell),
        _ => cell,
    }
}

/// Who moves after the active piece.
fn order(lang: Lang, view: &View) -> Option<String> {
    view.active()?;
    let after = |turns: u16| view.active_in(view.turns + turns);
    Some(t!(lang, "capella-board-order", second = after(1)?, third = after(2)?, fourth = after(3)?))
}

fn geography(lang: Lang, map: &Map) -> Vec<String> {
    let territories = Side::BOTH.map(|side| {
        let cells = list(map.cells().filter(|&cell| map.territory(cell) == Some(side)));
        t!(lang, "capella-board-territory", side, cells, cell = map.base(side))
    });
    let is_brief = map.lines().len() > MOST_LINES_TOLD_TWICE;
    let heading = if is_brief { "capella-board-lines-once" } else { "capella-board-lines" };
    let mut lines = vec![territories.join(" "), t!(lang, heading)];
    for cell in map.cells() {
        let others = list(map.neighbours(cell).iter().copied().filter(|&other| !is_brief || other > cell));
        lines.extend((!others.is_empty()).then(|| format!("{cell}: {others}.")));
    }
    lines
}

fn list(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(String::from).collect::<Vec<_>>().join(" ")
}
