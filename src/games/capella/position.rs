//! A moment in a match, and whose decision it is (C5, C22).

use serde::{Deserialize, Serialize};

use super::battle::Hands;
use super::{Board, Deck, Fighters, Map, Piece, Shared};
use crate::games::Side;

/// The whole truth, with both hands.
pub type Capella = Position<Hands>;

/// `B` is what is known of a battle's cards, the only secret in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position<B> {
    pub board: Board,
    pub deck: Shared<Deck>,
    /// `None` until the toss.
    pub first: Option<Side>,
    /// Completed turns.
    pub turns: u16,
    pub phase: Phase<B>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase<B> {
    Toss,
    Move,
    Battle(B),
    /// Names the loser.
    Push(Piece),
    /// Names the fighter who retreats now.
    Retreat(Piece),
    Won(Side),
    Draw,
}

impl Capella {
    /// C3.
    pub fn new(map: Shared<Map>, deck: Shared<Deck>) -> Capella {
        Capella { board: Board::new(map), deck, first: None, turns: 0, phase: Phase::Toss }
    }
}

impl<B> Position<B> {
    /// Whether its map or its deck is someone's own (C26).
    pub fn has_own_set(&self) -> bool {
        self.board.map.is_own() || self.deck.is_own()
    }

    /// The piece whose turn it is, until the match ends.
    pub fn active(&self) -> Option<Piece> {
        match self.phase {
            Phase::Toss | Phase::Won(_) | Phase::Draw => None,
            _ => self.active_in(self.turns),
        }
    }

    /// The piece that moves after `turns` completed turns.
    pub fn active_in(&self, turns: u16) -> Option<Piece> {
        let first = self.first?;
        let side = if turns.is_multiple_of(2) { first } else { first.opponent() };
        Some(Piece::of_side(side)[usize::from(turns / 2 % 2)])
    }

    /// The two pieces in a battle, until it is cleared away.
    pub fn fighters(&self) -> Option<Fighters> {
        let attacker = self.active()?;
        let defender = match self.phase {
            Phase::Retreat(piece) if piece != attacker => piece,
            _ => self.board.rival(attacker)?,
        };
        Some(Fighters { attacker, defender })
    }

    /// The piece that is about to move, be pushed or retreat.
    pub fn mover(&self) -> Option<Piece> {
        match self.phase {
            Phase::Move => self.active(),
            Phase::Push(piece) | Phase::Retreat(piece) => Some(piece),
            _ => None,
        }
    }

    /// The piece whose player says where the [mover](Position::mover) goes.
    pub fn decider(&self) -> Option<Piece> {
        match self.phase {
            Phase::Push(loser) => self.board.rival(loser),
            _ => self.mover(),
        }
    }
}
