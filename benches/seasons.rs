//! What a season asks of the bot at its largest. Run with `cargo bench --bench seasons`.

#[expect(dead_code, reason = "the load generator reads more of the process")]
#[path = "load/bot.rs"]
mod bot;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use faceoff::playground::{Ack, Options, RateLimits, StandIn};
use faceoff::workloads::{League, pair_a_swiss};
use tokio::task::JoinHandle;

use self::bot::Bot;

const RESULTS: u64 = 100_000;
const CORRECTIONS: usize = 5;
const MATCHES: usize = 64;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let folder = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    let slowest = pair_a_swiss(128, 20)?.into_iter().max().context("no round")?;
    println!("pairing 128: at most {slowest:.1?} in 20 rounds");
    correct_the_first_result(&folder.path().join("ratings.db")).await?;
    start_a_round(&folder.path().join("round.db")).await
}

async fn correct_the_first_result(database: &Path) -> anyhow::Result<()> {
    let league = League::open(database).await?;
    league.add_rivalries(RESULTS, 500).await?;
    let busy = league.add(1, true, &[1]).await?[0];
    let rated: i64 = rusqlite::Connection::open(database)?.query_row(
        "SELECT count(*) FROM results WHERE outcome IS NOT NULL",
        [],
        |row| row.get(0),
    )?;

    move_during("nothing", &league, busy, tokio::spawn(tokio::time::sleep(Duration::from_secs(15)))).await?;
    for round in 0..CORRECTIONS {
        let correction = tokio::spawn({
            let league = league.clone();
            async move { league.correct(1, round % 2 == 0).await }
        });
        move_during(&format!("correcting the first of {rated} rated results"), &league, busy, correction)
            .await??;
    }
    Ok(())
}

/// Times the moves of one match until `work` is done.
async fn move_during<T>(what: &str, league: &League, id: u64, work: JoinHandle<T>) -> anyhow::Result<T> {
    let began = Instant::now();
    let mut waits = Vec::new();
    while !work.is_finished() {
        let moved = Instant::now();
        league.play(id).await?;
        waits.push(moved.elapsed());
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    waits.sort_unstable();
    let [median, longest] = [waits.len() / 2, waits.len() - 1].map(|place| waits[place]);
    println!("{what}: {:.1?}", began.elapsed());
    println!("  {} moves meanwhile: median {median:.1?}, longest {longest:.1?}", waits.len());
    Ok(work.await?)
}

async fn start_a_round(database: &Path) -> anyhow::Result<()> {
    let discord =
        StandIn::start(Options { tls: true, rate_limits: RateLimits::Enforced, ..Options::default() })
            .await?;
    drop(League::open(database).await?);
    let _bot = Bot::start(&discord, database, false).await?;
    discord.wait_until(|| discord.bot_is_ready().then_some(())).await;
    let host = discord.defaults().moderator;
    let channel = discord.defaults().general;
    let line = "/tournament new game:hockey format:swiss turn-time:10s";
    let Ack::Reply(card) = discord.command(host, channel, line).await?.ack else { bail!("no card") };
    for number in 0..2 * MATCHES {
        discord.click(discord.add_user(&format!("Entrant {number}"), "en-US"), &card, "Join").await?;
    }
    // The channel's limits are fresh again after this.
    tokio::time::sleep(Duration::from_secs(6)).await;

    let began = Instant::now();
    discord.click(host, &card, "Start").await?;
    let mut waiting: Vec<usize> = (0..MATCHES).collect();
    while !waiting.is_empty() {
        tokio::time::sleep(Duration::from_millis(100)).await;
        let threads = discord.threads(channel);
        let first_post = |index: usize| discord.messages(threads.get(index)?.id, host).into_iter().next();
        for board in waiting.iter().filter_map(|&index| first_post(index)) {
            ensure!(!board.content.contains("ran out of time"), "a clock ran before its board was there");
        }
        waiting.retain(|&index| first_post(index).is_none());
    }
    // Each match needs a message in the channel, which takes five in five seconds.
    let least = Duration::from_secs(5) * (MATCHES.div_ceil(5) - 1) as u32;
    println!("starting {MATCHES} matches: {:.1?}; the limit needs {least:?}", began.elapsed());
    Ok(())
}
