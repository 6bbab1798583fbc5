//! A page of a server's ratings in one game.

use crate::bot::message::{Message, button};
use crate::bot::text::{clip, escape, subtext};
use crate::games::AnyGame;
use crate::locale::{Lang, game_name, t};
use crate::store::{Db, League, Ranked, Results, StoreError};
use crate::table::{GuildId, Person};

/// Of the `custom_id`s `ranks:<game>:<page>`.
pub const PREFIX: &str = "ranks";

const PAGE: u32 = 10;
/// Ratings from fewer matches are marked as provisional.
const SETTLED_AFTER: u32 = 5;
/// Discord's own limit for a name.
const MAX_NAME: usize = 32;

pub struct Leaderboard {
    league: League,
    /// From 0.
    page: u32,
    players: u32,
    leaders: Vec<Ranked>,
    caller: Person,
    own: Option<Ranked>,
}

impl Leaderboard {
    /// Without a `game`, of the one with most rated players. A page past the end is the last.
    pub fn load(
        db: &Db,
        guild: GuildId,
        game: Option<&'static str>,
        page: u32,
        caller: Person,
    ) -> Result<Option<Leaderboard>, StoreError> {
        let mut leagues = Vec::new();
        for league in League::all(guild).filter(|league| game.is_none_or(|game| game == league.game)) {
            leagues.push((league, db.rated_players(league)?));
        }
        let Some((league, players)) = leagues.into_iter().rev().max_by_key(|&(_, players)| players) else {
            return Ok(None);
        };
        let page = page.min(players.saturating_sub(1) / PAGE);
        let (leaders, own) = (db.leaders(league, page * PAGE, PAGE)?, db.ranked(league, caller.user)?);
        Ok(Some(Leaderboard { league, page, players, leaders, caller, own }))
    }

    pub fn is_empty(&self) -> bool {
        self.players == 0
    }

    pub fn message(&self, lang: Lang) -> Message {
        let (game, pages) = (game_name(lang, self.league.game), self.players.div_ceil(PAGE));
        let mut lines = vec![format!("### 🏆 {}", t!(lang, "leaderboard-heading", game = game.as_str()))];
        lines.extend(self.leaders.iter().map(|leader| self.line(lang, leader)));
        if self.is_empty() {
            lines.push(t!(lang, "leaderboard-empty", game = game));
        } else {
            lines.push(format!("\n{}", self.own_rank(lang)));
        }
        if self.leaders.iter().chain(&self.own).any(is_provisional) {
            lines.push(subtext(&t!(lang, "leaderboard-provisional", matches = SETTLED_AFTER)));
        }

        let to = |game: &str, page: u32, label: String| button(format!("{PREFIX}:{game}:{page}"), label);
        let mut buttons = Vec::new();
        if pages > 1 {
            lines.push(subtext(&t!(lang, "leaderboard-page", page = self.page + 1, pages = pages)));
            let earlier = t!(lang, "leaderboard-button-earlier-page");
            buttons.push(to(self.league.game, self.page.saturating_sub(1), earlier).disabled(self.page == 0));
            let later = t!(lang, "leaderboard-button-later-page");
            buttons.push(to(self.league.game, self.page + 1, later).disabled(self.page + 1 == pages));
        }
        let others = AnyGame::all().map(|game| game.name()).filter(|&game| game != self.league.game);
        buttons.extend(others.map(|game| to(game, 0, game_name(lang, game))));
        Message::text(lines.join("\n")).with_buttons(buttons)
    }

    /// The rank is bold, or Discord would take it for a list's and renumber a tie.
    fn line(&self, lang: Lang, leader: &Ranked) -> String {
        let mark = if leader.user == self.caller.user { "__" } else { "" };
        let name = escape(&clip(&leader.name, MAX_NAME));
        format!(
            "**{}.** {mark}{name}{mark} · **{}** · {}",
            leader.rank,
            rating(leader),
            results(lang, leader.results)
        )
    }

    fn own_rank(&self, lang: Lang) -> String {
        let name = format!("**{}**", escape(&self.caller.name));
        match &self.own {
            Some(own) => {
                t!(
                    lang,
                    "leaderboard-own-rank",
                    name = name,
                    rank = own.rank,
                    players = self.players,
                    rating = rating(own)
                )
            }
            None => t!(lang, "leaderboard-own-unranked", name = name),
        }
    }
}

pub fn rating(ranked: &Ranked) -> String {
    format!("{}{}", ranked.points, if is_provisional(ranked) { "?" } else { "" })
}

pub fn results(lang: Lang, Results { wins, draws, losses }: Results) -> String {
    t!(lang, "stats-results", wins = wins, draws = draws, losses = losses)
}

fn is_provisional(ranked: &Ranked) -> bool {
    ranked.results.matches() < SETTLED_AFTER
}
