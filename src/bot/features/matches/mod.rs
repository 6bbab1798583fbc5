//! `/match`, and every button on a match's lobby, board and summary.

mod alerts;
mod closed;
mod commands;
mod hint;
mod history;
mod list;
mod live_link;
mod panels;
mod replay;
mod requests;
mod review;

pub use closed::show_history;
pub use commands::matches;
pub use list::show_list;
pub use requests::{on_replay_click, on_request};
