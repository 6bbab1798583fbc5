//! Team Hockey on the live board.

mod line_up;
mod orders;
mod position;
mod targets;

use serde_json::{Value, json};

use super::game::{Offer, Scenes};
use crate::ai::hockey::Danger;
use crate::games::hockey::{Event, Hockey, rink};
use crate::locale::{Lang, hockey, t};
use crate::play::MatchContext;
use crate::table::PlayerId;

impl Scenes for Hockey {
    type Position = position::Rink;
    type Private = orders::Private;

    fn scenery(&self, _: Lang) -> Value {
        json!({
            "columns": rink::COLUMNS,
            "rows": rink::ROWS,
            "zoneDepth": rink::ZONE_DEPTH,
            "creaseDepth": rink::CREASE_DEPTH,
            "goalRows": [rink::GOAL_ROWS.start(), rink::GOAL_ROWS.end()],
            "dots": rink::DOTS.map(|dot| json!({ "at": dot, "circle": rink::has_circle(dot).then_some(rink::CIRCLE_RADIUS) })),
        })
    }

    fn help(&self, lang: Lang) -> Vec<String> {
        let house_rules = hockey::house_rules(lang, self.rules(), |_| true).replace("**", "");
        let help = t!(lang, "live-hockey-help");
        help.lines().chain([house_rules.trim_start_matches("- ")]).map(String::from).collect()
    }

    fn decision(game: &Hockey, lang: Lang) -> String {
        hockey::decision(lang, game)
    }

    fn position_of(
        game: &Hockey,
        recent: &[Event],
        warns: bool,
        lang: Lang,
    ) -> (position::Rink, Option<String>) {
        let danger = warns.then(|| Danger::of(game)).flatten();
        let rink = position::Rink::of(game, recent, danger.as_ref(), lang);
        (rink, danger.map(|danger| hockey::caution(lang, danger).words))
    }

    fn offer(
        context: &MatchContext,
        game: &Hockey,
        player: PlayerId,
        selected: Option<u8>,
    ) -> Offer<orders::Private> {
        orders::offer(context, game, player, selected).unwrap_or_default()
    }
}
