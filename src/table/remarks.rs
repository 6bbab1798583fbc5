//! The table events that a board mentions, and for how long.

use super::{Change, Entry, PlayerId, Table};

/// How many a board mentions at most.
const MAX_REMARKS: usize = 5;
/// In place of a board's number: every board shows it, up to the first that calls the player whom it concerns.
pub(super) const UNTIL_CALLED: u32 = u32::MAX;

impl Table {
    pub fn remarks(&self) -> impl Iterator<Item = &Entry> {
        self.remarks.iter().filter(|(board, _)| *board >= self.board).map(|(_, entry)| entry)
    }
}

impl Entry {
    /// Who must hear of it, although it may happen while they are not looking.
    fn concerns(&self) -> Option<PlayerId> {
        match *self {
            Entry::Declined { asker, .. } => asker,
            Entry::Lapsed { asker, .. } => Some(asker),
            _ => None,
        }
    }
}

impl Change<'_> {
    /// Logs a table event and mentions it on the board.
    pub(super) fn note(&mut self, entry: Entry) {
        self.table.remarks.push((self.table.board, entry.clone()));
        self.log(entry);
        self.show();
    }

    /// New remarks belong to the board that this change ends on. So do the last board's, if only a
    /// computer had to act on it: that board was probably never posted.
    pub(super) fn date_remarks(&mut self) {
        let board = self.table.board;
        let unseen = self.before.was_live && self.before.awaited.is_empty();
        let awaited = self.table.awaited_people();
        let roster = &self.table.roster;
        let is_still_to_be_called =
            |player| !awaited.contains(&player) && roster.people().any(|(seated, _)| seated == player);
        let remarks = &mut self.table.remarks;
        for (index, (shown_on, entry)) in remarks.iter_mut().enumerate() {
            if index >= self.before.remarks || *shown_on == UNTIL_CALLED {
                *shown_on =
                    if entry.concerns().is_some_and(is_still_to_be_called) { UNTIL_CALLED } else { board };
            } else if unseen {
                *shown_on = board.max(*shown_on);
            }
        }
        remarks.retain(|(shown_on, _)| *shown_on >= board);
        remarks.drain(..remarks.len().saturating_sub(MAX_REMARKS));
    }
}
