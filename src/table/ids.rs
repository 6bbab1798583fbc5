//! The numbers that name things, each a type of its own so that none passes for another.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// Never reused.
    MatchId(u64);
    /// Never reused.
    TournamentId(u64);
    /// Never reused.
    ClubId(u64);
    GuildId(u64);
    ChannelId(u64);
    UserId(u64);
    /// A place in one match's roster. Logs name players by it, so erasing a person rewrites no log.
    PlayerId(u8);
}

impl MatchId {
    /// Later than any match.
    pub const END: MatchId = MatchId(i64::MAX.unsigned_abs());
}

impl ChannelId {
    /// Older than Discord. Not 0, which serenity refuses.
    pub const NOWHERE: ChannelId = ChannelId(1);
}
