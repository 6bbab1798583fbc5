//! Events as lines on the ice: what just happened, what is suggested, or what threatens.

use super::figures::{self, FigureStyle};
use super::rink::centre;
use crate::games::hockey::{Event, Point};
use crate::locale::Lang;
use crate::render::paint::{Frame, Icon, Ink, Shape};

/// A turn of each side. Older trails would only clutter the ice.
const SKATES: usize = 12;
const PUCK_LEGS: usize = 6;
/// How far short of a point a line ends, so that what stands there does not hide its arrowhead.
const FIGURE_CLEARANCE: i32 = figures::RADIUS + 2;

/// The latest skates, hits and flights of the puck.
pub fn past(frame: &mut Frame, events: &[Event]) {
    for &event in latest(events, SKATES, |event| matches!(event, Event::Skated { .. })) {
        match event {
            Event::Skated { figure, from, to, .. }
            | Event::Checked { opponent: figure, from, to, .. }
            | Event::Fouled { figure, from, at: to, .. } => {
                frame.with_hard_edges(|frame| {
                    Stroke::arrow(5, Ink::light(figure.side())).paint(frame, from, to)
                });
            }
            _ => {}
        }
        if let Event::Checked { from: at, .. } | Event::Fouled { at, .. } = event {
            impact(frame, at, 29);
        }
    }
    let flights = latest(events, PUCK_LEGS, |event| matches!(event, Event::Travelled { .. }));
    puck_legs(frame, flights, Ink::Night, false);
}

pub fn proposed(frame: &mut Frame, events: &[Event], lang: Lang) {
    for &event in events {
        match event {
            Event::Skated { from, to, .. }
            | Event::Checked { from, to, .. }
            | Event::Fouled { from, at: to, .. } => {
                Stroke::arrow(7, Ink::Green).paint(frame, from, to);
            }
            Event::Goal { at, .. } => {
                frame.rimmed(Icon::Burst.shape(30), centre(at), Ink::Mint, Ink::Green, 3)
            }
            _ => {}
        }
    }
    for &event in events {
        match event {
            Event::Skated { figure, to, .. } | Event::Checked { opponent: figure, to, .. } => {
                figures::figure(frame, centre(to), figure, FigureStyle::Proposed, lang);
            }
            Event::Fouled { at, .. } => impact(frame, at, 29),
            _ => {}
        }
    }
    puck_legs(frame, events, Ink::Green, true);
}

/// The opponents' way to a goal. Their moves away from the puck are left out.
pub fn threat(frame: &mut Frame, events: &[Event]) {
    for pair in events.windows(2) {
        match *pair {
            [
                Event::Skated { from, to, .. },
                Event::Poked { .. } | Event::PickedUp { .. } | Event::Checked { .. },
            ]
            | [Event::Checked { from, to, .. }, _] => threatened_skate(frame, from, to),
            [Event::Goal { at, .. }, _] => {
                frame.rimmed(Icon::Burst.shape(26), centre(at), Ink::Purple, Ink::White, 3)
            }
            _ => {}
        }
    }
    puck_legs(frame, events, Ink::Purple, true);
}

pub fn threatened_skate(frame: &mut Frame, from: Point, to: Point) {
    if from != to {
        frame.stamp(
            Shape::Arrow { way: centre(to) - centre(from), width: 4, dashed: false },
            centre(from),
            Ink::Purple,
        );
    }
}

/// The way that a loose puck will slide, through `corners`.
pub fn slide(frame: &mut Frame, corners: &[Point]) {
    for (index, ends) in corners.windows(2).enumerate() {
        let pointed = index + 2 == corners.len();
        Stroke { width: 3, ink: Ink::Slate, dashed: true, pointed }.paint(frame, ends[0], ends[1]);
    }
    if let Some(&end) = corners.last() {
        frame.rimmed(Shape::Ring { radius: 13, width: 4 }, centre(end), Ink::Slate, Ink::White, 2);
    }
}

/// The tail of `events` that has at most `count` of those that `counts` accepts.
fn latest(events: &[Event], count: usize, counts: impl Fn(&Event) -> bool) -> &[Event] {
    let too_old = events.iter().enumerate().rev().filter(|(_, event)| counts(event)).nth(count);
    &events[too_old.map_or(0, |(index, _)| index + 1)..]
}

fn puck_legs(frame: &mut Frame, events: &[Event], ink: Ink, dashed: bool) {
    let mut width = 4;
    for (index, &event) in events.iter().enumerate() {
        match event {
            Event::Shot { .. } => width = 6,
            Event::Passed { .. } | Event::Poked { .. } | Event::Slid { .. } => width = 4,
            Event::Travelled { from, to } => {
                let goes_on = matches!(
                    events.get(index + 1..),
                    Some([Event::Bounced { .. } | Event::Deflected { .. }, Event::Travelled { .. }, ..])
                );
                Stroke { width, ink, dashed, pointed: !goes_on }.paint(frame, from, to);
            }
            _ => {}
        }
    }
    for &event in events {
        if let Event::Bounced { at, .. } | Event::Deflected { at, .. } = event {
            impact(frame, at, 10);
        }
    }
}

struct Stroke {
    width: i32,
    ink: Ink,
    dashed: bool,
    pointed: bool,
}

impl Stroke {
    fn arrow(width: i32, ink: Ink) -> Stroke {
        Stroke { width, ink, dashed: false, pointed: true }
    }

    fn paint(self, frame: &mut Frame, from: Point, to: Point) {
        let Stroke { width, ink, dashed, pointed } = self;
        let [from, to] = [from, to].map(centre);
        let shape = match pointed {
            true => Shape::Arrow { way: to.towards(from, FIGURE_CLEARANCE) - from, width, dashed },
            false => Shape::Line { way: to - from, width, dashed },
        };
        frame.stamp(shape, from, ink);
    }
}

fn impact(frame: &mut Frame, at: Point, radius: i32) {
    frame.rimmed(Icon::Burst.shape(radius), centre(at), Ink::Orange, Ink::Night, 1);
}
