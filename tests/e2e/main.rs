//! End-to-end tests: the real binary, driven through the stand-in for Discord.

#![cfg(feature = "playground")]

mod allowed_channels;
mod capella;
mod clubs;
mod command_line;
mod computer;
mod duel;
mod fair_play;
mod faults;
mod harness;
mod history;
mod hockey;
mod host;
mod languages;
mod learning;
mod lists;
mod live_board;
mod moderators;
mod orders;
mod pestering;
mod pictures;
mod players;
mod puzzles;
mod released;
mod renaming;
mod results;
mod rink;
mod seasons;
mod simulation;
mod slow_play;
mod tournament;
mod workshop;
