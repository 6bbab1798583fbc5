//! A hockey order is played as it was given, or its owner is told.

use crate::duel::{assert_refused, assert_says};
use crate::harness::World;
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
    assert_says(&rink.say(&them, "5 f%11").await, "queued");
    rink.order(&us, "5 check 5; hold all").await;
    assert!(rink.awaits(&them.person));
    assert_says(&rink.board, "your queued orders were dropped:** a figure no longer stands where");
    assert_eq!(rink.actions().await.len(), 6);
    rink.world.finish();
}

#[tokio::test]
async fn a_new_order_is_checked_against_the_queue() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    // No. 2 acts before No. 1, who stands six rows from him. Each skates two points a turn at first.
    rink.order(&us, "2 h%9; 1 f%9; hold all").await;
    rink.order(&them, "hold all").await;
    assert_says(&rink.say(&us, "2 g%9").await, "queued");
    assert_refused(&rink.say(&us, "1 g%9").await, "cannot skate through or onto");
    assert_says(&rink.say(&us, "2 h%8").await, "queued");
    assert_says(&rink.say(&us, "1 h%9").await, "queued");
    rink.order(&us, "hold all").await;
    assert_eq!(rink.actions().await[15..17].iter().filter(|it| it.starts_with("skate")).count(), 2);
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
    rink.say(&them, "hold all").await;
    rink.order(&us, "5 shoot s; hold all").await;
    rink.shows(&us, "Us 5 shoots").await;
    rink.world.finish();
}
