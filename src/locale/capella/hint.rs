//! The coach's reason for a Capella hint.

use crate::ai::capella::{Motive, Reason};
use crate::locale::{Lang, t};

/// One line about the recommended action, which it does not name.
pub fn reason(lang: Lang, reason: &Reason) -> String {
    let motive = match reason.motive {
        Motive::Wins => return t!(lang, "capella-motive-wins"),
        Motive::OnlyChoice => t!(lang, "capella-motive-only-choice"),
        Motive::TakesFlag => t!(lang, "capella-motive-takes-flag"),
        Motive::ReturnsFlag => t!(lang, "capella-motive-returns-flag"),
        Motive::AttacksCarrier(enemy) => t!(lang, "capella-motive-attacks-carrier", piece = enemy),
        Motive::Attacks(enemy) => t!(lang, "capella-motive-attacks", piece = enemy),
        Motive::RunsHome => t!(lang, "capella-motive-runs-home"),
        Motive::BidesWithFlag => t!(lang, "capella-motive-bides"),
        Motive::Chases => t!(lang, "capella-motive-chases"),
        Motive::Escorts => t!(lang, "capella-motive-escorts"),
        Motive::Advances => t!(lang, "capella-motive-advances"),
        Motive::FallsBack => t!(lang, "capella-motive-falls-back"),
        Motive::Waits => t!(lang, "capella-motive-waits"),
        Motive::PushesBack(loser) => t!(lang, "capella-motive-pushes-back", piece = loser),
        Motive::PushesAside(loser) => t!(lang, "capella-motive-pushes-aside", piece = loser),
        Motive::CardToWin(percent) => t!(lang, "capella-motive-card-to-win", percent),
        Motive::CardToTie(percent) => t!(lang, "capella-motive-card-to-tie", percent),
        Motive::CardToLose(percent) => t!(lang, "capella-motive-card-to-lose", percent),
    };
    t!(lang, "capella-reason", motive, percent = reason.chances)
}
