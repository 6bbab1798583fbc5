//! `faceoff replay` and `faceoff suggest`: working on a record, with no database.

use std::path::Path;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::json;

use super::arguments::Replay;
use super::files::{self, name, write};
use super::{Failure, language, print};
use crate::ai::arena::progress_bar;
use crate::ai::{Level, Strategy};
use crate::games::{
    AnyGame, Awaiting, MAX_RECORD_BYTES, Outcome, Record, RecordError, Seat, SetupError, parse_actions,
    public_events, with_game,
};
use crate::locale::{self, Lang, Wording, t};
use crate::render::{self, Draw, Extras};

/// What Discord accepts as an upload.
const MAX_GIF_BYTES: usize = 10 << 20;

pub(super) fn replay(task: &Replay) -> Result<(), Failure> {
    let lang = language(&task.language)?;
    let text = files::read(&task.file, MAX_RECORD_BYTES)?;
    let (record, start, end) = load(&task.file, &text)?;
    if let Some(out) = &task.png {
        write(out, &with_game!(&start, start => final_board(start.clone(), &record.actions, lang)))?;
    }
    if let Some(out) = &task.gif {
        let bar = progress_bar(0, "drawing".into());
        let mut progress = |done: usize, all: usize| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        };
        let gif = with_game!(&start, start => {
            render::replay(start.clone(), &parse_actions(start, &record.actions), lang, MAX_GIF_BYTES, &mut progress)
        });
        bar.finish_and_clear();
        write(out, &gif)?;
    }
    if task.json {
        print(json!({ "position": end.position(), "legal": end.legal() }))
    } else if task.png.is_none() && task.gif.is_none() {
        print(with_game!(&end, game => in_words(game, lang)))?;
        print(result(&text, &end, lang))
    } else {
        Ok(())
    }
}

pub(super) fn suggest(file: &Path, level: Level, seed: u64) -> Result<(), Failure> {
    fn choose<G: Strategy>(game: &G, seat: Seat, level: Level, seed: u64) -> String {
        G::choose(&game.view(Some(seat)), seat, level, &mut ChaCha8Rng::seed_from_u64(seed)).to_string()
    }
    let (_, _, game) = load(file, &files::read(file, MAX_RECORD_BYTES)?)?;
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
fn load(file: &Path, text: &str) -> Result<(Record, AnyGame, AnyGame), Failure> {
    let explain = |error: RecordError| match &error {
        RecordError::Illegal { illegal, .. } => {
            let action: String = illegal.action.chars().take(80).collect();
            let why = locale::illegal(Lang::default(), illegal);
            Failure::other(format!("{}: {error} ({action:?}): {why}", name(file)))
        }
        RecordError::Setup(SetupError::Set(mistakes)) => {
            let words: Vec<String> = mistakes
                .iter()
                .take(50)
                .map(|it| locale::workshop::mistake(Lang::default(), None, it))
                .collect();
            Failure::bad_input(format!("{}: {error}:\n  {}", name(file), words.join("\n  ")))
        }
        _ => Failure::bad_input(format!("{}: {error}", name(file))),
    };
    let record = Record::parse(text).map_err(explain)?;
    let start = record.start().map_err(explain)?;
    for option in record.unknown_options() {
        let option: String = option.chars().take(80).collect();
        eprintln!("warning: {}: a record of format 1 ignores the option {option:?}", name(file));
    }
    let end = record.replay().map_err(explain)?;
    Ok((record, start, end))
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
    let view = game.view(None);
    format!(
        "{}\n{}",
        G::text_view(lang, &view),
        t!(lang, "record-standing", standing = G::standing(lang, &view))
    )
}

/// What an export says of its end. Any other record may have anything under these keys.
#[derive(Deserialize)]
struct Closed<'a> {
    winner: Option<&'a str>,
    ended: Option<&'a str>,
}

/// The actions know nothing of a resignation or a moderator, so the record's word comes first.
fn result(text: &str, end: &AnyGame, lang: Lang) -> String {
    let closed: Option<Closed<'_>> = serde_json::from_str(text).ok();
    let told = closed.and_then(|closed| match closed.winner {
        Some("draw") => Some(Some(Outcome::Draw)),
        Some(side) => side.parse().ok().map(|side| Some(Outcome::Won(side))),
        None => closed.ended.map(|_| None),
    });
    let outcome = told.or(end.outcome().map(Some));
    outcome.map_or_else(|| t!(lang, "record-unfinished"), |outcome| locale::table::result(lang, outcome))
}
