//! What a control can stand for. Each variant's comment has an example of its spelling.

use strum::{Display, EnumString};

use crate::locale::Lang;
use crate::play::request::hockey::Menu;
use crate::play::{Move, Request};
use crate::store::HistoryOf;
use crate::table::{ClubId, MatchId, Notify, TournamentId, UserId};

#[derive(Clone, Debug, PartialEq)]
pub enum CustomId {
    /// `m:12:7:a:move c4`. The seat is never in it: that comes from who clicked.
    Match { id: MatchId, prompt: u32, request: Request },
    /// `e:3:yes`, which answers the question of the pending command with this number.
    Pending(i64, Answer),
    /// `t:2:join`
    Tournament(TournamentId, TournamentButton),
    /// `pages:2:5`, a page of a tournament's standings; `pages:2` for the one that has whoever taps it.
    Standings { id: TournamentId, page: Option<usize> },
    /// `fixtures:20:2`; `fixtures:20` for those in all of a server's tournaments.
    Fixtures { id: Option<TournamentId>, skipped: usize },
    /// `club:4:accept`, `club:4:decline`
    Invitation { club: ClubId, accepts: bool },
    /// `clubs:20`
    ClubList { skipped: usize },
    /// `history:57:80351110224678912:2`, where the match, the player and the tournament may each be empty.
    History { before: Option<MatchId>, of: HistoryOf },
    /// `away:back`
    ComeBack,
    /// `look:12:next:step:4`. Two controls of a message may lead to one page, so each has a name too.
    Replay { id: MatchId, control: String, page: ReplayPage },
    /// `learn:guide:hockey:2`
    Learn(LearningPage),
    /// `puzzle:hockey:20816:0:own:4.17`, which may go on with an open menu: `:shoot`.
    Puzzle(PuzzlePage),
    /// `puzzle:hockey`: the puzzle of the day on which it is tapped.
    TodaysPuzzle(&'static str),
    /// `play:hockey:computer`, `play:hockey:lobby`
    FirstMatch { game: &'static str, against_the_computer: bool },
    /// `prefer:text:on`; `prefer:open` changes nothing.
    Preferences(Option<Preference>),
    /// `privacy:ask`
    Privacy(PrivacyButton),
    /// `ranks:capella:0`
    Leaderboard { game: &'static str, page: u32 },
    /// `stats:capella:80351110224678912`
    Stats { game: &'static str, user: UserId },
    /// `list:15`
    MatchList { skipped: usize },
    /// `audit:6`; `audit:6:12` for the acts on one match.
    AuditLog { id: Option<MatchId>, skipped: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Yes,
    No,
    Pick(MatchId),
}

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TournamentButton {
    Join,
    Start,
    Rules,
    /// After the start, it asks first. The next two answer that.
    Withdraw,
    Quit,
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PrivacyButton {
    /// Asks whether to erase. The next two answer that.
    Ask,
    Erase,
    Keep,
}

/// A page of a match's replay or review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayPage {
    Step(usize),
    /// The step at which the action with this index is yet to be played.
    Before(usize),
    Chart,
    TurningPoint(usize),
    /// No page, but a match against the computer from before the action with this index.
    Practice(usize),
}

/// A screen of `/puzzle`. Nothing is stored: this says all that it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlePage {
    pub game: &'static str,
    pub day: u32,
    /// 0 for the day's own puzzle.
    pub extra: u32,
    /// Whether the solver has had a move shown.
    pub was_shown: bool,
    /// Each is an index among the legal actions.
    pub decisions: Vec<u8>,
    pub menu: Option<Menu>,
}

/// A screen of `/rules` or `/tutorial`. Nothing is stored: this says all that it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct LearningPage {
    pub book: Book,
    /// `None` asks which game.
    pub game: Option<&'static str>,
    /// Of the page or the lesson.
    pub index: usize,
    /// What the pupil tapped in a lesson: an action, or a menu of them.
    pub tap: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Book {
    Guide,
    Tutorial,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    /// `None` follows the person's Discord app.
    Language(Option<Lang>),
    Notify(Notify),
    TextView(bool),
    StandingOrder(&'static str, bool),
}

impl CustomId {
    /// Whether it names a stored thing by its number, which a restored backup may have taken back.
    pub fn names_stored_state(&self) -> bool {
        matches!(
            self,
            Self::Match { .. }
                | Self::Pending(..)
                | Self::Tournament(..)
                | Self::Replay { .. }
                | Self::Invitation { .. }
        )
    }
}

impl LearningPage {
    pub fn new(book: Book, game: Option<&'static str>, index: usize) -> LearningPage {
        LearningPage { book, game, index, tap: None }
    }
}

impl ReplayPage {
    pub fn custom_id(self, id: MatchId, control: &str) -> CustomId {
        CustomId::Replay { id, control: control.to_owned(), page: self }
    }
}
