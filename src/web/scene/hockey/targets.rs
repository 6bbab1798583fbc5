//! Where on the ice each of a figure's actions is tapped.

use super::position::trails;
use crate::ai::hockey::Danger;
use crate::games::hockey::{Action, Event, Figure, Hockey, Point};
use crate::games::{Game, public_events};
use crate::locale::{Lang, t};
use crate::play::Style;
use crate::play::hockey::controls::style;
use crate::play::hockey::{Fate, Forecast};
use crate::web::protocol::Tap;
use crate::web::scene::control::Control;

/// A control for each action of the figure whom `game` awaits. Shots come last, and the best first.
pub fn controls(game: &Hockey, tap: &dyn Fn(Action) -> Tap, warns: bool, lang: Lang) -> Vec<Control> {
    let Some(actor) = game.actor() else { return Vec::new() };
    let mut all = Forecast::all(game);
    all.sort_by_key(|choice| matches!(choice.action, Action::Shoot(_)).then(|| choice.rank_as_a_shot()));
    let concedes: Vec<bool> =
        all.iter().map(|choice| warns && Danger::follows(game, choice.action)).collect();
    // If this figure can do nothing about a threat, a later one may: none of his choices is to blame.
    let is_up_to_him = game.upcoming().len() == 1 || concedes.contains(&false);
    let mut taken: Vec<Point> = Figure::all().filter_map(|figure| game.point_of(figure)).collect();
    let shots = t!(lang, if actor.figure.is_goalie() { "hockey-menu-clear" } else { "hockey-menu-shoot" });

    let control = |(choice, concedes): (&Forecast, bool)| {
        let mut events = public_events(&mut { *game }, &[choice.action]);
        // The other side's slide, after the turn's end, is not this action's doing.
        events.truncate(
            events.iter().position(|it| matches!(it, Event::TurnEnded { .. })).unwrap_or(events.len()),
        );
        let at = |figure: Option<Figure>| Vec::from_iter(figure.and_then(|figure| game.point_of(figure)));
        let (mark, points) = match choice.action {
            Action::Skate(..) => ("skate", Vec::from_iter(choice.to)),
            Action::Pass(_) => ("pass", at(choice.other)),
            Action::Serve(skater) => ("hit", at(Some(skater))),
            Action::Check(..) | Action::Foul(..) => ("hit", at(choice.other)),
            Action::Poke | Action::SkateAndPoke(..) => ("hit", at(game.carrier())),
            Action::Shoot(_) => ("shot", shot_points(choice, actor.figure, &events, &taken)),
            _ => ("", Vec::new()),
        };
        taken.extend(&points);
        let mut control = Control {
            mark,
            points: points.iter().map(Point::to_string).collect(),
            menu: (mark == "shot").then(|| shots.clone()),
            asks: mark == "hit" || choice.fate == Some(Fate::OwnGoal),
            forecast: trails(&events),
            ..Control::new(tap(choice.action), label(choice, game, lang), style(choice))
        };
        if concedes && is_up_to_him && choice.fate != Some(Fate::OwnGoal) {
            control.label = t!(lang, "hockey-will-allow-goal", what = control.label);
            control.style = Style::Danger;
        }
        control
    };
    all.iter().zip(concedes).map(control).collect()
}

/// Discord's label for a skate leans on an arrow beside it.
fn label(choice: &Forecast, game: &Hockey, lang: Lang) -> String {
    match (choice.action, choice.to) {
        (Action::Skate(..), Some(to)) => choice.with_result(lang, t!(lang, "live-hockey-skate-to", to)),
        (Action::SkateAndPoke(..), Some(to)) => {
            choice.with_result(lang, t!(lang, "live-hockey-poke-from", to))
        }
        _ => choice.label(lang, game),
    }
}

/// The free points of its first straight flight. The best shot at the goal also gets all of the goal.
fn shot_points(choice: &Forecast, shooter: Figure, events: &[Event], taken: &[Point]) -> Vec<Point> {
    let first_leg = events.iter().find_map(|event| match *event {
        Event::Travelled { from, to } => {
            from.line_to(to).map(|(dir, steps)| from.ray(dir).take(steps.into()))
        }
        _ => None,
    });
    let mut points: Vec<Point> =
        first_leg.into_iter().flatten().filter(|point| !taken.contains(point)).collect();
    points.retain(|point| point.goal().is_none());
    // A gap, so that a skate which is tapped one point too far is no shot.
    if points.len() > 1 {
        points.remove(0);
    }
    let is_on_goal = events.iter().any(|event| matches!(event, Event::Shot { on_goal: true, .. }));
    if is_on_goal || choice.fate == Some(Fate::Goal) {
        let is_their_goal = |point: &Point| point.goal() == Some(shooter.side().opponent());
        points.extend(Point::all().filter(|point| is_their_goal(point) && !taken.contains(point)));
    }
    points
}
