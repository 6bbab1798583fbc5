//! Trying a change out, so that nobody is asked to confirm what would then be refused.

use super::{Change, Preferences, Refusal, Surroundings, Table, Time, UserId};

/// Time stands, every roll is 0, and nobody has preferences.
pub(super) struct Stillness(pub Time);

impl Surroundings for Stillness {
    fn now(&self) -> Time {
        self.0
    }

    fn roll(&mut self, _sides: u32) -> u32 {
        0
    }

    fn preferences(&self, _user: UserId) -> Preferences {
        Preferences::default()
    }
}

impl Table {
    /// The table as `edit` would leave it, before anything follows from that.
    pub fn rehearse(
        &self,
        edit: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>,
    ) -> Result<Table, Refusal> {
        let mut copy = self.clone();
        edit(&mut Change::new(&mut copy, &mut Stillness(self.active_at())))?;
        Ok(copy)
    }
}
