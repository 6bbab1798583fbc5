//! Lining up for a face-off: a formation in one tap, or each figure by its row and then its point.

use serenity::all::ButtonStyle;

use super::click::Click;
use crate::bot::choice::Choice;
use crate::bot::message::{Message, Row, rows};
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::games::hockey::{Action, Figure, Formation, Hockey, Lineup, Point, formations};
use crate::locale::hockey::name;
use crate::locale::{Wording, t};
use crate::render;

pub fn controls(scene: &Scene, game: &Hockey) -> Vec<Row> {
    let button = |(formation, action): (Formation, Action)| {
        let label = t!(scene.lang, "hockey-formation", formation = formation.id());
        scene.button(Choice::Act(action.to_string()), label).style(ButtonStyle::Primary)
    };
    let free =
        Click::Place { draft: Vec::new(), row: None }.button(scene, t!(scene.lang, "hockey-place-freely"));
    rows(formations(game).into_iter().map(button).chain([free]))
}

/// `draft` has the points chosen so far. As in a formation, the highest number takes the face-off.
pub fn panel(scene: &Scene, game: &Hockey, draft: &[Point], row: Option<i8>) -> Result<Message, Problem> {
    let lang = scene.lang;
    let (faceoff, side) =
        game.faceoff().and_then(|faceoff| Some((faceoff, faceoff.due()?))).ok_or(Problem::Lapsed)?;
    let centre = game.to_place(side).filter(|figure| !figure.is_goalie()).last().ok_or(Problem::Lapsed)?;
    let others: Vec<Figure> = game.to_place(side).filter(|&figure| figure != centre).collect();
    let mut placed: Vec<(Figure, Point)> = others.iter().copied().zip(draft.iter().copied()).collect();
    placed.push((centre, faceoff.centre_point(side)));
    placed.sort_by_key(|&(figure, _)| figure);
    let points: Vec<Point> = placed.iter().map(|&(_, point)| point).collect();

    let step = |draft: &[Point], row, label| Click::Place { draft: draft.to_vec(), row }.button(scene, label);
    let (text, choices) = match others.get(draft.len()) {
        Some(&figure) => {
            let mut room: Vec<Point> = Point::all()
                .filter(|point| faceoff.admits(figure, *point).is_ok() && !points.contains(point))
                .collect();
            let figure = name(lang, figure);
            if let Some(row) = row {
                room.retain(|point| point.y() == row);
                let choice = |point: &Point| step(&[draft, &[*point]].concat(), None, point.to_string());
                (t!(lang, "hockey-place-point", figure = figure), room.iter().map(choice).collect())
            } else {
                room.dedup_by_key(|point| point.y());
                let choice =
                    |point: &Point| step(draft, Some(point.y()), point.to_string().chars().take(1).collect());
                (t!(lang, "hockey-place-row", figure = figure), room.iter().map(choice).collect())
            }
        }
        None => {
            let action = Action::Place(side, Lineup::new(&points).ok_or(Problem::Lapsed)?);
            let confirm = scene.button(Choice::Act(action.to_string()), t!(lang, "hockey-place-confirm"));
            (Hockey::advice(lang, game, &action), vec![confirm.style(ButtonStyle::Success)])
        }
    };
    let earlier = if row.is_some() { Some(draft) } else { draft.split_last().map(|(_, earlier)| earlier) };
    let back = earlier.map(|earlier| step(earlier, None, t!(lang, "hockey-place-back")));
    let message = Message::text(text).with_buttons(choices).with_buttons(back);
    Ok(match row {
        Some(_) => message.keeping_its_picture(),
        None => message.with_picture(
            "placement",
            &render::hockey::placement(game, &placed, lang),
            Hockey::alt_text(lang, game),
        ),
    })
}
