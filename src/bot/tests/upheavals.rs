//! What reaches a match from outside: moderators, tournaments, and people who erase themselves.

use rand::RngExt;

use super::players::{USERS, person};
use super::{Cause, Simulation};
use crate::games::Outcome;
use crate::referee::Measure;
use crate::table::tournament::{Amendment, Correction, Format, Tournament};
use crate::table::{Table, UserId, Who};

pub const CASES: &[&str] =
    &["moderators' measures", "tournaments", "tournaments amended", "withdrawals", "erasures"];

impl Simulation<'_> {
    /// Among three, who have one match at a time in either format.
    pub(super) fn hold_a_tournament(&mut self, like: Table) -> Option<()> {
        let format = self.pick(&[Format::Knockout, Format::RoundRobin])?;
        let (host, now) = (USERS[0], self.referee.now);
        let mut tournament = Tournament::new(format, like.game, like.venue, like.settings, person(host), now);
        USERS[..3].iter().for_each(|&user| tournament.join(person(user), now).unwrap());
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
        let measure =
            self.pick(&[Measure::Reset, Measure::End(None), Measure::End(Some(winner)), replace])?;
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
        was_done.then(|| self.tally.count("tournaments amended"))
    }

    pub(super) fn erase(&mut self, user: UserId) -> Option<()> {
        self.scorebook.forget(user);
        assert!(self.commit(&Cause::of(user), |tx| tx.erase_wholly(user)));
        self.tally.count("erasures");
        Some(())
    }
}
