//! Line charts: the winning chances through a match, and a player's rating.

use super::paint::{Area, Frame, Ink, Shape, Text, Xy, xy};
use crate::games::Side;
use crate::locale::{Lang, t};

const SIZE: Xy = xy(960, 560);
const PLOT: Area = Area { left: 130, top: 116, right: 904, bottom: 484 };
/// More points than this would only thicken the line.
const MOST_POINTS: usize = 130;
const LABEL: i32 = 26;
/// Where the sides are named, above and below the plot.
const LEGEND: i32 = 560;

/// Red's chances from 0 to 1, in order. `marks` are indices into them, and are numbered from 1.
pub fn chances(red_chances: &[f32], marks: &[usize], lang: Lang) -> Frame {
    let mut frame = blank(t!(lang, "picture-chances"));
    let share = |&chance: &f32| if chance.is_nan() { 0.5 } else { chance.clamp(0.0, 1.0) };
    let points = plotted(&red_chances.iter().map(share).collect::<Vec<_>>());
    let line = thinned(&points, marks);
    let even = PLOT.centre().y;
    shade(&mut frame, &line, even, |y| Ink::dark(if y < even { Side::Red } else { Side::Blue }));
    for (percent, y) in [(100, PLOT.top), (50, even), (100, PLOT.bottom)] {
        rule(&mut frame, y, t!(lang, "picture-percent", percent));
    }
    for (side, y) in [(Side::Red, PLOT.top - 50), (Side::Blue, PLOT.bottom + 44)] {
        frame.rimmed(Shape::of(side, 13), xy(LEGEND, y), Ink::of(side), Ink::White, 2);
        Text::new(t!(lang, "side", side), 30, Ink::light(side))
            .within(150)
            .starting_at(&mut frame, xy(LEGEND + 26, y));
    }
    trace(&mut frame, &line, Ink::White);
    for (number, point) in (1..).zip(marks).filter_map(|(number, &index)| Some((number, *points.get(index)?)))
    {
        frame.rimmed(Shape::Disc { radius: 22 }, point, Ink::Gold, Ink::Night, 3);
        Text::new(number.to_string(), 30, Ink::Night).centred_on(&mut frame, point);
    }
    caption(&mut frame, t!(lang, "picture-chances-start"), t!(lang, "picture-chances-end"));
    frame
}

/// A rating after each match, oldest first.
pub fn rating(history: &[f64], lang: Lang) -> Frame {
    let mut frame = blank(t!(lang, "picture-rating"));
    let history: Vec<f64> =
        history.iter().copied().filter(|rating| rating.abs() < f64::from(u32::MAX)).collect();
    let Some(&latest) = history.last() else {
        Text::new(t!(lang, "picture-rating-none"), 34, Ink::Mist)
            .wrapped_in(&mut frame, Area::around(xy(SIZE.x / 2, 300), 800, 200));
        return frame;
    };
    let (least, most) =
        history.iter().fold((latest, latest), |(least, most), &at| (least.min(at), most.max(at)));
    let step = round_step((most - least) / 4.0);
    let bottom = (least / step - 0.1).floor() * step;
    let steps = ((most - bottom) / step + 0.1).ceil().clamp(1.0, 8.0);
    let shares: Vec<f32> = history.iter().map(|rating| ((rating - bottom) / step / steps) as f32).collect();
    let line = thinned(&plotted(&shares), &[]);
    shade(&mut frame, &line, PLOT.bottom, |_| Ink::Panel);
    for index in 0..=steps as i32 {
        let y = PLOT.bottom - PLOT.height() * index / steps as i32;
        rule(&mut frame, y, format!("{:.0}", bottom + step * f64::from(index)));
    }
    trace(&mut frame, &line, Ink::Gold);
    if let Some(&end) = line.last() {
        frame.rimmed(Shape::Disc { radius: 9 }, end, Ink::White, Ink::Night, 3);
    }
    Text::new(format!("{latest:.0}"), 48, Ink::Gold).within(200).ending_at(&mut frame, xy(PLOT.right, 60));
    caption(&mut frame, t!(lang, "picture-rating-start"), t!(lang, "picture-rating-end"));
    frame
}

fn blank(title: String) -> Frame {
    let mut frame = Frame::new(SIZE, Ink::Night);
    Text::new(title, 40, Ink::White).within(480).starting_at(&mut frame, xy(40, 60));
    frame
}

fn caption(frame: &mut Frame, start: String, end: String) {
    let y = PLOT.bottom + 44;
    let room = PLOT.width() / 5;
    Text::new(start, LABEL, Ink::Mist).within(room).starting_at(frame, xy(PLOT.left, y));
    Text::new(end, LABEL, Ink::Mist).within(room).ending_at(frame, xy(PLOT.right, y));
}

fn rule(frame: &mut Frame, y: i32, label: String) {
    frame.fill(Area { top: y - 1, bottom: y + 1, ..PLOT }, Ink::Slate);
    Text::new(label, LABEL, Ink::Mist).within(96).ending_at(frame, xy(PLOT.left - 16, y));
}

/// The smallest of 1, 2, 5, 10, 20, 50… that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|&step| step >= rough).unwrap_or(10.0 * power)
}

/// Spreads heights from 0 to 1 evenly across the plot.
fn plotted(shares: &[f32]) -> Vec<Xy> {
    let last = shares.len().saturating_sub(1).max(1) as f32;
    let point = |(index, share): (usize, &f32)| {
        let across = PLOT.width() as f32 * index as f32 / last;
        xy(PLOT.left + across as i32, PLOT.bottom - (PLOT.height() as f32 * share.clamp(0.0, 1.0)) as i32)
    };
    shares.iter().enumerate().map(point).collect()
}

/// Keeps the ends and both sides of every mark.
fn thinned(points: &[Xy], marks: &[usize]) -> Vec<Xy> {
    let stride = points.len().div_ceil(MOST_POINTS);
    let kept = |index: usize| {
        index.is_multiple_of(stride)
            || index + 1 == points.len()
            || marks.iter().any(|mark| mark.abs_diff(index) <= 1)
    };
    points.iter().enumerate().filter(|(index, _)| kept(*index)).map(|(_, &point)| point).collect()
}

/// Fills between the line and the level `base`, in the ink for the line's height there.
fn shade(frame: &mut Frame, line: &[Xy], base: i32, ink: impl Fn(i32) -> Ink) {
    for (from, to) in line.iter().zip(line.iter().skip(1)) {
        for x in from.x..to.x {
            let y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
            frame.fill(Area { left: x, right: x + 1, top: y.min(base), bottom: y.max(base) }, ink(y));
        }
    }
}

fn trace(frame: &mut Frame, line: &[Xy], ink: Ink) {
    for (&from, &to) in line.iter().zip(line.iter().skip(1)) {
        frame.line(from, to, 5, ink);
    }
}
