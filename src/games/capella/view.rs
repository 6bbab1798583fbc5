//! What one seat or a spectator may know (C23).

use super::position::Position;
use super::{Action, Capella, Destination, Hand, Phase};
use crate::games::{BySide, Seat, Side};

pub type View = Position<SeenBattle>;

/// A battle with room for one hand only: the viewer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenBattle {
    pub has_played: BySide<bool>,
    pub hand: Option<Hand>,
    /// Whose hand that is.
    pub viewer: Option<Side>,
}

impl View {
    pub(super) fn of(game: &Capella, seat: Option<Seat>) -> View {
        let phase = match game.phase {
            Phase::Battle(hands) => {
                let fighting =
                    |seat: &Seat| game.fighters().is_some_and(|pair| pair.of(seat.side).seat() == *seat);
                Phase::Battle(SeenBattle {
                    has_played: BySide::from_fn(|side| hands.played(side).is_some()),
                    hand: seat.filter(fighting).and_then(|seat| hands[seat.side]),
                    viewer: seat.filter(fighting).map(|seat| seat.side),
                })
            }
            Phase::Toss => Phase::Toss,
            Phase::Move => Phase::Move,
            Phase::Push(loser) => Phase::Push(loser),
            Phase::Retreat(fighter) => Phase::Retreat(fighter),
            Phase::Won(side) => Phase::Won(side),
            Phase::Draw => Phase::Draw,
        };
        View {
            board: game.board.clone(),
            deck: game.deck.clone(),
            first: game.first,
            turns: game.turns,
            phase,
        }
    }

    /// The viewer's cards and pick, if the viewer is fighting.
    pub fn hand(&self) -> Option<Hand> {
        match self.phase {
            Phase::Battle(battle) => battle.hand,
            _ => None,
        }
    }

    /// The viewer's side, if the viewer is fighting.
    pub fn viewer(&self) -> Option<Side> {
        match self.phase {
            Phase::Battle(battle) => battle.viewer,
            _ => None,
        }
    }

    pub fn has_played(&self, side: Side) -> bool {
        matches!(self.phase, Phase::Battle(battle) if battle.has_played[side])
    }

    /// The answer for a player who gives none: the first card, or the cell that changes least.
    pub(super) fn harmless_action(&self, side: Side) -> Option<Action> {
        if let Some(hand) = self.hand() {
            return Some(Action::Play(side, hand.cards[0]));
        }
        let mover = self.mover()?;
        let map = &self.board.map;
        let upheaval = |to: &Destination| {
            // Staying near home keeps both colours' defaults alike, which the first name would not.
            let from_home = map.distance(to.cell, map.base(mover.side()));
            (!to.wins, to.attacks.is_some(), to.takes_flag || to.returns_flag, from_home)
        };
        self.destinations().into_iter().min_by_key(upheaval).map(|to| to.action)
    }
}
