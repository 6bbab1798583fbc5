//! Why a tournament turns a request down.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    TooManyOpen {
        limit: u32,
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
    TooFew,
    NotPaired,
    NoDraws,
}
