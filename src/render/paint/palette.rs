//! The 256 colours that every picture shares, and how one is laid over another.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::games::Side;

pub type Rgb = [u8; 3];

macro_rules! inks {
    ($($name:ident = $hex:literal,)*) => {
        /// A colour to paint with.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ink { $($name,)* }

        const INKS: &[u32] = &[$($hex,)*];
    };
}

inks! {
    Night = 0x0c0f24,
    Panel = 0x1d2342,
    Slate = 0x46517d,
    Mist = 0xa3aed0,
    White = 0xffffff,
    Gold = 0xffcf40,
    Amber = 0xd98600,
    Mint = 0x45e6a8,
    Green = 0x00935c,
    Orange = 0xff9142,
    Teal = 0x3fd0dc,
    Violet = 0xbb94ff,
    Purple = 0x7a2fd0,
    Red = 0xf24b3f,
    RedLight = 0xffa79c,
    RedDark = 0x8a2a3a,
    RedSpace = 0x38162f,
    RedIce = 0xfcdcd9,
    Blue = 0x1f57d6,
    BlueLight = 0x8fbcff,
    BlueDark = 0x27489c,
    BlueSpace = 0x12234f,
    BlueIce = 0xcde2fb,
    Ice = 0xf3f8fd,
    IceHint = 0xd3e0ef,
    IceGrid = 0xbccde0,
    Grey = 0x3b3f4e,
    GlowFar = 0x1b1830,
    GlowMid = 0x30243a,
    GlowNear = 0x6b4a3c,
}

/// Inks that meet along edges. Each pair gets the three colours between them, for anti-aliasing.
const NEIGHBOURS: &[(Ink, &[Ink])] = {
    use Ink::*;
    &[
        (Night, &[Panel, Slate, Mist, White, Gold, Mint, Orange, Teal, Violet, Red, RedLight, RedDark]),
        (Night, &[Blue, BlueLight, BlueDark]),
        (Panel, &[Slate, Mist, White, Gold, Orange, Teal, Violet, Red, Blue, RedLight, BlueLight]),
        (RedSpace, &[RedDark, RedLight, Red, White, Gold, Slate]),
        (BlueSpace, &[BlueDark, BlueLight, Blue, White, Gold]),
        (White, &[Red, Blue, Gold, RedDark, BlueDark, Green]),
        (Ice, &[IceGrid, Mist, Purple, Night, Amber, Gold, Green, Red, RedLight, Blue, BlueLight]),
        (IceHint, &[RedLight, BlueLight]),
        (RedIce, &[Red, RedLight]),
        (BlueIce, &[Blue, BlueLight]),
        (Gold, &[Amber, Red, Blue]),
        (Red, &[RedDark, RedLight]),
        (Blue, &[BlueLight]),
    ]
};

/// The index that no picture uses: in an animation, "as in the frame before".
pub const TRANSPARENT: u8 = 0;
/// Cover is counted in quarters of a pixel. Finer steps look no better and compress worse.
pub const FULL_COVER: u8 = 4;
/// The night sky's shades, which differ by at most one level a channel, so that no band shows.
pub const SKY_SHADES: usize = 20;
const SKY_BOTTOM: u32 = 0x191436;

static COLOURS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let mut colours = vec![[0; 3]];
    colours.extend(INKS.iter().map(|&hex| rgb(hex)));
    colours
        .extend((0..SKY_SHADES).map(|shade| mix(Ink::Night.rgb(), rgb(SKY_BOTTOM), shade, SKY_SHADES - 1)));
    for (ground, inks) in NEIGHBOURS {
        for ink in *inks {
            let full = usize::from(FULL_COVER);
            colours.extend((1..full).map(|cover| mix(ground.rgb(), ink.rgb(), cover, full)));
        }
    }
    colours
});

/// By ink, cover and the index underneath. Filled as pictures ask; [`TRANSPARENT`] until then.
static BLENDS: [[[AtomicU8; 256]; FULL_COVER as usize]; INKS.len()] =
    [const { [const { [const { AtomicU8::new(TRANSPARENT) }; 256] }; FULL_COVER as usize] }; INKS.len()];

impl Ink {
    pub const fn of(side: Side) -> Ink {
        Ink::either(side, Ink::Red, Ink::Blue)
    }

    /// A side's colour for text and thin lines on a dark ground, and for faded things on ice.
    pub const fn light(side: Side) -> Ink {
        Ink::either(side, Ink::RedLight, Ink::BlueLight)
    }

    pub const fn dark(side: Side) -> Ink {
        Ink::either(side, Ink::RedDark, Ink::BlueDark)
    }

    /// The ground of a side's territory on the star map.
    pub const fn space(side: Side) -> Ink {
        Ink::either(side, Ink::RedSpace, Ink::BlueSpace)
    }

    /// Ice with a tint of the side's colour.
    pub const fn ice(side: Side) -> Ink {
        Ink::either(side, Ink::RedIce, Ink::BlueIce)
    }

    const fn either(side: Side, red: Ink, blue: Ink) -> Ink {
        match side {
            Side::Red => red,
            Side::Blue => blue,
        }
    }

    pub const fn rgb(self) -> Rgb {
        rgb(INKS[self as usize])
    }

    pub(super) const fn index(self) -> u8 {
        self as u8 + 1
    }

    /// The index that results from covering part of a pixel: `cover` is below [`FULL_COVER`].
    #[inline]
    pub(super) fn over(self, under: u8, cover: u8) -> u8 {
        let blend = &BLENDS[self as usize][usize::from(cover)][usize::from(under)];
        let mut index = blend.load(Ordering::Relaxed);
        if index == TRANSPARENT {
            index = nearest(mix(COLOURS[usize::from(under)], self.rgb(), cover.into(), FULL_COVER.into()));
            blend.store(index, Ordering::Relaxed);
        }
        index
    }
}

/// The palette as PNG and GIF store it.
pub fn bytes() -> &'static [u8] {
    COLOURS.as_flattened()
}

pub(super) const fn sky(shade: usize) -> u8 {
    (1 + INKS.len() + shade) as u8
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

fn mix(from: Rgb, to: Rgb, step: usize, steps: usize) -> Rgb {
    std::array::from_fn(|channel| {
        ((usize::from(from[channel]) * (steps - step) + usize::from(to[channel]) * step + steps / 2) / steps)
            as u8
    })
}

fn nearest(wanted: Rgb) -> u8 {
    // The eye is most exacting about green.
    const WEIGHTS: [u32; 3] = [3, 4, 2];
    let distance = |colour: Rgb| -> u32 {
        (0..3)
            .map(|channel| WEIGHTS[channel] * u32::from(colour[channel].abs_diff(wanted[channel])).pow(2))
            .sum()
    };
    (1..COLOURS.len())
        .min_by_key(|&index| distance(COLOURS[index]))
        .map_or(Ink::Night.index(), |index| index as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    type Matrix = [[f32; 3]; 3];

    /// On linear RGB. The three dichromacies are Machado, Oliveira and Fernandes's (2009), at full severity.
    const VISIONS: [(&str, Matrix); 4] = [
        ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
        ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
        ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
        ("grey", [[0.2126, 0.7152, 0.0722]; 3]),
    ];
    /// To CIE XYZ, relative to white.
    const XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

    fn times(matrix: Matrix, colour: [f32; 3]) -> [f32; 3] {
        matrix.map(|row| {
            row.iter().zip(colour).map(|(weight, level)| weight * level).sum::<f32>().clamp(0.0, 1.0)
        })
    }

    /// CIE 1976 ΔE, of which about 2.3 can just be seen.
    fn difference(vision: Matrix, one: Ink, other: Ink) -> f32 {
        let lab = |ink: Ink| {
            let linear = ink.rgb().map(|level| (f32::from(level) / 255.0).powf(2.2));
            let [x, y, z] = times(XYZ, times(vision, linear)).map(f32::cbrt);
            [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
        };
        lab(one).into_iter().zip(lab(other)).map(|(one, other)| (one - other).powi(2)).sum::<f32>().sqrt()
    }

    #[test]
    fn the_teams_differ_from_each_other_and_from_the_choices_in_every_vision() {
        for (name, vision) in VISIONS {
            let least = if name == "grey" { 12.0 } else { 30.0 };
            for (one, other) in [(Ink::Red, Ink::Blue), (Ink::Red, Ink::Gold), (Ink::Blue, Ink::Gold)] {
                let difference = difference(vision, one, other);
                assert!(difference >= least, "{one:?} and {other:?} differ by {difference} in {name}");
            }
        }
    }

    #[test]
    fn the_teams_stand_out_from_their_grounds_in_every_vision() {
        for (name, vision) in VISIONS {
            for side in Side::BOTH {
                for ground in [Ink::Ice, Ink::Night, Ink::ice(side), Ink::space(side)] {
                    assert!(
                        difference(vision, Ink::of(side), ground) >= 20.0,
                        "{side} on {ground:?} in {name}"
                    );
                }
            }
        }
    }

    #[test]
    fn every_colour_has_an_index() {
        assert!(COLOURS.len() <= 256, "{} colours", COLOURS.len());
    }

    #[test]
    fn the_sky_has_no_step_that_could_show_as_a_band() {
        for shade in 1..SKY_SHADES {
            let [above, below] = [shade - 1, shade].map(|shade| COLOURS[usize::from(sky(shade))]);
            assert!(above.iter().zip(below).all(|(above, below)| above.abs_diff(below) <= 1));
        }
    }
}
