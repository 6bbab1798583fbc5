//! A load generator: real matches against the release binary, over the wire, with its rate
//! limiter on. Run with `cargo bench --bench load -- --help`. It reads `/proc`, so it needs Linux.

mod bot;
mod duel;
mod pages;
mod tally;

use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Parser;
use faceoff::playground::{Options, StandIn};
use faceoff::workloads::League;
use indicatif::ProgressBar;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior, interval};

use self::bot::Bot;
use self::duel::{Duel, Kind};
use self::pages::Pages;
use self::tally::Tally;

/// They hold the matches that are in the database beforehand.
const IDLE_SERVERS: usize = 100;

#[derive(Parser)]
struct Arguments {
    /// Moves offered each second
    #[arg(long, default_value_t = 50)]
    rate: u32,
    /// Moves to offer in all
    #[arg(long, default_value_t = 2000)]
    moves: u64,
    /// Matches played at once
    #[arg(long, default_value_t = 100)]
    matches: usize,
    /// What the matches play, in rotation
    #[arg(long, value_delimiter = ',', default_value = "hockey,capella")]
    play: Vec<Kind>,
    /// Play on the live board, with this many pages open on each match: the two players', then spectators'
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..))]
    pages: Option<u8>,
    /// Connections that meanwhile show the live board a wrong key, each as fast as it can
    #[arg(long, default_value_t = 0)]
    flood: usize,
    /// Finished matches in the database beforehand
    #[arg(long, default_value_t = 0)]
    finished: u64,
    /// Running matches in the database beforehand, in which nobody moves
    #[arg(long, default_value_t = 0)]
    running: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// What the matches of one run share.
struct Run {
    discord: StandIn,
    pace: Mutex<Interval>,
    progress: ProgressBar,
    moves: u64,
}

impl Run {
    fn is_under_way(&self) -> bool {
        self.progress.position() < self.moves
    }

    /// Waits until it is time for another move. Returns false once all have been offered.
    async fn next_turn(&self) -> bool {
        let mut pace = self.pace.lock().await;
        let is_wanted = self.is_under_way();
        if is_wanted {
            pace.tick().await;
            self.progress.inc(1);
        }
        is_wanted
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let folder = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = folder.path().join("load.db");
    let discord = StandIn::start(Options { tls: true, keep_history: false, ..Options::default() }).await?;
    let servers: Vec<u64> =
        (0..IDLE_SERVERS).map(|nth| discord.add_server(&format!("Idle {nth}")).get()).collect();
    let league = League::open(&database).await?;
    league.add(arguments.finished, false, &servers).await?;
    league.add(arguments.running, true, &servers).await?;
    drop(league);

    let (bot, began) = (
        Bot::start(&discord, &database, arguments.pages.is_some() || arguments.flood > 0).await?,
        Instant::now(),
    );
    discord.wait_until(|| discord.bot_is_ready().then_some(())).await;
    println!("start-up: {} ms; idle: {:.1} MB", began.elapsed().as_millis(), bot.megabytes("VmRSS")?);

    let mut duels = Vec::new();
    for (seed, &kind) in (0..).zip(arguments.play.iter().cycle()).take(arguments.matches) {
        duels.push(Duel::start(&discord, kind, seed).await?);
    }
    let mut floods = JoinSet::new();
    if arguments.flood > 0 {
        let (address, _) = pages::link(&discord, duels[0].players[0], &duels[0].board).await?;
        floods.extend((0..arguments.flood).map(|_| pages::flood(address.clone())));
    }
    let mut on_pages = Vec::new();
    if let Some(count) = arguments.pages {
        on_pages = Pages::open_all(&discord, std::mem::take(&mut duels), count.into()).await?;
        println!("{} pages are open: {:.1} MB", on_pages.len() * usize::from(count), bot.megabytes("VmRSS")?);
    }

    let mut pace = interval(Duration::from_secs(1) / arguments.rate);
    pace.set_missed_tick_behavior(MissedTickBehavior::Burst);
    let run = Arc::new(Run {
        discord,
        pace: pace.into(),
        progress: ProgressBar::new(arguments.moves),
        moves: arguments.moves,
    });
    let (requests_before, cpu_before, began) =
        (run.discord.request_counts(), bot.cpu_time()?, Instant::now());
    let mut playing: JoinSet<Tally> = duels.into_iter().map(|duel| duel.play(Arc::clone(&run))).collect();
    playing.extend(on_pages.into_iter().map(|pages| pages.play(Arc::clone(&run))));
    let (tallies, memory) = tokio::join!(playing.join_all(), watch_memory(&bot, &run));
    let (elapsed, tally) = (began.elapsed(), tallies.into_iter().fold(Tally::default(), Tally::merge));
    run.progress.finish_and_clear();

    let moves = tally.moves() as f64;
    println!("{moves} moves in {elapsed:.1?}: {:.0} a second", moves / elapsed.as_secs_f64());
    println!("{tally}");
    if arguments.flood > 0 {
        println!("wrong keys: {:.0} a second", pages::wrong_keys() as f64 / elapsed.as_secs_f64());
    }
    println!("the bot's CPU: {:.2?} a move", (bot.cpu_time()? - cpu_before).div_f64(moves));
    println!(
        "the bot's memory at each tenth of the run: {:.0?} MB; peak {:.0} MB",
        memory?,
        bot.megabytes("VmHWM")?
    );
    for (route, count) in run.discord.request_counts() {
        let each = (count - requests_before.get(&route).unwrap_or(&0)) as f64 / moves;
        if each > 0.0 {
            println!(
                "{route:?}: {each:.3} a move{}",
                if route.counts_globally() { " (counts against the 50 a second)" } else { "" }
            );
        }
    }
    println!("moves that the log holds: {}", bot.logged_moves(arguments.finished + arguments.running)?);
    println!("requests that Discord would refuse: {}", run.discord.violations().len());
    Ok(())
}

async fn watch_memory(bot: &Bot, run: &Run) -> anyhow::Result<Vec<f64>> {
    let mut samples = Vec::new();
    for tenth in 1..=10 {
        // Should every match fail, nothing more will be offered.
        while run.progress.position() < run.moves * tenth / 10 && run.discord.bot_is_ready() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        samples.push(bot.megabytes("VmRSS")?);
    }
    Ok(samples)
}
