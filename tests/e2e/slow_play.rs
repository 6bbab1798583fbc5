//! Quiet hours, days away, the inbox, and finding an opponent.

use crate::duel::{Match, assert_refused, assert_says, is_battle, prompt_of};
use crate::harness::{Person, World};

const SLOW: &str = "/capella new map:skirmish turn-time:6h";

/// The first `<t:…:R>` of a text, in hours from now.
fn hours_until(text: &str) -> i64 {
    let seconds: i64 = text.split(":R>").next().unwrap().rsplit("<t:").next().unwrap().parse().unwrap();
    ((seconds - jiff::Timestamp::now().as_second()) as f64 / 3600.0).round() as i64
}

/// Gives a person quiet hours from two hours ago until about eight from now, in effect already.
async fn put_to_bed(world: &World, person: &Person) {
    let now = jiff::Timestamp::now().in_tz("Asia/Kolkata").unwrap();
    let [from, until] = [22, 8].map(|hours| format!("{}:{:02}", (now.hour() + hours) % 24, now.minute()));
    let panel = person
        .command(world.channel, &format!("/preferences time-zone:kolkata quiet-hours:{from}-{until}"))
        .await;
    assert_says(&panel, "(Asia/\u{200b}Kolkata). They take effect");
    assert_eq!(hours_until(&panel.content), 24);
    let sql = "UPDATE preferences SET preferences = json_set(preferences, '$.availability.next[0]', 0) WHERE user = ?";
    world.database().execute(sql, [person.id.get().cast_signed()]).unwrap();
}

#[tokio::test]
async fn in_quiet_hours_nothing_pings_and_the_deadline_is_after_them() {
    let world = World::start().await;
    let [ann] = world.players();
    assert_refused(
        &ann.command(world.channel, "/preferences quiet-hours:23-7").await,
        "Give `time-zone:` too",
    );
    assert_refused(
        &ann.command(world.channel, "/preferences time-zone:Kyiv quiet-hours:20-7").await,
        "at most 10",
    );
    assert_refused(
        &ann.command(world.channel, "/preferences time-zone:Atlantis").await,
        "no time zone “Atlantis”",
    );
    assert_eq!(
        ann.autocomplete(world.channel, "/preferences time-zone:new y").await[0].value,
        "America/New_York"
    );

    let mut game = Match::duel(&world, SLOW).await;
    let sleeper = game.idler();
    put_to_bed(&world, &sleeper).await;
    let pings = world.discord.notifications(sleeper.id).len();
    while !is_battle(&game.board) {
        let cell = game.bold_cell();
        game.decider().click(&game.board, &cell).await;
        let seen = prompt_of(&game.board);
        game.board = world.wait_for(game.room, |it| prompt_of(it) > seen).await;
        if !is_battle(&game.board) {
            assert_eq!(
                hours_until(&game.board.content),
                if game.decider().id == sleeper.id { 14 } else { 6 }
            );
        }
    }
    game.hand(&sleeper).await;
    assert_eq!(world.discord.notifications(sleeper.id).len(), pings);

    // A fast clock waits for nobody, so its match still calls.
    let fast = Match::duel(&world, "/capella new map:skirmish").await.played().await;
    assert!(world.discord.notifications(sleeper.id).iter().any(|it| it.channel == fast.room));
    world.finish();
}

#[tokio::test]
async fn going_away_tells_the_opponent_and_coming_back_returns_the_days() {
    let world = World::start().await;
    let game = Match::duel(&world, SLOW).await;
    let (traveller, opponent) = (game.mover(), game.idler());
    let away = traveller.command(traveller.dm, "/away days:10").await;
    assert_says(&away, "Days left: 11 of the 21");
    assert_eq!(game.wait_for_text("Their clock in").await.notified, [opponent.id]);
    assert_eq!(
        hours_until(
            &world
                .wait_for(game.room, |it| prompt_of(it).is_some() && it.content.contains("is away until"))
                .await
                .content
        ),
        246
    );
    assert_refused(&traveller.command(world.channel, "/away days:10").await, "away already");
    assert_says(
        &world.moderator().command(world.channel, "/match list").await,
        &format!("awaits {} (away), asked <t:", traveller.name),
    );

    world.restart().await;
    assert_says(&traveller.click(&away, "I am back").await, "Days left: 20 of");
    assert_says(&traveller.click(&away, "I am back").await, "Days left: 20 of");
    assert!(game.wait_for_text("is back").await.notified.is_empty());
    assert_refused(&traveller.command(world.channel, "/away days:21").await, "have left (20)");
    assert_eq!(
        hours_until(
            &world
                .wait_for(game.room, |it| prompt_of(it).is_some() && !it.content.contains("is away"))
                .await
                .content
        ),
        6
    );
    world.finish();
}

#[tokio::test]
async fn only_a_moderator_ends_a_moderators_pause() {
    let world = World::start().await;
    let mut game = Match::duel(&world, SLOW).await;
    game.reach_a_battle().await;
    assert_refused(&game.mover().command(game.room, "/moderate pause").await, "Only moderators");
    world.moderator().confirm(game.room, "/moderate pause reason:dispute").await;
    assert!(!game.wait_for_text("A moderator has paused").await.has_button("Resume"));
    assert_refused(&game.mover().command(game.room, "/match pause").await, "only a moderator can resume");
    world.moderator().confirm(game.room, "/moderate resume").await;
    game.board = game.wait_for_text("A moderator resumed the match").await;
    game.step().await;
    assert_says(
        &world.moderator().command(game.room, "/moderate log").await,
        "paused match 1. Reason: dispute",
    );
    world.finish();
}

#[tokio::test]
async fn the_inbox_is_by_deadline_across_servers_and_a_move_leads_on() {
    let world = World::start().await;
    let [ann, ben, cat] = world.players();
    let mut games = Vec::new();
    for clock in ["2 days", "6h", "1 day"] {
        let mut game = Match::duel(&world, &format!("/capella new map:skirmish turn-time:{clock}")).await;
        if game.mover().id != ann.id {
            game.step().await;
        }
        games.push(game);
    }
    let elsewhere = world.discord.add_channel(world.discord.add_server("Elsewhere"), "general");
    cat.command(elsewhere, "/hockey new opponent:@Ann turn-time:12h").await;
    cat.command(world.channel, "/hockey new").await;

    let numbers = async |reader: &Person, room| -> Vec<String> {
        let list = reader.command(room, "/match list").await.content;
        list.lines().filter_map(|line| Some(line.strip_prefix("- ")?.split(' ').next()?.to_owned())).collect()
    };
    assert_eq!(numbers(&ann, world.channel).await, ["2", "3", "1", "5"]);
    assert_eq!(numbers(&ann, ann.dm).await, ["2", "4", "3", "1"]);
    assert_eq!(numbers(&ben, ben.dm).await, ["3", "2", "1"]);

    games[0].step().await;
    let next = ann.wait_for(games[0].room, |it| it.has_button("Next match")).await;
    assert!(next.is_private() && next.content.contains("3 more matches wait for you"));
    assert!(next.button("Next match").unwrap().url.as_ref().unwrap().ends_with(&games[1].room.to_string()));
    // In a DM, a command asks which match too.
    assert_says(&ann.select(&ann.command(ann.dm, "/match log").await, &["3"]).await, "match 3");
    world.finish();
}

#[tokio::test]
async fn a_lobby_alerts_those_who_asked_once_an_hour_and_is_offered_to_the_next_who_opens_one() {
    let world = World::start().await;
    let [ann, ben, cat, dan, eve] = world.players();
    let room = world.channel;
    for (member, wish) in [(&ann, "any"), (&cat, "any"), (&dan, "hockey"), (&eve, "capella")] {
        member.command(room, &format!("/match alerts lobbies:{wish}")).await;
    }
    put_to_bed(&world, &eve).await;
    ann.command(room, "/capella new").await;
    assert_eq!(world.wait_for(room, |it| it.content.contains("a lobby is open")).await.notified, [cat.id]);
    ann.command(room, "/match alerts lobbies:off").await;
    ben.command(room, "/hockey new").await;
    let alert = world.wait_for(room, |it| it.content.contains("a lobby is open: [Team Hockey")).await;
    assert_eq!(alert.notified, [dan.id]);

    assert!(!dan.command(room, "/capella new map:skirmish").await.is_private());
    let offer = eve.command(room, "/capella new").await;
    assert_refused(&offer, "already waiting to play just that: **Alpha Capella · match 1**");
    eve.click(&offer, "Open my own").await;
    world.wait_for(room, |it| it.content.contains("match 4\n") && it.has_button("Start")).await;
    assert_refused(&eve.click(&offer, "Open my own").await, "no longer available");
    cat.click(&cat.command(room, "/capella new").await, "Join it").await;
    world.wait_for(room, |it| it.content.contains("match 1\n") && it.content.contains("**Blue:** Cat")).await;
    assert_says(&ann.command(room, "/match list").await, "Ann v Cat · [**yours to start**]");
    assert_says(&cat.command(room, "/match list").await, "awaits Ann");
    world.restart().await;
    assert_eq!(world.wait_for(room, |it| it.content.contains("has both its sides")).await.notified, [ann.id]);
    world.finish();
}
