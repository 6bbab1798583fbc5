//! Credits for the statistics: goals, assists, saves and penalties.

use super::{Event, Figure};
use crate::games::Seat;

/// An assist is the last pass that reached the scorer. A save keeps out a shot on goal.
pub(super) fn find(events: &[Event]) -> Vec<(usize, Seat, &'static str)> {
    let mut feats = Vec::new();
    let mut last_pass: Option<(Figure, Figure)> = None;
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::Received { skater, passer, .. } if skater != passer => last_pass = Some((passer, skater)),
            Event::Goal { side, by, .. } if by.side() == side => {
                feats.push((index, by.seat(), "goals"));
                if let Some((passer, _)) = last_pass.filter(|&(_, receiver)| receiver == by) {
                    feats.push((index, passer.seat(), "assists"));
                }
            }
            Event::Shot { on_goal: true, .. } => {
                let save = saviour(&events[index + 1..]);
                feats.extend(save.map(|(later, goalie)| (index + 1 + later, goalie.seat(), "saves")));
            }
            Event::Fouled { figure, .. } => feats.push((index, figure.seat(), "penalties")),
            _ => {}
        }
        if event.traits().upsets_plans {
            last_pass = None;
        }
    }
    feats
}

/// The goalie who stopped the run with which `events` begin, and the index of his touch.
fn saviour(events: &[Event]) -> Option<(usize, Figure)> {
    let mut touch = None;
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::Travelled { .. } | Event::Bounced { .. } => {}
            Event::Deflected { goalie, .. } => touch = touch.or(Some((index, goalie))),
            Event::Caught { goalie, .. } => return Some((index, goalie)),
            Event::Goal { .. } | Event::Disallowed { .. } => return None,
            _ => break,
        }
    }
    touch
}
