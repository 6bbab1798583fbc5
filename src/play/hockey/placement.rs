//! Lining up for a face-off figure by figure. As in a formation, the highest number takes the face-off.

use crate::games::hockey::{Action, Figure, Hockey, Lineup, Point};

pub struct Placement {
    /// The points that the player has chosen so far.
    pub draft: Vec<Point>,
    /// The row that they have chosen for the next figure.
    pub row: Option<i8>,
    pub placed: Vec<(Figure, Point)>,
    pub next: NextToPlace,
}

pub enum NextToPlace {
    /// With the points that he may take.
    Figure(Figure, Vec<Point>),
    /// With the action that lines them all up.
    Nobody(Action),
}

impl Placement {
    /// `None` unless a side is to line up.
    pub fn of(game: &Hockey, draft: Vec<Point>, row: Option<i8>) -> Option<Placement> {
        let faceoff = game.faceoff()?;
        let side = faceoff.due()?;
        let centre = game.to_place(side).filter(|figure| !figure.is_goalie()).last()?;
        let others: Vec<Figure> = game.to_place(side).filter(|&figure| figure != centre).collect();
        let mut placed: Vec<(Figure, Point)> = others.iter().copied().zip(draft.iter().copied()).collect();
        placed.push((centre, faceoff.centre_point(side)));
        placed.sort_by_key(|&(figure, _)| figure);
        let points: Vec<Point> = placed.iter().map(|&(_, point)| point).collect();
        let next = match others.get(draft.len()) {
            Some(&figure) => {
                let is_free =
                    |point: &Point| faceoff.admits(figure, *point).is_ok() && !points.contains(point);
                NextToPlace::Figure(figure, Point::all().filter(is_free).collect())
            }
            None => NextToPlace::Nobody(Action::Place(side, Lineup::new(&points)?)),
        };
        Some(Placement { draft, row, placed, next })
    }
}
