//! Names that try to mention, format, reorder or overflow whatever shows them.

use faceoff::playground::Message;

use super::{all_sent, patient, world_with};
use crate::duel::{Match, prompt_of};
use crate::harness::{Person, World};

const HOSTILE: [&str; 12] = [
    "@everyone",
    "**bold** ||spoiler|| `code`",
    "\u{202e}שלום עולם",
    "<@&1> <#1> <t:1:R> @here",
    "[click](https://a.example)",
    "# heading\\",
    "👨‍👩‍👧‍👦🏳️‍🌈",
    "{ $name } %s {0}",
    "'); DROP TABLE matches; --",
    "________________________________",
    "Z\u{351}\u{36b}\u{343}\u{36a}a\u{302}\u{36b}lgo",
    "\u{2066}\u{2069}",
];

/// What would take effect if one of those names were shown as it stands.
const MARKUP: [&str; 10] =
    ["@everyone", "@here", "**bold**", "||", "`code`", "\u{202e}", "<@&", "<#1>", "](https://a", "___"];

/// Twelve names of Discord's 32 characters, each of which is two UTF-16 units.
fn longest() -> [String; 12] {
    std::array::from_fn(|index| char::from_u32(0x1f600 + index as u32).unwrap().to_string().repeat(32))
}

fn people(world: &World, names: &[impl AsRef<str>]) -> Vec<Person> {
    names.iter().map(|name| world.person(world.discord.add_user(name.as_ref(), "en-US"))).collect()
}

/// A full rink: the lobby, the thread, the panels, refusals, offers, lists, the log and the summary.
async fn twelve_play_hockey(world: &World, names: &[impl AsRef<str>]) {
    let (players, moderator) = (people(world, names), world.moderator());
    let lobby = players[0].command(world.channel, "/hockey new").await;
    for (index, player) in players.iter().enumerate().skip(1) {
        player.click(&lobby, if index % 2 == 0 { "Join red" } else { "Join blue" }).await;
    }
    players[0].click(&lobby, "Start").await;
    let game = Match::in_room(world, world.thread(world.channel, 0).await, players.clone()).await;
    let (room, board) = (game.room, &game.board);

    for captain in &players[..2] {
        let more = captain.click(board, "More…").await;
        assert!(captain.click(&more, "Team").await.menus().count() > 0);
    }
    players[11].click(board, &crate::duel::cells(board)[0]).await;
    players[0].command(room, "/match draw").await;
    players[1].click(&game.wait_for_text("offers a draw").await, "Decline").await;
    for line in ["/match list", "/moderate reset"] {
        moderator.command(world.channel, line).await;
    }
    assert_eq!(moderator.autocomplete(world.channel, "/match board match:").await.len(), 1);
    let line =
        format!("/moderate replace player:<@{}> computer:easy reason:@everyone ||why||", players[2].id);
    moderator.click(&moderator.command(room, &line).await, "Confirm").await;
    moderator.command(room, "/moderate log").await;
    for leaver in &players[3..10] {
        leaver.command(room, "/match leave").await;
    }
    players[0].command(room, "/match log").await;
    players[0].command(room, "/match resign").await;
    let summary = world.wait_for(room, |message| message.has_button("Rematch")).await;
    players[0].click(&summary, "Rematch").await;
}

/// A challenge, a battle's DMs, which name the opponent, and the ratings that follow.
async fn two_play_capella(world: &World, names: &[impl AsRef<str>]) {
    let (players, threads) = (people(world, names), world.discord.threads(world.channel).len());
    let line = format!("/capella new map:skirmish opponent:<@{}>", players[1].id);
    players[1].click(&players[0].command(world.channel, &line).await, "Accept").await;
    let mut game = Match::in_room(world, world.thread(world.channel, threads).await, players).await;
    game.reach_a_battle().await;
    game.step().await;
    game.players[0].command(game.room, "/match resign").await;
    world.wait_for(game.room, |message| message.has_button("Rematch")).await;
    for line in ["/stats", "/leaderboard game:capella"] {
        game.players[0].command(world.channel, line).await;
    }
}

/// A tournament's card, as a list of entrants and then as a bracket.
async fn twelve_enter_a_tournament(world: &World, names: &[impl AsRef<str>]) {
    let (players, channel) = (people(world, names), world.discord.defaults().games);
    let card = players[0].command(channel, "/tournament new game:capella").await;
    for player in &players {
        player.click(&card, "Join").await;
    }
    players[0].click(&card, "Start").await;
    world.thread(channel, 0).await;
    players[0].command(channel, "/tournament show").await;
}

/// [`World::finish`] checks all lengths against Discord's limits.
async fn everything_shown(world: &World, names: &[impl AsRef<str>]) -> Vec<Message> {
    twelve_play_hockey(world, names).await;
    two_play_capella(world, &names[..2]).await;
    twelve_enter_a_tournament(world, names).await;
    all_sent(world).await;
    world.discord.revisions()
}

#[tokio::test]
async fn a_hostile_name_stays_text_wherever_it_is_shown() {
    let world = world_with(patient()).await;
    let shown = everything_shown(&world, &HOSTILE).await;
    for message in &shown {
        let live = MARKUP.iter().find(|markup| message.content.contains(**markup));
        assert_eq!(live, None, "{message}");
        assert!(!message.to_string().contains('\u{202e}'), "{message}");
    }
    for name in
        ["@\u{200b}everyone", "\\*\\*bold\\*\\*", "\u{2068}שלום עולם\u{2069}", "{ $name } %s {0}", "👨‍👩‍👧‍👦"]
    {
        assert!(shown.iter().any(|message| message.content.contains(name)), "{name} was never shown");
    }
    assert!(world.discord.notifications(world.admin().id).is_empty());
    world.finish();
}

#[tokio::test]
async fn twelve_of_the_longest_names_fit_wherever_they_are_shown() {
    let (world, names) = (world_with(patient()).await, longest());
    let shown = everything_shown(&world, &names).await;
    assert!(shown.iter().any(|message| names.iter().all(|name| message.content.contains(name))));
    for message in &shown {
        assert!(message.content.encode_utf16().count() <= 2000);
        assert!(
            prompt_of(message).is_none() || !message.content.ends_with('…'),
            "a board was cut: {message}"
        );
    }
    world.finish();
}
