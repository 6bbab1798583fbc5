//! Why a tournament turns a request down.

/// Displays as the end of its message key, `tournament-refused-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Unknown,
    TooManyOpen {
        limit: u32,
    },
    TooManyHosted {
        limit: usize,
    },
    AlreadyStarted,
    NotStarted,
    Over,
    Full {
        limit: usize,
    },
    AlreadyEntered,
    Removed,
    /// About the caller.
    NotEntered,
    /// About someone whom a moderator names.
    NotAnEntrant,
    NotHost,
    CaptainsOnly,
    TooFew,
    NotPaired,
    NoDraws,
    ChampionIsOut,
}
