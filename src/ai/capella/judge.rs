//! Where a player's values come from: a built-in map's table, or what has been learnt of someone's own set.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use lru::LruCache;

use super::cards::Battles;
use super::learned::Learned;
use super::lookahead::Evaluator;
use super::search::Search;
use super::table::{SEARCHED_TURNS, TableSearch};
use super::turn_order::TurnOrder;
use crate::games::capella::{Board, Deck, Map, Shared, View};

/// Each takes up to 4 MB. One that was forgotten is learnt again, to the same values.
const SETS_REMEMBERED: NonZeroUsize = NonZeroUsize::new(8).unwrap();
/// These three together keep a set's first move under a second.
const LEARNING_EFFORT: usize = 4_000_000;
const CARDS_EFFORT: usize = 3_000_000;
const SEARCH_EFFORT: usize = 500_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// `normal`'s.
    Shallow,
    /// For a chart, which asks hundreds of times.
    Quick,
    Deep,
}

pub enum Judge {
    Solved(TableSearch),
    Learned(Search<Arc<Learned>>),
}

impl Judge {
    pub fn of(view: &View, depth: Depth) -> Judge {
        match (view.board.map.built_in.filter(|_| !view.has_own_set()), depth) {
            (Some(map), Depth::Shallow) => Judge::Solved(TableSearch::new(map, 2)),
            (Some(map), _) => Judge::Solved(TableSearch::new(map, SEARCHED_TURNS)),
            (None, Depth::Deep) => Judge::Learned(Search::deepened(learned(view), SEARCH_EFFORT, view)),
            (None, _) => Judge::Learned(Search::new(learned(view), 1)),
        }
    }
}

impl Evaluator for Judge {
    fn value(&self, board: &Board<&Map>, order: TurnOrder) -> f32 {
        match self {
            Judge::Solved(search) => search.value(board, order),
            Judge::Learned(search) => search.value(board, order),
        }
    }

    fn battles(&self) -> &Battles {
        match self {
            Judge::Solved(search) => search.battles(),
            Judge::Learned(search) => search.battles(),
        }
    }
}

fn learned(view: &View) -> Arc<Learned> {
    /// Several matches may wait for one set, and none waits for another's.
    type Place = Arc<OnceLock<Arc<Learned>>>;
    type Sets = LruCache<(Shared<Map>, Shared<Deck>), Place>;
    static SETS: LazyLock<Mutex<Sets>> = LazyLock::new(|| Mutex::new(LruCache::new(SETS_REMEMBERED)));
    let set = (view.board.map.clone(), view.deck.clone());
    let place =
        Arc::clone(SETS.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(set, Place::default));
    let battles = || Battles::new(view.deck.clone(), CARDS_EFFORT);
    Arc::clone(
        place.get_or_init(|| Arc::new(Learned::of(&view.board.map, battles(), LEARNING_EFFORT, |_| {}))),
    )
}
