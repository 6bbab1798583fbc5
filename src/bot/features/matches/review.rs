//! The coach's review of a closed match: the chart of winning chances, then its turning points.

use crate::ai::review::review;
use crate::bot::discord::custom_id::ReplayPage;
use crate::bot::discord::markup::subtext;
use crate::bot::discord::{Button, ButtonStyle, Message, button};
use crate::bot::interaction::{Call, CommandRefusal, Done};
use crate::games::{AnyGame, parse_actions, public_events, with_game};
use crate::locale::history::percent;
use crate::locale::{self, Lang, t};
use crate::play::{MatchContext, Play, Problem, render_pool};
use crate::render::chart;
use crate::store::{Findings, Mistake};
use crate::table::{Entry, Origin, PlayedAction, Table, actions_of, played_actions};

/// Shows a turning point, or else the chart.
pub async fn show(call: &Call, table: Table, point: Option<usize>) -> Done {
    let id = table.id;
    let has_played = table.roster.played().any(|(_, player)| player.user() == Some(call.user()));
    let (log, stored) = call.referee.read(move |db| Ok((db.log(id)?, db.findings(id)?))).await?;
    let page = async {
        let findings = match stored {
            Some(findings) => findings,
            None => examine_and_keep(call, &table, log.clone()).await?,
        };
        let context = call.context(table).await?;
        render_pool::run(move || match point {
            Some(point) => turning_point(&context, &log, &findings, point, has_played).ok_or(Problem::Lapsed),
            None => Ok(overview(&context, &log, &findings)),
        })
        .await?
    };
    call.show_when_ready(t!(call.lang, "review-thinking"), page).await
}

/// **Try it**: opens a match from the position before the action with this `index`.
pub async fn practise(call: &Call, table: &Table, index: usize) -> Done {
    call.require_allowed_channel()?;
    if !call.actor.sees_room_at(&table.venue) {
        return Err(CommandRefusal::OutOfSight.into());
    }
    let origin = Origin { of: table.id, index };
    let person = call.actor.person.clone();
    let opened = call.referee.transact(move |tx| tx.practise(origin, person)).await?;
    call.show_change(opened, t!(call.lang, "done-opened")).await
}

async fn examine_and_keep(call: &Call, table: &Table, log: Vec<Entry>) -> Result<Findings, Problem> {
    let (id, game) = (table.id, table.game.clone());
    let examined = call.app.capacity.in_background(move || examine(&game, &log)).await;
    let findings = examined.ok_or(Problem::Overloaded)?.ok_or(Problem::Bug)?;
    Ok(call.referee.transact(move |tx| tx.keep_findings(id, findings)).await?.value)
}

/// The coach thinks, for up to seconds. `None` if the log does not replay.
fn examine(game: &AnyGame, log: &[Entry]) -> Option<Findings> {
    with_game!(game.restarted(), start => {
        review(&start, &parse_actions(&start, &actions_of(log))).ok().map(Findings::from)
    })
}

fn overview(context: &MatchContext, log: &[Entry], findings: &Findings) -> Message {
    let lang = context.lang;
    let actions = played_actions(log);
    let mut lines = vec![
        format!("### {}", t!(lang, "review-heading", title = context.title())),
        subtext(&t!(lang, "review-introduction")),
    ];
    for (point, mistake) in findings.mistakes.iter().enumerate() {
        lines.push(blame(context, &actions, point, mistake));
        let played = with_game!(context.table.game.restarted(), start => played_in_words(start, &actions, mistake, lang));
        lines.extend(played.map(|played| subtext(&played)));
    }
    lines.extend(findings.mistakes.is_empty().then(|| t!(lang, "review-no-mistakes")));

    let red = || findings.chances.iter().map(|&chance| percent(chance));
    let [first, last, least, most] =
        [red().next(), red().next_back(), red().min(), red().max()].map(|it| it.unwrap_or(50));
    let alt_text = t!(lang, "review-chart-alt", first, last, least, most);
    let to_the_replay = ReplayPage::Step(0).custom_id(context.table.id, "replay");
    let marks: Vec<usize> = findings.mistakes.iter().map(|mistake| mistake.mark).collect();
    Message::text(lines.join("\n"))
        .with_picture("chances", &chart::chances(&findings.chances, &marks, lang), alt_text)
        .with_buttons(point_buttons(context, findings, None))
        .with_buttons([button(to_the_replay, t!(lang, "button-replay"))])
}

/// `None` if the findings have no such point.
fn turning_point(
    context: &MatchContext,
    log: &[Entry],
    findings: &Findings,
    point: usize,
    may_practise: bool,
) -> Option<Message> {
    let lang = context.lang;
    let id = context.table.id;
    let mistake = findings.mistakes.get(point)?;
    let message = with_game!(context.table.game.restarted(), start => {
        better_move(start, context, &played_actions(log), point, mistake)?
    });
    let try_it =
        button(ReplayPage::Practice(mistake.index).custom_id(id, "try"), t!(lang, "review-button-try"));
    let message = message.with_buttons(may_practise.then_some(try_it.style(ButtonStyle::Success)));
    Some(message.with_buttons(point_buttons(context, findings, Some(point))).with_buttons([
        button(ReplayPage::Chart.custom_id(id, "chart"), t!(lang, "review-button-chart")),
        button(
            ReplayPage::Before(mistake.index).custom_id(id, "replay"),
            t!(lang, "review-button-see-in-replay"),
        ),
    ]))
}

/// The game before a mistake, and the action that was played.
fn position_of<G: Play>(
    mut game: G,
    actions: &[PlayedAction<'_>],
    mistake: &Mistake,
) -> Option<(G, G::Action)> {
    for played in actions.get(..mistake.index)? {
        game.apply(played.action.parse().ok()?, &mut |_| {}).ok()?;
    }
    Some((game, actions.get(mistake.index)?.action.parse().ok()?))
}

fn played_in_words<G: Play>(
    start: G,
    actions: &[PlayedAction<'_>],
    mistake: &Mistake,
    lang: Lang,
) -> Option<String> {
    let (game, played) = position_of(start, actions, mistake)?;
    Some(G::advice(lang, &game.view(None), &played))
}

fn better_move<G: Play>(
    start: G,
    context: &MatchContext,
    actions: &[PlayedAction<'_>],
    point: usize,
    mistake: &Mistake,
) -> Option<Message> {
    let (mut game, played) = position_of(start, actions, mistake)?;
    let lang = context.lang;
    let view = game.view(None);
    let better = mistake.better.parse().ok()?;
    let advice = G::advice(lang, &view, &better);
    let lines = [
        subtext(&format!("{} · {}", context.title(), G::standing(lang, &view))),
        blame(context, actions, point, mistake),
        t!(lang, "review-played", played = G::advice(lang, &view, &played)),
        t!(lang, "review-better", better = advice.as_str()),
        t!(
            lang,
            "review-why",
            side = mistake.seat.side,
            reason = G::reason(lang, G::why_better(&view, mistake.seat, better, played))
        ),
    ];
    let picture = G::proposal(&view, &public_events(&mut game, &[better]), lang);
    let alt_text = t!(lang, "review-point-alt", better = advice, board = G::alt_text(lang, &view));
    Some(Message::text(lines.join("\n")).with_picture("better", &picture, alt_text))
}

fn blame(context: &MatchContext, actions: &[PlayedAction<'_>], point: usize, mistake: &Mistake) -> String {
    let lang = context.lang;
    let side = mistake.seat.side;
    let holder = actions.get(mistake.index).and_then(|played| played.by.or(played.holder(mistake.seat)));
    let name = holder.map_or_else(|| locale::table::side(lang, side), |player| context.name(player));
    let swing = percent(mistake.swing);
    t!(lang, "review-point", number = point + 1, name, side, percent = swing)
}

fn point_buttons(context: &MatchContext, findings: &Findings, shown: Option<usize>) -> Vec<Button> {
    let to = |point: usize| {
        let label = t!(context.lang, "review-button-turning-point", number = point + 1);
        button(ReplayPage::TurningPoint(point).custom_id(context.table.id, "point"), label)
            .disabled(shown == Some(point))
    };
    (0..findings.mistakes.len()).map(to).collect()
}
