//! What a side could do with the puck in one turn, estimated from geometry without playing it out.

use arrayvec::ArrayVec;

use super::shots::{Landing, Shots, Spots, landing};
use super::skill::Sight;
use crate::games::Side;
use crate::games::hockey::{BENCH_SEATS, Direction, Figure, Figures, Hockey, Point, RUN_LENGTH, rink};

/// One side's means, with everyone where he stands.
pub(super) struct Threats<'a> {
    game: &'a Hockey,
    side: Side,
    pub skaters: Figures,
    goalies: [Point; 2],
    sight: Sight,
}

/// A poke that a skater can reach.
pub(super) struct Poke {
    pub dir: Direction,
    pub landing: Landing,
    /// The teammates who act after him.
    pub followers: Figures,
}

/// A figure's way to a point beside the puck. He may be there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Approach {
    pub figure: Figure,
    pub from: Point,
    pub to: Point,
}

impl<'a> Threats<'a> {
    pub fn new(game: &'a Hockey, side: Side, sight: Sight) -> Threats<'a> {
        let skaters = Figure::skaters(side).filter(|&skater| game.point_of(skater).is_some()).collect();
        let goalies = Side::BOTH.map(|side| game.point_of(Figure::goalie(side)).unwrap_or(rink::CENTRE));
        Threats { game, side, skaters, goalies, sight }
    }

    pub fn landing(&self, from: Point, dir: Direction, length: u8) -> Landing {
        landing(from, dir, length, &self.goalies)
    }

    fn standing(&self, figures: Figures) -> impl Iterator<Item = (Figure, Point)> {
        figures.iter().filter_map(|figure| Some((figure, self.game.point_of(figure)?)))
    }

    /// The goalie's points that are beaten when `carrier` may shoot, or pass on to any of `ready`.
    pub fn with_puck(&self, carrier: Figure, ready: Figures) -> Spots {
        let Some(at) = self.game.point_of(carrier) else { return Spots::NONE };
        let ready = ready.without(carrier);
        Shots::from(self.side, at).any | self.by_passing(at, &mut { ready }) | self.by_sending(at, ready)
    }

    /// A shot flies past skaters, so it is a pass that cannot be intercepted.
    fn by_sending(&self, from: Point, ready: Figures) -> Spots {
        let in_range = |(_, at)| Shots::in_range(self.side, at);
        if self.sight < Sight::Everything || !self.standing(ready).any(in_range) {
            return Spots::NONE;
        }
        let next = Threats { sight: Sight::Passes, ..*self };
        let mut beaten = Spots::NONE;
        for dir in Direction::ALL {
            if let Landing::Rests(rest) = self.landing(from, dir, RUN_LENGTH) {
                beaten |= next.by_fetching(rest, ready).unwrap_or_default();
            }
        }
        beaten
    }

    fn by_passing(&self, from: Point, ready: &mut Figures) -> Spots {
        let mut beaten = Spots::NONE;
        for (receiver, at) in self.standing(*ready).filter(|_| self.sight >= Sight::Passes) {
            if ready.contains(receiver) && self.lane_is_open(from, at) {
                *ready = ready.without(receiver);
                beaten |= Shots::from(self.side, at).any | self.by_sending(at, *ready);
                beaten |= self.by_passing(at, ready);
            }
        }
        beaten
    }

    /// Whether a straight pass would arrive.
    pub fn lane_is_open(&self, from: Point, to: Point) -> bool {
        let Some((dir, steps @ ..=RUN_LENGTH)) = from.line_to(to) else { return false };
        from.ray(dir).take(usize::from(steps) - 1).all(|point| {
            self.goalies.iter().all(|goalie| goalie.steps_to(point) > 1)
                && self.game.figure_at(point).is_none_or(|figure| figure.side() == self.side)
        })
    }

    /// What is beaten once one of `ready` has fetched a loose puck; `None` if none of them can.
    pub fn by_fetching(&self, puck: Point, ready: Figures) -> Option<Spots> {
        let mut beaten = None;
        for (skater, at) in self.standing(ready) {
            // Those with higher numbers have acted by then.
            let receivers = ready.below(skater);
            if at.steps_to(puck) <= 1 {
                *beaten.get_or_insert_default() |= self.with_puck(skater, receivers);
                continue;
            }
            self.each_approach(skater, at, puck, |stop, first| {
                if first {
                    *beaten.get_or_insert_default() |= self.by_passing(stop, &mut { receivers });
                }
            });
        }
        beaten
    }

    /// Each direction in which a carrier on `target` can be poked, by the first skater who can.
    pub fn pokes(&self, target: Point) -> ArrayVec<Poke, 8> {
        let mut pokers = [None; 8];
        for (skater, at) in self.standing(self.skaters) {
            let mut poke_from = |stop: Point| {
                if let Some((dir, 1)) = stop.line_to(target) {
                    pokers[dir as usize] = Some(skater);
                }
            };
            poke_from(at);
            self.each_approach(skater, at, target, |stop, _| poke_from(stop));
        }
        let poke = |(dir, poker): (Direction, Option<Figure>)| {
            let followers = self.skaters.below(poker?);
            Some(Poke { dir, landing: self.landing(target, dir, RUN_LENGTH), followers })
        };
        Direction::ALL.into_iter().zip(pokers).filter_map(poke).collect()
    }

    /// The shortest way of each figure who can get beside `target`, the nearest first.
    pub fn approaches(&self, target: Point) -> Vec<Approach> {
        let shortest = |(skater, from): (Figure, Point)| {
            let mut stops = Vec::from_iter((from.steps_to(target) <= 1).then_some(from));
            self.each_approach(skater, from, target, |stop, _| stops.push(stop));
            stops.retain(|&stop| skater.may_enter(stop));
            Some(Approach {
                figure: skater,
                from,
                to: stops.into_iter().min_by_key(|&stop| from.steps_to(stop))?,
            })
        };
        let mut approaches: Vec<Approach> = self.game.on_ice(self.side).filter_map(shortest).collect();
        approaches.sort_by_key(|approach| approach.from.steps_to(approach.to));
        approaches
    }

    /// Visits the points beside `target` that a skater can reach, saying which is the first on its line.
    fn each_approach(&self, skater: Figure, from: Point, target: Point, mut visit: impl FnMut(Point, bool)) {
        let reach = self.game.reach_of(skater);
        if from.steps_to(target) > reach + 1 {
            return;
        }
        let dx = target.x() - from.x();
        let dy = target.y() - from.y();
        for dir in Direction::ALL {
            let (step_x, step_y) = dir.delta();
            let passes_by = (dx * step_y - dy * step_x).abs() <= step_x.abs() + step_y.abs();
            if !passes_by || dx * step_x + dy * step_y < 0 {
                continue;
            }
            let path = from.ray(dir).take(reach.into());
            let path = path.take_while(|&point| self.game.is_free(point) && point.goal().is_none());
            for (index, stop) in path.filter(|point| point.steps_to(target) <= 1).enumerate() {
                visit(stop, index == 0);
            }
        }
    }

    /// Whether any figure could skate onto `target`, to check or foul whoever stands there.
    pub fn can_hit(&self, target: Point) -> bool {
        self.game.on_ice(self.side).any(|(figure, from)| {
            from.line_to(target).is_some_and(|(dir, steps)| {
                steps <= self.game.reach_of(figure)
                    && figure.may_enter(target)
                    && from.ray(dir).take(usize::from(steps) - 1).all(|point| self.game.is_free(point))
            })
        })
    }

    /// Whether the side has room on its bench, and can hit an opponent whom the rules let it foul.
    pub fn can_foul(&self, puck: Point) -> bool {
        let mut opponents = self.game.on_ice(self.side.opponent());
        let may_foul =
            |figure, at| self.game.rules().fouls.allow(at, self.game.carrier() == Some(figure), puck);
        self.game.benched(self.side).count() < BENCH_SEATS
            && opponents.any(|(figure, at)| may_foul(figure, at) && self.can_hit(at))
    }
}
