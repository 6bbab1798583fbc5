//! What the opponents threaten, in a sentence.

use super::list;
use crate::ai::hockey::{Approach, Danger};
use crate::locale::{Caution, Lang, t};

pub fn words(lang: Lang, danger: Danger) -> Caution {
    let takers = |approaches: &[Approach]| {
        list(approaches.iter().map(|way| t!(lang, "hockey-danger-taker", figure = way.figure, at = way.to)))
    };
    let words = match &danger {
        &Danger::Goal { by, from, means, .. } => {
            t!(lang, "hockey-danger-goal", figure = by, from, means = <&str>::from(means))
        }
        Danger::Poke(approaches) => t!(lang, "hockey-danger-poke", takers = takers(approaches)),
        Danger::PickUp(approaches) => t!(lang, "hockey-danger-pick-up", takers = takers(approaches)),
    };
    Caution { words, is_urgent: matches!(danger, Danger::Goal { .. }) }
}
