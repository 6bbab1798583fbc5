//! A match as a GIF, seen as a spectator saw it, thinned out until it fits.

use std::time::Duration;

use super::{Animation, Draw, Extras, Frame};
use crate::games::{Moment, Timeline};
use crate::locale::Lang;

/// Bounds the time that a replay takes to draw, and to watch.
pub(super) const MOST_FRAMES: usize = 300;
/// About what a frame costs, for the first guess at how many fit.
const TYPICAL_BYTES: usize = 3 << 10;
/// A timeline holds a view for each action, so a match is looked at about this many actions at a time.
const REEL_ACTIONS: usize = 128;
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
    let reels = reels(start, actions);
    let mut budget = (max_bytes / TYPICAL_BYTES).clamp(1, MOST_FRAMES);
    loop {
        let shots = choose_shots(&reels, budget);
        match animate(&reels, &shots, lang, max_bytes, progress) {
            Ok(gif) => return gif,
            Err(_) if shots.len() == 1 => return Vec::new(),
            // Frames further apart differ more, so fewer fit than just did.
            Err(fitted) => budget = (fitted * 3 / 4).max(1),
        }
    }
}

/// A run of whole stages.
struct Reel<'a, G: Draw> {
    start: G,
    actions: &'a [G::Action],
}

impl<G: Draw> Reel<'_, G> {
    fn timeline(&self) -> Timeline<G> {
        Timeline::of(self.start.clone(), self.actions)
    }
}

/// At least one, and only a match without actions has an empty one.
fn reels<G: Draw>(mut game: G, actions: &[G::Action]) -> Vec<Reel<'_, G>> {
    let mut reels = Vec::new();
    let mut start = game.clone();
    let mut first = 0;
    let mut played = 0;
    for &action in actions {
        let stage = game.stage();
        if game.apply(action, &mut |_| {}).is_err() {
            break;
        }
        played += 1;
        if game.stage() != stage && played - first >= REEL_ACTIONS {
            reels.push(Reel { start, actions: &actions[first..played] });
            start = game.clone();
            first = played;
        }
    }
    if first < played || reels.is_empty() {
        reels.push(Reel { start, actions: &actions[first..played] });
    }
    reels
}

/// A moment's board, or one of the interludes before it.
#[derive(Clone, Copy)]
struct Shot {
    reel: usize,
    moment: usize,
    interlude: Option<usize>,
    is_highlight: bool,
    ends_stage: bool,
    ends_match: bool,
}

impl Shot {
    fn is_board(&self) -> bool {
        self.interlude.is_none()
    }

    fn is_landmark(&self) -> bool {
        self.is_board() && (self.ends_stage || self.ends_match)
    }
}

/// What is kept as more and more has to go. The least telling kinds are left out first.
const SIEVES: [fn(&Shot) -> bool; 3] = [
    |shot| shot.is_board() || shot.is_highlight,
    |shot| shot.is_landmark() || shot.is_highlight,
    Shot::is_board,
];

/// Everything that could be shown of one reel.
fn shots_of<G: Draw>(reels: &[Reel<'_, G>], reel: usize) -> Vec<Shot> {
    let timeline = reels[reel].timeline();
    let mut shots = Vec::new();
    for (moment, &Moment { is_highlight, ends_stage, .. }) in timeline.moments.iter().enumerate() {
        let events = timeline.events(moment);
        let ends_match = reel + 1 == reels.len() && moment + 1 == timeline.moments.len();
        let board = Shot { reel, moment, interlude: None, is_highlight, ends_stage, ends_match };
        shots.extend((0..G::interludes(events)).map(|index| Shot { interlude: Some(index), ..board }));
        if (reel == 0 && moment == 0) || ends_match || !events.is_empty() {
            shots.push(board);
        }
    }
    shots
}

/// At most `budget` shots, evenly spaced and ending on the last board.
fn choose_shots<G: Draw>(reels: &[Reel<'_, G>], budget: usize) -> Vec<Shot> {
    let sifted = |sieves: usize| {
        let shots = (0..reels.len()).flat_map(|reel| shots_of(reels, reel));
        shots.filter(move |shot| SIEVES[..sieves].iter().all(|keeps| keeps(shot)))
    };
    let fits = |sieves: &usize| sifted(*sieves).nth(budget).is_none();
    let sieves = (0..SIEVES.len()).find(fits).unwrap_or(SIEVES.len());
    let all = sifted(sieves).count();
    let count = all.min(budget);
    let mut places = (1..=count).map(|place| place * all / count - 1).peekable();
    sifted(sieves).enumerate().filter_map(|(index, shot)| places.next_if_eq(&index).map(|_| shot)).collect()
}

/// Fails with the number of shots that fitted.
fn animate<G: Draw>(
    reels: &[Reel<'_, G>],
    shots: &[Shot],
    lang: Lang,
    max_bytes: usize,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<u8>, usize> {
    let (first, hold) = frame(reels, shots[0], lang);
    let mut animation = Animation::new(first, hold, max_bytes).map_err(|_| 0_usize)?;
    progress(1, shots.len());
    for (done, &shot) in shots.iter().enumerate().skip(1) {
        let (frame, hold) = frame(reels, shot, lang);
        animation.push(frame, hold).map_err(|_| done)?;
        progress(done + 1, shots.len());
    }
    Ok(animation.finish())
}

fn frame<G: Draw>(reels: &[Reel<'_, G>], shot: Shot, lang: Lang) -> (Frame, Duration) {
    let timeline = reels[shot.reel].timeline();
    let moments = &timeline.moments;
    let moment = shot.moment;
    if let Some(index) = shot.interlude {
        return G::interlude(&moments[moment - 1].view, timeline.events(moment), index, lang);
    }
    let hold = match shot {
        Shot { ends_match: true, .. } => END_HOLD,
        Shot { is_highlight: true, .. } => HIGHLIGHT_HOLD,
        Shot { ends_stage: true, .. } => STAGE_HOLD,
        _ => STEP_HOLD,
    };
    (G::board(&moments[moment].view, timeline.stage_events(moment), &Extras::default(), lang), hold)
}
