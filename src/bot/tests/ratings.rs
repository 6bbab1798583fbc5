//! Whoever loses a match that started rated and was played loses points, and the stored ratings equal a
//! fresh calculation from the results.

use std::collections::{BTreeMap, BTreeSet};

use super::{Step, Tally};
use crate::games::{BySide, Outcome, Side};
use crate::store::{Db, League};
use crate::table::{Entry, GuildId, How, PlayerId, Presence, Rating, Span, Status, Table, Time, UserId};

pub const CASES: &[&str] = &[
    "rated results",
    "losses with help",
    "wins with help",
    "results without play",
    "sixth meetings in a day",
];

/// `None` is someone who has erased themselves.
type Teams = BySide<Vec<Option<UserId>>>;

#[derive(Default)]
pub struct Scorebook {
    ratings: BTreeMap<(&'static str, UserId), Rating>,
    /// When each rated match ended, its game, and who started it.
    meetings: Vec<(Time, &'static str, Teams)>,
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
            Status::Finished(_) if is_ruled_by_a_player(step) => {
                panic!("match {}: {cause:?} ruled", after.id)
            }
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
        let meetings = |user: &Option<UserId>, opponent: &Option<UserId>| {
            let may_hold = |team: &[Option<UserId>]| team.contains(opponent) || team.contains(&None);
            let met = |then: &Teams| {
                Side::BOTH
                    .into_iter()
                    .any(|side| then[side].contains(user) && may_hold(&then[side.opponent()]))
            };
            self.meetings.iter().filter(today).filter(|(.., then)| met(then)).count()
        };
        let is_too_often = teams
            .red
            .iter()
            .any(|red| teams.blue.iter().any(|blue| meetings(red, blue).max(meetings(blue, red)) >= 5));
        let has_a_computer = table.roster.seated().any(|(_, player)| player.level().is_some());
        if is_too_often && !has_a_computer {
            tally.count("sixth meetings in a day");
        }
        let is_on_an_unrated_set = table.settings.own_set.is_some_and(|set| !set.is_rated);
        self.account.started_rated = !is_too_often && !has_a_computer && !is_on_an_unrated_set;
        assert_eq!(table.started_rated(), self.account.started_rated, "match {} is shown as rated", table.id);
    }

    fn teams(&self, table: &Table) -> Teams {
        let starters = || self.account.starters.iter().map(|&player| &table.roster[player]);
        BySide::from_fn(|side| starters().filter(|it| it.side == side).map(|it| it.user()).collect())
    }

    fn enter(&mut self, table: &Table, outcome: Outcome, db: &Db, now: Time, tally: &mut Tally) {
        if matches!(outcome, Outcome::Won(winner) if self.account.was_helped[winner]) {
            return tally.count("wins with help");
        }
        tally.count("rated results");
        let game = table.game.name();
        let teams = self.teams(table);
        let rating = |user: &Option<UserId>| {
            user.and_then(|it| self.ratings.get(&(game, it)).copied()).unwrap_or_default()
        };
        let before = BySide::from_fn(|side| teams[side].iter().map(rating).collect::<Vec<_>>());
        let after = Rating::after(&before, outcome);
        for side in Side::BOTH {
            let has_lost = outcome == Outcome::Won(side.opponent());
            if has_lost && self.account.was_helped[side] {
                tally.count("losses with help");
            }
            for (place, &user) in teams[side].iter().enumerate() {
                let Some(user) = user else { continue };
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

    pub fn forget(&mut self, user: UserId) {
        self.ratings.retain(|&(_, rated), _| rated != user);
        for (.., teams) in &mut self.meetings {
            teams.red.iter_mut().chain(&mut teams.blue).for_each(|it| *it = it.filter(|&it| it != user));
        }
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

/// Whether a player won by something other than a request to the match, such as a moderator's powers.
fn is_ruled_by_a_player(Step { before, after, cause, .. }: &Step<'_>) -> bool {
    let Status::Finished(ending) = after.status else { return false };
    let player = cause.user.filter(|_| cause.request.is_none()).and_then(|user| before.roster.find(user));
    player.map(|player| &before.roster[player]).is_some_and(|player| {
        !player.is_latecomer
            && player.presence == Presence::Seated
            && ending.outcome == Outcome::Won(player.side)
    })
}
