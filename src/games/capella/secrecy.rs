//! A match's actions as players may have them: unplayed cards are never shown (C23).

use super::Action;

/// Writes each deal as its played card three times, and leaves out the cards of an unfinished battle.
pub(super) fn hide_unplayed_cards(actions: &[Action]) -> Vec<Action> {
    let is_cards = |action: &Action| matches!(action, Action::Deal(..) | Action::Play(..));
    let mut shown = Vec::with_capacity(actions.len());
    for run in actions.chunk_by(|one, next| is_cards(one) == is_cards(next)) {
        match *run {
            [_, _, first @ Action::Play(one, card), second @ Action::Play(other, answer)] => {
                let mut played = [(one, card), (other, answer)];
                played.sort_by_key(|&(side, _)| side);
                shown.extend(played.map(|(side, card)| Action::Deal(side, [card; 3])));
                shown.extend([first, second]);
            }
            _ => shown.extend(run.iter().filter(|action| !is_cards(action))),
        }
    }
    shown
}
