//! The card that announces a match: first its lobby or challenge, then its teams, then its result.

use serenity::all::{ButtonStyle, CreateButton};

use super::badge;
use crate::bot::choice::Choice;
use crate::bot::message::{Message, link_button};
use crate::bot::present::Present;
use crate::bot::scene::Scene;
use crate::bot::text::{channel_mention, subtext};
use crate::games::{AnyGame, Side, with_game};
use crate::locale::{self, Lang, Wording, t};
use crate::table::{Alarm, PlayerId, Settings, Status};

pub fn header(scene: &Scene) -> Message {
    let (table, lang) = (&scene.table, scene.lang);
    // A tournament's match starts unasked, so it calls both players.
    let drafted = table.roster.people().map(|(player, _)| player).filter(|_| table.tournament.is_some());
    let called: Vec<PlayerId> = table.invited().chain(drafted).collect();
    let closes = table.deadline(Alarm::Idle).map(|at| scene.timestamp(at)).unwrap_or_default();
    let how_to_play = scene.button(Choice::HowToPlay, t!(lang, "button-how-to-play"));
    let (news, buttons) = match table.status {
        Status::Lobby => {
            let host = table.host().map(|host| scene.name(host)).unwrap_or_default();
            let start = scene.button(Choice::Start, t!(lang, "button-start")).style(ButtonStyle::Success);
            let rest = [
                scene.button(Choice::Leave(None), t!(lang, "button-leave")),
                scene.button(Choice::Computers, t!(lang, "button-add-computer")),
                start,
                how_to_play,
            ];
            (t!(lang, "header-lobby", host = host, when = closes), join_buttons(scene).chain(rest).collect())
        }
        Status::Challenge => {
            let buttons = vec![
                scene.button(Choice::Accept, t!(lang, "button-accept")).style(ButtonStyle::Success),
                scene.button(Choice::Decline, t!(lang, "button-decline")),
                how_to_play,
            ];
            (t!(lang, "header-challenge", invited = scene.mentions(&called), when = closes), buttons)
        }
        Status::Running => {
            let go =
                table.venue.thread.map(|_| link_button(scene.room_url(), t!(lang, "button-go-to-match")));
            let latecomers: Vec<_> = join_buttons(scene).filter(|_| table.tournament.is_none()).collect();
            let room = channel_mention(table.venue.room());
            let mut news = match (table.tournament, table.venue.thread) {
                (Some(id), _) => {
                    let names = scene.mentions(&called);
                    t!(lang, "tournament-match-running", names = names, id = id.to_string(), room = room)
                }
                (None, Some(_)) => t!(lang, "header-running-in-thread", room = room),
                (None, None) => t!(lang, "header-running"),
            };
            if !latecomers.is_empty() {
                news = format!("{news}\n{}", subtext(&t!(lang, "header-latecomers")));
            }
            (news, go.into_iter().chain(latecomers).collect())
        }
        Status::Finished(ending) => (format!("**{}**", locale::table::ending(lang, ending)), Vec::new()),
        Status::Cancelled(why) => (locale::table::cancellation(lang, why), Vec::new()),
    };
    let text = format!("{}\n{}\n{news}", heading(scene), teams(scene));
    Message::text(text).with_buttons(buttons).notifying(scene.to_notify(&called))
}

/// A line for each side.
pub fn teams(scene: &Scene) -> String {
    let table = &scene.table;
    let line = |side: Side| {
        let invited = table.invited().filter(|&player| table.roster[player].side == side);
        let names: Vec<String> =
            table.roster.team(side).chain(invited).map(|player| scene.name(player)).collect();
        let names = if names.is_empty() { t!(scene.lang, "header-nobody") } else { names.join(", ") };
        format!("{} **{}:** {names}", badge(side), locale::table::side(scene.lang, side))
    };
    Side::BOTH.map(line).join("\n")
}

/// The options and clocks that a match is played with.
pub fn terms(lang: Lang, game: &AnyGame, settings: &Settings) -> Vec<String> {
    let span = |span| locale::table::span(lang, span);
    let mut terms = vec![with_game!(game, game => game.options_text(lang))];
    terms.extend(settings.period_time.map(|length| t!(lang, "header-period-time", time = span(length))));
    terms.push(
        settings.turn_time.map_or_else(
            || t!(lang, "header-no-clock"),
            |time| t!(lang, "header-turn-time", time = span(time)),
        ),
    );
    terms.extend((!settings.hints).then(|| t!(lang, "header-no-hints")));
    terms
}

fn heading(scene: &Scene) -> String {
    let lang = scene.lang;
    let mut terms = terms(lang, &scene.table.game, &scene.table.settings);
    terms.extend(scene.table.hints_used.then(|| t!(lang, "header-hints-used")));
    let emoji = with_game!(scene.table.game, <G> => G::EMOJI);
    format!("### {emoji} {}\n{}", scene.title(), subtext(&terms.join(" · ")))
}

fn join_buttons(scene: &Scene) -> impl Iterator<Item = CreateButton> {
    let in_lobby = scene.table.status == Status::Lobby;
    Side::BOTH.into_iter().filter(|&side| scene.table.has_room(side)).map(move |side| {
        let style = match side {
            _ if !in_lobby => ButtonStyle::Secondary,
            Side::Red => ButtonStyle::Danger,
            Side::Blue => ButtonStyle::Primary,
        };
        scene.button(Choice::Join(side), t!(scene.lang, "button-join", side = side.id())).style(style)
    })
}
