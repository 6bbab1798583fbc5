//! The two promises, checked against what a release left behind in `tests/releases/`.

mod backup;
mod buttons;
mod database;
mod freeze;
mod snapshot;
mod surface;

use std::path::{Path, PathBuf};

use crate::harness::{Setup, World};
use snapshot::Snapshot;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/190371d").join(name)
}

fn read(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn read_json<T: serde::de::DeserializeOwned>(name: &str) -> T {
    serde_json::from_str(&read(name)).unwrap()
}

/// The release's database and the messages that it had posted, taken over by the current binary.
async fn upgraded() -> World {
    let world = World::prepare(Setup::default()).await;
    freeze::add_second_server(&world);
    read_json::<Snapshot>("discord.json").restore(&world);
    std::fs::copy(fixture("database.sqlite"), world.path("faceoff.db")).unwrap();
    // A question lapses after 15 minutes of wall time, and these were asked long ago.
    world.database().execute("UPDATE errands SET expires = ?", [i64::MAX]).unwrap();
    world.start_bot().await;
    world
}
