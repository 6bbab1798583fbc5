//! Calendars, no-shows, goals and seeding.

use super::*;
use crate::table::{Rating, WallTime};

const WEEK: Span = Span::days(7);

fn weekly(format: Format, entrants: usize) -> Run {
    let mut tournament = signed_up(format, entrants);
    tournament.terms.round_time = Some(WEEK);
    Run::starting(tournament)
}

impl Run {
    fn reach_week(&mut self, week: i64) {
        while self.it.next_date().is_some_and(|(_, date)| date.0 <= WEEK.0 * week) {
            self.it.ring_alarm(&mut Stillness(Time(WEEK.0 * week)));
            self.advance();
        }
    }

    fn match_of(&self, entrant: usize) -> [usize; 2] {
        *self.playing().iter().find(|sides| sides.contains(&entrant)).unwrap()
    }

    fn miss(&mut self, sides: [usize; 2], entrant: usize) {
        let winner = if sides[0] == entrant { Side::Blue } else { Side::Red };
        self.end(sides, finished(Outcome::Won(winner), Verdict::NoShow));
    }
}

#[test]
fn a_round_begins_on_its_date_whether_or_not_the_last_has_ended() {
    let mut run = weekly(Format::RoundRobin, 4);
    run.end([0, 3], RED_WINS);
    assert_eq!((run.playing(), run.it.next_date()), (vec![[2, 1]], Some((1, WallTime(WEEK.0)))));
    run.reach_week(1);
    assert_eq!(run.playing(), [[2, 1], [3, 1], [0, 2]]);
    run.playing().into_iter().for_each(|sides| run.end(sides, DRAW));
    assert_eq!((run.playing().len(), run.it.status), (0, TournamentStatus::Running));
}

#[test]
fn a_knockout_on_a_calendar_waits_for_both_the_date_and_the_winners() {
    let mut run = weekly(Format::Knockout, 8);
    [[0, 7], [3, 4]].into_iter().for_each(|sides| run.end(sides, RED_WINS));
    assert_eq!(run.playing(), [[1, 6], [2, 5]]);
    run.reach_week(1);
    assert_eq!(run.playing(), [[1, 6], [2, 5], [0, 3]]);
}

#[test]
fn a_swiss_pairs_an_unfinished_match_as_a_draw() {
    let mut run = weekly(Format::Swiss, 8);
    assert_eq!(run.playing(), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    run.end([0, 4], RED_WINS);
    run.end([5, 1], BLUE_WINS);
    run.reach_week(1);
    // The two winners, the four who are still playing, and the two losers.
    let mut second = run.playing().split_off(2);
    second.iter_mut().for_each(|sides| sides.sort_unstable());
    assert_eq!(second, [[0, 1], [2, 3], [6, 7], [4, 5]]);
}

#[test]
fn only_a_second_no_show_in_a_row_withdraws() {
    let mut run = weekly(Format::RoundRobin, 8);
    for (week, comes) in [false, true, false, false].into_iter().enumerate() {
        assert_eq!(run.it[EntrantId(0)].exit, None, "in week {week}");
        run.reach_week(week as i64);
        if comes { run.end(run.match_of(0), DRAW) } else { run.miss(run.match_of(0), 0) }
    }
    assert_eq!(run.it[EntrantId(0)].exit, Some(Exit::NoShow));
    assert_eq!(run.it.standings().last().map(|row| (row.entrant.0, row.lost)), Some((0, 6)));

    let opponent = |run: &Run, week: usize| {
        run.it.rounds[week].iter().find_map(|it| it.opponent_of(EntrantId(0))).unwrap().0
    };
    run.correct([0, opponent(&run, 1)], Correction::Win).unwrap();
    assert_eq!(run.it[EntrantId(0)].exit, Some(Exit::NoShow), "that match was none of the two");
    run.correct([0, opponent(&run, 2)], Correction::Draw).unwrap();
    assert_eq!(run.it[EntrantId(0)].exit, None);
}

#[test]
fn no_shows_are_in_a_row_by_their_rounds_whichever_ends_first() {
    let mut run = weekly(Format::RoundRobin, 6);
    run.reach_week(2);
    let own: Vec<_> = run.playing().into_iter().filter(|sides| sides.contains(&0)).collect();
    run.miss(own[0], 0);
    run.miss(own[2], 0);
    assert_eq!(run.it[EntrantId(0)].exit, None);
    run.miss(own[1], 0);
    assert_eq!(run.it[EntrantId(0)].exit, Some(Exit::NoShow));
}

#[test]
fn whoever_withdraws_forfeits_each_of_their_running_matches() {
    let mut run = weekly(Format::RoundRobin, 4);
    run.reach_week(1);
    run.it.withdraw(UserId(3)).unwrap();
    assert_eq!(run.it.forfeits(), [(MatchId(0), Side::Blue), (MatchId(2), Side::Red)]);
}

#[test]
fn goals_break_a_tie_in_hockey_except_under_the_first_rules() {
    for (edition, order) in [(Edition::Second, [2, 1, 0]), (Edition::First, [0, 1, 2])] {
        let game = AnyGame::named("hockey").unwrap();
        let mut run = Run::starting(Tournament { game, ..signed_up(Format::RoundRobin, 3) });
        run.it.edition = edition;
        // Each wins once: 0 beats 1 by 1–0, 1 beats 2 by 2–1, and 2 beats 0 by 3–0.
        while let Some(&[red, blue]) = run.playing().first() {
            let red_wins = (red + 1) % 3 == blue;
            let [won, lost] = [[1, 0], [2, 1], [3, 0]][if red_wins { red } else { blue }];
            let goals =
                if red_wins { BySide { red: won, blue: lost } } else { BySide { red: lost, blue: won } };
            run.end_with_goals([red, blue], if red_wins { RED_WINS } else { BLUE_WINS }, Some(goals));
        }
        assert_eq!(run.it.standings().iter().map(|row| row.entrant.0).collect::<Vec<_>>(), order);
    }
}

#[test]
fn seeding_by_rating_keeps_the_best_apart() {
    struct Rated;

    impl Surroundings for Rated {
        fn now(&self) -> Time {
            Time(0)
        }

        fn roll(&mut self, _: u32) -> u32 {
            0
        }

        fn preferences(&self, _: UserId) -> Preferences {
            Preferences::default()
        }

        fn rating(&self, user: UserId, _: GuildId, _: &'static str) -> Rating {
            Rating { skill: [20.0, 31.0, 25.0, 30.0][user.0 as usize], uncertainty: 1.0 }
        }
    }

    let mut run = Run { it: signed_up(Format::Knockout, 4), matches: Vec::new() };
    run.it.terms.seeding = Seeding::Rating;
    run.it.start(HOST, false, &mut Rated).unwrap();
    run.advance();
    assert_eq!(run.playing(), [[1, 0], [3, 2]]);
}

#[test]
fn a_side_that_resigns_while_it_leads_keeps_no_goals() {
    let mut run = Run::starting(Tournament {
        game: AnyGame::named("hockey").unwrap(),
        ..signed_up(Format::RoundRobin, 2)
    });
    run.end_with_goals(
        [0, 1],
        finished(Outcome::Won(Side::Blue), Verdict::Resigned),
        Some(BySide { red: 2, blue: 0 }),
    );
    assert!(run.it.standings().iter().all(|row| row.goals_for == 0));
    run.correct([0, 1], Correction::Win).unwrap();
    assert_eq!(run.it.standings()[0].goals_for, 2);
}
