//! The hockey coach's reasons, each in one line.

use super::{Lang, t};
use crate::ai::hockey::Reason;

pub fn reason(lang: Lang, reason: Reason) -> String {
    let key = &format!("hockey-hint-{reason}");
    match reason {
        Reason::Formation(formation) => t!(lang, key, formation = formation.id()),
        Reason::Passes { to } => match to.number() {
            Some(number) => t!(lang, key, number),
            None => t!(lang, "hockey-hint-passes-to-goalie"),
        },
        _ => t!(lang, key),
    }
}
