//! Running tournaments. A result, the pairings that follow and their new matches share one transaction.

use super::{Error, Transaction, check_impartial};
use crate::games::Side;
use crate::store::{Act, Subject};
use crate::table::tournament::{Amendment, Fixture, Refusal, Tournament, TournamentStatus};
use crate::table::{
    Audience, Cancellation, ChannelId, GuildId, Intent, MatchId, Surroundings, Table, TournamentId, UserId,
};

/// Their matches start whatever the limits on open matches say, so this is what bounds them.
const MAX_OPEN_TOURNAMENTS: u32 = 5;
/// Of those, how many one member may have opened, unless they are a moderator.
const MAX_OF_ONE_HOST: usize = 2;

impl Transaction<'_> {
    pub fn open_tournament(
        &mut self,
        mut tournament: Tournament,
        by_a_moderator: bool,
    ) -> Result<Tournament, Error> {
        let limit = MAX_OPEN_TOURNAMENTS;
        let open = self.db.tournaments_in(tournament.venue.guild, true, limit)?;
        if open.len() >= limit as usize {
            return Err(Refusal::TooManyOpen { limit }.into());
        }
        let hosted = open.iter().filter(|other| other.host.user() == tournament.host.user());
        if !by_a_moderator && hosted.count() >= MAX_OF_ONE_HOST {
            return Err(Refusal::TooManyHosted { limit: MAX_OF_ONE_HOST }.into());
        }
        self.db.insert_tournament(&mut tournament)?;
        self.announce(&mut tournament, Intent::Header)?;
        self.db.save_tournament(&tournament)?;
        Ok(tournament)
    }

    /// Changes a tournament, then starts the matches that are due and calls off those it has dropped.
    pub fn organise<T>(
        &mut self,
        id: TournamentId,
        edit: impl FnOnce(&mut Tournament, &mut dyn Surroundings) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        let before = self.db.tournament(id)?.ok_or(Refusal::Unknown)?;
        let mut tournament = before.clone();
        let value = edit(&mut tournament, self)?;
        self.advance_and_save(&before, tournament)?;
        Ok(value)
    }

    pub fn withdraw(&mut self, id: TournamentId, user: UserId) -> Result<(), Error> {
        self.organise(id, |tournament, _| tournament.withdraw(user))?;
        self.forfeit(id, user)
    }

    /// A moderator's amendment, with its audit entry.
    pub fn amend(
        &mut self,
        id: TournamentId,
        moderator: UserId,
        amendment: Amendment<UserId>,
        reason: &str,
    ) -> Result<(), Error> {
        let tournament = self.db.tournament(id)?.ok_or(Refusal::Unknown)?;
        check_impartial(&self.db.tables(tournament.matches_ended_by(amendment))?, moderator)?;
        let (guild, amended) = self.organise(id, |it, _| Ok((it.venue.guild, it.amend(amendment)?)))?;
        if let Amendment::Remove(user) = amendment {
            self.forfeit(id, user)?;
        }
        Ok(self.db.audit(guild, moderator, None, &Act::Tournament { id, amended }, reason)?)
    }

    /// Ends the tournaments of a deleted channel, or of a whole server that has removed the bot.
    pub fn abandon_tournaments(&mut self, guild: GuildId, channel: Option<ChannelId>) -> Result<(), Error> {
        let why = channel.map_or(Cancellation::BotRemoved, |_| Cancellation::ChannelDeleted);
        let mut open = self.db.tournaments_in(guild, true, u32::MAX)?;
        open.retain(|tournament| channel.is_none_or(|channel| channel == tournament.venue.channel));
        self.adjust_tournaments(open, |tournament, _| tournament.cancel(why))
    }

    pub(super) fn show_open_tournaments(&mut self) -> Result<(), Error> {
        for mut tournament in self.db.all_open_tournaments()? {
            self.announce(&mut tournament, Intent::Header)?;
            self.db.save_tournament(&tournament)?;
        }
        Ok(())
    }

    pub(super) fn close_sign_ups(&mut self) -> Result<(), Error> {
        self.adjust_tournaments(self.db.take_tournaments_due(self.now)?, Tournament::ring_alarm)
    }

    /// Tells a match's tournament, if it has one, that the match has ended.
    pub(super) fn report_to_tournament(&mut self, table: &Table) -> Result<(), Error> {
        self.adjust_tournaments(self.db.tournaments(table.tournament)?, |tournament, world| {
            tournament.hear(table.id, table.status, table.sequel, world);
        })
    }

    pub(super) fn erase_from_tournaments(&mut self, user: UserId) -> Result<(), Error> {
        self.adjust_tournaments(self.db.tournaments_naming(user)?, |tournament, _| tournament.erase(user))
    }

    fn adjust_tournaments(
        &mut self,
        tournaments: Vec<Tournament>,
        edit: impl Fn(&mut Tournament, &mut dyn Surroundings),
    ) -> Result<(), Error> {
        for before in tournaments {
            let mut tournament = before.clone();
            edit(&mut tournament, self);
            self.advance_and_save(&before, tournament)?;
        }
        Ok(())
    }

    fn advance_and_save(&mut self, before: &Tournament, mut tournament: Tournament) -> Result<(), Error> {
        if tournament == *before {
            return Ok(());
        }
        for fixture in tournament.advance() {
            let id = self.start_fixture(&tournament, fixture)?;
            tournament.begin(fixture, id);
        }
        let homeless = match tournament.status {
            TournamentStatus::Cancelled(why @ (Cancellation::ChannelDeleted | Cancellation::BotRemoved)) => {
                Some(why)
            }
            _ => None,
        };
        if homeless.is_none() {
            self.announce(&mut tournament, Intent::Header)?;
        }
        let is_news = (before.status, before.champion()) != (tournament.status, tournament.champion());
        if tournament.status == TournamentStatus::Finished && is_news {
            self.announce(&mut tournament, Intent::Summary)?;
        }
        // Saved first: each match that is called off reports back, and must find itself forgotten.
        self.db.save_tournament(&tournament)?;
        let dropped = before.live_matches().filter(|&id| tournament.live_matches().all(|live| live != id));
        for table in self.db.tables(dropped)?.into_iter().filter(|table| table.status.is_open()) {
            self.adjust(table.id, |change| change.cancel(homeless.unwrap_or(Cancellation::Annulled)))?;
        }
        Ok(())
    }

    fn start_fixture(&mut self, tournament: &Tournament, fixture: Fixture) -> Result<MatchId, Error> {
        let mut table =
            Table::new(tournament.game.clone(), tournament.venue.clone(), tournament.settings, self.now);
        table.tournament = Some(tournament.id);
        let table = self.create(table, |change| {
            change.sit(tournament[fixture.red].who.clone(), Side::Red)?;
            change.sit(tournament[fixture.blue].who.clone(), Side::Blue)?;
            change.begin()
        })?;
        Ok(table.id)
    }

    /// Someone who is out of a tournament loses the match that they are playing in it.
    fn forfeit(&mut self, id: TournamentId, user: UserId) -> Result<(), Error> {
        for table in self.db.tables(self.db.matches_played_by(user, None)?)? {
            if table.tournament == Some(id) {
                self.change(table.id, |change| change.leave(user, None))?;
            }
        }
        Ok(())
    }

    fn announce(&mut self, tournament: &mut Tournament, intent: Intent) -> Result<(), Error> {
        tournament.dispatches += 1;
        self.enqueue(Subject::Tournament(tournament.id), &[(Audience::Room, tournament.dispatches, intent)])
    }
}
