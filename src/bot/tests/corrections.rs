//! A corrected history against one that was right from the start, in all that is stored of each person.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::players::{OUTSIDER, person};
use crate::games::{AnyGame, Outcome, Side};
use crate::referee::{Error, Measure, Sandbox};
use crate::store::{Db, League, StoreError};
use crate::table::{ChannelId, GuildId, MatchId, Refusal, Settings, Span, Table, Time, UserId, Venue};

const LEAGUE: League = League { guild: GuildId(1), game: "capella" };
const PEOPLE: u64 = 8;
const OUTCOMES: [Option<Outcome>; 4] =
    [Some(Outcome::Won(Side::Red)), Some(Outcome::Won(Side::Blue)), Some(Outcome::Draw), None];

/// One or two a side, now and then with a hint, and now and then followed by an erasure.
fn play(referee: &mut Sandbox<'_>, number: u64, outcome: Option<Outcome>) {
    let mut rng = ChaCha8Rng::seed_from_u64(number);
    let mut users: Vec<UserId> = (1..=PEOPLE).map(UserId).collect();
    users.shuffle(&mut rng);
    let seated = rng.random_range(2..=4);
    let takes_a_hint = rng.random_bool(0.15);
    referee.now = referee.now + Span::days(1);
    referee.rng = ChaCha8Rng::seed_from_u64(number);
    let venue = Venue::plain(LEAGUE.guild, ChannelId(1));
    let table = Table::new(AnyGame::named(LEAGUE.game).unwrap(), venue, Settings::plain(None), referee.now);
    let created = referee.transact(|tx| {
        let id = tx
            .create(table, |it| {
                (0..seated).try_for_each(|place| it.join(person(users[place]), Side::BOTH[place % 2]))?;
                it.begin()
            })?
            .id;
        for turn in 0..2 {
            tx.change(id, |it| {
                let decider = it.table().deciders()[0];
                let user = it.table().roster[decider.player].user().unwrap();
                if takes_a_hint && turn == 0 {
                    it.use_hint(user)?;
                }
                it.act(user, None, &it.table().game.default_action(decider.seat).unwrap())
            })?;
        }
        tx.change(id, |it| it.end(outcome))?;
        if rng.random_bool(0.02) { tx.erase_wholly(users[0]) } else { Ok(()) }
    });
    created.unwrap();
}

fn careers(db: &Db) -> Vec<String> {
    let career = |user| {
        let results = db.career(LEAGUE, user)?.map(|it| (it.rated, it.unrated));
        let against: Vec<_> =
            (1..=PEOPLE).map(|other| db.head_to_head(LEAGUE, user, UserId(other))).collect();
        let rating =
            (db.rating(LEAGUE, user)?, db.ranked(LEAGUE, user)?, db.rating_history(LEAGUE, user, 1000)?);
        Ok::<_, StoreError>(format!("{results:?} {rating:?} {against:?}"))
    };
    (1..=PEOPLE).map(|user| career(UserId(user)).unwrap()).collect()
}

fn with_a_referee<T>(work: impl FnOnce(&mut Sandbox<'_>) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let db = Db::open(&folder.path().join("corrected.db")).unwrap();
    let sandbox = |db| Sandbox { db, now: Time(0), outages: Span::ZERO, rng: ChaCha8Rng::seed_from_u64(1) };
    db.in_savepoint(|_| Ok::<T, StoreError>(work(&mut sandbox(&db)))).unwrap()
}

fn correct(referee: &mut Sandbox<'_>, id: u64, by: UserId, outcome: Option<Outcome>) -> Result<(), Error> {
    referee.transact(|tx| tx.moderate(MatchId(id), by, Measure::Correct(outcome), "").map(drop)).map(drop)
}

#[test]
fn a_corrected_history_gives_the_same_as_one_that_was_right_from_the_start() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let right: Vec<Option<Outcome>> = (0..400).map(|_| *OUTCOMES.choose(&mut rng).unwrap()).collect();
    let expected = with_a_referee(|referee| {
        (1..).zip(&right).for_each(|(id, &outcome)| play(referee, id, outcome));
        careers(referee.db)
    });
    let corrected = with_a_referee(|referee| {
        let mut wrong = Vec::new();
        for (id, &outcome) in (1..).zip(&right) {
            let entered = if id == 1 || (id < 380 && rng.random_bool(0.1)) {
                OUTCOMES.into_iter().filter(|&it| it != outcome).nth(id as usize % 3).unwrap()
            } else {
                outcome
            };
            wrong.extend((entered != outcome).then_some((id, outcome)));
            play(referee, id, entered);
            // Matches go on ending while the ratings have yet to follow these.
            if id == 380 {
                wrong[1..].shuffle(&mut rng);
                wrong
                    .drain(..)
                    .rev()
                    .for_each(|(id, outcome)| correct(referee, id, OUTSIDER, outcome).unwrap());
            }
        }
        assert!(referee.db.first_stale_result().unwrap().is_some());
        assert_ne!(careers(referee.db), expected);
        referee.refresh_ratings();
        careers(referee.db)
    });
    assert_eq!(corrected, expected);
}

#[test]
fn voiding_someones_only_result_takes_their_rating_away_and_no_player_may_do_it() {
    with_a_referee(|referee| {
        play(referee, 1, Some(Outcome::Draw));
        let player = referee.db.table(MatchId(1)).unwrap().unwrap().roster.people().next().unwrap().1.user;
        assert!(referee.db.rating(LEAGUE, player).unwrap().is_some());
        assert!(matches!(correct(referee, 1, player, None), Err(Error::Refused(Refusal::OwnMatch))));
        correct(referee, 1, OUTSIDER, None).unwrap();
        assert!(matches!(correct(referee, 1, OUTSIDER, None), Err(Error::Refused(Refusal::SameResult))));
        assert_eq!(
            (referee.db.rating(LEAGUE, player).unwrap(), referee.db.rated_players(LEAGUE).unwrap()),
            (None, 0)
        );
    });
}
