//! Running tournaments. A result, the pairings that follow and their new matches share one transaction.

use super::{Error, Transaction, check_impartial};
use crate::games::{BySide, Side};
use crate::store::{Act, Subject};
use crate::table::tournament::{Amendment, Fixture, Party, Refusal, Report, Tournament, TournamentStatus};
use crate::table::{
    Audience, Cancellation, ChannelId, Club, GuildId, Intent, MatchId, Person, Status, Surroundings, Table,
    TournamentId, UserId, Who,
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
        self.organise(id, |tournament, _| tournament.withdraw(user))
    }

    /// Enters a person, or the club that they are the captain of.
    pub fn sign_up(&mut self, id: TournamentId, person: Person) -> Result<(), Error> {
        let tournament = self.db.tournament(id)?.ok_or(Refusal::Unknown)?;
        let who = if tournament.terms.is_for_clubs {
            let club = self.db.club_of(tournament.venue.guild, person.user)?;
            Party::Club(club.filter(|club| club.is_led_by(person.user)).ok_or(Refusal::CaptainsOnly)?)
        } else {
            Party::Person(person)
        };
        self.organise(id, |tournament, world| tournament.join(who, world.now()))
    }

    /// A moderator's amendment, with its audit entry.
    pub fn amend(
        &mut self,
        id: TournamentId,
        moderator: UserId,
        amendment: Amendment<UserId>,
        reason: &str,
    ) -> Result<(), Error> {
        let tournament = self.db.recalled_tournament(Some(id))?.ok_or(Refusal::Unknown)?;
        let guild = tournament.venue.guild;
        if let Some((played, outcome)) = tournament.match_corrected_by(amendment) {
            self.correct_result(played, moderator, outcome)?;
        }
        let amended = self.rule_on(tournament, moderator, |it| it.amend(amendment))?;
        Ok(self.db.audit(guild, moderator, None, &Act::Tournament { id, amended }, reason)?)
    }

    /// A moderator's change, unless it would end a match of their own.
    pub(super) fn rule_on<T>(
        &mut self,
        before: Tournament,
        moderator: UserId,
        edit: impl Fn(&mut Tournament) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        check_impartial(&self.db.tables(before.dry_run(&edit)?.1.ended)?, moderator)?;
        let mut tournament = before.clone();
        let value = edit(&mut tournament)?;
        self.advance_and_save(&before, tournament).map(|()| value)
    }

    /// Brings the cards that show a club up to date, and takes a disbanded one out of their tournaments.
    pub(super) fn tell_tournaments_of(&mut self, club: &Club) -> Result<(), Error> {
        for mut tournament in self.db.tournaments_in(club.guild, true, u32::MAX)? {
            let Some(entrant) = tournament.find_club(club.id) else { continue };
            let before = tournament.clone();
            if club.members.is_empty() {
                tournament.take_out(entrant);
            }
            self.announce(&mut tournament, Intent::Header)?;
            self.advance_and_save(&before, tournament)?;
        }
        Ok(())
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

    pub fn ring_tournament_alarms(&mut self) -> Result<(), Error> {
        self.adjust_tournaments(
            self.db.take_tournaments_due(self.now, self.wall_time)?,
            Tournament::ring_alarm,
        )
    }

    /// Tells a match's tournament, if it has one, that the match has ended.
    pub(super) fn report_to_tournament(&mut self, table: &Table) -> Result<(), Error> {
        // The tournament has called it off itself, perhaps along with hundreds more.
        if table.status == Status::Cancelled(Cancellation::Annulled) {
            return Ok(());
        }
        self.adjust_tournaments(self.db.tournaments(table.tournament)?, |tournament, world| {
            tournament.hear(Report::of(table), world);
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
        // Its end is reported back too, which brings the next one here.
        if let Some(&(id, side)) = tournament.forfeits().first() {
            for table in self.db.tables([id])? {
                self.adjust(table.id, |change| change.forfeit(side))?;
            }
        }
        Ok(())
    }

    fn start_fixture(&mut self, tournament: &Tournament, fixture: Fixture) -> Result<MatchId, Error> {
        let mut table =
            Table::new(tournament.game.clone(), tournament.venue.clone(), tournament.settings, self.now);
        table.tournament = Some(tournament.id);
        let parties = BySide::from_fn(|side| tournament[fixture.sides[side]].who.clone());
        let table = self.create(table, |change| {
            match parties {
                BySide { red: Party::Person(red), blue: Party::Person(blue) } => {
                    change.sit(Who::Person(red), Side::Red)?;
                    change.sit(Who::Person(blue), Side::Blue)?;
                }
                BySide { red: Party::Club(red), blue: Party::Club(blue) } => {
                    change.gather(BySide { red, blue }, tournament.settings.usual_gathering_time());
                    return Ok(());
                }
                _ => {}
            }
            change.begin()
        })?;
        Ok(table.id)
    }

    fn announce(&mut self, tournament: &mut Tournament, intent: Intent) -> Result<(), Error> {
        tournament.dispatches += 1;
        self.enqueue(Subject::Tournament(tournament.id), &[(Audience::Room, tournament.dispatches, intent)])
    }
}
