//! Matches in rooms that not everybody sees: private threads, channels for a role, and forum posts.

use faceoff::playground::{ChannelId, Message, Permissions};

use super::{all_sent, count, follow, patient, plays_on, type_a_move, world_with};
use crate::duel::{Match, assert_refused, assert_says, prompt_of};
use crate::harness::{Person, World};

const NO_SUCH_MATCH: &str = "no such match";

/// Ann against Ben, started in `room`, which is a thread.
async fn duel_in(world: &World, room: ChannelId) -> Match {
    let [ann, ben] = world.players();
    ben.click(&ann.command(room, "/capella new map:skirmish opponent:@Ben").await, "Accept").await;
    let game = Match::in_room(world, room, vec![ann, ben]).await;
    all_sent(world).await;
    game
}

/// Cat is in the thread too, but does not play.
async fn in_a_private_thread() -> (World, Match) {
    let world = world_with(patient()).await;
    let members = world.players::<3>().map(|member| member.id);
    let game = duel_in(&world, world.discord.add_private_thread(world.channel, "ours", &members)).await;
    (world, game)
}

fn public_messages(world: &World, room: ChannelId) -> Vec<Message> {
    world.discord.messages(room, world.discord.bot_id())
}

/// Whether match 1 is within the person's reach from `channel`, on which every way to it must agree.
async fn reaches(person: &Person, channel: ChannelId) -> bool {
    let list = person.command(channel, "/match list").await;
    let mut ways = vec![("/match list".to_owned(), list.content.contains("Ann"))];
    for line in ["/match board match:1", "/match log match:1", "/match export match:1"] {
        let reply = person.command(channel, line).await;
        assert!(reply.is_private(), "{line} gave {reply}");
        ways.push((line.into(), !reply.content.contains(NO_SUCH_MATCH)));
    }
    for line in ["/match board match:", "/match log match:1", "/match board match:ann"] {
        ways.push((format!("completing {line}"), !person.autocomplete(channel, line).await.is_empty()));
    }
    let unnamed = person.command(channel, "/match log").await;
    ways.push(("the menu".into(), unnamed.menus().count() > 0 || unnamed.content.starts_with("**")));
    let forged = person.press(&list, "m:1:2:more").await;
    ways.push(("a button".into(), !forged.content.contains(NO_SUCH_MATCH)));
    assert!(ways.iter().all(|way| way.1 == ways[0].1), "{} gets different answers: {ways:?}", person.name);
    ways[0].1
}

#[tokio::test]
async fn a_private_threads_match_is_reached_only_by_players_moderators_and_from_within() {
    let (world, game) = in_a_private_thread().await;
    let [ann, _, cat, dan] = world.players();
    let posted = public_messages(&world, game.room).len();
    assert!(!reaches(&dan, world.channel).await);
    assert!(!reaches(&cat, world.channel).await, "the bot cannot know that she is in the thread");
    assert!(reaches(&cat, game.room).await);
    assert!(reaches(&world.moderator(), world.channel).await);
    all_sent(&world).await;
    assert_eq!(public_messages(&world, game.room).len(), posted);
    assert_says(&ann.command(world.channel, "/match list").await, "Ben");

    ann.command(game.room, "/match resign").await;
    game.summary().await;
    assert_refused(&dan.command(world.channel, "/match replay match:1").await, NO_SUCH_MATCH);
    assert!(dan.autocomplete(world.channel, "/match replay match:1").await.is_empty());
    assert_eq!(ann.autocomplete(world.channel, "/match replay match:").await.len(), 1);
    world.finish();
}

#[tokio::test]
async fn a_hidden_channels_match_is_reached_by_its_role_as_the_channel_changes() {
    let mut world = world_with(patient()).await;
    let [ann, ben, cat, dan] = world.players();
    let open = std::mem::replace(&mut world.channel, world.discord.defaults().games);
    let club = world.discord.add_role(world.server, "Club", Permissions::empty(), &[ann.id, ben.id, cat.id]);
    let game = Match::skirmish(&world).await;
    assert!(reaches(&dan, open).await);

    world.discord.restrict(world.channel, &[club]);
    assert!(!reaches(&dan, open).await);
    assert!(reaches(&cat, open).await);

    // A new session knows nothing of an archived thread.
    all_sent(&world).await;
    world.discord.set_archived(game.room, true);
    world.restart().await;
    assert!(!reaches(&dan, open).await);
    assert!(reaches(&cat, open).await);

    world.discord.unrestrict(world.channel);
    assert!(reaches(&dan, open).await);
    world.finish();
}

#[tokio::test]
async fn a_hidden_channels_tournament_is_neither_shown_nor_joined_from_outside() {
    let world = world_with(patient()).await;
    let [ann, ben, cat] = world.players();
    let hidden = world.discord.defaults().games;
    let club = world.discord.add_role(world.server, "Club", Permissions::empty(), &[ann.id, ben.id]);
    world.discord.restrict(hidden, &[club]);
    let card = ann.command(hidden, "/tournament new game:capella").await;
    let join = card.button("Join").unwrap().custom_id.clone().unwrap();

    let refusal = cat.command(world.channel, "/tournament show tournament:999").await;
    for line in ["/tournament show", "/tournament show tournament:1"] {
        assert_eq!(cat.command(world.channel, line).await.content, refusal.content);
    }
    assert_eq!(cat.press(&refusal, &join).await.content, refusal.content);
    assert!(cat.autocomplete(world.channel, "/tournament show tournament:").await.is_empty());
    assert!(ben.command(world.channel, "/tournament show").await.has_button("Join"));
    world.finish();
}

#[tokio::test]
async fn a_seat_is_taken_only_by_someone_who_sees_the_room() {
    let world = world_with(patient()).await;
    let [ann, ben] = world.players();
    let thread = world.discord.add_private_thread(world.channel, "ours", &[ann.id]);
    let lobby = ann.command(thread, "/hockey new").await;
    let join = lobby.button("Join blue").unwrap().custom_id.clone().unwrap();
    assert_refused(&ben.press(&ben.command(world.channel, "/help").await, &join).await, NO_SUCH_MATCH);

    let moderator = world.moderator();
    let copy = moderator.command(world.channel, "/match board match:1").await;
    assert_refused(&moderator.click(&copy, "Join blue").await, "A seat can be taken only");
    assert_eq!(count(&world, "participants"), 1);
    world.finish();
}

#[tokio::test]
async fn a_spectators_board_is_private_and_pings_nobody() {
    let (world, game) = super::quiet_match().await;
    let [_, _, cat] = world.players();
    let pings = world.discord.notifications(game.mover().id).len();
    for channel in [game.room, world.channel] {
        let board = cat.command(channel, "/match board match:1").await;
        assert!(board.is_private() && board.attachments[0].filename == "board.png");
    }
    all_sent(&world).await;
    assert_eq!(world.discord.notifications(game.mover().id).len(), pings);
    plays_on(game).await;
}

#[tokio::test]
async fn a_locked_private_threads_match_waits_there_until_it_is_unlocked() {
    let (world, game) = in_a_private_thread().await;
    // Even so, nobody else could answer.
    world.discord.allow(world.channel, Permissions::MANAGE_THREADS);
    world.discord.set_locked(game.room, true);
    for player in &game.players {
        player.wait_for(player.dm, |dm| dm.content.contains("the thread is locked")).await;
    }
    game.mover().command(world.channel, "/match board").await;
    all_sent(&world).await;
    assert_eq!(count(&world, r#"deadlines WHERE kind = '"turn"'"#), 0, "the clock runs");

    world.discord.set_locked(game.room, false);
    let mut game = game;
    let room = game.room;
    follow(&mut game, room).await;
    assert!(public_messages(&world, world.channel).is_empty());
    plays_on(game).await;
}

async fn ends_with_its_thread(world: World, game: Match, parent: ChannelId) {
    for player in &game.players {
        player.wait_for(player.dm, |dm| dm.content.contains("its thread or its channel was deleted")).await;
    }
    assert_eq!(game.status().await, "cancelled");
    assert!(world.discord.requests().iter().all(|request| request.channel != Some(parent)));
    world.finish();
}

#[tokio::test]
async fn a_deleted_private_thread_ends_its_match() {
    let (world, game) = in_a_private_thread().await;
    world.discord.delete_channel(game.room);
    let parent = world.channel;
    ends_with_its_thread(world, game, parent).await;
}

#[tokio::test]
async fn a_deleted_forum_post_ends_its_match() {
    let world = world_with(patient()).await;
    let forum = world.discord.add_forum(world.server, "forum");
    let game = duel_in(&world, world.discord.add_thread(forum, "a post")).await;
    let [_, _, cat] = world.players();
    assert!(reaches(&cat, world.channel).await);
    world.discord.delete_channel(game.room);
    ends_with_its_thread(world, game, forum).await;
}

/// As an older release stored its matches.
async fn restart_without_thread_kinds(world: &World, meanwhile: impl FnOnce()) {
    world.kill().await;
    let sql = "UPDATE matches SET state = json_remove(state, '$.venue.thread_kind')";
    world.database().execute(sql, []).unwrap();
    meanwhile();
    world.start_bot().await;
}

#[tokio::test]
async fn a_thread_of_unknown_kind_that_is_gone_counts_as_private() {
    let (world, mut game) = in_a_private_thread().await;
    let room = game.room;
    restart_without_thread_kinds(&world, || world.discord.delete_channel(room)).await;
    type_a_move(&mut game, world.discord.defaults().games).await;
    let parent = world.channel;
    ends_with_its_thread(world, game, parent).await;
}

#[tokio::test]
async fn a_public_thread_that_was_stored_without_its_kind_is_still_public() {
    let world = world_with(patient()).await;
    let game = duel_in(&world, world.discord.add_thread(world.channel, "theirs")).await;
    restart_without_thread_kinds(&world, || {}).await;
    let [_, _, cat] = world.players();
    assert!(reaches(&cat, world.channel).await);
    world.discord.delete_channel(game.room);
    let board = world.wait_for(world.channel, |message| prompt_of(message).is_some()).await;
    assert_says(&board, "thread was deleted");
    world.finish();
}
