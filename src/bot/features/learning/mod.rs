//! `/rules` and `/tutorial`: a private pager and a lesson runner, which each game fills through `Teach`.

mod capella;
mod commands;
mod diagram;
mod guide;
mod hockey;
mod lesson;
mod teach;
#[cfg(test)]
mod tests;

pub use commands::{rules, show, tutorial};
