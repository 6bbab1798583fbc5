//! What people do to a match's surroundings: deleting, locking, and taking permissions away.

use faceoff::playground::Permissions;

use super::{
    UNTIL_THE_REMINDER, UNTIL_THE_RETRY, all_sent, follow, patient, plays_on, quiet_match, skip, type_a_move,
    world_with,
};
use crate::duel::{Match, assert_refused, cards, prompt_of};
use crate::harness::Person;

async fn hear(people: &[Person], words: &str) {
    for person in people {
        person.wait_for(person.dm, |dm| dm.content.contains(words)).await;
    }
}

#[tokio::test]
async fn a_deleted_board_comes_back_on_request() {
    let (world, mut game) = quiet_match().await;
    let room = game.room;
    world.discord.delete_message(room, game.board.id);
    game.idler().command(room, "/match board").await;
    follow(&mut game, room).await;
    plays_on(game).await;
}

#[tokio::test]
async fn a_deleted_board_comes_back_with_the_reminder() {
    let (world, mut game) = quiet_match().await;
    let (room, prompt) = (game.room, prompt_of(&game.board));
    world.discord.delete_message(room, game.board.id);
    skip(&world, UNTIL_THE_REMINDER).await;
    assert_eq!(prompt_of(&follow(&mut game, room).await), prompt);
    game.wait_for_text("your time runs out").await;
    plays_on(game).await;
}

#[tokio::test]
async fn a_click_in_an_archived_thread_is_answered_and_reopens_it() {
    let (world, mut game) = quiet_match().await;
    world.discord.set_archived(game.room, true);
    assert!(game.step().await);
    game.idler().command(game.room, "/match list").await;
    plays_on(game).await;
}

#[tokio::test]
async fn a_match_leaves_a_locked_thread_for_its_channel() {
    let (world, mut game) = quiet_match().await;
    world.discord.set_locked(game.room, true);
    assert!(follow(&mut game, world.channel).await.content.contains("thread was locked"));
    plays_on(game).await;
}

#[tokio::test]
async fn a_match_leaves_a_thread_that_was_locked_while_the_bot_was_down() {
    let (world, mut game) = quiet_match().await;
    world.kill().await;
    world.discord.set_locked(game.room, true);
    world.start_bot().await;
    assert!(follow(&mut game, world.channel).await.content.contains("thread was locked"));
    plays_on(game).await;
}

#[tokio::test]
async fn a_match_leaves_a_deleted_thread_with_its_open_offer() {
    let (world, mut game) = quiet_match().await;
    game.mover().command(game.room, "/match draw").await;
    game.wait_for_text("offers a draw").await;
    world.discord.delete_channel(game.room);
    assert!(follow(&mut game, world.channel).await.content.contains("thread was deleted"));
    game.idler().click(&game.wait_for_text("offers a draw").await, "Decline").await;
    plays_on(game).await;
}

#[tokio::test]
async fn a_lobby_leaves_a_deleted_thread_too() {
    let (world, game) = quiet_match().await;
    game.mover().command(game.room, "/hockey new").await;
    all_sent(&world).await;
    world.discord.delete_channel(game.room);
    let lobby = world.wait_for(world.channel, |message| message.has_button("Start")).await;
    let joined = game.idler().click(&lobby, "Join blue").await;
    assert!(joined.content.contains(&game.idler().name));
    world.finish();
}

#[tokio::test]
async fn a_deleted_channel_ends_its_matches_with_a_reason() {
    let (world, game) = quiet_match().await;
    world.discord.delete_channel(world.channel);
    hear(&game.players, "its channel was deleted").await;
    assert_eq!(game.status().await, "cancelled");
    world.finish();
}

#[tokio::test]
async fn a_channel_deleted_unnoticed_ends_its_match_at_the_next_move() {
    let (world, mut game) = quiet_match().await;
    world.kill().await;
    world.discord.delete_channel(world.channel);
    world.start_bot().await;
    type_a_move(&mut game, world.discord.defaults().games).await;
    hear(&game.players, "its channel was deleted").await;
    world.finish();
}

#[tokio::test]
async fn removing_the_bot_ends_that_servers_matches_alone() {
    let (mut world, doomed) = quiet_match().await;
    world.channel = world.discord.add_channel(world.discord.add_server("Second"), "general");
    let spared = Match::skirmish(&world).await;
    world.discord.remove_bot(world.server);
    hear(&doomed.players, "was removed from its server").await;
    assert_eq!(doomed.status().await, "cancelled");
    plays_on(spared).await;
}

#[tokio::test]
async fn a_match_that_could_not_be_shown_is_refused_by_the_permissions_name() {
    let world = world_with(patient()).await;
    for (permission, name) in [
        (Permissions::VIEW_CHANNEL, "View Channel"),
        (Permissions::SEND_MESSAGES, "Send Messages"),
        (Permissions::ATTACH_FILES, "Attach Files"),
    ] {
        world.discord.deny(world.channel, permission);
        assert_refused(&world.admin().command(world.channel, "/capella new").await, &format!("**{name}**"));
        world.discord.allow(world.channel, permission);
    }
    world.finish();
}

#[tokio::test]
async fn without_a_thread_permission_a_match_stays_in_the_channel_and_staff_hear_why() {
    let world = world_with(patient()).await;
    for (permission, name) in [
        (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
        (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
    ] {
        let channel = world.discord.add_channel(world.server, "restricted");
        world.discord.deny(channel, permission);
        world.admin().command(channel, "/capella new map:skirmish computer:easy").await;
        world.admin().wait_for(channel, |reply| reply.content.contains(&format!("**{name}**"))).await;
        world.wait_for(channel, |message| prompt_of(message).is_some()).await;
    }
    world.finish();
}

/// Takes permissions away in mid-match, and makes a move that the bot has to post by itself.
async fn move_without(permissions: Permissions) -> Match {
    let (world, mut game) = quiet_match().await;
    world.discord.deny(world.channel, permissions);
    type_a_move(&mut game, world.discord.defaults().games).await;
    game
}

async fn waits_until_granted(permissions: Permissions, name: &str) {
    let mut game = move_without(permissions).await;
    let world = game.world.clone();
    hear(&game.players, name).await;
    all_sent(&world).await;
    assert_eq!(super::count(&world, r#"deadlines WHERE kind = '"turn"'"#), 0, "the clock runs");

    let refused = || world.discord.requests().iter().filter(|request| request.status == 403).count();
    let retry_at =
        || super::count(&world, r#"deadlines, heartbeat WHERE kind = '"retry"' AND at > match_time"#);
    let before = refused();
    skip(&world, UNTIL_THE_RETRY).await;
    world.poll_until("a retry", || (retry_at() == 1).then_some(())).await;
    all_sent(&world).await;
    assert_eq!(refused(), before, "the bot asked for what it knew would be refused");

    world.discord.allow(world.channel, permissions);
    follow(&mut game, world.channel).await;
    assert!(world.discord.messages(world.admin().dm, world.admin().id).is_empty());
    plays_on(game).await;
}

#[tokio::test]
async fn a_match_waits_for_view_channel_and_only_its_players_are_told() {
    waits_until_granted(Permissions::VIEW_CHANNEL, "**View Channel**").await;
}

#[tokio::test]
async fn a_match_waits_for_send_messages_and_only_its_players_are_told() {
    let both = Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS;
    waits_until_granted(both, "**Send Messages**").await;
}

#[tokio::test]
async fn a_reminder_that_may_not_be_sent_neither_stops_the_match_nor_alarms_anyone() {
    let world = world_with(patient()).await;
    let [ann, ben] = world.players();
    world.discord.deny(world.channel, Permissions::CREATE_PUBLIC_THREADS);
    let challenge = ann.command(world.channel, "/capella new map:skirmish opponent:@Ben").await;
    ben.click(&challenge, "Accept").await;
    let game = Match::in_room(&world, world.channel, vec![ann, ben]).await;
    all_sent(&world).await;

    world.discord.deny(world.channel, Permissions::SEND_MESSAGES);
    skip(&world, UNTIL_THE_REMINDER).await;
    let refused = || world.discord.requests().into_iter().find(|request| request.code == Some(50_013));
    world.wait_until("the reminder to be refused", refused).await;
    all_sent(&world).await;
    assert!(world.discord.messages(world.admin().dm, world.admin().id).is_empty());
    assert_eq!(super::count(&world, r#"deadlines WHERE kind = '"turn"'"#), 1);
    plays_on(game).await;
}

#[tokio::test]
async fn without_send_messages_in_threads_a_match_moves_to_its_channel() {
    let mut game = move_without(Permissions::SEND_MESSAGES_IN_THREADS).await;
    let channel = game.world.channel;
    assert!(follow(&mut game, channel).await.content.contains("Send Messages in Threads"));
    plays_on(game).await;
}

#[tokio::test]
async fn without_attach_files_the_board_comes_in_words() {
    let mut game = move_without(Permissions::ATTACH_FILES).await;
    assert!(game.advance().await);
    assert!(game.board.attachments.is_empty() && game.board.content.contains("**Attach Files**"));
    plays_on(game).await;
}

#[tokio::test]
async fn a_battle_goes_on_when_dms_close_before_it_or_in_the_middle() {
    let (world, mut game) = quiet_match().await;
    let [ann, ben] = world.players();
    world.discord.set_dms_open(ann.id, false);
    game.reach_a_battle().await;
    game.hand(&ben).await;
    world.discord.set_dms_open(ben.id, false);
    for fighter in [&ann, &ben] {
        let hand = fighter.click(&game.board, "My cards").await;
        assert!(hand.is_private());
        fighter.click(&hand, &cards(&hand)[0]).await;
    }
    assert!(game.advance().await);
    all_sent(&world).await;
    assert!(world.discord.messages(ann.dm, ann.id).is_empty());
    assert_eq!(game.actions().await.iter().filter(|action| action.starts_with("play")).count(), 2);
    plays_on(game).await;
}
