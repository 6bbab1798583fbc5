//! Whoever loses a match that started rated and was played loses points, and the stored ratings equal a
//! fresh calculation from the results.

use std::collections::{BTreeMap, BTreeSet};

use super::{Step, Tally};
use crate::games::{BySide, Outcome, Side};
use crate::store::{Db, League};
use crate::table::{Entry, GuildId, How, PlayerId, Rating, Span, Status, Table, Time, UserId};

pub const CASES: &[&str] = &[
    "rated results",
    "losses with help",
    "wins with help",
    "results without play",
    "sixth meetings in a day",
];

#[derive(Default)]
pub struct Scorebook {
    ratings: BTreeMap<(&'static str, UserId), Rating>,
    /// When each rated match ended, its game, and who started it.
    meetings: Vec<(Time, &'static str, BySide<Vec<UserId>>)>,
    /// Of the current match.
    account: Account,
}

#[derive(Default)]
struct Account {
    starters: BTreeSet<PlayerId>,
    started_rated: bool,
    has_moved: BySide<bool>,
    was_helped: BySide<bool>,
}

impl Scorebook {
    pub fn observe(&mut self, step: &Step<'_>, db: &Db, now: Time, tally: &mut Tally) {
        let Step { before, after, entries, cause } = *step;
        if !before.has_started() && after.has_started() {
            self.begin(after, now, tally);
        }
        if !after.has_started() || !before.status.is_open() {
            return;
        }
        let account = &mut self.account;
        for entry in entries {
            match *entry {
                Entry::Action { by: Some(player), how: How::Chosen | How::Planned, .. } => {
                    account.has_moved[after.roster[player].side] |= account.starters.contains(&player);
                }
                Entry::Hint { player } => account.was_helped[after.roster[player].side] = true,
                Entry::Joined { player } => {
                    account.was_helped[after.roster[player].side] |= !account.starters.contains(&player);
                }
                _ => {}
            }
        }
        let was_played = account.has_moved.red && account.has_moved.blue;
        match after.status {
            Status::Finished(_) | Status::Cancelled(_) if !account.started_rated => {}
            Status::Finished(_) if !was_played => tally.count("results without play"),
            Status::Finished(ending) => self.enter(after, ending.outcome, db, now, tally),
            // It may end without a result only if the other side has gone too, or by an outsider's say.
            Status::Cancelled(why) if was_played => {
                let actor = cause
                    .user
                    .map(|user| before.roster.find(user).filter(|id| account.starters.contains(id)));
                let is_manned =
                    |side| after.roster.people().any(|(player, _)| after.roster[player].side == side);
                let is_dodged = match actor {
                    Some(player) => {
                        player.is_some_and(|player| is_manned(after.roster[player].side.opponent()))
                    }
                    None => Side::BOTH
                        .into_iter()
                        .any(|side| before.awaits_only(side) && is_manned(side.opponent())),
                };
                assert!(!is_dodged, "match {}: a loss was dodged ({why}, {cause:?})", after.id);
            }
            _ => {}
        }
    }

    fn begin(&mut self, table: &Table, now: Time, tally: &mut Tally) {
        self.account =
            Account { starters: table.roster.seated().map(|(id, _)| id).collect(), ..Account::default() };
        let teams = self.teams(table);
        let today =
            |&&(at, game, _): &&(Time, &str, _)| now - at < Span::days(1) && game == table.game.name();
        let meetings = |red: &UserId, blue: &UserId| {
            let met = |then: &BySide<Vec<UserId>>| {
                Side::BOTH
                    .into_iter()
                    .any(|side| then[side].contains(red) && then[side.opponent()].contains(blue))
            };
            self.meetings.iter().filter(today).filter(|(.., then)| met(then)).count()
        };
        let is_too_often = teams.red.iter().any(|red| teams.blue.iter().any(|blue| meetings(red, blue) >= 5));
        let has_a_computer = table.roster.seated().any(|(_, player)| player.level().is_some());
        if is_too_often && !has_a_computer {
            tally.count("sixth meetings in a day");
        }
        self.account.started_rated = !is_too_often && !has_a_computer;
        assert_eq!(table.started_rated(), self.account.started_rated, "match {} is shown as rated", table.id);
    }

    fn teams(&self, table: &Table) -> BySide<Vec<UserId>> {
        let starters = || self.account.starters.iter().map(|&player| &table.roster[player]);
        BySide::from_fn(|side| starters().filter(|it| it.side == side).filter_map(|it| it.user()).collect())
    }

    fn enter(&mut self, table: &Table, outcome: Outcome, db: &Db, now: Time, tally: &mut Tally) {
        if matches!(outcome, Outcome::Won(winner) if self.account.was_helped[winner]) {
            return tally.count("wins with help");
        }
        tally.count("rated results");
        let game = table.game.name();
        let teams = self.teams(table);
        let rating = |user: &UserId| self.ratings.get(&(game, *user)).copied().unwrap_or_default();
        let before = BySide::from_fn(|side| teams[side].iter().map(rating).collect::<Vec<_>>());
        let after = Rating::after(&before, outcome);
        for side in Side::BOTH {
            let has_lost = outcome == Outcome::Won(side.opponent());
            if has_lost && self.account.was_helped[side] {
                tally.count("losses with help");
            }
            for (place, &user) in teams[side].iter().enumerate() {
                self.ratings.insert((game, user), after[side][place]);
                let stored =
                    db.rating(League { guild: table.venue.guild, game }, user).unwrap().unwrap_or_default();
                assert!(
                    !has_lost || stored.skill < before[side][place].skill,
                    "match {}: a loss was free",
                    table.id
                );
            }
        }
        self.meetings.push((now, game, teams));
    }

    pub fn compare_with(&self, db: &Db) {
        for league in League::all(GuildId(1)) {
            for user in super::players::USERS {
                let expected = self.ratings.get(&(league.game, user)).copied();
                assert_eq!(
                    db.rating(league, user).unwrap(),
                    expected,
                    "the rating of {user} in {}",
                    league.game
                );
            }
        }
    }
}
