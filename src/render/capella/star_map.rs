//! The part of a board that never changes: the sky, the territories, the lines and the cells.

use std::sync::OnceLock;

use imageproc::geometry::convex_hull;
use imageproc::point::Point;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::games::Side;
use crate::games::capella::{Cell, Map};
use crate::locale::{self, Lang};
use crate::render::paint::{Area, Frame, Icon, Ink, Shape, Text, Xy, xy};

pub const SIZE: Xy = xy(1000, 788);

/// Where the map's coordinates from 0 to 100 lie.
const FIELD: Area = Area::new(44, 122, 912, 624);
const CELL_RADIUS: i32 = 26;
const BASE_RADIUS: i32 = 38;
const TERRITORY_MARGIN: i32 = 48;

pub fn background(map: Map, lang: Lang) -> Frame {
    static BACKGROUNDS: [OnceLock<Frame>; Map::ALL.len()] = [const { OnceLock::new() }; _];
    let mut frame = BACKGROUNDS[map as usize].get_or_init(|| paint(map)).clone();
    for (side, from_base) in [(Side::Red, xy(134, 29)), (Side::Blue, xy(-134, -29))] {
        let name = Text::new(locale::capella::fleet(lang, side).to_uppercase(), 24, Ink::light(side));
        name.within(150).centred_on(&mut frame, centre(map, map.base(side)) + from_base);
    }
    frame
}

pub fn centre(map: Map, cell: Cell) -> Xy {
    let (x, y) = map.point(cell);
    xy(FIELD.left + FIELD.width() * i32::from(x) / 100, FIELD.top + FIELD.height() * i32::from(y) / 100)
}

/// A cell has the shape of the side whose territory it is in, and a base is larger.
pub fn outline(map: Map, cell: Cell, extra: i32) -> Shape {
    let radius = extra + if map.is_base(cell) { BASE_RADIUS } else { CELL_RADIUS };
    match map.territory(cell) {
        Some(side) => Shape::of(side, radius),
        None => Icon::Hexagon.shape(radius + 3),
    }
}

/// The same stars every time, a few to each patch of sky.
pub fn scatter_stars(frame: &mut Frame) {
    let size = frame.size();
    let mut rng = ChaCha8Rng::seed_from_u64(13);
    for index in 0..size.x * size.y / 7000 {
        let at = xy(rng.random_range(0..size.x), rng.random_range(0..size.y));
        match index % 12 {
            0 => frame.icon(Icon::Sparkle, at, 7, Ink::Mist),
            1..=3 => frame.fill(Area::around(at, 2, 2), Ink::Mist),
            _ => frame.fill(Area::around(at, 2, 2), Ink::Slate),
        }
    }
}

fn paint(map: Map) -> Frame {
    let mut frame = Frame::sky(SIZE);
    for side in Side::BOTH {
        let cells = map.cells().filter(|&cell| map.territory(cell) == Some(side));
        let points: Vec<_> = cells.map(|cell| centre(map, cell)).map(|at| Point::new(at.x, at.y)).collect();
        let hull: Vec<_> = convex_hull(points).into_iter().map(|point| xy(point.x, point.y)).collect();
        frame.polygon(&hull, TERRITORY_MARGIN + 3, Ink::dark(side));
        frame.polygon(&hull, TERRITORY_MARGIN, Ink::space(side));
    }
    scatter_stars(&mut frame);
    for &[from, to] in map.lines() {
        let owner = map.territory(from).filter(|&side| map.territory(to) == Some(side));
        frame.line(centre(map, from), centre(map, to), 5, owner.map_or(Ink::Slate, Ink::dark));
    }
    for cell in map.cells() {
        let at = centre(map, cell);
        let shape = outline(map, cell, 0);
        let (ground, rim, ink) = match map.territory(cell) {
            Some(side) if map.is_base(cell) => {
                frame.halo(shape, at, Ink::light(side), 11);
                frame.halo(shape, at, Ink::space(side), 8);
                (Ink::dark(side), Ink::light(side), Ink::White)
            }
            Some(side) => (Ink::Night, Ink::dark(side), Ink::light(side)),
            None => (Ink::Night, Ink::Slate, Ink::Mist),
        };
        frame.rimmed(shape, at, ground, rim, 3);
        Text::new(cell.to_string(), if map.is_base(cell) { 32 } else { 26 }, ink).centred_on(&mut frame, at);
    }
    frame
}
