//! Swiss, calendars, and tournaments too large for one picture.

use faceoff::playground::Message;

use crate::duel::{assert_refused, assert_says};
use crate::harness::{Person, World};
use crate::tournament::{alt_text, bout, card_says, champion_is, sign_up, start};

fn crowd(world: &World, size: usize) -> Vec<Person> {
    let name = |number| format!("Гравець_{number}_{}", "_".repeat(16));
    (0..size).map(|number| world.person(world.discord.add_user(&name(number), "en-US"))).collect()
}

/// The card, from the page that opens for the reader to the last.
async fn pages_on(reader: &Person, mut page: Message) -> Vec<Message> {
    let mut pages = vec![page.clone()];
    while page.has_button("▶") {
        page = reader.click(&page, "▶").await;
        pages.push(page.clone());
    }
    pages
}

#[tokio::test]
async fn a_swiss_round_begins_on_its_date_also_after_a_restart() {
    let world = World::start().await;
    let players: [Person; 4] = world.players();
    let refusal = players[0].command(world.channel, "/tournament new game:capella rounds:3").await;
    assert_refused(&refusal, "is for `format:Swiss`");
    let card = start(&world, "format:swiss rounds:2 round-time:12s turn-time:1 day", &players).await;
    card_says(&world, &card, "Round 2 of 2 begins on <t:").await;
    let first = bout(&world, 1).await;
    let fixtures = first.red.command(world.channel, "/tournament fixtures").await;
    assert_says(
        &fixtures,
        &format!("- Round 1 · 🔴 {} v 🟦 {} · **now: match 1**", first.red.name, first.blue.name),
    );
    assert_says(&fixtures, "- Round 2 · to be paired · <t:");
    let winner = first.red_resigns().await;
    world.restart().await;

    // Match 2 is still going on.
    let third = bout(&world, 3).await;
    let winners = [(3, third), (4, bout(&world, 4).await), (2, bout(&world, 2).await)];
    for (id, it) in winners {
        let loser = if it.red.id == winner.id { it.blue } else { it.red };
        loser.command(it.thread, &format!("/match resign match:{id}")).await;
    }
    champion_is(&world, &winner).await;
    world.finish();
}

#[tokio::test]
async fn a_knockout_of_128_has_pages_that_show_everyone() {
    let world = World::start().await;
    let entrants = crowd(&world, 128);
    let card = sign_up(&world, "", &entrants).await;
    assert_says(&card, "and 96 more");
    assert_refused(&world.moderator().click(&card, "Join").await, "room for 128");
    let rest = pages_on(&entrants[0], entrants[0].click(&card, "More entrants").await).await;
    assert!(
        rest.len() == 3 && rest[2].content.contains("\\_127\\_") && rest[2].content.chars().count() < 2000
    );

    entrants[0].click(&card, "Start").await;
    let card = card_says(&world, &card, "and 58 more").await;
    let own = entrants[77].click(&card, "All pages").await;
    assert!(own.is_private() && alt_text(&own).contains("Round of 128: ") && alt_text(&own).contains("_77_"));
    let pages = pages_on(&entrants[0], entrants[0].press(&card, "pages:1:0").await).await;
    let told: String = pages.iter().map(alt_text).collect();
    assert_eq!((pages.len(), told.matches("Гравець").count()), (9, 128));
    world.finish();
}

#[tokio::test]
async fn a_swiss_of_45_opens_on_the_readers_own_page() {
    let world = World::start().await;
    let entrants = crowd(&world, 45);
    let card = card_says(&world, &start(&world, "format:swiss", &entrants).await, "Round 1 of 6").await;
    assert!(alt_text(&card).starts_with("The table. 1. "));
    let table = entrants[0].command(world.channel, "/tournament export table:true").await;
    let text = String::from_utf8(table.attachments[0].bytes.to_vec()).unwrap();
    let last = entrants.iter().find(|it| text.lines().last().unwrap().contains(&it.name)).unwrap();
    assert!(alt_text(&last.command(world.channel, "/tournament show").await).starts_with("The table. 41. "));
    assert_says(&world.moderator().click(&card, "Fixtures").await, " of 27");
    world.finish();
}
