//! Why a command is turned down before the referee hears of it.

use serenity::all::Permissions;

use crate::bot::discord::markup::channel_mention;
use crate::bot::discord::permissions;
use crate::locale::text::clip;
use crate::locale::{self, Lang, t};
use crate::play::{Escape, Explain};
use crate::table::tournament::Tournament;
use crate::table::{ChannelId, Span};

#[derive(Debug)]
pub enum CommandRefusal {
    Overloaded,
    NeedsServer,
    NotModerator,
    NotManager,
    WrongChannel { allowed: Vec<ChannelId> },
    MissingPermissions(Permissions),
    NotATime(String),
    TimeOutOfRange { typed: String, limits: [Span; 2] },
    NoMatchOfYours,
    NoMatches,
    NeverStarted,
    TwoLengths,
    TwoOpponents,
    BotOpponent,
    HintsOffHere,
    OptionOfAnotherGame,
    TournamentNeedsClock,
    TournamentNeedsChannel,
    WhichTournament(Vec<Tournament>),
    NotAPlayer,
    NotOneSubstitute,
    TooManyChannels { limit: usize },
    StatsOfABot,
    StatsAgainstOneself,
}

impl Explain for CommandRefusal {
    fn words(&self, lang: Lang, escape: Escape) -> String {
        let echo = |typed| escape(&clip(typed, 40));
        match self {
            Self::Overloaded => t!(lang, "problem-overloaded"),
            Self::NeedsServer => t!(lang, "problem-needs-server"),
            Self::NotModerator => t!(lang, "problem-not-moderator"),
            Self::NotManager => t!(lang, "problem-not-manager"),
            Self::WrongChannel { allowed } => {
                let channels: Vec<String> = allowed.iter().copied().map(channel_mention).collect();
                t!(lang, "problem-wrong-channel", channels = channels.join(", "))
            }
            Self::MissingPermissions(missing) => {
                t!(lang, "problem-permissions", permissions = permissions::names(lang, *missing))
            }
            Self::NotATime(typed) => t!(lang, "problem-not-a-time", typed = echo(typed)),
            Self::TimeOutOfRange { typed, limits } => {
                let [shortest, longest] = limits.map(|limit| locale::table::span(lang, limit));
                t!(lang, "problem-time-range", typed = echo(typed), shortest = shortest, longest = longest)
            }
            Self::NoMatchOfYours => t!(lang, "problem-no-match-of-yours"),
            Self::NoMatches => t!(lang, "problem-no-matches"),
            Self::NeverStarted => t!(lang, "replay-never-started"),
            Self::TwoLengths => t!(lang, "problem-two-lengths"),
            Self::TwoOpponents => t!(lang, "problem-two-opponents"),
            Self::BotOpponent => t!(lang, "problem-bot-opponent"),
            Self::HintsOffHere => t!(lang, "problem-hints-off-here"),
            Self::OptionOfAnotherGame => t!(lang, "tournament-other-game"),
            Self::TournamentNeedsClock => t!(lang, "tournament-needs-clock"),
            Self::TournamentNeedsChannel => t!(lang, "tournament-needs-channel"),
            Self::WhichTournament(open) => {
                let labels: Vec<String> = open.iter().map(|it| locale::tournament::label(lang, it)).collect();
                format!("{}\n- {}", t!(lang, "tournament-which"), labels.join("\n- "))
            }
            Self::NotAPlayer => t!(lang, "moderate-not-a-player"),
            Self::NotOneSubstitute => t!(lang, "moderate-one-substitute"),
            Self::TooManyChannels { limit } => t!(lang, "settings-too-many-channels", limit = *limit),
            Self::StatsOfABot => t!(lang, "stats-bot"),
            Self::StatsAgainstOneself => t!(lang, "stats-against-self"),
        }
    }
}
