//! The last message of a finished match.

use serenity::all::ButtonStyle;

use super::badge;
use super::replay::Look;
use crate::bot::choice::Choice;
use crate::bot::message::{MAX_CONTENT, Message, button};
use crate::bot::scene::Scene;
use crate::bot::text::{length, subtext};
use crate::games::{Side, parse_actions, with_game};
use crate::locale::{self, Lang, Wording, t};
use crate::render;
use crate::store::{Db, RatingChange, StoreError};
use crate::table::{Credits, Ending, Entry, MatchId, PlayerId, Span, Unrated, actions_of};

/// Far below Discord's 10 MiB, so that it loads on a phone.
const MAX_REPLAY_BYTES: usize = 3 << 20;

/// What a summary needs beyond the match's state.
pub struct Tally {
    log: Vec<Entry>,
    length: Span,
    rating_changes: Vec<RatingChange>,
}

impl Tally {
    pub fn load(db: &Db, id: MatchId) -> Result<Tally, StoreError> {
        // A result is worth announcing even if the log cannot be read.
        let log = db.log(id).unwrap_or_default();
        Ok(Tally { log, length: db.logged_span(id)?, rating_changes: db.rating_changes(id)? })
    }
}

/// Replays the log: keep it off the async threads.
pub fn summary(scene: &Scene, ending: Ending, tally: &Tally, replay: Option<Vec<u8>>) -> Message {
    let (table, lang) = (&scene.table, scene.lang);
    let credits = Credits::of(&table.game, &tally.log);
    let time = locale::table::span(lang, tally.length.rounded());
    let mut notes = vec![subtext(&t!(lang, "summary-length", turns = credits.turns, time = time))];
    notes.extend(table.why_unrated().map(|why| subtext(&unrated(lang, why))));
    let notes = notes.join("\n");

    let standing = with_game!(&table.game, game => standing(game, lang));
    let mut text =
        format!("### 🏁 {}\n{} · **{standing}**", locale::table::ending(lang, ending), scene.title());
    for side in Side::BOTH {
        for (player, _) in table.roster.played().filter(|(_, player)| player.side == side) {
            let line = player_line(scene, player, &credits, &tally.rating_changes);
            if length(&text) + length(&line) + length(&notes) + 2 <= MAX_CONTENT {
                text = format!("{text}\n{line}");
            }
        }
    }

    let rematch = scene.button(Choice::Rematch, t!(lang, "button-rematch")).style(ButtonStyle::Success);
    // In a tournament, what is played next is not for the players to say.
    let rematch = table.tournament.is_none().then_some(rematch);
    let message = Message::text(format!("{text}\n{notes}")).with_buttons(rematch.into_iter().chain([
        scene.button(Choice::Replay, t!(lang, "button-replay")),
        button(Look::Chart.custom_id(table.id, "open"), t!(lang, "button-review")),
        scene.button(Choice::Log, t!(lang, "button-log")),
    ]));
    match replay.filter(|gif| !gif.is_empty()) {
        Some(gif) => {
            message.with_file("replay.gif".into(), gif, t!(lang, "summary-replay-alt", title = scene.title()))
        }
        None => message,
    }
}

/// The whole match as a GIF.
pub fn replay(scene: &Scene, tally: &Tally) -> Vec<u8> {
    let actions = actions_of(&tally.log);
    with_game!(scene.table.game.restarted(), start => {
        render::replay(start, &parse_actions(&start, &actions), scene.lang, MAX_REPLAY_BYTES, &mut |_, _| {})
    })
}

fn standing<G: Wording>(game: &G, lang: Lang) -> String {
    G::standing(lang, &game.view(None))
}

fn player_line(scene: &Scene, id: PlayerId, credits: &Credits, changes: &[RatingChange]) -> String {
    let (player, lang) = (&scene.table.roster[id], scene.lang);
    let mut parts = vec![format!("{} **{}**", badge(player.side), scene.name(id))];
    parts.extend(changes.iter().find(|change| Some(change.user) == player.user()).map(|change| {
        let difference = format!("{:+}", change.after - change.before).replace('-', "−");
        t!(lang, "summary-rating", rating = change.after.to_string(), change = difference)
    }));
    parts.extend(locale::history::feats(lang, &scene.table.game, &credits.feats_of(id).collect::<Vec<_>>()));
    parts.join(" · ")
}

fn unrated(lang: Lang, why: Unrated) -> String {
    match why {
        Unrated::Computer => t!(lang, "summary-unrated-computer"),
        Unrated::Hints => t!(lang, "summary-unrated-hints"),
        Unrated::Substitutes => t!(lang, "summary-unrated-substitutes"),
        Unrated::NoShow => t!(lang, "summary-unrated-no-show"),
    }
}
