//! What the benchmarks measure. It is public only because they are crates of their own: no promise
//! of compatibility covers it.

use std::path::Path;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::config::Config;
use crate::games::{AnyGame, Awaiting, BySide, Game, Outcome, Seat, Side, public_events, with_game};
use crate::locale::Lang;
use crate::referee::{Error, Measure, Referee, Transaction};
use crate::render::{Draw, Extras, Frame, Member};
use crate::store::{Lane, Store};
use crate::table::tournament::{Format, Party, Report, Tournament};
use crate::table::{
    Audience, Change, ChannelId, Ending, GuildId, MatchId, Person, Preferences, Refusal, Settings, Span,
    Status, Surroundings, Table, Time, UserId, Venue, Verdict,
};

const POSITIONS: usize = 200;

/// Positions from seeded random play of one game, each with the action that was played in it.
pub struct Sample(Vec<(AnyGame, String)>);

pub struct Picture(Frame);

impl Sample {
    pub fn of(game: &str) -> Option<Sample> {
        let start = AnyGame::named(game)?;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut game = start.clone();
        let mut steps = Vec::new();
        while steps.len() < POSITIONS {
            let action = match game.awaits() {
                Awaiting::Nobody => {
                    game = start.clone();
                    continue;
                }
                Awaiting::Chance => game.chance(&mut |sides| rng.random_range(0..sides))?,
                Awaiting::Side(side) => game.default_action(Seat { side, index: 0 })?,
                Awaiting::Seat(_) | Awaiting::Both(..) => game.legal().choose(&mut rng)?.clone(),
            };
            steps.push((game.clone(), action.clone()));
            game.play(&action).ok()?;
        }
        Some(Sample(steps))
    }

    /// Lists the legal actions of the `nth` position, applies each to a copy, and counts them.
    pub fn try_every_action(&self, nth: usize) -> usize {
        fn try_all<G: Game>(game: &G) -> usize {
            let mut count = 0;
            game.each_action(|action| {
                count += usize::from(std::hint::black_box(game.clone()).apply(action, &mut |_| {}).is_ok())
            });
            count
        }
        with_game!(&self.0[nth % POSITIONS].0, game => try_all(game))
    }

    /// The board after the `nth` action, with the trails of the six before.
    pub fn draw(&self, nth: usize) -> Picture {
        fn draw<G: Draw>(mut game: G, steps: &[(AnyGame, String)]) -> Frame {
            let actions: Vec<G::Action> =
                steps.iter().filter_map(|(_, action)| action.parse().ok()).collect();
            let recent = public_events(&mut game, &actions);
            let team = |side: Side| vec![Member { name: format!("The {side} player"), seats: Vec::new() }];
            let extras = Extras { warns: true, teams: BySide::from_fn(team), ..Extras::default() };
            G::board(&game.view(None), &recent, &extras, Lang::default())
        }
        let steps = &self.0[(nth % POSITIONS).saturating_sub(6)..=nth % POSITIONS];
        Picture(with_game!(steps[0].0.clone(), game => draw(game, steps)))
    }
}

impl Picture {
    pub fn png(&self) -> Vec<u8> {
        self.0.png()
    }
}

/// A database of hockey duels, reached as the bot reaches it.
#[derive(Clone)]
pub struct League(Referee);

impl League {
    pub async fn open(path: &Path) -> anyhow::Result<League> {
        Ok(League(Referee::new(Store::open(path)?, Config::default().limits).await?))
    }

    /// Adds matches that are under way, or over, with nothing left to deliver. Returns their ids.
    pub async fn add(&self, count: u64, running: bool, servers: &[u64]) -> anyhow::Result<Vec<u64>> {
        let mut ids = Vec::new();
        for from in (0..count).step_by(1000) {
            let servers = servers.to_vec();
            let add = move |tx: &mut Transaction<'_>| {
                (from..count.min(from + 1000))
                    .map(|nth| {
                        let guild = GuildId(servers[nth as usize % servers.len()]);
                        add_duel(tx, nth, [1 + nth % 20_000, 30_000 + nth % 20_000], running, guild)
                    })
                    .collect()
            };
            let added: &Vec<u64> = &self.0.transact(add).await?.value;
            ids.extend(added);
        }
        Ok(ids)
    }

    /// Adds finished matches among so few people that each result bears on all that follow.
    pub async fn add_rivalries(&self, count: u64, people: u64) -> anyhow::Result<()> {
        for from in (0..count).step_by(1000) {
            let add = move |tx: &mut Transaction<'_>| {
                (from..count.min(from + 1000)).try_for_each(|nth| {
                    // Days apart, or most would be unrated for being among the same people.
                    tx.now = tx.now + Span::days(1);
                    let mut rng = ChaCha8Rng::seed_from_u64(nth);
                    let red = rng.random_range(0..people);
                    let blue = (red + rng.random_range(1..people)) % people;
                    add_duel(tx, nth, [1 + red, 1 + blue], false, GuildId(1)).map(drop)
                })
            };
            self.0.transact(add).await?;
        }
        Ok(())
    }

    /// Makes a match a draw or void, and returns once every rating has followed.
    pub async fn correct(&self, id: u64, is_a_draw: bool) -> anyhow::Result<()> {
        let measure = Measure::Correct(is_a_draw.then_some(Outcome::Draw));
        self.0.transact(move |tx| tx.moderate(MatchId(id), UserId(u64::from(u32::MAX)), measure, "")).await?;
        Ok(self.0.refresh_ratings().await?)
    }

    /// Plays one move durably. Its board stays in the outbox, where the next one replaces it.
    pub async fn play(&self, id: u64) -> anyhow::Result<()> {
        self.0.change(MatchId(id), play_default).await?;
        Ok(())
    }
}

fn add_duel(
    tx: &mut Transaction<'_>,
    nth: u64,
    users: [u64; 2],
    running: bool,
    guild: GuildId,
) -> Result<u64, Error> {
    // The longest match that the rules allow: some 18,000 actions.
    let hockey = AnyGame::named("hockey").and_then(|game| game.start(&json!({ "period": 999 }), None).ok());
    let venue = Venue::plain(guild, ChannelId(1 + nth));
    let settings = Settings::plain(Some(Span::days(1)));
    let [red, blue] = users.map(person);
    let table = Table::new(hockey.ok_or(Error::NoSuchMatch)?, venue, settings, tx.now);
    let table = tx.create(table, |change| {
        let loser = red.user;
        change.join(red, Side::Red)?;
        change.join(blue, Side::Blue)?;
        change.begin()?;
        (0..2).try_for_each(|_| play_default(change))?;
        if running { Ok(()) } else { change.resign(loser) }
    })?;
    for dispatch in 1..=table.dispatches {
        tx.record_delivery(Lane::of_match(table.id, Audience::Room), &json!({}), Some(dispatch), !running)?;
    }
    Ok(table.id.0)
}

fn person(user: u64) -> Person {
    Person {
        user: UserId(user),
        name: format!("Player {user}"),
        username: String::new(),
        locale: String::new(),
    }
}

/// Plays a Swiss with random results, and returns how long each round took to pair.
pub fn pair_a_swiss(entrants: u64, rounds: usize) -> anyhow::Result<Vec<Duration>> {
    struct Dice(ChaCha8Rng);

    impl Surroundings for Dice {
        fn now(&self) -> Time {
            Time(0)
        }

        fn roll(&mut self, sides: u32) -> u32 {
            self.0.random_range(0..sides)
        }

        fn preferences(&self, _: UserId) -> Preferences {
            Preferences::default()
        }
    }

    let dice = &mut Dice(ChaCha8Rng::seed_from_u64(1));
    let game = AnyGame::all().next().ok_or(Error::NoSuchMatch)?;
    let venue = Venue::plain(GuildId(1), ChannelId(1));
    let mut swiss = Tournament::new(Format::Swiss, game, venue, Settings::plain(None), person(1), Time(0));
    swiss.terms.rounds = Some(rounds);
    (1..=entrants)
        .try_for_each(|user| swiss.join(Party::Person(person(user)), Time(0)))
        .map_err(Error::from)?;
    swiss.start(UserId(1), false, dice).map_err(Error::from)?;
    let play_a_round = |_| {
        let began = Instant::now();
        let fixtures = swiss.advance();
        let pairing = began.elapsed();
        for fixture in fixtures {
            let outcome =
                [Outcome::Won(Side::Red), Outcome::Won(Side::Blue), Outcome::Draw][dice.roll(3) as usize];
            let status = Status::Finished(Ending { outcome, verdict: Verdict::Played });
            swiss.begin(fixture, MatchId(1));
            swiss.hear(Report { id: MatchId(1), status, sequel: None, goals: None }, dice);
        }
        pairing
    };
    Ok((0..rounds).map(play_a_round).collect())
}

fn play_default(change: &mut Change<'_>) -> Result<(), Refusal> {
    let table = change.table();
    let decider = *table.deciders().first().ok_or(Refusal::Over)?;
    let user = table.roster[decider.player].user().ok_or(Refusal::NotPlaying)?;
    let action = table.game.default_action(decider.seat).ok_or(Refusal::Over)?;
    change.act(user, None, &action)
}
