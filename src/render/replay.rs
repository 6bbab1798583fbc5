//! A match as a GIF, seen as a spectator saw it, thinned out until it fits.

use std::time::Duration;

use super::{Animation, Draw, Extras, Frame};
use crate::games::{Moment, Timeline};
use crate::locale::Lang;

/// Bounds the time that a replay takes to draw, and to watch.
pub(super) const MOST_FRAMES: usize = 300;
/// About what a frame costs, for the first guess at how many fit.
const TYPICAL_BYTES: usize = 3 << 10;
const STEP_HOLD: Duration = Duration::from_millis(450);
const STAGE_HOLD: Duration = Duration::from_millis(800);
const HIGHLIGHT_HOLD: Duration = Duration::from_millis(1600);
const END_HOLD: Duration = Duration::from_secs(4);

/// Plays `actions` from `start`, up to the first that is refused.
///
/// The GIF is at most `max_bytes` long, so it is empty if even the last board alone is longer.
/// `progress` hears of frames done and frames in all; it starts again if they have to be thinned further.
pub fn replay<G: Draw>(
    start: G,
    actions: &[G::Action],
    lang: Lang,
    max_bytes: usize,
    progress: &mut dyn FnMut(usize, usize),
) -> Vec<u8> {
    let timeline = Timeline::of(start, actions);
    let mut budget = (max_bytes / TYPICAL_BYTES).clamp(1, MOST_FRAMES);
    loop {
        let shots = choose_shots(&timeline, budget);
        match animate(&timeline, &shots, lang, max_bytes, progress) {
            Ok(gif) => return gif,
            Err(_) if shots.len() == 1 => return Vec::new(),
            // Frames further apart differ more, so fewer fit than just did.
            Err(fitted) => budget = (fitted * 3 / 4).max(1),
        }
    }
}

/// A moment's board, or one of the interludes before it.
#[derive(Clone, Copy)]
struct Shot {
    moment: usize,
    interlude: Option<usize>,
}

/// At most `budget` shots, ending on the last board. The least telling kinds are left out first.
fn choose_shots<G: Draw>(timeline: &Timeline<G>, budget: usize) -> Vec<Shot> {
    let last = timeline.moments.len() - 1;
    let mut shots = Vec::new();
    for moment in 0..=last {
        let events = timeline.events(moment);
        shots.extend((0..G::interludes(events)).map(|interlude| Shot { moment, interlude: Some(interlude) }));
        if moment == 0 || moment == last || !events.is_empty() {
            shots.push(Shot { moment, interlude: None });
        }
    }
    let is_board = |shot: &Shot| shot.interlude.is_none();
    let is_highlight = |shot: &Shot| timeline.moments[shot.moment].is_highlight;
    let is_landmark =
        |shot: &Shot| is_board(shot) && (timeline.moments[shot.moment].ends_stage || shot.moment == last);
    let sieves: [&dyn Fn(&Shot) -> bool; 3] = [
        &|shot| is_board(shot) || is_highlight(shot),
        &|shot| is_landmark(shot) || is_highlight(shot),
        &is_board,
    ];
    for keeps in sieves {
        if shots.len() > budget {
            shots.retain(keeps);
        }
    }
    let count = shots.len().min(budget);
    (1..=count).map(|place| shots[place * shots.len() / count - 1]).collect()
}

/// Fails with the number of shots that fitted.
fn animate<G: Draw>(
    timeline: &Timeline<G>,
    shots: &[Shot],
    lang: Lang,
    max_bytes: usize,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<u8>, usize> {
    let (first, hold) = frame(timeline, shots[0], lang);
    let mut animation = Animation::new(first, hold, max_bytes).map_err(|_| 0_usize)?;
    progress(1, shots.len());
    for (done, &shot) in shots.iter().enumerate().skip(1) {
        let (frame, hold) = frame(timeline, shot, lang);
        animation.push(frame, hold).map_err(|_| done)?;
        progress(done + 1, shots.len());
    }
    Ok(animation.finish())
}

fn frame<G: Draw>(timeline: &Timeline<G>, Shot { moment, interlude }: Shot, lang: Lang) -> (Frame, Duration) {
    let moments = &timeline.moments;
    if let Some(index) = interlude {
        return G::interlude(&moments[moment - 1].view, timeline.events(moment), index, lang);
    }
    let hold = match moments[moment] {
        _ if moment + 1 == moments.len() => END_HOLD,
        Moment { is_highlight: true, .. } => HIGHLIGHT_HOLD,
        Moment { ends_stage: true, .. } => STAGE_HOLD,
        _ => STEP_HOLD,
    };
    (G::board(&moments[moment].view, timeline.stage_events(moment), &Extras::default(), lang), hold)
}
