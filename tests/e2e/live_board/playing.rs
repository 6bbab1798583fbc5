//! Moves and plans on the page, and what Discord sees of them.

use serde_json::json;

use super::{hockey_duel, page_of};
use crate::duel::{Match, assert_says, prompt_of};
use crate::harness::{Page, World};
use crate::rink::Rink;

#[tokio::test]
async fn six_skates_take_six_taps_and_cost_discord_one_picture_however_slowly_they_come() {
    let (mut rink, [winner, loser], [mut page, mut other]) = hockey_duel("turn-time:1h").await;
    let uploads = |rink: &Rink| {
        let requests = rink.world.discord.requests();
        requests.iter().filter(|request| request.body.to_string().contains("board.png")).count()
    };
    let before = uploads(&rink);
    page.tap("skate").await;
    rink.follow().await;
    assert_says(&rink.board, &format!("<@{}> is moving on the live board", winner.person.id));
    assert_eq!(rink.board.attachments.len(), 1);
    let revisions = rink.world.discord.revisions().len();
    for _ in 0..4 {
        page.tap("skate").await;
        other.until(|board| board["match"]["prompt"] == page.prompt()).await;
    }
    assert_eq!(rink.world.discord.revisions().len(), revisions);
    page.tap("skate").await;
    rink.follow().await;
    assert!(rink.awaits(&loser.person) && rink.board.has_button("Hold all"));
    assert_eq!(uploads(&rink) - before, 1);
    assert_eq!(rink.actions().await.iter().filter(|action| action.starts_with("skate")).count(), 6);

    other.until(|board| board["match"]["clock"]["ends"].is_i64() && board["you"]["isAwaited"] == true).await;
    let left = other.board["match"]["clock"]["ends"].as_i64().unwrap() - other.board["now"].as_i64().unwrap();
    assert!((3_500_000..=3_600_000).contains(&left), "{left}");
    rink.world.finish();
}

#[tokio::test]
async fn a_player_changes_between_the_page_and_discord_in_mid_turn() {
    let (mut rink, [winner, loser], [mut page, _]) = hockey_duel("").await;
    page.tap("skate").await;
    rink.follow().await;
    winner.person.click(&rink.board, "Continue here").await;
    let is_current = |board: &faceoff::playground::Message| {
        prompt_of(board) == prompt_of(&rink.board) && board.has_button("Hold all")
    };
    rink.board = rink.world.wait_for(rink.thread, is_current).await;
    assert!(!rink.board.content.contains("live board"));
    rink.tap(&winner, &["✋"]).await;
    page.until(|board| board["match"]["prompt"] == prompt_of(&rink.board).unwrap().1).await;
    page.tap("Take back").await;
    page.tap("Hold the rest").await;
    rink.world
        .wait_for(rink.thread, |board| {
            board.content.contains(&format!("<@{}> **", loser.person.id)) && board.id > rink.board.id
        })
        .await;
    assert_eq!(rink.actions().await[1..], ["hold"; 5]);
    rink.world.finish();
}

#[tokio::test]
async fn a_tap_is_played_once_also_across_a_restart() {
    let (rink, _, [mut page, _]) = hockey_duel("").await;
    let request = page.request_for(&page.control("skate"));
    assert_eq!(page.ask(request.clone()).await["is"], "done");
    assert_eq!(page.ask(request.clone()).await["words"], "Play has moved on, so that tap was not used.");
    rink.world.restart().await;
    let mut again = Page::open(&rink.world, &page.key).await;
    assert_eq!(again.board["you"], page.board["you"]);
    assert_eq!(again.ask(request).await["is"], "refused");
    assert_eq!(rink.actions().await.len(), 1);
    rink.world.finish();
}

#[tokio::test]
async fn orders_are_given_out_of_sequence_changed_and_played_when_due() {
    let (rink, [_, loser], [mut first, mut second]) = hockey_duel("").await;
    let side = loser.side.to_lowercase();
    assert_eq!(second.controls().len(), 1);
    second.select(0).await;
    assert_eq!(second.board["you"]["private"]["selected"], format!("{side}1"));
    second.tap("skate").await;
    second.select(0).await;
    let changed = second.controls().into_iter().rfind(|control| control["mark"] == "skate").unwrap();
    let request = second.request_for(&changed);
    second.play(&changed).await;
    second.ask(request.clone()).await;
    assert_eq!(second.board["you"]["private"]["plans"], changed["forecast"]);

    second.select(1).await;
    second.tap("skate").await;
    second.select(1).await;
    second.tap("Remove his order").await;
    second.tap("Hold the rest").await;
    assert_eq!(rink.actions().await, [""; 0]);
    first.tap("Hold the rest").await;
    let order = changed["tap"]["order"]["action"].as_str().unwrap();
    assert_eq!(rink.actions().await[6..], ["hold", "hold", "hold", "hold", order, "hold"]);
    // Or it would be an order for the next turn.
    assert_eq!(second.ask(request).await["is"], "refused");
    rink.world.finish();
}

#[tokio::test]
async fn a_pause_is_agreed_and_ended_on_the_page_and_stops_its_clock() {
    let (rink, [winner, _], [mut first, mut second]) = hockey_duel("").await;
    let skate = first.request_for(&first.control("skate"));
    winner.person.command(rink.thread, "/match pause").await;
    second.until(|board| board["match"]["notices"].to_string().contains("asks for a pause")).await;
    second.tap("Allow the pause").await;
    first.catch_up().await;
    assert_eq!(first.board["match"]["clock"], json!(null));
    assert_eq!(first.ask(skate).await["words"], "The match is paused, and the clocks stand still.");
    first.tap("Resume").await;
    first.tap("skate").await;
    rink.world.finish();
}

#[tokio::test]
async fn teammates_see_a_plan_as_it_is_made() {
    let world = World::with_live_board().await;
    let [ann, ben, cat, dan] = world.players();
    let (rink, [_, [planner, teammate]]) = Rink::teams(world, [[ann, ben], [cat, dan]]).await;
    let [mut planning, mut looking] = [page_of(&rink, &planner).await, page_of(&rink, &teammate).await];
    planning.select(3).await;
    let skate = planning.control("skate");
    planning.play(&skate).await;
    looking.until(|board| board["you"]["private"]["plans"] == skate["forecast"]).await;
    let stolen = looking.ask(looking.request_for(&skate)).await;
    assert_eq!(stolen["is"], "refused");
    rink.world.finish();
}

#[tokio::test]
async fn a_match_of_capella_is_played_out_and_becomes_a_replay() {
    let world = World::with_live_board().await;
    let game = Match::skirmish(&world).await;
    let mut pages = [
        Page::of(&world, &game.players[0], &game.board).await,
        Page::of(&world, &game.players[1], &game.board).await,
    ];
    assert_eq!(pages[0].ask(json!("replay")).await["is"], "refused");
    let start = pages[0].board["match"]["position"].clone();
    for turn in 0.. {
        let page = &mut pages[turn % 2];
        page.catch_up().await;
        if page.board["match"]["isOver"] == true {
            break;
        }
        let controls = page.controls();
        let bold =
            controls.iter().find(|control| control["style"] == "success" || control["style"] == "danger");
        if page.is_awaited() {
            page.play(bold.unwrap_or(&controls[turn / 2 % controls.len().min(2)])).await;
        }
    }
    let summary = game.summary().await;
    let mut page = Page::of(&world, &world.players::<3>()[2], &summary).await;
    let end = page.board["match"].clone();
    // On a busy machine the first request may time out.
    if page.ask(json!("replay")).await["is"] != "done" {
        page.ask(json!("replay")).await;
    }
    let outline: serde_json::Value =
        page.heard.iter().find(|it| it.contains("highlights")).unwrap().parse().unwrap();
    assert_eq!(outline["chances"].as_array().unwrap().last().unwrap()[0], outline["last"]);
    page.ask(json!({ "seek": 1 })).await;
    assert_eq!(page.board["match"]["position"], start);
    page.ask(json!({ "seek": usize::MAX })).await;
    assert_eq!(page.board["match"], end);
    world.finish();
}

#[tokio::test]
async fn no_tap_and_no_queued_order_sounds_the_horn() {
    let (rink, [winner, _], [mut page, _]) = hockey_duel("period-time:1h").await;
    let figure = page.board["you"]["private"]["selected"].clone();
    let point = page.control("skate")["forecast"][0]["from"].clone();
    for tap in [
        json!({ "act": "horn" }),
        json!({ "order": { "figure": figure, "action": "horn", "premise": point } }),
    ] {
        assert_eq!(page.ask(page.request_for(&json!({ "tap": tap }))).await["is"], "refused");
    }
    let (figure, point) = (figure.as_str().unwrap(), point.as_str().unwrap());
    winner
        .person
        .press(&rink.board, &format!("m:1:{}:g:plan:{figure}:{point}:play:horn", page.prompt()))
        .await;
    assert_eq!(rink.actions().await, [""; 0]);
    rink.world.finish();
}
