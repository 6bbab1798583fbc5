//! The table of a round robin or a Swiss, or one page of it.

use super::{HEADING, MARGIN};
use crate::locale::{Lang, t};
use crate::render::club::crest;
use crate::render::paint::{Area, Frame, Ink, Text, xy};
use crate::table::Crest;

const WIDTH: i32 = 960;
const LINE: i32 = 52;
const NAME: i32 = 112;
const POINTS: i32 = 874;
const GOALS: i32 = 766;
const COLUMN: i32 = 58;

pub struct Table {
    /// In the order of their places.
    pub rows: Vec<Row>,
    pub counts_goals: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// From 1.
    pub place: usize,
    pub name: String,
    pub crest: Option<Crest>,
    pub is_out: bool,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// For and against.
    pub goals: [u32; 2],
    pub half_points: u32,
}

impl Table {
    /// The largest round robin fits one picture.
    pub const MOST_ROWS: usize = 20;

    pub fn picture(&self, lang: Lang) -> Frame {
        let lines = self.rows.len().min(Table::MOST_ROWS) as i32;
        let mut frame = Frame::new(xy(WIDTH, (HEADING + LINE * lines + MARGIN).max(320)), Ink::Night);
        let last_count = if self.counts_goals { GOALS - 90 } else { GOALS };
        let counts = [3, 2, 1, 0].map(|from_the_right| last_count - COLUMN * from_the_right);

        let y = HEADING - 30;
        let has_clubs = self.rows.iter().any(|row| row.crest.is_some());
        let entrant = t!(lang, if has_clubs { "picture-table-club" } else { "picture-table-player" });
        Text::new(entrant, 26, Ink::Mist).starting_at(&mut frame, xy(NAME, y));
        let letters =
            ["picture-table-played", "picture-table-won", "picture-table-drawn", "picture-table-lost"];
        let goals = self.counts_goals.then_some(("picture-table-goals", GOALS));
        for (key, x) in letters.into_iter().zip(counts).chain(goals).chain([("picture-table-points", POINTS)])
        {
            Text::new(t!(lang, key), 26, Ink::Mist).within(100).centred_on(&mut frame, xy(x, y));
        }

        for (row, line) in self.rows.iter().zip(0..lines) {
            let area = Area::new(MARGIN, HEADING + LINE * line, WIDTH - 2 * MARGIN, LINE - 6);
            let at = |x| xy(x, area.centre().y);
            let played = row.won.saturating_add(row.drawn).saturating_add(row.lost);
            let ink = match row.place {
                _ if row.is_out => Ink::Mist,
                1 if played > 0 => Ink::Gold,
                _ => Ink::White,
            };
            frame.panel(area, 12, Ink::Panel);
            Text::new(row.place.to_string(), 28, ink).whole_within(60).centred_on(&mut frame, at(70));
            let name = row.crest.map_or(NAME, |own| {
                crest(&mut frame, at(NAME + 16), 18, own);
                NAME + 44
            });
            Text::new(&row.name, 32, ink).within(counts[0] - name - 30).starting_at(&mut frame, at(name));
            for (count, x) in [played, row.won, row.drawn, row.lost].into_iter().zip(counts) {
                Text::new(count.to_string(), 30, Ink::Mist).within(COLUMN - 6).centred_on(&mut frame, at(x));
            }
            if self.counts_goals {
                let goals = format!("{}–{}", row.goals[0], row.goals[1]);
                Text::new(goals, 30, Ink::Mist).whole_within(116).centred_on(&mut frame, at(GOALS));
            }
            Text::new(points(row.half_points), 32, ink).within(90).centred_on(&mut frame, at(POINTS));
        }
        frame
    }
}

/// Half points as players write them: "2½".
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
