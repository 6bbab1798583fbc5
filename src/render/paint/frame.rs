//! A picture, the ways to paint on it, and its PNG.

use png::Filter;

use super::palette::{self, FULL_COVER, SKY_SHADES};
use super::sheet::{Sheet, Stencil, fine};
use super::{Area, Icon, Ink, Shape, Xy, xy};

/// What loads at once on a poor phone connection.
const TARGET_BYTES: usize = 45_000;

/// A picture as palette indices, row by row. Whatever is painted beyond its edges is cut off.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    size: Xy,
    pixels: Vec<u8>,
    /// Whether most rows repeat the one above in a busy pattern, as a grid does.
    is_patterned: bool,
    has_hard_edges: bool,
}

impl Frame {
    /// Compresses quickly, and again more thoroughly while the result is too large.
    pub fn png(&self) -> Vec<u8> {
        // Deflate's quick levels find runs but often miss the row above, so a pattern is first subtracted.
        let quick = if self.is_patterned { (Filter::Up, 3) } else { (Filter::NoFilter, 3) };
        let mut attempts =
            [quick, (Filter::NoFilter, 5)].into_iter().map(|(filter, level)| self.encoded(filter, level));
        attempts.find(|png| png.len() <= TARGET_BYTES).unwrap_or_else(|| self.encoded(Filter::NoFilter, 8))
    }

    fn encoded(&self, filter: Filter, level: u8) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(TARGET_BYTES);
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(filter);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels).and_then(|()| writer.finish()))
            .expect("a frame's pixels match its size, and memory takes every write");
        bytes
    }

    pub(in crate::render) fn new(size: Xy, ground: Ink) -> Frame {
        Frame {
            size,
            pixels: vec![ground.index(); (size.x * size.y) as usize],
            is_patterned: false,
            has_hard_edges: false,
        }
    }

    /// A night sky that warms towards the bottom.
    pub(in crate::render) fn sky(size: Xy) -> Frame {
        let mut frame = Frame::new(size, Ink::Night);
        for (y, row) in frame.pixels.chunks_mut(size.x as usize).enumerate() {
            row.fill(palette::sky(y * SKY_SHADES / size.y as usize));
        }
        frame
    }

    /// One below the other, centred.
    pub(in crate::render) fn stacked(frames: &[Frame]) -> Frame {
        let width = frames.iter().map(|frame| frame.size.x).max().unwrap_or(0);
        let mut all = Frame::new(xy(width, frames.iter().map(|frame| frame.size.y).sum()), Ink::Night);
        all.is_patterned = frames.iter().any(|frame| frame.is_patterned);
        let rows = frames.iter().flat_map(|frame| frame.pixels().chunks(frame.size.x as usize));
        for (row, y) in rows.zip(0..) {
            let length = row.len() as i32;
            all.span(xy((width - length) / 2, y), length).copy_from_slice(row);
        }
        all
    }

    pub(in crate::render) fn size(&self) -> Xy {
        self.size
    }

    pub(in crate::render) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub(in crate::render) fn fill(&mut self, area: Area, ink: Ink) {
        for y in area.top..area.bottom {
            self.span(xy(area.left, y), area.width()).fill(ink.index());
        }
    }

    /// Lines through the middle of each of `area`'s squares, from edge to edge.
    pub(in crate::render) fn grid(&mut self, area: Area, side: i32, ink: Ink) {
        for x in (area.left + side / 2..area.right).step_by(side as usize) {
            self.fill(Area { left: x - 1, right: x + 1, ..area }, ink);
        }
        for y in (area.top + side / 2..area.bottom).step_by(side as usize) {
            self.fill(Area { top: y - 1, bottom: y + 1, ..area }, ink);
        }
        self.is_patterned = true;
    }

    /// Paints without anti-aliasing. A phone shrinks the picture and so smooths them, and it saves a tenth of the bytes.
    pub(in crate::render) fn with_hard_edges(&mut self, paint: impl FnOnce(&mut Frame)) {
        let before = std::mem::replace(&mut self.has_hard_edges, true);
        paint(self);
        self.has_hard_edges = before;
    }

    /// A rectangle with round corners.
    pub(in crate::render) fn panel(&mut self, area: Area, radius: i32, ink: Ink) {
        let radius = radius.min(area.width() / 2).min(area.height() / 2);
        let inner = area.grown(-radius);
        // A disc, pulled apart at its middle.
        for run in &(Shape::Disc { radius }).stencil(0).runs {
            let start = i32::from(run.x);
            let end = start + i32::from(run.length);
            let left = start + if start < 0 { inner.left } else { inner.right };
            let right = end + if end > 0 { inner.right } else { inner.left };
            let y = i32::from(run.y) + if run.y < 0 { inner.top } else { inner.bottom };
            self.cover(xy(left, y), right - left, run.cover, ink);
        }
        self.fill(Area { top: inner.top, bottom: inner.bottom, ..area }, ink);
    }

    /// A panel with a rim of `width` inside its edge.
    pub(in crate::render) fn rimmed_panel(
        &mut self,
        area: Area,
        radius: i32,
        ink: Ink,
        rim: Ink,
        width: i32,
    ) {
        self.panel(area, radius, rim);
        self.panel(area.grown(-width), radius - width, ink);
    }

    /// Paints a shape with its anchor on `at`.
    pub(in crate::render) fn stamp(&mut self, shape: Shape, at: Xy, ink: Ink) {
        self.halo(shape, at, ink, 0);
    }

    /// Paints a shape and everything within `spread` of it.
    pub(in crate::render) fn halo(&mut self, shape: Shape, at: Xy, ink: Ink, spread: i32) {
        self.paint(&shape.stencil(spread), at, ink);
    }

    /// A shape with a rim of `width` outside its edge.
    pub(in crate::render) fn rimmed(&mut self, shape: Shape, at: Xy, ink: Ink, rim: Ink, width: i32) {
        self.halo(shape, at, rim, width);
        self.stamp(shape, at, ink);
    }

    /// Darkens all within `spread` of a shape, to lift it off a dark ground.
    pub(in crate::render) fn shade(&mut self, shape: Shape, at: Xy, spread: i32) {
        self.with_hard_edges(|frame| frame.halo(shape, at, Ink::Night, spread));
    }

    pub(in crate::render) fn disc(&mut self, centre: Xy, radius: i32, ink: Ink) {
        self.stamp(Shape::Disc { radius }, centre, ink);
    }

    pub(in crate::render) fn line(&mut self, from: Xy, to: Xy, width: i32, ink: Ink) {
        self.stamp(Shape::Line { way: to - from, width, dashed: false }, from, ink);
    }

    pub(in crate::render) fn icon(&mut self, icon: Icon, centre: Xy, radius: i32, ink: Ink) {
        self.stamp(icon.shape(radius), centre, ink);
    }

    /// Unlike a [`Shape`], it is drawn afresh each time, so it belongs in backgrounds.
    pub(in crate::render) fn polygon(&mut self, corners: &[Xy], rounding: i32, ink: Ink) {
        let mut sheet = Sheet::new(Area::new(0, 0, self.size.x, self.size.y), 0);
        sheet.polygon(&corners.iter().copied().map(fine).collect::<Vec<_>>(), rounding as f32);
        self.paint(&sheet.stencil(), xy(0, 0), ink);
    }

    fn paint(&mut self, stencil: &Stencil, at: Xy, ink: Ink) {
        for run in &stencil.runs {
            self.cover(at + xy(run.x.into(), run.y.into()), run.length.into(), run.cover, ink);
        }
    }

    #[inline]
    fn cover(&mut self, start: Xy, length: i32, cover: u8, ink: Ink) {
        let is_hard = self.has_hard_edges;
        let span = self.span(start, length);
        if cover == FULL_COVER || (is_hard && cover >= FULL_COVER / 2) {
            span.fill(ink.index());
        } else if !is_hard {
            span.iter_mut().for_each(|pixel| *pixel = ink.over(*pixel, cover));
        }
    }

    /// The part of a row's stretch that lies in the picture.
    #[inline]
    fn span(&mut self, start: Xy, length: i32) -> &mut [u8] {
        let width = self.size.x;
        let left = start.x.max(0);
        let right = (start.x + length).min(width);
        if left >= right || !(0..self.size.y).contains(&start.y) {
            return &mut [];
        }
        &mut self.pixels[(start.y * width + left) as usize..(start.y * width + right) as usize]
    }
}
