//! The clocks of a match, when they run, and the deadlines that follow from them.

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::gathering::Gathering;
use super::rests::Rests;
use super::time::Countdown;
use super::{
    Audience, Change, Intent, Notify, PlayerId, Settings, SharedClock, Span, Status, Table, Time, WallTime,
};
use crate::games::{Awaiting, BySide};

const NUDGE_AFTER: Span = Span::seconds(10);
/// The least time for which an empty side waits for a new player.
const VACANCY_WAIT: Span = Span::minutes(5);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Clocks {
    #[serde(flatten)]
    pub allowance: Allowance,
    pub period: Option<Countdown>,
    pub nudge_at: Option<Time>,
    pub nudge: Option<Nudge>,
    /// When the match last moved on. Steps that can be taken back and made again do not count.
    #[serde(rename = "stirred_at")]
    pub active_at: Time,
    pub vacant_since: Option<Time>,
    /// How long each side has stood empty before one of its own players came back.
    #[serde(default)]
    pub absence: BySide<Span>,
    pub retry_at: Option<Time>,
    /// It is the board that Discord refuses, which no change to a room or a role can mend.
    #[serde(default)]
    pub is_refused: bool,
    #[serde(default, skip_serializing_if = "Rests::is_empty")]
    pub rests: Rests,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub awaited_since: Option<WallTime>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gathering: Option<Gathering>,
}

/// A mention of whoever is awaited, beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nudge {
    /// Tells this nudge from the match's others.
    pub number: u32,
    /// Time is nearly up.
    pub urgent: bool,
}

/// The kinds of deadline. A match has at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Turn,
    Reminder,
    Nudge,
    Horn,
    Offer,
    Vacancy,
    /// A lobby, a pause or a match in which nothing has happened for too long.
    Idle,
    Retry,
    /// Someone who is awaited may begin or cease to rest.
    Rest,
    /// Two clubs' time to gather is up.
    Start,
    /// The computer is to move. As a deadline, that survives a restart.
    Computer,
}

impl Clocks {
    pub fn new(settings: &Settings, now: Time) -> Clocks {
        Clocks {
            period: settings.period_time.map(Countdown::stopped_at),
            active_at: now,
            ..Clocks::default()
        }
    }

    pub fn stop(&mut self, now: Time) {
        self.allowance.stop(now);
        self.stop_period(now);
        if let Some(gathering) = &mut self.gathering {
            gathering.clock.stop(now);
        }
    }

    fn stop_period(&mut self, now: Time) {
        if let Some(period) = &mut self.period {
            period.stop(now);
        }
    }
}

impl Table {
    /// `None` if nobody is awaited, and in a match that schema 1 stored, until its next turn.
    pub fn awaited_since(&self) -> Option<WallTime> {
        self.clocks.awaited_since
    }

    /// The time of the awaited people, if they have a clock.
    pub fn turn_clock(&self) -> Option<Countdown> {
        self.clocks.allowance.clock().copied().filter(|_| !self.awaited_people().is_empty())
    }

    pub fn period_clock(&self) -> Option<Countdown> {
        self.clocks.period
    }

    pub fn period_left(&self, now: Time) -> Option<Span> {
        self.clocks.period.map(|clock| clock.left(now))
    }

    pub(super) fn horn_is_due(&self, now: Time) -> bool {
        self.is_live() && self.period_left(now) == Some(Span::ZERO)
    }

    /// A period's time is for play. It stands while a side lines up, or that side could sit it out.
    fn is_lining_up(&self) -> bool {
        matches!(self.game.awaits(), Awaiting::Side(_))
    }

    /// Whether [`Change::shown`] has anything to do.
    pub fn waits_to_be_shown(&self) -> bool {
        let period = self.clocks.period.as_ref().filter(|_| !self.is_lining_up());
        let waiting =
            [self.clocks.allowance.clock(), period].into_iter().flatten().any(|it| it.end().is_none());
        let has_news = self.recent_moves.is_unseen || self.has_lost_orders_to_tell();
        self.is_blocked() || ((waiting || has_news) && self.is_live())
    }

    /// Whether the last attempt to show the match was refused.
    pub fn is_blocked(&self) -> bool {
        self.clocks.retry_at.is_some()
    }

    pub fn nudge(&self) -> Option<Nudge> {
        self.clocks.nudge
    }

    /// How long it may be paused or idle. That is long enough for three time-outs on each side to come first.
    pub fn pause_limit(&self) -> Span {
        self.settings.idle_patience.max(Span(self.settings.turn_time.unwrap_or_default().0 * 7))
    }

    pub fn deadline(&self, alarm: Alarm) -> Option<Time> {
        self.deadlines().into_iter().find(|(kind, _)| *kind == alarm).map(|(_, at)| at)
    }

    pub fn deadlines(&self) -> Vec<(Alarm, Time)> {
        if !self.status.is_open() {
            return Vec::new();
        }
        let clocks = &self.clocks;
        if let Some(gathering) = &clocks.gathering {
            return self.gathering_deadlines(gathering);
        }
        let turn_time = self.settings.turn_time.unwrap_or_default();
        let patience = match self.status {
            Status::Running => self.pause_limit(),
            _ => self.settings.lobby_patience.max(turn_time),
        };
        let idle = clocks.active_at + patience;
        let awaits_people = !self.awaited_people().is_empty();
        let is_resting = clocks.rests.since.is_some();
        let turn = self.turn_clock().and_then(|clock| clock.end());
        let reminder = match self.settings.turn_time {
            Some(_) => self.turn_clock().and_then(|clock| clock.down_to(Span(turn_time.0 / 4))),
            None => (awaits_people && !is_resting).then_some(idle + Span(-patience.0 / 4)),
        };
        // While the rules do not allow the horn, the action that allows it sounds it.
        let horn = clocks.period.and_then(|clock| clock.end()).filter(|_| self.game.horn().is_some());
        let vacancy = clocks
            .vacant_since
            .zip(self.roster.vacant_side())
            .map(|(since, side)| since + Span(VACANCY_WAIT.max(turn_time).0 - clocks.absence[side].0));
        let deadlines = [
            (Alarm::Turn, turn),
            (Alarm::Reminder, reminder.filter(|_| !clocks.allowance.reminded)),
            (Alarm::Nudge, clocks.nudge_at),
            (Alarm::Horn, horn),
            (Alarm::Offer, self.offer.map(|offer| offer.expires)),
            (Alarm::Vacancy, vacancy),
            // An empty side's own deadline comes first, or leaving just before this one would dodge a loss.
            (Alarm::Idle, (!is_resting).then(|| vacancy.map_or(idle, |vacancy| idle.max(vacancy + Span(1))))),
            (Alarm::Rest, clocks.rests.next_change),
            (Alarm::Retry, clocks.retry_at),
            (Alarm::Computer, self.awaited_computer().map(|_| Time::default())),
        ];
        deadlines.into_iter().filter_map(|(alarm, at)| Some((alarm, at?))).collect()
    }
}

impl Change<'_> {
    /// The board of `prompt` reached the players at `at`: only now may their time run.
    pub fn shown(&mut self, prompt: u32, at: Time) {
        if self.table.clocks.retry_at.take().is_some() && self.table.offer.is_some() {
            // It was given up on while the room was out of reach.
            self.send(Audience::Room, Intent::Offer);
        }
        if prompt == self.table.prompt && self.table.is_live() {
            self.table.recent_moves.is_unseen = false;
            self.date_lost_orders();
            self.start_clocks(at);
        }
    }

    fn start_clocks(&mut self, at: Time) {
        let is_in_play = !self.table.is_lining_up();
        let clocks = &mut self.table.clocks;
        let period = clocks.period.as_mut().filter(|_| is_in_play);
        for clock in [clocks.allowance.clock_mut(), period].into_iter().flatten() {
            clock.start(at);
        }
    }

    /// A board has been failing to reach the players since `since`: their time stands until it is shown.
    pub fn not_shown(&mut self, since: Time) {
        self.table.clocks.stop(since);
    }

    pub(super) fn begin_stage(&mut self) {
        self.before.new_stage = true;
        self.table.clocks.allowance = Allowance::new(&self.table.settings);
        self.table.recent_moves.is_unseen = true;
        self.table.roster.forget_offers();
    }

    /// Brings the clocks in line with whom the table now awaits.
    pub(super) fn set_clocks(&mut self) {
        let awaited = self.table.awaited_people();
        let moved_on = self.table.prompt != self.before.prompt;
        self.share_time();
        if !self.table.is_live() || self.table.is_lining_up() {
            self.table.clocks.stop_period(self.now);
        }
        // Whoever goes on deciding needs no board to know it, and must not outrun their clock by being quick.
        let goes_on =
            moved_on && !self.before.new_stage && !awaited.is_empty() && awaited == self.before.awaited;
        if goes_on && !self.table.is_blocked() {
            self.start_clocks(self.now);
        }

        let clocks = &mut self.table.clocks;
        if moved_on || awaited != self.before.awaited {
            (clocks.nudge, clocks.nudge_at) = (None, None);
        }
        if self.before.new_stage || awaited != self.before.awaited {
            clocks.awaited_since = (!awaited.is_empty()).then(|| self.world.wall_time());
        }
        let newly_awaited: Vec<PlayerId> = awaited
            .into_iter()
            .filter(|player| self.before.new_stage || !self.before.awaited.contains(player))
            .collect();
        // A new board mentions them. An edited one notifies nobody.
        if !newly_awaited.is_empty() && !self.before.new_stage {
            clocks.nudge_at = Some(self.now + NUDGE_AFTER);
        }
        self.summon(&newly_awaited);
        self.call_the_host();
        self.honour_rests();
    }

    /// An edited lobby notifies nobody, and its host may have opened it hours ago.
    fn call_the_host(&mut self) {
        let host = self.table.awaited_host();
        if self.table.status != Status::Lobby || host == self.before.awaited_host {
            return;
        }
        let wall_time = self.world.wall_time();
        let when_awake = |host| {
            let availability = self.world.preferences(host).availability;
            self.now + (SharedClock(vec![&availability]).runs_from(wall_time + NUDGE_AFTER) - wall_time)
        };
        (self.table.clocks.nudge, self.table.clocks.nudge_at) = (None, host.map(when_awake));
    }

    /// Calls those among `players` who asked to be told by DM. Whoever rests is called once that is over.
    pub(super) fn summon(&mut self, players: &[PlayerId]) {
        for &player in players {
            let wants_dm = |user| self.world.preferences(user).notify == Notify::Dm;
            if self.is_resting(player) {
                let uncalled = &mut self.table.clocks.rests.uncalled;
                uncalled.extend(Some(player).filter(|player| !uncalled.contains(player)));
            } else if self.table.roster[player].user().is_some_and(wants_dm) && !self.table.venue.is_direct {
                self.send(Audience::Player(player), Intent::Summons);
            }
        }
    }
}
