//! A match as a GIF, seen as a spectator saw it, thinned out until it fits.

use std::ops::Range;
use std::time::Duration;

use super::{Animation, Draw, Extras, Frame};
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
    let film = Film::of(start, actions);
    let mut budget = (max_bytes / TYPICAL_BYTES).clamp(1, MOST_FRAMES);
    loop {
        let shots = film.shots(budget);
        match film.shoot(&shots, lang, max_bytes, progress) {
            Ok(gif) => return gif,
            Err(_) if shots.len() == 1 => return Vec::new(),
            // Frames further apart differ more, so fewer fit than just did.
            Err(fitted) => budget = (fitted * 3 / 4).max(1),
        }
    }
}

/// Every position of a match, the first included.
struct Film<G: Draw> {
    steps: Vec<Step<G>>,
    events: Vec<G::Event>,
}

struct Step<G: Draw> {
    view: G::View,
    /// What led here from the step before.
    events: Range<usize>,
    /// Where the events of this step's stage begin.
    stage_start: usize,
    ends_stage: bool,
    highlight: bool,
}

/// A step's board, or one of the interludes before it.
#[derive(Clone, Copy)]
struct Shot {
    step: usize,
    interlude: Option<usize>,
}

impl<G: Draw> Film<G> {
    fn of(mut game: G, actions: &[G::Action]) -> Self {
        let view = game.view(None);
        let mut steps = vec![Step { view, events: 0..0, stage_start: 0, ends_stage: true, highlight: false }];
        let mut events = Vec::new();
        let mut stage_start = 0;
        for &action in actions {
            let (stage, first) = (game.stage(), events.len());
            if game
                .apply(action, &mut |event| {
                    events.extend(G::traits(&event).audience.is_none().then_some(event))
                })
                .is_err()
            {
                break;
            }
            let ends_stage = game.stage() != stage;
            let highlight = events[first..].iter().any(|event| G::traits(event).highlight);
            steps.push(Step {
                view: game.view(None),
                events: first..events.len(),
                stage_start,
                ends_stage,
                highlight,
            });
            if ends_stage {
                stage_start = events.len();
            }
        }
        Film { steps, events }
    }

    /// At most `budget` shots, ending on the last board. The least telling kinds are left out first.
    fn shots(&self, budget: usize) -> Vec<Shot> {
        let last = self.steps.len() - 1;
        let mut shots = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let interludes = G::interludes(&self.events[step.events.clone()]);
            shots.extend((0..interludes).map(|interlude| Shot { step: index, interlude: Some(interlude) }));
            if index == 0 || index == last || !step.events.is_empty() {
                shots.push(Shot { step: index, interlude: None });
            }
        }
        let is_board = |shot: &Shot| shot.interlude.is_none();
        let is_landmark =
            |shot: &Shot| is_board(shot) && (self.steps[shot.step].ends_stage || shot.step == last);
        let sieves: [&dyn Fn(&Shot) -> bool; 2] = [&is_board, &is_landmark];
        for keeps in sieves {
            if shots.len() > budget {
                shots.retain(|shot| keeps(shot) || self.steps[shot.step].highlight);
            }
        }
        if shots.len() > budget {
            shots.retain(|shot| is_landmark(shot) || is_board(shot) && self.steps[shot.step].highlight);
        }
        let count = shots.len().min(budget);
        (1..=count).map(|place| shots[place * shots.len() / count - 1]).collect()
    }

    /// Fails with the number of shots that fitted.
    fn shoot(
        &self,
        shots: &[Shot],
        lang: Lang,
        max_bytes: usize,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Vec<u8>, usize> {
        let (first, hold) = self.frame(shots[0], lang);
        let mut animation = Animation::new(first, hold, max_bytes).map_err(|_| 0_usize)?;
        progress(1, shots.len());
        for (done, &shot) in shots.iter().enumerate().skip(1) {
            let (frame, hold) = self.frame(shot, lang);
            animation.push(frame, hold).map_err(|_| done)?;
            progress(done + 1, shots.len());
        }
        Ok(animation.finish())
    }

    fn frame(&self, shot: Shot, lang: Lang) -> (Frame, Duration) {
        let step = &self.steps[shot.step];
        if let Some(index) = shot.interlude {
            return G::interlude(
                &self.steps[shot.step - 1].view,
                &self.events[step.events.clone()],
                index,
                lang,
            );
        }
        let hold = match step {
            _ if shot.step + 1 == self.steps.len() => END_HOLD,
            Step { highlight: true, .. } => HIGHLIGHT_HOLD,
            Step { ends_stage: true, .. } => STAGE_HOLD,
            _ => STEP_HOLD,
        };
        (
            G::board(&step.view, &self.events[step.stage_start..step.events.end], &Extras::default(), lang),
            hold,
        )
    }
}
