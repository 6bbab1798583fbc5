//! The part of a board that never changes: the star, the territories, the routes, the cells and the planets.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use imageproc::geometry::convex_hull;
use imageproc::point::Point;
use lru::LruCache;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::games::Side;
use crate::games::capella::{BuiltInMap, Cell, Map, Shared};
use crate::render::headline::HEADER_HEIGHT;
use crate::render::paint::{Area, Frame, Icon, Ink, Shape, Text, Xy, xy};

pub const SIZE: Xy = xy(1000, 848);
/// Between the headline and the fleets' names.
pub const SKY: Area = Area { left: 0, top: HEADER_HEIGHT, right: SIZE.x, bottom: SIZE.y - 56 };
pub const PLANET_RADIUS: i32 = 56;

/// The outermost cells lie on its edges. Round it there is room for two ships abreast, a flag and a name.
const FIELD: Area = Area { left: 100, top: SKY.top + 84, right: SIZE.x - 100, bottom: SKY.bottom - 78 };
const CAPELLA: Xy = xy(22, SKY.top + 16);
const CELL_RADIUS: i32 = 27;
const TERRITORY_MARGIN: i32 = 56;
const NEUTRAL_WIDTH: i32 = 74;

/// Each takes under 1 MB.
const OWN_MAPS_REMEMBERED: NonZeroUsize = NonZeroUsize::new(8).unwrap();
/// Any nearer, and a ship on one cell hides the other's name.
const ELBOW_ROOM: f32 = 76.0;

pub fn background(map: &Shared<Map>) -> Frame {
    static BUILT_IN: [OnceLock<Frame>; BuiltInMap::ALL.len()] = [const { OnceLock::new() }; _];
    static OWN: LazyLock<Mutex<LruCache<Shared<Map>, Frame>>> =
        LazyLock::new(|| Mutex::new(LruCache::new(OWN_MAPS_REMEMBERED)));
    if let Some(name) = map.built_in {
        return BUILT_IN[name as usize].get_or_init(|| paint(map)).clone();
    }
    let own = || OWN.lock().unwrap_or_else(PoisonError::into_inner);
    let known = own().get(map).cloned();
    known.unwrap_or_else(|| {
        let frame = paint(map);
        own().put(map.clone(), frame.clone());
        frame
    })
}

/// The pairs of cells that are drawn too close together.
pub fn crowded_cells(map: &Map) -> Vec<[Cell; 2]> {
    let pairs = map
        .cells()
        .flat_map(|one| map.cells().filter(move |&other| one < other).map(move |other| [one, other]));
    pairs.filter(|&[one, other]| (centre(map, one) - centre(map, other)).length() < ELBOW_ROOM).collect()
}

/// The lines that are drawn through a third cell.
pub fn crossing_lines(map: &Map) -> Vec<[Cell; 2]> {
    let crosses = |ends: &[Cell; 2]| {
        let [from, to] = ends.map(|end| centre(map, end));
        let is_on_it = |at: Xy| {
            let nearest = from.towards(to, (at - from).length() as i32);
            let is_between = [from, to]
                .iter()
                .all(|&end| (ELBOW_ROOM..(to - from).length()).contains(&(at - end).length()));
            is_between && (at - nearest).length() < CELL_RADIUS as f32
        };
        map.cells().any(|cell| is_on_it(centre(map, cell)))
    };
    map.lines().iter().copied().filter(crosses).collect()
}

pub fn centre(map: &Map, cell: Cell) -> Xy {
    let place = |along: fn((u8, u8)) -> u8, start: i32, length: i32| {
        let all = || map.cells().map(|cell| i32::from(along(map.point(cell))));
        let [least, most] = [all().min(), all().max()].map(Option::unwrap_or_default);
        start
            + (length * (i32::from(along(map.point(cell))) - least))
                .checked_div(most - least)
                .unwrap_or(length / 2)
    };
    xy(place(|(x, _)| x, FIELD.left, FIELD.width()), place(|(_, y)| y, FIELD.top, FIELD.height()))
}

/// A cell has the shape of the side whose territory it is in.
pub fn outline(map: &Map, cell: Cell, extra: i32) -> Shape {
    match map.territory(cell) {
        Some(side) => Shape::of(side, CELL_RADIUS + extra),
        None => Icon::Hexagon.shape(CELL_RADIUS + extra + 3),
    }
}

/// The same stars every time, a few to each patch of sky.
pub fn scatter_stars(frame: &mut Frame) {
    let size = frame.size();
    let mut rng = ChaCha8Rng::seed_from_u64(13);
    for index in 0..size.x * size.y / 10_000 {
        let at = xy(rng.random_range(0..size.x), rng.random_range(0..size.y));
        match index % 12 {
            0 => frame.icon(Icon::Sparkle, at, 7, Ink::Mist),
            1..=3 => frame.fill(Area::around(at, 2, 2), Ink::Mist),
            _ => frame.fill(Area::around(at, 2, 2), Ink::Slate),
        }
    }
}

fn paint(map: &Map) -> Frame {
    let mut frame = Frame::sky(SIZE);
    frame.with_hard_edges(|frame| scenery(frame, map));
    for cell in map.cells() {
        let at = centre(map, cell);
        let side = map.territory(cell);
        match side.filter(|_| map.is_base(cell)) {
            Some(side) => frame.with_hard_edges(|frame| planet(frame, at, side)),
            None => frame.with_hard_edges(|frame| {
                frame.stamp(outline(map, cell, 1), at, side.map_or(Ink::Night, Ink::dark))
            }),
        }
        Text::new(cell.to_string(), if map.is_base(cell) { 34 } else { 28 }, Ink::White)
            .centred_on(&mut frame, at);
    }
    frame
}

/// All that lies under the cells.
fn scenery(frame: &mut Frame, map: &Map) {
    for (radius, ink) in [(430, Ink::GlowFar), (270, Ink::GlowMid)] {
        frame.disc(CAPELLA, radius, ink);
    }
    if map.built_in.is_some() {
        for side in Side::BOTH {
            let points: Vec<_> = centres(map, Some(side)).map(|at| Point::new(at.x, at.y)).collect();
            let hull: Vec<_> = convex_hull(points).into_iter().map(|point| xy(point.x, point.y)).collect();
            frame.polygon(&hull, TERRITORY_MARGIN, Ink::space(side));
        }
        neutral_line(frame, map);
    } else {
        territories_of_any_shape(frame, map);
    }
    scatter_stars(frame);
    star(frame);
    for &[from, to] in map.lines() {
        let owner = map.territory(from).filter(|&side| map.territory(to) == Some(side));
        let way = centre(map, to) - centre(map, from);
        let route = Shape::Line { way, width: 3, dashed: true };
        frame.stamp(route, centre(map, from), owner.map_or(Ink::Mist, Ink::light));
    }
}

/// Someone's own territories may be hollow, or in pieces, so their ground follows their cells and lines.
fn territories_of_any_shape(frame: &mut Frame, map: &Map) {
    let ground = |owner: Option<Side>| {
        owner.map_or((NEUTRAL_WIDTH, Ink::Grey), |side| (2 * TERRITORY_MARGIN, Ink::space(side)))
    };
    for owner in [Some(Side::Red), Some(Side::Blue), None] {
        let (width, ink) = ground(owner);
        for ends in map.lines().iter().filter(|ends| ends.iter().all(|&end| map.territory(end) == owner)) {
            frame.line(centre(map, ends[0]), centre(map, ends[1]), width, ink);
        }
    }
    for cell in map.cells() {
        let (width, ink) = ground(map.territory(cell));
        frame.disc(centre(map, cell), width / 2 + 4, ink);
    }
}

fn centres(map: &Map, territory: Option<Side>) -> impl Iterator<Item = Xy> {
    map.cells().filter(move |&cell| map.territory(cell) == territory).map(move |cell| centre(map, cell))
}

/// A grey band through the neutral cells, from one edge of the sky to the other.
fn neutral_line(frame: &mut Frame, map: &Map) {
    let ends =
        [centres(map, None).min_by_key(|at| at.x + at.y), centres(map, None).max_by_key(|at| at.x + at.y)];
    if let [Some(first), Some(last)] = ends {
        frame.line(first.towards(last, -60), last.towards(first, -300), NEUTRAL_WIDTH, Ink::Grey);
    }
}

fn star(frame: &mut Frame) {
    frame.disc(CAPELLA, 130, Ink::GlowNear);
    frame.icon(Icon::Burst, CAPELLA, 112, Ink::Amber);
    frame.disc(CAPELLA, 74, Ink::Gold);
    frame.disc(CAPELLA, 50, Ink::White);
}

/// Exilon has craters, and Liridan a ring. Both are lit from the star's corner.
fn planet(frame: &mut Frame, at: Xy, side: Side) {
    let ring = |frame: &mut Frame, half: Icon| {
        if side == Side::Blue {
            frame.rimmed(half.shape(PLANET_RADIUS + 36), at + xy(0, 12), Ink::BlueLight, Ink::BlueSpace, 2);
        }
    };
    ring(frame, Icon::FarRing);
    frame.rimmed(Shape::Disc { radius: PLANET_RADIUS }, at, Ink::of(side), Ink::light(side), 2);
    if side == Side::Red {
        for (offset, radius) in [(xy(-28, -30), 9), (xy(6, -40), 6), (xy(-38, 14), 7), (xy(-12, 34), 8)] {
            frame.rimmed(Shape::Disc { radius }, at + offset, Ink::RedDark, Ink::RedLight, 1);
        }
    }
    frame.icon(Icon::Crescent, at, PLANET_RADIUS + 2, Ink::dark(side));
    ring(frame, Icon::NearRing);
}
