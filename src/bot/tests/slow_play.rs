//! What a season brings to a match: nights, holidays and clubs.

use rand::RngExt;

use super::players::{USERS, person};
use super::{Cause, Simulation};
use crate::games::BySide;
use crate::play::TableRequest;
use crate::table::{Crest, GuildId, QuietHours, Routine, Span, Table, Time, UserId};

pub const CASES: &[&str] = &["rests", "matches between clubs", "members who left their club"];

impl Simulation<'_> {
    /// What someone might do as their clock runs down.
    pub(super) fn rest(&mut self) -> Option<()> {
        let user = self.any_player()?;
        let from = self.rng.random_range(0..24) * 60;
        let routine = Routine { zone: Some("UTC".into()), quiet_hours: QuietHours::new(from, from + 600) };
        let choice = self.rng.random_range(0..4);
        self.commit(&Cause::default(), |tx| {
            let changed = tx.change_availability(user, |it, now| match choice {
                0 => it.go_away(2, now),
                1 => it.come_back(now),
                _ => it.choose_routine(routine, now),
            });
            changed.map(drop)
        });
        Some(())
    }

    /// Of the time from now `until` then, how much the clock may run.
    pub(super) fn time_awake(&mut self, until: Time) -> Span {
        let now = self.referee.now;
        let table = self.table();
        let awaited = table.entitled_to_rest().into_iter().filter_map(|it| table.roster[it.player].user());
        let people: Vec<_> =
            awaited.map(|user| self.referee.db.preferences(user).unwrap().availability).collect();
        let rests =
            |after: i64| people.iter().any(|it| it.is_resting(self.referee.wall_time() + Span(after)));
        let length = until - now;
        if table.settings.turn_time.is_none_or(|time| time < Span::hours(6)) || length == Span::ZERO {
            return length;
        }
        let is_resting = rests(0);
        assert_eq!(
            is_resting,
            rests(length.0 - 1),
            "match {}: no deadline marks a rest's start or end",
            table.id
        );
        if !is_resting {
            return length;
        }
        assert!(
            table.turn_clock().is_none_or(|it| it.left(now) == it.left(until)),
            "match {}: a sleeper's clock ran",
            table.id
        );
        self.tally.count("rests");
        Span::ZERO
    }

    /// The odd players' club against the even ones'. Whoever has dropped out is brought back first.
    pub(super) fn gather_clubs(&mut self, table: Table) -> Option<()> {
        let guild = GuildId(1);
        let db = self.referee.db;
        for user in USERS {
            let mates = USERS.into_iter().filter(|mate| mate.0 % 2 == user.0 % 2);
            let club = mates.filter_map(|mate| db.club_of(guild, mate).unwrap()).next();
            match club {
                Some(club) if club.has(user) => {}
                Some(club) => {
                    db.note_invitation(&club, club.members[0].user, user).unwrap();
                    assert!(self.commit(&Cause::default(), |tx| {
                        tx.answer_invitation(club.id, person(user), true).map(drop)
                    }));
                }
                None => {
                    let name = format!("Club {}", user.0 % 2);
                    assert!(self.commit(&Cause::default(), |tx| {
                        tx.found_club(guild, name, Crest::default(), person(user)).map(drop)
                    }));
                }
            }
        }
        let [red, blue] = [1, 2].map(|user| db.club_of(guild, UserId(user)).unwrap().unwrap());
        self.commit(&Cause::default(), |tx| {
            let opened = tx.create(table, |it| {
                it.gather(BySide { red, blue }, Span::minutes(15));
                Ok(())
            });
            opened.map(drop)
        });
        Some(())
    }

    pub(super) fn come_for_ones_club(&mut self) -> Option<()> {
        let user = self.anyone();
        let side = self.any_side();
        match self.rng.random_range(0..30) {
            0 => self.wait(Span::minutes(10)),
            1 => self.leave_club(user)?,
            2 => self.tap(user, TableRequest::Leave(None))?,
            3..12 => self.tap(user, TableRequest::Ready)?,
            _ => self.tap(user, TableRequest::Join(side))?,
        }
        let table = self.table();
        for (player, seated) in table.roster.people() {
            assert_eq!(table.club_side(seated.user), Some(table.roster[player].side), "match {}", table.id);
        }
        table.has_started().then(|| self.tally.count("matches between clubs"))
    }

    fn leave_club(&mut self, user: UserId) -> Option<()> {
        let id = self.referee.db.club_of(GuildId(1), user).unwrap()?.id;
        assert!(self.commit(&Cause::of(user), |tx| tx.leave_club(id, user).map(drop)));
        self.tally.count("members who left their club");
        Some(())
    }
}
