//! A tournament's standings: the knockout bracket and the round robin's table.

use super::paint::{Area, Frame, Icon, Ink, Text, xy};
use crate::locale::{Lang, t};

const MARGIN: i32 = 32;
const HEADING: i32 = 84;
/// Six rounds would need 64 entrants; only the last five are drawn.
const MOST_ROUNDS: usize = 5;
const MOST_ROWS: usize = 32;

/// One match of a knockout. A missing name is a bye in the first round, and not yet known later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    pub names: [Option<String>; 2],
    /// An index into `names`.
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub half_points: u32,
}

/// Rounds in order, each half as long as the one before. Rounds still to come may be left out.
pub fn bracket(rounds: &[Vec<Pairing>], lang: Lang) -> Frame {
    const WIDTH: i32 = 250;
    const GAP: i32 = 36;
    const SLOT: i32 = 104;

    let all_rounds = rounds.first().map_or(1, Vec::len).next_power_of_two().ilog2() as usize + 1;
    let skipped = all_rounds.saturating_sub(MOST_ROUNDS);
    let depth = (all_rounds - skipped) as i32;
    // One tall column of sixteen matches would be cropped, so a large bracket closes in from both sides.
    let halves = if depth as usize == MOST_ROUNDS { 2 } else { 1 };
    let columns = (depth - 1) * halves + 1;
    let height = (SLOT << (depth - 1)) / halves;
    let drawn = xy(columns * (WIDTH + GAP) - GAP, height);
    let size = xy((drawn.x + 2 * MARGIN).max(640), (HEADING + height + MARGIN).max(360).max(drawn.x * 2 / 5));
    let corner = xy((size.x - drawn.x) / 2, (size.y + HEADING - MARGIN - height) / 2);
    let centre = |round: i32, index: i32| {
        let in_half = ((1 << (depth - 1 - round)) / halves).max(1);
        let column = if index < in_half { round } else { columns - 1 - round };
        corner + xy(column * (WIDTH + GAP) + WIDTH / 2, height * (2 * (index % in_half) + 1) / (2 * in_half))
    };

    let mut frame = Frame::new(size, Ink::Night);
    for round in 0..depth {
        let matches = 1 << (depth - 1 - round);
        let pairings = rounds.get(skipped + round as usize).map_or(&[][..], Vec::as_slice);
        let title = Text::new(
            t!(lang, "picture-bracket-round", matches = matches, entrants = 2 * matches),
            26,
            Ink::Mist,
        );
        for index in [0, matches - 1].into_iter().take(halves.min(matches) as usize) {
            title.clone().within(WIDTH).centred_on(&mut frame, xy(centre(round, index).x, corner.y - 32));
        }
        for index in 0..matches {
            let at = centre(round, index);
            let pairing = pairings.get(index as usize).cloned().unwrap_or_default();
            if matches > 1 {
                let next = centre(round + 1, index / 2);
                let (ink, bend) = (pairing.winner.map_or(Ink::Slate, |_| Ink::Gold), (at.x + next.x) / 2);
                let path = [at, xy(bend, at.y), xy(bend, next.y), next];
                path.windows(2).for_each(|ends| frame.line(ends[0], ends[1], 4, ink));
            } else {
                frame.icon(
                    Icon::Trophy,
                    at - xy(0, 92),
                    36,
                    pairing.winner.map_or(Ink::Slate, |_| Ink::Gold),
                );
            }
            let missing =
                if skipped == 0 && round == 0 { t!(lang, "picture-bracket-bye") } else { "…".to_owned() };
            match_box(&mut frame, Area::around(at, WIDTH, 88), &pairing, &missing);
        }
    }
    frame
}

fn match_box(frame: &mut Frame, area: Area, pairing: &Pairing, missing: &str) {
    frame.rimmed_panel(area, 12, Ink::Panel, Ink::Slate, 2);
    frame.fill(Area::around(area.centre(), area.width() - 4, 2), Ink::Slate);
    for (index, (name, y)) in pairing.names.iter().zip([area.top + 23, area.bottom - 23]).enumerate() {
        let won = pairing.winner == Some(index);
        let ink = match name {
            Some(_) if won => Ink::Gold,
            Some(_) if pairing.winner.is_none() => Ink::White,
            _ => Ink::Mist,
        };
        let room = area.width() - if won { 54 } else { 28 };
        Text::new(name.as_deref().unwrap_or(missing), 27, ink)
            .within(room)
            .starting_at(frame, xy(area.left + 14, y));
        if won {
            Text::new("✓", 27, ink).ending_at(frame, xy(area.right - 10, y));
        }
    }
}

/// Rows in the order of their places.
pub fn table(rows: &[Row], lang: Lang) -> Frame {
    const WIDTH: i32 = 960;
    const LINE: i32 = 58;
    const NAME: i32 = 112;
    const NUMBERS: [i32; 5] = [536, 612, 688, 764, 862];

    let rows = &rows[..rows.len().min(MOST_ROWS)];
    // A tall table would be cropped, so a long one continues alongside.
    let blocks = if rows.len() > MOST_ROWS / 2 { 2 } else { 1 };
    let lines = rows.len().div_ceil(blocks).max(1);
    let size = xy(WIDTH * blocks as i32, (HEADING + LINE * lines as i32 + MARGIN).max(400));
    let mut frame = Frame::new(size, Ink::Night);
    let headings = [
        t!(lang, "picture-table-played"),
        t!(lang, "picture-table-won"),
        t!(lang, "picture-table-drawn"),
        t!(lang, "picture-table-lost"),
        t!(lang, "picture-table-points"),
    ];
    for left in (0..size.x).step_by(WIDTH as usize) {
        let y = HEADING - 30;
        Text::new(t!(lang, "picture-table-player"), 26, Ink::Mist)
            .starting_at(&mut frame, xy(left + NAME, y));
        for (heading, x) in headings.iter().zip(NUMBERS) {
            Text::new(heading, 26, Ink::Mist).within(100).centred_on(&mut frame, xy(left + x, y));
        }
    }
    for (index, row) in rows.iter().enumerate() {
        let (left, top) = (WIDTH * (index / lines) as i32, HEADING + LINE * (index % lines) as i32);
        let area = Area::new(left + MARGIN, top, WIDTH - 2 * MARGIN, LINE - 6);
        let (y, leads) = (area.centre().y, index == 0 && row.played > 0);
        let ink = if leads { Ink::Gold } else { Ink::White };
        frame.panel(area, 12, Ink::Panel);
        Text::new((index + 1).to_string(), 28, if leads { ink } else { Ink::Mist })
            .centred_on(&mut frame, xy(left + 70, y));
        Text::new(&row.name, 32, ink)
            .within(NUMBERS[0] - NAME - 40)
            .starting_at(&mut frame, xy(left + NAME, y));
        for (count, x) in [row.played, row.won, row.drawn, row.lost].into_iter().zip(NUMBERS) {
            Text::new(count.to_string(), 30, Ink::Mist).within(68).centred_on(&mut frame, xy(left + x, y));
        }
        Text::new(points(row.half_points), 32, ink)
            .within(110)
            .centred_on(&mut frame, xy(left + NUMBERS[4], y));
    }
    frame
}

fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
