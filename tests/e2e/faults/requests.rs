//! Requests to Discord that fail, hang, or lose their reply.

use std::time::Duration;

use faceoff::playground::{Fault, Message, Options, RateLimits, Request, Route};

use super::{all_sent, count, follow, moves, patient, plays_on, quiet_match, type_a_move, world_with};
use crate::duel::{Match, prompt_of};
use crate::harness::World;

const DOWN: Fault = Fault::ServerError(503);
const SILENCE: Fault = Fault::Hang(Duration::from_secs(600));
const ALWAYS: usize = usize::MAX;
const BLOCKED_BY_AUTOMOD: Fault = Fault::Refused(200_000);
const INVALID_WEBHOOK_TOKEN: Fault = Fault::Refused(50_027);

fn posts(game: &Match) -> Vec<Request> {
    let mut requests = game.world.discord.requests();
    requests.retain(|request| request.route == Route::CreateMessage && request.channel == Some(game.room));
    requests
}

fn live_boards(game: &Match) -> Vec<Message> {
    let mut messages = game.world.discord.messages(game.room, game.mover().id);
    messages.retain(|message| prompt_of(message) == prompt_of(&game.board));
    messages
}

/// Plays one move into these faults. It is acknowledged, played once, and leads to the next board.
async fn move_into(faults: &[(Route, Fault, usize)]) -> Match {
    let (world, mut game) = quiet_match().await;
    for &(route, fault, times) in faults {
        world.discord.fail(route, fault, times);
    }
    assert!(game.step().await);
    all_sent(&world).await;
    assert_eq!(moves(&game).await, 1);
    let met = world.discord.requests().iter().filter(|request| request.fault.is_some()).count();
    assert_eq!(met, faults.iter().map(|(.., times)| times).sum::<usize>());
    game
}

fn on_every_route(fault: Fault) -> [(Route, Fault, usize); 3] {
    [(Route::Callback, fault, 1), (Route::FollowUp, fault, 1), (Route::CreateMessage, fault, 1)]
}

#[tokio::test]
async fn server_errors_only_delay_the_board() {
    plays_on(move_into(&on_every_route(DOWN)).await).await;
}

#[tokio::test]
async fn rate_limits_only_delay_the_board() {
    plays_on(move_into(&on_every_route(Fault::RateLimited(Duration::from_millis(100)))).await).await;
}

#[tokio::test]
async fn a_request_that_is_never_answered_times_out() {
    plays_on(move_into(&[(Route::FollowUp, SILENCE, 1)]).await).await;
}

#[tokio::test]
async fn a_post_whose_reply_is_lost_is_not_posted_twice() {
    let game = move_into(&[(Route::FollowUp, DOWN, 1), (Route::CreateMessage, Fault::LostReply, 2)]).await;
    assert_eq!(live_boards(&game).len(), 1);
    plays_on(game).await;
}

#[tokio::test]
async fn a_board_that_a_lost_follow_up_doubled_works_like_the_other() {
    let mut game = move_into(&[(Route::FollowUp, Fault::LostReply, 1)]).await;
    let boards = live_boards(&game);
    assert_eq!(boards.len(), 2);
    game.board = boards[0].clone();
    plays_on(game).await;
}

#[tokio::test]
async fn a_lobby_whose_reply_is_lost_appears_once() {
    let world = world_with(patient()).await;
    let [ann] = world.players();
    world.discord.fail(Route::Callback, Fault::LostReply, 1);
    world.discord.fail(Route::GetReply, DOWN, 1);
    ann.command(world.channel, "/hockey new").await;
    all_sent(&world).await;
    let messages = world.discord.messages(world.channel, ann.id);
    assert_eq!(messages.iter().filter(|message| message.has_button("Start")).count(), 1);
    world.finish();
}

#[tokio::test]
async fn an_expired_interaction_token_gives_way_to_an_ordinary_post() {
    let game = move_into(&[(Route::FollowUp, INVALID_WEBHOOK_TOKEN, 1)]).await;
    assert_eq!(game.board.via, None);
    game.world.discord.expire_tokens();
    plays_on(game).await;
}

#[tokio::test]
async fn a_rejected_bot_token_loses_no_message() {
    let rejected = Fault::ServerError(401);
    plays_on(move_into(&[(Route::FollowUp, rejected, 1), (Route::CreateMessage, rejected, 2)]).await).await;
}

#[tokio::test]
async fn each_retry_waits_twice_as_long() {
    let game = move_into(&[(Route::FollowUp, DOWN, 1), (Route::CreateMessage, DOWN, 3)]).await;
    let attempts: Vec<_> = posts(&game).into_iter().skip_while(|request| request.fault.is_none()).collect();
    // A slow machine can only lengthen a wait.
    for (retry, least) in [250, 500, 1000].into_iter().enumerate() {
        assert!(attempts[retry + 1].at - attempts[retry].at >= Duration::from_millis(least), "retry {retry}");
    }
    plays_on(game).await;
}

#[tokio::test]
async fn a_board_whose_picture_is_refused_comes_in_words() {
    let game =
        move_into(&[(Route::FollowUp, BLOCKED_BY_AUTOMOD, 1), (Route::CreateMessage, BLOCKED_BY_AUTOMOD, 1)])
            .await;
    assert!(game.board.attachments.is_empty());
    plays_on(game).await;
}

#[tokio::test]
async fn a_lasting_refusal_is_given_up_on_and_reported() {
    let (world, mut game) = quiet_match().await;
    let (elsewhere, before) = (world.discord.defaults().games, posts(&game).len());
    for room in [game.room, world.channel] {
        world.discord.fail_in(room, BLOCKED_BY_AUTOMOD, ALWAYS);
    }
    type_a_move(&mut game, elsewhere).await;
    for person in &game.players {
        person.wait_for(person.dm, |dm| dm.content.contains("Discord refuses my messages")).await;
    }
    all_sent(&world).await;
    assert_eq!(posts(&game).len(), before + 2, "once with the picture, and once without");

    world.discord.heal();
    game.mover().command(world.channel, "/match board").await;
    follow(&mut game, world.channel).await;
    plays_on(game).await;
}

async fn turn_clock_runs(world: &World, runs: bool) {
    let running = || count(world, r#"deadlines WHERE kind = '"turn"'"#) == 1;
    world.poll_until("the turn's clock to start or stop", || (running() == runs).then_some(())).await;
}

#[tokio::test]
async fn a_running_clock_stands_while_its_board_cannot_be_delivered() {
    let (world, mut game) = quiet_match().await;
    turn_clock_runs(&world, true).await;
    world.discord.fail_in(game.room, DOWN, ALWAYS);
    game.mover().command(world.channel, "/match board").await;
    turn_clock_runs(&world, false).await;
    world.discord.heal();
    turn_clock_runs(&world, true).await;
    let room = game.room;
    follow(&mut game, room).await;
    plays_on(game).await;
}

#[tokio::test]
async fn dead_and_hanging_rooms_hold_up_no_other() {
    let world = world_with(patient()).await;
    let mut stricken = Vec::new();
    for fault in [DOWN, SILENCE] {
        let mut game = Match::skirmish(&world).await;
        world.discord.fail_in(game.room, fault, ALWAYS);
        type_a_move(&mut game, world.channel).await;
        stricken.push(game);
    }
    // The same two people, in a thread of the same channel.
    let mut healthy = Match::skirmish(&world).await;
    healthy.reach_a_battle().await;
    for game in &stricken {
        assert_eq!(count(&world, &format!("outbox WHERE subject = {} AND key = 'board'", game.id())), 1);
    }
    plays_on(healthy).await;
}

#[tokio::test]
async fn the_rate_limiter_waits_as_long_as_discord_asks() {
    const WAIT: Duration = Duration::from_millis(1500);
    let world = world_with(Options { tls: true, rate_limits: RateLimits::Enforced, ..patient() }).await;
    let mut game = Match::skirmish(&world).await;
    all_sent(&world).await;
    world.discord.fail(Route::CreateMessage, Fault::RateLimited(WAIT), 1);
    // More boards than a channel takes at once, by the route that counts.
    for _ in 0..7 {
        game.mover().command(world.channel, "/match board").await;
        let room = game.room;
        follow(&mut game, room).await;
    }
    let attempts: Vec<_> = posts(&game).into_iter().skip_while(|request| request.fault.is_none()).collect();
    assert!(attempts[1].at - attempts[0].at >= WAIT);
    assert!(attempts[1..].iter().all(|request| request.status == 200), "the limiter ran into a limit");
    plays_on(game).await;
}

#[tokio::test]
async fn what_was_unsent_at_a_kill_is_sent_afterwards() {
    let (world, mut game) = quiet_match().await;
    game.reach_a_battle().await;
    let fighters = game.awaited();
    let hands = [game.hand(&fighters[0]).await, game.hand(&fighters[1]).await];
    all_sent(&world).await;
    for route in [Route::CreateMessage, Route::EditMessage] {
        world.discord.fail(route, SILENCE, ALWAYS);
    }
    for (fighter, hand) in fighters.iter().zip(&hands) {
        fighter.click(hand, &crate::duel::cards(hand)[0]).await;
    }
    world.kill().await;
    assert!(count(&world, "outbox") > 0);

    world.discord.heal();
    world.start_bot().await;
    let is_reveal = |message: &Message| message.attachments.iter().any(|file| file.filename == "reveal.png");
    for room in [game.room, fighters[0].dm, fighters[1].dm] {
        let viewer = fighters.iter().find(|fighter| fighter.dm == room).unwrap_or(&fighters[0]);
        viewer.wait_for(room, is_reveal).await;
    }
    assert!(game.advance().await);
    plays_on(game).await;
}
