//! The way from each schema to the next. A released migration never changes: add another.

mod exact_ratings;

use rusqlite_migration::M;

pub(super) fn all() -> Vec<M<'static>> {
    vec![M::up(include_str!("1.sql")), M::up_with_hook(include_str!("2.sql"), exact_ratings::fill_in)]
}
