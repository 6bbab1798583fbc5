//! The binary as a child process, with a directory and an environment of its own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use faceoff::playground::StandIn;
use tempfile::TempDir;

pub struct Process {
    directory: TempDir,
    environment: Vec<(String, OsString)>,
    child: Option<Child>,
}

impl Process {
    pub fn prepare(discord: &StandIn, extra: &[(&str, &str)]) -> Self {
        let mut process = Self { directory: TempDir::new().unwrap(), environment: Vec::new(), child: None };
        process.set("DISCORD_TOKEN", discord.token());
        process.set("FACEOFF_API_URL", discord.api_url());
        process.set("FACEOFF_DATABASE", process.path("faceoff.db"));
        if let Some(pem) = discord.ca_pem() {
            fs::write(process.path("ca.pem"), pem).unwrap();
            process.set("FACEOFF_API_CA", process.path("ca.pem"));
        }
        for (name, value) in extra {
            process.set(name, value);
        }
        process
    }

    fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.environment.push((name.into(), value.into()));
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.directory.path().join(file)
    }

    pub fn command(&self) -> Command {
        let binary = std::env::var_os("FACEOFF_BIN").unwrap_or(env!("CARGO_BIN_EXE_faceoff").into());
        let mut command = Command::new(binary);
        command.env_clear().envs(self.environment.clone()).current_dir(&self.directory).stdin(Stdio::null());
        command
    }

    pub fn spawn(&mut self) {
        assert!(self.child.is_none(), "the bot is already running");
        let log = File::options().create(true).append(true).open(self.path("bot.log")).unwrap();
        self.child = Some(self.command().stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.path("bot.log")).unwrap_or_default()).into_owned()
    }

    /// How the bot ended, if it has since it was started. This is told once.
    pub fn take_exit(&mut self) -> Option<ExitStatus> {
        let status = self.child.as_mut()?.try_wait().unwrap()?;
        self.child = None;
        Some(status)
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            // Both fail only if it is gone already.
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// Makes every write to a file fail, or lifts that. A restart lifts it too.
    #[cfg(target_os = "linux")]
    pub fn set_disk_full(&self, full: bool) {
        use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
        let (child, usual) =
            (self.child.as_ref().expect("the bot is not running"), getrlimit(Resource::Fsize));
        let limit = Rlimit { current: if full { Some(0) } else { usual.current }, ..usual };
        prlimit(Some(Pid::from_child(child)), Resource::Fsize, limit).unwrap();
    }

    /// Sends SIGTERM, which the standard library cannot.
    pub fn ask_to_stop(&self) {
        let id = self.child.as_ref().expect("the bot is not running").id();
        assert!(Command::new("sh").args(["-c", &format!("kill -TERM {id}")]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
