//! The last message of a finished match.

use serenity::all::ButtonStyle;

use super::header::teams;
use crate::bot::choice::Choice;
use crate::bot::message::Message;
use crate::bot::scene::Scene;
use crate::games::{parse_actions, with_game};
use crate::locale::{self, t};
use crate::render;
use crate::table::Ending;

/// Far below Discord's 10 MiB, so that it loads on a phone.
const MAX_REPLAY_BYTES: usize = 3 << 20;

pub fn summary(scene: &Scene, ending: Ending, replay: Option<Vec<u8>>) -> Message {
    let lang = scene.lang;
    let text = format!("### 🏁 {}\n{}", locale::table::ending(lang, ending), teams(scene));
    let rematch = scene.button(Choice::Rematch, t!(lang, "button-rematch")).style(ButtonStyle::Success);
    // In a tournament, what is played next is not for the players to say.
    let rematch = scene.table.tournament.is_none().then_some(rematch);
    let message = Message::text(text)
        .with_buttons(rematch.into_iter().chain([scene.button(Choice::Log, t!(lang, "button-log"))]));
    match replay {
        Some(gif) => {
            message.with_file("replay.gif".into(), gif, t!(lang, "summary-replay-alt", title = scene.title()))
        }
        None => message,
    }
}

/// The whole match as a GIF.
pub fn replay(scene: &Scene, actions: &[String]) -> Vec<u8> {
    with_game!(scene.table.game.restarted(), start => {
        render::replay(start, &parse_actions(&start, actions), scene.lang, MAX_REPLAY_BYTES, &mut |_, _| {})
    })
}
