//! A stand-in and a bot together: starting, stopping, waiting, and the checks that end every test.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::{ExitStatus, Output};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use faceoff::playground::{ChannelId, GuildId, Message, Options, StandIn, UserId};
use serde_json::Value;

use super::person::Person;
use super::process::Process;
use super::schemas;

/// Only a failing test waits this long, so it can be generous towards a busy machine.
const PATIENCE: Duration = Duration::from_secs(45);
const MESSAGES_IN_A_REPORT: usize = 25;
const LINES_IN_A_REPORT: usize = 40;

#[derive(Default)]
pub struct Setup<'a> {
    pub discord: Options,
    /// Added to the bot's environment.
    pub environment: &'a [(&'a str, &'a str)],
    /// The text of its `config.toml`.
    pub config: Option<&'a str>,
}

#[derive(Clone)]
pub struct World {
    /// For faults, for adding servers and channels, and for looking closely.
    pub discord: StandIn,
    pub server: GuildId,
    /// The default server's `#general`.
    pub channel: ChannelId,
    process: Arc<Mutex<Process>>,
}

impl World {
    pub async fn start() -> Self {
        Self::start_with(Setup::default()).await
    }

    pub async fn start_with(setup: Setup<'_>) -> Self {
        let world = Self::prepare(setup).await;
        world.start_bot().await;
        world
    }

    /// A world whose bot has yet to be started.
    pub async fn prepare(setup: Setup<'_>) -> Self {
        let discord = StandIn::start(setup.discord).await.unwrap();
        let process = Process::prepare(&discord, setup.environment);
        if let Some(config) = setup.config {
            std::fs::write(process.path("config.toml"), config).unwrap();
        }
        let (server, channel) = (discord.defaults().server, discord.defaults().general);
        Self { discord, server, channel, process: Arc::new(Mutex::new(process)) }
    }

    /// The first players of Ann, Ben, Cat, Dan and so on: `let [ann, ben] = world.players();`.
    pub fn players<const N: usize>(&self) -> [Person; N] {
        std::array::from_fn(|index| self.person(self.discord.defaults().players[index]))
    }

    pub fn moderator(&self) -> Person {
        self.person(self.discord.defaults().moderator)
    }

    pub fn admin(&self) -> Person {
        self.person(self.discord.defaults().admin)
    }

    pub fn person(&self, id: UserId) -> Person {
        Person::new(self.clone(), id)
    }

    /// Starts the bot, and waits until every shard has identified and its commands are registered.
    pub async fn start_bot(&self) {
        let before = self.discord.identifies();
        self.process().spawn();
        let ready = || (self.discord.identifies() > before && self.discord.bot_is_ready()).then_some(());
        self.wait_until("the bot to be ready", ready).await;
    }

    /// `kill -9`.
    pub async fn kill(&self) {
        self.process().kill();
        self.wait_until("the gateway to close", || (!self.discord.bot_is_ready()).then_some(())).await;
    }

    /// Sends SIGTERM and waits for the bot to exit.
    pub async fn terminate(&self) -> ExitStatus {
        self.process().ask_to_stop();
        let Ok(status) = tokio::time::timeout(PATIENCE, self.exit()).await else {
            self.fail("The bot did not exit on SIGTERM.");
        };
        self.kill().await;
        status
    }

    /// `kill -9`, then a new process on the same database.
    pub async fn restart(&self) {
        self.kill().await;
        self.start_bot().await;
    }

    /// Runs a subcommand in the bot's directory and environment, and so on its database.
    pub async fn cli(&self, arguments: &[&str]) -> Output {
        let mut command = self.process().command();
        command.args(arguments);
        tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap()
    }

    pub async fn all_is_sent(&self) {
        let unsent = || {
            self.database().query_row("SELECT count(*) FROM outbox", [], |row| row.get::<_, i64>(0)).unwrap()
        };
        self.poll_until("an empty outbox", || (unsent() == 0).then_some(())).await;
    }

    /// What a subcommand prints, such as `["matches", "--json"]` or `["export", "1"]`.
    pub async fn cli_json(&self, arguments: &[&str]) -> Value {
        let output = self.cli(arguments).await;
        match serde_json::from_slice(&output.stdout) {
            Ok(json) if output.status.success() => json,
            _ => self.fail(&format!("faceoff {arguments:?} gave {output:?}")),
        }
    }

    /// A file in the bot's directory. Its database is `faceoff.db`.
    pub fn path(&self, file: &str) -> PathBuf {
        self.process().path(file)
    }

    /// A connection of the test's own to the bot's database.
    pub fn database(&self) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.path("faceoff.db")).unwrap();
        connection.busy_timeout(PATIENCE).unwrap();
        connection
    }

    #[cfg(target_os = "linux")]
    pub fn set_disk_full(&self, full: bool) {
        self.process().set_disk_full(full);
    }

    /// Like [`World::wait_until`], for what the stand-in does not see: the database, or the bot's log.
    pub async fn poll_until<T>(&self, what: &str, mut check: impl FnMut() -> Option<T>) -> T {
        let began = std::time::Instant::now();
        loop {
            match check() {
                Some(found) => return found,
                None if began.elapsed() > PATIENCE => self.fail(&format!("Waited in vain for {what}.")),
                None => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    }

    /// The bot's stdout and stderr, over all restarts.
    pub fn log(&self) -> String {
        self.process().log()
    }

    /// The newest public message in `channel` that `wanted` accepts, as soon as there is one.
    pub async fn wait_for(&self, channel: ChannelId, wanted: impl FnMut(&Message) -> bool) -> Message {
        let owner = self.discord.defaults().players.into_iter().find(|&user| self.person(user).dm == channel);
        self.wait_as(owner.unwrap_or(self.discord.bot_id()), channel, wanted).await
    }

    /// The `index`th thread of `channel`, counting from 0, as soon as there is one.
    pub async fn thread(&self, channel: ChannelId, index: usize) -> ChannelId {
        self.wait_until("a thread", || Some(self.discord.threads(channel).get(index)?.id)).await
    }

    /// Tries `check` after every change in the stand-in until it finds something.
    pub async fn wait_until<T>(&self, what: &str, check: impl FnMut() -> Option<T>) -> T {
        tokio::select! {
            biased;
            found = self.discord.wait_until(check) => found,
            status = self.exit() => self.fail(&format!("The bot ended ({status}) while waiting for {what}.")),
            () = tokio::time::sleep(PATIENCE) => self.fail(&format!("Waited in vain for {what}.")),
        }
    }

    pub(super) async fn wait_as(
        &self,
        viewer: UserId,
        channel: ChannelId,
        mut wanted: impl FnMut(&Message) -> bool,
    ) -> Message {
        let newest = || self.discord.messages(channel, viewer).into_iter().rfind(&mut wanted);
        self.wait_until(&format!("a certain message in channel {channel}"), newest).await
    }

    /// Ends a test: the bot has not crashed, Discord refused nothing by its fault, and every request
    /// fits Discord's schemas.
    #[track_caller]
    pub fn finish(self) {
        let crash = self.process().take_exit();
        self.process().kill();
        let mut problems = self.discord.violations();
        problems.extend(crash.map(|status| format!("The bot ended by itself ({status}).")));
        problems.extend(self.log().lines().filter(|line| line.contains("panicked at")).map(String::from));
        let requests = self.discord.requests();
        problems
            .extend(requests.iter().filter_map(|request| schemas::objection(request.route, &request.body)));
        if !problems.is_empty() {
            self.fail(&problems.join("\n"));
        }
    }

    /// Panics with `why`, then the latest messages, requests and log lines, then `why` again.
    #[track_caller]
    pub fn fail(&self, why: &str) -> ! {
        let mut report = String::new();
        let mut messages: Vec<_> =
            self.discord.revisions().iter().map(|seen| (seen.channel, seen.id)).collect();
        messages.sort_unstable();
        messages.dedup();
        for same_channel in messages.chunk_by(|one, other| one.0 == other.0) {
            let id = same_channel[0].0;
            let name = self.discord.channel(id).map_or("a deleted channel".into(), |channel| channel.name);
            writeln!(report, "--- {name} ({id})").unwrap();
            let current: Vec<_> =
                same_channel.iter().filter_map(|(_, message)| self.discord.message(id, *message)).collect();
            last(&current, MESSAGES_IN_A_REPORT).for_each(|message| writeln!(report, "{message}").unwrap());
        }
        report.push_str("--- requests\n");
        for request in last(&self.discord.requests(), LINES_IN_A_REPORT) {
            let (route, status, code, fault) = (request.route, request.status, request.code, request.fault);
            writeln!(report, "{route:?} {status}, code {code:?}, fault {fault:?}").unwrap();
        }
        writeln!(report, "--- violations\n{}\n--- the bot's log", self.discord.violations().join("\n"))
            .unwrap();
        let log = self.log();
        last(&log.lines().collect::<Vec<_>>(), LINES_IN_A_REPORT)
            .for_each(|line| writeln!(report, "{line}").unwrap());
        panic!("{why}\n{report}---\n{why}");
    }

    async fn exit(&self) -> ExitStatus {
        loop {
            if let Some(status) = self.process().take_exit() {
                return status;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    fn process(&self) -> MutexGuard<'_, Process> {
        self.process.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn last<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().skip(items.len().saturating_sub(count))
}
