//! Quiet hours and days away. Ann has them, is Red, and moves first.

use super::*;

fn at(time: &str) -> WallTime {
    WallTime(time.parse::<jiff::Timestamp>().unwrap().as_millisecond())
}

/// From 23:00 to 07:00 in Kyiv, which is 21:00 to 05:00 UTC in winter.
fn sleeper() -> Availability {
    let mut availability = Availability::default();
    let routine = Routine { zone: Some("Europe/Kyiv".into()), quiet_hours: QuietHours::new(23 * 60, 7 * 60) };
    availability.choose_routine(routine, WallTime(0));
    availability
}

impl Played {
    fn slow(start: &str, turn_time: Option<Span>) -> Played {
        let mut played = Played::lobby("capella", &json!({"map": "skirmish"}), &[ANN], &[BEN]);
        played.world = World { now: Time(at(start).0), availability: sleeper(), ..World::default() };
        played.begin_with_turn_time(turn_time)
    }

    /// Rings each deadline as it comes.
    fn live_until(&mut self, time: &str) {
        let until = Time(at(time).0);
        while let Some(next) =
            self.table.deadlines().into_iter().map(|(_, at)| at).min().filter(|&it| it <= until)
        {
            self.world.now = next.max(self.world.now);
            self.change(|change| {
                change.ring_alarms();
                Ok(())
            })
            .unwrap();
        }
        self.world.now = until;
    }

    fn go_away(&mut self, days: u16) {
        self.world.availability.go_away(days, WallTime(self.world.now.0));
        self.change(|change| {
            change.hear_of_rest(ANN, true);
            Ok(())
        })
        .unwrap();
    }

    fn time_outs(&self) -> usize {
        self.log.iter().filter(|entry| matches!(entry, Entry::TimedOut { .. })).count()
    }
}

#[test]
fn a_clock_of_six_hours_stands_through_the_night_and_a_faster_one_does_not() {
    let mut slow = Played::slow("2027-01-10T19:00Z", Some(Span::hours(6)));
    slow.live_until("2027-01-11T08:59Z");
    assert_eq!(slow.time_outs(), 0);
    slow.live_until("2027-01-11T09:00Z");
    assert_eq!(slow.time_outs(), 1);
    // Ben has no quiet hours.
    assert_eq!(slow.table.deadline(Alarm::Turn), Some(Time(at("2027-01-11T15:00Z").0)));

    let mut fast = Played::slow("2027-01-10T19:00Z", Some(Span::minutes(359)));
    fast.live_until("2027-01-11T01:00Z");
    assert_eq!(fast.time_outs(), 1);
}

#[test]
fn a_turn_that_comes_at_night_is_called_in_the_morning_and_only_once() {
    let mut played = Played::lobby("capella", &json!({"map": "skirmish"}), &[ANN], &[BEN]);
    played.world =
        World { now: Time(at("2027-01-10T23:00Z").0), availability: sleeper(), ..World::default() };
    played.world.preferences.notify = Notify::Dm;
    let mut played = played.begin_with_turn_time(Some(Span::days(3)));
    let calls = |played: &Played| {
        played.sent.iter().filter(|(_, it)| matches!(it, Intent::Summons | Intent::Nudge)).count()
    };
    played.live_until("2027-01-11T04:59Z");
    assert_eq!(calls(&played), 0);
    played.live_until("2027-01-13T06:00Z");
    assert_eq!(calls(&played), 2, "a nudge and a DM");
}

#[test]
fn the_night_of_a_change_to_summer_time_is_an_hour_shorter() {
    let availability = sleeper();
    let clock = SharedClock(vec![&availability]);
    assert_eq!(clock.runs_from(at("2027-03-27T22:00Z")), at("2027-03-28T04:00Z"));
    assert_eq!(clock.runs_out(at("2027-03-27T20:00Z"), Span::days(1)), at("2027-03-29T11:00Z"));
    let routine = availability.chosen_routine();
    assert_eq!(routine.later(at("2027-03-23T17:00Z"), Span::days(7)), at("2027-03-30T16:00Z"));
    assert_eq!(routine.later(at("2027-03-27T17:00Z"), Span::hours(36)), at("2027-03-29T05:00Z"));
}

#[test]
fn a_change_of_hours_takes_effect_a_day_later() {
    let mut availability = sleeper();
    let afternoons = Routine { zone: Some("UTC".into()), quiet_hours: QuietHours::new(12 * 60, 18 * 60) };
    availability.choose_routine(afternoons.clone(), at("2027-01-10T13:00Z"));
    // Saying it again does not put it off.
    availability.choose_routine(afternoons, at("2027-01-11T12:00Z"));
    let times = [
        "2027-01-10T14:00Z",
        "2027-01-10T23:00Z",
        "2027-01-11T12:59Z",
        "2027-01-11T13:00Z",
        "2027-01-11T23:00Z",
    ];
    assert_eq!(times.map(|time| availability.is_resting(at(time))), [false, true, false, true, false]);
}

#[test]
fn days_away_are_counted_whole_and_come_back_after_a_year() {
    let mut availability = Availability::default();
    availability.go_away(10, at("2027-12-20T12:00Z"));
    availability.go_away(1, at("2027-12-21T12:00Z"));
    availability.come_back(at("2027-12-22T12:01Z"));
    assert_eq!(availability.days_left(at("2028-01-02T00:00Z")), 18);
    availability.go_away(19, at("2028-01-02T00:00Z"));
    assert!(!availability.is_resting(at("2028-01-02T01:00Z")));
    assert_eq!(availability.days_left(at("2028-12-23T00:00Z")), 21);
}

#[test]
fn three_weeks_away_lose_no_match_with_a_clock_or_without() {
    for turn_time in [Some(Span::days(1)), None] {
        let mut played = Played::slow("2027-01-10T10:00Z", turn_time);
        played.play(&["move c2", "move c4"]);
        played.go_away(21);
        assert!(played.sent.contains(&(Audience::Room, Intent::Absence(PlayerId(0)))));
        played.live_until("2027-02-01T17:00Z");
        assert_eq!((played.table.status, played.time_outs()), (Status::Running, 0));
        // Whoever stays away after that still loses.
        played.live_until("2027-03-01T00:00Z");
        assert!(played.time_outs() > 0 || played.table.status.outcome() == Some(Outcome::Won(Side::Blue)));
    }
}

#[test]
fn a_period_cannot_be_sat_out_on_holiday() {
    let mut played = Played::hockey(&json!({"period": "clock"}), &[ANN], &[BEN]);
    played.table.settings.turn_time = Some(Span::hours(6));
    played.go_away(2);
    played.live_until("1970-01-02T23:00Z");
    assert_eq!(played.table.period_left(played.world.now), Some(Span::minutes(1)));
}

#[test]
fn no_player_ends_a_moderators_pause_but_it_runs_out() {
    let mut played = Played::slow("2027-01-10T10:00Z", Some(Span::days(1)));
    played.change(|change| change.suspend()).unwrap();
    assert_eq!(played.change(|change| change.resume(ANN)), Err(Refusal::PausedByModerator));
    assert_eq!(played.change(|change| change.act(ANN, None, "move c2")), Err(Refusal::PausedByModerator));
    played.live_until("2027-01-24T10:00Z");
    assert!(played.table.is_live() && played.time_outs() == 0);
}

#[test]
fn a_figure_cannot_be_passed_from_sleeper_to_sleeper_for_ever() {
    let mut played = Played::hockey(&json!({"goals": 1}), &[CAL, DEE, ANN], &[BEN]);
    played.table.settings.turn_time = Some(Span::hours(6));
    played.go_away(2);
    let seat = played.table.deciders()[0].seat.index;
    let [cal, dee, ann] = [0, 1, 2].map(PlayerId);
    let waits_for = |played: &Played| played.table.entitled_to_rest().first().map(|it| it.player);
    for (heir, is_waited_for) in [(dee, true), (ann, false), (cal, true)] {
        played.change(|change| change.assign(CAL, seat, heir)).unwrap();
        assert_eq!(waits_for(&played), is_waited_for.then_some(heir));
        assert!(played.table.turn_clock().unwrap().is_running(played.world.now));
    }
}
