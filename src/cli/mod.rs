//! The command line. Exit codes: 0 for success, 2 for bad input or settings, 1 for any other failure.

mod arguments;
mod check;
mod database;
mod files;
mod logging;
mod records;
mod serve;
mod training;
mod workshop;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Task};
use crate::config::{Config, ConfigError};
use crate::locale::Lang;

/// Runs the `faceoff` command with this process's arguments.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure { code, message }) => {
            eprintln!("faceoff: {message}");
            ExitCode::from(code)
        }
    }
}

fn run(Arguments { task, settings }: Arguments) -> Result<(), Failure> {
    let config = || Config::load(&settings);
    match task {
        None => serve::bot(&config()?),
        #[cfg(feature = "playground")]
        Some(Task::Playground { port }) => serve::playground(port),
        Some(Task::Replay(replay)) => records::replay(&replay),
        Some(Task::Suggest { file, level, seed }) => records::suggest(&file, level, seed),
        Some(Task::Workshop(task)) => workshop::workshop(&task),
        Some(Task::Matches { json, csv }) => database::matches(&config()?, json, csv),
        Some(Task::Export { id }) => database::export(&config()?, id),
        Some(Task::Backup { file }) => database::backup(&config()?, &file),
        Some(Task::Restore { file }) => database::restore(&config()?, &file),
        Some(Task::Check) => check::check(&config()?),
        Some(Task::Solve { out }) => training::solve(&out),
        Some(Task::Arena(arena)) => training::arena(&arena),
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "faceoff", &mut script);
            print(String::from_utf8_lossy(&script))
        }
    }
}

fn language(code: &str) -> Result<Lang, Failure> {
    Lang::of_locale(code).ok_or_else(|| {
        let codes = Lang::all().iter().map(|lang| lang.code()).collect::<Vec<_>>().join(", ");
        Failure::bad_input(format!("unknown language {code:?}: the languages are {codes}"))
    })
}

struct Failure {
    code: u8,
    message: String,
}

impl Failure {
    fn bad_input(message: impl std::fmt::Display) -> Failure {
        Failure { code: 2, message: message.to_string() }
    }

    fn other(message: impl std::fmt::Display) -> Failure {
        Failure { code: 1, message: message.to_string() }
    }
}

impl From<ConfigError> for Failure {
    fn from(error: ConfigError) -> Failure {
        Failure::bad_input(error)
    }
}

/// Prints a line. Unlike `println!`, it does not panic when the reader, such as `head`, has had enough.
fn print(line: impl std::fmt::Display) -> Result<(), Failure> {
    print_bytes(format!("{line}\n").as_bytes())
}

fn print_bytes(bytes: &[u8]) -> Result<(), Failure> {
    match std::io::stdout().write_all(bytes) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::other(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}
