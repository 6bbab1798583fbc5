//! The board: what just happened, the picture, whose turn it is, and the controls.

use super::game::GameScreens;
use crate::bot::discord::markup::{badge, subtext};
use crate::bot::discord::{MAX_CONTENT, Message, Row};
use crate::games::with_game;
use crate::locale::text::{last_lines, length};
use crate::locale::{self, t};
use crate::play::{MatchContext, Move, controls};
use crate::table::{Alarm, Status};

/// A board is read at a glance. The log has the rest.
const MAX_COMMENTARY: usize = 500;

pub struct BoardMessage {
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

pub fn board(context: &MatchContext, medium: Medium) -> BoardMessage {
    with_game!(&context.table.game, game => compose(context, &context.table.recent_play().events(game), game, medium))
}

/// The live board's controls, in the game's second step if `menu` opened one.
pub fn controls(context: &MatchContext, menu: Option<&Move>) -> Vec<Row> {
    with_game!(&context.table.game, game => game_controls(game, context, menu))
}

fn compose<G: GameScreens>(
    context: &MatchContext,
    recent: &[G::Event],
    game: &G,
    medium: Medium,
) -> BoardMessage {
    let table = &context.table;
    let lang = context.lang;
    let view = game.view(None);
    let mut caption = vec![subtext(&format!("{} · {}", context.title(), G::standing(lang, &view)))];
    caption.extend_from_slice(last_lines(&G::commentary(lang, recent), MAX_COMMENTARY));

    let remarks =
        table.remarks().filter_map(|entry| locale::table::entry(lang, entry, |player| context.name(player)));
    let mut ending: Vec<String> = remarks.map(|remark| subtext(&remark)).collect();
    ending.extend(call_to_act::<G>(context, &view));
    if medium == Medium::WordsOnly {
        ending.push(t!(lang, "board-cannot-attach"));
    }
    let ending = ending.join("\n");

    let mut preferences = table.roster.people().filter_map(|(player, _)| context.preferences(player));
    let wants_words = preferences.any(|chosen| chosen.text_view);
    let mut lines = caption.clone();
    lines.extend((wants_words || medium != Medium::Picture).then(|| G::text_view(lang, &view)));
    let opening = last_lines(&lines, MAX_CONTENT.saturating_sub(length(&ending))).join("\n");

    let mut message = Message::text(format!("{opening}\n{ending}"))
        .with_rows(game_controls(game, context, None))
        .notifying(context.to_notify(&table.move_order()));
    if medium == Medium::Picture {
        // The position alone would not say that a match was resigned or called off.
        let result = context.closing_words().map(|words| words + " ");
        let alt_text = result.unwrap_or_default() + &G::alt_text(lang, &view);
        message = message.with_picture("board", &G::board(&view, recent, &context.extras(), lang), alt_text);
    }
    BoardMessage { message, caption: caption.join("\n") }
}

fn call_to_act<G: GameScreens>(context: &MatchContext, view: &G::View) -> Vec<String> {
    let table = &context.table;
    let lang = context.lang;
    if let Some(words) = context.closing_words() {
        return vec![format!("**{words}**")];
    }
    if let (Some(side), Some(until)) = (table.roster.vacant_side(), table.deadline(Alarm::Vacancy)) {
        let captain = context.mentions(table.roster.captain(side.opponent()).as_slice());
        return vec![t!(lang, "board-seat-open", side, captain, when = context.timestamp(until))];
    }
    if table.paused {
        return vec![t!(lang, "board-paused")];
    }
    let deciders = table.deciders();
    let order = table.move_order();
    let awaited = deciders
        .iter()
        .map(|decider| format!("{} {}", badge(decider.seat.side), context.mentions(&[decider.player])));
    let mut lines =
        vec![format!("{} **{}**", awaited.collect::<Vec<_>>().join(" "), G::question(lang, view))];
    let mut footer = Vec::from_iter(context.time_limit());
    if let Some(later @ [_, ..]) = order.get(deciders.len()..) {
        footer.push(t!(lang, "board-then", names = context.mentions(later)));
    }
    lines.extend((!footer.is_empty()).then(|| subtext(&footer.join(" · "))));
    lines
}

fn game_controls<G: GameScreens>(game: &G, context: &MatchContext, menu: Option<&Move>) -> Vec<Row> {
    let table = &context.table;
    let mut groups = match table.status {
        Status::Running if !table.is_live() => vec![controls::while_interrupted(context)],
        Status::Running if table.awaited_people().is_empty() => Vec::new(),
        Status::Running => G::controls(context, &game.view(None), menu),
        _ => return Vec::new(),
    };
    groups.push(controls::under_the_moves(context));
    context.rows(groups)
}
