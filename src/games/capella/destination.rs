//! Where a piece can go now, and what going there would mean.

use super::position::Position;
use super::{Action, Cell, Event, Phase, Piece};

/// With nothing set it is a plain step. In a push, all of this happens to the pushed piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub cell: Cell,
    /// The move, push or retreat that goes there.
    pub action: Action,
    pub wins: bool,
    /// The enemy that it would fight.
    pub attacks: Option<Piece>,
    pub takes_flag: bool,
    /// It would send its own dropped flag home.
    pub returns_flag: bool,
}

impl Destination {
    /// Whatever a pushed piece finds there is the enemy's gain.
    pub fn helps_the_enemy(&self) -> bool {
        matches!(self.action, Action::Push(_)) && (self.takes_flag || self.returns_flag)
    }
}

impl<B> Position<B> {
    /// While a move is awaited: the other side's carrier, if he is one move from home, and where that is.
    pub fn enemy_about_to_win(&self) -> Option<(Piece, Vec<Cell>)> {
        let can_win_first = self.destinations().iter().any(|to| to.wins);
        let enemy =
            self.active().filter(|_| matches!(self.phase, Phase::Move) && !can_win_first)?.side().opponent();
        let carrier = Piece::of_side(enemy).into_iter().find(|&piece| self.board.carries(piece))?;
        let home = self.board.moves(carrier).filter(|&cell| self.board.map.territory(cell) == Some(enemy));
        Some((carrier, home.collect::<Vec<_>>())).filter(|(_, cells)| !cells.is_empty())
    }

    /// The moving side's carrier, if he is one move from home too, and moves before `enemy`.
    pub fn ahead_of(&self, enemy: Piece) -> Option<Piece> {
        let earlier =
            (self.turns..).map_while(|turn| self.active_in(turn)).take_while(|&piece| piece != enemy);
        let is_near_home = |piece: Piece| {
            self.board.moves(piece).any(|to| self.board.map.territory(to) == Some(piece.side()))
        };
        earlier
            .filter(|piece| piece.side() != enemy.side())
            .find(|&piece| self.board.carries(piece) && is_near_home(piece))
    }

    /// The legal cells for the [mover](Position::mover), in the order of their names.
    pub fn destinations(&self) -> Vec<Destination> {
        let Some(piece) = self.mover() else { return Vec::new() };
        let (cells, action): (_, fn(Cell) -> Action) = match self.phase {
            Phase::Push(_) => (self.board.pushes(piece), Action::Push),
            Phase::Retreat(_) => (self.board.retreats(piece), Action::Retreat),
            _ => (self.board.moves(piece).collect(), Action::Move),
        };
        let describe = |cell| {
            let mut after = self.board.borrowed();
            let mut returns_flag = false;
            after.land(piece, cell, &mut |event| returns_flag |= matches!(event, Event::FlagSentHome { .. }));
            let wins = after.has_won(piece);
            Destination {
                cell,
                action: action(cell),
                wins,
                attacks: after.rival(piece).filter(|_| !wins),
                takes_flag: after.carries(piece) && !self.board.carries(piece),
                returns_flag,
            }
        };
        cells.into_iter().map(describe).collect()
    }
}
