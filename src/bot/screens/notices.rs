//! Short messages beside the board: nudges, offers, and what is said by DM.

use serenity::all::ButtonStyle;

use crate::bot::choice::{Choice, MatchButton};
use crate::bot::message::{Message, button, link_button};
use crate::bot::scene::Scene;
use crate::bot::text::channel_mention;
use crate::locale::t;
use crate::locale::table::{cancellation, obstacle_id, proposal_id};
use crate::table::{Nudge, Obstacle, Offer, Status};

/// `None` if everyone awaited asked not to be mentioned.
pub fn nudge(scene: &Scene, nudge: Nudge, board_url: String) -> Option<Message> {
    let awaited = scene.table.awaited_people();
    let (notified, names) = (scene.to_notify(&awaited), scene.mentions(&awaited));
    let text = match scene.table.time_limit(scene.now).filter(|_| nudge.urgent) {
        Some(limit) => {
            t!(scene.lang, "nudge-urgent", names = names, when = scene.timestamp(limit), url = board_url)
        }
        None => t!(scene.lang, "nudge", names = names, url = board_url),
    };
    (!notified.is_empty()).then(|| Message::text(text).notifying(notified))
}

pub fn offer(scene: &Scene, offer: &Offer) -> Message {
    let (lang, judge) = (scene.lang, Vec::from_iter(scene.table.judge_of(offer)));
    let answer = |agrees| {
        MatchButton { id: scene.table.id, prompt: offer.number, choice: Choice::Answer { agrees } }
            .to_string()
    };
    let text = t!(
        lang,
        "offer",
        proposal = proposal_id(offer.proposal),
        name = scene.name(offer.by),
        side = scene.table.roster[offer.by].side.id(),
        judge = scene.mentions(&judge),
        when = scene.timestamp(offer.expires),
    );
    let buttons = [
        button(answer(true), t!(lang, "button-accept")).style(ButtonStyle::Success),
        button(answer(false), t!(lang, "button-decline")),
    ];
    Message::text(text).with_buttons(buttons).notifying(scene.to_notify(&judge))
}

pub fn summons(scene: &Scene) -> Message {
    let mut text = t!(scene.lang, "summons", title = scene.title());
    if let Some(limit) = scene.table.time_limit(scene.now) {
        text = format!("{text}\n{}", t!(scene.lang, "board-time-limit", when = scene.timestamp(limit)));
    }
    Message::text(text).with_buttons([link_button(scene.room_url(), t!(scene.lang, "button-go-to-match"))])
}

pub fn blocked(scene: &Scene, obstacle: Obstacle) -> Message {
    let channel = channel_mention(scene.table.venue.channel);
    Message::text(t!(
        scene.lang,
        "blocked",
        title = scene.title(),
        channel = channel,
        obstacle = obstacle_id(obstacle)
    ))
}

pub fn farewell(scene: &Scene) -> Option<Message> {
    let Status::Cancelled(why) = scene.table.status else { return None };
    Some(Message::text(format!("**{}**\n{}", scene.title(), cancellation(scene.lang, why))))
}
