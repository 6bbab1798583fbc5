//! Invitations to clubs: open ones for a week, and answered ones for a day, against pestering.

use rusqlite::params;

use super::{Db, Result, wall_time};
use crate::table::{Club, ClubId, GuildId, Span, UserId};

const DAY: Span = Span::days(1);
const WEEK: Span = Span::days(7);

impl Db {
    pub fn note_invitation(&self, club: &Club, sender: UserId, recipient: UserId) -> Result<()> {
        let row = params![recipient, club.guild, sender, club.id, wall_time()];
        self.run("INSERT OR REPLACE INTO club_invitations VALUES (?, ?, ?, ?, ?)", row)
    }

    pub fn forget_old_invitations(&self) -> Result<()> {
        self.run(
            "DELETE FROM club_invitations WHERE at < ? AND (club IS NULL OR at < ?)",
            [DAY, WEEK].map(|age| wall_time() - age.0),
        )
    }

    /// Whom a person has invited in the last day, answered or not.
    pub fn invited_today(&self, guild: GuildId, sender: UserId) -> Result<Vec<UserId>> {
        let sql = "SELECT recipient FROM club_invitations WHERE sender = ? AND at > ? AND guild = ?";
        self.all(sql, params![sender, wall_time() - DAY.0, guild], |row| row.get(0))
    }

    pub fn is_invited(&self, club: ClubId, recipient: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM club_invitations WHERE recipient = ? AND club = ?";
        Ok(self.one(sql, params![recipient, club], |_| Ok(()))?.is_some())
    }

    pub fn close_invitation(&self, club: ClubId, recipient: UserId) -> Result<()> {
        self.run(
            "UPDATE club_invitations SET club = NULL WHERE recipient = ? AND club = ?",
            params![recipient, club],
        )
    }
}
