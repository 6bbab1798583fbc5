//! `/puzzle`, solved as someone with patience would: by trying every button.

use faceoff::playground::Message;

use crate::duel::assert_says;
use crate::harness::{Person, World};

fn moves(message: &Message) -> Vec<String> {
    let is_a_move = |label: &str| !["Another", "Tutorial", "Rules"].iter().any(|other| label.contains(other));
    let buttons = message.buttons().filter(|button| !button.disabled && is_a_move(&button.label));
    buttons.filter_map(|button| button.custom_id.clone()).filter(|id| id.starts_with("puzzle:")).collect()
}

/// Tries each move of a Capella puzzle until one is right, to the end.
async fn solve(person: &Person, mut shown: Message) -> Message {
    while !shown.content.contains("Solved!") {
        for custom_id in moves(&shown) {
            shown = person.press(&shown, &custom_id).await;
            if !shown.has_button("Try again") {
                break;
            }
            shown = person.click(&shown, "Try again").await;
        }
    }
    shown
}

fn position(message: &Message) -> &str {
    message.attachments[0].alt_text.as_ref().unwrap()
}

#[tokio::test]
async fn the_days_puzzle_is_the_same_for_all_and_counts_once_towards_a_streak_until_an_erasure() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let choice = ann.command(world.channel, "/puzzle").await;
    let first = ann.click(&choice, "Alpha Capella").await;
    assert!(first.is_private() && !first.content.contains("in a row"));
    assert_says(&first, "Win in three moves");
    let bens = ben.command(world.channel, "/puzzle game:capella").await;
    assert_eq!(position(&bens), position(&first));

    world.restart().await;
    let solved = solve(&ann, first.clone()).await;
    assert_says(&solved, "days in a row: 1");
    let another = ann.click(&solved, "Another").await;
    assert_ne!(position(&another), position(&first));
    assert_says(&solve(&ann, another).await, "days in a row: 1");
    let again = ann.command(world.channel, "/puzzle game:capella").await;
    assert_says(&solve(&ann, again).await, "days in a row: 1");

    ann.erase_themselves().await;
    assert!(!ann.command(world.channel, "/puzzle game:capella").await.content.contains("in a row"));
    world.finish();
}

#[tokio::test]
async fn a_hockey_puzzle_whose_moves_are_shown_ends_in_a_goal_and_adds_to_no_streak() {
    let world = World::start().await;
    let [ann] = world.players();
    let mut shown = ann.command(world.channel, "/puzzle game:hockey").await;
    assert_says(&shown, "Score this turn");
    let menu = ann.click(&shown, "Shoot…").await;
    shown = ann.click(&menu, "Cancel").await;
    // Holding is wrong sooner or later, and so is keeping the puck.
    for _ in 0..20 {
        let next = ["Show the move", "✋", "Keep the puck", "Take the pass"]
            .into_iter()
            .find(|label| shown.has_button(label));
        let Some(label) = next else { break };
        shown = ann.click(&shown, label).await;
    }
    assert_says(&shown, "scores!");
    assert_says(&shown, "adds nothing to a streak");
    assert!(!shown.content.contains("in a row"));
    world.finish();
}
