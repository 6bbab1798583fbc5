//! Anti-aliasing. imageproc's edges are hard, so it draws on a sheet four times as fine as the picture.

use image::Luma;
use imageproc::drawing::{Canvas, draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::palette::FULL_COVER;
use super::{Area, Xy, xy};

const FINENESS: i32 = 4;

/// A place between pixels, as `[x, y]`.
pub type Fine = [f32; 2];

pub fn fine(at: Xy) -> Fine {
    [at.x as f32, at.y as f32]
}

/// Pixels side by side that a shape covers equally.
#[derive(Clone, Copy)]
pub struct PixelRun {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    /// Up to [`FULL_COVER`].
    pub cover: u8,
}

/// The pixels that a shape covers, relative to its anchor.
#[derive(Default)]
pub struct Stencil {
    pub runs: Vec<PixelRun>,
}

impl Stencil {
    /// Adds a pixel; they come row by row from the left.
    pub fn push(&mut self, at: Xy, cover: u8) {
        let x = at.x as i16;
        let y = at.y as i16;
        match self.runs.last_mut() {
            _ if cover == 0 => {}
            Some(run) if run.y == y && run.cover == cover && run.x + run.length as i16 == x => {
                run.length += 1
            }
            _ => self.runs.push(PixelRun { x, y, length: 1, cover }),
        }
    }
}

/// Holds each pixel's 4×4 samples as the bits of one word, so even a large shape needs little memory.
pub struct Sheet {
    area: Area,
    samples: Vec<u16>,
    /// How far everything drawn spreads beyond its edge, which makes a shape's outline.
    spread: f32,
    ink: Luma<u8>,
}

impl Sheet {
    pub fn new(area: Area, spread: i32) -> Sheet {
        let area = area.grown(spread + 1);
        let samples = vec![0; (area.width() * area.height()) as usize];
        Sheet { area, samples, spread: spread as f32, ink: Luma([1]) }
    }

    /// Takes what `draw` draws away again.
    pub fn cut(&mut self, draw: impl FnOnce(&mut Sheet)) {
        self.ink = Luma([0]);
        self.spread = -self.spread;
        draw(self);
        self.ink = Luma([1]);
        self.spread = -self.spread;
    }

    pub fn disc(&mut self, centre: Fine, radius: f32) {
        let centre = self.sample_at(centre);
        let radius = (radius + self.spread) * FINENESS as f32;
        if radius >= 1.0 {
            draw_filled_circle_mut(self, (centre.x, centre.y), (radius - 0.5) as i32, self.ink);
        }
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Fine, to: Fine, width: f32) {
        let half = width / 2.0 + self.spread;
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        if half > 0.0 && length > 0.0 {
            // imageproc includes a polygon's edge, which adds half a sample all round.
            let reach = (half - 0.5 / FINENESS as f32) / length;
            let across = [(from[1] - to[1]) * reach, (to[0] - from[0]) * reach];
            let beside = |end: Fine, sign: f32| [end[0] + sign * across[0], end[1] + sign * across[1]];
            self.fill(&[beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)]);
        }
        self.disc(from, width / 2.0);
        self.disc(to, width / 2.0);
    }

    /// A filled polygon, widened by `rounding` to soften its corners.
    pub fn polygon(&mut self, corners: &[Fine], rounding: f32) {
        self.fill(corners);
        if rounding + self.spread > 0.0 {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                self.line(from, to, 2.0 * rounding);
            }
        }
    }

    pub fn stencil(self) -> Stencil {
        let mut stencil = Stencil::default();
        for (row, y) in self.samples.chunks(self.area.width() as usize).zip(self.area.top..) {
            for (samples, x) in row.iter().zip(self.area.left..).filter(|(samples, _)| **samples != 0) {
                let cover = (samples.count_ones() * u32::from(FULL_COVER) + u16::BITS / 2) / u16::BITS;
                stencil.push(xy(x, y), cover as u8);
            }
        }
        stencil.runs.shrink_to_fit();
        stencil
    }

    fn fill(&mut self, corners: &[Fine]) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.sample_at(corner)).collect();
        // imageproc panics on these, which come of two cells in one place.
        if corners.first() != corners.last() {
            draw_polygon_mut(self, &corners, self.ink);
        }
    }

    fn sample_at(&self, [x, y]: Fine) -> Point<i32> {
        let sample = |at: f32, origin: i32| ((at - origin as f32) * FINENESS as f32).floor() as i32;
        Point::new(sample(x, self.area.left), sample(y, self.area.top))
    }

    #[inline]
    fn word_and_bit(&self, x: u32, y: u32) -> (usize, u16) {
        let fineness = FINENESS as u32;
        let word = y / fineness * self.area.width() as u32 + x / fineness;
        (word as usize, 1 << (y % fineness * fineness + x % fineness))
    }
}

impl Canvas for Sheet {
    type Pixel = Luma<u8>;

    #[inline]
    fn dimensions(&self) -> (u32, u32) {
        ((self.area.width() * FINENESS) as u32, (self.area.height() * FINENESS) as u32)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Luma<u8> {
        let (word, bit) = self.word_and_bit(x, y);
        Luma([u8::from(self.samples[word] & bit != 0)])
    }

    #[inline]
    fn draw_pixel(&mut self, x: u32, y: u32, Luma([ink]): Luma<u8>) {
        let (word, bit) = self.word_and_bit(x, y);
        if ink == 0 {
            self.samples[word] &= !bit;
        } else {
            self.samples[word] |= bit;
        }
    }
}
