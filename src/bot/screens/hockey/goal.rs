//! A goal's own message, with a replay of how it came about.

use crate::bot::discord::Message;
use crate::games::Game;
use crate::games::hockey::{Action, Event, Hockey};
use crate::locale::{Lang, Wording, t};
use crate::render;

/// Enough for a pass, its taking and the shot, and the move before them.
const ACTIONS_SHOWN: usize = 4;
const MAX_BYTES: usize = 400 << 10;

pub fn celebrate(mut game: Hockey, actions: &[Action], lang: Lang, is_animated: bool) -> Option<Message> {
    let tossed =
        actions.iter().rposition(|action| matches!(action, Action::Toss(_))).map_or(0, |index| index + 1);
    let (earlier, shown) = actions.split_at(actions.len().saturating_sub(ACTIONS_SHOWN).max(tossed));
    for &action in earlier {
        game.apply(action, &mut |_| {}).ok()?;
    }
    let start = game;
    let mut events = Vec::new();
    for &action in shown {
        game.apply(action, &mut |event| events.push(event)).ok()?;
    }
    let (index, side) = events.iter().enumerate().find_map(|(index, event)| match *event {
        Event::Goal { side, .. } => Some((index, side)),
        _ => None,
    })?;
    let story = Hockey::commentary(lang, &events[..=index]);
    let text = format!("## {}\n{}", t!(lang, "hockey-goal-title", side), story.last()?);
    if !is_animated {
        return Some(Message::text(text));
    }
    let gif = render::replay(start, shown, lang, MAX_BYTES, &mut |_, _| {});
    let alt_text = t!(lang, "hockey-goal-replay", story = story.join(" "));
    Some(if gif.is_empty() {
        Message::text(text)
    } else {
        Message::text(text).with_file("goal.gif".into(), gif, alt_text)
    })
}
