//! Tournaments played out with made-up results. Every roll is 0, so the lot keeps the order of entry.

mod seasons;
mod swiss;

use proptest::prelude::*;

use super::*;
use crate::games::{AnyGame, BySide, Outcome, Side};
use crate::table::rehearsal::Stillness;
use crate::table::{
    Cancellation, ChannelId, Ending, GuildId, MatchId, Person, Preferences, Settings, Span, Status,
    Surroundings, Time, UserId, Venue, Verdict,
};

const HOST: UserId = UserId(999);
const RED_WINS: Status = finished(Outcome::Won(Side::Red), Verdict::Played);
const BLUE_WINS: Status = finished(Outcome::Won(Side::Blue), Verdict::Played);
const BLUE_ABSENT: Status = finished(Outcome::Won(Side::Red), Verdict::NoShow);
const DRAW: Status = finished(Outcome::Draw, Verdict::Agreed);

const fn finished(outcome: Outcome, verdict: Verdict) -> Status {
    Status::Finished(Ending { outcome, verdict })
}

fn person(user: UserId) -> Person {
    Person { user, name: user.to_string(), username: String::new(), locale: String::new() }
}

/// Users and entrants are both numbered from 0.
fn signed_up(format: Format, entrants: usize) -> Tournament {
    let venue = Venue::plain(GuildId(1), ChannelId(1));
    let settings = Settings::plain(Some(Span::days(1)));
    let game = AnyGame::all().next().unwrap();
    let mut tournament = Tournament::new(format, game, venue, settings, person(HOST), Time(0));
    (0..entrants as u64)
        .for_each(|user| tournament.join(Party::Person(person(UserId(user))), Time(0)).unwrap());
    tournament
}

/// A tournament with the referee's part played for it.
struct Run {
    it: Tournament,
    /// Red and Blue of every match so far, by its id.
    matches: Vec<[usize; 2]>,
}

impl Run {
    fn of(format: Format, entrants: usize) -> Run {
        Run::starting(signed_up(format, entrants))
    }

    fn starting(it: Tournament) -> Run {
        let mut run = Run { it, matches: Vec::new() };
        run.it.start(HOST, false, &mut Stillness(Time(0))).unwrap();
        run.advance();
        run
    }

    fn advance(&mut self) {
        for fixture in self.it.advance() {
            assert!(self.it[fixture.sides.red].can_play() && self.it[fixture.sides.blue].can_play());
            self.it.begin(fixture, MatchId(self.matches.len() as u64));
            self.matches.push([fixture.sides.red.0, fixture.sides.blue.0]);
        }
    }

    fn playing(&self) -> Vec<[usize; 2]> {
        self.it.live_matches().map(|id| self.matches[id.0 as usize]).collect()
    }

    fn end(&mut self, sides: [usize; 2], status: Status) {
        self.end_with_goals(sides, status, None);
    }

    fn end_with_goals(&mut self, sides: [usize; 2], status: Status, goals: Option<BySide<u32>>) {
        let id = self.it.live_matches().find(|id| self.matches[id.0 as usize] == sides).unwrap();
        self.it.hear(Report { id, status, sequel: None, goals }, &mut Stillness(Time(0)));
        self.advance();
    }

    fn correct(&mut self, pair: [usize; 2], correction: Correction) -> Result<usize, Refusal> {
        let amendment = Amendment::Correct(pair.map(|user| UserId(user as u64)), correction);
        let annulled = self.it.dry_run(|it| it.amend(amendment))?.1.annulled;
        self.it.amend(amendment)?;
        self.advance();
        Ok(annulled)
    }

    fn champion(&self) -> Option<usize> {
        self.it.champion().map(|entrant| entrant.0)
    }
}

#[test]
fn only_its_host_or_a_moderator_starts_a_sign_up_of_two_or_more() {
    let world = &mut Stillness(Time(0));
    assert_eq!(signed_up(Format::Knockout, 1).start(HOST, false, world), Err(Refusal::TooFew));
    assert_eq!(signed_up(Format::Knockout, 2).start(UserId(0), false, world), Err(Refusal::NotHost));
    assert_eq!(signed_up(Format::Knockout, 2).start(UserId(0), true, world), Ok(()));
}

#[test]
fn a_full_sign_up_has_room_again_after_a_removal_but_not_for_the_removed() {
    let mut tournament = signed_up(Format::RoundRobin, 20);
    assert_eq!(tournament.join(Party::Person(person(HOST)), Time(0)), Err(Refusal::Full { limit: 20 }));
    tournament.amend(Amendment::Remove(UserId(3))).unwrap();
    assert_eq!(tournament.join(Party::Person(person(UserId(3))), Time(0)), Err(Refusal::Removed));
    assert_eq!(tournament.join(Party::Person(person(HOST)), Time(0)), Ok(()));
}

#[test]
fn a_sign_up_starts_at_its_time_if_it_can_and_an_idle_one_lapses() {
    let lapsed = TournamentStatus::Cancelled(Cancellation::Expired);
    for (entrants, starts, status) in
        [(2, Some(Time(5)), TournamentStatus::Running), (1, Some(Time(5)), lapsed), (2, None, lapsed)]
    {
        let mut tournament = Tournament { starts, ..signed_up(Format::Knockout, entrants) };
        tournament.ring_alarm(&mut Stillness(Time(4)));
        assert_eq!(tournament.status, TournamentStatus::SignUp);
        tournament.ring_alarm(&mut Stillness(tournament.deadline().unwrap()));
        assert_eq!(tournament.status, status);
    }
}

#[test]
fn of_five_entrants_three_get_byes_and_two_of_those_meet_at_once() {
    assert_eq!(Run::of(Format::Knockout, 5).playing(), [[3, 4], [1, 2]]);
}

#[test]
fn a_drawn_knockout_is_replayed_with_sides_swapped_and_then_tossed_for() {
    let mut run = Run::of(Format::Knockout, 2);
    run.end([0, 1], DRAW);
    run.end([1, 0], DRAW);
    assert_eq!(run.it.rounds[0][0].decision, Some(Decision::Won(EntrantId(1), Ground::Coin)));
}

#[test]
fn when_both_stay_away_their_next_opponent_walks_over() {
    let mut run = Run::of(Format::Knockout, 4);
    run.end([0, 3], Status::Cancelled(Cancellation::NobodyCame));
    assert_eq!(run.champion(), None);
    run.end([1, 2], BLUE_WINS);
    assert_eq!(run.champion(), Some(2));
}

#[test]
fn under_the_first_rules_a_no_show_is_not_asked_again_until_a_moderator_excuses_them() {
    let mut run = Run::of(Format::RoundRobin, 4);
    run.it.edition = Edition::First;
    run.end([0, 3], BLUE_ABSENT);
    while let Some(&sides) = run.playing().first() {
        run.end(sides, RED_WINS);
    }
    assert_eq!(run.matches.len(), 4);
    run.correct([0, 3], Correction::PlayAgain).unwrap();
    while let Some(&sides) = run.playing().first() {
        run.end(sides, RED_WINS);
    }
    assert_eq!(run.matches.len(), 7);
}

#[test]
fn a_corrected_semi_final_annuls_the_final_and_reopens_the_tournament() {
    let mut run = Run::of(Format::Knockout, 4);
    [[0, 3], [1, 2], [0, 1]].into_iter().for_each(|sides| run.end(sides, RED_WINS));
    assert_eq!((run.correct([0, 3], Correction::Win), run.champion()), (Ok(0), Some(0)));
    assert_eq!(run.correct([0, 3], Correction::Draw), Err(Refusal::NoDraws));
    assert_eq!(run.correct([0, 2], Correction::Win), Err(Refusal::NotPaired));
    assert_eq!(run.correct([3, 0], Correction::Win), Ok(1));
    assert_eq!((run.it.status, run.playing()), (TournamentStatus::Running, vec![[3, 1]]));
}

#[test]
fn those_level_on_points_are_ranked_by_their_own_match() {
    let mut run = Run::of(Format::RoundRobin, 4);
    for pair in [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]] {
        run.correct(pair, Correction::Win).unwrap();
    }
    let table: Vec<_> = run.it.standings().iter().map(|row| (row.entrant.0, row.half_points())).collect();
    assert_eq!(table, [(1, 4), (0, 4), (2, 2), (3, 2)]);
}

#[test]
fn a_leader_who_withdraws_ranks_below_those_who_stayed() {
    let mut run = Run::of(Format::RoundRobin, 4);
    for pair in [[0, 1], [0, 2], [1, 2], [1, 3], [2, 3]] {
        run.correct(pair, Correction::Win).unwrap();
    }
    run.it.withdraw(UserId(0)).unwrap();
    run.correct([3, 0], Correction::Win).unwrap();
    let table: Vec<_> = run.it.standings().iter().map(|row| (row.entrant.0, row.half_points())).collect();
    assert_eq!(table, [(1, 4), (2, 2), (3, 2), (0, 4)]);
    assert_eq!(run.champion(), Some(1));
}

#[test]
fn a_final_cannot_be_given_to_someone_who_withdrew() {
    let mut run = Run::of(Format::Knockout, 2);
    run.it.withdraw(UserId(0)).unwrap();
    run.end([0, 1], BLUE_WINS);
    assert_eq!(run.correct([0, 1], Correction::Win), Err(Refusal::ChampionIsOut));
}

#[test]
fn a_round_robin_pairs_everyone_once_and_shares_out_the_sides() {
    for entrants in 2..=Format::RoundRobin.most_entrants() {
        let mut run = Run::of(Format::RoundRobin, entrants);
        while let Some(&sides) = run.playing().first() {
            run.end(sides, DRAW);
        }
        for one in 0..entrants {
            let met = |other| {
                run.matches.iter().filter(|sides| sides.contains(&one) && sides.contains(&other)).count()
            };
            assert!((0..entrants).all(|other| other == one || met(other) == 1));
            let [red, blue] =
                [0, 1].map(|side| run.matches.iter().filter(|sides| sides[side] == one).count());
            assert!(red.abs_diff(blue) <= 1, "{one} of {entrants} plays {red} and {blue}");
        }
    }
}

#[test]
fn a_knockout_of_any_size_takes_one_match_for_each_loser() {
    for entrants in 2..=Format::Knockout.most_entrants() {
        let mut run = Run::of(Format::Knockout, entrants);
        while let Some(&sides) = run.playing().last() {
            run.end(sides, RED_WINS);
        }
        assert_eq!((run.matches.len(), run.champion()), (entrants - 1, Some(0)));
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(128))]

    #[test]
    fn whatever_happens_nobody_plays_two_matches_at_once_and_it_ends(
        format in prop::sample::select(<Format as strum::VariantArray>::VARIANTS),
        size in 0..31_usize,
        events in prop::collection::vec((0..12_usize, 0..64_usize), 0..80),
    ) {
        let entrants = 2 + size % (format.most_entrants() - 1);
        let [abandoned, empty] = [Cancellation::Abandoned, Cancellation::NobodyCame].map(Status::Cancelled);
        let endings = [RED_WINS, BLUE_WINS, DRAW, DRAW, BLUE_ABSENT, abandoned, empty];
        let mut run = Run::of(format, entrants);
        for (event, pick) in events {
            let (playing, user) = (run.playing(), UserId((pick % entrants) as u64));
            let met = run.matches[pick % run.matches.len()];
            // Refusals are part of the game here.
            match event {
                0..7 if !playing.is_empty() => run.end(playing[pick % playing.len()], endings[event]),
                7 => run.it.erase(user),
                8 => drop(run.it.amend(Amendment::Remove(user))),
                9 => drop(run.correct(met, Correction::PlayAgain)),
                _ => drop(run.correct([met[1], met[0]], Correction::Win)),
            }
            run.advance();
            let mut busy = run.playing().concat();
            prop_assert_eq!(busy.is_empty(), run.it.status == TournamentStatus::Finished);
            busy.sort_unstable();
            // A Swiss may be told to play an old match again beside a new one.
            prop_assert!(format == Format::Swiss || busy.windows(2).all(|pair| pair[0] != pair[1]));
            let settled = run.it.clone();
            run.advance();
            prop_assert_eq!(&run.it, &settled);
        }
        for _ in 0..200 {
            if let Some(&sides) = run.playing().first() {
                run.end(sides, DRAW);
            }
        }
        prop_assert_eq!(run.it.status, TournamentStatus::Finished);
    }
}
