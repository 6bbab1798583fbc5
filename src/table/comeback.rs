//! Taking a match up again after it was out of its players' sight: set aside, or restored from a backup.

use super::{Audience, Change, Entry, Intent, Status};

impl Change<'_> {
    /// Shows an open match anew. The turn starts over, and no clock runs until its board has arrived.
    pub fn take_up_again(&mut self) {
        if !self.table.status.is_open() {
            return;
        }
        self.note_activity();
        self.send(Audience::Room, Intent::Header);
        if self.table.status == Status::Running {
            self.table.clocks.stop(self.now);
            self.table.clocks.vacant_since = self.table.clocks.vacant_since.map(|_| self.now);
            self.table.offer = None;
            self.begin_stage();
            self.show();
            for (_, player) in self.table.secret_holders.clone() {
                self.send_privately(player, Intent::Secret);
            }
        }
    }

    /// The same after a restore. The prompt jumps past any that the lost time has put on a button.
    pub fn return_from_backup(&mut self, skipped_prompts: u32) {
        self.take_up_again();
        if self.table.status == Status::Running {
            self.table.prompt += skipped_prompts;
            self.note(Entry::Restored);
        }
    }
}
