//! `/workshop`: a server's own maps and cards for Alpha Capella.

mod commands;
mod report;
mod screens;
#[cfg(test)]
mod tests;
mod trial;
mod upload;

pub use commands::workshop;
