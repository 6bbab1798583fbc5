//! News laid over the ice: a goal, or why play stopped.

use super::rink::{ICE, centre, net};
use crate::games::hockey::{Event, Stoppage};
use crate::games::{Outcome, Side};
use crate::locale::{Lang, t};
use crate::render::paint::{Area, Frame, Icon, Ink, Shape, Text, Xy, xy};

/// The side that scored.
fn scorers(events: &[Event]) -> Option<Side> {
    events.iter().rev().find_map(|event| match *event {
        Event::Goal { side, .. } => Some(side),
        _ => None,
    })
}

/// Lights the net, under the trails and the figures.
pub fn goal_light(frame: &mut Frame, events: &[Event]) {
    for event in events {
        if let Event::Goal { side, at, .. } = *event {
            frame.rimmed_panel(net(side.opponent()).grown(8), 18, Ink::Gold, Ink::Amber, 3);
            frame.rimmed(Shape::Icon { icon: Icon::Burst, radius: 66 }, centre(at), Ink::Gold, Ink::Amber, 3);
            frame.icon(Icon::Burst, centre(at), 44, Ink::White);
        }
    }
}

pub fn paint(frame: &mut Frame, events: &[Event], outcome: Option<Outcome>, lang: Lang) {
    if let Some(side) = scorers(events) {
        // In the scorers' own half, so that the shot stays in view.
        let at = ICE.centre() + xy(if side == Side::Red { -250 } else { 250 }, 0);
        banner(
            frame,
            at,
            side,
            t!(lang, "picture-hockey-goal"),
            t!(lang, "picture-hockey-scored", side = side.id()),
        );
    } else if outcome.is_none()
        && let Some(words) = events.iter().rev().find_map(|event| stoppage(event, lang))
    {
        Text::new(words, 36, Ink::White).within(720).on_pill(
            frame,
            xy(ICE.centre().x, ICE.bottom),
            Ink::Slate,
        );
    }
}

fn banner(frame: &mut Frame, at: Xy, side: Side, title: String, subtitle: String) {
    let area = Area::around(at, 480, 220);
    frame.panel(area.grown(4), 36, Ink::Night);
    frame.rimmed_panel(area, 32, Ink::of(side), Ink::Gold, 8);
    let title = |ink| Text::new(&title, 118, ink).within(420);
    title(Ink::dark(side)).centred_on(frame, at + xy(4, -21));
    title(Ink::White).centred_on(frame, at - xy(0, 26));
    Text::new(subtitle, 40, Ink::White).within(420).centred_on(frame, at + xy(0, 62));
    for (corner, radius) in
        [(xy(-232, -104), 44), (xy(236, 96), 36), (xy(196, -126), 22), (xy(-186, 128), 20)]
    {
        frame.rimmed(Shape::Icon { icon: Icon::Sparkle, radius }, at + corner, Ink::Gold, Ink::Night, 2);
    }
}

fn stoppage(event: &Event, lang: Lang) -> Option<String> {
    Some(match *event {
        Event::PeriodEnded { period } => t!(lang, "picture-hockey-period-over", period = period),
        Event::Stopped { why: Stoppage::Frozen { .. }, .. } => t!(lang, "picture-hockey-frozen"),
        Event::Stopped { why: Stoppage::Icing { .. }, .. } => t!(lang, "picture-hockey-icing"),
        Event::Stopped { why: Stoppage::Foul, .. } => t!(lang, "picture-hockey-foul"),
        Event::Stopped { why: Stoppage::DisallowedGoal, .. } => t!(lang, "picture-hockey-no-goal"),
        Event::Stopped { why: Stoppage::TenTurns { .. }, .. } => t!(lang, "picture-hockey-ten-turns"),
        _ => return None,
    })
}
