//! The clocks of a match, and the deadlines that follow from them.

use serde::{Deserialize, Serialize};

use super::time::Countdown;
use super::{Audience, Change, Intent, Notify, PlayerId, Settings, Span, Status, Table, Time};

/// What a teammate gets however little of the team's time is left.
const GRACE: Span = Span::seconds(20);
const NUDGE_AFTER: Span = Span::seconds(10);
/// The least time for which an empty side waits for a new player.
const VACANCY_WAIT: Span = Span::minutes(5);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Clocks {
    turn: Option<Countdown>,
    /// Runs instead of `turn` during an out-of-turn decision.
    aside: Option<Countdown>,
    pub period: Option<Countdown>,
    /// The teammate whom `turn` last ran for.
    mover: Option<PlayerId>,
    /// Those whose time ran out in this stage. Their remaining seats play defaults.
    pub timed_out: Vec<PlayerId>,
    /// The team's time is spent, and its players are moving on grace.
    pub overtime: bool,
    pub reminded: bool,
    pub nudge_at: Option<Time>,
    pub nudge: Option<Nudge>,
    #[serde(rename = "stirred_at")]
    pub active_at: Time,
    pub vacant_since: Option<Time>,
    pub retry_at: Option<Time>,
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
    /// A lobby or a match in which nothing has happened for too long.
    Idle,
    Retry,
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

    fn decision(&self) -> Option<&Countdown> {
        self.aside.as_ref().or(self.turn.as_ref())
    }

    pub fn stop(&mut self, now: Time) {
        for clock in [&mut self.turn, &mut self.aside, &mut self.period].into_iter().flatten() {
            clock.stop(now);
        }
    }
}

impl Table {
    /// When the awaited people run out of time, given that a waiting clock starts `now`.
    pub fn time_limit(&self, now: Time) -> Option<Time> {
        let clock = self.clocks.decision().filter(|_| !self.awaited_people().is_empty())?;
        Some(clock.end().unwrap_or(now + clock.left(now)))
    }

    pub fn period_left(&self, now: Time) -> Option<Span> {
        self.clocks.period.map(|clock| clock.left(now))
    }

    pub(super) fn horn_is_due(&self, now: Time) -> bool {
        self.is_live() && self.period_left(now) == Some(Span::ZERO)
    }

    /// Whether [`Change::shown`] has anything to do.
    pub fn waits_to_be_shown(&self) -> bool {
        let clocks = &self.clocks;
        let mut faces = [clocks.decision(), clocks.period.as_ref()].into_iter().flatten();
        let waiting = faces.any(|clock| clock.end().is_none());
        clocks.retry_at.is_some() || (waiting && self.is_live())
    }

    /// Whether the last attempt to show the match was refused.
    pub fn is_blocked(&self) -> bool {
        self.clocks.retry_at.is_some()
    }

    pub fn nudge(&self) -> Option<Nudge> {
        self.clocks.nudge
    }

    pub fn deadline(&self, alarm: Alarm) -> Option<Time> {
        self.deadlines().into_iter().find(|(kind, _)| *kind == alarm).map(|(_, at)| at)
    }

    pub fn deadlines(&self) -> Vec<(Alarm, Time)> {
        if !self.status.is_open() {
            return Vec::new();
        }
        let clocks = &self.clocks;
        let turn_time = self.settings.turn_time.unwrap_or_default();
        let patience = match self.status {
            // Long enough for three time-outs on each side to come first.
            Status::Running => self.settings.idle_patience.max(Span(turn_time.0 * 7)),
            _ => self.settings.lobby_patience.max(turn_time),
        };
        let turn = clocks.decision().and_then(Countdown::end).filter(|_| !self.awaited_people().is_empty());
        // While the rules do not allow the horn, the action that allows it sounds it.
        let horn = clocks.period.and_then(|clock| clock.end()).filter(|_| self.game.horn().is_some());
        let deadlines = [
            (Alarm::Turn, turn),
            (Alarm::Reminder, turn.filter(|_| !clocks.reminded).map(|end| end + Span(-turn_time.0 / 4))),
            (Alarm::Nudge, clocks.nudge_at),
            (Alarm::Horn, horn),
            (Alarm::Offer, self.offer.map(|offer| offer.expires)),
            (Alarm::Vacancy, clocks.vacant_since.map(|since| since + VACANCY_WAIT.max(turn_time))),
            (Alarm::Idle, Some(clocks.active_at + patience)),
            (Alarm::Retry, clocks.retry_at),
            (Alarm::Computer, self.awaited_computer().map(|_| Time::default())),
        ];
        deadlines.into_iter().filter_map(|(alarm, at)| Some((alarm, at?))).collect()
    }
}

impl Change<'_> {
    /// The board of `prompt` reached the players at `at`: only now may their time run.
    pub fn shown(&mut self, prompt: u32, at: Time) {
        let live = prompt == self.table.prompt && self.table.is_live();
        let clocks = &mut self.table.clocks;
        clocks.retry_at = None;
        if live {
            let decision = clocks.aside.as_mut().or(clocks.turn.as_mut());
            for clock in [decision, clocks.period.as_mut()].into_iter().flatten() {
                clock.start(at);
            }
        }
    }

    /// A board has been failing to reach the players since `since`: their time stands until it is shown.
    pub fn not_shown(&mut self, since: Time) {
        self.table.clocks.stop(since);
    }

    pub(super) fn begin_stage(&mut self) {
        self.before.new_stage = true;
        let clocks = &mut self.table.clocks;
        clocks.turn = self.table.settings.turn_time.map(Countdown::stopped_at);
        clocks.timed_out.clear();
        (clocks.mover, clocks.overtime, clocks.reminded) = (None, false, false);
    }

    /// Brings the clocks in line with whom the table now awaits.
    pub(super) fn set_clocks(&mut self) {
        let now = self.now;
        let awaited = self.table.awaited_people();
        let live = self.table.is_live();
        let aside = self.table.game.is_aside();
        let moved_on = self.table.prompt != self.before.prompt;
        let fresh = self.table.settings.turn_time.map(Countdown::stopped_at);
        let clocks = &mut self.table.clocks;

        if !live {
            clocks.stop(now);
        } else if let Some(turn) = &mut clocks.turn {
            if aside || awaited.is_empty() {
                turn.stop(now);
            } else if let [mover] = awaited[..]
                && clocks.mover.replace(mover).is_some_and(|last| last != mover)
                && turn.left(now) < GRACE
            {
                *turn = Countdown::stopped_at(GRACE);
                clocks.overtime = true;
            }
        }
        if moved_on {
            if aside || clocks.aside.is_some() {
                clocks.reminded = false;
            }
            clocks.aside = fresh.filter(|_| aside);
        }

        if moved_on || awaited != self.before.awaited {
            (clocks.nudge, clocks.nudge_at) = (None, None);
        }
        let newly_awaited: Vec<PlayerId> = awaited
            .into_iter()
            .filter(|player| self.before.new_stage || !self.before.awaited.contains(player))
            .collect();
        // A new board mentions them. An edited one notifies nobody.
        if !newly_awaited.is_empty() && !self.before.new_stage {
            clocks.nudge_at = Some(now + NUDGE_AFTER);
        }
        self.summon(&newly_awaited);
    }

    /// Calls those among `players` who asked to be told by DM.
    pub(super) fn summon(&mut self, players: &[PlayerId]) {
        for &player in players {
            let wants_dm = |user| self.world.preferences(user).notify == Notify::Dm;
            if self.table.roster[player].user().is_some_and(wants_dm) {
                self.send(Audience::Player(player), Intent::Summons);
            }
        }
    }
}
