//! The card that announces a match: first its lobby or challenge, then its teams, then its result.

use super::game::GameScreens;
use crate::bot::discord::markup::{badge, channel_mention, escape, mentions, relative_time, subtext};
use crate::bot::discord::{Button, ButtonStyle, Message};
use crate::games::{AnyGame, Side, with_game};
use crate::locale::text::plain;
use crate::locale::{self, Lang, Wording, t};
use crate::play::{MatchContext, Panel, TableRequest};
use crate::table::{Alarm, PlayerId, Settings, Status};

pub fn header(context: &MatchContext) -> Message {
    let table = &context.table;
    let lang = context.lang;
    // A tournament's match starts unasked, so it calls both players.
    let drafted = table.roster.people().map(|(player, _)| player).filter(|_| table.keeps_its_players());
    let called: Vec<PlayerId> = table.invited().chain(drafted).collect();
    let closes = table.deadline(Alarm::Idle).map(|at| context.timestamp(at)).unwrap_or_default();
    let how_to_play = context.button(Panel::HowToPlay, t!(lang, "button-how-to-play"));
    let (news, buttons) = match table.status {
        Status::Lobby if table.clubs.is_some() => return gathering(context, how_to_play),
        Status::Lobby => {
            let host = table.host().map(|host| context.name(host)).unwrap_or_default();
            let start =
                context.button(TableRequest::Start, t!(lang, "button-start")).style(ButtonStyle::Success);
            let rest = [
                context.button(TableRequest::Leave(None), t!(lang, "button-leave")),
                context.button(Panel::Computers, t!(lang, "button-add-computer")),
                start,
                how_to_play,
            ];
            (t!(lang, "header-lobby", host, when = closes), join_buttons(context).chain(rest).collect())
        }
        Status::Challenge => {
            let buttons = vec![
                context.button(TableRequest::Accept, t!(lang, "button-accept")).style(ButtonStyle::Success),
                context.button(TableRequest::Decline, t!(lang, "button-decline")),
                how_to_play,
            ];
            (t!(lang, "header-challenge", invited = context.mentions(&called), when = closes), buttons)
        }
        Status::Running => {
            let go = table.venue.thread.map(|_| context.go_to_match());
            let latecomers: Vec<_> = join_buttons(context).filter(|_| !table.keeps_its_players()).collect();
            let room = channel_mention(table.venue.room());
            let mut news = match (table.tournament.filter(|_| table.keeps_its_players()), table.venue.thread)
            {
                (Some(id), _) => {
                    let names = context.mentions(&called);
                    t!(lang, "tournament-match-running", names, id, room)
                }
                (None, Some(_)) => t!(lang, "header-running-in-thread", room),
                (None, None) => t!(lang, "header-running"),
            };
            if !latecomers.is_empty() {
                news = format!(
                    "{news}\n{}",
                    subtext(&t!(
                        lang,
                        if table.clubs.is_some() { "header-substitutes" } else { "header-latecomers" }
                    ))
                );
            }
            (news, go.into_iter().chain(latecomers).collect())
        }
        Status::Finished(ending) => {
            let praise = context.congratulation().map(|words| format!("\n{words}")).unwrap_or_default();
            (format!("**{}**{praise}", locale::table::ending(lang, table, ending)), Vec::new())
        }
        Status::Cancelled(why) => (locale::table::cancellation(lang, why), Vec::new()),
    };
    let text = format!("{}\n{}\n{news}", heading(context), teams(context));
    Message::text(text).with_buttons(buttons).notifying(context.to_notify(&called))
}

/// The lobby of two clubs.
fn gathering(context: &MatchContext, how_to_play: Button) -> Message {
    let table = &context.table;
    let lang = context.lang;
    let when = context.begins().map(relative_time).unwrap_or_default();
    let mut lines = vec![heading(context), teams(context), t!(lang, "header-gathering", when)];
    let challenger = table.club(Side::Red).map(|club| escape(&club.name)).unwrap_or_default();
    lines.push(subtext(&match table.tournament {
        Some(id) => t!(lang, "header-gathering-for-tournament", id),
        None => t!(lang, "header-gathering-for-challenge", challenger),
    }));
    let called = table.to_gather();
    lines.extend(
        (!called.is_empty())
            .then(|| subtext(&t!(lang, "header-called", names = mentions(called.iter().map(|it| it.user))))),
    );
    let buttons = [
        Some(context.button(TableRequest::Ready, t!(lang, "button-ready")).style(ButtonStyle::Success)),
        Some(context.button(TableRequest::Leave(None), t!(lang, "button-leave"))),
        table
            .tournament
            .is_none()
            .then(|| context.button(TableRequest::Decline, t!(lang, "button-call-off"))),
        Some(how_to_play),
    ];
    // Whoever has sat down, as a challenger has, knows of it.
    let notified = context.to_call_in().into_iter().filter(|&user| table.roster.player(user).is_err());
    Message::text(lines.join("\n"))
        .with_buttons(join_buttons(context))
        .with_buttons(buttons.into_iter().flatten())
        .notifying(notified)
}

/// A line for each side.
pub fn teams(context: &MatchContext) -> String {
    let table = &context.table;
    let line = |side: Side| {
        let names: Vec<String> =
            table.named_for(side).into_iter().map(|player| context.name(player)).collect();
        let names = match table.status {
            _ if !names.is_empty() => names.join(", "),
            Status::Lobby | Status::Challenge => t!(context.lang, "header-nobody"),
            Status::Running => t!(context.lang, "header-seat-open"),
            Status::Finished(_) | Status::Cancelled(_) => "—".to_owned(),
        };
        let colour = locale::table::side(context.lang, side);
        let Some(club) = table.club(side) else { return format!("{} **{colour}:** {names}", badge(side)) };
        let ready = table.is_ready(side).then(|| format!(" · {}", t!(context.lang, "header-ready")));
        format!("{} **{}** ({colour}): {names}{}", badge(side), escape(&club.name), ready.unwrap_or_default())
    };
    Side::BOTH.map(line).join("\n")
}

/// The options and clocks that a match is played with.
pub fn terms(lang: Lang, game: &AnyGame, settings: &Settings) -> Vec<String> {
    let span = |span| locale::table::span(lang, span);
    let set = settings.own_set.map(|set| {
        t!(lang, if set.is_rated { "header-rated-set" } else { "header-set" }, name = escape(&set.name))
    });
    let mut terms = vec![set.unwrap_or_else(|| with_game!(game, game => game.options_text(lang)))];
    terms.extend(settings.period_time.map(|length| t!(lang, "header-period-time", time = span(length))));
    let clock = settings.turn_time.map(|time| t!(lang, "header-turn-time", time = span(time)));
    terms.push(clock.unwrap_or_else(|| t!(lang, "header-no-clock")));
    terms.extend((!settings.hints).then(|| t!(lang, "header-no-hints")));
    terms
}

fn heading(context: &MatchContext) -> String {
    let lang = context.lang;
    let mut terms = terms(lang, &context.table.game, &context.table.settings);
    let table = &context.table;
    let is_rated = if table.status.is_open() { table.started_rated() } else { table.is_rated() };
    let has_stakes = table.has_started() && !matches!(table.status, Status::Cancelled(_));
    terms.extend(has_stakes.then(|| t!(lang, if is_rated { "header-rated" } else { "header-unrated" })));
    terms.extend(table.practises.map(|origin| t!(lang, "header-practice", id = origin.of)));
    let emoji = with_game!(context.table.game, <G> => G::EMOJI);
    let greeting = with_game!(table.game, <G> => G::greeting(lang)).filter(|_| table.status.is_open());
    let greeting = greeting.map(|words| format!("\n{words}")).unwrap_or_default();
    format!("### {emoji} {}\n{}{greeting}", context.title(), subtext(&terms.join(" · ")))
}

fn join_buttons(context: &MatchContext) -> impl Iterator<Item = Button> {
    let in_lobby = context.table.status == Status::Lobby;
    Side::BOTH.into_iter().filter(|&side| context.table.has_room(side)).map(move |side| {
        let style = match side {
            _ if !in_lobby => ButtonStyle::Secondary,
            Side::Red => ButtonStyle::Danger,
            Side::Blue => ButtonStyle::Primary,
        };
        let label = match context.table.club(side) {
            Some(club) => t!(context.lang, "button-play-for", club = plain(&club.name)),
            None => t!(context.lang, "button-join", side),
        };
        context.button(TableRequest::Join(side), label).style(style)
    })
}
