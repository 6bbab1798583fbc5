//! A team's turn: who acts next, and how one turn gives way to the other (H6, H9).

use serde::{Deserialize, Serialize};

use super::{Event, Figure, Figures, Hockey, Phase};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub side: Side,
    pub acted: Figures,
    /// The first turn after a face-off (H5).
    pub opening: bool,
}

impl Hockey {
    /// Whether `figure` is on the ice and still has his action in this turn.
    pub fn has_yet_to_act(&self, figure: Figure) -> bool {
        self.turn.is_some_and(|turn| turn.side == figure.side() && !turn.acted.contains(figure))
            && self.point_of(figure).is_some()
    }

    /// The figures that have yet to act: the carrier, then 5 to 1, then the goalie.
    pub fn move_order(&self) -> impl Iterator<Item = Figure> {
        let side = self.turn.map_or(Side::Red, |turn| turn.side);
        let carrier = self.carrier().filter(|carrier| !carrier.is_goalie());
        let others = Figure::skaters(side).rev().filter(move |&skater| Some(skater) != carrier);
        let everyone = carrier.into_iter().chain(others).chain([Figure::goalie(side)]);
        everyone.filter(|&figure| self.has_yet_to_act(figure))
    }

    /// The figure whose action comes next.
    pub fn active(&self) -> Option<Figure> {
        self.move_order().next()
    }

    pub(super) fn mark_acted(&mut self, figure: Figure) {
        if let Some(turn) = &mut self.turn {
            turn.acted.insert(figure);
        }
    }

    pub(super) fn begin_turn(&mut self, side: Side, opening: bool, tell: &mut impl FnMut(Event)) {
        self.turn = Some(Turn { side, acted: Figures::default(), opening });
        self.phase = Phase::Play;
        self.advance_bench(side, tell);
        if self.loose_puck().is_some_and(|puck| puck.by.side() == side) {
            self.slide(tell);
        }
    }

    /// Plays whatever needs no decision: the end of a turn, and a pick-up by the active figure.
    pub(super) fn settle(&mut self, tell: &mut impl FnMut(Event)) {
        while let (Phase::Play, Some(turn)) = (self.phase, self.turn) {
            match self.actor() {
                Some(actor) => return self.pick_up_standing(actor, tell),
                None => self.finish_turn(turn.side, tell),
            }
        }
    }

    fn finish_turn(&mut self, side: Side, tell: &mut impl FnMut(Event)) {
        if self.count_possession(side) {
            return self.call_ten_turns(side, tell);
        }
        self.count_turn(tell);
        if self.period_is_used_up() {
            self.end_period(tell);
        } else {
            self.begin_turn(side.opponent(), false, tell);
        }
    }

    pub(super) fn count_turn(&mut self, tell: &mut impl FnMut(Event)) {
        if let Some(turn) = self.turn.take() {
            self.turns = self.turns.saturating_add(1);
            tell(Event::TurnEnded { side: turn.side });
        }
    }
}
