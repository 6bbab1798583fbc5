//! A crowd clicks at random in many matches, while Discord fails and the bot is killed again and again.
//!
//! The seed fixes what the crowd and the faults draw. The bot's dice and the threads' timing stay free,
//! so a seed gives the same kind of run, and not the same one.

mod crowd;
mod ledger;
mod liveness;
mod mischief;
mod organisers;
mod page;
mod secrets;
mod snoop;
mod stored;
mod visitor;

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::{Duration, Instant};

use faceoff::playground::{ChannelId, Message, Options, Permissions, UserId};
use serenity::futures::future::join_all;
use tokio::sync::Notify;

use self::ledger::{Ledger, Totals};
use self::mischief::Mischief;
use self::stored::Stored;
use self::visitor::Visitor;
use crate::harness::{SERVES_THE_LIVE_BOARD, Setup, World};

/// How many acts are in flight at once.
const VISITORS: u64 = 8;

struct Simulation {
    world: World,
    /// A channel in each server that is never deleted.
    home: [ChannelId; 2],
    /// Where new matches are started. The first is a private thread, and the last may be deleted.
    channels: RefCell<Vec<ChannelId>>,
    /// The channels and threads that the outsider does not see.
    hidden: RefCell<HashSet<ChannelId>>,
    outsider: UserId,
    /// The open matches, as they were a moment ago.
    open: RefCell<Vec<Stored>>,
    /// Old copies of messages, for stale clicks.
    screenshots: RefCell<Vec<Message>>,
    /// Matches whose board someone deleted, which Discord does not tell the bot.
    boardless: RefCell<HashSet<u64>>,
    ledger: Ledger,
    erasures: Cell<usize>,
    restores: Cell<usize>,
    /// How many versions of messages were checked before the last restore took their history away.
    checked: Cell<usize>,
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
    let moves = simulate(200, 210).await;
    assert!(moves.acknowledged >= 3000, "too few moves were at risk");
}

async fn simulate(kills: usize, acts_between_kills: usize) -> Totals {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    println!("seed {seed}");
    let (began, simulation) = (Instant::now(), Simulation::start().await);
    let world = &simulation.world;

    let crowd = (1..=VISITORS).map(|number| Visitor::new(&simulation, seed, number).roam());
    let mischief = Mischief::new(&simulation, seed).run(kills, acts_between_kills);
    let outsider = Visitor::new(&simulation, seed, VISITORS + 1).snoop();
    let (.., turned_away) = tokio::join!(join_all(crowd), mischief, outsider);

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
    let tournaments = organisers::check(world, &matches);
    let (erasures, restores) = (simulation.erasures.get(), simulation.restores.get());
    println!("{tournaments} tournaments, {erasures} erasures and {restores} restores");
    println!("{moves}");
    println!("the outsider was turned away {turned_away} times, and never let in");

    let hands = secrets::check(world, &matches, &shown[simulation.checked.get()..]);
    for complaint in ["Something went wrong on my side", "I cannot read match"] {
        if let Some(message) = shown.iter().find(|message| message.content.contains(complaint)) {
            world.fail(&message.to_string());
        }
    }
    println!("{} versions of messages, and {hands} hands since the last restore; none leaked", shown.len());
    assert!(
        of("capella") > 0 && of("hockey") > 0 && running > 0 && moves.acknowledged > 0,
        "nothing was tested"
    );
    assert!(moves.on_the_page > 0, "nobody moved on the live board");
    assert!(tournaments > 0 || kills < 100, "a long run started no tournament");
    simulation.world.finish();
    moves
}

impl Simulation {
    async fn start() -> Simulation {
        // The ledger counts late answers. As failures they would only tell how busy the machine is.
        let discord = Options { ack_deadline: Duration::from_secs(120), ..Options::default() };
        let setup = Setup {
            discord,
            environment: &[("FACEOFF_LOG_LEVEL", "debug"), SERVES_THE_LIVE_BOARD],
            ..Setup::default()
        };
        let world = World::start_with(setup).await;
        let home = [world.channel, world.discord.add_channel(world.discord.add_server("Second"), "general")];
        let club = world.discord.add_channel(world.server, "club");
        let role = world.discord.add_role(world.server, "Club", Permissions::empty(), &insiders(&world));
        world.discord.restrict(club, &[role]);
        let simulation = Simulation {
            channels: RefCell::new(vec![club, home[0], home[1], world.discord.defaults().games]),
            hidden: RefCell::new([club].into()),
            outsider: world.discord.add_user("Outsider", "en-US"),
            world,
            home,
            open: RefCell::default(),
            screenshots: RefCell::default(),
            boardless: RefCell::default(),
            ledger: Ledger::default(),
            erasures: Cell::new(0),
            restores: Cell::new(0),
            checked: Cell::new(0),
            is_down: Cell::new(false),
            is_over: Cell::new(false),
            killed: Notify::new(),
        };
        simulation.channels.borrow_mut().insert(0, simulation.add_private_thread());
        simulation
    }

    fn add_private_thread(&self) -> ChannelId {
        let thread = self.world.discord.add_private_thread(self.home[0], "ours", &insiders(&self.world));
        self.hidden.borrow_mut().insert(thread);
        thread
    }

    fn is_hidden(&self, stored: &Stored) -> bool {
        [stored.channel(), stored.room()].iter().any(|room| self.hidden.borrow().contains(room))
    }

    /// Checks the time that is about to be lost, and restores the backup. The bot is down.
    async fn restore(&self, backed_up_at: i64) {
        let world = &self.world;
        // Lets the visitors write down what the kill cut short.
        tokio::time::sleep(Duration::from_millis(100)).await;
        let (matches, shown) = (Stored::all(world), world.discord.revisions());
        self.ledger.check(world, &matches, &shown);
        secrets::check(world, &matches, &shown[self.checked.replace(shown.len())..]);

        let output = world.cli(&["restore", "nightly.db"]).await;
        assert!(output.status.success(), "{output:?}");
        self.ledger.go_back_to(backed_up_at);
        self.restores.update(|count| count + 1);
    }

    fn home_of(&self, stored: &Stored) -> ChannelId {
        self.home[usize::from(stored.state["venue"]["guild"] != self.world.server.get())]
    }
}

fn insiders(world: &World) -> Vec<UserId> {
    let defaults = world.discord.defaults();
    defaults.players.into_iter().chain([defaults.moderator]).collect()
}
