//! Fair play, simulated: seeded players try to dodge, stall and tap twice, in match after match.
//!
//! It runs the real requests, referee, SQLite and boards on a clock of its own, so a seed repeats exactly.
//! Each watcher keeps its own account of one rule from what a player could observe.

mod corrections;
mod orders;
mod players;
mod ratings;
mod season;
mod slow_play;
mod stopwatch;
mod taps;
mod telling;
mod upheavals;

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::orders::OrderBook;
use self::ratings::Scorebook;
use self::stopwatch::Stopwatch;
use self::telling::Listener;
use super::screens::board::{Medium, board, recap};
use crate::play::{MatchContext, Request};
use crate::referee::{Error, Sandbox, Transaction};
use crate::store::{Db, Lane, StoreError};
use crate::table::{Alarm, Audience, Entry, Intent, MatchId, Order, Span, Table, Time, UserId};

const ACTS: usize = 2500;

/// How often each thing that a rule is about has happened, so that no check passes for want of cases.
#[derive(Debug, Default)]
struct Tally(BTreeMap<&'static str, usize>);

impl Tally {
    fn count(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }
}

/// Why a match changed.
#[derive(Clone, Debug, Default)]
struct Cause {
    user: Option<UserId>,
    request: Option<Request>,
    /// The queue that the user handed in.
    queue: Option<Vec<Order>>,
}

impl Cause {
    fn of(user: UserId) -> Cause {
        Cause { user: Some(user), ..Cause::default() }
    }
}

/// One committed change to one match.
struct Step<'a> {
    before: &'a Table,
    after: &'a Table,
    entries: &'a [Entry],
    cause: &'a Cause,
}

struct Watched {
    table: Table,
    stopwatch: Stopwatch,
    orders: OrderBook,
    listener: Listener,
}

struct Simulation<'a> {
    referee: Sandbox<'a>,
    rng: ChaCha8Rng,
    /// One match is played at a time, so that waiting out its clock ends no other.
    current: Option<Watched>,
    scorebook: Scorebook,
    /// Controls that were shown earlier, each with its prompt.
    old_controls: Vec<(u32, Request)>,
    tally: &'a mut Tally,
}

#[test]
fn nobody_dodges_a_rating_games_a_clock_loses_an_order_or_misses_an_event() {
    let seeds = std::env::var("SEEDS").map_or(6, |count| count.parse().expect("SEEDS is a number"));
    let mut tally = Tally::default();
    let rules = [
        stopwatch::CASES,
        ratings::CASES,
        orders::CASES,
        telling::CASES,
        taps::CASES,
        upheavals::CASES,
        slow_play::CASES,
    ];
    let mut unseen = rules.concat();
    // Any change to the players reshuffles every seed, and a rare case may then need a few more.
    for seed in 1..=3 * seeds {
        if seed > seeds && unseen.is_empty() {
            break;
        }
        println!("seed {seed}");
        let folder = tempfile::tempdir().unwrap();
        let db = Db::open(&folder.path().join("fair.db")).unwrap();
        // One transaction around it all, so that nothing waits for the disk.
        db.in_savepoint(|db| {
            Simulation::new(db, seed, &mut tally).run();
            Ok::<(), StoreError>(())
        })
        .unwrap();
        unseen.retain(|case| !tally.0.contains_key(case));
    }
    println!("{:#?}", tally.0);
    assert!(unseen.is_empty(), "never happened: {unseen:?}");
}

impl<'a> Simulation<'a> {
    fn new(db: &'a Db, seed: u64, tally: &'a mut Tally) -> Simulation<'a> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let referee = Sandbox { db, now: Time(0), outages: Span::ZERO, rng: ChaCha8Rng::from_rng(&mut rng) };
        Simulation {
            referee,
            rng,
            current: None,
            scorebook: Scorebook::default(),
            old_controls: Vec::new(),
            tally,
        }
    }

    fn run(mut self) {
        for _ in 0..ACTS {
            self.tally.count("acts");
            self.act();
            // Discord is often behind, and then one board stands for several.
            if self.rng.random_bool(0.7) || !self.table().status.is_open() {
                self.deliver();
            }
        }
        self.recount();
    }

    fn table(&self) -> &Table {
        &self.current.as_ref().unwrap().table
    }

    /// Returns whether it was carried out.
    fn commit(
        &mut self,
        cause: &Cause,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<(), Error>,
    ) -> bool {
        match self.referee.transact(work) {
            Ok(changed) => changed.into_iter().for_each(|id| self.observe(id, cause)),
            Err(Error::Store(error)) => panic!("{cause:?}: {error}"),
            Err(_) => return false,
        }
        true
    }

    fn observe(&mut self, id: MatchId, cause: &Cause) {
        let db = self.referee.db;
        let after = db.table(id).unwrap().unwrap();
        if self.current.as_ref().is_none_or(|watched| watched.table.id < id) {
            let mut table =
                Table::new(after.game.restarted(), after.venue.clone(), after.settings, after.created);
            table.id = id;
            let watched = Watched {
                table,
                stopwatch: Stopwatch::default(),
                orders: OrderBook::default(),
                listener: Listener::default(),
            };
            self.current = Some(watched);
            self.old_controls.clear();
        }
        let Some(watched) = self.current.as_mut().filter(|watched| watched.table.id == id) else { return };
        let is_longer = after.log_length > watched.table.log_length;
        let entries = if is_longer {
            db.log(id).unwrap().split_off(watched.table.log_length as usize)
        } else {
            Vec::new()
        };
        let step = Step { before: &watched.table, after: &after, entries: &entries, cause };
        watched.stopwatch.observe(&step, self.tally);
        watched.orders.observe(&step, self.tally);
        watched.listener.observe(&step, self.tally);
        self.scorebook.observe(&step, db, self.referee.now, self.tally);
        watched.table = after;
    }

    /// Posts what the room is owed, as its sender would.
    fn deliver(&mut self) {
        let db = self.referee.db;
        let id = self.table().id;
        let lane = Lane::of_match(id, Audience::Room);
        for queued in db.queued(lane).unwrap() {
            db.delivered(lane, queued.dispatch).unwrap();
            let context = MatchContext::of(self.table().clone());
            let watched = self.current.as_mut().unwrap();
            match queued.intent {
                Intent::Recap(passage) => {
                    self.tally.count("recaps");
                    let words = recap(&context, &passage).and_then(|message| message.content);
                    watched.listener.hear(&words.unwrap_or_default());
                }
                Intent::Board => {
                    // In words, which leaves the least room for the rest.
                    let words = board(&context, Medium::WordsOnly).message.content.unwrap();
                    watched.listener.hear(&words);
                    watched.listener.check(id);
                    watched.orders.read_board(&context.table, &words, self.tally);
                    let now = self.referee.now;
                    let prompt = context.table.prompt;
                    self.commit(&Cause::default(), |tx| tx.adjust(id, |it| it.shown(prompt, now)).map(drop));
                }
                Intent::Header => {
                    self.commit(&Cause::default(), |tx| tx.adjust(id, |it| it.gathering_shown()).map(drop));
                }
                _ => {}
            }
        }
    }

    /// Lets time pass, with every board delivered and each deadline rung when it comes.
    fn wait(&mut self, span: Span) {
        let until = self.referee.now + span;
        loop {
            while self.let_the_computer_play() {}
            self.deliver();
            let deadlines =
                self.table().deadlines().into_iter().filter(|(alarm, _)| *alarm != Alarm::Computer);
            let next = deadlines.map(|(_, at)| at).min().filter(|&at| at <= until);
            let then = next.unwrap_or(until).max(self.referee.now);
            let counted = self.time_awake(then);
            let watched = self.current.as_mut().unwrap();
            watched.stopwatch.tick(&watched.table, counted);
            self.referee.now = then;
            if next.is_none() {
                return;
            }
            let id = self.table().id;
            self.commit(&Cause::default(), |tx| tx.adjust(id, |it| it.ring_alarms()).map(drop));
        }
    }
}
