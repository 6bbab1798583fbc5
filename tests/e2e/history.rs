//! Ratings, statistics, the summary, replays and the review.

use std::collections::BTreeSet;

use faceoff::playground::Message;
use serde_json::Value;

use crate::duel::{Match, assert_refused, assert_says, is_battle};
use crate::harness::{Person, World};

/// A player's line of a summary or a leaderboard.
#[track_caller]
fn line_of<'a>(message: &'a Message, name: &str) -> &'a str {
    let line = message.content.lines().find(|line| line.contains(name));
    line.unwrap_or_else(|| panic!("no line for {name} in {:?}", message.content))
}

/// Opens a page of the review, and waits for the coach if need be.
async fn review(person: &Person, message: &Message, button: &str) -> Message {
    let shown = person.click(message, button).await;
    if !shown.attachments.is_empty() {
        return shown;
    }
    let is_ready = |page: &Message| page.id >= shown.id && page.is_private() && !page.attachments.is_empty();
    person.wait_for(shown.channel, is_ready).await
}

async fn resign(game: &Match, loser: &Person) -> Message {
    loser.command(game.room, "/match resign").await;
    game.summary().await
}

async fn beat(world: &World, winner: &Person, loser: &Person) -> Message {
    resign(&Match::teams(world, &[winner], &[loser]).await.played().await, loser).await
}

#[tokio::test]
async fn a_result_is_rated_once_across_a_reset_and_a_kill() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let mut game = Match::skirmish(&world).await.played().await;
    world.moderator().confirm(game.room, "/moderate reset").await;
    game.advance().await;
    let game = game.played().await;
    assert_refused(&ann.command(world.channel, "/stats").await, "has not finished a match");

    ben.command(game.room, "/match resign").await;
    world.restart().await;
    let summary = game.summary().await;
    assert!(line_of(&summary, "Ann").contains("rating 1105 (+105)"), "{summary}");
    assert!(line_of(&summary, "Ben").contains("rating 895 (−105)"), "{summary}");
    assert_refused(&ben.command(game.room, "/match resign").await, "over");
    assert_refused(&world.moderator().command(game.room, "/moderate reset").await, "over");
    world.restart().await;

    let board = ben.command(world.channel, "/leaderboard").await;
    assert!(!board.is_private());
    assert_eq!(line_of(&board, "Ann"), "**1.** Ann · **1105?** · won 1, drawn 0, lost 0");
    assert_says(&board, "**Ben** is No. 2 of 2, rated 895?");
    assert_refused(&ben.click(&board, "Team Hockey").await, "Nobody here has a rating in Team Hockey");
    let stats = ben.command(world.channel, "/stats user:@Ann").await;
    assert_says(&stats, "Against Ben: won 1, drawn 0, lost 0");
    assert!(stats.attachments[0].alt_text.as_ref().unwrap().contains("from 1000 to 1105"));
    world.finish();
}

#[tokio::test]
async fn a_match_with_the_computer_and_a_win_with_a_hint_or_a_substitute_are_unrated() {
    let world = World::start().await;
    let [ann] = world.players();
    ann.command(world.channel, "/capella new computer:easy").await;
    let alone = Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann.clone()]).await;
    assert_says(&resign(&alone, &ann).await, "Unrated: the computer played.");

    let coached = Match::skirmish(&world).await.played().await;
    let mover = coached.mover();
    mover.click(&mover.click(&coached.board, "Hint").await, "Confirm").await;
    assert_says(&resign(&coached, &coached.idler()).await, "Unrated: the winners had help");

    let relieved = Match::skirmish(&world).await.played().await;
    world.moderator().confirm(relieved.room, "/moderate replace player:@Ben with:@Cat").await;
    assert_says(&resign(&relieved, &ann).await, "Unrated: the winners had help");

    assert_refused(&ann.command(world.channel, "/leaderboard").await, "Nobody here has a rating");
    let stats = ann.command(world.channel, "/stats against:@Cat").await;
    let won = u8::from(mover.id == ann.id);
    assert_says(&stats, &format!("Unrated matches: won {won}, drawn 0, lost {}", 3 - won));
    assert_says(&stats, "Against Cat: won 0, drawn 0, lost 1");
    assert_says(&ann.command(world.channel, "/stats against:@Dan").await, "No match against Dan yet.");
    assert_refused(&ann.command(world.channel, "/stats against:@Ann").await, "two different people");
    world.finish();
}

#[tokio::test]
async fn uneven_teams_are_rated_as_equals_and_a_leaver_with_their_side() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let game = Match::teams(&world, &[&ann], &[&ben, &cat]).await.played().await;
    cat.command(game.room, "/match leave").await;
    let summary = resign(&game, &ben).await;
    for (name, change) in [("Ann", "(+118)"), ("Ben", "(−59)"), ("Cat", "(−59)")] {
        assert!(line_of(&summary, name).contains(change), "{summary}");
    }
    let board = cat.command(world.channel, "/leaderboard game:capella").await;
    assert!(["Ben", "Cat"].iter().all(|name| line_of(&board, name).starts_with("**2.**")), "{board}");
    assert_says(&ben.command(world.channel, "/stats against:@Cat").await, "No match against Cat yet.");
    world.finish();
}

#[tokio::test]
async fn erasure_leaves_other_people_whole() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let first = beat(&world, &ann, &ben).await;
    beat(&world, &cat, &ann).await;
    let open = Match::teams(&world, &[&cat], &[&ben]).await.played().await;
    let before = ann.command(world.channel, "/stats").await;

    ben.erase_themselves().await;
    let after = ann.command(world.channel, "/stats").await;
    assert_eq!(line_of(&after, "Rated"), "Rated matches: won 1, drawn 0, lost 1");
    assert_eq!(after.attachments[0].alt_text, before.attachments[0].alt_text);
    assert!(before.content.contains("Ben") && !after.content.contains("Ben"));
    assert_says(&ann.click(&first, "Replay").await, "Step 1 of");

    let vacant = world.wait_for(open.room, |message| message.has_button("Claim the win")).await;
    cat.click(&vacant, "Claim the win").await;
    let summary = open.summary().await;
    assert!(
        line_of(&summary, "Cat").contains("(+") && !line_of(&summary, "A former player").contains("rating")
    );
    assert_refused(&ann.command(world.channel, "/stats user:@Ben").await, "has not finished a match");
    assert_says(&ann.command(world.channel, "/leaderboard").await, "No. 2 of 2");

    let database = rusqlite::Connection::open(world.path("faceoff.db")).unwrap();
    for place in [
        "careers WHERE user",
        "feats WHERE user",
        "rating_changes WHERE user",
        "rivalries WHERE user",
        "rivalries WHERE opponent",
    ] {
        let sql = format!("SELECT count(*) FROM {place} = {}", ben.id);
        assert_eq!(database.query_row(&sql, [], |row| row.get(0)), Ok(0), "{place}");
    }
    world.finish();
}

#[tokio::test]
async fn a_match_whose_log_is_damaged_still_ends_and_is_rated() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await.played().await;
    let database = rusqlite::Connection::open(world.path("faceoff.db")).unwrap();
    assert!(database.execute("UPDATE log SET entry = 'damaged'", []).unwrap() > 0);
    assert_says(&resign(&game, &game.players[1]).await, "rating 1105 (+105)");
    world.finish();
}

#[tokio::test]
async fn a_long_leaderboard_is_paged_and_a_hostile_name_stays_text() {
    let world = World::start().await;
    let hostile = world.person(world.discord.add_user("**@everyone** <@1>", "en-US"));
    let players: [Person; 11] = world.players();
    let summary = beat(&world, &hostile, &players[0]).await;
    for pair in players[1..].chunks(2) {
        beat(&world, &pair[0], &pair[1]).await;
    }
    let first = hostile.command(world.channel, "/leaderboard").await;
    let rivals = players[0].command(world.channel, "/stats").await;
    for message in [&summary, &first, &rivals, &hostile.command(world.channel, "/stats").await] {
        assert_says(message, "\\*\\*@\u{200b}everyone\\*\\* \\<@\u{200b}1\\>");
        assert!(message.mentioned.is_empty());
    }

    let second = players[0].click(&first, "Next page").await;
    let ranks = |page: &Message, rank| page.content.lines().filter(|line| line.starts_with(rank)).count();
    assert_eq!([ranks(&first, "**1.**"), ranks(&first, "**7.**"), ranks(&second, "**7.**")], [6, 4, 2]);
    assert!(second.is_private() && !second.has_button("Next page"));
    assert_says(&second, "**Ann** is No. 7 of 12");
    assert_says(&players[0].press(&second, "ranks:capella:4000000000").await, "Page 2 of 2");
    world.finish();
}

#[tokio::test]
async fn a_spectator_steps_through_a_match_and_sees_only_played_cards() {
    let world = World::start().await;
    let [_, ben, cat] = world.players();
    let mut game = Match::skirmish(&world).await;
    game.reach_a_battle().await;
    assert_refused(&cat.command(world.channel, "/match replay match:1").await, "not over yet");
    assert_refused(&cat.press(&game.board, "look:1:open:chart:0").await, "not over yet");
    while is_battle(&game.board) {
        game.step().await;
    }
    resign(&game, &ben).await;

    let menu = cat.command(world.channel, "/match replay").await;
    let mut pages = vec![cat.select(&menu, &["1"]).await];
    assert!(!pages[0].has_button("Back"));
    while let Some(page) = pages.last().filter(|page| page.has_button("Next")) {
        pages.push(cat.click(page, "Next").await);
    }
    for (number, page) in (1..).zip(&pages) {
        assert_says(page, &format!("Step {number} of {}", pages.len()));
        assert!(page.is_private() && page.attachments[0].alt_text.is_some());
    }
    let last = &pages[pages.len() - 1];
    assert_says(last, "The other side resigned.");
    let reveal = pages.iter().find(|page| page.attachments[0].filename == "reveal.png").unwrap();
    let highlight = &last.menus().next().unwrap().options[0];
    assert_eq!(cat.select(last, &[&highlight.value]).await.content, reveal.content);
    assert_eq!(cat.click(last, "First").await.content, pages[0].content);
    assert_eq!(cat.click(&pages[0], "On 5").await.content, pages[5.min(pages.len() - 1)].content);

    let actions = game.actions().await;
    let cards = |verb: &str| -> BTreeSet<&str> {
        let own = actions.iter().filter(|action| action.starts_with(verb));
        own.flat_map(|action| action.split(' ').skip(2)).collect()
    };
    let shown: String =
        pages.iter().map(|page| format!("{} {:?}", page.content, page.attachments[0].alt_text)).collect();
    let is_shown = |card: &&str| shown.to_lowercase().contains(&card.replace('-', " "));
    assert_eq!(cards("deal").into_iter().filter(is_shown).collect::<BTreeSet<_>>(), cards("play"));
    world.finish();
}

/// Gives the orders of a side that stands still, until the computer has scored.
async fn stand_and_watch(game: &mut Match) {
    let file = game.world.path("record.json");
    let file = file.to_str().unwrap();
    loop {
        std::fs::write(file, game.record().await.to_string()).unwrap();
        let replayed = game.world.cli_json(&["replay", file, "--json"]).await;
        let order = if replayed["legal"].as_array().unwrap().contains(&Value::from("hold")) {
            "hold".to_owned()
        } else {
            String::from_utf8(game.world.cli(&["suggest", file, "--level", "easy"]).await.stdout).unwrap()
        };
        game.players[0].command(game.room, &format!("/hockey move orders:{}", order.trim())).await;
        if !game.advance().await {
            return;
        }
    }
}

#[tokio::test]
async fn a_hockey_match_is_summed_up_replayed_and_reviewed() {
    let world = World::start().await;
    let [ann] = world.players();
    ann.command(world.channel, "/hockey new computer:hard").await;
    let mut game = Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann.clone()]).await;
    if game.board.mentioned.is_empty() {
        game.advance().await;
    }
    stand_and_watch(&mut game).await;
    let summary = game.summary().await;
    assert_says(&summary, "Red 0–1 Blue");
    assert!(line_of(&summary, "Computer").contains("1 goal"), "{summary}");
    assert_eq!(summary.attachments[0].filename, "replay.gif");

    let start = ann.click(&summary, "Replay").await;
    let goal = ann.select(&start, &[&start.menus().next().unwrap().options[0].value]).await;
    assert_eq!(goal.attachments[0].filename, "goal.gif");
    let review = review(&ann, &goal, "Review").await;
    assert!(review.attachments[0].alt_text.as_ref().unwrap().contains("end at 0%"), "{review}");
    world.finish();
}

/// A finished match, its summary, and the chart as `reader` sees it.
async fn match_with_a_mistake(world: &World, reader: &Person) -> (Match, Message, Message) {
    // The dice decide how a match goes, and now and then it has no clear mistake.
    loop {
        let mut game = Match::skirmish(world).await;
        for _ in 0..8 {
            if !game.step().await {
                break;
            }
        }
        let summary = resign(&game, &game.players[1]).await;
        let chart = review(reader, &summary, "Review").await;
        if chart.has_button("Turning point 1") {
            return (game, summary, chart);
        }
    }
}

#[tokio::test]
async fn a_turning_point_is_tried_against_the_computer_in_a_thread_of_its_own_and_counts_for_nothing() {
    let world = World::start().await;
    let [ann] = world.players();
    let (game, summary, chart) = match_with_a_mistake(&world, &ann).await;
    let stats = ann.command(world.channel, "/stats").await.content;
    let point = review(&ann, &chart, "Turning point 1").await;
    assert_says(&point, "%");
    ann.click(&point, "Try it").await;
    let room = world.thread(world.channel, game.id() as usize).await;
    let practice = Match::in_room(&world, room, vec![ann.clone()]).await;
    let position = practice.board.attachments[0].alt_text.clone().unwrap();
    let shown = point.attachments[0].alt_text.clone().unwrap();
    assert!(
        shown.contains(position.rsplit_once(". ").unwrap().0.rsplit_once(". ").unwrap().1),
        "{shown}\n{position}"
    );
    assert!(game.actions().await.len() > practice.actions().await.len());

    world.restart().await;
    let chart = review(&ann, &summary, "Review").await;
    ann.click(&review(&ann, &chart, "Turning point 1").await, "Try it").await;
    assert_eq!(world.cli_json(&["matches", "--json"]).await.as_array().unwrap().len() as u64, practice.id());
    assert_refused(&ann.command(room, "/match undo").await, "undo");
    assert_says(&resign(&practice, &ann).await, "Unrated");
    assert_eq!(ann.command(world.channel, "/stats").await.content, stats);
    world.finish();
}

#[tokio::test]
async fn the_review_draws_a_better_move_for_each_turning_point() {
    let world = World::start().await;
    let [_, _, cat] = world.players();
    let (game, summary, chart) = match_with_a_mistake(&world, &cat).await;
    assert!(chart.is_private() && chart.attachments[0].filename == "chances.png");
    for number in 1..=chart.buttons().filter(|button| button.label.starts_with("Turning")).count() {
        let point = review(&cat, &chart, &format!("Turning point {number}")).await;
        let better = line_of(&point, "Better:").trim_start_matches("Better: **").trim_end_matches('*');
        assert!(["Move", "Push", "Retreat"].iter().any(|verb| better.starts_with(verb)), "{point}");
        assert!(!line_of(&point, "Played:").contains(better) && !point.has_button("Try it"));
        assert!(point.attachments[0].alt_text.as_ref().unwrap().contains(better));
        let round = line_of(&point, "round ");
        assert_eq!(line_of(&cat.click(&point, "See it in the replay").await, "round "), round);
    }
    world.restart().await;
    assert_eq!(review(&cat, &summary, "Review").await.content, chart.content);
    if game.id() == 1 {
        let feats =
            line_of(&summary, "Ann").split(" · ").nth(2).map(|feats| format!("In all matches: {feats}"));
        let stats = cat.command(world.channel, "/stats user:@Ann").await;
        assert_eq!(stats.content.lines().find(|line| line.starts_with("In all")), feats.as_deref());
    }
    world.finish();
}

#[tokio::test]
async fn nothing_crosses_servers() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    beat(&world, &ann, &ben).await;
    let elsewhere = world.discord.add_channel(world.discord.add_server("Elsewhere"), "general");
    let board = ann.command(elsewhere, "/leaderboard").await;
    assert_refused(&board, "Nobody here has a rating");
    assert_refused(&ann.command(elsewhere, "/stats").await, "has not finished a match");
    assert_refused(&ann.command(elsewhere, "/match replay match:1").await, "no such match");
    assert!(ann.autocomplete(elsewhere, "/match replay match:").await.is_empty());
    for custom_id in ["look:1:next:step:1", "look:1:open:chart:0"] {
        assert_refused(&ann.press(&board, custom_id).await, "no such match");
    }
    assert_refused(&ann.press(&board, &format!("stats:capella:{}", ann.id)).await, "no longer available");
    world.finish();
}
