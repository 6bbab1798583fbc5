//! What the coach says for a hint. The values choose the action; this only describes it.

use std::cmp::Ordering;

use super::cards::{Battles, Stakes};
use crate::games::capella::{Board, CardId, Cell, Destination, Flag, Phase, Piece, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub motive: Motive,
    /// The side's expected score after the action, in percent.
    pub chances: u8,
}

/// What the recommended action does.
/// Displays as the end of its message key, `capella-motive-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Motive {
    Wins,
    OnlyChoice,
    TakesFlag,
    ReturnsFlag,
    AttacksCarrier(Piece),
    Attacks(Piece),
    RunsHome,
    /// A carrier goes no nearer home.
    BidesWithFlag,
    /// Goes towards its own flag, carried or dropped.
    Chases,
    /// Goes towards the teammate who carries.
    Escorts,
    Advances,
    FallsBack,
    Waits,
    /// The pushed piece ends farther from the flag it wants.
    PushesBack(Piece),
    PushesAside(Piece),
    /// How often the card brings the outcome that the side wants most, in percent.
    CardToWin(u8),
    CardToTie(u8),
    CardToLose(u8),
}

/// A tie or a loss must be worth this much more than a win before the coach says so.
const CLEARLY: f32 = 0.01;

impl Reason {
    pub(super) fn new(motive: Motive, value: f32) -> Reason {
        Reason { motive, chances: percent((1.0 + value) / 2.0) }
    }

    pub(super) fn for_card(battles: &Battles, card: CardId, stakes: Stakes) -> Reason {
        let [win, tie, loss] =
            [Ordering::Greater, Ordering::Equal, Ordering::Less].map(|end| battles.odds(stakes, card, end));
        let motive = if stakes.win + CLEARLY >= stakes.tie.max(stakes.loss) {
            Motive::CardToWin(percent(win))
        } else if stakes.tie >= stakes.loss {
            Motive::CardToTie(percent(tie))
        } else {
            Motive::CardToLose(percent(loss))
        };
        Reason::new(motive, win * stakes.win + tie * stakes.tie + loss * stakes.loss)
    }
}

impl Motive {
    pub(super) fn of(view: &View, to: &Destination) -> Motive {
        let Some(piece) = view.mover() else { return Motive::OnlyChoice };
        let board = &view.board;
        let own = piece.side();
        let from = board.cell(piece);
        let nears = |target| board.map.distance(to.cell, target) < board.map.distance(from, target);
        let progress = lines_to_goal(board, piece, from).cmp(&lines_to_goal(board, piece, to.cell));
        match to.attacks {
            _ if to.wins => Motive::Wins,
            _ if view.destinations().len() == 1 => Motive::OnlyChoice,
            _ if view.phase == Phase::Push(piece) && progress.is_lt() => Motive::PushesBack(piece),
            _ if view.phase == Phase::Push(piece) => Motive::PushesAside(piece),
            Some(enemy) if board.carries(enemy) => Motive::AttacksCarrier(enemy),
            Some(enemy) => Motive::Attacks(enemy),
            None if to.takes_flag => Motive::TakesFlag,
            None if to.returns_flag => Motive::ReturnsFlag,
            None if board.carries(piece) && progress.is_gt() => Motive::RunsHome,
            None if board.carries(piece) => Motive::BidesWithFlag,
            None if board.flags[own] != Flag::Home && nears(board.flag_cell(own)) => Motive::Chases,
            None if progress.is_gt() && board.carries(piece.teammate()) => Motive::Escorts,
            None if progress.is_gt() => Motive::Advances,
            None if nears(board.map.base(own)) => Motive::FallsBack,
            None => Motive::Waits,
        }
    }
}

/// From `cell` to the piece's own territory if it carries, else to the enemy's flag.
pub(super) fn lines_to_goal(board: &Board, piece: Piece, cell: Cell) -> u8 {
    match board.carries(piece) {
        true => board.map.distance_home(cell, piece.side()),
        false => board.map.distance(cell, board.flag_cell(piece.side().opponent())),
    }
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round().clamp(0.0, 100.0) as u8
}
