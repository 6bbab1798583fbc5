//! Playing in a language other than English.

use faceoff::playground::{ChannelId, Message, UserId};

use crate::harness::World;

/// The menu of languages names each in its own.
const PROPER_NAMES: [&str; 3] = ["Faceoff", "Discord", "English"];

/// The words in Latin letters that a person would read. Names of cells and points are not words.
fn latin_words(message: &Message) -> Vec<String> {
    let labels = message.buttons().map(|button| button.label.clone());
    let options = message.menus().flat_map(|menu| {
        menu.options.iter().map(|option| option.label.clone()).chain(menu.placeholder.clone())
    });
    let alt_texts = message.attachments.iter().filter_map(|file| file.alt_text.clone());
    let text =
        labels.chain(options).chain(alt_texts).chain([message.content.clone()]).collect::<Vec<_>>().join(" ");
    let words = text
        .split([' ', '\n', '('])
        .filter(|word| !word.starts_with("https://"))
        .flat_map(|word| word.split(|c: char| !c.is_ascii_alphabetic()));
    words.filter(|word| word.len() > 1 && !PROPER_NAMES.contains(word)).map(str::to_owned).collect()
}

fn id_of<'a>(message: &'a Message, choice: &str) -> Option<&'a str> {
    let mut ids =
        message.buttons().filter(|button| !button.disabled).filter_map(|button| button.custom_id.as_deref());
    ids.find(|id| id.splitn(4, ':').nth(3).is_some_and(|own| own.starts_with(choice)))
}

fn prompt(message: &Message) -> Option<u32> {
    id_of(message, "more")?.split(':').nth(2)?.parse().ok()
}

async fn next_board(world: &World, room: ChannelId, after: Option<u32>) -> Message {
    let is_next = |message: &Message| prompt(message) > after && !message.mentioned.is_empty();
    world.wait_for(room, |message| is_next(message) || id_of(message, "rematch").is_some()).await
}

/// Plays some turns with every private screen opened on the way, and resigns. Returns the players.
async fn play(world: &World, command: &str, locale: &str, names: [&str; 2], turns: usize) -> [UserId; 2] {
    world.discord.set_server_locale(world.server, locale);
    let players = names.map(|name| world.person(world.discord.add_user(name, locale)));
    let threads = world.discord.threads(world.channel).len();
    let challenge = players[0].command(world.channel, &format!("{command} opponent:@{}", names[1])).await;
    players[1].press(&challenge, id_of(&challenge, "accept").unwrap()).await;
    let room = world.thread(world.channel, threads).await;

    let mut board = next_board(world, room, None).await;
    for turn in 0..turns {
        let mover = world.person(board.mentioned[0]);
        for screen in ["how", "more", "hint"].into_iter().filter(|_| turn % 4 == 2) {
            mover.press(&board, id_of(&board, screen).unwrap()).await;
        }
        if let Some(my_cards) = id_of(&board, "secret") {
            for fighter in &players {
                let hand = fighter.press(&board, my_cards).await;
                fighter.press(&hand, id_of(&hand, "g:card").unwrap()).await;
            }
        } else {
            let attack = board
                .buttons()
                .find(|button| button.emoji() == Some("⚔️"))
                .and_then(|button| button.custom_id.as_deref());
            let choice = attack.or(id_of(&board, "a:move c")).or(id_of(&board, "a:")).unwrap();
            mover.press(&board, choice).await;
            assert!(mover.press(&board, choice).await.is_private(), "a second click is refused");
        }
        board = next_board(world, room, prompt(&board)).await;
        if prompt(&board).is_none() {
            break;
        }
    }
    for command in [
        "/match log",
        "/match list",
        "/match resign",
        "/help",
        "/preferences",
        "/privacy",
        "/rules",
        "/tutorial",
    ] {
        players[0].command(room, command).await;
    }
    world.wait_for(room, |message| id_of(message, "rematch").is_some()).await;
    for command in ["/stats", "/leaderboard", "/match replay"] {
        players[1].command(room, command).await;
    }
    assert_eq!(
        latin_words(&Message { content: world.discord.channel(room).unwrap().name, ..challenge }),
        [""; 0]
    );
    players.map(|player| player.id)
}

async fn assert_no_english(locale: &str, names: [[&str; 2]; 2]) {
    let world = World::start().await;
    let capella = play(&world, "/capella new map:skirmish", locale, names[0], 12).await;
    let hockey = play(&world, "/hockey new", locale, names[1], 10).await;
    let seen: Vec<Message> =
        capella.into_iter().chain(hockey).flat_map(|player| world.discord.ever_seen_by(player)).collect();
    assert!(seen.iter().any(|message| message.attachments.iter().any(|file| file.filename == "reveal.png")));
    for message in seen {
        assert_eq!(latin_words(&message), [""; 0], "in {:?}", message.content);
    }
    world.finish();
}

#[tokio::test]
async fn a_match_in_ukrainian_has_no_english_left_in_it() {
    assert_no_english("uk", [["Оля", "Тарас"], ["Іра", "Остап"]]).await;
}

#[tokio::test]
async fn a_match_in_russian_has_no_english_left_in_it() {
    assert_no_english("ru", [["Оля", "Иван"], ["Ира", "Олег"]]).await;
}

#[tokio::test]
async fn private_replies_follow_the_user_and_shared_ones_the_server_and_both_can_be_overridden() {
    let world = World::start().await;
    let [ann] = world.players();
    let is_english = |message: Message| latin_words(&message).len() > 5;
    world.discord.set_user_locale(ann.id, "uk");
    assert!(!is_english(ann.command(world.channel, "/help").await));
    assert!(is_english(ann.command(world.channel, "/capella new").await));

    ann.command(world.channel, "/preferences language:en").await;
    world.admin().command(world.channel, "/moderate settings language:ru").await;
    assert!(is_english(ann.command(world.channel, "/help").await));
    assert!(!is_english(ann.command(world.channel, "/capella new").await));

    let commands = world.discord.commands();
    for command in commands.as_array().unwrap() {
        assert!(
            ["uk", "ru"].iter().all(|locale| command["description_localizations"][locale].is_string()),
            "{command}"
        );
    }
    world.finish();
}
