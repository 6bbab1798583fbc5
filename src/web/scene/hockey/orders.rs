//! What a hockey player can tap: the selected figure's actions, their other figures, and their team's plans.

use serde::Serialize;

use super::line_up::LineUp;
use super::position::trails;
use super::targets;
use crate::ai::hockey::Danger;
use crate::games::hockey::{Action, Figure, Hockey, Phase, Point};
use crate::games::{Game, Seat};
use crate::locale::text::plain;
use crate::locale::{hockey, t};
use crate::play::hockey::{DryRun, Planner};
use crate::play::{Explain, MatchContext, Style};
use crate::table::PlayerId;
use crate::web::protocol::Tap;
use crate::web::scene::control::{Control, Trail};
use crate::web::scene::game::Offer;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Private {
    /// The player's own, in the order of play.
    figures: Vec<OwnFigure>,
    /// Whose actions the controls are.
    selected: Option<Figure>,
    /// Of the whole team.
    plans: Vec<Trail>,
    /// Those among the team who are to hold.
    holds: Vec<Figure>,
    line_up: Option<LineUp>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OwnFigure {
    id: Figure,
    seat: u8,
    mark: Option<char>,
    at: Option<Point>,
    /// His name, and whether he has an order.
    label: String,
    has_order: bool,
    can_order: bool,
}

pub fn offer(
    context: &MatchContext,
    game: &Hockey,
    player: PlayerId,
    selected: Option<u8>,
) -> Option<Offer<Private>> {
    let MatchContext { ref table, lang, .. } = *context;
    let is_awaited = table.awaited_people().contains(&player);
    let mut offer = Offer::<Private>::default();
    if game.faceoff().is_some() {
        offer.private.line_up = LineUp::of(game, lang).filter(|_| is_awaited);
        offer.advice = is_awaited.then(|| t!(lang, "live-hockey-line-up"));
        return Some(offer);
    }
    let planner = Planner::of(table, game, table.roster[player].user()?).ok()?;
    show_plans(&mut offer.private, context, game, player);
    let queued = planner.queued();
    if let Some(error) = queued.as_ref().err().filter(|_| !planner.queue.is_empty()) {
        offer.notices.push(t!(lang, "hockey-plan-in-doubt", reason = error.words(lang, plain)));
    }
    let undecided = queued.as_ref().map_or(&[][..], |dry_run| &dry_run.undecided);
    // A question comes before any other order.
    let is_asked = is_awaited && game.is_aside();
    let has_order =
        |figure: Figure| planner.queue.iter().any(|order| order.seat == figure.seat() && !order.implied);
    let is_open =
        |figure| !is_asked && (has_order(figure) || undecided.iter().any(|it| it.decider() == Some(figure)));

    let side = planner.squad.side;
    let chosen = selected.map(|index| Figure::from(Seat { side, index })).filter(|&figure| is_open(figure));
    // Whoever has begun a plan is led on to the next figure.
    let next = undecided.first().filter(|_| !planner.queue.is_empty()).and_then(Hockey::decider);
    let due = game.decider().filter(|_| is_awaited);
    let figure = chosen.or(due).or(next);
    let position =
        if figure == due { due.map(|_| *game) } else { figure.and_then(|it| planner.position_for(it)) };
    if let Some((figure, position)) = figure.zip(position) {
        let tap = |action: Action| match due {
            Some(due) if due == figure => Tap::Act(action.to_string()),
            _ => Tap::Order { figure, action: action.to_string(), premise: position.premise(&action) },
        };
        offer.controls = targets::controls(&position, &tap, context.warns(), lang);
    }
    offer.advice = match (figure, position) {
        (Some(figure), None) => Some(t!(lang, "live-hockey-counted-on", figure)),
        (Some(_), Some(position)) if figure != due => {
            offer.planning = Some(hockey::decision(lang, &position));
            Some(t!(lang, "live-hockey-ahead"))
        }
        (Some(_), _) if game.phase() == Phase::Play => {
            Some(t!(lang, if game.carrier() == due { "live-hockey-carry" } else { "live-hockey-skate" }))
        }
        (None, _) if !undecided.is_empty() => Some(t!(lang, "live-hockey-plan")),
        _ => None,
    };
    if !is_asked && (undecided.len() > 1 || undecided.len() == 1 && figure.is_none()) {
        offer.controls.push(hold_the_rest(context, &undecided[0]));
    }
    match figure.filter(|&figure| has_order(figure) && Some(figure) == chosen) {
        Some(figure) => offer.controls.push(Control::new(
            Tap::Withdraw(figure),
            t!(lang, "live-hockey-withdraw"),
            Style::Plain,
        )),
        None if planner.queue.is_empty() => {}
        None => {
            offer.controls.push(Control::new(Tap::CancelPlan, t!(lang, "hockey-plan-cancel"), Style::Plain))
        }
    }
    let own = |id: Figure| OwnFigure {
        id,
        seat: id.seat().index,
        mark: hockey::mark(lang, id),
        at: game.point_of(id),
        label: t!(
            lang,
            if has_order(id) { "live-hockey-change-order" } else { "live-hockey-give-order" },
            figure = id
        ),
        has_order: has_order(id),
        can_order: is_open(id),
    };
    let figures = Hockey::SEAT_ORDER.iter().map(|&index| Figure::from(Seat { side, index }));
    offer.private.figures = figures.filter(|&figure| planner.squad.has(figure)).map(own).collect();
    offer.private.selected = figure;
    Some(offer)
}

fn hold_the_rest(context: &MatchContext, next: &Hockey) -> Control {
    let label = t!(context.lang, "live-hockey-hold-the-rest");
    if context.warns() && Danger::follows(next, Action::Hold) {
        return Control::new(
            Tap::HoldTheRest,
            t!(context.lang, "hockey-will-allow-goal", what = label),
            Style::Danger,
        );
    }
    Control::new(Tap::HoldTheRest, label, Style::Plain)
}

fn show_plans(
    private: &mut Private,
    MatchContext { table, .. }: &MatchContext,
    game: &Hockey,
    player: PlayerId,
) {
    let planning =
        table.roster.team(table.roster[player].side).filter(|&teammate| !table.plan(teammate).is_empty());
    let dry_run = |teammate| Planner::of(table, game, table.roster[teammate].user()?).ok()?.queued().ok();
    for DryRun { events, steps, .. } in planning.filter_map(dry_run) {
        private.plans.extend(trails(&events));
        private.holds.extend(
            steps.iter().filter(|(_, step)| step.action == Action::Hold).map(|(_, step)| step.figure),
        );
    }
}
