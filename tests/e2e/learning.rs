//! `/rules` and `/tutorial`, as a newcomer meets them.

use faceoff::playground::Message;

use crate::harness::{Person, World};

const PLAY: &str = "Play the easy computer";

#[track_caller]
fn assert_says(message: &Message, words: &str) {
    assert!(message.is_private() && message.content.contains(words), "no {words:?} in {message}");
}

#[track_caller]
fn picture(message: &Message) -> &[u8] {
    let [picture] = &message.attachments[..] else { panic!("not one picture in {message}") };
    assert!(picture.alt_text.as_ref().is_some_and(|text| !text.is_empty()), "no alt text in {message}");
    assert!(picture.bytes.starts_with(b"\x89PNG"));
    &picture.bytes
}

/// Taps, one after another, the buttons whose labels or lone emoji begin so.
async fn tap(person: &Person, mut screen: Message, beginnings: &[&str]) -> Message {
    for beginning in beginnings {
        let button = screen.buttons().find(|button| button.label.starts_with(beginning));
        let button =
            button.or(screen.button(beginning)).unwrap_or_else(|| panic!("no {beginning:?} in {screen}"));
        screen = person.press(&screen, button.custom_id.as_deref().unwrap()).await;
    }
    screen
}

async fn start_the_match(world: &World, person: &Person, last_screen: &Message, game: &str) {
    assert_says(last_screen, "You are ready");
    assert_eq!(last_screen.buttons().count(), 1);
    assert_eq!(world.cli_json(&["matches", "--json"]).await, serde_json::json!([]));
    person.click(last_screen, PLAY).await;

    let thread = world.thread(world.channel, 0).await;
    world.wait_for(thread, |board| !board.attachments.is_empty()).await;
    world.wait_for(world.channel, |header| header.content.contains("Computer (easy)")).await;
    let matches = world.cli_json(&["matches", "--json"]).await;
    assert_eq!((&matches[0]["game"], &matches[0]["status"]), (&game.into(), &"running".into()));
}

#[tokio::test]
async fn the_hockey_tutorial_leads_past_mistakes_into_a_match() {
    let world = World::start().await;
    let [ann] = world.players();
    let choice = ann.command(world.channel, "/tutorial").await;
    let task = ann.click(&choice, "Team Hockey").await;
    assert_says(&task, "Build speed");

    let distances = tap(&ann, task.clone(), &["➡️"]).await;
    assert_eq!((&distances.content, picture(&distances)), (&task.content, picture(&task)));
    let miss = tap(&ann, distances, &["2"]).await;
    assert_says(&miss, "short of the line");
    assert_ne!(picture(&miss), picture(&task));

    let miss = tap(&ann, miss, &["Try again", "➡️", "4", "Next lesson", "Pass to 3"]).await;
    assert_says(&miss, "Blue 5 intercepts it");
    let goal = tap(&ann, miss, &["Try again", "Pass to 4", "Next lesson", "Shoot", "Shoot: GOAL"]).await;
    assert_says(&goal, "Red 5 scores!");
    let end = tap(&ann, goal, &["Next lesson", "Poke", "1 to g7"]).await;
    assert_eq!(end.id, choice.id);

    start_the_match(&world, &ann, &end, "hockey").await;
    world.finish();
}

#[tokio::test]
async fn xantira_leads_past_mistakes_and_a_restart_into_a_match() {
    let world = World::start().await;
    let [ann] = world.players();
    let task = ann.command(world.channel, "/tutorial game:capella").await;
    assert_says(&task, "Xantira");

    let miss = tap(&ann, task, &["e1", "Next lesson", "Plasma Shield"]).await;
    assert_says(&miss, "Blue 1 wins, 3 to 2");
    world.restart().await;
    let miss = tap(&ann, miss, &["Try again", "Mirror Field", "Next lesson", "a1"]).await;
    assert_says(&miss, "That is our base");
    let end = tap(&ann, miss, &["Try again", "e1", "Next lesson", "b2"]).await;
    assert_says(&end, "into red territory, which wins.");

    start_the_match(&world, &ann, &end, "capella").await;
    world.finish();
}

#[tokio::test]
async fn a_tutorial_in_a_dm_ends_by_saying_where_to_play() {
    let world = World::start().await;
    let [ann] = world.players();
    let task = ann.command(ann.dm, "/tutorial game:capella").await;
    let end = tap(&ann, task, &["e1", "Next", "Mirror Field", "Next", "d3", "Next", "b2"]).await;
    assert_says(&end, "`/capella new computer:easy`");
    assert_eq!(end.buttons().count(), 0);
    world.finish();
}

#[tokio::test]
async fn each_guide_has_a_picture_a_page_and_ends_at_the_tutorial() {
    let world = World::start().await;
    let [ann] = world.players();
    for (game, count) in [("Alpha Capella", 6), ("Team Hockey", 7)] {
        let mut page = ann.click(&ann.command(world.channel, "/rules").await, game).await;
        assert!(!page.has_button("Back"));
        for number in 2..=count {
            let next = ann.click(&page, "Next").await;
            assert_says(&next, &format!("{game} · page {number} of {count}"));
            assert_ne!(picture(&next), picture(&page));
            page = next;
        }
        assert!(page.has_button(PLAY) && !page.has_button("Next"));
        let before = ann.click(&page, "Back").await;
        assert_says(&before, &format!("page {} of", count - 1));
        assert_says(&tap(&ann, before, &["Next", "Tutorial"]).await, &format!("{game} · lesson 1 of"));
    }
    world.finish();
}

#[tokio::test]
async fn the_card_table_is_one_pick_away_and_lists_the_whole_deck() {
    let world = World::start().await;
    let [ann] = world.players();
    let cards = ann.select(&ann.command(world.channel, "/rules game:capella").await, &["The cards"]).await;
    let deck: toml::Table = include_str!("../../assets/capella/deck.toml").parse().unwrap();
    for card in deck["cards"].as_array().unwrap() {
        assert_says(&cards, card["name"].as_str().unwrap());
    }
    assert_says(&cards, "Nova Torpedo: 4, but 0 against a maneuver (10%)");
    world.finish();
}

#[tokio::test]
async fn help_and_the_board_lead_to_the_guide_and_the_tutorial() {
    let world = World::start().await;
    let [ann] = world.players();
    let help = ann.command(world.channel, "/help").await;
    assert!(help.has_button("Rules in pictures"));
    assert_says(&tap(&ann, help, &["Tutorial", "Alpha Capella"]).await, "Xantira");

    ann.command(world.channel, "/hockey new").await;
    let lobby = world.wait_for(world.channel, |lobby| lobby.has_button("How to play")).await;
    let panel = ann.click(&lobby, "How to play").await;
    assert!(panel.has_button("Tutorial"));
    assert_says(&ann.click(&panel, "Rules in pictures").await, "Team Hockey · page 1 of");
    world.finish();
}
