//! What the opponents threaten, in a sentence.

use super::{list, name};
use crate::ai::hockey::{Approach, Danger, Means};
use crate::locale::{Caution, Lang, t};

pub fn words(lang: Lang, danger: Danger) -> Caution {
    let takers = |approaches: &[Approach]| {
        list(approaches.iter().map(|way| t!(lang, "hockey-danger-taker", figure = way.figure, at = way.to)))
    };
    let words = match &danger {
        &Danger::Goal { by, from, means, ref events } => {
            let goal = t!(lang, "hockey-danger-goal", figure = by, from, means = <&str>::from(means));
            let senders: Vec<String> =
                events.chunks(1).filter_map(Means::last_of).map(|(figure, ..)| name(lang, figure)).collect();
            if senders.len() > 1 {
                t!(lang, "hockey-danger-route", goal, route = senders.join(" → "))
            } else {
                goal
            }
        }
        Danger::Poke(approaches) => t!(lang, "hockey-danger-poke", takers = takers(approaches)),
        Danger::PickUp(approaches) => t!(lang, "hockey-danger-pick-up", takers = takers(approaches)),
    };
    Caution { words, is_urgent: matches!(danger, Danger::Goal { .. }) }
}
