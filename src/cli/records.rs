//! `faceoff replay` and `faceoff suggest`: working on a record, with no database.

use std::path::Path;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::arguments::Replay;
use super::{Failure, print};
use crate::ai::arena::progress_bar;
use crate::ai::{Level, Strategy};
use crate::games::{
    AnyGame, Awaiting, MAX_RECORD_BYTES, Record, RecordError, Seat, parse_actions, public_events, with_game,
};
use crate::locale::{self, Lang, Wording};
use crate::render::{self, Draw, Extras};
use crate::text_file;

/// What Discord accepts as an upload.
const MAX_GIF_BYTES: usize = 10 << 20;

pub(super) fn replay(task: &Replay) -> Result<(), Failure> {
    let lang = Lang::of_locale(&task.language).ok_or_else(|| {
        let codes = Lang::all().iter().map(|lang| lang.code()).collect::<Vec<_>>().join(", ");
        Failure::bad_input(format!("unknown language {:?}: the languages are {codes}", task.language))
    })?;
    let (record, start, end) = load(&task.file)?;
    if let Some(out) = &task.png {
        write(out, &with_game!(start, start => final_board(start, &record.actions, lang)))?;
    }
    if let Some(out) = &task.gif {
        let bar = progress_bar(0, "drawing".into());
        let mut progress = |done: usize, all: usize| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        };
        let gif = with_game!(start, start => {
            render::replay(start, &parse_actions(&start, &record.actions), lang, MAX_GIF_BYTES, &mut progress)
        });
        bar.finish_and_clear();
        write(out, &gif)?;
    }
    if task.json {
        print(json!({ "position": end.position(), "legal": end.legal() }))
    } else if task.png.is_none() && task.gif.is_none() {
        print(with_game!(&end, game => in_words(game, lang)))
    } else {
        Ok(())
    }
}

pub(super) fn suggest(file: &Path, level: Level, seed: u64) -> Result<(), Failure> {
    fn choose<G: Strategy>(game: &G, seat: Seat, level: Level, seed: u64) -> String {
        G::choose(&game.view(Some(seat)), seat, level, &mut ChaCha8Rng::seed_from_u64(seed)).to_string()
    }
    let (_, _, game) = load(file)?;
    let nobody = |why: &str| Err(Failure::other(format!("{}: no player is to act: {why}", name(file))));
    let seat = match game.awaits() {
        Awaiting::Seat(seat) | Awaiting::Both(seat, _) => seat,
        Awaiting::Side(side) => Seat { side, index: 0 },
        Awaiting::Chance => return nobody(&format!("chance decides next ({})", game.legal().join(" or "))),
        Awaiting::Nobody => return nobody("the match is over"),
    };
    print(with_game!(&game, game => choose(game, seat, level, seed)))
}

/// A record, the match before its actions, and the match after them.
fn load(file: &Path) -> Result<(Record, AnyGame, AnyGame), Failure> {
    let text = if file == Path::new("-") {
        text_file::read(std::io::stdin(), MAX_RECORD_BYTES)
    } else {
        std::fs::File::open(file).and_then(|file| text_file::read(file, MAX_RECORD_BYTES))
    };
    let text = text.map_err(|error| Failure::bad_input(format!("cannot read {}: {error}", name(file))))?;
    let explain = |error: RecordError| match &error {
        RecordError::Illegal { illegal, .. } => {
            let action: String = illegal.action.chars().take(80).collect();
            let why = locale::illegal(Lang::default(), illegal);
            Failure::other(format!("{}: {error} ({action:?}): {why}", name(file)))
        }
        _ => Failure::bad_input(format!("{}: {error}", name(file))),
    };
    let record = Record::parse(&text).map_err(explain)?;
    let start = record.start().map_err(explain)?;
    for option in record.unknown_options() {
        let option: String = option.chars().take(80).collect();
        eprintln!("warning: {}: a record of format 1 ignores the option {option:?}", name(file));
    }
    let end = record.replay().map_err(explain)?;
    Ok((record, start, end))
}

fn name(file: &Path) -> String {
    if file == Path::new("-") { "standard input".into() } else { file.display().to_string() }
}

fn write(out: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(out, bytes)
        .map_err(|error| Failure::bad_input(format!("cannot write {}: {error}", out.display())))
}

/// The last position, with the trails of its own stage and the one before.
fn final_board<G: Draw>(mut game: G, actions: &[String], lang: Lang) -> Vec<u8> {
    let mut earlier = Vec::new();
    let mut latest = Vec::new();
    for action in parse_actions(&game, actions) {
        let stage = game.stage();
        latest.extend(public_events(&mut game, &[action]));
        if game.stage() != stage {
            earlier = std::mem::take(&mut latest);
        }
    }
    G::board(&game.view(None), &[earlier, latest].concat(), &Extras::default(), lang).png()
}

fn in_words<G: Wording>(game: &G, lang: Lang) -> String {
    G::text_view(lang, &game.view(None))
}
