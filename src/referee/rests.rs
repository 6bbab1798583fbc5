//! Changes to when a person rests, which reach all of their slow matches.

use super::{Error, Transaction};
use crate::table::{Availability, UserId, WallTime};

impl Transaction<'_> {
    /// `edit` is told the time. Returns their availability as it then is.
    pub fn change_availability(
        &mut self,
        user: UserId,
        edit: impl FnOnce(&mut Availability, WallTime),
    ) -> Result<Availability, Error> {
        let now = self.wall_time;
        let before = self.db.preferences(user)?.availability;
        let after = self.change_preferences(user, |chosen| edit(&mut chosen.availability, now))?.availability;
        if after != before {
            let is_news = before.away_until(now) != after.away_until(now);
            for table in self.db.tables(self.db.matches_played_by(user, None)?)? {
                self.adjust(table.id, |change| change.hear_of_rest(user, is_news))?;
            }
        }
        Ok(after)
    }
}
