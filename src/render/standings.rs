//! A tournament's standings: the knockout bracket and the round robin's table.

use super::paint::{Area, Frame, Icon, Ink, Text, Xy, xy};
use crate::locale::{Lang, t};

const MARGIN: i32 = 32;
const HEADING: i32 = 84;
/// Six rounds would need 64 entrants; only the last five are drawn.
const MOST_ROUNDS: usize = 5;
const BOX: Xy = xy(250, 88);
const GAP: i32 = 30;
/// The height that a match of the first round takes.
const SLOT: i32 = 104;
const MOST_ROWS: usize = 32;

/// One match of a knockout. A missing name is a bye in the first round, and not yet known later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    pub names: [Option<String>; 2],
    /// An index into `names`.
    pub winner: Option<usize>,
}

/// One entrant's line in a round robin's table.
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
    let all_rounds = rounds.first().map_or(1, Vec::len).next_power_of_two().ilog2() as usize + 1;
    let skipped = all_rounds.saturating_sub(MOST_ROUNDS);
    let tree = Tree::new((all_rounds - skipped) as i32);
    let mut frame = Frame::new(tree.size, Ink::Night);
    for round in 0..tree.rounds {
        let matches = tree.matches(round);
        let pairings = rounds.get(skipped + round as usize).map_or(&[][..], Vec::as_slice);
        let is_first = skipped == 0 && round == 0;
        let missing = if is_first { t!(lang, "picture-bracket-bye") } else { "…".to_owned() };
        let title = t!(lang, "picture-bracket-round", matches, entrants = 2 * matches);
        let title = Text::new(title, 26, Ink::Mist).within(BOX.x);
        for index in 0..matches {
            let at = tree.centre(round, index);
            let pairing = pairings.get(index as usize).cloned().unwrap_or_default();
            let ink = pairing.winner.map_or(Ink::Slate, |_| Ink::Gold);
            if matches > 1 {
                let next = tree.centre(round + 1, index / 2);
                let bend = if (next.x - at.x).abs() < BOX.x { next.x } else { (at.x + next.x) / 2 };
                let path = [at, xy(bend, at.y), xy(bend, next.y), next];
                path.windows(2).for_each(|ends| frame.line(ends[0], ends[1], 4, ink));
            } else {
                frame.icon(Icon::Trophy, at + xy(0, BOX.y + 4), 36, ink);
            }
            if index % tree.in_column(round) == 0 && (round == 0 || !tree.is_folded() || matches == 1) {
                let top = if tree.is_folded() { at.y - SLOT / 2 } else { tree.corner.y };
                title.centred_on(&mut frame, xy(at.x, top - 26));
            }
            match_box(&mut frame, Area::around(at, BOX.x, BOX.y), &pairing, &missing);
        }
    }
    frame
}

/// Where a bracket's matches go.
struct Tree {
    rounds: i32,
    size: Xy,
    /// The top left of the matches, and the room that they take.
    corner: Xy,
    extent: Xy,
}

impl Tree {
    fn new(rounds: i32) -> Tree {
        let mut tree = Tree { rounds, size: xy(0, 0), corner: xy(0, 0), extent: xy(0, 0) };
        let sides = if tree.is_folded() { 2 } else { 1 };
        tree.extent = xy(sides * tree.indent(rounds - 1) + BOX.x, SLOT * tree.in_column(0));
        tree.size = xy((tree.extent.x + 2 * MARGIN).max(640), (HEADING + tree.extent.y + MARGIN).max(360));
        let spare = tree.size - tree.extent;
        tree.corner = xy(spare.x / 2, (spare.y + HEADING - MARGIN) / 2);
        tree
    }

    /// A column of sixteen matches would be cropped, so the largest bracket closes in from both sides.
    fn is_folded(&self) -> bool {
        self.rounds as usize == MOST_ROUNDS
    }

    fn matches(&self, round: i32) -> i32 {
        1 << (self.rounds - 1 - round)
    }

    fn in_column(&self, round: i32) -> i32 {
        if self.is_folded() { (self.matches(round) / 2).max(1) } else { self.matches(round) }
    }

    /// To save width, a folded bracket's middle rounds tuck in between the matches that feed them.
    fn indent(&self, round: i32) -> i32 {
        let is_tucked = |round: i32| self.is_folded() && round > 1 && self.matches(round) > 1;
        (1..=round).map(|round| GAP + if is_tucked(round) { BOX.x / 2 } else { BOX.x }).sum()
    }

    fn centre(&self, round: i32, index: i32) -> Xy {
        let in_column = self.in_column(round);
        let inwards = self.indent(round) + BOX.x / 2;
        let x = if index < in_column { inwards } else { self.extent.x - inwards };
        self.corner + xy(x, self.extent.y * (2 * (index % in_column) + 1) / (2 * in_column))
    }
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
        let left = WIDTH * (index / lines) as i32;
        let top = HEADING + LINE * (index % lines) as i32;
        let area = Area::new(left + MARGIN, top, WIDTH - 2 * MARGIN, LINE - 6);
        let at = |x| xy(left + x, area.centre().y);
        let leads = index == 0 && row.played > 0;
        let ink = if leads { Ink::Gold } else { Ink::White };
        frame.panel(area, 12, Ink::Panel);
        Text::new((index + 1).to_string(), 28, if leads { ink } else { Ink::Mist })
            .centred_on(&mut frame, at(70));
        Text::new(&row.name, 32, ink).within(NUMBERS[0] - NAME - 40).starting_at(&mut frame, at(NAME));
        for (count, x) in [row.played, row.won, row.drawn, row.lost].into_iter().zip(NUMBERS) {
            Text::new(count.to_string(), 30, Ink::Mist).within(68).centred_on(&mut frame, at(x));
        }
        Text::new(points(row.half_points), 32, ink).within(110).centred_on(&mut frame, at(NUMBERS[4]));
    }
    frame
}

/// Half points as players write them: "2½".
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
