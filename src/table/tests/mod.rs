//! The table's rules, with a clock and dice that the tests hold.

mod clocks;
mod clubs;
mod offers;
mod rests;
mod seats;
mod stakes;
mod stalling;
mod turns;

use serde_json::{Value, json};

use super::*;
use crate::games::{AnyGame, Outcome, Side};

const ANN: UserId = UserId(1);
const BEN: UserId = UserId(2);
const CAL: UserId = UserId(3);
const DEE: UserId = UserId(4);
const TURN_TIME: Span = Span::minutes(2);

#[derive(Default)]
struct World {
    now: Time,
    preferences: Preferences,
    /// Ann's alone.
    availability: Availability,
}

impl Surroundings for World {
    fn now(&self) -> Time {
        self.now
    }

    /// Red wins every toss, and every card is the deck's first.
    fn roll(&mut self, _: u32) -> u32 {
        0
    }

    fn preferences(&self, user: UserId) -> Preferences {
        let mut preferences = self.preferences.clone();
        if user == ANN {
            preferences.availability = self.availability.clone();
        }
        preferences
    }
}

struct Played {
    table: Table,
    world: World,
    log: Vec<Entry>,
    sent: Vec<(Audience, Intent)>,
}

fn person(user: UserId) -> Person {
    Person { user, name: user.to_string(), username: String::new(), locale: String::new() }
}

impl Played {
    fn lobby(game: &str, options: &Value, red: &[UserId], blue: &[UserId]) -> Played {
        let venue = Venue::plain(GuildId(1), ChannelId(1));
        let period_time = (options["period"] == "clock").then_some(Span::minutes(1));
        let settings = Settings { period_time, ..Settings::plain(Some(TURN_TIME)) };
        let table =
            Table::new(AnyGame::named(game).unwrap().start(options, None).unwrap(), venue, settings, Time(0));
        let mut played = Played { table, world: World::default(), log: Vec::new(), sent: Vec::new() };
        for (side, team) in [(Side::Red, red), (Side::Blue, blue)] {
            for &user in team {
                played.change(|change| change.join(person(user), side)).unwrap();
            }
        }
        played
    }

    fn begin_with_turn_time(mut self, turn_time: Option<Span>) -> Played {
        self.table.settings.turn_time = turn_time;
        self.change(|change| change.begin()).unwrap();
        self
    }

    fn started(game: &str, options: &Value, red: &[UserId], blue: &[UserId]) -> Played {
        let mut played = Played::lobby(game, options, red, blue);
        played.change(|change| change.begin()).unwrap();
        played
    }

    fn capella(red: &[UserId], blue: &[UserId]) -> Played {
        Played::started("capella", &json!({"map": "skirmish"}), red, blue)
    }

    /// Red 2 has attacked Blue 1.
    fn battle(red: &[UserId], blue: &[UserId]) -> Played {
        let mut played = Played::capella(red, blue);
        played.play(&["move c2", "move c4", "move c4"]);
        played
    }

    /// Red 5 has the puck at g12, with Red 3 at c11 and Red 2 behind him at g8.
    fn hockey(options: &Value, red: &[UserId], blue: &[UserId]) -> Played {
        let mut played = Played::started("hockey", options, red, blue);
        played.play(&["place red e7 g8 c11 k11 g12 g2", "place blue e19 i19 c15 k15 g14 g24"]);
        played
    }

    /// Commits a change as the referee does, and delivers its board at once.
    fn change<T>(&mut self, edit: impl FnOnce(&mut Change<'_>) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let value = self.change_unseen(edit)?;
        let (prompt, now) = (self.table.prompt, self.world.now);
        self.change_unseen(|change| {
            change.shown(prompt, now);
            Ok(value)
        })
    }

    fn change_unseen<T>(
        &mut self,
        edit: impl FnOnce(&mut Change<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut table = self.table.clone();
        let mut change = Change::new(&mut table, &mut self.world);
        let value = edit(&mut change)?;
        let effects = change.finish();
        self.log.extend(effects.entries);
        self.sent.extend(effects.intents.into_iter().map(|(audience, _, intent)| (audience, intent)));
        self.table = serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
        assert_eq!(crate::games::Record::new(&table.game, self.actions()).replay().unwrap(), self.table.game);
        Ok(value)
    }

    /// Each action is played by whoever is awaited first.
    fn play(&mut self, actions: &[&str]) {
        for action in actions {
            let user = self.awaited()[0];
            self.change(|change| change.act(user, None, action)).unwrap();
        }
    }

    /// Lets time pass, ringing each deadline when it comes.
    fn wait(&mut self, span: Span) {
        let until = self.world.now + span;
        let next = |table: &Table| {
            table
                .deadlines()
                .into_iter()
                .filter(|(alarm, _)| *alarm != Alarm::Computer)
                .map(|(_, at)| at)
                .min()
        };
        while let Some(at) = next(&self.table).filter(|&at| at <= until) {
            self.world.now = self.world.now.max(at);
            self.change(|change| {
                change.ring_alarms();
                Ok(())
            })
            .unwrap();
        }
        self.world.now = until;
    }

    fn awaited(&self) -> Vec<UserId> {
        self.table
            .awaited_people()
            .into_iter()
            .filter_map(|player| self.table.roster[player].user())
            .collect()
    }

    fn actions(&self) -> Vec<String> {
        actions_of(&self.log)
    }

    fn time_left(&self) -> Option<Span> {
        self.table.deadline(Alarm::Turn).map(|at| at - self.world.now)
    }

    fn id(&self, user: UserId) -> PlayerId {
        self.table.roster.find(user).unwrap()
    }

    fn ending(&self) -> Option<(Outcome, Verdict)> {
        let Status::Finished(ending) = self.table.status else { return None };
        Some((ending.outcome, ending.verdict))
    }

    fn strikes(&self, user: UserId) -> u8 {
        self.table.roster[self.id(user)].timeouts_in_a_row
    }

    fn agree(&mut self, asker: UserId, proposal: Proposal, judge: UserId) {
        self.change(|change| change.propose(asker, proposal)).unwrap();
        let number = self.table.offer.unwrap().number;
        self.change(|change| change.answer(judge, number, true)).unwrap();
    }
}
