//! One change to a table, and everything that follows from it.

use super::{
    Audience, Entry, GuildId, Intent, Nudge, PlayerId, Preferences, Rating, Table, Time, UserId, WallTime,
};

/// What a table needs from outside.
pub trait Surroundings {
    fn now(&self) -> Time;

    fn wall_time(&self) -> WallTime {
        WallTime(self.now().0)
    }

    /// A fair number below `sides`.
    fn roll(&mut self, sides: u32) -> u32;
    fn preferences(&self, user: UserId) -> Preferences;

    fn rating(&self, _user: UserId, _guild: GuildId, _game: &'static str) -> Rating {
        Rating::default()
    }

    /// A person's matches in the server and game of `like` that counted in the last day, or still may.
    fn rated_today(&self, _user: UserId, _like: &Table) -> Vec<Table> {
        Vec::new()
    }
}

/// What must be stored with the changed table, in the same transaction.
#[derive(Debug, Default)]
pub struct Effects {
    pub entries: Vec<Entry>,
    /// Each with its place in the match's order of dispatches.
    pub intents: Vec<(Audience, u32, Intent)>,
}

/// A table being changed. After a refusal the table may be half changed, and must be discarded.
pub struct Change<'a> {
    pub(super) table: &'a mut Table,
    pub(super) world: &'a mut dyn Surroundings,
    pub(super) now: Time,
    pub(super) before: Before,
    pub(super) entries: Vec<Entry>,
    intents: Vec<(Audience, Intent)>,
    is_from_live_board: bool,
}

/// The table as the change found it, as far as the consequences depend on that.
pub(super) struct Before {
    pub prompt: u32,
    pub awaited: Vec<PlayerId>,
    pub awaited_host: Option<UserId>,
    pub nudge: Option<Nudge>,
    offer: Option<u32>,
    pub remarks: usize,
    pub was_live: bool,
    /// A turn began during this change.
    pub new_stage: bool,
}

impl<'a> Change<'a> {
    pub fn new(table: &'a mut Table, world: &'a mut dyn Surroundings) -> Change<'a> {
        let before = Before {
            prompt: table.prompt,
            awaited: table.awaited_people(),
            awaited_host: table.awaited_host(),
            nudge: table.clocks.nudge,
            offer: table.offer.map(|offer| offer.number),
            remarks: table.remarks.len(),
            was_live: table.is_live(),
            new_stage: false,
        };
        let now = world.now();
        Change {
            now,
            table,
            world,
            before,
            entries: Vec::new(),
            intents: Vec::new(),
            is_from_live_board: false,
        }
    }

    pub fn table(&self) -> &Table {
        self.table
    }

    /// Plays whatever needs no person, sets the clocks, and says what to store and send.
    pub fn finish(mut self) -> Effects {
        self.settle();
        if self.before.new_stage {
            self.table.board += 1;
        }
        self.date_remarks();
        self.forget_told_orders();
        self.outdate_upset_plans();
        self.set_clocks();
        self.let_board_fall_behind();
        if self.table.is_live() && !self.before.was_live {
            self.resend_secrets();
        }
        if self.table.clocks.nudge != self.before.nudge {
            self.send(Audience::Room, Intent::Nudge);
        }
        if self.table.offer.map(|offer| offer.number) != self.before.offer {
            self.send(Audience::Room, Intent::Offer);
        }
        self.table.log_length += self.entries.len() as u32;
        // A reveal or a goal comes before the board that follows it, and the summary last.
        self.intents.sort_by_key(|(_, intent)| match intent {
            Intent::Header if self.table.status.is_open() => 0,
            Intent::Highlight(_) | Intent::Recap(_) => 1,
            Intent::Board => 2,
            _ => 3,
        });
        let intents = self.intents.into_iter().map(|(audience, intent)| {
            self.table.dispatches += 1;
            (audience, self.table.dispatches, intent)
        });
        Effects { intents: intents.collect(), entries: self.entries }
    }

    /// Says that whoever asked for this change sees its result on the live board.
    pub fn via_live_board(&mut self, is_from_there: bool) -> &mut Self {
        self.is_from_live_board = is_from_there;
        self
    }

    /// While one player goes on deciding on the live board, the room is told so once, and not of each step.
    fn let_board_fall_behind(&mut self) {
        let Some(place) = self.intents.iter().position(|(_, intent)| *intent == Intent::Board) else {
            return;
        };
        let is_a_step = |entry: &Entry| {
            matches!(entry, Entry::Action { .. } | Entry::Undone { .. } | Entry::PlanDropped { .. })
        };
        let goes_on = self.is_from_live_board
            && !self.before.new_stage
            && !self.before.awaited.is_empty()
            && self.table.awaited_people() == self.before.awaited
            && self.entries.iter().all(is_a_step);
        if std::mem::replace(&mut self.table.board_is_behind, goes_on) && goes_on {
            self.intents.remove(place);
        }
    }

    pub(super) fn log(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub(super) fn send(&mut self, audience: Audience, intent: Intent) {
        let dispatch = (audience, intent);
        if !self.intents.contains(&dispatch) {
            self.intents.push(dispatch);
        }
    }

    pub(super) fn tell_people(&mut self, intent: &Intent) {
        let people: Vec<PlayerId> = self.table.roster.people().map(|(id, _)| id).collect();
        for player in people {
            self.send(Audience::Player(player), intent.clone());
        }
    }

    /// Brings the board up to date, or the lobby before there is one.
    pub fn show(&mut self) {
        let started = self.table.has_started() || self.before.new_stage;
        self.send(Audience::Room, if started { Intent::Board } else { Intent::Header });
    }

    /// Retires every button of the current prompt.
    pub(super) fn next_prompt(&mut self) {
        self.table.prompt += 1;
        self.show();
    }

    /// The match moved on, so it is not abandoned.
    pub(super) fn note_activity(&mut self) {
        self.table.clocks.active_at = self.now;
        if self.table.settings.turn_time.is_none() && self.table.clocks.gathering.is_none() {
            self.table.clocks.allowance.reminded = false;
        }
    }
}
