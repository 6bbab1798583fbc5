//! `/match`, and every button on a match's lobby, board and summary.

mod commands;
mod hint;
mod history;
mod list;
mod live_link;
mod panels;
mod replay;
mod requests;
mod review;

pub use commands::matches;
pub use list::show_list;
pub use requests::{on_replay_click, on_request};
