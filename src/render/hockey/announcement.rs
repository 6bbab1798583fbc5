//! News laid over the ice: a goal, or why play stopped.

use super::rink::{ICE, centre, net};
use crate::games::Side;
use crate::games::hockey::{Event, Stoppage};
use crate::locale::{Lang, t};
use crate::render::paint::{Area, Frame, Icon, Ink, Text, xy};

/// The side that scored.
pub fn scorers(events: &[Event]) -> Option<Side> {
    events.iter().rev().find_map(|event| match *event {
        Event::Goal { side, .. } => Some(side),
        _ => None,
    })
}

/// Lights the net, under the trails and the figures.
pub fn goal_light(frame: &mut Frame, events: &[Event]) {
    for event in events {
        if let Event::Goal { side, at, .. } = *event {
            frame.rimmed_panel(net(side.opponent()).grown(6), 14, Ink::Gold, Ink::Amber, 3);
            frame.rimmed(Icon::Burst.shape(54), centre(at), Ink::Gold, Ink::Amber, 3);
            frame.icon(Icon::Burst, centre(at), 36, Ink::White);
        }
    }
}

/// The banner for a goal by `side`.
pub fn goal(frame: &mut Frame, side: Side, lang: Lang) {
    // In the scorers' own half, so that the shot stays in view.
    let at = ICE.centre() + xy(if side == Side::Red { -196 } else { 196 }, 0);
    let area = Area::around(at, 390, 180);
    frame.panel(area.grown(3), 29, Ink::Night);
    frame.rimmed_panel(area, 26, Ink::of(side), Ink::Gold, 7);
    let title = |ink| Text::new(t!(lang, "picture-hockey-goal"), 96, ink).within(340);
    title(Ink::dark(side)).centred_on(frame, at + xy(3, -18));
    title(Ink::White).centred_on(frame, at - xy(0, 22));
    let subtitle = t!(lang, "picture-hockey-scored", side);
    Text::new(subtitle, 33, Ink::White).within(340).centred_on(frame, at + xy(0, 50));
    for (corner, radius) in [(xy(-188, -84), 36), (xy(190, 78), 30), (xy(158, -104), 18), (xy(-150, 104), 16)]
    {
        frame.rimmed(Icon::Sparkle.shape(radius), at + corner, Ink::Gold, Ink::Night, 2);
    }
}

/// Says why play stopped, if it did.
pub fn whistle(frame: &mut Frame, events: &[Event], lang: Lang) {
    if let Some(words) = events.iter().rev().find_map(|event| stoppage(event, lang)) {
        notice(frame, &words);
    }
}

/// Words at the foot of the rink.
pub fn notice(frame: &mut Frame, words: &str) {
    Text::new(words, 30, Ink::Night).within(640).on_pill(frame, xy(ICE.centre().x, ICE.bottom), Ink::Orange);
}

fn stoppage(event: &Event, lang: Lang) -> Option<String> {
    Some(match *event {
        Event::PeriodEnded { period } => t!(lang, "picture-hockey-period-over", period),
        Event::Stopped { why: Stoppage::Frozen { .. }, .. } => t!(lang, "picture-hockey-frozen"),
        Event::Stopped { why: Stoppage::Icing { .. }, .. } => t!(lang, "picture-hockey-icing"),
        Event::Stopped { why: Stoppage::Foul, .. } => t!(lang, "picture-hockey-foul"),
        Event::Stopped { why: Stoppage::DisallowedGoal, .. } => t!(lang, "picture-hockey-no-goal"),
        Event::Stopped { why: Stoppage::TenTurns { .. }, .. } => t!(lang, "picture-hockey-ten-turns"),
        _ => return None,
    })
}
