//! Matches and tournaments as files for other programs: JSON and CSV. Keys and headings are never translated.

mod particulars;
mod sheet;
mod tournament;

pub use particulars::{ExportedRecord, ListedMatch, Particulars, matches_csv};
pub use tournament::{results_csv, table_csv};
