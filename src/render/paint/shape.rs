//! The shapes that pictures are made of, each drawn once and then kept as a stencil.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::sheet::{Fine, Sheet, Stencil, fine};
use super::{Area, Icon, Xy, text, xy};
use crate::games::Side;

/// The cache of stencils is emptied at this size, so odd names and charts cannot make it grow forever.
const CACHE_BYTES: usize = 3 << 20;

/// Measured in pixels from an anchor: the centre, a line's start, or a letter's place on its baseline.
/// `way` leads from a line's start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Disc { radius: i32 },
    Ring { radius: i32, width: i32 },
    Square { radius: i32 },
    Line { way: Xy, width: i32, dashed: bool },
    Arrow { way: Xy, width: i32, dashed: bool },
    Icon { icon: Icon, radius: i32 },
    Letter { letter: char, size: i32 },
}

#[derive(Default)]
struct StencilCache {
    stencils: HashMap<(Shape, i32), Arc<Stencil>>,
    bytes: usize,
}

static CACHE: LazyLock<Mutex<StencilCache>> = LazyLock::new(Mutex::default);

impl Shape {
    /// Red is round and blue is square in every picture, for those who cannot tell the colours apart.
    pub const fn of(side: Side, radius: i32) -> Shape {
        match side {
            Side::Red => Shape::Disc { radius },
            // A square looks larger than a disc of the same width.
            Side::Blue => Shape::Square { radius: radius - radius / 12 },
        }
    }

    /// The pixels within `spread` of the shape.
    pub(super) fn stencil(self, spread: i32) -> Arc<Stencil> {
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(stencil) = cache().stencils.get(&(self, spread)) {
            return Arc::clone(stencil);
        }
        let stencil = Arc::new(self.draw(spread));
        let mut cache = cache();
        if cache.bytes > CACHE_BYTES {
            *cache = StencilCache::default();
        }
        cache.bytes += size_of_val(stencil.runs.as_slice()) + size_of::<(Shape, Stencil)>();
        cache.stencils.insert((self, spread), Arc::clone(&stencil));
        stencil
    }

    fn draw(self, spread: i32) -> Stencil {
        const ANCHOR: Fine = [0.0, 0.0];
        let mut sheet = Sheet::new(self.bounds(), spread);
        match self {
            Shape::Letter { letter, size } => return text::stencil(letter, size),
            Shape::Disc { radius } => sheet.disc(ANCHOR, radius as f32),
            Shape::Ring { radius, width } => {
                sheet.disc(ANCHOR, radius as f32);
                sheet.cut(|sheet| sheet.disc(ANCHOR, (radius - width) as f32));
            }
            Shape::Square { radius } => {
                // Its corners are soft.
                let rounding = radius as f32 * 0.28;
                let inner = radius as f32 - rounding;
                sheet
                    .polygon(&[[-inner, -inner], [inner, -inner], [inner, inner], [-inner, inner]], rounding);
            }
            Shape::Line { way, width, dashed } => shaft(&mut sheet, fine(way), width as f32, dashed),
            Shape::Arrow { way, width, dashed } => arrow(&mut sheet, way, width, dashed),
            Shape::Icon { icon, radius } => icon.draw(&mut sheet, radius as f32),
        }
        sheet.stencil()
    }

    fn bounds(self) -> Area {
        let span = |way: Xy| Area::new(way.x.min(0), way.y.min(0), way.x.abs(), way.y.abs());
        match self {
            Shape::Disc { radius }
            | Shape::Ring { radius, .. }
            | Shape::Square { radius }
            | Shape::Icon { radius, .. } => span(xy(0, 0)).grown(radius),
            Shape::Line { way, width, .. } => span(way).grown(width),
            Shape::Arrow { way, width, .. } => span(way).grown(head_length(width)),
            Shape::Letter { .. } => span(xy(0, 0)),
        }
    }
}

const fn head_length(width: i32) -> i32 {
    8 + 2 * width
}

fn shaft(sheet: &mut Sheet, [x, y]: Fine, width: f32, dashed: bool) {
    // An odd number of equal parts, so that the line begins and ends with a dash.
    let parts = if dashed { (x.hypot(y) / (4.0 + 1.4 * width)) as i32 | 1 } else { 1 };
    let at = |part: i32| [x * part as f32 / parts as f32, y * part as f32 / parts as f32];
    for part in (0..parts).step_by(2) {
        sheet.line(at(part), at(part + 1), width);
    }
}

fn arrow(sheet: &mut Sheet, way: Xy, width: i32, dashed: bool) {
    let tip = fine(way);
    let head = head_length(width) as f32;
    let length = way.length().max(1.0);
    let along = [tip[0] / length * head, tip[1] / length * head];
    let neck = [tip[0] - along[0], tip[1] - along[1]];
    let barb = |reach: f32| [neck[0] - along[1] * reach, neck[1] + along[0] * reach];
    if length > head {
        shaft(sheet, neck, width as f32, dashed);
    }
    sheet.polygon(&[tip, barb(0.55), barb(-0.55)], 1.0);
}
