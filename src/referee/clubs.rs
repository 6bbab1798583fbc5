//! Founding, joining, running and ending clubs. Each change reaches the club's open matches and tournaments.

use super::{Error, Transaction, check_impartial};
use crate::games::{BySide, Side};
use crate::store::Act;
use crate::table::{
    Club, ClubId, ClubRefusal, Colour, Crest, Emblem, GuildId, Person, Refusal, Span, Table, UserId, Who,
};

/// Two full tournaments' worth.
const CLUBS_IN_A_SERVER: usize = 256;
/// By one club. Their challenger need not stay seated, so no limit on a person's matches bounds them.
const OPEN_CHALLENGES: usize = 5;
/// By one captain. Each mentions someone.
const INVITATIONS_IN_A_DAY: usize = 2 * Club::MOST_MEMBERS;

/// What a captain can change.
#[derive(Clone, Copy, Debug)]
pub enum ClubEdit {
    Crest(Option<Colour>, Option<Emblem>),
    Dismiss(UserId),
    MakeCaptain(UserId),
}

/// A disbanded club forfeits those of its `open` matches that are a tournament's.
pub fn check_may_disband(mut open: Vec<Table>, moderator: UserId) -> Result<(), Refusal> {
    open.retain(|table| table.tournament.is_some());
    check_impartial(&open, moderator)
}

impl Transaction<'_> {
    pub fn found_club(
        &mut self,
        guild: GuildId,
        name: String,
        crest: Crest,
        captain: Person,
    ) -> Result<Club, Error> {
        if self.db.club_of(guild, captain.user)?.is_some() {
            return Err(ClubRefusal::InOneAlready.into());
        } else if self.db.club_named(guild, &name)?.is_some() {
            return Err(ClubRefusal::NameTaken.into());
        } else if self.db.club_names(guild)?.len() >= CLUBS_IN_A_SERVER {
            return Err(ClubRefusal::TooMany { limit: CLUBS_IN_A_SERVER }.into());
        }
        let club = Club { id: self.db.insert_club(guild)?, guild, name, crest, members: vec![captain] };
        self.db.save_club(&club)?;
        Ok(club)
    }

    pub fn invite_to_club(
        &mut self,
        guild: GuildId,
        captain: UserId,
        recipient: UserId,
    ) -> Result<Club, Error> {
        let club = self.club_led_by(guild, captain)?;
        let invited = self.db.invited_today(guild, captain)?;
        club.check_room()?;
        if club.has(recipient) {
            return Err(ClubRefusal::AMemberAlready.into());
        } else if self.db.club_of(guild, recipient)?.is_some() {
            return Err(ClubRefusal::TakenElsewhere.into());
        } else if invited.contains(&recipient) {
            return Err(ClubRefusal::InvitedToday.into());
        } else if invited.len() >= INVITATIONS_IN_A_DAY {
            return Err(ClubRefusal::InvitedTooMany.into());
        }
        self.db.note_invitation(&club, captain, recipient)?;
        Ok(club)
    }

    pub fn answer_invitation(&mut self, id: ClubId, person: Person, accepts: bool) -> Result<Club, Error> {
        let mut club = self.living_club(id)?;
        if !self.db.is_invited(id, person.user)? {
            return Err(ClubRefusal::NotInvited.into());
        }
        self.db.close_invitation(id, person.user)?;
        if accepts {
            if self.db.club_of(club.guild, person.user)?.is_some() {
                return Err(ClubRefusal::InOneAlready.into());
            }
            club.check_room()?;
            club.members.push(person);
            self.save_club(&club)?;
        }
        Ok(club)
    }

    pub fn edit_club(&mut self, guild: GuildId, captain: UserId, edit: ClubEdit) -> Result<Club, Error> {
        let mut club = self.club_led_by(guild, captain)?;
        match edit {
            ClubEdit::Dismiss(user) | ClubEdit::MakeCaptain(user) if user == captain => {
                return Err(ClubRefusal::Oneself.into());
            }
            ClubEdit::Dismiss(user) => club.dismiss(user)?,
            ClubEdit::MakeCaptain(user) => club.make_captain(user)?,
            ClubEdit::Crest(colour, emblem) => {
                club.crest = Crest {
                    colour: colour.unwrap_or(club.crest.colour),
                    emblem: emblem.unwrap_or(club.crest.emblem),
                };
            }
        }
        self.save_club(&club).map(|()| club)
    }

    /// The last to leave disbands it. A match that they are playing goes on with them.
    pub fn leave_club(&mut self, id: ClubId, user: UserId) -> Result<Club, Error> {
        let mut club = self.living_club(id)?;
        club.dismiss(user).map_err(|_| ClubRefusal::InNone)?;
        self.save_club(&club).map(|()| club)
    }

    pub fn rename_club(
        &mut self,
        id: ClubId,
        moderator: UserId,
        name: String,
        reason: &str,
    ) -> Result<(), Error> {
        let mut club = self.living_club(id)?;
        if self.db.club_named(club.guild, &name)?.is_some_and(|other| other.id != id) {
            return Err(ClubRefusal::NameTaken.into());
        }
        let act = Act::ClubRenamed { from: std::mem::replace(&mut club.name, name.clone()), to: name };
        self.save_club(&club)?;
        Ok(self.db.audit(club.guild, moderator, None, &act, reason)?)
    }

    pub fn disband_club(&mut self, id: ClubId, moderator: UserId, reason: &str) -> Result<(), Error> {
        let mut club = self.living_club(id)?;
        check_may_disband(self.db.tables(self.db.open_matches_of_club(id)?)?, moderator)?;
        club.members.clear();
        self.save_club(&club)?;
        Ok(self.db.audit(club.guild, moderator, None, &Act::ClubDisbanded { name: club.name }, reason)?)
    }

    /// Opens the lobby of a match against the club of this name, with the challenging captain seated as Red.
    pub fn challenge_club(
        &mut self,
        table: Table,
        captain: Person,
        name: &str,
        wait: Span,
    ) -> Result<Table, Error> {
        let guild = table.venue.guild;
        let red = self.club_led_by(guild, captain.user)?;
        let blue = self.db.club_named(guild, name)?.ok_or(ClubRefusal::Unknown)?;
        if red.id == blue.id {
            return Err(ClubRefusal::OwnOpponent.into());
        }
        let is_its_challenge = |it: &&Table| {
            !it.has_started()
                && it.tournament.is_none()
                && it.club(Side::Red).is_some_and(|club| club.id == red.id)
        };
        if self.db.tables(self.db.open_matches_of_club(red.id)?)?.iter().filter(is_its_challenge).count()
            >= OPEN_CHALLENGES
        {
            return Err(ClubRefusal::TooManyChallenges { limit: OPEN_CHALLENGES }.into());
        }
        self.open(table, captain.user, |change| {
            change.gather(BySide { red, blue }, wait);
            change.sit(Who::Person(captain), Side::Red)
        })
    }

    fn living_club(&self, id: ClubId) -> Result<Club, Error> {
        Ok(self.db.club(id)?.filter(|club| !club.members.is_empty()).ok_or(ClubRefusal::Unknown)?)
    }

    fn club_led_by(&self, guild: GuildId, user: UserId) -> Result<Club, Error> {
        let club = self.db.club_of(guild, user)?.ok_or(ClubRefusal::InNone)?;
        if club.is_led_by(user) { Ok(club) } else { Err(ClubRefusal::NotCaptain.into()) }
    }

    fn save_club(&mut self, club: &Club) -> Result<(), Error> {
        let before = self.db.club(club.id)?;
        self.db.save_club(club)?;
        let looks_different =
            before.is_none_or(|before| (&before.name, before.crest) != (&club.name, club.crest));
        // First, so that a disbanded club loses a tournament's match, which would otherwise be called off.
        if looks_different || club.members.is_empty() {
            self.tell_tournaments_of(club)?;
        }
        for table in self.db.tables(self.db.open_matches_of_club(club.id)?)? {
            if looks_different || !table.has_started() {
                let table = self.adjust(table.id, |change| change.hear_of_clubs())?;
                self.check_title(&table, None)?;
            }
        }
        Ok(())
    }
}
