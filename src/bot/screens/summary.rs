//! The last message of a finished match.

use crate::bot::discord::custom_id::ReplayPage;
use crate::bot::discord::markup::{badge, subtext};
use crate::bot::discord::{ButtonStyle, MAX_CONTENT, Message, button};
use crate::games::{Side, parse_actions, with_game};
use crate::locale::text::length;
use crate::locale::{self, Lang, Wording, t};
use crate::play::{MatchContext, Panel, TableRequest, controls};
use crate::render;
use crate::store::RatingChange;
use crate::table::{Credits, Ending, Entry, PlayerId, Span, actions_of};

/// Far below Discord's 10 MiB, so that it loads on a phone.
const MAX_REPLAY_BYTES: usize = 3 << 20;

/// What a summary needs beyond the match's state.
pub struct MatchHistory {
    pub log: Vec<Entry>,
    pub length: Span,
    pub rating_changes: Vec<RatingChange>,
}

/// Replays the log: keep it off the async threads.
pub fn summary(
    context: &MatchContext,
    ending: Ending,
    history: &MatchHistory,
    replay: Option<Vec<u8>>,
) -> Message {
    let table = &context.table;
    let lang = context.lang;
    let credits = Credits::of(&table.game, &history.log);
    let time = locale::table::span(lang, history.length.rounded());
    let mut notes = Vec::from_iter(context.congratulation());
    notes.push(subtext(&t!(lang, "summary-length", turns = credits.turns, time)));
    notes.extend(table.why_unrated().map(|why| subtext(&t!(lang, &format!("summary-unrated-{why}")))));
    let notes = notes.join("\n");

    let standing = with_game!(&table.game, game => standing(game, lang));
    let mut text = format!(
        "### 🏁 {}\n{} · **{standing}**",
        locale::table::ending(lang, table, ending),
        context.title()
    );
    for side in Side::BOTH {
        for (player, _) in table.roster.played().filter(|(_, player)| player.side == side) {
            let line = player_line(context, player, &credits, &history.rating_changes);
            if length(&text) + length(&line) + length(&notes) + 2 <= MAX_CONTENT {
                text = format!("{text}\n{line}");
            }
        }
    }

    let rematch =
        context.button(TableRequest::Rematch, t!(lang, "button-rematch")).style(ButtonStyle::Success);
    // In a tournament or between clubs, what is played next is not for the players to say.
    let rematch = table.is_casual().then_some(rematch);
    let open_board = controls::open_board(context).map(|it| context.button(it.request, it.label));
    let message = Message::text(format!("{text}\n{notes}")).with_buttons(
        rematch
            .into_iter()
            .chain([
                context.button(Panel::Replay, t!(lang, "button-replay")),
                button(ReplayPage::Chart.custom_id(table.id, "open"), t!(lang, "button-review")),
                context.button(Panel::Log, t!(lang, "button-log")),
            ])
            .chain(open_board),
    );
    let Some(gif) = replay.filter(|gif| !gif.is_empty()) else { return message };
    message.with_file("replay.gif".into(), gif, t!(lang, "summary-replay-alt", title = context.title()))
}

/// The whole match as a GIF.
pub fn replay(context: &MatchContext, history: &MatchHistory) -> Vec<u8> {
    let actions = actions_of(&history.log);
    with_game!(context.table.game.restarted(), start => {
        render::replay(start.clone(), &parse_actions(&start, &actions), context.lang, MAX_REPLAY_BYTES, &mut |_, _| {})
    })
}

fn standing<G: Wording>(game: &G, lang: Lang) -> String {
    G::standing(lang, &game.view(None))
}

fn player_line(context: &MatchContext, id: PlayerId, credits: &Credits, changes: &[RatingChange]) -> String {
    let player = &context.table.roster[id];
    let lang = context.lang;
    let mut parts = vec![format!("{} **{}**", badge(player.side), context.name(id))];
    parts.extend(changes.iter().find(|change| Some(change.user) == player.user()).map(|change| {
        let difference = format!("{:+}", change.after - change.before).replace('-', "−");
        t!(lang, "summary-rating", rating = change.after.to_string(), change = difference)
    }));
    let feats: Vec<_> = credits.feats_of(id).collect();
    parts.extend(locale::history::feats(lang, &context.table.game, &feats));
    parts.join(" · ")
}
