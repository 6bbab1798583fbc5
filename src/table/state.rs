//! The stored state of a match, and the questions that others ask of it.

use serde::{Deserialize, Serialize};

use super::clocks::Clocks;
use super::lost_orders::LostOrders;
use super::own_set::OwnSet;
use super::plans::Plan;
use super::recent_moves::RecentMoves;
use super::{
    Cancellation, Club, Ending, Entry, MatchId, Offer, Origin, PlayerId, Refusal, Roster, Span, Time,
    TournamentId, UserId, Venue,
};
use crate::games::{AnyGame, Awaiting, BySide, Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub turn_time: Option<Span>,
    pub period_time: Option<Span>,
    pub hints: bool,
    /// How long a lobby or a challenge stays open with nothing happening.
    pub lobby_patience: Span,
    /// How long a running match does.
    pub idle_patience: Span,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_set: Option<OwnSet>,
}

impl Settings {
    /// For tests and benchmarks, which have no server to ask.
    pub fn plain(turn_time: Option<Span>) -> Settings {
        let lobby_patience = Span::minutes(60);
        Settings {
            turn_time,
            period_time: None,
            hints: true,
            lobby_patience,
            idle_patience: Span::days(14),
            own_set: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Anyone may join.
    Lobby,
    /// Starts once everyone invited has accepted.
    Challenge,
    Running,
    Finished(Ending),
    Cancelled(Cancellation),
}

impl Status {
    /// The public spelling, as `faceoff matches` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Status::Lobby | Status::Challenge => "lobby",
            Status::Running => "running",
            Status::Finished(_) => "finished",
            Status::Cancelled(_) => "cancelled",
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        if let Status::Finished(ending) = self { Some(ending.outcome) } else { None }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Status::Lobby | Status::Challenge | Status::Running)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: MatchId,
    pub created: Time,
    pub venue: Venue,
    pub settings: Settings,
    pub status: Status,
    pub roster: Roster,
    /// Holds secrets: show only its views.
    pub game: AnyGame,
    /// Numbers the decision now asked for. Two simultaneous decisions share one number.
    pub prompt: u32,
    /// Numbers the current board; 0 until the match starts. A new number is a new message.
    pub board: u32,
    /// Counts everything ever queued for delivery, and so orders it.
    pub dispatches: u32,
    pub log_length: u32,
    /// The number of a board that only repeats the one before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quiet_board: Option<u32>,
    /// The awaited player is moving on the live board, and the room's board does not follow each step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub board_is_behind: bool,
    pub paused: bool,
    /// No player can end this pause.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused_by_moderator: bool,
    pub offer: Option<Offer>,
    /// Only schema 1 set this and the next, when any help made a match unrated. Such a match stays so.
    pub(super) hints_used: bool,
    pub(super) had_substitutes: bool,
    /// Schema 1 rated it, although a side had not moved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) counts_unplayed: bool,
    /// Two of its opponents had met in the day's limit of rated matches when it started.
    #[serde(default)]
    pub(super) met_too_often: bool,
    /// The match that follows this one, after a rematch or a reset.
    pub sequel: Option<MatchId>,
    /// The tournament that this match counts for.
    pub tournament: Option<TournamentId>,
    /// Only their members may take its seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clubs: Option<Box<BySide<Club>>>,
    /// Where it began, if it tries out a position of another match. Then it counts for nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practises: Option<Origin>,
    /// The last few table events, each with the last board that shows it.
    pub(super) remarks: Vec<(u32, Entry)>,
    #[serde(rename = "trail")]
    pub(super) recent_moves: RecentMoves,
    pub(super) clocks: Clocks,
    pub(super) plans: Vec<Plan>,
    #[serde(default)]
    pub(super) lost_orders: Vec<LostOrders>,
    /// Who was told each live secret. It stays theirs alone if the seat changes hands.
    #[serde(rename = "confidants")]
    pub(super) secret_holders: Vec<(Seat, PlayerId)>,
    /// Turns since the last highlight, such as a goal.
    #[serde(rename = "goalless_turns")]
    pub(super) quiet_turns: u16,
}

/// A player whose decision is awaited, and the seat it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decider {
    pub player: PlayerId,
    pub seat: Seat,
}

impl Table {
    /// An empty lobby. The store gives it its id.
    pub fn new(game: AnyGame, venue: Venue, settings: Settings, now: Time) -> Table {
        Table {
            id: MatchId(0),
            created: now,
            venue,
            settings,
            status: Status::Lobby,
            roster: Roster::default(),
            game: game.clone(),
            prompt: 0,
            board: 0,
            dispatches: 0,
            log_length: 0,
            quiet_board: None,
            board_is_behind: false,
            paused: false,
            paused_by_moderator: false,
            clubs: None,
            offer: None,
            hints_used: false,
            had_substitutes: false,
            counts_unplayed: false,
            met_too_often: false,
            sequel: None,
            tournament: None,
            practises: None,
            remarks: Vec::new(),
            recent_moves: RecentMoves::new(game),
            clocks: Clocks::new(&settings, now),
            plans: Vec::new(),
            lost_orders: Vec::new(),
            secret_holders: Vec::new(),
            quiet_turns: 0,
        }
    }

    /// When it last moved on, or closed.
    pub fn active_at(&self) -> Time {
        self.clocks.active_at
    }

    pub fn has_started(&self) -> bool {
        self.board > 0
    }

    /// Whether the game may move on: running, not paused, and with someone on each side.
    pub fn is_live(&self) -> bool {
        self.check_live().is_ok()
    }

    pub fn check_running(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Running => Ok(()),
            Status::Lobby | Status::Challenge => Err(Refusal::NotStarted),
            Status::Finished(_) | Status::Cancelled(_) => Err(Refusal::Over),
        }
    }

    pub fn check_live(&self) -> Result<(), Refusal> {
        self.check_running()?;
        if self.paused {
            return Err(if self.paused_by_moderator { Refusal::PausedByModerator } else { Refusal::Paused });
        }
        self.roster.vacant_side().map_or(Ok(()), |side| Err(Refusal::SeatOpen(side)))
    }

    /// Refuses a button of an earlier prompt. A typed command has no prompt.
    pub fn check_prompt(&self, prompt: Option<u32>) -> Result<(), Refusal> {
        if prompt.is_some_and(|prompt| prompt != self.prompt) { Err(Refusal::Stale) } else { Ok(()) }
    }

    /// Whose decisions are awaited now: nobody, one player, or two.
    pub fn deciders(&self) -> Vec<Decider> {
        if !self.is_live() {
            return Vec::new();
        }
        match self.game.awaits() {
            Awaiting::Side(side) => {
                let captain = self.roster.captain(side);
                captain.map(|player| Decider { player, seat: Seat { side, index: 0 } }).into_iter().collect()
            }
            awaited => awaited
                .seats()
                .filter_map(|seat| Some(Decider { player: self.roster.holder(seat)?, seat }))
                .collect(),
        }
    }

    /// The user's awaited decision, or why they have none.
    pub fn decider(&self, user: UserId, prompt: Option<u32>) -> Result<Decider, Refusal> {
        self.check_live()?;
        let player = self.roster.player(user)?;
        self.check_prompt(prompt)?;
        let deciders = self.deciders();
        match deciders.iter().find(|decider| decider.player == player) {
            Some(&decider) => Ok(decider),
            None if self.secret_seat(player).is_some() => Err(Refusal::AlreadyChosen),
            None => {
                let awaited = deciders.iter().map(|decider| self.roster[decider.player].who.clone());
                Err(Refusal::NotYourTurn(awaited.collect()))
            }
        }
    }

    pub fn awaited_people(&self) -> Vec<PlayerId> {
        let players = self.deciders().into_iter().map(|decider| decider.player);
        players.filter(|&player| self.roster[player].person().is_some()).collect()
    }

    pub fn awaited_computer(&self) -> Option<Decider> {
        self.deciders().into_iter().find(|decider| self.roster[decider.player].level().is_some())
    }

    /// Those awaited now, then their teammates who have yet to act in this turn, in move order.
    pub fn move_order(&self) -> Vec<PlayerId> {
        let mut order: Vec<PlayerId> = self.deciders().iter().map(|decider| decider.player).collect();
        if self.is_live() && !matches!(self.game.awaits(), Awaiting::Side(_)) {
            for player in self.game.upcoming().into_iter().filter_map(|seat| self.roster.holder(seat)) {
                if !order.contains(&player) {
                    order.push(player);
                }
            }
        }
        order
    }

    /// The seat whose live secret this player was told, if any.
    pub fn secret_seat(&self, player: PlayerId) -> Option<Seat> {
        self.secret_holders.iter().find(|(_, holder)| *holder == player).map(|&(seat, _)| seat)
    }
}
