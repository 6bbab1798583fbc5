//! Cards, lists, leaderboards, brackets and thread titles say who plays now, by their present names.

use faceoff::playground::{ChannelId, ChannelKind, Fault, Route};

use crate::duel::{Match, assert_says};
use crate::harness::World;

async fn title_becomes(world: &World, thread: ChannelId, title: &str) {
    let has_it = || (world.discord.channel(thread)?.name == title).then_some(());
    world.wait_until(&format!("the title {title:?}"), has_it).await;
}

async fn header_says(world: &World, words: &str) {
    world
        .wait_for(world.channel, |card| card.content.contains("**Red:**") && card.content.contains(words))
        .await;
}

/// Waits until the bot has dealt with all that it can, and then ends each thread's wait.
async fn skip_the_wait(world: &World) {
    let sql = "SELECT count(*) FROM stale_titles WHERE due < (unixepoch() + 10) * 1000";
    let is_waiting = || (world.database().query_row(sql, [], |row| row.get(0)) == Ok(0)).then_some(());
    world.poll_until("every title to be looked at", is_waiting).await;
    world.database().execute("UPDATE stale_titles SET due = 0", []).unwrap();
}

#[tokio::test]
async fn a_title_follows_a_substitution_and_a_reset_with_a_rest_between() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    world.moderator().confirm(game.room, "/moderate replace player:@Ben with:@Cat").await;
    title_becomes(&world, game.room, "1 · Alpha Capella: Ann v Cat").await;

    world.moderator().confirm(game.room, "/moderate reset").await;
    world.restart().await;
    assert_eq!(world.discord.channel(game.room).unwrap().name, "1 · Alpha Capella: Ann v Cat");
    skip_the_wait(&world).await;
    title_becomes(&world, game.room, "2 · Alpha Capella: Ann v Cat").await;
    world.finish();
}

#[tokio::test]
async fn a_card_names_an_open_seat_and_at_the_end_whoever_left_or_declined() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    let [ann, ben, cat] = world.players();
    ben.command(game.room, "/match leave").await;
    header_says(&world, "**Blue:** the seat is open").await;
    assert_says(&ann.command(world.channel, "/match list").await, "Ann v …");
    world.moderator().confirm(game.room, "/moderate end").await;
    header_says(&world, "**Blue:** Ben").await;

    cat.click(&ann.command(world.channel, "/hockey new opponent:@Cat").await, "Decline").await;
    let declined = world.wait_for(world.channel, |card| card.content.contains("declined")).await;
    assert_says(&declined, "**Blue:** Cat");
    world.finish();
}

#[tokio::test]
async fn a_new_name_reaches_the_leaderboard_the_list_the_cards_and_the_title() {
    let world = World::start().await;
    let [ann, ben] = world.players();
    let mut rated = Match::skirmish(&world).await;
    for _ in 0..2 {
        rated.step().await;
    }
    ben.command(rated.room, "/match resign").await;
    rated.summary().await;
    let game = Match::skirmish(&world).await;
    ann.click(&ann.command(world.channel, "/tournament new game:capella").await, "Join").await;

    world.discord.rename_user(ann.id, "Anna");
    world.discord.rename_user(ben.id, "Benno");
    assert_says(&ann.command(world.channel, "/stats user:@Benno").await, "📈 Benno");
    let leaderboard = ann.command(world.channel, "/leaderboard").await;
    assert_says(&leaderboard, "__Anna__ ·");
    assert_says(&leaderboard, " Benno ·");
    assert_says(&ann.command(world.channel, "/match list").await, "Anna v Benno");
    header_says(&world, "**Red:** Anna").await;
    world.wait_for(world.channel, |card| card.content.contains("at most 128):** Anna")).await;
    skip_the_wait(&world).await;
    title_becomes(&world, game.room, "2 · Alpha Capella: Anna v Benno").await;
    world.finish();
}

#[tokio::test]
async fn an_erased_name_leaves_an_archived_threads_title_despite_a_failure_and_a_moderators_title_stays() {
    let world = World::start().await;
    let [ann] = world.players();
    let mut threads = Vec::new();
    for _ in 0..2 {
        let game = Match::skirmish(&world).await;
        ann.command(game.room, "/match resign").await;
        game.summary().await;
        threads.push(game.room);
    }
    world.discord.set_archived(threads[0], true);
    world.discord.rename_channel(threads[1], "The grand final");
    world.discord.fail(Route::EditThread, Fault::ServerError(500), 1);
    ann.erase_themselves().await;
    skip_the_wait(&world).await;

    title_becomes(&world, threads[0], "1 · Alpha Capella: A former player v Ben").await;
    let is_archived = || {
        matches!(world.discord.channel(threads[0])?.kind, ChannelKind::Thread { archived: true, .. })
            .then_some(())
    };
    world.wait_until("the thread to be archived again", is_archived).await;
    assert_eq!(world.discord.channel(threads[1]).unwrap().name, "The grand final");
    world.finish();
}

#[tokio::test]
async fn a_bracket_shows_the_username_for_a_name_that_its_font_lacks() {
    let world = World::start().await;
    let names = ["山田", "김하늘", "สมชาย", "अनु", "Оля"];
    let entrants = names.map(|name| world.person(world.discord.add_user(name, "en-US")));
    let card = entrants[0].command(world.channel, "/tournament new game:capella format:round-robin").await;
    for entrant in &entrants {
        entrant.click(&card, "Join").await;
    }
    entrants[0].click(&card, "Start").await;
    let card = world.wait_for(world.channel, |card| card.content.contains("Playing now")).await;
    // The alt text is made of the names that are drawn.
    let drawn = card.attachments[0].alt_text.clone().unwrap();
    for entrant in &entrants[..4] {
        let username = format!("user{},", entrant.id.get() - world.discord.bot_id().get());
        assert!(drawn.contains(&username) && !drawn.contains(&entrant.name), "{drawn}");
    }
    assert!(drawn.contains("Оля"), "{drawn}");
    world.finish();
}

#[tokio::test]
async fn a_restore_takes_a_title_back_too() {
    let world = World::start().await;
    let game = Match::skirmish(&world).await;
    world.back_up().await;
    world.moderator().confirm(game.room, "/moderate reset").await;
    title_becomes(&world, game.room, "2 · Alpha Capella: Ann v Ben").await;
    world.restore().await;
    title_becomes(&world, game.room, "1 · Alpha Capella: Ann v Ben").await;
    world.finish();
}
