//! A knockout's bracket, or one section of it.

use super::{HEADING, MARGIN};
use crate::locale::{Lang, t};
use crate::render::paint::{Area, Frame, Icon, Ink, Text, Xy, xy};

const BOX: Xy = xy(250, 88);
const GAP: i32 = 30;
/// The height that a match of the first round takes.
const SLOT: i32 = 104;

pub struct Bracket {
    /// Each half as long as the one before, down to one match.
    pub rounds: Vec<Vec<Pairing>>,
    /// How many sections like this one make up those rounds.
    pub sections: usize,
    /// Whether the first of them is the tournament's first.
    pub is_opening: bool,
}

/// One match of a knockout. A missing name is a bye in the first round, and not yet known later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    pub names: [Option<String>; 2],
    /// An index into `names`.
    pub winner: Option<usize>,
}

impl Bracket {
    pub const MOST_ROUNDS: usize = 4;

    pub fn picture(&self, lang: Lang) -> Frame {
        let tree = Tree::new(self.rounds.len().clamp(1, Bracket::MOST_ROUNDS) as i32);
        let mut frame = Frame::new(tree.size, Ink::Night);
        for (round, pairings) in (0..tree.rounds).zip(&self.rounds) {
            let is_last = round + 1 == tree.rounds;
            let is_first = self.is_opening && round == 0;
            let missing = if is_first { t!(lang, "picture-bracket-bye") } else { "…".to_owned() };
            for (pairing, index) in pairings.iter().zip(0..tree.matches(round)) {
                let at = tree.centre(round, index);
                let ink = pairing.winner.map_or(Ink::Slate, |_| Ink::Gold);
                if !is_last {
                    let next = tree.centre(round + 1, index / 2);
                    let bend = if tree.is_tucked(round + 1) { next.x } else { (at.x + next.x) / 2 };
                    let path = [at, xy(bend, at.y), xy(bend, next.y), next];
                    path.windows(2).for_each(|ends| frame.line(ends[0], ends[1], 4, ink));
                } else if self.sections == 1 {
                    frame.icon(
                        Icon::Trophy,
                        at + xy(if tree.is_tucked(round) { 76 } else { 0 }, BOX.y + 4),
                        36,
                        ink,
                    );
                }
                match_box(&mut frame, Area::around(at, BOX.x, BOX.y), pairing, &missing);
            }
            if is_last || !tree.is_tucked(round) {
                let matches = pairings.len() * self.sections;
                let title = t!(lang, "picture-bracket-round", matches, entrants = 2 * matches);
                let at = xy(tree.centre(round, 0).x, tree.corner.y - 26);
                Text::new(title, 26, Ink::Mist).within(BOX.x).centred_on(&mut frame, at);
            }
        }
        frame
    }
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
        tree.extent = xy(tree.indent(rounds - 1) + BOX.x, SLOT * tree.matches(0));
        tree.size = xy((tree.extent.x + 2 * MARGIN).max(640), (HEADING + tree.extent.y + MARGIN).max(360));
        let spare = tree.size - tree.extent;
        tree.corner = xy(spare.x / 2, (spare.y + HEADING - MARGIN) / 2);
        tree
    }

    fn matches(&self, round: i32) -> i32 {
        1 << (self.rounds - 1 - round)
    }

    /// To save width, the widest bracket's later rounds tuck in between the matches that feed them.
    fn is_tucked(&self, round: i32) -> bool {
        self.rounds as usize == Bracket::MOST_ROUNDS && round > 1
    }

    fn indent(&self, round: i32) -> i32 {
        (1..=round).map(|round| GAP + if self.is_tucked(round) { BOX.x / 2 } else { BOX.x }).sum()
    }

    fn centre(&self, round: i32, index: i32) -> Xy {
        self.corner
            + xy(self.indent(round) + BOX.x / 2, self.extent.y * (2 * index + 1) / (2 * self.matches(round)))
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
