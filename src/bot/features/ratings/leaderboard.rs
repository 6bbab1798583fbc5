//! `/leaderboard`: a page of a server's ratings in one game.

use crate::bot::discord::markup::{escape, subtext};
use crate::bot::discord::{CustomId, Message, button};
use crate::bot::interaction::{Call, Context, Done, Pick, serve};
use crate::games::AnyGame;
use crate::locale::text::clip;
use crate::locale::{Lang, game_name, t};
use crate::play::Problem;
use crate::store::{Db, League, Ranked, Results, StoreError};
use crate::table::{GuildId, Person};

const PAGE: u32 = 10;
/// Ratings from fewer matches are marked as provisional.
const SETTLED_AFTER: u32 = 5;
/// Discord's own limit for a name.
const MAX_NAME: usize = 32;

#[poise::command(slash_command)]
pub async fn leaderboard(ctx: Context<'_>, game: Option<Pick<AnyGame>>) -> Done {
    let game = game.map(|game| game.0.name());
    serve(ctx, move |call| async move {
        let board = load(&call, game, 0).await?;
        if board.is_empty() {
            return call.show(board.message(call.lang)).await;
        }
        call.announce(board.message(call.shared_lang()?)).await
    })
    .await
}

pub async fn on_click(call: &Call, game: &'static str, page: u32) -> Done {
    call.show(load(call, Some(game), page).await?.message(call.lang)).await
}

async fn load(call: &Call, game: Option<&'static str>, page: u32) -> Result<Leaderboard, Problem> {
    let guild = call.guild()?;
    let caller = call.actor.person.clone();
    call.referee
        .read(move |db| Leaderboard::read(db, guild, game, page, caller))
        .await?
        .ok_or(Problem::Lapsed)
}

struct Leaderboard {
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
    fn read(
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
        let leaders = db.leaders(league, page * PAGE, PAGE)?;
        let own = db.ranked(league, caller.user)?;
        Ok(Some(Leaderboard { league, page, players, leaders, caller, own }))
    }

    fn is_empty(&self) -> bool {
        self.players == 0
    }

    fn message(&self, lang: Lang) -> Message {
        let game = game_name(lang, self.league.game);
        let pages = self.players.div_ceil(PAGE);
        let mut lines = vec![format!("### 🏆 {}", t!(lang, "leaderboard-heading", game = game.as_str()))];
        lines.extend(self.leaders.iter().map(|leader| self.line(lang, leader)));
        if self.is_empty() {
            lines.push(t!(lang, "leaderboard-empty", game));
        } else {
            lines.push(format!("\n{}", self.own_rank(lang)));
        }
        if self.leaders.iter().chain(&self.own).any(is_provisional) {
            lines.push(subtext(&t!(lang, "leaderboard-provisional", matches = SETTLED_AFTER)));
        }

        let to = |game, page, label: String| button(CustomId::Leaderboard { game, page }, label);
        let mut buttons = Vec::new();
        if pages > 1 {
            lines.push(subtext(&t!(lang, "leaderboard-page", page = self.page + 1, pages)));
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
        let results = results(lang, leader.results);
        format!("**{}.** {mark}{name}{mark} · **{}** · {results}", leader.rank, rating(leader))
    }

    fn own_rank(&self, lang: Lang) -> String {
        let name = format!("**{}**", escape(&self.caller.name));
        let Some(own) = &self.own else { return t!(lang, "leaderboard-own-unranked", name) };
        let rating = rating(own);
        t!(lang, "leaderboard-own-rank", name, rank = own.rank, players = self.players, rating)
    }
}

pub fn rating(ranked: &Ranked) -> String {
    format!("{}{}", ranked.points, if is_provisional(ranked) { "?" } else { "" })
}

pub fn results(lang: Lang, Results { wins, draws, losses }: Results) -> String {
    t!(lang, "stats-results", wins, draws, losses)
}

fn is_provisional(ranked: &Ranked) -> bool {
    ranked.results.matches() < SETTLED_AFTER
}
