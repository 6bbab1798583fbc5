//! What a loser might try, and controls that are tapped twice or late.

use faceoff::playground::{Message, Permissions};

use crate::duel::{Match, assert_refused, assert_says, cards, prompt_of};
use crate::harness::{Person, World};

async fn summary_of(game: &Match, loser: &Person) -> Message {
    loser.command(game.room, "/match resign").await;
    let is_new = |message: &Message| message.id > game.board.id && message.has_button("Rematch");
    game.world.wait_for(game.room, is_new).await
}

#[tokio::test]
async fn a_hint_comes_after_a_warning_and_spares_nobody_a_loss() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    assert_says(&game.board, "Rated match");
    let game = game.played().await;
    let loser = game.mover();
    let warning = loser.click(&game.board, "Hint").await;
    assert_refused(&warning, "earns no points, and a loss still counts");
    assert_says(&loser.click(&warning, "Cancel").await, "Nothing was changed");
    assert!(!loser.command(game.room, "/match log").await.content.contains("coach"));

    loser.click(&loser.click(&game.board, "Hint").await, "Confirm").await;
    let summary = summary_of(&game, &loser).await;
    assert_says(&summary, &format!("**{}** · rating 895", loser.name));
    assert_says(&summary, &format!("**{}** · rating 1105", game.idler().name));
    world.finish();
}

#[tokio::test]
async fn leaving_the_match_to_the_computer_spares_nobody_a_loss() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await.played().await;
    let leaver = game.idler();
    leaver.confirm(game.room, "/match leave computer:easy").await;
    let winner = if game.mover().id == game.players[0].id { "red" } else { "blue" };
    world.moderator().confirm(game.room, &format!("/moderate end winner:{winner}")).await;
    assert_says(&game.summary().await, &format!("**{}** · rating 895", leaver.name));
    world.finish();
}

#[tokio::test]
async fn unplayed_matches_do_not_count_and_nor_does_the_sixth_of_a_day() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    assert_says(&summary_of(&Match::skirmish(&world).await, &ben).await, "no move of its own");
    for _ in 0..5 {
        assert_says(&summary_of(&Match::skirmish(&world).await.played().await, &ben).await, "rating");
    }
    let sixth = Match::skirmish(&world).await;
    assert_says(&sixth.board, "Unrated: these opponents have had five");
    assert_says(&summary_of(&sixth.played().await, &ben).await, "at most five times a day");
    assert_says(&ann.command(world.channel, "/stats").await, "Rated matches: won 5, drawn 0, lost 0");
    world.finish();
}

#[tokio::test]
async fn a_moderator_cannot_call_off_a_match_that_they_are_losing() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    world.discord.add_role(world.server, "Staff", Permissions::MANAGE_MESSAGES, &[ann.id]);
    let card = ann.command(world.channel, "/tournament new game:capella map:skirmish").await;
    for (entrant, button) in [(&ann, "Join"), (&ben, "Join"), (&ann, "Start")] {
        entrant.click(&card, button).await;
    }
    let game = Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann.clone(), ben]).await;
    let early = ann.command(world.channel, "/tournament cancel").await;
    let game = game.played().await;
    assert_says(&ann.click(&early, "Confirm").await, "another moderator");
    for line in [
        "/moderate reset",
        "/moderate end",
        "/tournament cancel",
        "/tournament remove entrant:@Ben",
        "/tournament correct entrant:@Ann against:@Ben result:win",
    ] {
        assert_refused(&ann.command(game.room, line).await, "another moderator");
    }
    assert_eq!(game.status().await, "running");
    world.finish();
}

#[tokio::test]
async fn a_lobbys_leave_that_lands_after_the_start_empties_no_side() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let lobby = ben.click(&ann.command(world.channel, "/capella new map:skirmish").await, "Join blue").await;
    ann.click(&lobby, "Start").await;
    assert_refused(&ben.click(&lobby, "Leave").await, "already");
    Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann, ben]).await.played().await;
    world.finish();
}

#[tokio::test]
async fn asking_twice_for_a_pause_does_not_end_it() {
    let world = World::start().await;
    let [ann] = world.players();
    ann.command(world.channel, "/capella new computer:easy").await;
    let game = Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann.clone()]).await;
    let more = ann.click(&game.board, "More…").await;
    ann.click(&more, "Ask to pause").await;
    game.wait_for_text("The match is paused").await;
    assert_refused(&ann.click(&more, "Ask to pause").await, "paused");
    assert_refused(&ann.command(game.room, "/capella move to:c2").await, "paused");
    world.finish();
}

#[tokio::test]
async fn a_hand_still_plays_after_the_other_fighter_is_succeeded() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let mut game = Match::skirmish(&world).await;
    game.reach_a_battle().await;
    let hand = game.hand(&ann).await;
    ben.command(game.room, "/match leave").await;
    cat.click(&game.wait_for_text("needs a player").await, "Take the seat").await;
    ann.click(&hand, &cards(&hand)[0]).await;
    world.wait_for(game.room, |it| it.attachments.iter().any(|file| file.filename == "reveal.png")).await;
    world.finish();
}

#[tokio::test]
async fn rematches_from_different_summaries_are_one_match_and_teams_keep_their_captains() {
    let world = World::start().await;
    let [ann, ben, cat, dan] = world.players();
    let mut game = Match::teams(&world, &[&ann, &cat], &[&ben, &dan]).await;
    let first = summary_of(&game, &ben).await;
    for player in [&dan, &cat, &ben, &ann] {
        player.click(&first, "Rematch").await;
    }
    game.advance().await;
    let teams = ann.click(&game.board, "More…").await;
    assert_says(&teams, "**Red:** Ben, Dan");
    assert_says(&teams, "**Blue:** Ann, Cat");

    let second = summary_of(&game, &ben).await;
    for (player, summary) in [(&ann, &first), (&ben, &second), (&cat, &second), (&dan, &first)] {
        player.click(summary, "Rematch").await;
    }
    world.wait_for(game.room, |board| prompt_of(board).is_some_and(|(id, _)| id == 3)).await;
    assert_refused(&ann.click(&second, "Rematch").await, "already open");
    assert_eq!(world.cli_json(&["matches", "--json"]).await.as_array().unwrap().len(), 3);
    world.finish();
}

#[tokio::test]
async fn a_guessed_match_is_named_before_it_is_resigned() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    let ann = &game.players[0];
    let question = ann.command(world.discord.defaults().games, "/match resign").await;
    assert_refused(&question, "match 1");
    assert_eq!(game.status().await, "running");
    world.restart().await;
    ann.click(&question, "Confirm").await;
    assert_says(&game.summary().await, "resigned");
    world.finish();
}

#[tokio::test]
async fn a_replacement_is_refused_or_warned_of_before_it_is_confirmed() {
    let world = World::start().await;
    let (moderator, game) = (world.moderator(), Match::skirmish(&world).await);
    let seated = moderator.command(game.room, "/moderate replace player:@Ann with:@Ben").await;
    assert_refused(&seated, "already in this match");
    moderator.confirm(game.room, "/moderate replace player:@Ann computer:easy").await;
    let last = moderator.command(game.room, "/moderate replace player:@Ben computer:easy").await;
    assert_refused(&last, "the match would end without a result");
    world.finish();
}

#[tokio::test]
async fn a_request_to_undo_says_whose_moves_would_go() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await.played().await;
    game.mover().command(game.room, "/match undo").await;
    let names = format!("latest moves of: {}, {}.", game.mover().name, game.idler().name);
    assert_says(&game.wait_for_text("asks to undo").await, &names);
    world.finish();
}
