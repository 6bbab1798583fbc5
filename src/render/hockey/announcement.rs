//! News on and below the ice: a goal, why play stopped, or the ten-turn count.

use super::rink::{ICE, centre, net};
use crate::ai::hockey::Means;
use crate::games::Side;
use crate::games::hockey::{Disallowance, Event, Hockey, POSSESSION_LIMIT, Stoppage};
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
pub fn goal(frame: &mut Frame, side: Side, events: &[Event], lang: Lang) {
    // In the scorers' own half, so that the shot stays in view.
    let at = ICE.centre() + xy(if side == Side::Red { -220 } else { 220 }, 0);
    let area = Area::around(at, 390, 180);
    frame.panel(area.grown(3), 29, Ink::Night);
    frame.rimmed_panel(area, 26, Ink::of(side), Ink::Gold, 7);
    let title = |ink| Text::new(t!(lang, "picture-hockey-goal"), 96, ink).within(340);
    title(Ink::dark(side)).centred_on(frame, at + xy(3, -18));
    title(Ink::White).centred_on(frame, at - xy(0, 22));
    let subtitle = how_scored(events, lang).unwrap_or_else(|| t!(lang, "picture-hockey-scored", side));
    Text::new(subtitle, 31, Ink::White).within(360).centred_on(frame, at + xy(0, 50));
    for (corner, radius) in [(xy(-188, -84), 36), (xy(190, 78), 30), (xy(158, -104), 18), (xy(-150, 104), 16)]
    {
        frame.rimmed(Icon::Sparkle.shape(radius), at + corner, Ink::Gold, Ink::Night, 2);
    }
}

/// "Red 4 shoots from g20".
fn how_scored(events: &[Event], lang: Lang) -> Option<String> {
    let goal = events.iter().rposition(|event| matches!(event, Event::Goal { .. }))?;
    let (figure, from, means) = Means::last_of(&events[..goal])?;
    Some(t!(lang, "picture-hockey-how", figure, from, means = <&str>::from(means)))
}

/// Why play stopped, if it did.
pub fn whistle(events: &[Event], lang: Lang) -> Option<String> {
    events.iter().rev().find_map(|event| stoppage(event, lang))
}

/// The ten-turn count, once it is worth watching.
pub fn late_possession(game: &Hockey, lang: Lang) -> Option<String> {
    let turns = game
        .possession()
        .map(|possession| possession.turns)
        .filter(|&turns| turns >= POSSESSION_LIMIT / 2)?;
    Some(t!(lang, "picture-hockey-possession", turns, limit = POSSESSION_LIMIT))
}

/// Words on pills, side by side below the rink.
pub fn notices(frame: &mut Frame, notices: Vec<(String, Ink)>) {
    let room = ICE.width() / notices.len().max(1) as i32;
    for ((words, ground), index) in notices.into_iter().zip(0..) {
        let at = xy(ICE.left + room * index + room / 2, ICE.bottom + 25);
        Text::new(words, 29, Ink::Night).within(room - 24).on_pill(frame, at, ground);
    }
}

fn stoppage(event: &Event, lang: Lang) -> Option<String> {
    Some(match *event {
        Event::PeriodEnded { period } => t!(lang, "picture-hockey-period-over", period),
        Event::Stopped { why: Stoppage::Frozen { .. }, .. } => t!(lang, "picture-hockey-frozen"),
        Event::Stopped { why: Stoppage::Icing { .. }, .. } => t!(lang, "picture-hockey-icing"),
        Event::Stopped { why: Stoppage::Foul, .. } => t!(lang, "picture-hockey-foul"),
        Event::Disallowed { why: Disallowance::Pass, .. } => t!(lang, "picture-hockey-no-goal-pass"),
        Event::Disallowed { why: Disallowance::InCrease { attacker }, .. } => {
            t!(lang, "picture-hockey-no-goal-crease", figure = attacker)
        }
        Event::Stopped { why: Stoppage::TenTurns { .. }, .. } => t!(lang, "picture-hockey-ten-turns"),
        _ => return None,
    })
}
