//! Erasing someone with a long history: through a crash, past a damaged match, and down to the files.

use super::{all_sent, count, patient, world_with};
use crate::duel::{Match, assert_says};
use crate::harness::{Person, World};

const NAME: &str = "Zebediah Quixote";
const NAMING_HIM: &str = "matches WHERE instr(state, 'Zebediah Quixote')";

/// Someone with this many finished matches.
async fn veteran(matches: u32) -> (World, Person) {
    let world = world_with(patient()).await;
    let veteran = world.person(world.discord.add_user(NAME, "en-US"));
    let [ann] = world.players();
    let game = Match::teams(&world, &[&veteran], &[&ann]).await;
    veteran.command(game.room, "/match resign").await;
    game.summary().await;
    all_sent(&world).await;
    world.copy_match(1, matches - 1);
    (world, veteran)
}

fn is_in_the_files(world: &World, text: &str) -> bool {
    let holds_it = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(text);
    ["faceoff.db", "faceoff.db-wal"].iter().any(|file| std::fs::read(world.path(file)).is_ok_and(holds_it))
}

#[tokio::test]
async fn what_stays_is_told_first_and_then_the_name_is_in_no_file() {
    let (world, veteran) = veteran(100).await;
    veteran.command(world.channel, "/hockey new").await;
    veteran.click(&veteran.command(world.channel, "/tournament new game:capella").await, "Join").await;
    all_sent(&world).await;
    assert!(is_in_the_files(&world, NAME));

    let question = veteran.click(&veteran.command(world.channel, "/privacy").await, "Erase me…").await;
    for words in ["What stays", "thread titles", "backups"] {
        assert_says(&question, words);
    }
    assert_says(&veteran.click(&question, "Confirm").await, "You are erased");
    assert!(!is_in_the_files(&world, NAME));
    assert!(!is_in_the_files(&world, &veteran.id.to_string()));
    world.finish();
}

#[tokio::test]
async fn an_erasure_that_a_crash_cuts_short_is_finished_at_the_next_start() {
    let (world, veteran) = veteran(300).await;
    let failure = "CREATE TRIGGER failure BEFORE UPDATE ON matches WHEN old.id < 100
                   BEGIN SELECT RAISE(ABORT, 'the disk fails'); END";
    world.database().execute_batch(failure).unwrap();
    let question = veteran.click(&veteran.command(world.channel, "/privacy").await, "Erase me…").await;
    world.discord.click(veteran.id, &question, "Confirm").await.unwrap();
    world.poll_until("the newer matches", || (count(&world, NAMING_HIM) == 99).then_some(())).await;
    assert_eq!(count(&world, &format!("careers WHERE user = {}", veteran.id)), 0);

    world.kill().await;
    world.database().execute_batch("DROP TRIGGER failure").unwrap();
    world.start_bot().await;
    world.poll_until("the older matches", || (count(&world, NAMING_HIM) == 0).then_some(())).await;
    assert_eq!(count(&world, &format!("participants WHERE abs(user) = {}", veteran.id)), 0);
    world.finish();
}

#[tokio::test]
async fn a_damaged_match_holds_no_erasure_up_and_follows_once_it_is_repaired() {
    let (world, veteran) = veteran(3).await;
    world.database().execute("UPDATE matches SET state = '!' || state WHERE id = 2", []).unwrap();
    assert_says(&veteran.erase_themselves().await, "You are erased");
    assert_eq!(count(&world, NAMING_HIM), 1);
    assert!(world.log().contains("names an erased person"));

    world.database().execute("UPDATE matches SET state = substr(state, 2) WHERE id = 2", []).unwrap();
    world.restart().await;
    world.poll_until("the repaired match", || (count(&world, NAMING_HIM) == 0).then_some(())).await;
    world.finish();
}
