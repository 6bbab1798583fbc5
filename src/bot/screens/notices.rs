//! Short messages beside the board: nudges, offers, and what is said by DM.

use super::header;
use crate::bot::discord::markup::{channel_mention, date_and_time, mentions, relative_time, subtext};
use crate::bot::discord::{ButtonStyle, CustomId, Message, button};
use crate::locale::t;
use crate::locale::table::{cancellation, result_in};
use crate::play::{MatchContext, TableRequest};
use crate::table::{Alarm, Nudge, Obstacle, Offer, PlayerId, Presence, Proposal, Status, UserId};

/// `None` if everyone awaited asked not to be mentioned.
pub fn nudge(context: &MatchContext, nudge: Nudge, board_url: String) -> Option<Message> {
    if context.table.status == Status::Lobby {
        return call_to_a_lobby(context, board_url);
    }
    let awaited = context.table.awaited_people();
    let notified = context.to_notify(&awaited);
    let names = context.mentions(&awaited);
    let limit = context.runs_out().or(context.table.deadline(Alarm::Idle).map(|at| context.wall_time_of(at)));
    let text = match limit.filter(|_| nudge.urgent) {
        Some(limit) => {
            t!(context.lang, "nudge-urgent", names, when = relative_time(limit), url = board_url)
        }
        None => t!(context.lang, "nudge", names, url = board_url),
    };
    (!notified.is_empty()).then(|| Message::text(text).notifying(notified))
}

fn call_to_a_lobby(context: &MatchContext, url: String) -> Option<Message> {
    let notified = context.to_call_in();
    let names = mentions(notified.iter().copied());
    let title = context.title();
    let text = match context.begins().map(relative_time) {
        Some(when) => t!(context.lang, "nudge-gathering", names, title, when, url),
        None => t!(context.lang, "nudge-host", names, title, url),
    };
    (!notified.is_empty()).then(|| Message::text(text).notifying(notified))
}

pub fn offer(context: &MatchContext, offer: &Offer) -> Message {
    let lang = context.lang;
    let judge = Vec::from_iter(context.table.judge_of(offer));
    let answer = |agrees| {
        let request = TableRequest::Answer { agrees }.into();
        CustomId::Match { id: context.table.id, prompt: offer.number, request }
    };
    let name = context.name(offer.by);
    let side = context.table.roster[offer.by].side;
    let when = context.timestamp(offer.expires);
    let mut text =
        t!(lang, "offer", proposal = offer.proposal, name, side, judge = context.mentions(&judge), when);
    if offer.proposal == Proposal::Undo {
        let names: Vec<String> =
            context.table.undo_would_cost(side).into_iter().map(|it| context.name(it)).collect();
        text = format!("{text}\n{}", t!(lang, "offer-undo-costs", names = names.join(", ")));
    }
    let is_new = context.table.roster[offer.by].presence == Presence::Outside;
    if offer.proposal == Proposal::Join && is_new && context.table.help_would_cost(side) {
        text = format!("{text}\n{}", t!(lang, "warning-help", side));
    }
    let buttons = [
        button(answer(true), t!(lang, "button-accept")).style(ButtonStyle::Success),
        button(answer(false), t!(lang, "button-decline")),
    ];
    Message::text(text).with_buttons(buttons).notifying(context.to_notify(&judge))
}

/// Tells a player by DM that it is their move.
pub fn summons(context: &MatchContext) -> Message {
    let mut lines = vec![t!(context.lang, "summons", title = context.title())];
    lines.extend(context.time_limit());
    Message::text(lines.join("\n")).with_buttons([context.go_to_match()])
}

/// Says why a match cannot be shown in its room.
pub fn blocked(context: &MatchContext, obstacle: Obstacle) -> Message {
    let channel = channel_mention(context.table.venue.room());
    let in_a_thread = obstacle == Obstacle::CannotSend && context.table.venue.thread.is_some();
    let obstacle = if in_a_thread { "cannot_send_in_threads".to_owned() } else { obstacle.to_string() };
    Message::text(t!(context.lang, "blocked", title = context.title(), channel, obstacle))
}

/// Says that a match ended with nowhere to say so.
pub fn farewell(context: &MatchContext) -> Option<Message> {
    let Status::Cancelled(why) = context.table.status else { return None };
    Some(Message::text(format!("**{}**\n{}", context.title(), cancellation(context.lang, why))))
}

/// Tells the other players that someone is away, or back early. `None` once the match is over.
pub fn absence(context: &MatchContext, player: PlayerId) -> Option<Message> {
    let Some((_, until)) = context.absences().find(|&(absent, _)| absent == player) else {
        let text = t!(context.lang, "absence-over", name = context.name(player));
        return context.table.status.is_open().then(|| Message::text(text));
    };
    let others: Vec<PlayerId> =
        context.table.roster.people().map(|(id, _)| id).filter(|&id| id != player).collect();
    let text = t!(
        context.lang,
        "absence",
        names = context.mentions(&others),
        name = context.name(player),
        title = context.title(),
        until = date_and_time(until)
    );
    Some(Message::text(text).notifying(context.to_notify(&others)))
}

/// `None` once the lobby needs nobody.
pub fn lobby_alert(context: &MatchContext, members: Vec<UserId>, lobby_url: String) -> Option<Message> {
    context.table.side_to_fill()?;
    let names = mentions(members.iter().copied());
    let text = t!(context.lang, "lobby-alert", names, title = context.title(), url = lobby_url);
    Some(
        Message::text(format!("{text}\n{}", subtext(&t!(context.lang, "lobby-alert-why"))))
            .notifying(members),
    )
}

/// The match's summary stays as it was posted, so this follows it.
pub fn correction(context: &MatchContext) -> Message {
    let players: Vec<PlayerId> = context.table.roster.people().map(|(id, _)| id).collect();
    let table = &context.table;
    let news =
        t!(context.lang, "entry-corrected", result = result_in(context.lang, table, table.status.outcome()));
    let lines =
        [format!("**{}**", context.title()), header::teams(context), news, context.mentions(&players)];
    Message::text(lines.join("\n")).notifying(context.to_notify(&players))
}
