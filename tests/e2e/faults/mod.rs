//! Each fault leaves a match playable, or ends it with a reason. `docs/reliability.md` lists them.

mod erasure;
mod gateway;
mod limits;
mod names;
mod privacy;
mod requests;
mod restores;
mod rooms;
mod start;
mod storage;

use std::time::Duration;

use faceoff::playground::{ChannelId, Message, Options};

use crate::duel::{Match, prompt_of};
use crate::harness::{Setup, World};

/// These tests are not about speed, so Discord waits for a bot on a busy machine.
fn patient() -> Options {
    Options { ack_deadline: Duration::from_secs(30), ..Options::default() }
}

async fn world_with(discord: Options) -> World {
    World::start_with(Setup { discord, ..Setup::default() }).await
}

/// A Capella match whose opening messages are all out, so that a fault meets only what follows.
async fn quiet_match() -> (World, Match) {
    let world = world_with(patient()).await;
    let mut game = Match::skirmish(&world).await;
    all_sent(&world).await;
    // A board that was slow to arrive has had its deadline corrected.
    game.board = world.discord.message(game.room, game.board.id).unwrap();
    (world, game)
}

/// Three quarters of a turn's five minutes, in milliseconds.
const UNTIL_THE_REMINDER: i64 = 226_000;
const UNTIL_THE_RETRY: i64 = 310_000;

/// Restarts the bot that much later in match time.
async fn skip(world: &World, millis: i64) {
    world.kill().await;
    world.database().execute("UPDATE heartbeat SET match_time = match_time + ?", [millis]).unwrap();
    world.start_bot().await;
}

fn count(world: &World, rows: &str) -> i64 {
    world.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
}

pub async fn all_sent(world: &World) {
    world.poll_until("an empty outbox", || (count(world, "outbox") == 0).then_some(())).await;
}

async fn moves(game: &Match) -> usize {
    game.actions().await.iter().filter(|action| action.starts_with("move")).count()
}

/// Makes the awaited move by a command in `channel`, for when the board cannot be clicked.
async fn type_a_move(game: &mut Match, channel: ChannelId) {
    let line = format!("/capella move to:{} match:{}", game.bold_cell(), game.id());
    game.mover().command(channel, &line).await;
}

/// Follows the match to a newer board in `room`.
async fn follow(game: &mut Match, room: ChannelId) -> Message {
    let (id, last) = (game.id(), game.board.id);
    let newer = |board: &Message| board.id > last && prompt_of(board).is_some_and(|(of, _)| of == id);
    (game.room, game.board) = (room, game.world.wait_for(room, newer).await);
    game.board.clone()
}

/// Ends a test by showing that the match is playable.
async fn plays_on(mut game: Match) {
    let before = game.actions().await.len();
    game.step().await;
    assert!(game.actions().await.len() > before);
    game.world.finish();
}
