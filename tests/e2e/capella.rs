//! Alpha Capella from the first command to the final whistle.

use faceoff::playground::Message;
use serde_json::{Value, json};

use crate::duel::{Match, assert_refused, cards, cells, is_battle, prompt_of};
use crate::harness::{Person, World};

const CARDS: [(&str, &str); 8] = [
    ("drill", "Ion Drill"),
    ("hull", "Hull Plating"),
    ("laser", "Laser Lance"),
    ("mirror", "Mirror Field"),
    ("net", "Gravity Net"),
    ("shield", "Plasma Shield"),
    ("torpedo", "Nova Torpedo"),
    ("warp", "Warp Dodge"),
];

async fn replay(world: &World, record: &Value, flags: &[&str]) -> Vec<u8> {
    std::fs::write(world.path("record.json"), record.to_string()).unwrap();
    let output = world.cli(&[&["replay", "record.json"], flags].concat()).await;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

async fn assert_finished_by_the_rules(game: &Match) {
    assert_eq!(game.status().await, "finished");
    let end: Value =
        serde_json::from_slice(&replay(&game.world, &game.record().await, &["--json"]).await).unwrap();
    assert_eq!(end["legal"], json!([]));
}

#[tokio::test]
async fn a_duel_is_played_to_its_end_by_buttons() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    assert_eq!(game.board.notified, [game.mover().id]);
    assert!(game.board.attachments[0].alt_text.as_ref().unwrap().contains("can move to"));
    let legal: Value =
        serde_json::from_slice(&replay(&world, &game.record().await, &["--json"]).await).unwrap();
    assert_eq!(
        legal["legal"],
        json!(cells(&game.board).iter().map(|cell| format!("move {cell}")).collect::<Vec<_>>())
    );
    assert_refused(&world.moderator().click(&game.board, "How to play").await, "Take the flag");

    game.play_out().await;
    assert_finished_by_the_rules(&game).await;
    let has_no_live_board = || {
        world
            .discord
            .messages(game.room, game.players[0].id)
            .iter()
            .all(|message| prompt_of(message).is_none())
    };
    world.wait_until("every board to lose its controls", || has_no_live_board().then_some(())).await;
    let boards = world.discord.messages(game.room, game.players[0].id);
    assert!(
        boards
            .iter()
            .filter(|board| board.content.contains("· round"))
            .all(|board| board.attachments.len() == 1)
    );
    world.finish();
}

#[tokio::test]
async fn a_duel_is_played_to_its_end_by_slash_commands() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    let offered = game.mover().autocomplete(game.room, "/capella move to:").await;
    assert_eq!(
        offered.iter().map(|choice| choice.value.as_str().unwrap()).collect::<Vec<_>>(),
        cells(&game.board)
    );
    assert_refused(&game.mover().command(game.room, "/capella move to:north").await, "is not a cell");
    assert_refused(&game.mover().command(game.room, "/capella move to:c3").await, "No line joins");
    loop {
        if is_battle(&game.board) {
            for fighter in game.awaited() {
                let hand = fighter.command(game.room, "/capella cards").await;
                assert_refused(&fighter.click(&hand, &cards(&hand)[2]).await, "");
            }
        } else {
            // In capitals, with a Cyrillic letter where there is one that looks the same.
            let cell = game.bold_cell().to_uppercase().replace('C', "С");
            game.mover().command(game.room, &format!("/capella move to:{cell}")).await;
        }
        if !game.advance().await {
            break;
        }
    }
    assert_finished_by_the_rules(&game).await;
    world.finish();
}

#[tokio::test]
async fn four_players_each_move_their_own_piece() {
    let world = World::start().await;
    let [ann, ben, cal, dee, eve] = world.players();
    let lobby = ann.command(world.channel, "/capella new map:skirmish").await;
    assert_refused(&ann.click(&lobby, "Start").await, "Nobody plays for Blue");
    for (player, side) in [(&ben, "Join blue"), (&cal, "Join red"), (&dee, "Join blue")] {
        player.click(&lobby, side).await;
    }
    assert_refused(&eve.click(&lobby, "Join red").await, "Red is full");
    assert_refused(&ben.click(&lobby, "Start").await, "Only whoever opened");
    ann.click(&lobby, "Start").await;

    let mut game =
        Match::in_room(&world, world.thread(world.channel, 0).await, vec![ann, ben, cal, dee]).await;
    let mut movers = std::collections::BTreeMap::new();
    loop {
        if let Some((_, piece)) = game.board.content.split_once("**Move ") {
            let cell = &cells(&game.board)[0];
            assert_refused(&game.idler().click(&game.board, cell).await, "not your turn");
            assert_eq!(
                *movers.entry(piece.split(':').next().unwrap().to_owned()).or_insert(game.mover().id),
                game.mover().id
            );
        }
        if !game.step().await {
            break;
        }
    }
    let expected = ["Red 1", "Blue 1", "Red 2", "Blue 2"]
        .into_iter()
        .zip(&game.players)
        .map(|(piece, player)| (piece.to_owned(), player.id));
    assert_eq!(movers, expected.collect());
    assert_finished_by_the_rules(&game).await;
    world.finish();
}

#[tokio::test]
async fn two_play_against_one() {
    let world = World::start().await;
    let [ann, ben, cal] = world.players();
    let mut game = Match::teams(&world, &[&ann], &[&ben, &cal]).await;
    game.play_out().await;
    assert_finished_by_the_rules(&game).await;
    world.finish();
}

#[tokio::test]
async fn wrong_old_and_repeated_clicks_are_explained_and_change_nothing() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    let (old, mover, cell) = (game.board.clone(), game.mover(), cells(&game.board).remove(0));
    assert_refused(&game.idler().click(&old, &cell).await, "not your turn");
    assert_refused(&world.moderator().click(&old, &cell).await, "not playing");

    let (first, second) = tokio::join!(mover.click(&old, &cell), mover.click(&old, &cell));
    assert_ne!(first.is_private(), second.is_private());
    game.advance().await;
    assert_refused(&game.mover().click(&old, &cell).await, "earlier moment");
    assert_eq!(game.actions().await[1..], [format!("move {cell}")]);
    world.finish();
}

#[tokio::test]
async fn closed_dms_stop_nothing() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    game.players.iter().for_each(|player| world.discord.set_dms_open(player.id, false));
    game.reach_a_battle().await;
    assert_refused(&world.moderator().click(&game.board, "My cards").await, "not playing");
    for fighter in game.awaited() {
        let hand = fighter.click(&game.board, "My cards").await;
        assert!(hand.is_private() && hand.attachments.len() == 1);
        fighter.click(&hand, &cards(&hand)[1]).await;
        assert!(world.discord.messages(fighter.dm, fighter.id).is_empty());
    }
    game.wait_for_text(" plays ").await;
    assert!(game.advance().await);
    world.finish();
}

#[tokio::test]
async fn two_cards_picked_at_once_both_count() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    game.reach_a_battle().await;
    let [ann, ben] = world.players();
    let (hers, his) = (game.hand(&ann).await, game.hand(&ben).await);
    let (her_card, his_card) = (cards(&hers).remove(0), cards(&his).remove(2));
    tokio::join!(ann.click(&hers, &her_card), ben.click(&his, &his_card));

    let reveal = game.wait_for_text(" plays ").await;
    assert!(
        reveal.content.contains(&her_card)
            && reveal.content.contains(&his_card)
            && reveal.attachments.len() == 1
    );
    for (fighter, hand) in [(&ann, &hers), (&ben, &his)] {
        fighter.wait_for(fighter.dm, |dm| dm.id == hand.id && dm.content == reveal.content).await;
    }
    assert_eq!(game.actions().await.iter().filter(|action| action.starts_with("play")).count(), 2);
    world.finish();
}

#[tokio::test]
async fn a_battle_goes_on_after_a_kill_between_the_two_picks() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    game.reach_a_battle().await;
    let [ann, ben] = world.players();
    let (hers, his) = (game.hand(&ann).await, game.hand(&ben).await);
    assert!(ann.click(&hers, &cards(&hers)[0]).await.content.contains("You picked"));
    let before = game.actions().await;

    world.restart().await;
    assert_eq!(cards(&ben.command(game.room, "/capella cards").await), cards(&his));
    assert_refused(&ann.click(&hers, &cards(&hers)[1]).await, "already chosen");
    game.wait_for_text("has chosen").await;
    ben.click(&his, &cards(&his)[0]).await;
    assert!(game.advance().await);
    assert_eq!(game.actions().await.split_last().unwrap().1, before);
    world.finish();
}

fn everything_in(message: &Message) -> String {
    let controls = message.buttons().map(|button| format!("{} {:?}", button.label, button.custom_id));
    let files = message.attachments.iter().map(|file| {
        let text = std::str::from_utf8(&file.bytes).unwrap_or_default();
        format!("{} {:?} {text}", file.filename, file.alt_text)
    });
    controls.chain(files).chain([message.content.clone()]).collect::<Vec<_>>().join("\n")
}

fn cards_named_in(text: &str) -> Vec<&'static str> {
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
    CARDS
        .into_iter()
        .filter(|(id, name)| words.contains(id) || text.contains(name))
        .map(|(id, _)| id)
        .collect()
}

/// Asks for everything that a person can ask for, and returns what autocomplete told them.
async fn snoop(person: &Person, game: &Match) -> String {
    for command in ["/capella cards", "/match log", "/match export", "/match list", "/moderate log"] {
        person.command(game.room, command).await;
    }
    let (id, prompt) = prompt_of(&game.board).unwrap();
    person.press(&game.board, &format!("m:{id}:{prompt}:text")).await;
    let choices = [
        person.autocomplete(game.room, "/capella move to:").await,
        person.autocomplete(game.room, "/match log match:").await,
    ];
    format!("{choices:?}")
}

#[tokio::test]
async fn an_unplayed_card_reaches_nobody_but_its_holder() {
    let setup =
        crate::harness::Setup { environment: &[("FACEOFF_LOG_LEVEL", "trace")], ..Default::default() };
    let world = World::start_with(setup).await;
    let [ann, ben, teammate] = world.players();
    let lobby = ann.command(world.channel, "/capella new map:skirmish").await;
    ben.click(&lobby, "Join blue").await;
    teammate.click(&lobby, "Join red").await;
    ann.click(&lobby, "Start").await;
    let everyone = vec![ann, ben, teammate, world.moderator()];
    let mut game = Match::in_room(&world, world.thread(world.channel, 0).await, everyone.clone()).await;
    game.reach_a_battle().await;

    // The public picture is the one that any other hands would give.
    let mut record = game.record().await;
    let actions = record["actions"].as_array_mut().unwrap();
    actions.splice(actions.len() - 2.., [json!("deal red net net net"), json!("deal blue hull hull hull")]);
    replay(&world, &record, &["--png", "board.png"]).await;
    let above_the_names = |png: &[u8]| {
        let (width, mut pixels) = crate::pictures::pixels(png);
        pixels.truncate(pixels.len() - 56 * 3 * width as usize);
        pixels
    };
    let replayed = std::fs::read(world.path("board.png")).unwrap();
    assert!(above_the_names(&game.board.attachments[0].bytes) == above_the_names(&replayed));

    let fighters = game.awaited();
    let hands = [game.hand(&fighters[0]).await, game.hand(&fighters[1]).await];
    let mut revealed = Vec::new();
    for (picks, (fighter, hand)) in fighters.iter().zip(&hands).enumerate() {
        fighter.click(hand, &cards(hand)[0]).await;
        if picks == 1 {
            game.advance().await;
            revealed = hands.iter().flat_map(|hand| cards_named_in(&cards(hand)[0])).collect();
        }
        for person in &everyone {
            let completions = snoop(person, &game).await;
            let seen = world.discord.ever_seen_by(person.id).iter().map(everything_in).collect::<String>()
                + &completions;
            let own = fighters.iter().zip(&hands).filter(|(fighter, _)| fighter.id == person.id);
            let known: Vec<&str> = own
                .flat_map(|(_, hand)| cards_named_in(&cards(hand).join(" ")))
                .chain(revealed.clone())
                .collect();
            let leaked: Vec<_> =
                cards_named_in(&seen).into_iter().filter(|card| !known.contains(card)).collect();
            assert!(leaked.is_empty(), "{} saw {leaked:?}", person.name);
        }
    }
    assert_eq!(cards_named_in(&world.log()), [""; 0]);
    assert!(!world.log().contains(&world.discord.token()));

    let export = everyone[3].command(game.room, "/match export").await;
    let shared: Value = serde_json::from_slice(&export.attachments[0].bytes).unwrap();
    assert_eq!(
        replay(&world, &shared, &["--json"]).await,
        replay(&world, &game.record().await, &["--json"]).await
    );
    world.finish();
}
