//! One match that has open pages: its latest committed state, and who is looking.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use tokio::sync::{OnceCell, Semaphore, oneshot, watch};

use super::limits::PAGES_FOR_A_KEY;
use super::replay::Replay;
use super::rights::Discord;
use super::scene::Shared;
use crate::locale::Lang;
use crate::play::MatchContext;
use crate::referee::{Error, Referee};
use crate::store::{BoardKey, Db, KeyHash};
use crate::table::MatchId;

pub struct Room {
    pub id: MatchId,
    /// Only the latest is kept, so nothing piles up behind a slow page. `None` if it cannot be read.
    pub latest: watch::Sender<Option<Arc<Snapshot>>>,
    pub replay: OnceCell<Arc<Replay>>,
    readings_begun: AtomicU64,
    /// The number of the last reading that succeeded. Holding it keeps an older one from replacing a newer.
    last_reading: tokio::sync::Mutex<u64>,
    /// Oldest first. Dropping a sender closes its page.
    pages: Mutex<Vec<(KeyHash, oneshot::Sender<()>)>>,
}

/// Holds secrets.
pub struct Snapshot {
    pub context: MatchContext,
    pub keys: Vec<BoardKey>,
    is_time_running: bool,
    /// By the language's place in [`Lang::all`].
    shared: Vec<OnceLock<Shared>>,
}

impl Snapshot {
    /// What everyone sees, made once for each language.
    pub fn shared(&self, lang: Lang, discord: &Discord) -> &Shared {
        let place = Lang::all().iter().position(|&known| known == lang).unwrap_or(0);
        self.shared[place].get_or_init(|| {
            let mut context = self.context.clone();
            context.lang = lang;
            let link = (discord.room_url)(&context.table.venue);
            Shared::of(context, self.is_time_running, link)
        })
    }

    fn is_like(&self, other: &Snapshot) -> bool {
        (&self.context.table, &self.keys, self.is_time_running)
            == (&other.context.table, &other.keys, other.is_time_running)
    }
}

impl Room {
    pub fn new(id: MatchId) -> Room {
        let latest = watch::Sender::new(None);
        Room {
            id,
            latest,
            replay: OnceCell::new(),
            readings_begun: AtomicU64::new(0),
            last_reading: Default::default(),
            pages: Mutex::default(),
        }
    }

    /// The result ends when the page has to make way for a newer one.
    pub fn admit(&self, key: KeyHash) -> oneshot::Receiver<()> {
        let mut pages = self.pages.lock().unwrap_or_else(PoisonError::into_inner);
        pages.retain(|(_, page)| !page.is_closed());
        // The oldest goes, since it is usually a connection that a sleeping phone left behind.
        let own: Vec<usize> = (0..pages.len()).filter(|&place| pages[place].0 == key).collect();
        if own.len() >= PAGES_FOR_A_KEY {
            pages.remove(own[0]);
        }
        let (page, replaced) = oneshot::channel();
        pages.push((key, page));
        replaced
    }

    /// Reads the match and its keys, and tells the pages if anything is new.
    pub async fn refresh(&self, referee: &Referee, reads: &Semaphore) -> Result<(), Error> {
        let begun_before = self.readings_begun.load(SeqCst);
        let mut last_reading = self.last_reading.lock().await;
        // All who have waited share one reading, so a crowded room takes no more places than another.
        if *last_reading > begun_before {
            return Ok(());
        }
        let _place = reads.acquire().await;
        let number = self.readings_begun.fetch_add(1, SeqCst) + 1;
        let id = self.id;
        let clock = Arc::clone(&referee.clock);
        let read = move |db: &Db| {
            let Some(table) = db.table(id)? else { return Ok(None) };
            Ok(Some(Snapshot {
                context: MatchContext::read(db, table, &clock)?,
                keys: db.board_keys(id)?,
                is_time_running: clock.is_running(),
                shared: Lang::all().iter().map(|_| OnceLock::new()).collect(),
            }))
        };
        let snapshot = match referee.read(read).await {
            Err(error) if error.is_passing() => return Err(error),
            read => read.ok().flatten(),
        };
        self.latest.send_if_modified(|latest| {
            let is_news = latest.as_deref().zip(snapshot.as_ref()).is_none_or(|(old, new)| !old.is_like(new));
            if is_news {
                *latest = snapshot.map(Arc::new);
            }
            is_news
        });
        *last_reading = number;
        Ok(())
    }
}
