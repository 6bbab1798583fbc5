//! A face-off for the captain who lines up: formations to start from, and where each figure may be dragged.

use serde::Serialize;

use super::position::OnIce;
use crate::games::hockey::{Action, Figure, Hockey, Point, formations};
use crate::locale::{Lang, hockey, t};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LineUp {
    /// In the order of a line-up's points.
    figures: Vec<Movable>,
    formations: Vec<Formation>,
    /// The other side's figures are where they will stay.
    is_second: bool,
}

#[derive(Serialize)]
struct Movable {
    #[serde(flatten)]
    figure: OnIce,
    name: String,
    room: Vec<Point>,
}

#[derive(Serialize)]
struct Formation {
    label: String,
    points: Vec<Point>,
}

impl LineUp {
    pub fn of(game: &Hockey, lang: Lang) -> Option<LineUp> {
        let faceoff = game.faceoff()?;
        let side = faceoff.due()?;
        let formation = |(formation, action): (crate::games::hockey::Formation, Action)| {
            let Action::Place(_, lineup) = action else { return None };
            let label = t!(lang, "hockey-formation", formation = formation.id());
            Some(Formation { label, points: lineup.points().to_vec() })
        };
        let formations: Vec<Formation> = formations(game).into_iter().filter_map(formation).collect();
        let centre = faceoff.centre_point(side);
        // As in every formation, the highest number takes the face-off, and so has no room to move.
        let movable = |(figure, &at): (Figure, &Point)| Movable {
            figure: OnIce::new(figure, at, 0, lang),
            name: hockey::name(lang, figure),
            room: Point::all()
                .filter(|&point| at != centre && point != centre && faceoff.admits(figure, point).is_ok())
                .collect(),
        };
        let figures = game.to_place(side).zip(&formations.first()?.points).map(movable).collect();
        Some(LineUp { figures, formations, is_second: faceoff.placed[side.opponent()] })
    }
}
