//! `/moderate`, and the walls between servers.

use faceoff::playground::Permissions;

use crate::duel::{Match, assert_refused, cells, prompt_of};
use crate::harness::World;

#[tokio::test]
async fn a_reset_keeps_seats_options_and_thread_and_kills_the_old_buttons() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    game.step().await;
    let (moderator, old) = (world.moderator(), game.board.clone());
    assert_refused(&game.mover().command(game.room, "/moderate reset").await, "Only moderators");

    let question = moderator.command(game.room, "/moderate reset reason:**wrong** map").await;
    assert!(question.is_private() && question.content.contains("match 1"));
    assert!(game.players.iter().all(|player| question.content.contains(&player.name)));
    assert_refused(&moderator.click(&question, "Confirm").await, "match 2 takes its place");
    assert_refused(&moderator.click(&question, "Confirm").await, "no longer available");
    assert_refused(&game.mover().click(&old, &cells(&old)[0]).await, "over");
    assert_eq!((game.status().await.as_str(), game.actions().await.len()), ("cancelled", 2));

    game.advance().await;
    assert_eq!((game.id(), game.record().await["options"]["map"].as_str()), (2, Some("skirmish")));
    assert!(game.step().await);
    let log = moderator.command(world.channel, "/moderate log").await.content;
    assert!(
        log.contains(&format!("<@{}>: reset match 1", moderator.id))
            && log.contains(r"\*\*wrong\*\* map")
            && log.contains("<t:")
    );
    world.finish();
}

#[tokio::test]
async fn permission_is_checked_again_on_the_confirmation() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    let moderator = world.moderator();
    let question = moderator.command(game.room, "/moderate end winner:red").await;
    world.discord.demote(world.server, moderator.id);
    assert_refused(&moderator.click(&question, "Confirm").await, "Only moderators");
    assert_eq!(game.status().await, "running");
    world.finish();
}

#[tokio::test]
async fn the_moderator_role_replaces_a_player_and_ends_the_match() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    let [_, _, cal, referee] = world.players();
    world.discord.add_role(world.server, "Referee", Permissions::empty(), &[referee.id]);
    assert_refused(
        &world.moderator().command(world.channel, "/moderate settings moderator-role:@Referee").await,
        "Manage Server",
    );
    world.admin().command(world.channel, "/moderate settings moderator-role:@Referee").await;

    let command = format!("/moderate replace player:@{} with:@{}", game.mover().name, cal.name);
    referee.confirm(game.room, &command).await;
    game.board = game.wait_for_text("A moderator replaced").await;
    assert_eq!(game.mover().id, cal.id);
    assert!(game.step().await);

    // Outside the thread, a moderator is always asked which match.
    let question =
        referee.select(&referee.command(world.channel, "/moderate end winner:blue").await, &["1"]).await;
    referee.click(&question, "Confirm").await;
    game.wait_for_text("Blue wins! A moderator ended").await;
    assert_eq!(referee.command(world.channel, "/moderate log").await.content.lines().count(), 3);
    world.finish();
}

#[tokio::test]
async fn settings_choose_channels_threads_clocks_hints_and_limits() {
    let world = World::start().await;
    let ([ann, ben, cal], games) = (world.players(), world.discord.defaults().games);
    let command = "/moderate settings allow-channel:#games threads:false turn-time:90s hints:false matches-per-user:1 matches-per-server:2";
    assert_refused(&world.admin().command(world.channel, command).await, "90 seconds");
    assert_refused(&ann.command(world.channel, "/capella new").await, &format!("<#{games}>"));

    let lobby = ann.command(games, "/capella new").await;
    assert!(lobby.content.contains("90 seconds a turn"));
    assert_refused(&ann.command(games, "/hockey new").await, "only one open match");
    ben.command(games, "/capella new computer:easy").await;
    let board =
        world.wait_for(games, |message| prompt_of(message).is_some() && message.mentioned == [ben.id]).await;
    assert!(!board.has_button("Hint") && world.discord.threads(games).is_empty());
    assert_refused(&ben.click(&lobby, "Join blue").await, "only one open match");
    let running =
        world.wait_for(games, |header| header.has_button("Join red") && header.id != lobby.id).await;
    assert_refused(&ann.click(&running, "Join red").await, "only one open match");
    assert_refused(&cal.command(games, "/hockey new").await, "reached its limit");
    world.finish();
}

#[tokio::test]
async fn a_rematch_obeys_the_settings_of_its_own_day() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    assert!(game.board.has_button("Hint"));
    game.mover().command(game.room, "/match resign").await;
    let summary = game.summary().await;

    world.admin().command(world.channel, "/moderate settings allow-channel:#games hints:false").await;
    assert_refused(
        &game.mover().click(&summary, "Rematch").await,
        &world.discord.defaults().games.to_string(),
    );
    world.admin().command(world.channel, "/moderate settings restore:channels").await;
    for player in &game.players {
        player.click(&summary, "Rematch").await;
    }
    game.board = world.wait_for(game.room, |board| prompt_of(board).is_some_and(|(id, _)| id == 2)).await;
    assert!(!game.board.has_button("Hint"));
    world.finish();
}

#[tokio::test]
async fn nothing_reaches_a_match_from_another_server() {
    let world = World::start().await;
    let elsewhere = world.discord.add_channel(world.discord.add_server("Elsewhere"), "lobby");
    let game = Match::skirmish(&world).await;
    let (mover, moderator) = (game.mover(), world.moderator());
    for command in
        ["/match board match:1", "/match log match:1", "/match export match:1", "/match resign match:1"]
    {
        assert_refused(&mover.command(elsewhere, command).await, "no such match");
    }
    assert_refused(&mover.command(elsewhere, "/match resign").await, "not in any match");
    assert_refused(&mover.command(elsewhere, "/match list").await, "No match is open");
    assert!(mover.autocomplete(elsewhere, "/match log match:").await.is_empty());
    assert!(mover.autocomplete(elsewhere, "/capella move match:1 to:").await.is_empty());

    let foreign = mover.command(elsewhere, "/capella new").await;
    let button = game.board.button(&cells(&game.board)[0]).unwrap().custom_id.clone().unwrap();
    assert_refused(&mover.press(&foreign, &button).await, "no such match");
    let question = moderator.command(game.room, "/moderate end").await;
    let confirm = question.button("Confirm").unwrap().custom_id.clone().unwrap();
    assert_refused(&moderator.press(&foreign, &confirm).await, "no longer available");
    assert_eq!((game.status().await.as_str(), game.actions().await.len()), ("running", 1));
    world.finish();
}
