//! A position on the star map: who is next, where they can go, and what just happened.

use super::fleet::{self, SHIP_RADIUS, ship_at};
use super::star_map::{PLANET_RADIUS, SIZE, background, centre, outline};
use super::teams;
use crate::games::capella::{Board, Cell, Event, Phase, Piece, View};
use crate::games::{Outcome, Side};
use crate::locale::{Lang, t};
use crate::render::Extras;
use crate::render::headline::{Badge, HEADER_HEIGHT, Headline, token};
use crate::render::paint::{Frame, Icon, Ink, Shape, Text, xy};

/// Older moves would only clutter the map.
const TRAILS: usize = 3;
const BURST_RADIUS: i32 = 70;

pub fn board(view: &View, recent: &[Event], extras: &Extras, lang: Lang) -> Frame {
    let board = &view.board;
    let outcome = extras.outcome.or(match view.phase {
        Phase::Won(side) => Some(Outcome::Won(side)),
        Phase::Draw => Some(Outcome::Draw),
        _ => None,
    });
    let mover = view.mover().filter(|_| outcome.is_none() && !extras.hides_choices);
    let targets: Vec<Cell> = mover.iter().flat_map(|_| view.destinations()).map(|to| to.cell).collect();
    let mut frame = background(&board.map);

    if let Some(mover) = mover {
        routes(&mut frame, board, mover, &targets, matches!(view.phase, Phase::Push(_)));
    }
    for piece in Piece::ALL {
        let (ink, rim) = match view.phase {
            _ if board.has_won(piece) => (Ink::Gold, Ink::White),
            Phase::Battle(_) if board.rival(piece).is_some() => (Ink::Orange, Ink::Gold),
            _ => continue,
        };
        frame.rimmed(Icon::Burst.shape(BURST_RADIUS), centre(&board.map, board.cell(piece)), ink, rim, 4);
    }
    for &cell in &targets {
        target(&mut frame, board, cell, Ink::Gold);
    }
    ships(&mut frame, board, mover, Ink::White);
    for movement in recent.iter().rev().filter_map(Movement::of).take(TRAILS) {
        movement.paint(&mut frame, board, 7, Ink::light(movement.piece.side()));
        movement.uncover_names(&mut frame, board, &targets);
    }
    if let Some((piece, cells)) = view.enemy_about_to_win().filter(|_| extras.warns && outcome.is_none()) {
        for to in cells {
            Movement { piece, from: board.cell(piece), to, dashed: true }.paint(
                &mut frame,
                board,
                9,
                Ink::Violet,
            );
        }
    }
    fleet::flags(&mut frame, board);
    name_occupied_cells(&mut frame, board, &targets, Ink::Gold);
    let has_played = |&piece: &Piece| view.has_played(piece.side()) && board.rival(piece).is_some();
    for piece in Piece::ALL.into_iter().filter(has_played) {
        let at = ship_at(board, piece) + xy(if piece.side() == Side::Red { -30 } else { 30 }, 38);
        frame.rimmed(Shape::Disc { radius: 17 }, at, Ink::Mint, Ink::Night, 3);
        Text::new("✓", 28, Ink::Night).centred_on(&mut frame, at);
    }

    header(&mut frame, view, &headline(view, outcome, extras, lang), lang);
    teams::paint(&mut frame, extras, lang);
    frame
}

pub fn proposal(view: &View, events: &[Event], lang: Lang) -> Frame {
    let board = &view.board;
    let movements: Vec<_> = events.iter().filter_map(Movement::of).collect();
    let mut frame = background(&board.map);
    for &movement in &movements {
        target(&mut frame, board, movement.to, Ink::Mint);
        Movement { dashed: true, ..movement }.paint(&mut frame, board, 9, Ink::Mint);
    }
    ships(&mut frame, board, movements.first().map(|movement| movement.piece), Ink::Mint);
    fleet::flags(&mut frame, board);
    let targets: Vec<Cell> = movements.iter().map(|movement| movement.to).collect();
    name_occupied_cells(&mut frame, board, &targets, Ink::Mint);
    header(&mut frame, view, &Headline::proposal(lang), lang);
    teams::paint(&mut frame, &Extras::default(), lang);
    frame
}

/// A piece's way from one cell to another.
#[derive(Clone, Copy)]
struct Movement {
    piece: Piece,
    from: Cell,
    to: Cell,
    dashed: bool,
}

impl Movement {
    fn of(event: &Event) -> Option<Movement> {
        match *event {
            Event::Moved { piece, from, to } | Event::Retreated { piece, from, to } => {
                Some(Movement { piece, from, to, dashed: false })
            }
            Event::Pushed { piece, from, to, .. } => Some(Movement { piece, from, to, dashed: true }),
            _ => None,
        }
    }

    /// A push may lead straight across a cell.
    fn uncover_names(self, frame: &mut Frame, board: &Board, targets: &[Cell]) {
        let [from, to] = [self.from, self.to].map(|cell| centre(&board.map, cell));
        for cell in
            board.map.cells().filter(|&cell| cell != self.from && cell != self.to && board.is_empty(cell))
        {
            let at = centre(&board.map, cell);
            let detour = (at - from).length() + (to - at).length() - (to - from).length();
            if detour < 8.0 {
                let (ink, ground) =
                    if targets.contains(&cell) { (Ink::Night, Ink::Gold) } else { (Ink::White, Ink::Night) };
                Text::new(cell.to_string(), 30, ink).on_pill(frame, at, ground);
            }
        }
    }

    fn paint(self, frame: &mut Frame, board: &Board, width: i32, ink: Ink) {
        let from = centre(&board.map, self.from);
        let to = centre(&board.map, self.to);
        let clearance = |cell| match board.pieces.iter().filter(|&&taken| taken == cell).count() {
            0 if !board.map.is_base(cell) => 36,
            0 | 1 => SHIP_RADIUS,
            _ => BURST_RADIUS,
        };
        // From below, an arrow stops short of the cell's name.
        let is_steep_climb = from.y - to.y > 2 * (from.x - to.x).abs() && !board.is_empty(self.to);
        let gap = clearance(self.to).max(if is_steep_climb { 62 } else { 0 });
        let start = from.towards(to, clearance(self.from));
        let arrow = Shape::Arrow { way: to.towards(from, gap) - start, width, dashed: self.dashed };
        frame.with_hard_edges(|frame| frame.rimmed(arrow, start, ink, Ink::Night, 2));
    }
}

/// Lights the lines that lead to the targets: one each, or two in a push.
fn routes(frame: &mut Frame, board: &Board, mover: Piece, targets: &[Cell], is_push: bool) {
    let map = &*board.map;
    let from = board.cell(mover);
    let ink = if is_push { Ink::Amber } else { Ink::Gold };
    let mut light = |one: Cell, other: Cell| {
        let edge = |cell, towards| {
            centre(map, cell)
                .towards(centre(map, towards), if map.is_base(cell) { PLANET_RADIUS + 6 } else { 34 })
        };
        frame.with_hard_edges(|frame| frame.line(edge(one, other), edge(other, one), 7, ink));
    };
    for &to in targets {
        let mut neighbours = map.neighbours(from).iter();
        if !is_push && map.distance(from, to) == 1 {
            light(from, to);
        } else if let Some(&via) = neighbours.find(|&&via| map.distance(via, to) == 1) {
            light(from, via);
            light(via, to);
        }
    }
}

/// Lights a cell, or rings the ship on it.
fn target(frame: &mut Frame, board: &Board, cell: Cell, ink: Ink) {
    let at = centre(&board.map, cell);
    if board.is_empty(cell) && board.map.is_base(cell) {
        frame.stamp(Shape::Ring { radius: PLANET_RADIUS + 10, width: 9 }, at, ink);
        Text::new(cell.to_string(), 35, Ink::Night).on_pill(frame, at, ink);
    } else if board.is_empty(cell) {
        frame.rimmed(outline(&board.map, cell, 8), at, ink, Ink::White, 3);
        Text::new(cell.to_string(), 35, Ink::Night).centred_on(frame, at);
    } else {
        frame.rimmed(Icon::Burst.shape(64), at, ink, Ink::White, 3);
    }
}

fn ships(frame: &mut Frame, board: &Board, ringed: Option<Piece>, ring: Ink) {
    if let Some(piece) = ringed {
        let at = ship_at(board, piece);
        if !board.map.is_base(board.cell(piece)) {
            frame.disc(at, SHIP_RADIUS + 6, Ink::dark(piece.side()));
        }
        frame.stamp(Shape::Ring { radius: SHIP_RADIUS + 9, width: 5 }, at, ring);
    }
    for piece in Piece::ALL {
        fleet::ship(frame, ship_at(board, piece), piece);
    }
}

/// A ship hides the name of its cell, so the name goes below it: large and `lit` for one of the `targets`.
fn name_occupied_cells(frame: &mut Frame, board: &Board, targets: &[Cell], lit: Ink) {
    for cell in board.pieces {
        let at = centre(&board.map, cell);
        if targets.contains(&cell) {
            Text::new(cell.to_string(), 33, Ink::Night).on_pill(frame, at + xy(0, 50), lit);
        } else {
            Text::new(cell.to_string(), 25, Ink::White).on_pill(frame, at + xy(0, 47), Ink::Night);
        }
    }
}

fn headline(view: &View, outcome: Option<Outcome>, extras: &Extras, lang: Lang) -> Headline {
    let about = |piece: Piece, key| {
        Headline::new(fleet::badge(piece), t!(lang, key, side = piece.side(), number = piece.number()))
    };
    let beside = |icon, ink, words| Headline::new(Badge::Icon(icon, ink), words);
    match (outcome, view.phase, view.decider()) {
        (Some(outcome), ..) => Headline::result(outcome, extras, lang),
        (_, Phase::Battle(_), _) => beside(Icon::Burst, Ink::Orange, t!(lang, "picture-capella-battle")),
        (_, Phase::Push(_), Some(winner)) => about(winner, "picture-capella-push"),
        (_, Phase::Retreat(_), Some(fighter)) => about(fighter, "picture-capella-retreat"),
        (_, _, Some(piece)) => about(piece, "picture-capella-move"),
        (_, _, None) => beside(Icon::Sparkle, Ink::Gold, t!(lang, "picture-capella-title")),
    }
}

fn header(frame: &mut Frame, view: &View, headline: &Headline, lang: Lang) {
    let map = &view.board.map;
    headline.paint(frame, SIZE.x - 304);
    let is_over = matches!(view.phase, Phase::Won(_) | Phase::Draw);
    let round = view.turns.saturating_sub(is_over.into()) / 4 + 1;
    let words = t!(lang, "picture-capella-round", round, limit = map.turn_limit() / 4);
    let right = SIZE.x - 24;
    let later = (1..4).filter_map(|turn| view.active_in(view.turns + turn));
    let later: Vec<Piece> =
        later.filter(|_| view.active().is_some() && headline.ink() == Ink::White).collect();
    let middle = if later.is_empty() { HEADER_HEIGHT / 2 } else { 20 };
    Text::new(words, 25, headline.ink()).within(250).ending_at(frame, xy(right, middle));
    for (piece, place) in later.iter().rev().zip(0..) {
        token(
            frame,
            xy(right - 16 - 42 * place, 57),
            15,
            piece.side(),
            char::from_digit(piece.number().into(), 10),
        );
    }
    if !later.is_empty() {
        Text::new(t!(lang, "picture-capella-then"), 25, headline.ink()).ending_at(frame, xy(right - 128, 57));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::capella::BuiltInMap;
    use crate::render::capella::star_map::SKY;
    use crate::render::paint::Area;

    #[test]
    fn no_ship_is_cut_off_or_covers_the_name_of_another_cell() {
        let overlap =
            |a: Area, b: Area| a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        for map in BuiltInMap::ALL.map(BuiltInMap::map) {
            for cell in map.cells() {
                let abreast = 2 * (fleet::ABREAST + SHIP_RADIUS + 3);
                let ships = Area::around(centre(map, cell), abreast, 2 * (SHIP_RADIUS + 7));
                let with_flag_and_name = Area { top: ships.top - 24, bottom: ships.bottom + 18, ..ships };
                let Area { left, top, right, bottom } = with_flag_and_name;
                assert!(
                    left >= SKY.left && top >= SKY.top && right <= SKY.right && bottom <= SKY.bottom,
                    "{cell}"
                );
                for other in map.cells().filter(|&other| other != cell) {
                    assert!(
                        !overlap(ships, Area::around(centre(map, other), 44, 26)),
                        "{cell} covers {other}"
                    );
                }
            }
        }
    }
}
