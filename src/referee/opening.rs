//! Opening matches and taking seats in them, within the limits on open matches.

use super::{Error, Transaction};
use crate::games::{AnyGame, Record};
use crate::store::{League, ServerSettings};
use crate::table::{
    Cancellation, Change, MatchId, Origin, Person, Refusal, Settings, Span, Status, Surroundings, Table,
    UserId, actions_of,
};

const BETWEEN_ALERTS: Span = Span::hours(1);
/// For one lobby. Their mentions fit a message, and those who are left out come first next time.
const MOST_ALERTED: u32 = 50;

/// The host's limits on open matches. A server can lower them.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub matches_per_user: u32,
    pub matches_per_server: u32,
}

impl Limits {
    pub fn lowered_by(self, server: &ServerSettings) -> Limits {
        let lower = |host: u32, chosen: Option<u32>| chosen.map_or(host, |chosen| chosen.min(host));
        Limits {
            matches_per_user: lower(self.matches_per_user, server.matches_per_user),
            matches_per_server: lower(self.matches_per_server, server.matches_per_server),
        }
    }
}

impl Transaction<'_> {
    /// Creates a match at a user's request.
    pub fn open(
        &mut self,
        table: Table,
        creator: UserId,
        seat: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>,
    ) -> Result<Table, Error> {
        let guild = table.venue.guild;
        // A DM has no threads, so it holds one match at a time.
        if table.venue.is_direct {
            for earlier in self.db.tables(self.db.matches_played_by(creator, None)?)? {
                if earlier.venue.is_direct {
                    self.adjust(earlier.id, |change| change.cancel(Cancellation::NextTrial))?;
                }
            }
        }
        let limit = self.limits.lowered_by(&self.db.server(guild)?).matches_per_server;
        if self.db.matches_in(guild, true, limit)?.len() >= limit as usize {
            return Err(Error::ServerBusy { limit });
        }
        let table = self.create(table, seat)?;
        self.check_load(creator, &table)?;
        self.count_challenge(creator, &table)?;
        self.welcome_challenges(creator, &table)?;
        self.alert_members(table, creator)
    }

    /// Tells those who asked of a new lobby. A mention would draw them into a private thread.
    fn alert_members(&mut self, table: Table, creator: UserId) -> Result<Table, Error> {
        if table.side_to_fill().is_none() || !table.venue.is_open_to_its_channel() {
            return Ok(table);
        }
        let now = self.wall_time;
        let due =
            self.db.due_a_lobby_alert(League::of(&table), now + Span(-BETWEEN_ALERTS.0), 4 * MOST_ALERTED)?;
        let is_up = |&user: &UserId| user != creator && !self.preferences(user).availability.is_resting(now);
        let members: Vec<UserId> = due.into_iter().filter(is_up).take(MOST_ALERTED as usize).collect();
        members.iter().try_for_each(|&user| self.db.note_lobby_alert(user, now))?;
        if members.is_empty() { Ok(table) } else { self.adjust(table.id, |change| change.alert(members)) }
    }

    /// A change by which `user` may take a seat.
    pub fn enter(
        &mut self,
        id: MatchId,
        user: UserId,
        seat: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>,
    ) -> Result<Table, Error> {
        let table = self.change(id, seat)?;
        self.check_load(user, &table)?;
        self.welcome_challenges(user, &table)?;
        Ok(table)
    }

    /// The first player to ask opens a rematch; each later one accepts it. Whichever summary they tap,
    /// it follows the last match of the series.
    pub fn rematch(&mut self, id: MatchId, person: Person) -> Result<Table, Error> {
        let mut earlier = self.table(id)?;
        let user = person.user;
        earlier.rematch_side(user)?;
        if earlier.status.is_open() {
            return Err(Refusal::NotOver.into());
        }
        let mut last = earlier.clone();
        while let Some(sequel) = last.sequel {
            last = self.table(sequel)?;
            if last.has_started() && last.rematch_side(user).is_ok() {
                earlier = last.clone();
            }
        }
        let side = earlier.rematch_side(user)?;
        let is_in = last.roster.player(user).is_ok();
        match last.status {
            Status::Challenge if !is_in => return self.enter(last.id, user, |change| change.accept(person)),
            Status::Lobby if !is_in => return self.enter(last.id, user, |change| change.join(person, side)),
            status if status.is_open() => return Err(Refusal::RematchOpen.into()),
            _ => {}
        }
        let server = self.db.server(earlier.venue.guild)?;
        // Rules that have no name are no longer offered, and a rematch is a new match.
        if let AnyGame::Hockey(game) = &mut earlier.game
            && game.rules().name().is_none()
        {
            *game = game.under(server.hockey_rules.rules());
        }
        let mut sequel = self.sequel_to(&earlier);
        sequel.settings.hints &= server.hints;
        // A moderator's word holds for the set as it is now, and for as long as the server keeps it.
        if let Some(own) = &mut sequel.settings.own_set {
            let kept = self.db.set(earlier.venue.guild, &own.name)?;
            own.is_rated = kept.is_some_and(|kept| kept.is_rated && kept.start == sequel.game);
        }
        let sequel = self.open(sequel, user, |change| change.seat_rematch(&earlier, &person))?;
        self.adjust(last.id, |change| change.link_sequel(sequel.id))?;
        Ok(sequel)
    }

    /// Opens a match from a position of a closed one, unless the person is playing that position already.
    pub fn practise(&mut self, origin: Origin, person: Person) -> Result<Table, Error> {
        let earlier = self.table(origin.of)?;
        let user = person.user;
        let open = self.db.tables(self.db.matches_played_by(user, Some(earlier.venue.guild))?)?;
        if let Some(table) = open.into_iter().find(|table| table.practises == Some(origin)) {
            return Ok(table);
        }
        let record = Record::new(&earlier.game, actions_of(&self.db.log(origin.of)?)).without_secrets();
        let mut actions = record.map_err(|_| Refusal::CannotRewind)?.actions;
        actions.get(origin.index).ok_or(Refusal::Stale)?;
        actions.truncate(origin.index);
        let server = self.db.server(earlier.venue.guild)?;
        let settings = Settings { turn_time: None, hints: server.hints, ..earlier.settings };
        let venue =
            if server.threads { earlier.venue.clone().with_another_thread() } else { earlier.venue.clone() };
        let table = Table::new(earlier.game.restarted(), venue, settings, self.now);
        self.open(table, user, |change| change.seat_practice(&earlier, actions, person))
    }

    /// An empty table with the options and the room of an earlier one.
    pub(super) fn sequel_to(&self, earlier: &Table) -> Table {
        Table::new(earlier.game.restarted(), earlier.venue.clone(), earlier.settings, self.now)
    }

    /// Checked after the seat is taken or asked for: failing undoes the transaction.
    fn check_load(&self, user: UserId, entered: &Table) -> Result<(), Error> {
        if entered.tournament.is_some() {
            return Ok(());
        }
        let guild = entered.venue.guild;
        let limit = self.limits.lowered_by(&self.db.server(guild)?).matches_per_user;
        let others = self.db.matches_played_by(user, Some(guild))?.into_iter().filter(|&id| id != entered.id);
        if others.count() >= limit as usize {
            return Err(Error::UserBusy { limit });
        }
        Ok(())
    }
}
