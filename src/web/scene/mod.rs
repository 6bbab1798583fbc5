//! What a page is sent: the match as everyone sees it, and one player's own part. Data in, JSON out.

mod capella;
mod control;
mod game;
mod hockey;
mod own;
mod shared;

use serde_json::{Value, json};

use self::game::Scenes;
pub use self::shared::Shared;
use super::replay::Replay;
use super::rights::Role;
use super::words;
use crate::games::with_game;
use crate::locale::Lang;
use crate::table::Table;

/// What one page has asked to be shown.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// The index of the seat whose controls it wants.
    pub selected: Option<u8>,
    /// Of the replay.
    pub step: Option<usize>,
    pub in_words: bool,
}

/// What never changes in a match.
pub fn welcome(table: &Table, lang: Lang) -> Value {
    with_game!(&table.game, game => json!({
        "is": "welcome",
        "game": table.game.name(),
        "words": words::of_the_page(lang),
        "scenery": game.scenery(lang),
        "help": game.help(lang),
    }))
}

/// The fields of a `board` message, without its braces. The shared part is already JSON.
pub fn board(shared: &Shared, role: Role, look: Look, replay: Option<&Replay>) -> String {
    with_game!(&shared.context.table.game, game => board_of(game, shared, role, look, replay))
}

fn board_of<G: Scenes>(game: &G, shared: &Shared, role: Role, look: Look, replay: Option<&Replay>) -> String {
    let context = &shared.context;
    let earlier = replay.zip(look.step).filter(|(replay, step)| *step < replay.last_step());
    let earlier = earlier.and_then(|(replay, step)| replay.at::<G>(step));
    let view = earlier.as_ref().map_or(game, |(game, ..)| game).view(None);
    let step = earlier.map(|(_, events, own)| shared.at_a_step::<G>(&view, &events, own));
    let own = match role {
        Role::Player(player) => own::part(game, context, player, look.selected),
        Role::Spectator => "null".to_owned(),
    };
    let in_words = json!(look.in_words.then(|| G::text_view(context.lang, &view)));
    format!(r#""match":{},"you":{own},"inWords":{in_words}"#, step.as_ref().unwrap_or(&shared.json))
}
