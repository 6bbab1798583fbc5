//! A whole season on a test clock: eight hockey clubs in four time zones, a round a week for seven weeks.
//!
//! It spans the changes to summer time in New York and in Europe, and the end of it in Sydney. Everyone plays
//! only by day, so any time-out is the bot's fault.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::players::{OUTSIDER, person};
use crate::ai::Level;
use crate::games::hockey::Hockey;
use crate::games::{AnyGame, Outcome, Side};
use crate::play::export::{results_csv, table_csv};
use crate::referee::{Error, Measure, Sandbox, Transaction, next_actions};
use crate::store::{Db, StoreError};
use crate::table::tournament::{Format, Terms, Tournament, TournamentStatus};
use crate::table::{
    ChannelId, Crest, Entry, GuildId, MatchId, QuietHours, Routine, Settings, Span, Status, Table, Time,
    TournamentId, UserId, Venue, WallTime,
};

const GUILD: GuildId = GuildId(1);
const SEASON: TournamentId = TournamentId(1);
const NAMES: [&str; 8] = ["Вовки", "Bears", "=1+1", "Owls, \"the\"", "Соколи", "Yetis", "Moose", "Kites"];
const ZONES: [&str; 4] = ["Europe/Kyiv", "America/New_York", "Australia/Sydney", "Asia/Kolkata"];
const OPENING: &str = "2027-03-02T17:00:00Z";
const HOUR: Span = Span::hours(1);
/// The captains of these clubs go away in this hour of the season, for so many days.
const HOLIDAYS: [(u64, i64, u16); 2] = [(0, 7 * 24 + 1, 9), (5, 23 * 24, 4)];
/// Nobody comes for this club in this week.
const NO_SHOW: (u64, i64) = (3, 2);

/// Member 0 of a club is its captain, 1 plays too, and 2 is its substitute.
fn member(club: u64, place: u64) -> UserId {
    UserId(100 + 10 * club + place)
}

fn club_of(user: UserId) -> u64 {
    (user.0 - 100) / 10
}

fn opening() -> WallTime {
    WallTime(OPENING.parse::<Timestamp>().unwrap().as_millisecond())
}

struct Season<'a> {
    referee: Sandbox<'a>,
    rng: ChaCha8Rng,
}

impl Season<'_> {
    fn commit(&mut self, work: impl FnOnce(&mut Transaction<'_>) -> Result<(), Error>) {
        for id in self.referee.transact(work).unwrap() {
            let show = |tx: &mut Transaction<'_>| {
                let now = tx.now;
                tx.adjust(id, |it| {
                    it.gathering_shown();
                    it.shown(it.table().prompt, now);
                })
                .map(drop)
            };
            self.referee.transact(show).unwrap();
        }
    }

    fn hour(&self) -> i64 {
        (self.referee.wall_time() - opening()).0.div_euclid(HOUR.0)
    }

    /// Worked out here, apart from the bot's own calendar.
    fn is_up(&self, user: UserId) -> bool {
        let club = club_of(user);
        let local = self.referee.wall_time().timestamp().in_tz(ZONES[club as usize % 4]).unwrap().hour();
        let is_away = HOLIDAYS.iter().any(|&(whose, from, days)| {
            user == member(whose, 0) && (from..from + 24 * i64::from(days)).contains(&self.hour())
        });
        (8..22).contains(&local) && !is_away
    }

    fn sign_up(&mut self) {
        for (club, name) in (0..).zip(NAMES) {
            let routine = Routine {
                zone: Some(ZONES[club as usize % 4].into()),
                quiet_hours: QuietHours::new(22 * 60, 8 * 60),
            };
            self.commit(|tx| {
                let id = tx.found_club(GUILD, name.into(), Crest::default(), person(member(club, 0)))?.id;
                for user in [member(club, 1), member(club, 2)] {
                    tx.invite_to_club(GUILD, member(club, 0), user)?;
                    tx.answer_invitation(id, person(user), true)?;
                }
                (0..3).try_for_each(|place| {
                    tx.change_availability(member(club, place), |it, now| {
                        it.choose_routine(routine.clone(), now)
                    })
                    .map(drop)
                })
            });
        }
        let game = AnyGame::named("hockey").unwrap().start(&json!({ "period": 10 }), None).unwrap();
        let settings = Settings::plain(Some(Span::hours(6)));
        let venue = Venue::plain(GUILD, ChannelId(1));
        let mut season = Tournament::new(
            Format::RoundRobin,
            game,
            venue,
            settings,
            person(member(0, 0)),
            self.referee.now,
        );
        season.terms = Terms { round_time: Some(Span::days(7)), is_for_clubs: true, ..Terms::default() };
        season.starts = Some(Time(opening().0));
        self.commit(|tx| {
            tx.open_tournament(season, false)?;
            (0..8).try_for_each(|club| tx.sign_up(SEASON, person(member(club, 0))))
        });
    }

    fn live_until(&mut self, hour: i64) {
        while self.hour() < hour {
            self.referee.now = self.referee.now + HOUR;
            self.commit(|tx| tx.ring_tournament_alarms());
            for id in self.referee.db.due(self.referee.now, u32::MAX).unwrap() {
                self.commit(|tx| tx.adjust(id, |it| it.ring_alarms()).map(drop));
            }
            let now = self.hour();
            for (club, _, days) in HOLIDAYS.into_iter().filter(|&(_, from, _)| from == now) {
                self.commit(|tx| {
                    tx.change_availability(member(club, 0), |it, now| it.go_away(days, now)).map(drop)
                });
            }
            for table in self.open_matches() {
                if table.has_started() { self.play(table.id) } else { self.gather(&table) }
            }
        }
    }

    fn open_matches(&self) -> Vec<Table> {
        self.referee.db.tables(self.referee.db.matches_in(GUILD, true, u32::MAX).unwrap()).unwrap()
    }

    fn gather(&mut self, table: &Table) {
        let has_come = |user: UserId| {
            user.0 % 10 < 2 && self.is_up(user) && (club_of(user), self.hour() / (7 * 24)) != NO_SHOW
        };
        let comers: Vec<UserId> =
            table.to_gather().iter().map(|it| it.user).filter(|&user| has_come(user)).collect();
        let id = table.id;
        for &user in comers.iter().filter(|&&user| table.roster.find(user).is_none()) {
            let side = table.club_side(user).unwrap();
            self.commit(|tx| tx.enter(id, user, |it| it.join(person(user), side)).map(drop));
        }
        for captain in comers.into_iter().filter(|user| user.0.is_multiple_of(10)) {
            self.commit(|tx| tx.change(id, |it| it.get_ready(captain)).map(drop));
        }
    }

    /// Whoever is up plays a few turns, and never lets more than four hours of their day go by.
    fn play(&mut self, id: MatchId) {
        for _ in 0..40 {
            let table = self.referee.db.table(id).unwrap().unwrap();
            let Some(&decider) = table.deciders().first() else { return };
            let user = table.roster[decider.player].user().unwrap();
            let left = table.turn_clock().unwrap().left(self.referee.now);
            if !self.is_up(user) || (left > Span::hours(2) && self.rng.random_bool(0.02)) {
                return;
            }
            let game: Hockey = table.game.downcast().unwrap();
            let level = if club_of(user) < 3 { Level::Normal } else { Level::Easy };
            let action = next_actions(game, decider.seat, |_| false, level, &mut self.rng)[0].to_string();
            self.commit(|tx| tx.change(id, |it| it.act(user, None, &action)).map(drop));
        }
    }

    /// Returns the match.
    fn send_on_a_substitute(&mut self) -> MatchId {
        let table = self
            .open_matches()
            .into_iter()
            .find(|table| table.has_started() && table.roster.team(Side::Red).count() == 2)
            .unwrap();
        let club = club_of(table.club(Side::Red).unwrap().members[0].user);
        let [captain, tired, fresh] = [0, 1, 2].map(|place| member(club, place));
        self.commit(|tx| {
            let offer = tx.enter(table.id, fresh, |it| it.join(person(fresh), Side::Red))?.offer.unwrap();
            tx.change(table.id, |it| it.answer(captain, offer.number, true))?;
            tx.change(table.id, |it| it.leave(tired, None)).map(drop)
        });
        table.id
    }
}

/// One run of the bot, after it has been down for so many hours. `clock` is match time and all outages.
fn run<T>(
    path: &Path,
    clock: &mut (Time, Span),
    down_for: i64,
    work: impl FnOnce(&mut Season<'_>) -> T,
) -> T {
    let db = Db::open(path).unwrap();
    let rng = || ChaCha8Rng::seed_from_u64(clock.0.0.unsigned_abs());
    let referee = Sandbox { db: &db, now: clock.0, outages: Span(clock.1.0 + down_for * HOUR.0), rng: rng() };
    let mut season = Season { referee, rng: rng() };
    // As the bot does after an outage.
    for table in season.open_matches() {
        season.commit(|tx| tx.adjust(table.id, |it| it.ring_alarms()).map(drop));
    }
    let value = db.in_savepoint(|_| Ok::<T, StoreError>(work(&mut season))).unwrap();
    *clock = (season.referee.now, season.referee.outages);
    value
}

type Row = BTreeMap<String, String>;

fn rows(csv: &[u8]) -> Vec<Row> {
    csv::Reader::from_reader(csv).deserialize().map(Result::unwrap).collect()
}

/// As `docs/tournaments.md` tells it, from who won and the goals alone. Clubs that are level on all of that
/// stay in the order of `names`, since the lot is not in the spreadsheet.
fn table_from(results: &[Row], names: &[String]) -> Vec<[String; 7]> {
    /// A match as one side had it.
    struct Played<'a> {
        club: &'a str,
        opponent: &'a str,
        halves: i32,
        scored: i32,
        conceded: i32,
    }

    let mut played = Vec::new();
    for (row, (own, other)) in results.iter().flat_map(|row| [(row, ("red", "blue")), (row, ("blue", "red"))])
    {
        let goals = |side| row[&format!("{side}_goals")].parse().unwrap_or(0);
        let halves = if row["winner"] == own { 2 } else { i32::from(row["winner"] == "draw") };
        played.push(Played {
            club: &row[own],
            opponent: &row[other],
            halves,
            scored: goals(own),
            conceded: goals(other),
        });
    }
    let sum = |club: &str, of: &dyn Fn(&Played<'_>) -> i32| -> i32 {
        played.iter().filter(|it| it.club == club).map(of).sum()
    };
    let points = |club: &str| sum(club, &|it| it.halves);
    let mut clubs: Vec<&str> = names.iter().map(String::as_str).collect();
    clubs.sort_by_key(|club| {
        let among_equals = sum(club, &|it| if points(it.opponent) == points(club) { it.halves } else { 0 });
        let strength = sum(club, &|it| it.halves * points(it.opponent));
        std::cmp::Reverse([
            points(club),
            among_equals,
            sum(club, &|it| it.scored - it.conceded),
            sum(club, &|it| it.scored),
            strength,
        ])
    });
    let line = |club: &str| {
        let [won, drawn, lost] =
            [2, 1, 0].map(|halves| sum(club, &|it| i32::from(it.halves == halves)).to_string());
        let [scored, conceded] =
            [sum(club, &|it| it.scored), sum(club, &|it| it.conceded)].map(|goals| goals.to_string());
        [club.to_owned(), won, drawn, lost, scored, conceded, (f64::from(points(club)) / 2.0).to_string()]
    };
    clubs.into_iter().map(line).collect()
}

#[test]
fn its_table_equals_one_calculated_from_the_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("season.db");
    let clock = &mut (Time(opening().0 - Span::days(2).0), Span::ZERO);
    run(path, clock, 0, |season| {
        season.sign_up();
        season.live_until(3 * 24);
    });
    let substituted = run(path, clock, 5, |season| {
        season.live_until(8 * 24 + 2);
        let id = season.send_on_a_substitute();
        season.live_until(20 * 24);
        id
    });
    let corrected = run(path, clock, 13, |season| {
        let first = season.referee.db.table(MatchId(1)).unwrap().unwrap();
        let winner =
            if first.status.outcome() == Some(Outcome::Won(Side::Red)) { Side::Blue } else { Side::Red };
        let measure = Measure::Correct(Some(Outcome::Won(winner)));
        season.commit(|tx| tx.moderate(first.id, OUTSIDER, measure, "").map(drop));
        season.live_until(35 * 24 - 3);
        winner
    });
    // It is down when the sixth round is due.
    run(path, clock, 9, |season| season.live_until(80 * 24));

    let db = Db::open(path).unwrap();
    let tournament = db.tournament(SEASON).unwrap().unwrap();
    assert_eq!((tournament.status, tournament.dropouts().count()), (TournamentStatus::Finished, 0));
    let results = rows(&results_csv(&db, SEASON).unwrap());
    let columns = ["name", "won", "drawn", "lost", "goals_for", "goals_against", "points"];
    let table: Vec<_> =
        rows(&table_csv(&tournament)).iter().map(|row| columns.map(|it| row[it].clone())).collect();
    let names: Vec<String> = table.iter().map(|row| row[0].clone()).collect();
    assert_eq!(table, table_from(&results, &names));
    assert!(table.iter().any(|row| row[0] == "'=1+1") && table.iter().any(|row| row[4] != "0"));

    // Seven in the evening in the organiser's Kyiv, before and after its clocks go forward.
    let mut dates: Vec<&str> = results.iter().map(|row| &row["date"][5..13]).collect();
    dates.dedup();
    assert_eq!(dates, ["03-02T17", "03-09T17", "03-16T17", "03-23T17", "03-30T16", "04-06T16", "04-13T16"]);
    let no_shows: Vec<_> =
        results.iter().filter(|row| row["how"] == "no-show").map(|row| &row["round"]).collect();
    assert_eq!(no_shows, ["3"]);
    assert_eq!([&results[0]["winner"], &results[0]["how"]], [corrected.id(), "ruling"]);

    let mut outlasted_their_week = 0;
    for row in results.iter().filter(|row| row["how"] != "no-show") {
        let table = db.table(MatchId(row["match"].parse().unwrap())).unwrap().unwrap();
        assert!(matches!(table.status, Status::Finished(_)) && table.game.outcome().is_some());
        let log = db.log(table.id).unwrap();
        assert!(!log.iter().any(|entry| matches!(entry, Entry::TimedOut { .. })), "match {}", table.id);
        assert_eq!(log.iter().any(|entry| matches!(entry, Entry::Joined { .. })), table.id == substituted);
        let [date, started, ended] =
            ["date", "started", "ended"].map(|it| row[it].parse::<Timestamp>().unwrap());
        assert!((0..=36).contains(&started.duration_since(date).as_hours()), "{row:?}");
        outlasted_their_week += usize::from(ended.duration_since(date).as_hours() > 7 * 24);
    }
    assert!(outlasted_their_week > 0);
}
