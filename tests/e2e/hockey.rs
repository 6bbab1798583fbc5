//! Team Hockey through the binary.

use faceoff::playground::{Fault, Request, Route};

use crate::duel::assert_says;
use crate::harness::{Person, World};
use crate::rink::{Player, Rink};

#[tokio::test]
async fn typed_orders_and_the_coachs_edit_the_board_by_the_token_that_posted_it() {
    let (mut rink, [us, _]) = Rink::duel("").await;
    let (discord, thread) = (rink.world.discord.clone(), rink.thread);
    let is_counted = |request: &&Request| request.channel == Some(thread) && request.route.counts_globally();
    let counted = || discord.requests().iter().filter(is_counted).count();
    let (before, board) = (counted(), rink.board.id);
    rink.order(&us, "5 n> 2").await;
    assert_eq!(rink.board.id, board);
    let advice = rink.press(&us, &["Hint", "Confirm"]).await;
    // A sender that is still busy would take the next board before the click could lend it a token.
    rink.world.all_is_sent().await;
    us.person.click(&advice, "Play this").await;
    rink.shows(&us, "had help").await;
    assert_eq!(counted(), before);
    rink.world.finish();
}

#[tokio::test]
async fn goals_at_the_same_moment_each_get_their_message() {
    const MATCHES: usize = 3;
    let (mut rink, [us, them]) = Rink::duel("").await;
    for skate in [["n>", "2 to e%14"], [">", "2 to e%16"]] {
        rink.tap(&us, &skate).await;
        rink.tap(&us, &["✋"]).await;
        rink.tap(&us, &["Hold all"]).await;
        rink.tap(&them, &["Hold all"]).await;
    }
    // The goal's message is still owed at the kill, and then by copies of the match too.
    let world = rink.world.clone();
    let shot = rink.press(&us, &["Shoot…"]).await;
    for route in [Route::FollowUp, Route::CreateMessage] {
        world.discord.fail(route, Fault::ServerError(503), usize::MAX);
    }
    us.person.click(&shot, "Shoot: GOAL!").await;
    world.kill().await;
    for copy in 2..=MATCHES {
        let sql = format!(
            "INSERT INTO matches (id, guild, channel, thread, game, status, open, state)
             SELECT {copy}, guild, channel, thread, game, status, open, json_set(state, '$.id', {copy})
             FROM matches WHERE id = 1;
             INSERT INTO outbox SELECT {copy}, audience, key, dispatch, intent
             FROM outbox WHERE subject = 1 AND key LIKE 'highlight%'"
        );
        world.database().execute_batch(&sql).unwrap();
    }
    world.discord.heal();
    world.start_bot().await;
    let all_told = || {
        let mut goals = world.discord.messages(rink.thread, us.person.id);
        goals.retain(|message| message.content.contains(&us.orient("Goal for Us!")));
        (goals.len() == MATCHES).then_some(goals)
    };
    let goals = world.wait_until("every goal's message", all_told).await;
    assert!(goals.iter().all(|goal| goal.content == goals[0].content));
    assert!(goals.iter().any(|goal| !goal.attachments.is_empty()));
    world.finish();
}

#[tokio::test]
async fn a_duel_is_won_by_buttons_alone_with_one_board_a_turn() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    let boards = rink.boards_posted();
    for skate in [["n>", "2 to e%14"], [">", "2 to e%16"]] {
        rink.tap(&us, &skate).await;
        rink.tap(&us, &["✋"]).await;
        rink.tap(&us, &["Hold all"]).await;
        rink.tap(&them, &["Hold all"]).await;
    }
    assert_eq!(rink.boards_posted(), boards + 4);
    rink.press(&us, &["Shoot…", "Shoot: GOAL!"]).await;
    rink.ends_with_a_goal_by(&us).await;
}

#[tokio::test]
async fn a_duel_is_won_by_typed_orders() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    let refusal = rink.say(&us, "5 n> 2; 4 s 3").await;
    assert!(
        refusal.is_private()
            && refusal.content.contains("“4 s 3”")
            && refusal.content.contains("2 is the most")
    );
    assert!(rink.actions().await.is_empty());

    rink.order(&us, "2 s> 2, 5 n> 1; HOLD ALL").await;
    rink.order(&them, "hold all").await;
    rink.order(&us, "5 n 1; 2 e%16; hold all").await;
    rink.order(&them, "hold all").await;
    let line = us.orient("/hockey move orders:5 pass >; sh");
    let suggestions = us.person.autocomplete(rink.thread, &line).await;
    assert!(suggestions.iter().any(|suggestion| suggestion.value == us.orient("5 pass >; 2 shoot >")));
    rink.say(&us, "2 shoot >; 5 pass 2; 4 s 2; hold").await;
    rink.ends_with_a_goal_by(&us).await;
}

#[tokio::test]
async fn each_of_twelve_players_moves_only_their_own_figure() {
    let world = World::start().await;
    let everyone: [Person; 12] = world.players();
    let people = [0, 6].map(|first| std::array::from_fn::<_, 6, _>(|index| everyone[first + index].clone()));
    let (mut rink, teams) = Rink::teams(world, people).await;
    let boards = rink.boards_posted();
    let mut notified = rink.board.notified.clone();
    notified.sort();
    assert_eq!(notified, teams[0].each_ref().map(|player| player.person.id));

    for team in &teams {
        for (place, player) in team.iter().enumerate() {
            assert!(rink.awaits(&player.person));
            for other in teams.iter().flatten().filter(|other| other.person.id != player.person.id) {
                assert!(rink.press(other, &["✋"]).await.content.contains("not your turn"));
            }
            let order = format!("{} hold", ["5", "4", "3", "2", "1", "g"][place]);
            assert!(
                rink.say(&team[(place + 1) % 6], &order).await.content.contains("not one of your figures")
            );
            rink.tap(player, &["✋"]).await;
        }
    }
    assert_eq!(rink.actions().await, ["hold"; 12]);
    assert_eq!(rink.boards_posted(), boards + 2);
    rink.world.finish();
}

#[tokio::test]
async fn an_interception_is_asked_out_of_turn_and_drops_the_queue() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    them.person.command(rink.thread, "/preferences always-intercept:false").await;
    rink.order(&us, "hold all").await;
    rink.order(&them, "5 n> 2; hold all").await;
    rink.order(&us, "5 pass n; 2 < 2").await;

    assert!(rink.awaits(&them.person));
    assert!(rink.press(&us, &["Intercept"]).await.content.contains("not your turn"));
    rink.tap(&them, &["Intercept"]).await;
    assert!(rink.board.content.contains(&us.orient("Us 5 passes; Them 5 intercepts it.")));
    assert!(rink.board.content.contains("were dropped") && rink.awaits(&us.person));
    assert_eq!(rink.actions().await[12..], ["pass n", "take"]);
    assert!(rink.board.content.contains(&us.orient("`2 < 2`")), "{}", rink.board);
    rink.tap(&us, &["Hold all"]).await;
    assert!(!rink.board.content.contains("were dropped"), "its owner has seen it");
    rink.world.finish();
}

#[tokio::test]
async fn a_foul_costs_three_turns_on_the_bench() {
    let (mut rink, [fouled, offender]) = Rink::duel("").await;
    rink.order(&fouled, "hold all").await;
    rink.tap(&offender, &["Check or foul…", "Foul Them 5: 3-turn penalty"]).await;
    assert!(rink.board.content.contains(&offender.orient("Us 5 sits out three turns.")));

    let [[first], [second]] = rink.face_off([[fouled.person], [offender.person.clone()]]).await;
    let mut missed = 0;
    for player in [first, second].iter().cycle() {
        if rink.board.content.contains(&offender.orient("Us 5 is back from the bench, on m%12.")) {
            break;
        }
        if player.side == offender.side {
            assert!(rink.say(player, "5 hold").await.content.contains("is on the bench"));
            missed += 1;
        }
        rink.tap(player, &["Hold all"]).await;
    }
    assert_eq!(missed, 3);
    rink.order(&offender, "5 n 1; hold all").await;
    assert!(rink.actions().await.contains(&"skate n 1".to_owned()));
    rink.world.finish();
}

#[tokio::test]
async fn the_horn_ends_three_periods() {
    let (mut rink, [us, them]) = Rink::duel("period-time:10s turn-time:off").await;
    for text in ["period 2 of 3", "period 3 of 3"] {
        rink.board = rink.shows(&us, text).await;
        rink.face_off([[us.person.clone()], [them.person.clone()]]).await;
    }
    rink.shows(&us, "It is a draw.").await;
    assert_eq!(rink.actions().await, ["horn"]);
    rink.world.finish();
}

#[tokio::test]
async fn a_restart_in_mid_turn_keeps_the_open_menu_and_the_queue() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    rink.order(&us, "5 n 1; 3 n 2").await;
    rink.say(&them, "5 s 1").await;
    let distances = rink.press(&us, &[">"]).await;

    rink.world.restart().await;
    us.person.click(&distances, &us.orient("1 to d%10")).await;
    rink.follow().await;
    rink.tap(&us, &["Hold all"]).await;
    let expected = ["skate n 1", "skate > 1", "skate n 2", "hold", "hold", "hold", "skate s 1"];
    assert_eq!(rink.actions().await, expected.map(|action| us.orient(action)));
    rink.world.finish();
}

#[tokio::test]
async fn a_teammate_plans_privately_and_the_plan_runs_when_due() {
    let world = World::start().await;
    let [ann, ben, cat, dan] = world.players();
    let (mut rink, [[first, second], [opponent, _]]) = Rink::teams(world, [[ann, ben], [cat, dan]]).await;
    let plan = rink.press(&second, &["Plan", "<", "2 to c%10", "Hold all"]).await;
    assert!(plan.is_private() && plan.content.contains(&second.orient("to c%10")));
    assert!(rink.actions().await.is_empty());
    let seen = rink.world.discord.ever_seen_by(opponent.person.id);
    assert!(seen.iter().all(|message| !message.content.contains("Queued")));

    rink.tap(&first, &["Hold all"]).await;
    assert_eq!(rink.actions().await[3..], [&second.orient("skate < 2"), "hold", "hold"]);
    assert!(rink.awaits(&opponent.person));
    rink.world.finish();
}

#[tokio::test]
async fn a_step_can_be_taken_back_until_the_turn_is_over() {
    let (mut rink, [us, them]) = Rink::duel("").await;
    rink.order(&us, "5 n 1").await;
    assert!(rink.press(&them, &["Take back"]).await.is_private());
    rink.tap(&us, &["Take back"]).await;
    assert!(rink.actions().await.is_empty());
    rink.order(&us, "5 s 1; hold all").await;
    assert!(!rink.board.has_button("Take back"));
    rink.world.finish();
}

#[tokio::test]
async fn a_latecomer_gets_figures_once_the_captain_agrees() {
    let (mut rink, [us, _]) = Rink::duel("").await;
    let [_, _, cat] = rink.world.players();
    let join = format!("Join {}", us.side.to_lowercase());
    let header = rink.world.wait_for(rink.world.channel, |message| message.has_button(&join)).await;
    cat.click(&header, &join).await;
    us.person.click(&rink.shows(&us, "would like to join Us").await, "Accept").await;
    rink.shows(&us, "Cat joined the match").await;

    rink.say(&us, "hold all").await;
    rink.board = rink
        .world
        .wait_for(rink.thread, |message| message.content.contains(&format!("<@{}> **", cat.id)))
        .await;
    rink.tap(&Player { person: cat, side: us.side }, &["Hold all"]).await;
    assert_eq!(rink.actions().await, ["hold"; 6]);
    rink.world.finish();
}

#[tokio::test]
async fn the_coach_shows_a_turn_and_plays_it() {
    let (mut rink, [us, _]) = Rink::duel("").await;
    let proposal = rink.press(&us, &["Hint", "Confirm"]).await;
    assert!(proposal.is_private() && !proposal.attachments.is_empty());
    assert!(rink.actions().await.is_empty());

    us.person.click(&proposal, "Play this").await;
    rink.follow().await;
    let played = rink.actions().await.into_iter().filter(|action| action != "take").count();
    assert_eq!(played, proposal.content.matches("\n- ").count());
    rink.world.finish();
}

#[tokio::test]
async fn a_match_keeps_the_house_rules_that_it_began_with() {
    let (mut rink, [us, _]) = Rink::duel("rules:original").await;
    let world = rink.world.clone();
    let options = |id| {
        let world = world.clone();
        async move { world.cli_json(&["export", id]).await }
    };
    assert_says(&us.person.click(&rink.board, "How to play").await, "Any opponent can be fouled.");
    world.restart().await;
    rink.order(&us, "5 shoot n").await;
    let record = options("1").await;
    assert_eq!((&record["format"], &record["options"]["fouls"]), (&2.into(), &"any".into()));

    assert_says(&us.person.command(world.channel, "/hockey new").await, "League rules");
    assert_eq!(options("2").await["options"]["fouls"], "carrier");
    world.admin().command(world.channel, "/moderate settings rules:original").await;
    assert_says(&us.person.command(world.channel, "/hockey new").await, "Original rules");
    world.finish();
}
