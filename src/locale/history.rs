//! Words and numbers for finished matches.

use super::{Lang, t};
use crate::games::AnyGame;

/// "2 goals, 1 assist", in the game's own order. `None` if there is nothing to tell.
pub fn feats(lang: Lang, game: &AnyGame, counts: &[(impl AsRef<str>, u32)]) -> Option<String> {
    let tell = |feat: &&str| {
        let &(_, count) = counts.iter().find(|(counted, _)| counted.as_ref() == *feat)?;
        Some(t!(lang, &format!("feat-{feat}"), count))
    };
    let told: Vec<String> = game.feat_names().iter().filter_map(tell).collect();
    (!told.is_empty()).then(|| told.join(", "))
}

/// A share from 0 to 1.
pub fn percent(share: f32) -> i32 {
    (share * 100.0).round() as i32
}
