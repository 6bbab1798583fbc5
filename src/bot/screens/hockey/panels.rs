//! Hockey's private panels: the plan, a hint, free placement, and an order with two readings.

use super::pad::{Pad, hold_all};
use crate::ai::hockey::Reason;
use crate::bot::discord::markup::escape;
use crate::bot::discord::{Button, ButtonStyle, Message, Row};
use crate::games::hockey::{Action, Hockey, Point};
use crate::locale::text::clip;
use crate::locale::{Lang, Wording, t};
use crate::play::hockey::{DryRun, HockeyPanel, NextToPlace, Placement, Planner, QUOTE_LENGTH};
use crate::play::request::hockey::{FigureAction, HockeyRequest, Menu};
use crate::play::{Explain, MatchContext, Move, Problem};
use crate::render::{self, Draw};
use crate::table::UserId;

pub fn show(
    context: &MatchContext,
    game: &Hockey,
    user: UserId,
    panel: HockeyPanel,
) -> Result<Message, Problem> {
    let lang = context.lang;
    let planner = Planner::of(&context.table, game, user)?;
    Ok(match panel {
        HockeyPanel::Played if planner.queue.is_empty() => Message::text(t!(lang, "hockey-plan-played")),
        HockeyPanel::Queued if planner.queue.is_empty() => Message::text(t!(lang, "hockey-plan-none")),
        HockeyPanel::Plan | HockeyPanel::Played | HockeyPanel::Queued => plan(context, &planner, None),
        HockeyPanel::PlanMovedOn => plan(context, &planner, Some(t!(lang, "hockey-plan-moved-on"))),
        HockeyPanel::PlanRefused(error) => plan(context, &planner, Some(error.words(lang, escape))),
        HockeyPanel::PlanMenu(dry_run, menu) => {
            Message::controls(plan_pad(context, &dry_run, menu)).with_buttons(amendments(context, &planner))
        }
        HockeyPanel::Coach(dry_run) => {
            let lines = [vec![t!(lang, "hockey-coach-title")], describe(lang, &dry_run, true)].concat();
            let picture = Hockey::proposal(game, &dry_run.events, lang);
            let play = context.button(HockeyRequest::Play(dry_run.actions()), t!(lang, "hockey-coach-play"));
            Message::text(lines.join("\n"))
                .with_picture("coach", &picture, Hockey::alt_text(lang, game))
                .with_buttons([play.style(ButtonStyle::Success)])
        }
        HockeyPanel::Placement(draft) => placement(context, game, draft),
        HockeyPanel::WhichReading { order, position, readings } => {
            let buttons = readings.map(|(action, turn)| {
                let label = Hockey::advice(lang, &position, &action);
                context.button(HockeyRequest::Play(turn), label).style(ButtonStyle::Primary)
            });
            let order = escape(&clip(&order, QUOTE_LENGTH));
            Message::text(t!(lang, "hockey-order-which", order)).with_buttons(buttons)
        }
    })
}

/// The queue on the rink, and the pad for the first figure that has no order.
fn plan(context: &MatchContext, planner: &Planner<'_>, remark: Option<String>) -> Message {
    let lang = context.lang;
    let dry_run = match planner.queued().map_err(|error| error.words(lang, escape)) {
        Ok(dry_run) => dry_run,
        Err(reason) if planner.queue.is_empty() => return Message::text(reason),
        Err(reason) => {
            let warning = t!(lang, "hockey-plan-in-doubt", reason);
            return Message::text(warning).with_buttons(amendments(context, planner));
        }
    };
    let title = match dry_run.steps[..] {
        [] if dry_run.start == *planner.game => "hockey-plan-title-due",
        [] => "hockey-plan-title-empty",
        _ => "hockey-plan-title",
    };
    let mut lines: Vec<String> = remark.into_iter().chain([t!(lang, title)]).collect();
    lines.extend(describe(lang, &dry_run, false));
    lines.extend(dry_run.undecided.first().map(|next| format!("**{}**", Hockey::question(lang, next))));
    let picture = render::hockey::plan(&dry_run.start, &dry_run.events, dry_run.undecided.first(), lang);
    Message::text(lines.join("\n"))
        .with_picture("plan", &picture, Hockey::alt_text(lang, &dry_run.start))
        .with_rows(plan_pad(context, &dry_run, Menu::Top))
        .with_buttons(amendments(context, planner))
}

fn plan_pad(context: &MatchContext, dry_run: &DryRun, menu: Menu) -> Vec<Row> {
    let Some((figure, from, game)) = dry_run.next_to_plan() else { return Vec::new() };
    let lang = context.lang;
    let request = |tap| HockeyRequest::PlanTap { figure, from, tap }.into();
    let hold_all = hold_all(HockeyRequest::PlanHoldAll, game, lang, context.table.settings.hints);
    let beside = if dry_run.undecided.len() > 1 { vec![hold_all] } else { Vec::new() };
    context.rows(Pad::new(game, lang, &request, context.table.settings.hints).rows(menu, beside))
}

fn amendments(context: &MatchContext, planner: &Planner<'_>) -> Vec<Button> {
    let queued = u8::try_from(planner.queue.len()).ok();
    let undo = context.button(HockeyRequest::PlanUndo(queued), t!(context.lang, "hockey-plan-undo"));
    let cancel = context.button(HockeyRequest::PlanCancel, t!(context.lang, "hockey-plan-cancel"));
    if planner.queue.is_empty() { Vec::new() } else { vec![undo, cancel.style(ButtonStyle::Danger)] }
}

/// A line for each step that does not go without saying.
fn describe(lang: Lang, dry_run: &DryRun, says_why: bool) -> Vec<String> {
    let steps =
        dry_run.steps.iter().filter(|(game, step)| step.action != Action::Take || *game == dry_run.start);
    let mut told = Vec::new();
    let line = |(game, step): &(Hockey, FigureAction)| {
        let advice = Hockey::advice(lang, game, &step.action);
        match says_why.then(|| Reason::of(game, step.figure.side(), step.action)) {
            Some(reason) if !told.contains(&reason) => {
                told.push(reason);
                format!("- {advice}. *{}*", Hockey::reason(lang, reason))
            }
            _ => format!("- {advice}"),
        }
    };
    steps.map(line).collect()
}

/// Each figure is placed by its row, and then by its point.
fn placement(
    context: &MatchContext,
    game: &Hockey,
    Placement { draft, row, placed, next }: Placement,
) -> Message {
    let lang = context.lang;
    let step = |draft: &[Point], row, label| {
        context.button(HockeyRequest::Place { draft: draft.to_vec(), row }, label)
    };
    let (text, choices) = match (next, row) {
        (NextToPlace::Figure(figure, mut room), Some(row)) => {
            room.retain(|point| point.y() == row);
            let choice = |point: &Point| step(&[&draft[..], &[*point]].concat(), None, point.to_string());
            (t!(lang, "hockey-place-point", figure), room.iter().map(choice).collect())
        }
        (NextToPlace::Figure(figure, mut room), None) => {
            room.dedup_by_key(|point| point.y());
            let choice = |point: &Point| step(&draft, Some(point.y()), point.to_string()[..1].to_owned());
            (t!(lang, "hockey-place-row", figure), room.iter().map(choice).collect())
        }
        (NextToPlace::Nobody(action), _) => {
            let confirm = context.button(Move::Act(action.to_string()), t!(lang, "hockey-place-confirm"));
            (Hockey::advice(lang, game, &action), vec![confirm.style(ButtonStyle::Success)])
        }
    };
    let earlier =
        if row.is_some() { Some(&draft[..]) } else { draft.split_last().map(|(_, earlier)| earlier) };
    let back = earlier.map(|earlier| step(earlier, None, t!(lang, "hockey-place-back")));
    let message = Message::text(text).with_buttons(choices).with_buttons(back);
    if row.is_some() {
        return message.keeping_its_picture();
    }
    let picture = render::hockey::placement(game, &placed, lang);
    message.with_picture("placement", &picture, Hockey::alt_text(lang, game))
}
