//! The board: what just happened, the picture, whose turn it is, and the controls.

use strum::VariantArray;

use super::game::GameScreens;
use crate::bot::discord::markup::{badge, date_and_time, subtext};
use crate::bot::discord::{MAX_CONTENT, Message, Row};
use crate::games::{Side, with_game};
use crate::locale::text::{last_lines, length};
use crate::locale::{self, Lang, Wording, t};
use crate::play::{MatchContext, Move, controls};
use crate::render::club::over_the_board;
use crate::table::{Alarm, Dropped, Entry, Passage, PlayerId, Status, Unrated};

/// More than the stages that a board can have to tell of ever need.
const MAX_COMMENTARY: usize = 1200;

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
    /// The picture that the message already has.
    OldPicture,
}

pub fn board(context: &MatchContext, medium: Medium) -> BoardMessage {
    with_game!(&context.table.game, game => compose(context, game, medium))
}

/// Tells of play that passed without a board. `None` if there is nothing to tell.
pub fn recap(context: &MatchContext, passage: &Passage) -> Option<Message> {
    fn tell<G: Wording>(game: &G, lang: Lang, passage: &Passage) -> Vec<String> {
        G::commentary(lang, &passage.events(game))
    }
    let lines = with_game!(&context.table.game, game => tell(game, context.lang, passage));
    let story = last_lines(&lines, MAX_COMMENTARY).join("\n");
    (!story.is_empty()).then(|| Message::text(format!("{}\n{story}", subtext(&context.title()))))
}

/// The current board's controls, in the game's second step if `menu` opened one.
pub fn controls(context: &MatchContext, menu: Option<&Move>) -> Vec<Row> {
    with_game!(&context.table.game, game => game_controls(game, context, menu))
}

fn compose<G: GameScreens>(context: &MatchContext, game: &G, medium: Medium) -> BoardMessage {
    let table = &context.table;
    let lang = context.lang;
    let view = game.view(None);
    let mut caption = vec![subtext(&format!("{} · {}", context.title(), G::standing(lang, &view)))];
    caption.extend_from_slice(last_lines(
        &G::commentary(lang, &table.untold_play().events(game)),
        MAX_COMMENTARY,
    ));

    let mut ending = Vec::new();
    for entry in table.remarks() {
        // Why a board is where it is must outlast that board.
        let lines = if matches!(entry, Entry::LeftThread { .. } | Entry::Restored) {
            &mut caption
        } else {
            &mut ending
        };
        lines.extend(locale::table::entry(lang, entry, |player| context.name(player)).map(|it| subtext(&it)));
    }
    ending.extend(lost_orders::<G>(context));
    // Whatever a board that is behind said of the position would be untrue a step later.
    let caution = (context.warns() && !table.board_is_behind).then(|| G::warning(lang, &view)).flatten();
    let wants_words = table
        .roster
        .people()
        .filter_map(|(player, _)| context.preferences(player))
        .any(|chosen| chosen.text_view);
    let is_in_words = (wants_words || medium != Medium::Picture) && !table.board_is_behind;
    ending
        .extend(caution.iter().filter(|it| it.is_urgent || is_in_words).map(|it| format!("⚠️ {}", it.words)));
    ending.extend(call_to_act::<G>(context, &view));
    ending.extend(seats_of_newcomers::<G>(context));
    for (player, until) in context.absences() {
        ending.push(subtext(&t!(
            lang,
            "board-away",
            name = context.name(player),
            until = date_and_time(until)
        )));
    }
    if medium == Medium::WordsOnly {
        ending.push(t!(lang, "board-cannot-attach"));
    }
    let ending = ending.join("\n");

    let mut lines = caption.clone();
    lines.extend(is_in_words.then(|| G::text_view(lang, &view)));
    let opening = last_lines(&lines, MAX_CONTENT.saturating_sub(length(&ending))).join("\n");

    let called = if table.quiet_board == Some(table.board) { Vec::new() } else { table.move_order() };
    let mut message = Message::text(format!("{opening}\n{ending}"))
        .with_rows(game_controls(game, context, None))
        .notifying(context.to_notify(&called));
    if medium == Medium::OldPicture {
        message = message.keeping_its_picture();
    }
    if medium == Medium::Picture {
        // The position alone would not say that a match was resigned or called off.
        let news = context.closing_words().or(caution.map(|it| it.words)).map(|words| words + " ");
        let alt_text = news.unwrap_or_default() + &G::alt_text(lang, &view);
        let recent = table.recent_play().events(game);
        let extras = context.extras();
        let picture = over_the_board(extras.clubs.as_ref(), G::board(&view, &recent, &extras, lang));
        message = message.with_picture("board", &picture, alt_text);
    }
    BoardMessage { message, caption: caption.join("\n") }
}

/// Tells each member of a team which figures are theirs, until they have moved one.
fn seats_of_newcomers<G: Wording>(context: &MatchContext) -> impl Iterator<Item = String> {
    let roster = &context.table.roster;
    let is_untold = |&player: &PlayerId| {
        context.table.is_live() && !roster[player].has_moved && roster.team(roster[player].side).count() > 1
    };
    roster.people().map(|(player, _)| player).filter(is_untold).map(|player| {
        let seats: Vec<String> =
            roster.seats_of(player).map(|seat| G::seat_name(context.lang, seat)).collect();
        subtext(&t!(
            context.lang,
            "board-your-seats",
            name = context.mentions(&[player]),
            seats = seats.join(", ")
        ))
    })
}

/// A line for each reason. It spells the orders out only once the other side can no longer answer them.
fn lost_orders<G: GameScreens>(context: &MatchContext) -> impl Iterator<Item = String> {
    let table = &context.table;
    let lang = context.lang;
    Dropped::VARIANTS.iter().filter_map(move |&why| {
        let lost = || table.lost_orders().iter().filter(move |lost| lost.why == why);
        let mut owners: Vec<PlayerId> = lost().map(|lost| lost.player).collect();
        owners.dedup();
        let orders = lost().flat_map(|lost| &lost.orders).filter(|order| table.awaits_only(order.seat.side));
        let orders: Vec<String> = orders.map(|order| format!("`{}`", G::spell_order(order, lang))).collect();
        let reason = locale::table::dropped(lang, why);
        let line = t!(lang, "board-orders-lost", names = context.mentions(&owners), reason);
        let line = if orders.is_empty() { line } else { format!("{line} {}", orders.join(" ")) };
        (!owners.is_empty()).then_some(line)
    })
}

/// Whether the match is rated, and whose win would not count.
fn stakes(MatchContext { table, lang, .. }: &MatchContext) -> Vec<String> {
    let helped = Side::BOTH.into_iter().filter(|&side| table.started_rated() && table.was_helped(side));
    let practice =
        table.practises.zip(table.roster.people().next()).filter(|(_, (id, _))| !table.roster[*id].has_moved);
    if let Some((origin, (player, _))) = practice {
        return vec![t!(lang, "board-practice", id = origin.of, side = table.roster[player].side)];
    }
    let opening = match table.why_unrated() {
        None | Some(Unrated::Unplayed) => Some(t!(lang, "board-rated")),
        Some(Unrated::OwnSet) if !table.was_played() => Some(t!(lang, "board-unrated-set")),
        Some(Unrated::MetTooOften) if !table.was_played() => Some(t!(lang, "board-met-too-often")),
        _ => None,
    };
    opening.into_iter().chain(helped.map(|side| t!(lang, "board-helped", side))).collect()
}

fn call_to_act<G: GameScreens>(context: &MatchContext, view: &G::View) -> Vec<String> {
    let table = &context.table;
    let lang = context.lang;
    if let Some(words) = context.closing_words() {
        return vec![format!("**{words}**")];
    }
    if let (Some(side), Some(until)) = (table.roster.vacant_side(), table.deadline(Alarm::Vacancy)) {
        let captain = context.mentions(table.roster.captain(side.opponent()).as_slice());
        let key = if table.clubs.is_some() { "board-club-seat-open" } else { "board-seat-open" };
        return vec![t!(lang, key, side, captain, when = context.timestamp(until))];
    }
    if table.paused {
        let when = table.deadline(Alarm::Idle).map(|at| context.timestamp(at)).unwrap_or_default();
        return vec![t!(
            lang,
            if table.paused_by_moderator { "board-suspended" } else { "board-paused" },
            when
        )];
    }
    if table.board_is_behind {
        return vec![t!(lang, "board-behind", names = context.mentions(&table.awaited_people()))];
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
    footer.extend(stakes(context));
    lines.extend((!footer.is_empty()).then(|| subtext(&footer.join(" · "))));
    lines
}

fn game_controls<G: GameScreens>(game: &G, context: &MatchContext, menu: Option<&Move>) -> Vec<Row> {
    let table = &context.table;
    let mut groups = match table.status {
        Status::Running if !table.is_live() => vec![controls::while_interrupted(context)],
        Status::Running if table.board_is_behind => {
            return context.rows(vec![controls::while_behind(context)]);
        }
        Status::Running if table.awaited_people().is_empty() => Vec::new(),
        Status::Running => G::controls(context, &game.view(None), menu),
        _ => return Vec::new(),
    };
    groups.push(controls::under_the_moves(context));
    context.rows(groups)
}
