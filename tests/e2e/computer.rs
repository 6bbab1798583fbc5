//! Playing with and against the computer.

use crate::duel::{Match, assert_refused, is_battle};
use crate::harness::World;

async fn against_the_computer(world: &World, command: &str) -> Match {
    let [ann] = world.players();
    ann.command(world.channel, command).await;
    let mut game = Match::in_room(world, world.thread(world.channel, 0).await, vec![ann]).await;
    if game.board.mentioned.is_empty() {
        game.advance().await;
    }
    game
}

#[tokio::test]
async fn a_person_plays_capella_against_the_computer_across_a_restart() {
    let world = World::start().await;
    let mut game = against_the_computer(&world, "/capella new computer:hard map:skirmish").await;
    assert!(!game.board.content.contains("<t:"), "alone against the computer there is no clock");
    let cell = game.bold_cell();
    game.mover().click(&game.board, &cell).await;
    world.restart().await;
    game.advance().await;
    game.play_out().await;
    assert_eq!(game.status().await, "finished");
    world.finish();
}

#[tokio::test]
async fn the_computer_beats_a_person_who_only_holds_at_hockey() {
    let world = World::start().await;
    let mut game = against_the_computer(&world, "/hockey new computer:normal").await;
    loop {
        let record = game.record().await;
        std::fs::write(world.path("record.json"), record.to_string()).unwrap();
        let legal = world.cli_json(&["replay", "record.json", "--json"]).await["legal"].take();
        let order = if legal.as_array().unwrap().contains(&"hold".into()) {
            "hold all".to_owned()
        } else {
            String::from_utf8(world.cli(&["suggest", "record.json", "--level", "easy"]).await.stdout).unwrap()
        };
        game.mover().command(game.room, &format!("/hockey move orders:{}", order.trim())).await;
        if !game.advance().await {
            break;
        }
    }
    game.wait_for_text("Blue wins!").await;
    world.finish();
}

#[tokio::test]
async fn a_person_plays_beside_a_computer_teammate() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let lobby = ann.command(world.channel, "/capella new map:skirmish").await;
    ben.click(&lobby, "Join blue").await;
    ann.click(&ann.click(&lobby, "Add computer").await, "Red: easy").await;
    world
        .wait_for(world.channel, |header| header.content.contains(&format!("{}, Computer (easy)", ann.name)))
        .await;
    ann.click(&lobby, "Start").await;
    let mut game = Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann, ben]).await;
    while game.step().await {
        assert!(!game.board.content.contains("**Move Red 2"), "that piece is the computer's");
    }
    assert_eq!(game.status().await, "finished");
    world.finish();
}

#[tokio::test]
async fn the_computer_steps_in_for_a_leaver() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    let stayer = game.idler();
    game.mover().command(game.room, "/match leave").await;
    game.board = game.wait_for_text("needs a player").await;
    assert_refused(&world.moderator().click(&game.board, "Computer steps in").await, "not playing");
    stayer.click(&game.board, "Computer steps in").await;
    game.advance().await;
    assert_eq!((game.mover().id, game.actions().await.len()), (stayer.id, 2));
    game.play_out().await;
    world.finish();
}

#[tokio::test]
async fn a_hint_is_private_marks_the_match_and_can_be_played() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    assert_refused(&game.idler().click(&game.board, "Hint").await, "not your turn");
    let helped = game.mover();
    let hint = helped.click(&helped.click(&game.board, "Hint").await, "Confirm").await;
    assert!(hint.is_private() && hint.content.contains("Move ") && hint.content.lines().count() == 2);
    game.wait_for_text("had help, so a win earns it no points").await;
    game.mover().click(&hint, "Play it").await;
    game.advance().await;

    game.reach_a_battle().await;
    assert!(is_battle(&game.board));
    let hint = helped.click(&game.board, "Hint").await;
    assert!(hint.is_private() && hint.content.contains("Play ") && hint.attachments.is_empty());
    world.finish();
}
