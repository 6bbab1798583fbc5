//! What a position between two turns is worth, in goals.

use super::shape;
use super::shots::{Landing, Shots, Spots};
use super::skill::{Sight, Skill};
use super::threats::Threats;
use crate::games::hockey::{
    Faceoff, Figure, Hockey, LoosePuck, PENALTY_TURNS, Phase, Point, Puck, Zone, rink,
};
use crate::games::{Outcome, Side};

/// A goal that is there for the taking; less than one, so that scoring now is better.
pub(super) const SURE_GOAL: f32 = 0.95;
/// A shot that the goalie cannot cover, though a skater may yet spoil it.
const OPEN_GOAL: f32 = 0.48;
/// For shots that leave the goalie few safe points.
const STRETCHED_GOALIE: f32 = 0.17;
const HAVING_PUCK: f32 = 0.3;
const COLUMN_GAINED: f32 = 0.003;
const OPEN_RECEIVER: f32 = 0.007;
const TURN_WITHOUT_SHOT: f32 = 0.005;
const FACEOFF_IN_ZONE: f32 = 0.15;
/// The share of the puck's worth that goes to a side that has yet to fetch it.
const FETCHABLE: f32 = 0.8;
/// The share of a threat that is left if its carrier can be checked.
const CHECKABLE: f32 = 0.6;

pub(super) fn lead(game: &Hockey, side: Side) -> f32 {
    game.score()[side] as f32 - game.score()[side.opponent()] as f32
}

/// The lead and the prospects of `side`, whose turn is over. Its goalie is on the best of `spots`.
pub(super) fn appraise(game: &Hockey, side: Side, spots: Spots, skill: &Skill) -> f32 {
    let for_side = |owner: Side, worth: f32| if owner == side { worth } else { -worth };
    let prospects = match (game.phase(), game.puck().zip(game.puck_point())) {
        (Phase::Over(Outcome::Won(winner)), _) => return lead(game, side) + for_side(winner, 1.0),
        (Phase::Over(Outcome::Draw), _) => return 0.0,
        (Phase::Faceoff(faceoff), _) => faceoff_worth(faceoff, side),
        (Phase::Play, Some((puck, at))) => {
            let contest = Contest::new(game, side, skill.sight);
            let we_carry = game.carrier().is_some_and(|carrier| carrier.side() == side);
            let packs = skill.packs_a_corner && we_carry && lead(game, side) > 0.0;
            let stalled = game.possession().map(|has| for_side(has.side, f32::from(has.turns)));
            contest.worth(puck, at, spots) - TURN_WITHOUT_SHOT * stalled.unwrap_or(0.0)
                + if packs { shape::packing(game, side, at) } else { shape::worth(game, side, at) }
                - shape::worth(game, side.opponent(), at)
        }
        // A goalie who has caught the puck can have a face-off, at the least.
        (_, puck) => puck.map_or(0.0, |(_, at)| zone_worth(at.zone(), side) / 2.0),
    };
    lead(game, side)
        + prospects
        + skill.turn_on_bench * (penalties(game, side.opponent()) - penalties(game, side))
}

/// The turns that its benched skaters will miss.
fn penalties(game: &Hockey, side: Side) -> f32 {
    game.benched(side).map(|(_, count)| f32::from(PENALTY_TURNS + 1 - count)).sum()
}

fn faceoff_worth(faceoff: Faceoff, side: Side) -> f32 {
    match faceoff.awarded {
        Some(winner) if winner == side => puck_worth(side, faceoff.dot),
        Some(winner) => -puck_worth(winner, faceoff.dot),
        None => zone_worth(faceoff.dot.zone(), side),
    }
}

fn zone_worth(zone: Zone, side: Side) -> f32 {
    match zone {
        Zone::Of(owner) if owner == side => -FACEOFF_IN_ZONE,
        Zone::Of(_) => FACEOFF_IN_ZONE,
        Zone::Neutral => 0.0,
    }
}

/// To the side that has the puck there. Nothing is gained by going deeper than the far dots.
fn puck_worth(side: Side, at: Point) -> f32 {
    let deepest = rink::DOTS[0].depth(Side::Blue);
    HAVING_PUCK + COLUMN_GAINED * f32::from(at.depth(side).min(deepest) - rink::CENTRE.x())
}

/// The fight for the puck: they move next, then we do. Every worth is ours.
struct Contest<'a> {
    game: &'a Hockey,
    side: Side,
    sight: Sight,
    ours: Threats<'a>,
    theirs: Threats<'a>,
}

impl<'a> Contest<'a> {
    fn new(game: &'a Hockey, side: Side, sight: Sight) -> Contest<'a> {
        let theirs = Threats::new(game, side.opponent(), sight);
        Contest { game, side, sight, ours: Threats::new(game, side, sight.max(Sight::Passes)), theirs }
    }

    fn worth(&self, puck: Puck, at: Point, spots: Spots) -> f32 {
        let them = self.side.opponent();
        let (worth, beaten) = match puck {
            Puck::Carried(carrier) if carrier.side() == self.side => self.while_we_carry(carrier, at),
            Puck::Carried(carrier) => {
                (-puck_worth(them, at), self.theirs.with_puck(carrier, self.theirs.skaters))
            }
            Puck::Loose(puck) => match self.theirs.by_fetching(at, self.theirs.skaters) {
                Some(beaten) => (-FETCHABLE * puck_worth(them, at), beaten),
                None => (self.out_of_their_reach(puck), Spots::NONE),
            },
        };
        if self.sight == Sight::Nothing || self.game.crease_intruder(them).is_some() {
            worth
        } else if beaten.covers(spots) {
            worth / 10.0 - SURE_GOAL
        } else {
            worth - STRETCHED_GOALIE * beaten.share_of(spots).powi(2)
        }
    }

    /// The worth after their best answer, and the points on which our goalie is beaten after a poke.
    fn while_we_carry(&self, carrier: Figure, at: Point) -> (f32, Spots) {
        let them = self.side.opponent();
        let mut threat = self.threat(self.ours.with_puck(carrier, self.ours.skaters), at);
        if threat > 0.0 && self.theirs.can_hit(at) {
            threat *= CHECKABLE;
        }
        let receivers = self.game.on_ice(self.side).filter(|&(_, to)| self.ours.lane_is_open(at, to));
        let kept = puck_worth(self.side, at) + threat + OPEN_RECEIVER * receivers.take(2).count() as f32;
        if self.sight == Sight::Nothing {
            return (kept, Spots::NONE);
        }
        let mut worth = kept;
        let mut beaten = Spots::NONE;
        for poke in self.theirs.pokes(at) {
            beaten |= Shots::from(them, at).towards(poke.dir);
            let poked = match poke.landing {
                Landing::Rests(rest) => match self.theirs.by_fetching(rest, poke.followers) {
                    Some(more) => {
                        beaten |= more;
                        -FETCHABLE * puck_worth(them, rest)
                    }
                    None => self.fetched_by_us(rest),
                },
                Landing::InGoalOf(side) if side == them => SURE_GOAL,
                Landing::InGoalOf(_) | Landing::Caught => zone_worth(at.zone(), self.side),
            };
            worth = worth.min(poked);
        }
        // Among equally pokable points, the one with more to offer is still the better.
        (worth + (kept - worth) / 8.0, beaten)
    }

    fn out_of_their_reach(&self, puck: LoosePuck) -> f32 {
        let slide = if puck.by.side() == self.side { puck.speed } else { 0 };
        match self.ours.landing(puck.at, puck.dir, slide) {
            Landing::InGoalOf(side) if side == self.side => -SURE_GOAL,
            Landing::InGoalOf(_) => self.threat(Shots::from(self.side, puck.at).towards(puck.dir), puck.at),
            Landing::Caught => 0.0,
            Landing::Rests(rest) if puck.icing && rest.depth(self.side.opponent()) <= 1 => -FACEOFF_IN_ZONE,
            Landing::Rests(rest) => self.fetched_by_us(rest),
        }
    }

    /// The worth of a puck that lies on `at` when our turn comes.
    fn fetched_by_us(&self, at: Point) -> f32 {
        match self.ours.by_fetching(at, self.ours.skaters) {
            Some(beaten) => FETCHABLE * (puck_worth(self.side, at) + self.threat(beaten, at)),
            None => COLUMN_GAINED * f32::from(at.depth(self.side) - rink::CENTRE.x()),
        }
    }

    /// The worth of shots next turn that beat their goalie on these points. He moves first, and they may foul.
    fn threat(&self, beaten: Spots, puck: Point) -> f32 {
        if beaten == Spots::NONE || self.game.crease_intruder(self.side).is_some() {
            return 0.0;
        }
        let spots = Spots::within_reach(self.game, self.side.opponent());
        if beaten.covers(spots) && !self.theirs.can_foul(puck) {
            OPEN_GOAL
        } else {
            STRETCHED_GOALIE * beaten.share_of(spots).powi(2)
        }
    }
}
