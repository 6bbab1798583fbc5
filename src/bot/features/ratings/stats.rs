//! `/stats`: one person's record in one game: rating, results, feats and rivals.

use serenity::all::User;

use super::leaderboard::{rating, results};
use crate::bot::discord::markup::escape;
use crate::bot::discord::{CustomId, Message, button};
use crate::bot::interaction::{Call, CommandRefusal, Context, Done, Pick, named_person, serve};
use crate::games::AnyGame;
use crate::locale::{self, Lang, game_name, t};
use crate::play::{Problem, render_pool};
use crate::render::chart;
use crate::store::{Career, Db, League, Ranked, Rivalry, StoreError};
use crate::table::{GuildId, Person, UserId};

const RIVALS: u32 = 3;
const CHARTED_MATCHES: u32 = 100;

#[poise::command(slash_command)]
pub async fn stats(
    ctx: Context<'_>,
    user: Option<User>,
    game: Option<Pick<AnyGame>>,
    against: Option<User>,
) -> Done {
    let [user, against] = [user, against].map(|named| named.map(|user| named_person(ctx, &user)));
    let game = game.map(|game| game.0.name());
    serve(ctx, move |call| async move {
        let lang = call.lang;
        let shared_lang = call.shared_lang()?;
        let no_bot = |person: Option<Person>| person.ok_or(CommandRefusal::StatsOfABot);
        let subject = user.map_or_else(|| Ok(call.actor.person.clone()), no_bot)?;
        let against = against.map(no_bot).transpose()?;
        if against.as_ref().is_some_and(|opponent| opponent.user == subject.user) {
            return Err(CommandRefusal::StatsAgainstOneself.into());
        }
        call.meet(&subject).await;
        let name = escape(&subject.name);
        match (load(&call, game, subject.user, against).await?, game) {
            (Some(stats), _) => {
                call.announce(render_pool::run(move || stats.message(shared_lang)).await?).await
            }
            (None, Some(game)) => {
                call.say(t!(lang, "stats-none-in-game", name, game = game_name(lang, game))).await
            }
            (None, None) => call.say(t!(lang, "stats-none", name)).await,
        }
    })
    .await
}

pub async fn on_click(call: &Call, game: &'static str, user: UserId) -> Done {
    let lang = call.lang;
    let stats = load(call, Some(game), user, None).await?.ok_or(Problem::Lapsed)?;
    call.show(render_pool::run(move || stats.message(lang)).await?).await
}

async fn load(
    call: &Call,
    game: Option<&'static str>,
    user: UserId,
    against: Option<Person>,
) -> Result<Option<Stats>, Problem> {
    let guild = call.guild()?;
    Ok(call.referee.read(move |db| Stats::read(db, guild, game, user, against.as_ref())).await?)
}

struct Stats {
    game: AnyGame,
    user: UserId,
    career: Career,
    ranked: Option<Ranked>,
    players: u32,
    history: Vec<i32>,
    feats: Vec<(String, u32)>,
    opponents: Opponents,
    /// The other games that they have played.
    others: Vec<&'static str>,
}

enum Opponents {
    Main(Vec<Rivalry>),
    Chosen(Rivalry),
}

impl Stats {
    /// Without a `game`, of the one played most `against` that opponent, then most of all.
    /// `None` if they have finished no match of it.
    fn read(
        db: &Db,
        guild: GuildId,
        game: Option<&'static str>,
        user: UserId,
        against: Option<&Person>,
    ) -> Result<Option<Stats>, StoreError> {
        let mut careers = Vec::new();
        for league in League::all(guild) {
            let met = against.map(|opponent| db.head_to_head(league, user, opponent.user)).transpose()?;
            careers.extend(db.career(league, user)?.map(|career| (league, career, met.unwrap_or_default())));
        }
        let mut others: Vec<&str> = careers.iter().map(|(league, ..)| league.game).collect();
        let wanted = careers.into_iter().filter(|(league, ..)| game.is_none_or(|game| game == league.game));
        let busiest = wanted.max_by_key(|(_, career, met)| {
            (met.matches(), career.rated.matches() + career.unrated.matches())
        });
        let Some((league, career, met)) = busiest else { return Ok(None) };
        let Some(game) = AnyGame::named(league.game) else { return Ok(None) };
        others.retain(|&other| other != league.game);
        Ok(Some(Stats {
            game,
            user,
            career,
            ranked: db.ranked(league, user)?,
            players: db.rated_players(league)?,
            history: db.rating_history(league, user, CHARTED_MATCHES)?,
            feats: db.feats(league, user)?,
            opponents: match against {
                Some(opponent) => {
                    Opponents::Chosen(Rivalry { opponent: opponent.name.clone(), results: met })
                }
                None => Opponents::Main(db.rivals(league, user, RIVALS)?),
            },
            others,
        }))
    }

    /// Draws the chart: keep it off the async threads.
    fn message(&self, lang: Lang) -> Message {
        let Career { name, rated, unrated } = &self.career;
        let mut lines = vec![format!("### 📈 {} · {}", escape(name), game_name(lang, self.game.name()))];
        lines.push(match &self.ranked {
            Some(own) => {
                let best = own.best_points.to_string();
                t!(lang, "stats-rating", rating = rating(own), rank = own.rank, players = self.players, best)
            }
            None => t!(lang, "stats-no-rating"),
        });
        lines.extend((rated.matches() > 0).then(|| t!(lang, "stats-rated", results = results(lang, *rated))));
        lines.extend(
            (unrated.matches() > 0).then(|| t!(lang, "stats-unrated", results = results(lang, *unrated))),
        );
        let feats = locale::history::feats(lang, &self.game, &self.feats);
        lines.extend(feats.map(|feats| t!(lang, "stats-feats", feats)));
        lines.extend(self.opponent_lines(lang));

        let to = |&game| button(CustomId::Stats { game, user: self.user }, game_name(lang, game));
        self.with_chart(lang, Message::text(lines.join("\n")).with_buttons(self.others.iter().map(to)))
    }

    fn opponent_lines(&self, lang: Lang) -> Vec<String> {
        let (heading, rivalries) = match &self.opponents {
            Opponents::Main(rivalries) if rivalries.is_empty() => return Vec::new(),
            Opponents::Main(rivalries) => (t!(lang, "stats-rivals"), &rivalries[..]),
            Opponents::Chosen(rivalry) => (t!(lang, "stats-head-to-head"), std::slice::from_ref(rivalry)),
        };
        let line = |rivalry: &Rivalry| {
            let name = escape(&rivalry.opponent);
            match rivalry.results.matches() {
                0 => t!(lang, "stats-never-met", name),
                _ => t!(lang, "stats-against", name, results = results(lang, rivalry.results)),
            }
        };
        std::iter::once(format!("\n**{heading}**")).chain(rivalries.iter().map(line)).collect()
    }

    fn with_chart(&self, lang: Lang, message: Message) -> Message {
        let points = || self.history.iter();
        let [Some(first), Some(last), Some(least), Some(most)] =
            [points().next(), points().next_back(), points().min(), points().max()]
                .map(|it| it.map(i32::to_string))
        else {
            return message;
        };
        let matches = self.history.len() - 1;
        let alt_text = t!(lang, "stats-chart-alt", matches, first, last, least, most);
        let history: Vec<f64> = points().copied().map(f64::from).collect();
        message.with_picture("rating", &chart::rating(&history, lang), alt_text)
    }
}
