//! The cost of each part: rules, drawing, encoding and the store. Run with `cargo bench`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use divan::Bencher;
use divan::counter::ItemsCount;
use faceoff::workloads::{League, Sample};
use tempfile::TempDir;
use tokio::runtime::Runtime;

const GAMES: [&str; 2] = ["capella", "hockey"];
const SERVERS: [u64; 4] = [1, 2, 3, 4];
const BUSY_MATCHES: u64 = 32;
const MOVES_IN_A_SAMPLE: u64 = 640;

fn main() {
    divan::main();
}

/// 0, 1, 2, …, so that each run meets another position.
fn next() -> usize {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

/// On the disk that holds the build, since a temporary folder may be in memory.
fn database() -> (TempDir, PathBuf) {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("bench.db");
    (folder, path)
}

#[divan::bench(args = GAMES, sample_size = 200)]
fn list_and_apply_every_action(bencher: Bencher, game: &str) {
    let (sample, twin) = (Sample::of(game).unwrap(), Sample::of(game).unwrap());
    let actions = move |nth: &usize| ItemsCount::new(twin.try_every_action(*nth));
    bencher.with_inputs(next).input_counter(actions).bench_values(|nth| sample.try_every_action(nth));
}

#[divan::bench(args = GAMES, sample_count = 600)]
fn draw(bencher: Bencher, game: &str) {
    let sample = Sample::of(game).unwrap();
    bencher.bench(|| sample.draw(next()));
}

#[divan::bench(args = GAMES, sample_count = 400)]
fn encode(bencher: Bencher, game: &str) {
    let sample = Sample::of(game).unwrap();
    bencher.with_inputs(|| sample.draw(next())).bench_refs(|picture| picture.png());
}

#[divan::bench(args = GAMES, sample_count = 400)]
fn draw_and_encode(bencher: Bencher, game: &str) {
    let sample = Sample::of(game).unwrap();
    bencher.bench(|| sample.draw(next()).png());
}

/// The yardstick for the store: one small row for each `fsync`.
#[divan::bench(sample_count = 15)]
fn store_bare_commits(bencher: Bencher) {
    let (_folder, path) = database();
    let db = rusqlite::Connection::open(path).unwrap();
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (number INTEGER)",
    )
    .unwrap();
    let mut insert = db.prepare("INSERT INTO rows VALUES (1)").unwrap();
    bencher
        .counter(MOVES_IN_A_SAMPLE)
        .bench_local(|| (0..MOVES_IN_A_SAMPLE).for_each(|_| assert_eq!(insert.execute([]), Ok(1))));
}

/// Durable moves from 32 busy matches, among this many stored ones.
#[divan::bench(args = [1000, 100_000], sample_count = 15)]
fn store_durable_moves(bencher: Bencher, stored: u64) {
    let ((_folder, path), runtime) = (database(), Runtime::new().unwrap());
    let league = runtime.block_on(League::open(&path)).unwrap();
    runtime.block_on(league.add(stored - BUSY_MATCHES, false, &SERVERS)).unwrap();
    let busy = runtime.block_on(league.add(BUSY_MATCHES, true, &SERVERS)).unwrap();
    bencher.counter(MOVES_IN_A_SAMPLE).bench_local(|| {
        let matches = busy.iter().map(|&id| play(&league, id, MOVES_IN_A_SAMPLE / BUSY_MATCHES));
        runtime.block_on(serenity::futures::future::join_all(matches))
    });
}

/// One durable move, in a match that already has this many.
#[divan::bench(args = [10, 10_000], sample_count = 200)]
fn store_one_move_after(bencher: Bencher, moves: u64) {
    let ((_folder, path), runtime) = (database(), Runtime::new().unwrap());
    let league = runtime.block_on(League::open(&path)).unwrap();
    let id = runtime.block_on(league.add(1, true, &SERVERS)).unwrap()[0];
    runtime.block_on(play(&league, id, moves));
    bencher.bench_local(|| runtime.block_on(play(&league, id, 1)));
}

async fn play(league: &League, id: u64, moves: u64) {
    for _ in 0..moves {
        league.play(id).await.unwrap();
    }
}
