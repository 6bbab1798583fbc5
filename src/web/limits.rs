//! Every limit on the public port. `docs/live-board.md` states them.

use std::num::NonZeroU32;
use std::time::Duration;

pub const CONNECTIONS: usize = 4096;
/// Those among them that have shown no key yet.
pub const STRANGERS: usize = 512;
/// For a request and its answer, and again for the key.
pub const STRANGERS_TIME: Duration = Duration::from_secs(10);
/// A request's line and headers. The smallest that hyper allows.
pub const HEAD_BYTES: usize = 8 << 10;
pub const MESSAGE_BYTES: usize = 512;

pub const PAGES_FOR_A_KEY: usize = 4;
pub const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(15).unwrap();
pub const REQUESTS_AT_ONCE: NonZeroU32 = NonZeroU32::new(40).unwrap();

/// What the system holds for a page that does not read. Once that is full, the page has `SENDING_TIME`.
pub const SEND_BUFFER_BYTES: usize = 32 << 10;
pub const SENDING_TIME: Duration = Duration::from_secs(5);
/// Shorter than any proxy's patience. A page that answers none of three is gone.
pub const HEARTBEAT: Duration = Duration::from_secs(15);

/// How many of the pages' jobs may stand before one of Discord's in the database's queues.
pub const KEY_CHECKS: usize = 2;
pub const READS: usize = 16;
pub const WRITES: usize = 48;

/// [`CONNECTIONS`], unless the system would then have no files left for Discord and the database.
pub fn connections() -> usize {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const SPARE_FILES: u64 = 512;
        let most = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most });
        if let Some(files) = getrlimit(Resource::Nofile).current {
            return CONNECTIONS.min(files.saturating_sub(SPARE_FILES).max(files / 4) as usize);
        }
    }
    CONNECTIONS
}
