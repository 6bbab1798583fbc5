//! The puck's run, point by point: boards, posts, goalies and slides (H13, H14, H16).

use super::{
    Direction, Event, Figure, Hockey, LoosePuck, Phase, Point, Puck, RUN_LENGTH, Rebound, Stoppage, rink,
};
use crate::games::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    /// Waits at each skater, and scores only by a house rule.
    Pass,
    /// A shot, a poke or a slide, which flies past skaters.
    Free,
}

/// Why a run ends.
#[derive(Clone, Copy)]
enum Halt {
    Spent,
    InGoalOf(Side),
    Catch(Figure),
    Icing,
    Touch { skater: Figure, left: u8 },
}

/// The point and direction of a puck after one step, and what it bounced off first.
pub fn puck_step(from: Point, dir: Direction) -> (Point, Direction, Option<Rebound>) {
    let (dx, dy) = dir.delta();
    let (turned, off) = match from.step(dir) {
        Some(to) if dx == 0 && to.goal().is_some() => (dir.north_south_reversed(), Rebound::Post),
        Some(to) => return (to, dir, None),
        None => {
            let dir =
                if (0..rink::COLUMNS).contains(&(from.x() + dx)) { dir } else { dir.east_west_reversed() };
            let dir =
                if (0..rink::ROWS).contains(&(from.y() + dy)) { dir } else { dir.north_south_reversed() };
            (dir, Rebound::Boards)
        }
    };
    (from.step(turned).unwrap_or(from), turned, Some(off))
}

/// The new direction of a puck on `at`, if a goalie on `goalie` turns it.
pub fn deflection(goalie: Point, at: Point, dir: Direction) -> Option<Direction> {
    if goalie.steps_to(at) != 1 || at.step(dir) == Some(goalie) {
        return None;
    }
    goalie.line_to(at).map(|(away, _)| away).filter(|&away| away != dir)
}

/// Whether a shot by `side` would enter the opponents' goal on an empty rink (H22).
pub fn is_on_goal(side: Side, mut at: Point, mut dir: Direction) -> bool {
    let goal = (0..RUN_LENGTH).find_map(|_| {
        (at, dir, _) = puck_step(at, dir);
        at.goal()
    });
    goal == Some(side.opponent())
}

impl Hockey {
    /// The corners of the path that the loose puck's next slide would take if no goalie moved, from where it
    /// lies to where it would end. Empty if it will not slide.
    pub fn slide_path(&self) -> Vec<Point> {
        let mut corners = Vec::new();
        if let Some(mut puck) = self.loose_puck().filter(|puck| self.phase == Phase::Play && puck.speed > 0) {
            corners.push(puck.at);
            let length = puck.speed;
            self.fly(&mut puck, Run::Free, length, &mut |event| {
                if let Event::Travelled { to, .. } = event {
                    corners.push(to);
                }
            });
        }
        corners
    }

    pub(super) fn slide(&mut self, tell: &mut impl FnMut(Event)) {
        if let Some(puck) = self.loose_puck().filter(|puck| puck.speed > 0) {
            tell(Event::Slid { by: puck.by, from: puck.at, dir: puck.dir });
            self.run(LoosePuck { speed: puck.speed - 1, ..puck }, Run::Free, puck.speed, tell);
        }
    }

    pub(super) fn run(&mut self, mut puck: LoosePuck, run: Run, length: u8, tell: &mut impl FnMut(Event)) {
        let halt = self.fly(&mut puck, run, length, tell);
        self.puck = Some(Puck::Loose(puck));
        match halt {
            Halt::Spent => self.phase = Phase::Play,
            Halt::InGoalOf(defenders) => self.judge_goal(defenders.opponent(), puck, run, tell),
            Halt::Catch(goalie) => self.catch(goalie, puck, tell),
            Halt::Icing => self.call_icing(puck, tell),
            Halt::Touch { skater, left } => self.phase = Phase::Touch { skater, left },
        }
    }

    /// H13, in its order.
    fn fly(&self, puck: &mut LoosePuck, run: Run, length: u8, tell: &mut impl FnMut(Event)) -> Halt {
        let mut corner = puck.at;
        let mut halt = Halt::Spent;
        for left in (0..length).rev() {
            let (at, dir, rebound) = puck_step(puck.at, puck.dir);
            if let Some(off) = rebound {
                end_leg(&mut corner, puck.at, tell);
                tell(Event::Bounced { at: puck.at, off });
            }
            (puck.at, puck.dir) = (at, dir);
            // Goalies keep to their ends, so only the nearer one can matter.
            let goalie = Figure::goalie(if at.x() < rink::CENTRE.x() { Side::Red } else { Side::Blue });
            let goalie_point = self.point_of(goalie);
            if let Some(side) = at.goal() {
                halt = Halt::InGoalOf(side);
                break;
            }
            if goalie_point == Some(at) {
                halt = Halt::Catch(goalie);
                break;
            }
            if puck.is_iced() {
                halt = Halt::Icing;
                break;
            }
            if let Some(away) = goalie_point.and_then(|goalie| deflection(goalie, at, dir)) {
                (puck.dir, puck.icing) = (away, false);
                end_leg(&mut corner, at, tell);
                tell(Event::Deflected { goalie, at });
            }
            if run == Run::Pass
                && let Some(skater) = self.figure_at(at)
            {
                halt = Halt::Touch { skater, left };
                break;
            }
        }
        end_leg(&mut corner, puck.at, tell);
        halt
    }

    fn catch(&mut self, goalie: Figure, puck: LoosePuck, tell: &mut impl FnMut(Event)) {
        let turnover = self.give_puck(goalie);
        tell(Event::Caught { goalie, by: puck.by, at: puck.at, turnover });
        if puck.by == goalie {
            self.stop_near(puck.at, Stoppage::Frozen { goalie }, tell);
        } else {
            self.phase = Phase::Caught { goalie };
        }
    }
}

fn end_leg(corner: &mut Point, to: Point, tell: &mut impl FnMut(Event)) {
    if *corner != to {
        tell(Event::Travelled { from: *corner, to });
        *corner = to;
    }
}
