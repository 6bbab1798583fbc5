//! The bot's process. Its figures come from `/proc`, so the generator's own work is not in them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::Context;
use faceoff::playground::StandIn;

/// The unit of `/proc/*/stat`.
const TICK: Duration = Duration::from_millis(10);

pub struct Bot {
    child: Child,
    database: PathBuf,
}

impl Bot {
    pub async fn start(discord: &StandIn, database: &Path, serves_pages: bool) -> anyhow::Result<Bot> {
        // The threads that filled the database let go of it a moment after their store is dropped.
        // A task of this runtime may still hold it, so the wait must not block the runtime.
        let lock = File::open(database.with_added_extension("lock"))?;
        tokio::task::spawn_blocking(move || lock.lock()).await??;
        let certificate = database.with_file_name("ca.pem");
        fs::write(&certificate, discord.ca_pem().context("the stand-in must serve TLS")?)?;
        let child = Command::new(env!("CARGO_BIN_EXE_faceoff"))
            .env_clear()
            .current_dir(database.parent().context("the database needs a folder")?)
            .env("DISCORD_TOKEN", discord.token())
            .env("FACEOFF_API_URL", discord.api_url())
            .env("FACEOFF_API_CA", certificate)
            .env("FACEOFF_DATABASE", database)
            .env("FACEOFF_MATCHES_PER_SERVER", "100000")
            .env("FACEOFF_LOG_LEVEL", "error")
            .envs(serves_pages.then_some(("FACEOFF_WEB", "127.0.0.1:0")))
            .stdout(std::process::Stdio::null())
            .spawn()?;
        Ok(Bot { child, database: database.to_owned() })
    }

    /// `field` is `VmRSS` for now, or `VmHWM` for the peak.
    pub fn megabytes(&self, field: &str) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kibibytes = status
            .lines()
            .find(|line| line.starts_with(field))
            .and_then(|line| line.split_whitespace().nth(1));
        Ok(kibibytes.context("the bot has exited")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    pub fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let user_and_system = stat.split_whitespace().skip(13).take(2).map(str::parse::<u32>);
        Ok(TICK * user_and_system.sum::<Result<u32, _>>()?)
    }

    /// The actions that people chose, in the matches after the first `stored`.
    pub fn logged_moves(&self, stored: u64) -> anyhow::Result<i64> {
        let sql = "SELECT count(*) FROM log WHERE match_id > ? AND entry ->> 'how' IN ('chosen', 'planned')";
        Ok(rusqlite::Connection::open(&self.database)?
            .query_row(sql, [stored.cast_signed()], |row| row.get(0))?)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
