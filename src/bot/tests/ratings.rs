//! Whoever loses a match that started rated and was played loses points, and the stored ratings equal a
//! fresh calculation from the results.

use std::collections::{BTreeMap, BTreeSet};

use super::{Step, Tally};
use crate::games::{BySide, Outcome, Side};
use crate::store::{Db, League};
use crate::table::{
    Entry, GuildId, How, MatchId, PlayerId, Presence, Rating, Span, Status, Table, Time, UserId,
};

pub const CASES: &[&str] = &[
    "rated results",
    "losses with help",
    "wins with help",
    "results without play",
    "sixth meetings in a day",
];

const STRANGERS: u64 = 1000;

/// `None` is someone who has erased themselves.
type Teams = BySide<Vec<Option<UserId>>>;

#[derive(Default)]
pub struct Scorebook {
    ratings: BTreeMap<(&'static str, UserId), Rating>,
    /// Every match that started rated and was played, as they ended.
    history: Vec<Played>,
    erasures: u64,
    /// Of the current match.
    account: Account,
}

struct Played {
    id: MatchId,
    at: Time,
    game: &'static str,
    /// Someone who has been erased since is a stranger here, with a number of their own.
    teams: Teams,
    was_helped: BySide<bool>,
    /// `None` if it does not count.
    outcome: Option<Outcome>,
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
            Status::Finished(_) => self.enter(after, db, now, tally),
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
                self.enter(after, db, now, tally);
            }
            _ => {}
        }
    }

    fn begin(&mut self, table: &Table, now: Time, tally: &mut Tally) {
        self.account =
            Account { starters: table.roster.seated().map(|(id, _)| id).collect(), ..Account::default() };
        let teams = self.teams(table);
        let today = |it: &&Played| {
            now - it.at < Span::days(1) && it.game == table.game.name() && it.outcome.is_some()
        };
        let meetings = |user: &Option<UserId>, opponent: &Option<UserId>| {
            let may_hold = |team: &[Option<UserId>]| {
                team.contains(opponent) || team.iter().any(|it| it.is_none_or(|it| it.0 > STRANGERS))
            };
            let met = |then: &Teams| {
                Side::BOTH
                    .into_iter()
                    .any(|side| then[side].contains(user) && may_hold(&then[side.opponent()]))
            };
            self.history.iter().filter(today).filter(|then| met(&then.teams)).count()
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

    fn enter(&mut self, table: &Table, db: &Db, now: Time, tally: &mut Tally) {
        let game = table.game.name();
        let was_helped = self.account.was_helped;
        let teams = self.teams(table);
        let outcome = counted(table, was_helped);
        let played = Played { id: table.id, at: now, game, teams, was_helped, outcome };
        match (outcome, table.status.outcome()) {
            (Some(_), _) => tally.count("rated results"),
            (None, Some(_)) => tally.count("wins with help"),
            (None, None) => {}
        }
        if let Some(Outcome::Won(winner)) = outcome {
            if was_helped[winner.opponent()] {
                tally.count("losses with help");
            }
            for &user in played.teams[winner.opponent()].iter().flatten() {
                let before = self.ratings.get(&(game, user)).copied().unwrap_or_default();
                let stored =
                    db.rating(League { guild: table.venue.guild, game }, user).unwrap().unwrap_or_default();
                assert!(stored.skill < before.skill, "match {}: a loss was free", table.id);
            }
        }
        played.move_ratings(&mut self.ratings);
        self.history.push(played);
    }

    /// Works all ratings out afresh, from the results as they now stand.
    pub fn recount(&mut self, db: &Db) {
        self.ratings.clear();
        for played in &mut self.history {
            played.outcome = counted(&db.table(played.id).unwrap().unwrap(), played.was_helped);
            played.move_ratings(&mut self.ratings);
        }
    }

    pub fn forget(&mut self, user: UserId) {
        self.ratings.retain(|&(_, rated), _| rated != user);
        self.erasures += 1;
        for Played { teams, .. } in &mut self.history {
            let places = teams.red.iter_mut().chain(&mut teams.blue).flatten();
            places.filter(|it| **it == user).for_each(|it| *it = UserId(STRANGERS + self.erasures));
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

impl Played {
    fn move_ratings(&self, ratings: &mut BTreeMap<(&'static str, UserId), Rating>) {
        let Some(outcome) = self.outcome else { return };
        let rating = |user: &Option<UserId>| {
            user.and_then(|it| ratings.get(&(self.game, it)).copied()).unwrap_or_default()
        };
        let after =
            Rating::after(&BySide::from_fn(|side| self.teams[side].iter().map(rating).collect()), outcome);
        for side in Side::BOTH {
            let moved = self.teams[side].iter().zip(&after[side]);
            ratings.extend(moved.filter_map(|(user, &rating)| Some(((self.game, (*user)?), rating))));
        }
    }
}

fn counted(table: &Table, was_helped: BySide<bool>) -> Option<Outcome> {
    table.status.outcome().filter(|&outcome| !matches!(outcome, Outcome::Won(winner) if was_helped[winner]))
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
