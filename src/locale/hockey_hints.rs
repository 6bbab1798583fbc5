//! The hockey coach's reasons, each in one line.

use super::{Lang, t};
use crate::ai::hockey::Reason;

pub fn reason(lang: Lang, reason: Reason) -> String {
    let key = match reason {
        Reason::Formation(formation) => return t!(lang, "hockey-hint-formation", formation = formation.id()),
        Reason::Passes { to } => match to.number() {
            Some(number) => return t!(lang, "hockey-hint-passes", number),
            None => "hockey-hint-passes-to-goalie",
        },
        Reason::Scores => "hockey-hint-scores",
        Reason::ForcesGoal => "hockey-hint-forces-goal",
        Reason::StopsGoal => "hockey-hint-stops-goal",
        Reason::Fouls => "hockey-hint-fouls",
        Reason::Pokes => "hockey-hint-pokes",
        Reason::Checks => "hockey-hint-checks",
        Reason::FetchesPuck => "hockey-hint-fetches-puck",
        Reason::ShootsOnGoal => "hockey-hint-shoots-on-goal",
        Reason::Clears => "hockey-hint-clears",
        Reason::SendsIntoSpace => "hockey-hint-sends-into-space",
        Reason::ShieldsPuck => "hockey-hint-shields-puck",
        Reason::CarriesIntoRange => "hockey-hint-carries-into-range",
        Reason::Carries => "hockey-hint-carries",
        Reason::LeavesCrease => "hockey-hint-leaves-crease",
        Reason::OffersPass => "hockey-hint-offers-pass",
        Reason::TakesShootingPoint => "hockey-hint-takes-shooting-point",
        Reason::ClosesIn => "hockey-hint-closes-in",
        Reason::KeepsShape => "hockey-hint-keeps-shape",
        Reason::GuardsGoal => "hockey-hint-guards-goal",
        Reason::Receives => "hockey-hint-receives",
        Reason::Intercepts => "hockey-hint-intercepts",
        Reason::LetsThrough => "hockey-hint-lets-through",
        Reason::Keeps => "hockey-hint-keeps",
        Reason::Freezes => "hockey-hint-freezes",
        Reason::Serves => "hockey-hint-serves",
    };
    t!(lang, key)
}
