//! Matches between clubs. Ann is the captain of Red's, with Cal; Ben of Blue's, with Dee.

use super::*;
use crate::ai::Level;
use crate::games::BySide;

const WAIT: Span = Span::minutes(15);

struct Gathered(Table, World);

impl Gathered {
    fn new(tournament: Option<TournamentId>) -> Gathered {
        let venue = Venue::plain(GuildId(1), ChannelId(1));
        let table =
            Table::new(AnyGame::named("hockey").unwrap(), venue, Settings::plain(Some(TURN_TIME)), Time(0));
        let club =
            |id, members: [UserId; 2]| Club { members: members.map(person).into(), ..Club::from(ClubId(id)) };
        let mut gathered = Gathered(Table { tournament, ..table }, World::default());
        gathered.adjust(|it| it.gather(BySide { red: club(1, [ANN, CAL]), blue: club(2, [BEN, DEE]) }, WAIT));
        gathered
    }

    fn change(&mut self, edit: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut table = self.0.clone();
        let mut change = Change::new(&mut table, &mut self.1);
        edit(&mut change)?;
        change.finish();
        self.0 = table;
        Ok(())
    }

    fn adjust(&mut self, edit: impl FnOnce(&mut Change<'_>)) {
        let done = self.change(|change| {
            edit(change);
            Ok(())
        });
        done.unwrap();
    }

    fn join(&mut self, user: UserId, side: Side) -> Result<(), Refusal> {
        self.change(|it| it.join(person(user), side))
    }

    fn wait(&mut self) -> Status {
        self.1.now = self.1.now + WAIT;
        self.adjust(|it| it.ring_alarms());
        self.0.status
    }
}

#[test]
fn only_members_sit_and_it_begins_when_both_captains_are_ready() {
    let mut it = Gathered::new(None);
    assert_eq!(it.join(DEE, Side::Red), Err(Refusal::NotAMember));
    assert_eq!(it.change(|it| it.get_ready(ANN)), Err(Refusal::NoMemberSeated));
    for (user, side) in [(CAL, Side::Red), (DEE, Side::Blue), (ANN, Side::Red)] {
        it.join(user, side).unwrap();
    }
    assert_eq!(it.change(|it| it.add_computer(ANN, Side::Red, Level::Hard)), Err(Refusal::ClubMatch));
    assert_eq!(it.change(|it| it.start(CAL, true)), Err(Refusal::ClubMatch));
    assert_eq!(it.change(|it| it.get_ready(DEE)), Err(Refusal::NotAClubCaptain));
    it.change(|it| it.get_ready(BEN)).unwrap();
    it.change(|it| it.leave(DEE, None)).unwrap();
    it.join(DEE, Side::Blue).unwrap();
    it.change(|it| it.get_ready(ANN)).unwrap();
    assert_eq!(it.0.status, Status::Lobby, "Blue was empty for a moment, and so is not ready");
    it.change(|it| it.get_ready(BEN)).unwrap();
    assert_eq!(it.0.status, Status::Running);
    assert_eq!(it.0.roster.captain(Side::Red), it.0.roster.find(ANN));
    assert_eq!(it.join(UserId(9), Side::Blue), Err(Refusal::NotAMember));
    assert_eq!(it.change(|it| it.leave(DEE, Some(Level::Hard))), Err(Refusal::ClubMatch));
}

#[test]
fn at_its_time_it_begins_with_whoever_has_come() {
    let no_show = Status::Finished(Ending { outcome: Outcome::Won(Side::Blue), verdict: Verdict::NoShow });
    let season = Some(TournamentId(1));
    for (tournament, comers, status) in [
        (season, &[(CAL, Side::Red), (DEE, Side::Blue)][..], Status::Running),
        (season, &[(DEE, Side::Blue)], no_show),
        (season, &[], Status::Cancelled(Cancellation::NobodyCame)),
        (None, &[(DEE, Side::Blue)], Status::Cancelled(Cancellation::Expired)),
    ] {
        let mut it = Gathered::new(tournament);
        comers.iter().for_each(|&(user, side)| it.join(user, side).unwrap());
        assert_eq!(it.wait(), Status::Lobby, "no time runs before the lobby is shown");
        it.adjust(|it| it.gathering_shown());
        assert_eq!(it.wait(), status);
    }
}

#[test]
fn in_a_tournament_a_club_cannot_call_off_but_can_send_a_substitute() {
    let mut it = Gathered::new(Some(TournamentId(1)));
    assert_eq!(it.change(|it| it.decline(BEN)), Err(Refusal::TournamentMatch));
    it.join(ANN, Side::Red).unwrap();
    it.join(BEN, Side::Blue).unwrap();
    it.change(|it| it.begin()).unwrap();
    it.change(|it| it.leave(BEN, None)).unwrap();
    it.change(|it| it.take_seat(person(DEE), Side::Blue)).unwrap();
    assert!(it.0.is_live());
}

#[test]
fn sitting_down_again_brings_no_second_reminder() {
    let mut it = Gathered::new(None);
    it.0.settings.turn_time = None;
    it.adjust(|it| it.gathering_shown());
    it.1.now = it.0.deadline(Alarm::Reminder).unwrap();
    it.adjust(|it| it.ring_alarms());
    it.join(ANN, Side::Red).unwrap();
    assert!(it.0.nudge().is_some() && it.0.deadline(Alarm::Reminder).is_none());
}
