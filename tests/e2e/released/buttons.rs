//! Playing on by the buttons that the release posted, as `taps.txt` lists them.

use faceoff::playground::{Message, MessageId, UserId};

use super::{read, upgraded};
use crate::harness::{Person, World};

/// A message on which the release posted this control: one of the user's that still has it, if there is one.
fn message_with(world: &World, user: UserId, custom_id: &str, value: &str) -> Message {
    let posted = read("custom_ids.tsv");
    let place = posted.lines().find_map(|line| line.strip_prefix(&format!("{custom_id}\t{value}\t")));
    let place = place.unwrap_or_else(|| panic!("the release never posted {custom_id} {value}"));
    let id: MessageId = place.split_once('\t').unwrap().1.parse().unwrap();
    let seen = world.discord.ever_seen_by(user);
    let has_it =
        |message: &&Message| message.controls().any(|control| control.custom_id() == Some(custom_id));
    seen.iter().find(has_it).or(seen.iter().find(|message| message.id == id)).unwrap().clone()
}

fn person(world: &World, name: &str) -> Person {
    let mut everyone = world.players::<12>().into_iter().chain([world.moderator()]);
    everyone.find(|person| person.name == name).unwrap()
}

async fn tap(world: &World, line: &str) {
    let [name, custom_id, value, words] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
        panic!("{line:?} has not four columns");
    };
    let user = person(world, name).id;
    let message = message_with(world, user, custom_id, value);
    let values = [value.to_owned()];
    let seen = world.discord.ever_seen_by(user).len();
    let tapped = world.discord.press(user, &message, custom_id, (!value.is_empty()).then_some(&values)).await;
    assert!(tapped.is_ok(), "{line}: {tapped:?}");
    let is_shown =
        || world.discord.ever_seen_by(user)[seen..].iter().any(|it| it.to_string().contains(words));
    world.wait_until(line, || is_shown().then_some(())).await;
}

#[tokio::test]
async fn every_kind_of_button_that_the_release_posted_does_what_it_did() {
    let script = read("taps.txt");
    for block in script.split("\n\n").skip(1) {
        let world = upgraded().await;
        for line in block.lines().filter(|line| !line.starts_with('#')) {
            tap(&world, line).await;
        }
        world.finish();
    }
}

#[tokio::test]
async fn every_kind_of_command_that_waited_for_its_match_carries_on() {
    let world = upgraded().await;
    let gus = person(&world, "Gus");
    let question = message_with(&world, gus.id, "e:6:pick", "10");
    for (stored, id, words) in [
        (r#""Board""#, 12, "up to date"),
        (r#""Export""#, 12, "Here is the record"),
        (r#""Replay""#, 1, "Step 1 of"),
        (r#""Secret""#, 12, "You hold no cards"),
        (r#"{"Leave":"easy"}"#, 11, "a loss still counts"),
        (r#""Resign""#, 12, "You are out"),
    ] {
        let sql =
            "INSERT OR REPLACE INTO errands SELECT 6, guild, user, expires, ? FROM errands WHERE id = 7";
        world.database().execute(sql, [format!(r#"{{"Choose":{stored}}}"#)]).unwrap();
        let seen = world.discord.ever_seen_by(gus.id).len();
        world.discord.press(gus.id, &question, "e:6:pick", Some(&[id.to_string()])).await.unwrap();
        let is_shown =
            || world.discord.ever_seen_by(gus.id)[seen..].iter().any(|it| it.content.contains(words));
        world.wait_until(words, || is_shown().then_some(())).await;
    }
    world.finish();
}
