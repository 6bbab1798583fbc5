//! The coach's review of a closed match: the chart of winning chances, then its turning points.

use serenity::all::CreateButton;

use super::replay::Look;
use crate::ai::review::review;
use crate::bot::message::{Message, button};
use crate::bot::present::Present;
use crate::bot::scene::Scene;
use crate::bot::text::subtext;
use crate::games::{AnyGame, parse_actions, public_events, with_game};
use crate::locale::history::percent;
use crate::locale::{self, t};
use crate::render::chart;
use crate::store::{Findings, Mistake};
use crate::table::{Deed, Entry, actions_of, deeds_of};

/// The coach thinks, for up to seconds. `None` if the log does not replay.
pub fn examine(game: &AnyGame, log: &[Entry]) -> Option<Findings> {
    with_game!(game.restarted(), start => {
        review(&start, &parse_actions(&start, &actions_of(log))).ok().map(Findings::from)
    })
}

pub fn overview(scene: &Scene, log: &[Entry], findings: &Findings) -> Message {
    let (lang, deeds) = (scene.lang, deeds_of(log));
    let mut lines = vec![
        format!("### {}", t!(lang, "review-heading", title = scene.title())),
        subtext(&t!(lang, "review-introduction")),
    ];
    lines
        .extend((0..).zip(&findings.mistakes).map(|(point, mistake)| verdict(scene, &deeds, point, mistake)));
    lines.extend(findings.mistakes.is_empty().then(|| t!(lang, "review-no-mistakes")));

    let red = || findings.chances.iter().map(|&chance| percent(chance));
    let [first, last, least, most] =
        [red().next(), red().next_back(), red().min(), red().max()].map(|it| it.unwrap_or(50));
    let alt_text = t!(lang, "review-chart-alt", first = first, last = last, least = least, most = most);
    let marks: Vec<usize> = findings.mistakes.iter().map(|mistake| mistake.mark).collect();
    Message::text(lines.join("\n"))
        .with_picture("chances", &chart::chances(&findings.chances, &marks, lang), alt_text)
        .with_buttons(point_buttons(scene, findings, None))
        .with_buttons([button(Look::Step(0).custom_id(scene.table.id, "replay"), t!(lang, "button-replay"))])
}

/// `None` if the findings have no such point.
pub fn turning_point(scene: &Scene, log: &[Entry], findings: &Findings, point: usize) -> Option<Message> {
    let (lang, id, mistake) = (scene.lang, scene.table.id, findings.mistakes.get(point)?);
    let message = with_game!(scene.table.game.restarted(), start => {
        better_move(start, scene, &deeds_of(log), point, mistake)?
    });
    Some(message.with_buttons(point_buttons(scene, findings, Some(point))).with_buttons([
        button(Look::Chart.custom_id(id, "chart"), t!(lang, "review-button-chart")),
        button(Look::Before(mistake.index).custom_id(id, "replay"), t!(lang, "review-button-see-in-replay")),
    ]))
}

fn better_move<G: Present>(
    mut game: G,
    scene: &Scene,
    deeds: &[Deed<'_>],
    point: usize,
    mistake: &Mistake,
) -> Option<Message> {
    for deed in deeds.get(..mistake.index)? {
        game.apply(deed.action.parse().ok()?, &mut |_| {}).ok()?;
    }
    let (lang, view) = (scene.lang, game.view(None));
    let (played, better) = (deeds.get(mistake.index)?.action.parse().ok()?, mistake.better.parse().ok()?);
    let advice = G::advice(lang, &view, &better);
    let lines = [
        subtext(&format!("{} · {}", scene.title(), G::standing(lang, &view))),
        verdict(scene, deeds, point, mistake),
        t!(lang, "review-played", played = G::advice(lang, &view, &played)),
        t!(lang, "review-better", better = advice.as_str()),
    ];
    let picture = G::proposal(&view, &public_events(&mut game, &[better]), lang);
    let alt_text = t!(lang, "review-point-alt", better = advice, board = G::alt_text(lang, &view));
    Some(Message::text(lines.join("\n")).with_picture("better", &picture, alt_text))
}

fn verdict(scene: &Scene, deeds: &[Deed<'_>], point: usize, mistake: &Mistake) -> String {
    let (lang, side) = (scene.lang, mistake.seat.side);
    let holder = deeds.get(mistake.index).and_then(|deed| deed.by.or(deed.holder(mistake.seat)));
    let name = holder.map_or_else(|| locale::table::side(lang, side), |player| scene.name(player));
    t!(
        lang,
        "review-point",
        number = point + 1,
        name = name,
        side = side.id(),
        percent = percent(mistake.swing)
    )
}

fn point_buttons(scene: &Scene, findings: &Findings, shown: Option<usize>) -> Vec<CreateButton> {
    let to = |point: usize| {
        let label = t!(scene.lang, "review-button-turning-point", number = point + 1);
        button(Look::TurningPoint(point).custom_id(scene.table.id, "point"), label)
            .disabled(shown == Some(point))
    };
    (0..findings.mistakes.len()).map(to).collect()
}
