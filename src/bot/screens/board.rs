//! The board: what just happened, the picture, whose turn it is, and the controls.

use serenity::all::ButtonStyle;

use super::badge;
use crate::ai::Level;
use crate::bot::choice::Choice;
use crate::bot::message::{MAX_CONTENT, Message, Row, emoji, rows};
use crate::bot::present::Present;
use crate::bot::scene::Scene;
use crate::bot::text::{last_lines, length, subtext};
use crate::games::with_game;
use crate::locale::{self, t};
use crate::table::{Alarm, Status};

/// A board is read at a glance. The log has the rest.
const MAX_COMMENTARY: usize = 500;

pub struct Board {
    pub message: Message,
    /// The text that stays once the board has lost its controls. It names no person.
    pub caption: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Picture,
    /// The bot may not attach files here.
    WordsOnly,
    /// Words only, because Discord refused the picture for some other reason.
    Refused,
}

pub fn board(scene: &Scene, medium: Medium) -> Board {
    with_game!(&scene.table.game, game => compose(scene, &scene.table.recent_play().events(game), game, medium))
}

/// The live board's controls, in the game's second step if `menu` names one.
pub fn controls(scene: &Scene, menu: Option<&str>) -> Vec<Row> {
    with_game!(&scene.table.game, game => game_controls(game, scene, menu))
}

fn compose<G: Present>(scene: &Scene, recent: &[G::Event], game: &G, medium: Medium) -> Board {
    let (table, lang, view) = (&scene.table, scene.lang, game.view(None));
    let mut caption = vec![subtext(&format!("{} · {}", scene.title(), G::standing(lang, &view)))];
    caption.extend_from_slice(last_lines(&G::commentary(lang, recent), MAX_COMMENTARY));

    let remarks =
        table.remarks().filter_map(|entry| locale::table::entry(lang, entry, |player| scene.name(player)));
    let mut ending: Vec<String> = remarks.map(|remark| subtext(&remark)).collect();
    ending.extend(call_to_act::<G>(scene, &view));
    if medium == Medium::WordsOnly {
        ending.push(t!(lang, "board-cannot-attach"));
    }
    let ending = ending.join("\n");

    let wants_words = table
        .roster
        .people()
        .any(|(player, _)| scene.preferences(player).is_some_and(|chosen| chosen.text_view));
    let mut lines = caption.clone();
    lines.extend((wants_words || medium != Medium::Picture).then(|| G::text_view(lang, &view)));
    let opening = last_lines(&lines, MAX_CONTENT.saturating_sub(length(&ending))).join("\n");

    let mut message = Message::text(format!("{opening}\n{ending}"))
        .with_rows(game_controls(game, scene, None))
        .notifying(scene.to_notify(&table.batting_order()));
    if medium == Medium::Picture {
        // The position alone would not say that a match was resigned or called off.
        let alt_text =
            scene.closing_words().into_iter().chain([G::alt_text(lang, &view)]).collect::<Vec<_>>().join(" ");
        message = message.with_picture("board", &G::board(&view, recent, &scene.extras(), lang), alt_text);
    }
    Board { message, caption: caption.join("\n") }
}

fn call_to_act<G: Present>(scene: &Scene, view: &G::View) -> Vec<String> {
    let (table, lang) = (&scene.table, scene.lang);
    if let Some(words) = scene.closing_words() {
        return vec![format!("**{words}**")];
    }
    if let (Some(side), Some(until)) = (table.roster.vacant_side(), table.deadline(Alarm::Vacancy)) {
        let captain: Vec<_> = table.roster.captain(side.opponent()).into_iter().collect();
        return vec![t!(
            lang,
            "board-seat-open",
            side = side.id(),
            captain = scene.mentions(&captain),
            when = scene.timestamp(until)
        )];
    }
    if table.paused {
        return vec![t!(lang, "board-paused")];
    }
    let (deciders, order) = (table.deciders(), table.batting_order());
    let awaited = deciders
        .iter()
        .map(|decider| format!("{} {}", badge(decider.seat.side), scene.mentions(&[decider.player])));
    let mut lines =
        vec![format!("{} **{}**", awaited.collect::<Vec<_>>().join(" "), G::question(lang, view))];
    let mut footer = Vec::new();
    footer.extend(
        table.time_limit(scene.now).map(|limit| t!(lang, "board-time-limit", when = scene.timestamp(limit))),
    );
    if let Some(later @ [_, ..]) = order.get(deciders.len()..) {
        footer.push(t!(lang, "board-then", names = scene.mentions(later)));
    }
    lines.extend((!footer.is_empty()).then(|| subtext(&footer.join(" · "))));
    lines
}

fn game_controls<G: Present>(game: &G, scene: &Scene, menu: Option<&str>) -> Vec<Row> {
    let (table, lang) = (&scene.table, scene.lang);
    if table.status != Status::Running {
        return Vec::new();
    }
    let people_decide = !table.awaited_people().is_empty();
    let mut controls = if let Some(side) = table.roster.vacant_side() {
        rows([
            scene.button(Choice::Join(side), t!(lang, "button-take-seat")).style(ButtonStyle::Success),
            scene.button(Choice::AddComputer(side, Level::Normal), t!(lang, "button-computer-steps-in")),
            scene.button(Choice::Claim, t!(lang, "button-claim")),
        ])
    } else if table.paused {
        rows([scene.button(Choice::Resume, t!(lang, "button-resume")).style(ButtonStyle::Success)])
    } else if people_decide {
        G::controls(scene, &game.view(None), menu)
    } else {
        Vec::new()
    };
    let last_row = [
        table
            .may_take_back()
            .map(|_| scene.button(Choice::TakeBack, t!(lang, "button-take-back")).emoji(emoji("↩️"))),
        (table.settings.hints && people_decide).then(|| scene.button(Choice::Hint, t!(lang, "button-hint"))),
        Some(scene.button(Choice::HowToPlay, t!(lang, "button-how-to-play"))),
        Some(scene.button(Choice::More, t!(lang, "button-more"))),
    ];
    controls.extend(rows(last_row.into_iter().flatten()));
    controls
}
