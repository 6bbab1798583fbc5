//! A match's log and record as players get them: without a card that was not played.

use crate::bot::message::{MAX_CONTENT, Message};
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::text::{escape, last_lines, length, plain};
use crate::games::{Record, parse_actions, public_events, with_game};
use crate::locale::{self, Wording, t};
use crate::table::{Entry, Roster, actions_of};

/// The end of the log as a message, and all of it as a file if there is more.
pub fn log(scene: &Scene, log: &[Entry]) -> Result<Message, Problem> {
    let lines = with_game!(scene.table.game.restarted(), start => tell(start, scene, log));
    let heading = format!("**{}**", scene.title());
    if lines.is_empty() {
        return Ok(Message::text(format!("{heading}\n{}", t!(scene.lang, "log-empty"))));
    }
    let marked_up: Vec<String> = lines.iter().map(|line| escape(line)).collect();
    let shown = last_lines(&marked_up, MAX_CONTENT - length(&heading) - 1);
    let message = Message::text(format!("{heading}\n{}", shown.join("\n")));
    if shown.len() == lines.len() {
        return Ok(message);
    }
    let name = format!("match-{}.txt", scene.table.id);
    Ok(message.with_file(name, lines.join("\n").into_bytes(), t!(scene.lang, "log-file")))
}

pub fn export(scene: &Scene, log: &[Entry]) -> Result<Message, Problem> {
    let record =
        Record::new(&scene.table.game, actions_of(log)).without_secrets().map_err(|_| Problem::Bug)?;
    let json = serde_json::to_vec(&record).map_err(|_| Problem::Bug)?;
    let message = Message::text(t!(scene.lang, "export", title = scene.title()));
    Ok(message.with_file(format!("match-{}.json", scene.table.id), json, t!(scene.lang, "export-file")))
}

/// The game's commentary and the table's events, in order. Undone actions are told, and then undone.
fn tell<G: Wording>(mut game: G, scene: &Scene, log: &[Entry]) -> Vec<String> {
    let (lang, roster): (_, &Roster) = (scene.lang, &scene.table.roster);
    let name = |player| {
        roster.get(player).map(|player| plain(&locale::table::name(lang, &player.who))).unwrap_or_default()
    };
    let (mut lines, mut untold, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
    for entry in log {
        let stage = game.stage();
        match entry {
            Entry::Action { action, .. } => {
                earlier.push(game);
                untold
                    .extend(public_events(&mut game, &parse_actions(&earlier[earlier.len() - 1], &[action])));
            }
            Entry::Undone { count, .. } => {
                let undone = earlier.split_off(earlier.len().saturating_sub(*count as usize));
                game = undone.first().copied().unwrap_or(game);
            }
            _ => {}
        }
        let remark = locale::table::entry(lang, entry, name);
        if remark.is_some() || game.stage() != stage {
            lines.extend(G::commentary(lang, &std::mem::take(&mut untold)));
        }
        lines.extend(remark);
    }
    lines.extend(G::commentary(lang, &untold));
    lines
}
