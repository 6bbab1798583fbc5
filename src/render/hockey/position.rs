//! Whole pictures of the rink, each put together layer by layer.

use super::figures::{self, FigureStyle};
use super::rink::{self, background, centre};
use super::{announcement, choices, danger, scoreboard, teams, trails};
use crate::ai::hockey::Danger;
use crate::games::Game;
use crate::games::hockey::{Event, Figure, Hockey, Phase, Point};
use crate::locale::{Lang, t};
use crate::render::headline::{Badge, Headline};
use crate::render::paint::{Ink, Shape};
use crate::render::{Extras, Frame};

pub fn board(game: &Hockey, recent: &[Event], extras: &Extras, lang: Lang) -> Frame {
    // A placement lifts the figures that earlier trails led to.
    let placed = recent.iter().rposition(|event| matches!(event, Event::Placed { .. }));
    let recent = &recent[placed.map_or(0, |index| index + 1)..];
    let outcome = extras.outcome.or(game.outcome());
    let goal = recent.iter().find_map(|event| match *event {
        Event::Goal { at, .. } => Some(at),
        _ => None,
    });
    let is_live = outcome.is_none() && goal.is_none();
    let shows_choices = is_live && !extras.hides_choices;
    let style = |figure| if shows_choices { style_in(game, figure) } else { FigureStyle::Ready };

    let danger = (is_live && extras.warns).then(|| Danger::of(game)).flatten();
    // The way to a goal must stand out from all other lines.
    let is_urgent = matches!(danger, Some(Danger::Goal { .. }));

    let mut frame = background();
    announcement::goal_light(&mut frame, recent);
    if shows_choices {
        if !is_urgent {
            choices::lanes(&mut frame, game);
        }
        if let Some(faceoff) = game.faceoff() {
            choices::dot(&mut frame, faceoff);
            if let Some(skater) = faceoff.due().and_then(|side| Figure::skaters(side).next()) {
                choices::placements(&mut frame, faceoff, skater);
            }
        }
    }
    trails::past(&mut frame, recent);
    if is_live {
        trails::slide(&mut frame, &game.slide_path());
    }
    danger.iter().for_each(|danger| danger::paint(&mut frame, game, danger));
    if shows_choices {
        choices::reach(&mut frame, game);
        if let Some(actor) = game.actor() {
            rink::mark_coordinates(&mut frame, actor.at);
        }
    }
    figures_on_ice(&mut frame, |figure| game.point_of(figure), style, lang);
    if let Some(point) = game.puck_point().or(goal) {
        figures::puck(&mut frame, point, game.figure_at(point));
    }
    teams::paint(&mut frame, game, extras, style, lang);
    let mut headline = scoreboard::headline(game, extras, lang);
    match (announcement::scorers(recent), outcome) {
        (Some(side), Some(_)) => announcement::goal(&mut frame, side, recent, lang),
        (Some(side), None) => {
            // The moment belongs to the scorers, so who is next moves below the rink.
            announcement::goal(&mut frame, side, recent, lang);
            announcement::notices(&mut frame, vec![(headline.words().to_owned(), Ink::Orange)]);
            headline = Headline::new(Badge::Token(side, None), t!(lang, "picture-hockey-scored", side));
        }
        (None, None) => {
            let threat = danger.map(|danger| (danger::words(&danger, lang), Ink::Violet));
            let whistle = announcement::whistle(recent, lang).map(|words| (words, Ink::Orange));
            let count = announcement::late_possession(game, lang).map(|words| (words, Ink::Gold));
            announcement::notices(&mut frame, threat.or(whistle).into_iter().chain(count).collect());
        }
        (None, Some(_)) => {}
    }
    scoreboard::paint(&mut frame, game, &headline, extras.clock, lang);
    frame
}

/// `events` as suggestions, and the reach of the figure who moves in the later position `next`.
pub fn plan(game: &Hockey, events: &[Event], next: Option<&Hockey>, lang: Lang) -> Frame {
    // What follows the turn's end, such as the other side's slide, is no part of the plan.
    let end = events.iter().position(|event| matches!(event, Event::TurnEnded { .. }));
    let style = |figure| match style_in(game, figure) {
        _ if next.and_then(Hockey::decider) == Some(figure) => FigureStyle::Active,
        FigureStyle::Active => FigureStyle::Ready,
        style => style,
    };

    let mut frame = background();
    trails::slide(&mut frame, &game.slide_path());
    trails::proposed(&mut frame, &events[..end.unwrap_or(events.len())], lang);
    if let Some(next) = next {
        choices::reach(&mut frame, next);
    }
    figures_on_ice(&mut frame, |figure| game.point_of(figure), style, lang);
    if let Some(point) = game.puck_point() {
        figures::puck(&mut frame, point, game.figure_at(point));
    }
    scoreboard::paint(&mut frame, game, &Headline::proposal(lang), None, lang);
    teams::paint(&mut frame, game, &Extras::default(), style, lang);
    frame
}

/// A face-off with the `draft` of a placement, and where its next figure may go.
pub fn placement(game: &Hockey, draft: &[(Figure, Point)], lang: Lang) -> Frame {
    let Some((faceoff, side)) = game.faceoff().and_then(|faceoff| Some((faceoff, faceoff.due()?))) else {
        return board(game, &[], &Extras::default(), lang);
    };
    let drafted = |figure| draft.iter().rev().find(|(placed, _)| *placed == figure).map(|&(_, point)| point);
    let point_of =
        |figure: Figure| if faceoff.placed[figure.side()] { game.point_of(figure) } else { drafted(figure) };
    let next = game.to_place(side).find(|&figure| drafted(figure).is_none());
    let style = |figure| if Some(figure) == next { FigureStyle::Active } else { FigureStyle::Ready };

    let mut frame = background();
    choices::dot(&mut frame, faceoff);
    if let Some(figure) = next {
        choices::placements(&mut frame, faceoff, figure);
    }
    figures_on_ice(&mut frame, point_of, style, lang);
    let headline = match next {
        Some(figure) => scoreboard::about(figure, "picture-hockey-place", lang),
        None => Headline::new(Badge::Token(side, None), t!(lang, "picture-hockey-placed")),
    };
    scoreboard::paint(&mut frame, game, &headline, None, lang);
    teams::paint(&mut frame, game, &Extras::default(), style, lang);
    frame
}

/// The moment in an action when `so_far` has happened, the last of it being the puck's flight.
pub fn in_flight(before: &Hockey, so_far: &[Event], lang: Lang) -> Frame {
    let point_of = |wanted| {
        let moved_to = so_far.iter().rev().find_map(|event| match *event {
            Event::Skated { figure, to, .. }
            | Event::Checked { opponent: figure, to, .. }
            | Event::Returned { skater: figure, at: to } => (figure == wanted).then_some(to),
            _ => None,
        });
        moved_to.or(before.point_of(wanted))
    };
    let style = |figure| style_in(before, figure);

    let mut frame = background();
    trails::past(&mut frame, so_far);
    figures_on_ice(&mut frame, point_of, style, lang);
    if let Some(&Event::Travelled { to, .. }) = so_far.last() {
        figures::puck(&mut frame, to, None);
    }
    scoreboard::paint(
        &mut frame,
        before,
        &scoreboard::headline(before, &Extras::default(), lang),
        None,
        lang,
    );
    teams::paint(&mut frame, before, &Extras::default(), style, lang);
    frame
}

fn style_in(game: &Hockey, figure: Figure) -> FigureStyle {
    match (game.phase(), game.turn()) {
        _ if game.decider() == Some(figure) => FigureStyle::Active,
        (Phase::Faceoff(faceoff), _) if !faceoff.placed[figure.side()] => FigureStyle::Spent,
        (_, Some(turn)) if turn.acted.contains(figure) => FigureStyle::Spent,
        _ => FigureStyle::Ready,
    }
}

fn figures_on_ice(
    frame: &mut Frame,
    point_of: impl Fn(Figure) -> Option<Point>,
    style: impl Fn(Figure) -> FigureStyle,
    lang: Lang,
) {
    let mut on_ice: Vec<_> = Figure::all().filter_map(|figure| Some((figure, point_of(figure)?))).collect();
    // The active figure's glow goes under his neighbours.
    on_ice.sort_by_key(|&(figure, _)| style(figure) != FigureStyle::Active);
    for (figure, point) in on_ice {
        if style(figure) != FigureStyle::Active {
            // Neighbours overlap a little, and this parts them.
            let shape = Shape::of(figure.side(), figures::RADIUS);
            frame.with_hard_edges(|frame| frame.halo(shape, centre(point), Ink::Ice, 2));
        }
        figures::figure(frame, centre(point), figure, style(figure), lang);
    }
}
