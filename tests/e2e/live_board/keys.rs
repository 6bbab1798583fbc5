//! What a link opens, and when it stops.

use serde_json::json;

use super::hockey_duel;
use crate::duel::{Match, assert_says};
use crate::harness::{Page, World, key_in};

const DENIED: [&str; 1] = [r#"{"is":"denied"}"#];

async fn answer_to(world: &World, key: &str) -> Vec<String> {
    Page::knock(&world.live_address(), key).await.unwrap().last_words().await
}

#[tokio::test]
async fn a_wrong_replaced_or_missing_key_gets_the_same_refusal_and_no_key_is_stored_or_logged() {
    let (rink, [winner, _], [old, _]) = hockey_duel("").await;
    let world = &rink.world;
    let new = key_in(&winner.person.click(&rink.board, "Open board").await).unwrap();
    let replaced = old.key.clone();
    assert_eq!(old.last_words().await.last().unwrap(), DENIED[0]);
    for key in [&replaced, "", &"0".repeat(32), &new.to_uppercase()] {
        assert_eq!(answer_to(world, key).await, DENIED);
    }
    let mut keyless = Page::connect(&world.live_address()).await.unwrap();
    keyless.send("\"ping\"".into()).await;
    assert_eq!(keyless.last_words().await, DENIED);
    assert!(Page::open(world, &new).await.is_awaited());
    for file in ["faceoff.db", "faceoff.db-wal", "bot.log"] {
        assert!(!String::from_utf8_lossy(&std::fs::read(world.path(file)).unwrap()).contains(&new), "{file}");
    }
    rink.world.finish();
}

#[tokio::test]
async fn a_link_only_watches_without_its_seat_even_if_its_owner_gets_one() {
    let (rink, [winner, _], [mut former, _]) = hockey_duel("").await;
    let world = &rink.world;
    let [_, _, cat] = world.players();
    let mut spectator = Page::of(world, &cat, &rink.board).await;
    let skate = former.request_for(&former.control("skate"));
    let replace = format!("/moderate replace player:<@{}> with:<@{}>", winner.person.id, cat.id);
    world.moderator().confirm(rink.thread, &replace).await;
    former.until(|board| board["you"].is_null()).await;
    for page in [&mut former, &mut spectator] {
        assert_eq!(page.ask(skate.clone()).await["words"], "This link only watches.");
        assert_eq!(page.board["you"], json!(null));
    }
    Page::of(world, &cat, &rink.board).await.tap("skate").await;
    let back = format!("/moderate replace player:<@{}> with:<@{}>", cat.id, winner.person.id);
    world.moderator().confirm(rink.thread, &back).await;
    assert!(Page::open(world, &former.key).await.board["you"].is_null());
    assert!(Page::of(world, &winner.person, &rink.board).await.is_awaited());
    rink.world.finish();
}

#[tokio::test]
async fn a_link_dies_with_an_erasure_a_hidden_channel_a_spectators_day_and_a_restore() {
    let world = World::with_live_board().await;
    let game = Match::skirmish(&world).await;
    let [ann, ben, cat, dan, eve] = world.players();
    let mut pages = Vec::new();
    for person in [&ann, &ben, &cat, &dan, &eve] {
        pages.push(Page::of(&world, person, &game.board).await);
    }
    let keys: Vec<String> = pages.iter().map(|page| page.key.clone()).collect();

    eve.erase_themselves().await;
    assert_eq!(pages.pop().unwrap().last_words().await.last().unwrap(), DENIED[0]);
    world
        .database()
        .execute("UPDATE board_keys SET expires = 1 WHERE user = ?", [dan.id.get() as i64])
        .unwrap();
    assert_eq!(answer_to(&world, &keys[3]).await, DENIED);

    world.discord.restrict(world.channel, &[]);
    // The gateway keeps its order, so the bot has heard of the channel once it answers this.
    ann.command(ann.dm, "/help").await;
    assert_eq!(answer_to(&world, &keys[2]).await, DENIED);
    Page::open(&world, &keys[1]).await;

    let question = ben.click(&ben.command(ben.dm, "/privacy").await, "Erase me…").await;
    ben.click(&question, "Confirm").await;
    assert_eq!(answer_to(&world, &keys[1]).await, DENIED);
    Page::open(&world, &keys[0]).await;
    world.back_up().await;
    world.restore().await;
    assert_eq!(answer_to(&world, &keys[0]).await, DENIED);
    world.finish();
}

#[tokio::test]
async fn without_the_setting_no_board_offers_the_page_and_an_old_button_says_why() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    assert!(!game.board.has_button("Open board"));
    assert_says(&game.players[0].press(&game.board, "m:1:2:live").await, "switched the live board off");
    assert!(!world.log().contains("live board"));
    world.finish();
}
