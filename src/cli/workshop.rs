//! `faceoff workshop`: checking a set, drawing it, and reporting its balance.

use std::path::Path;

use serde_json::json;

use super::arguments::Workshop;
use super::{Failure, files, language, print};
use crate::ai::arena::progress_bar;
use crate::ai::capella::Balance;
use crate::locale::text::plain;
use crate::locale::{Lang, workshop};
use crate::render;
use crate::set_file::{self, Set};

const MOST_MISTAKES: usize = 50;

pub(super) fn workshop(task: &Workshop) -> Result<(), Failure> {
    let lang = language(&task.language)?;
    let Set { name, start } = load(&task.file, lang)?;
    let crowded = render::capella::crowded_cells(&start.board.map);
    for words in render::capella::drawing_warnings(&start, lang) {
        eprintln!("warning: {words}");
    }
    // Find out about a bad path before the wait.
    if let Some(out) = &task.png {
        files::write(out, &render::capella::set_board(&start, lang).png())?;
    }
    let bar = progress_bar(100, "measuring".into());
    let balance = Balance::of(&start, task.seed, &mut |share| {
        bar.set_position(bar.position().max((100.0 * share) as u64))
    });
    bar.finish_and_clear();
    if let Some(out) = &task.png {
        files::write(out, &render::capella::set_sheet(&start, &balance.battles, lang).png())?;
    }
    let verdict = workshop::verdict(lang, &balance, &start);
    if task.json {
        // Straight into a value, every share would grow a tail of false digits.
        let text = serde_json::to_string(&balance).map_err(Failure::other)?;
        let mut report: serde_json::Value = text.parse().map_err(Failure::other)?;
        report["name"] = json!(name);
        report["verdict"] = json!(verdict);
        report["crowded"] = json!(crowded);
        return print(report);
    }
    let mut figures = workshop::figures(lang, &balance, &start);
    figures.push(workshop::battles(lang, &balance));
    let title = format!("{} ({})", plain(&name), workshop::outline(lang, &start));
    print([title, verdict.join("\n"), figures.join("\n"), workshop::method(lang, &balance)].join("\n\n"))
}

pub(super) fn load(file: &Path, lang: Lang) -> Result<Set, Failure> {
    set_file::read(&files::read(file, set_file::MOST_BYTES)?).map_err(|mistakes| {
        Failure::bad_input(format!(
            "{}:\n  {}",
            files::name(file),
            mistakes.words(lang, MOST_MISTAKES).join("\n  ")
        ))
    })
}
