//! A GIF, written frame by frame. Each frame holds only the pixels that differ from the one before.

use std::time::Duration;

use super::paint::{Area, Frame, Xy, palette};

/// The shortest stretch of unchanged pixels that is left out. Fewer compress better as they are.
const HOLE: [u8; 8] = [palette::TRANSPARENT; 8];
const IN_MEMORY: &str = "memory takes every write";

/// An endlessly repeating animation of frames of one size.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Frame,
    max_bytes: usize,
}

/// The frame would take the animation over its limit, so it was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

impl Animation {
    pub fn new(first: Frame, hold: Duration, max_bytes: usize) -> Result<Animation, Full> {
        let Xy { x: width, y: height } = first.size();
        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, palette::bytes()).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        let pixels = first.pixels().to_vec();
        let mut animation = Animation { encoder, shown: first, max_bytes };
        animation.write(Area::new(0, 0, width, height), pixels, hold)?;
        Ok(animation)
    }

    /// Adds a frame that stays for `hold`.
    pub fn push(&mut self, frame: Frame, hold: Duration) -> Result<(), Full> {
        assert_eq!(frame.size(), self.shown.size(), "an animation's frames have one size");
        let area = changed_area(&self.shown, &frame);
        self.write(area, changed_pixels(&self.shown, &frame, area), hold)?;
        self.shown = frame;
        Ok(())
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn write(&mut self, area: Area, pixels: Vec<u8>, hold: Duration) -> Result<(), Full> {
        let mut frame = gif::Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            delay: u16::try_from(hold.as_millis() / 10).unwrap_or(u16::MAX),
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(palette::TRANSPARENT),
            buffer: pixels.into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        // The data goes in blocks of 255 bytes with a length each, between headers and the file's end.
        let bytes = frame.buffer.len() + frame.buffer.len() / 255 + 32;
        if self.encoder.get_ref().len() + bytes > self.max_bytes {
            return Err(Full);
        }
        self.encoder.write_lzw_pre_encoded_frame(&frame).expect(IN_MEMORY);
        Ok(())
    }
}

fn rows(frame: &Frame) -> impl Iterator<Item = &[u8]> {
    frame.pixels().chunks(frame.size().x as usize)
}

/// The smallest rectangle around all differences; one pixel if there are none, to carry the delay.
fn changed_area(before: &Frame, after: &Frame) -> Area {
    let changed_rows = rows(before).zip(rows(after)).zip(0..).filter(|((old, new), _)| old != new);
    changed_rows
        .map(|((old, new), y)| {
            let differs = |(old, new): (&u8, &u8)| old != new;
            let left = old.iter().zip(new).position(differs).unwrap_or(0) as i32;
            let right = old.iter().zip(new).rposition(differs).unwrap_or(0) as i32 + 1;
            Area { left, top: y, right, bottom: y + 1 }
        })
        .reduce(|all, row| Area {
            left: all.left.min(row.left),
            right: all.right.max(row.right),
            top: all.top,
            ..row
        })
        .unwrap_or(Area::new(0, 0, 1, 1))
}

fn changed_pixels(before: &Frame, after: &Frame, area: Area) -> Vec<u8> {
    let columns = area.left as usize..area.right as usize;
    let mut pixels = Vec::with_capacity(columns.len() * area.height() as usize);
    for (old, new) in rows(before).zip(rows(after)).take(area.bottom as usize).skip(area.top as usize) {
        let new = new[columns.clone()].chunks(HOLE.len());
        for (old, new) in old[columns.clone()].chunks(HOLE.len()).zip(new) {
            pixels.extend_from_slice(if old == new { &HOLE[..new.len()] } else { new });
        }
    }
    pixels
}
