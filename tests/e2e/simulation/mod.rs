//! A crowd clicks at random in many matches, while Discord fails and the bot is killed again and again.
//!
//! The seed fixes what the crowd and the faults draw. The bot's dice and the threads' timing stay free,
//! so a seed gives the same kind of run, and not the same one.

mod crowd;
mod ledger;
mod liveness;
mod mischief;
mod secrets;
mod stored;
mod visitor;

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::{Duration, Instant};

use faceoff::playground::{ChannelId, Message, Options};
use serenity::futures::future::join_all;
use tokio::sync::Notify;

use self::ledger::Ledger;
use self::mischief::Mischief;
use self::stored::Stored;
use self::visitor::Visitor;
use crate::harness::{Setup, World};

/// How many acts are in flight at once.
const VISITORS: u64 = 8;

struct Simulation {
    world: World,
    /// A channel in each server that is never deleted.
    home: [ChannelId; 2],
    /// Where new matches are started.
    channels: RefCell<Vec<ChannelId>>,
    /// The open matches, as they were a moment ago.
    open: RefCell<Vec<Stored>>,
    /// Old copies of messages, for stale clicks.
    screenshots: RefCell<Vec<Message>>,
    /// Matches whose board someone deleted, which Discord does not tell the bot.
    boardless: RefCell<HashSet<u64>>,
    ledger: Ledger,
    is_down: Cell<bool>,
    is_over: Cell<bool>,
    killed: Notify,
}

#[tokio::test]
async fn no_move_is_lost_and_no_match_is_stuck_under_random_faults() {
    simulate(6, 90).await;
}

#[tokio::test]
#[ignore = "takes minutes; docs/reliability.md has the command"]
async fn no_move_is_lost_and_no_match_is_stuck_after_200_kills() {
    simulate(200, 24).await;
}

async fn simulate(kills: usize, acts_between_kills: usize) {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    println!("seed {seed}");
    let (began, simulation) = (Instant::now(), Simulation::start().await);
    let world = &simulation.world;

    let crowd = (1..=VISITORS).map(|number| Visitor::new(&simulation, seed, number).roam());
    let mischief = Mischief::new(&simulation, seed).run(kills, acts_between_kills);
    tokio::join!(join_all(crowd), mischief);

    let running = liveness::check(&simulation, seed).await;
    assert!(world.terminate().await.success());
    let (matches, shown) = (Stored::all(world), world.discord.revisions());
    for stored in &matches {
        stored.check_replay(world).await;
    }
    let moves = simulation.ledger.check(world, &matches, &shown);

    let of = |game| matches.iter().filter(|stored| stored.game() == game && !stored.log.is_empty()).count();
    let faults = world.discord.requests().iter().filter(|request| request.fault.is_some()).count();
    println!("{kills} kills and {faults} failed requests in {} s", began.elapsed().as_secs());
    println!(
        "{} Capella and {} hockey matches; {running} still ran, none stuck",
        of("capella"),
        of("hockey")
    );
    println!("{moves}");

    let hands = secrets::check(world, &matches, &shown);
    for complaint in ["Something went wrong on my side", "I cannot read match"] {
        if let Some(message) = shown.iter().find(|message| message.content.contains(complaint)) {
            world.fail(&message.to_string());
        }
    }
    println!("{} versions of messages, {hands} of them hands; none leaked", shown.len());
    assert!(
        of("capella") > 0 && of("hockey") > 0 && running > 0 && moves.acknowledged > 0,
        "nothing was tested"
    );
    simulation.world.finish();
}

impl Simulation {
    async fn start() -> Simulation {
        // The ledger counts late answers. As failures they would only tell how busy the machine is.
        let discord = Options { ack_deadline: Duration::from_secs(120), ..Options::default() };
        let setup = Setup { discord, environment: &[("FACEOFF_LOG_LEVEL", "debug")], ..Setup::default() };
        let world = World::start_with(setup).await;
        let home = [world.channel, world.discord.add_channel(world.discord.add_server("Second"), "general")];
        Simulation {
            channels: RefCell::new(vec![home[0], home[1], world.discord.defaults().games]),
            world,
            home,
            open: RefCell::default(),
            screenshots: RefCell::default(),
            boardless: RefCell::default(),
            ledger: Ledger::default(),
            is_down: Cell::new(false),
            is_over: Cell::new(false),
            killed: Notify::new(),
        }
    }

    fn home_of(&self, stored: &Stored) -> ChannelId {
        self.home[usize::from(stored.state["venue"]["guild"] != self.world.server.get())]
    }
}
