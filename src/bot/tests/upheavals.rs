//! What reaches a match from outside: moderators, tournaments, and people who erase themselves.

use rand::RngExt;

use super::players::{OUTSIDER, USERS, person};
use super::{Cause, Simulation};
use crate::games::Outcome;
use crate::referee::Measure;
use crate::table::tournament::{Amendment, Correction, Format, Party, Tournament};
use crate::table::{MatchId, Table, UserId, Who};

pub const CASES: &[&str] =
    &["moderators' measures", "tournaments", "tournaments amended", "withdrawals", "erasures", "corrections"];

impl Simulation<'_> {
    /// Among three, who have one match at a time in any format.
    pub(super) fn hold_a_tournament(&mut self, like: Table) -> Option<()> {
        let format = self.pick(&[Format::Knockout, Format::RoundRobin, Format::Swiss])?;
        let (host, now) = (USERS[0], self.referee.now);
        let mut tournament = Tournament::new(format, like.game, like.venue, like.settings, person(host), now);
        USERS[..3].iter().for_each(|&user| tournament.join(Party::Person(person(user)), now).unwrap());
        let has_begun = self.commit(&Cause::default(), |tx| {
            let id = tx.open_tournament(tournament, false)?.id;
            tx.organise(id, |tournament, world| tournament.start(host, false, world))
        });
        has_begun.then(|| self.tally.count("tournaments"))
    }

    pub(super) fn moderate(&mut self) -> Option<()> {
        let replace =
            Measure::Replace { player: self.any_player()?, substitute: Who::Person(person(self.anyone())) };
        let winner = Outcome::Won(self.any_side());
        let measure = self.pick(&[
            Measure::Reset,
            Measure::Pause,
            Measure::End(None),
            Measure::End(Some(winner)),
            replace,
        ])?;
        let moderator = self.anyone();
        self.take_measure(moderator, measure)
    }

    pub(super) fn take_measure(&mut self, moderator: UserId, measure: Measure) -> Option<()> {
        let id = self.table().id;
        let was_asked = measure.rehearse(self.table(), moderator).is_ok();
        let was_done =
            self.commit(&Cause::of(moderator), |tx| tx.moderate(id, moderator, measure, "").map(drop));
        assert_eq!(was_asked, was_done, "match {id}: a measure was confirmed, and then refused");
        was_done.then(|| self.tally.count("moderators' measures"))
    }

    /// What a moderator who is losing a tournament's match might try.
    pub(super) fn escape_a_tournament(&mut self, user: UserId) -> Option<()> {
        let id = self.table().tournament?;
        if self.rng.random_bool(0.3) {
            let was_done = self.commit(&Cause::of(user), |tx| tx.withdraw(id, user));
            return was_done.then(|| self.tally.count("withdrawals"));
        }
        let other = self.any_player()?;
        let amendment = self.pick(&[
            Amendment::Cancel,
            Amendment::Remove(other),
            Amendment::Correct([user, other], Correction::PlayAgain),
            Amendment::Correct([user, other], Correction::Win),
        ])?;
        let was_done = self.commit(&Cause::of(user), |tx| tx.amend(id, user, amendment, ""));
        self.recount();
        was_done.then(|| self.tally.count("tournaments amended"))
    }

    /// Any closed match, by an outsider or by someone who may have played it.
    pub(super) fn correct(&mut self) -> Option<()> {
        let id = MatchId(self.rng.random_range(1..=self.table().id.0));
        let table = self.referee.db.table(id).unwrap().filter(|table| table.tournament.is_none())?;
        let winner = Outcome::Won(self.any_side());
        let measure = Measure::Correct(self.pick(&[Some(winner), Some(Outcome::Draw), None])?);
        let moderator = if self.rng.random_bool(0.7) { OUTSIDER } else { self.anyone() };
        let was_asked = measure.rehearse(&table, moderator).is_ok();
        let was_done = self.commit(&Cause::default(), |tx| tx.moderate(id, moderator, measure, "").map(drop));
        assert_eq!(was_asked, was_done, "match {id}: a correction was confirmed, and then refused");
        self.recount();
        was_done.then(|| self.tally.count("corrections"))
    }

    pub(super) fn recount(&mut self) {
        self.referee.refresh_ratings();
        self.scorebook.recount(self.referee.db);
        self.scorebook.compare_with(self.referee.db);
    }

    pub(super) fn erase(&mut self, user: UserId) -> Option<()> {
        self.scorebook.forget(user);
        assert!(self.commit(&Cause::of(user), |tx| tx.erase_wholly(user)));
        self.tally.count("erasures");
        Some(())
    }
}
