//! Why a command is turned down before the referee hears of it.

use serenity::all::Permissions;

use crate::bot::discord::markup::channel_mention;
use crate::bot::discord::permissions;
use crate::locale::text::clip;
use crate::locale::{self, Lang, t};
use crate::play::{Escape, Explain};
use crate::table::tournament::Tournament;
use crate::table::{ChannelId, Span};

/// Each is worded by the message `denied-<its-name>`.
#[derive(Debug, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CommandRefusal {
    NeedsServer,
    NotModerator,
    NotManager,
    WrongChannel(Vec<ChannelId>),
    MissingPermissions(Permissions),
    OutOfSight,
    OpponentShutOut,
    NotATime(String),
    TimeOutOfRange { typed: String, limits: [Span; 2] },
    NoMatchOfYours,
    NoMatches,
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
    CategoryAllowed,
    EveryChannelAllowed,
    ChannelNotListed,
    GameWithoutClock,
    StatsOfABot,
    StatsAgainstOneself,
    FromLostTime,
    NoLiveBoard,
    MapAndSet,
    FileTooLarge { kibibytes: u64 },
    FileNotFetched,
    ReportsBusy,
    TrialNeedsDms,
    NotAName { longest: usize },
    BotMember,
    RoundsNeedSwiss,
    NoTable,
    NotAZone(String),
    NotHours(String),
    HoursTooLong { most: u16 },
    HoursNeedAZone,
    AwayAlready,
    TooManyDays { left: u16 },
}

impl Explain for CommandRefusal {
    fn words(&self, lang: Lang, escape: Escape) -> String {
        let key = &format!("denied-{self}");
        let echo = |typed| escape(&clip(typed, 40));
        match self {
            Self::WrongChannel(allowed) => {
                let channels: Vec<String> = allowed.iter().copied().map(channel_mention).collect();
                t!(lang, key, channels = channels.join(", "))
            }
            Self::MissingPermissions(missing) => {
                t!(lang, key, permissions = permissions::names(lang, *missing))
            }
            Self::NotATime(typed) | Self::NotAZone(typed) | Self::NotHours(typed) => {
                t!(lang, key, typed = echo(typed))
            }
            Self::NotAName { longest } => t!(lang, key, longest = *longest),
            Self::HoursTooLong { most } => t!(lang, key, most = *most),
            Self::TooManyDays { left } => t!(lang, key, left = *left),
            Self::TimeOutOfRange { typed, limits } => {
                let [shortest, longest] = limits.map(|limit| locale::table::span(lang, limit));
                t!(lang, key, typed = echo(typed), shortest, longest)
            }
            Self::WhichTournament(open) => {
                let labels: Vec<String> = open.iter().map(|it| locale::tournament::label(lang, it)).collect();
                format!("{}\n- {}", t!(lang, key), labels.join("\n- "))
            }
            Self::TooManyChannels { limit } => t!(lang, key, limit = *limit),
            Self::FileTooLarge { kibibytes } => t!(lang, key, kibibytes = *kibibytes),
            _ => t!(lang, key),
        }
    }
}
