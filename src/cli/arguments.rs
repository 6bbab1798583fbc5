//! The commands and their flags. The doc comments here are the `--help` text.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::training::Arena;
use crate::ai::Level;
use crate::config::Flags;

/// A Discord bot that referees Team Hockey and Alpha Capella. Without a command, it runs the bot.
#[derive(Parser)]
#[command(name = "faceoff", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    #[command(flatten)]
    pub settings: Flags,
}

#[derive(Subcommand)]
pub(super) enum Task {
    /// Try the bot in your browser, with no token and a temporary database
    #[cfg(feature = "playground")]
    Playground {
        /// The port of the page [default: any free one]
        #[arg(long, default_value_t = 0, hide_default_value = true)]
        port: u16,
    },
    /// Replay a record, and print or draw where it ends
    Replay(Replay),
    /// Print the computer's next action for a record
    Suggest {
        /// The record, or - for standard input
        file: PathBuf,
        #[arg(long, default_value = "hard", ignore_case = true)]
        level: Level,
        /// The same seed gives the same action
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Check your own Alpha Capella map and cards, and report whether they are fair
    Workshop(Workshop),
    /// List the stored matches
    Matches {
        /// Print a JSON array, with players, winners and dates
        #[arg(long)]
        json: bool,
        /// Print the same as CSV, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Print a match's full record, hidden cards included
    Export { id: u64 },
    /// Write a consistent copy of the database, also while the bot runs
    Backup { file: PathBuf },
    /// Put a backup in the place of the database, while the bot is stopped
    Restore { file: PathBuf },
    /// Check the settings, the database, the token and the bot's permissions
    Check,
    /// Solve Alpha Capella, and write the tables that the computer plays from
    Solve {
        /// The folder for the tables
        #[arg(long, default_value = "assets/capella")]
        out: PathBuf,
    },
    /// Let the computer's levels play each other, and print their scores
    Arena(Arena),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct Replay {
    /// The record, or - for standard input
    pub file: PathBuf,
    /// Print the position and the legal actions as JSON
    #[arg(long)]
    pub json: bool,
    /// Draw the final board
    #[arg(long, value_name = "OUT")]
    pub png: Option<PathBuf>,
    /// Draw the whole match as an animation
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// The language of words and pictures, such as uk
    #[arg(long, default_value = "en")]
    pub language: String,
}

#[derive(Args)]
pub(super) struct Workshop {
    /// The set's TOML file, or - for standard input
    pub file: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    /// Draw the board, the cards, and where battles happen
    #[arg(long, value_name = "OUT")]
    pub png: Option<PathBuf>,
    /// The same seed gives the same report
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The language of words and pictures, such as uk
    #[arg(long, default_value = "en")]
    pub language: String,
}
