//! Discord's rate limits, enforced, and what the bot does to need less of them.

use std::time::Duration;

use faceoff::playground::{Fault, Options, RateLimits, Request, Route};

use super::{all_sent, follow, patient, plays_on, quiet_match, type_a_move, world_with};
use crate::duel::{Match, prompt_of};
use crate::harness::World;

async fn strict_world() -> World {
    world_with(Options { tls: true, rate_limits: RateLimits::Enforced, ..patient() }).await
}

fn requests(world: &World, route: Route) -> Vec<Request> {
    world.discord.requests().into_iter().filter(|request| request.route == route).collect()
}

#[tokio::test]
async fn a_knockout_of_32_starts_without_running_into_its_channels_limit() {
    let world = strict_world().await;
    let [host] = world.players();
    let card = host.command(world.channel, "/tournament new game:capella map:skirmish").await;
    for number in 0..32 {
        world.person(world.discord.add_user(&format!("Entrant{number}"), "en-US")).click(&card, "Join").await;
    }
    host.click(&card, "Start").await;
    for index in 0..16 {
        world.wait_for(world.thread(world.channel, index).await, |board| prompt_of(board).is_some()).await;
    }
    let refused: Vec<_> = world.discord.requests().into_iter().filter(|it| it.status == 429).collect();
    assert!(refused.iter().all(|request| !request.route.counts_globally()), "{refused:?}");
    world.finish();
}

#[tokio::test]
async fn a_long_wait_for_threads_leaves_matches_in_their_channel() {
    let world = strict_world().await;
    let [ann, ben] = world.players();
    world.discord.fail(Route::StartThread, Fault::RateLimited(Duration::from_secs(250)), 1);
    for id in [1, 2] {
        ben.click(&ann.command(world.channel, "/capella new opponent:@Ben").await, "Accept").await;
        world.wait_for(world.channel, |board| prompt_of(board).is_some_and(|(of, _)| of == id)).await;
    }
    assert_eq!(requests(&world, Route::StartThread).len(), 1);
    plays_on(Match::in_room(&world, world.channel, vec![ann, ben]).await).await;
}

#[tokio::test]
async fn a_board_that_has_had_too_many_edits_is_posted_afresh() {
    let world = strict_world().await;
    let mut game = Match::skirmish(&world).await;
    all_sent(&world).await;
    world.discord.fail(Route::EditMessage, Fault::TooManyEdits, usize::MAX);
    super::skip(&world, super::UNTIL_THE_REMINDER).await;
    let (room, prompt) = (game.room, prompt_of(&game.board));
    assert_eq!(prompt_of(&follow(&mut game, room).await), prompt);
    plays_on(game).await;
}

#[tokio::test]
async fn typed_moves_cost_nothing_of_the_global_limit() {
    let (world, mut game) = quiet_match().await;
    // The first board was posted by no interaction.
    game.step().await;
    all_sent(&world).await;
    let counted = || world.discord.requests().iter().filter(|it| it.route.counts_globally()).count();
    let (before, room, old) = (counted(), game.room, game.board.id);
    type_a_move(&mut game, room).await;
    game.advance().await;
    let is_retired = || world.discord.message(room, old).filter(|board| board.rows.is_empty());
    world.wait_until("the old board to lose its buttons", is_retired).await;
    assert_eq!(counted(), before);

    // Where the token fails, the ordinary way is left.
    let old = game.board.id;
    world.discord.expire_tokens();
    game.mover().command(room, "/match board").await;
    let is_retired = || world.discord.message(room, old).filter(|board| board.rows.is_empty());
    assert_eq!(world.wait_until("the next to lose them", is_retired).await.via, None);
    world.finish();
}

#[tokio::test]
async fn a_persons_dms_are_opened_once_for_all_their_matches() {
    let world = world_with(patient()).await;
    for _ in 0..2 {
        let mut game = Match::skirmish(&world).await;
        game.reach_a_battle().await;
        game.step().await;
    }
    assert_eq!(requests(&world, Route::OpenDm).len(), 2);
    world.finish();
}

#[tokio::test]
async fn a_thread_whose_turns_last_days_stays_listed_for_a_week() {
    let world = world_with(patient()).await;
    for turn_time in ["5m", "3d"] {
        Match::duel(&world, &format!("/capella new turn-time:{turn_time}")).await;
    }
    let minutes = requests(&world, Route::StartThread)
        .into_iter()
        .map(|mut it| it.body["auto_archive_duration"].take());
    assert_eq!(minutes.collect::<Vec<_>>(), [1440, 10_080]);
    world.finish();
}
