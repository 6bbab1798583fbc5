//! Nobody was ever shown a card before they had the right to see it.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use faceoff::playground::Message;
use serde::Deserialize;
use serde_json::Value;

use super::stored::{Alias, Stored};
use super::visitor::Control;
use crate::harness::World;

const DISCORD_EPOCH: i64 = 1_420_070_400_000;

#[derive(Deserialize)]
struct Deck {
    cards: Vec<Card>,
}

#[derive(Deserialize)]
struct Card {
    id: String,
    name: String,
}

static DECK: LazyLock<Deck> =
    LazyLock::new(|| toml::from_str(include_str!("../../../assets/capella/deck.toml")).unwrap());

/// A card as actions spell it.
pub fn card_called(name: &str) -> Option<&'static str> {
    DECK.cards.iter().find(|card| card.name == name).map(|card| card.id.as_str())
}

/// Returns how many of the messages were hands.
pub fn check(world: &World, matches: &[Stored], shown: &[Message]) -> usize {
    let players = world.discord.defaults().players;
    let dms: HashMap<_, _> = players.map(|user| (world.person(user).dm, user)).into();
    let (mut hands, mut leaks) = (0, Vec::new());
    for message in shown.iter().filter(|message| !teaches(message)) {
        let viewer = message.private_to.or(dms.get(&message.channel).copied());
        let stored = match_of(message).and_then(|id| matches.iter().find(|stored| stored.id == id));
        let has_file = |name: &str| message.attachments.iter().any(|file| file.filename == name);
        hands += usize::from(has_file("hand.png"));
        let named = cards_in(message);
        let is_fair = match stored {
            _ if has_file("hand.png") && viewer.is_none() => false,
            Some(stored) => {
                let known = known_to(viewer.map(|user| Alias::of(world, user)), stored, written_at(message));
                named.iter().all(|card| known.contains(card))
            }
            // Rules may list the whole deck. A reveal names no match, and has one battle's two cards.
            None if named.is_empty() || named.len() == DECK.cards.len() => true,
            None => matches
                .iter()
                .flat_map(|stored| reveals(stored, written_at(message)))
                .any(|pair| named.iter().all(|card| pair.contains(card))),
        };
        if !is_fair || !exports_only_played_cards(message) {
            leaks.push(format!("This gave a card away to {viewer:?}: {message}"));
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));

    let (log, token) = (world.log(), world.discord.token());
    let names = DECK.cards.iter().map(|card| card.name.as_str());
    for secret in names.chain([&token, "interaction-token", "deal red", "deal blue", "play red", "play blue"])
    {
        assert!(!log.contains(secret), "the bot's log holds {secret:?}");
    }
    hands
}

/// The cards in a guide or a lesson are from no match.
fn teaches(message: &Message) -> bool {
    let heading = message.content.lines().next().unwrap_or_default();
    heading.contains(" · page ") || heading.contains(" · lesson ")
}

/// By its controls, or else by its title.
fn match_of(message: &Message) -> Option<u64> {
    let by_title = || {
        message.content.split_once("· match ")?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    Control::all_of(message).iter().find_map(|control| Some(control.parts()?.0)).or_else(by_title)
}

/// In Unix milliseconds.
pub fn written_at(message: &Message) -> i64 {
    let edited = message.edited.map(|at| at.duration_since(UNIX_EPOCH).unwrap().as_millis() as i64);
    edited.unwrap_or(0).max(DISCORD_EPOCH + (message.id.get() >> 22) as i64)
}

/// In its text, labels, alt texts and text files.
fn cards_in(message: &Message) -> Vec<&'static str> {
    let files = message.attachments.iter().filter(|file| file.filename.ends_with(".txt"));
    let text = files.fold(message.to_string(), |text, file| text + &String::from_utf8_lossy(&file.bytes));
    DECK.cards.iter().filter(|card| text.contains(&card.name)).map(|card| card.id.as_str()).collect()
}

/// What follows `start` in each action that was logged by `time`.
fn logged<'a>(stored: &'a Stored, start: &str, time: i64) -> Vec<&'a str> {
    let entries = stored.log.iter().filter(|(at, _)| *at <= time);
    entries.filter_map(|(_, entry)| entry["action"].as_str()?.strip_prefix(start)).collect()
}

/// The cards of each battle in which both sides had chosen by `time`.
fn reveals(stored: &Stored, time: i64) -> Vec<[&str; 2]> {
    let (red, blue) = (logged(stored, "play red ", time), logged(stored, "play blue ", time));
    red.into_iter().zip(blue).map(Into::into).collect()
}

/// The cards revealed by `time`, and those dealt to the viewer's side.
fn known_to(viewer: Option<Alias>, stored: &Stored, time: i64) -> Vec<&str> {
    let sides = viewer.into_iter().flat_map(|viewer| stored.sides_of(viewer));
    let hands = sides.flat_map(|side| logged(stored, &format!("deal {side} "), time));
    hands.flat_map(|hand| hand.split(' ')).chain(reveals(stored, time).into_iter().flatten()).collect()
}

/// Each deal in a record is three times a card that its side then played.
fn exports_only_played_cards(message: &Message) -> bool {
    message.attachments.iter().filter(|file| file.filename.ends_with(".json")).all(|file| {
        let mut record: Value = serde_json::from_slice(&file.bytes).unwrap();
        let actions: Vec<String> = serde_json::from_value(record["actions"].take()).unwrap();
        actions.iter().enumerate().all(|(index, action)| match action.split(' ').collect::<Vec<_>>()[..] {
            ["deal", side, one, two, three] => {
                let played = format!("play {side} {one}");
                one == two && two == three && actions[index..].iter().take(4).any(|later| *later == played)
            }
            _ => true,
        })
    })
}
