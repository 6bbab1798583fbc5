//! A hockey order is played as it was given, or its owner is told.

use crate::duel::{assert_refused, assert_says};
use crate::rink::Rink;

#[tokio::test]
async fn holding_the_rest_leaves_a_queued_order_alone() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    rink.say(&us, "1 < 2").await;
    rink.order(&us, "hold all").await;
    rink.say(&them, "1 < 2").await;
    rink.tap(&them, &["Hold all"]).await;
    let actions = rink.actions().await;
    assert_eq!([&actions[4], &actions[10]], [&us.orient("skate < 2"), &them.orient("skate < 2")]);
    rink.world.finish();
}

#[tokio::test]
async fn an_order_is_dropped_and_named_when_its_figure_is_checked_away() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    assert_says(&rink.say(&them, "5 f%11").await, "Queued");
    rink.order(&us, "5 check 5; hold all").await;
    assert!(rink.awaits(&them.person));
    assert_says(&rink.board, "your queued orders were dropped:** a figure no longer stands where");
    assert_eq!(rink.actions().await.len(), 6);
    rink.world.finish();
}

#[tokio::test]
async fn a_new_order_is_checked_against_the_queue() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    // This puts No. 4 diagonally next to No. 2, who moves after him.
    rink.order(&us, "5 hold; 4 d%11; hold all").await;
    rink.order(&them, "hold all").await;
    assert_says(&rink.say(&us, "4 c%11").await, "Queued");
    assert_refused(&rink.say(&us, "2 c%11").await, "Nothing was played");
    assert_says(&rink.say(&us, "2 d%11").await, "Queued");
    rink.order(&us, "hold all").await;
    let expected = ["hold", "skate n 1", "hold", "skate s< 1", "hold", "hold"];
    assert_eq!(rink.actions().await[12..], expected.map(|action| us.orient(action)));
    rink.world.finish();
}

#[tokio::test]
async fn an_open_bracket_or_a_negative_distance_plays_nothing() {
    let (rink, [us, _]) = Rink::duel("").await;
    assert_refused(&rink.say(&us, "5 n 1 (block; 4 < 2; hold all").await, "bracket");
    assert_refused(&rink.say(&us, "5 n -1").await, "negative");
    assert!(rink.actions().await.is_empty());
    rink.world.finish();
}

#[tokio::test]
async fn edits_of_one_plan_at_the_same_moment_are_all_kept() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    let say = |orders| rink.say(&them, orders);
    tokio::join!(say("1 < 1"), say("2 < 1"), say("3 < 1"), say("4 < 1"), say("5 < 1"), say("g n 1"));
    rink.order(&us, "hold all").await;
    assert_eq!(rink.actions().await[6..11], vec![them.orient("skate < 1"); 5]);
    rink.world.finish();
}

#[tokio::test]
async fn a_shot_is_told_although_a_full_queue_answers_it_at_once() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    rink.order(&us, "hold all").await;
    rink.order(&them, "hold all").await;
    rink.say(&them, "hold all").await;
    rink.order(&us, "5 shoot s; hold all").await;
    rink.shows(&us, "Us 5 shoots").await;
    rink.world.finish();
}
