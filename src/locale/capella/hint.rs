//! The coach's reason for a Capella hint.

use crate::ai::capella::{Motive, Reason};
use crate::locale::{Lang, t};

/// One line about the recommended action, which it does not name.
pub fn reason(lang: Lang, reason: &Reason) -> String {
    let key = &format!("capella-motive-{}", reason.motive);
    let motive = match reason.motive {
        Motive::Wins => return t!(lang, key),
        Motive::AttacksCarrier(piece)
        | Motive::Attacks(piece)
        | Motive::PushesBack(piece)
        | Motive::PushesAside(piece) => t!(lang, key, piece),
        Motive::CardToWin(percent) | Motive::CardToTie(percent) | Motive::CardToLose(percent) => {
            t!(lang, key, percent)
        }
        _ => t!(lang, key),
    };
    t!(lang, "capella-reason", motive, percent = reason.chances)
}
