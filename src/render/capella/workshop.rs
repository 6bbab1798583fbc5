//! A set's pictures: its map at the start, where its battles happen, and all of that on one sheet.

use std::collections::BTreeMap;

use super::star_map::{SIZE, background, centre, crossing_lines, crowded_cells};
use super::{battle, position, teams};
use crate::games::Game;
use crate::games::capella::{Capella, Cell};
use crate::locale::history::percent;
use crate::locale::workshop::warnings;
use crate::locale::{Lang, t};
use crate::render::Extras;
use crate::render::headline::{Badge, Headline};
use crate::render::paint::{Frame, Icon, Ink, Text, xy};

/// Of the marks on the quietest cell and on the busiest.
const RADII: [f32; 2] = [30.0, 66.0];

pub fn set_board(start: &Capella, lang: Lang) -> Frame {
    position::board(&start.view(None), &[], &Extras::default(), lang)
}

/// Where the map's picture would mislead.
pub fn drawing_warnings(start: &Capella, lang: Lang) -> Vec<String> {
    warnings(lang, &crowded_cells(&start.board.map), &crossing_lines(&start.board.map))
}

/// `shares` are of all battles.
pub fn battle_map(start: &Capella, shares: &BTreeMap<Cell, f32>, lang: Lang) -> Frame {
    let map = &start.board.map;
    let mut frame = background(map);
    let most = shares.values().copied().fold(0.0, f32::max);
    let fought = || shares.iter().filter(|&(_, &share)| percent(share) > 0);
    for (&cell, &share) in fought() {
        let radius = (RADII[0] + (RADII[1] - RADII[0]) * share / most) as i32;
        let ink = if share > most / 2.0 { Ink::Orange } else { Ink::Gold };
        frame.rimmed(Icon::Burst.shape(radius + 12), centre(map, cell), ink, Ink::Night, 2);
    }
    for (&cell, &share) in fought() {
        let at = centre(map, cell);
        Text::new(cell.to_string(), 28, Ink::Night).centred_on(&mut frame, at);
        Text::new(format!("{}%", percent(share)), 28, Ink::White).on_pill(
            &mut frame,
            at + xy(0, 42),
            Ink::Night,
        );
    }
    Headline::new(Badge::Icon(Icon::Burst, Ink::Orange), t!(lang, "picture-battles"))
        .paint(&mut frame, SIZE.x - 24);
    teams::paint(&mut frame, &Extras::default(), lang);
    frame
}

pub fn set_sheet(start: &Capella, shares: &BTreeMap<Cell, f32>, lang: Lang) -> Frame {
    Frame::stacked(&[
        set_board(start, lang),
        battle::deck(&start.deck, lang),
        battle_map(start, shares, lang),
    ])
}
