//! Ready-made placements, so that a face-off takes one tap.

use super::{Action, Faceoff, Hockey, Lineup, Point, Zone, rink};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Formation {
    Balanced,
    Attacking,
    Defensive,
}

impl Formation {
    /// The first is the default.
    pub const ALL: [Formation; 3] = [Formation::Balanced, Formation::Attacking, Formation::Defensive];

    /// The spelling in `custom_id`s and Fluent selectors.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Red's points at a dot that is not in the south: the goalie's, then those of the skaters beside the
    /// centre. A short-handed side leaves the last ones empty. Most are on a line with the centre, for a pass.
    fn plan(self, dot: Point) -> [Point; 5] {
        use Formation::{Attacking, Balanced, Defensive};
        let names = match (dot.zone(), self) {
            (Zone::Of(Side::Red), Balanced) => ["f2", "g5", "b3", "h4", "k5"],
            (Zone::Of(Side::Red), Attacking) => ["f2", "g5", "a5", "i5", "l5"],
            (Zone::Of(Side::Red), Defensive) => ["f2", "g5", "f3", "b3", "h4"],
            (Zone::Of(Side::Blue), Balanced) => ["g2", "d13", "g9", "j13", "g12"],
            (Zone::Of(Side::Blue), Attacking) => ["g2", "d13", "j13", "g13", "b13"],
            (Zone::Of(Side::Blue), Defensive) => ["g2", "d11", "i7", "e7", "g10"],
            (Zone::Neutral, Balanced) if dot == rink::CENTRE => ["g2", "d9", "j9", "c12", "k12"],
            (Zone::Neutral, Attacking) if dot == rink::CENTRE => ["g2", "d12", "j12", "e10", "i10"],
            (Zone::Neutral, Defensive) if dot == rink::CENTRE => ["g2", "d9", "j9", "e6", "i6"],
            (Zone::Neutral, Balanced) => ["g2", "g8", "c8", "h12", "j8"],
            (Zone::Neutral, Attacking) => ["g2", "h12", "c8", "g8", "k12"],
            (Zone::Neutral, Defensive) => ["g2", "g8", "c8", "e5", "i5"],
        };
        names.map(Point::named)
    }

    /// The highest number is the centre.
    fn lineup(self, faceoff: Faceoff, side: Side, figures: usize) -> Option<Lineup> {
        let south = faceoff.dot.y() > rink::CENTRE.y();
        let turned = |point: Point| if south { point.flipped() } else { point }.mirrored_for(side);
        let [goalie, others @ ..] = self.plan(turned(faceoff.dot)).map(turned);
        let mut points = vec![goalie, faceoff.centre_point(side)];
        points.extend(others);
        points.truncate(figures);
        points.reverse();
        Lineup::new(&points)
    }
}

/// Each formation as the placement that is due; none if no placement is.
pub fn formations(game: &Hockey) -> Vec<(Formation, Action)> {
    let placement = |formation: Formation| {
        let faceoff = game.faceoff()?;
        let side = faceoff.due()?;
        let lineup = formation.lineup(faceoff, side, game.to_place(side).count())?;
        Some((formation, Action::Place(side, lineup)))
    };
    let mut offered: Vec<(Formation, Action)> = Vec::new();
    for (formation, action) in Formation::ALL.into_iter().filter_map(placement) {
        // With skaters on the bench, two formations can come to the same points.
        if offered.iter().all(|&(_, earlier)| earlier != action) {
            offered.push((formation, action));
        }
    }
    offered
}
