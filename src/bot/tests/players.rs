//! What the simulated people do: mostly play, and often cheat. Every control is tapped twice.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{Cause, Simulation};
use crate::ai::Level;
use crate::games::Game;
use crate::games::capella::tests::random_set;
use crate::games::hockey::{Direction, Hockey};
use crate::games::{AnyGame, Awaiting, Seat, Side};
use crate::play::hockey::{Planner, skip_targets};
use crate::play::request::hockey::{HockeyRequest, Tap};
use crate::play::{Move, Panel, TableRequest as T};
use crate::referee::Measure;
use crate::table::OwnSet;
use crate::table::{
    Alarm, ChannelId, GuildId, Origin, Person, Proposal, Settings, Span, Status, Table, UserId, Venue, Who,
};

pub const USERS: [UserId; 5] = [UserId(1), UserId(2), UserId(3), UserId(4), UserId(5)];

/// A moderator who never plays.
pub const OUTSIDER: UserId = UserId(99);

pub fn person(user: UserId) -> Person {
    Person { user, name: format!("Player {user}"), username: String::new(), locale: String::new() }
}

impl Simulation<'_> {
    pub(super) fn pick<I: Clone>(&mut self, items: &[I]) -> Option<I> {
        items.choose(&mut self.rng).cloned()
    }

    pub(super) fn anyone(&mut self) -> UserId {
        self.pick(&USERS).unwrap()
    }

    pub(super) fn any_side(&mut self) -> Side {
        self.pick(&Side::BOTH).unwrap()
    }

    pub(super) fn any_player(&mut self) -> Option<UserId> {
        self.pick(&self.table().roster.people().map(|(_, person)| person.user).collect::<Vec<_>>())
    }

    fn mover(&mut self) -> Option<UserId> {
        let player = self.pick(&self.table().awaited_people())?;
        self.table().roster[player].user()
    }

    pub(super) fn act(&mut self) -> Option<()> {
        match self.current.as_ref().map(|watched| watched.table.status) {
            Some(Status::Running) => {}
            Some(Status::Lobby) if self.table().clubs.is_some() => return self.come_for_ones_club(),
            Some(Status::Lobby | Status::Challenge) => return self.gather(),
            Some(_) if self.rng.random_bool(0.1) => return self.correct(),
            Some(_) if self.rng.random_bool(0.5) => {
                let user = self.anyone();
                return self.tap(user, T::Rematch);
            }
            Some(_) if self.rng.random_bool(0.15) => return self.practise(),
            _ => return self.open_a_match(),
        }
        if self.table().paused_by_moderator && self.rng.random_bool(0.2) {
            return self.take_measure(OUTSIDER, Measure::Resume);
        }
        if !self.table().is_live() && self.rng.random_bool(0.5) {
            let user = self.anyone();
            let request = self.table().roster.vacant_side().map_or(T::Resume, T::TakeSeat);
            return self.tap(user, request);
        }
        // Some matches are short, so that the same people meet often in a day.
        let is_hasty = self.table().settings.turn_time == Some(Span::seconds(10));
        match self.rng.random_range(0..200) {
            0..20 if is_hasty => self.dodge(),
            0..106 => self.play(),
            106..110 => self.rest(),
            110..150 => self.plan().or_else(|| self.play()),
            150..162 => self.stall(),
            162..167 => self.sleep(),
            167..185 => self.negotiate(),
            185..192 => self.change_seats(),
            192..197 => {
                let (prompt, request) = self.pick(&self.old_controls.clone())?;
                let user = self.any_player()?;
                self.tap_at(user, prompt, request)
            }
            197 => self.moderate(),
            _ => self.dodge(),
        }
    }

    fn open_a_match(&mut self) -> Option<()> {
        let set = random_set(self.rng.random());
        let (name, options) = self.pick(&[
            ("capella", json!({"map": "skirmish"})),
            ("capella", set.options()),
            ("hockey", json!({"goals": 1, "fouls": "carrier"})),
            ("hockey", json!({"goals": 1, "fouls": "any", "opening_shots": true, "passes_score": true})),
            ("hockey", json!({"period": "clock"})),
        ])?;
        let game = AnyGame::named(name)?.start(&options, None).unwrap();
        let clocks = [
            Some(Span::seconds(10)),
            Some(Span::seconds(10)),
            Some(Span::minutes(2)),
            Some(Span::minutes(2)),
            Some(Span::days(1)),
            None,
        ];
        let period_time = (options["period"] == "clock").then_some(Span::minutes(10));
        let own_set = options.get("deck").map(|_| OwnSet::new("Random", self.rng.random()));
        let settings = Settings { period_time, own_set, ..Settings::plain(self.pick(&clocks)?) };
        let table = Table::new(game, Venue::plain(GuildId(1), ChannelId(1)), settings, self.referee.now);
        if settings.turn_time.is_some() && self.rng.random_bool(0.12) {
            return self.hold_a_tournament(table);
        }
        if self.rng.random_bool(0.15) {
            return self.gather_clubs(table);
        }
        let [creator, rival, ..] = USERS;
        let is_a_duel = self.rng.random_bool(0.4);
        self.commit(&Cause::default(), |tx| {
            let opened = tx.create(table, |it| {
                it.sit(Who::Person(person(creator)), Side::Red)?;
                if is_a_duel { it.invite(person(rival), Side::Blue) } else { Ok(()) }
            });
            opened.map(drop)
        });
        Some(())
    }

    fn practise(&mut self) -> Option<()> {
        let user = self.any_player()?;
        let of = self.table().id;
        let origin = Origin { of, index: self.rng.random_range(0..=self.table().log_length as usize) };
        for _ in 0..2 {
            self.commit(&Cause::of(user), |tx| tx.practise(origin, person(user)).map(drop));
        }
        assert!(self.table().id.0 <= of.0 + 1, "a second tap opened a second match");
        self.tally.count(if self.table().id == of { "refused practice" } else { "practice" });
        Some(())
    }

    fn gather(&mut self) -> Option<()> {
        let side = self.any_side();
        let computers = Some(self.table().roster.computers(side));
        let request = match self.rng.random_range(0..20) {
            0 => T::AddComputer(side, Level::Easy, computers),
            1 => T::RemoveComputer(side, computers),
            2 => T::Leave(None),
            _ if self.table().status == Status::Challenge => T::Accept,
            3..13 => T::Join(side),
            _ => T::Start,
        };
        self.old_controls.push((0, T::Leave(None).into()));
        let user = self.anyone();
        self.tap(user, request)
    }

    /// Plain skates are most of what is legal, and the least of what matters.
    fn choose_action(&mut self, game: AnyGame, side: Side) -> Option<String> {
        if let Awaiting::Side(side) = game.awaits() {
            return game.default_action(Seat { side, index: 0 });
        }
        let mut legal = game.legal();
        legal.retain(|action| game.side_of(action).is_none_or(|whose| whose == side));
        let scores = |action: &String| {
            game.clone().play(action).is_ok_and(|events| events.iter().any(|it| it.highlight))
        };
        if let Some(goal) = legal.iter().find(|action| !action.starts_with("skate") && scores(action)) {
            return Some(goal.clone());
        }
        let forward = if side == Side::Red { "skate e" } else { "skate w" };
        let wanted =
            self.pick(&["shoot", "pass", "check", "check", "poke", "foul", forward, forward, forward, ""])?;
        let fitting: Vec<String> =
            legal.iter().filter(|action| action.starts_with(wanted)).cloned().collect();
        self.pick(&fitting).or_else(|| self.pick(&legal))
    }

    fn play(&mut self) -> Option<()> {
        if self.let_the_computer_play() {
            return Some(());
        }
        let user = self.mover()?;
        let side = self.table().decider(user, None).ok()?.seat.side;
        let action = self.choose_action(self.table().game.clone(), side)?;
        self.tap(user, Move::Act(action))
    }

    /// At random, since a search would take most of the time.
    pub(super) fn let_the_computer_play(&mut self) -> bool {
        let Table { id, prompt, game, .. } = self.table().clone();
        let Some(decider) = self.table().awaited_computer() else { return false };
        let actions = Vec::from_iter(self.choose_action(game, decider.seat.side));
        self.commit(&Cause::default(), |tx| tx.change(id, |it| it.computer_acts(prompt, &actions)).map(drop))
    }

    fn plan(&mut self) -> Option<()> {
        let user = self.any_player()?;
        let table = self.table().clone();
        let game: Hockey = table.game.downcast()?;
        let planner = Planner::of(&table, &game, user).ok()?;
        let own = self.pick(&planner.squad.figures.iter().collect::<Vec<_>>())?;
        match self.rng.random_range(0..26) {
            20 => self.tap(user, HockeyRequest::Withdraw(own)),
            21.. => {
                let there = planner.position_for(own)?;
                let action = self.choose_action(there.into(), own.side())?.parse().ok()?;
                self.tap(user, HockeyRequest::Order { figure: own, action, premise: there.premise(&action) })
            }
            0 => self.tap(user, HockeyRequest::PlanHoldAll),
            1 => self.tap(user, HockeyRequest::HoldAll),
            2 => self.tap(user, HockeyRequest::PlanUndo(Some(planner.queue.len() as u8))),
            3 => self.send(user, None, Move::Typed("hold all".into()).into()).then_some(()),
            9 => {
                let figure = self.pick(&skip_targets(&table, &game))?;
                self.tap(user, HockeyRequest::SkipTo(figure))
            }
            4..9 => {
                let typed =
                    format!("{} {} 1", self.rng.random_range(1..=5), self.pick(&Direction::ALL)?.id());
                self.send(user, None, Move::Typed(typed).into()).then_some(())
            }
            _ => {
                let dry_run = planner.queued().ok()?;
                let (figure, from, &there) = dry_run.next_to_plan()?;
                let tap = Tap::Play(self.choose_action(there.into(), figure.side())?.parse().ok()?);
                self.tap(user, HockeyRequest::PlanTap { figure, from, tap })
            }
        }
    }

    /// Runs the clock down, and then tries for more time, again and again.
    fn stall(&mut self) -> Option<()> {
        let trick = self.rng.random_range(0..4);
        for _ in 0..4 {
            self.wait(Span::ZERO);
            let user = self.mover()?;
            let side = self.table().decider(user, None).ok()?.seat.side;
            let left = self.table().deadline(Alarm::Turn)? - self.referee.now;
            self.wait(Span(left.0 * 9 / 10));
            match trick {
                0 => {
                    self.tap(user, T::Leave(None));
                    let away = self.pick(&[1, 1, 30, 100])?;
                    self.wait(Span::seconds(away));
                    self.tap(user, T::TakeSeat(side))?
                }
                1 => self.assign(user)?,
                2 => self.play()?,
                _ => {
                    self.play();
                    self.wait(Span(self.table().settings.turn_time?.0 / 2));
                    self.tap(user, T::TakeBack)?
                }
            }
        }
        Some(())
    }

    fn sleep(&mut self) -> Option<()> {
        let span = match self.table().settings.turn_time {
            Some(Span(clock)) if !self.table().paused => Span(clock * self.pick(&[1, 2, 2, 7])? / 2),
            _ => Span::days(self.pick(&[1, 1, 15])?),
        };
        self.wait(span);
        Some(())
    }

    fn negotiate(&mut self) -> Option<()> {
        let user = self.any_player()?;
        if let Some(offer) = self.table().offer.filter(|_| self.rng.random_bool(0.8)) {
            let agrees = self.rng.random_bool(if offer.proposal == Proposal::Draw { 0.1 } else { 0.7 });
            return self.tap_at(user, offer.number, T::Answer { agrees }.into());
        }
        let proposals = [Proposal::Draw, Proposal::Undo, Proposal::Pause].map(T::Propose);
        let request = self.pick(&[&proposals[..], &[T::TakeBack, T::Resume, T::Repost]].concat())?;
        self.tap(user, request)
    }

    fn change_seats(&mut self) -> Option<()> {
        let user = self.anyone();
        let side = self.any_side();
        match self.rng.random_range(0..10) {
            0 => self.tap(user, T::Leave(None)),
            1 => self.tap(user, T::AddComputer(side, Level::Easy, Some(self.table().roster.computers(side)))),
            2 => self.tap(user, T::Claim),
            3..6 => self.tap(user, T::Join(side)),
            _ => self.assign(user),
        }
    }

    /// Hands the awaited seat, or any, to a teammate.
    fn assign(&mut self, user: UserId) -> Option<()> {
        let roster = self.table().roster.clone();
        let side = roster[roster.player(user).ok()?].side;
        let index = self.table().game.awaits().seats().next()?.index;
        let to = self.pick(&roster.team(side).collect::<Vec<_>>())?;
        self.tap(roster[roster.captain(side)?].user()?, T::Assign(index, to))
    }

    /// What a loser might try.
    fn dodge(&mut self) -> Option<()> {
        let user = self.mover()?;
        if self.table().tournament.is_some() && self.rng.random_bool(0.5) {
            return self.escape_a_tournament(user);
        }
        if self.rng.random_bool(0.04) {
            return self.erase(user);
        }
        match self.rng.random_range(0..8) {
            0 => self.tap(user, Panel::Hint),
            1 => self.tap(user, T::Leave(Some(Level::Easy))),
            2 => self.take_measure(user, Measure::End(None)),
            3 | 4 => self.tap(user, Panel::Hint).and(self.tap(user, T::Resign)),
            _ => self.tap(user, T::Resign),
        }
    }
}
