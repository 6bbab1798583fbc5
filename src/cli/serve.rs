//! Running the bot: against Discord, or in the playground.

use secrecy::SecretString;
use tokio::runtime::Runtime;

use super::{Failure, logging};
use crate::bot::{self, Bot, StartError};
use crate::config::Config;
use crate::referee::Referee;
use crate::store::Store;
use crate::web;

pub(super) const SET_UP: &str = "\
no bot token is set.

To try Faceoff without Discord:
  faceoff playground

To run it on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, choose Reset Token and copy the token. No privileged intent is needed.
  3. Set DISCORD_TOKEN to it, or put  token = \"...\"  in config.toml.
  4. Run faceoff again. It prints the link that invites it to your server.";

pub(super) fn bot(config: &Config) -> Result<(), Failure> {
    let token = config.token.as_ref().ok_or_else(|| Failure::bad_input(SET_UP))?;
    logging::start(config);
    run(async {
        let port = config.web.map(web::Port::open).transpose().map_err(Failure::other)?;
        both_front_ends(config, token, port, Box::new(bot::room_url), stop_signal()?).await
    })
}

/// Discord, and the live board if it has a `port`, on one referee.
async fn both_front_ends(
    config: &Config,
    token: &SecretString,
    port: Option<web::Port>,
    room_url: web::RoomUrl,
    stop: impl Future<Output = ()>,
) -> Result<(), Failure> {
    let store = Store::open(&config.database).map_err(Failure::other)?;
    let referee = Referee::new(store, config.limits).await.map_err(Failure::other)?;
    let bot = Bot::new(config, token, referee.clone()).map_err(StartError::from)?;
    let discord = web::Discord { room_url, is_shut_out: Box::new(bot.shut_out()) };
    let serve = |port| web::Server::start(port, config.public_url.clone(), Some((referee, discord)));
    let server = port.map(serve).transpose().map_err(Failure::other)?;
    let url = server.as_ref().map(|server| server.url.clone());
    // The pages are closed first, so that no move comes in while the last messages go out.
    let stop = async move {
        stop.await;
        drop(server);
    };
    Ok(bot::run(bot, config, url, stop).await?)
}

/// The same bot, with a stand-in for Discord and a database that goes when it does.
#[cfg(feature = "playground")]
pub(super) fn playground(port: u16) -> Result<(), Failure> {
    use crate::playground::{Options, StandIn};

    /// Of a restart: long enough for the page to show it.
    const DOWNTIME: std::time::Duration = std::time::Duration::from_secs(2);

    let folder = tempfile::tempdir()
        .map_err(|error| Failure::other(format!("cannot make a temporary folder: {error}")))?;
    let discord = Runtime::new().map_err(Failure::other)?;
    let _within = discord.enter();
    let mut stop = std::pin::pin!(stop_signal()?);
    let started = discord.block_on(StandIn::start(Options { port, ..Options::default() }));
    let stand_in = started.map_err(|error| Failure::other(format!("{error:#}")))?;
    stand_in.furnish();
    let config = Config {
        database: folder.path().join("playground.db"),
        api_url: Some(stand_in.api_url().parse().map_err(Failure::other)?),
        log_level: tracing::level_filters::LevelFilter::WARN,
        prints_invite: false,
        ..Config::default()
    };
    logging::start(&config);
    super::print(format_args!(
        "The playground is at {}\nPress Ctrl+C to stop. Nothing here touches Discord.",
        stand_in.page_url()
    ))?;
    let token = stand_in.token().into();
    let live_board = web::Port::open((std::net::Ipv4Addr::LOCALHOST, 0).into()).map_err(Failure::other)?;
    let page = stand_in.page_url();
    let room_url = move |venue: &crate::table::Venue| format!("{page}#channel={}", venue.room());
    // Each life of the bot has a runtime of its own, so that a restart keeps nothing but the database.
    loop {
        let is_stopped = run(async {
            let port = live_board.try_clone().map_err(Failure::other)?;
            let life = both_front_ends(&config, &token, Some(port), Box::new(room_url.clone()), &mut stop);
            tokio::select! {
                result = life => result.map(|()| true),
                () = stand_in.restarts().notified() => Ok(false),
            }
        })?;
        if is_stopped {
            return Ok(());
        }
        std::thread::sleep(DOWNTIME);
        wait_until_released(&config.database);
    }
}

/// The store's threads let go of the database a moment after the bot has gone.
#[cfg(feature = "playground")]
fn wait_until_released(database: &std::path::Path) {
    use backon::{BlockingRetryable, ConstantBuilder};

    let tries = ConstantBuilder::new().with_delay(std::time::Duration::from_millis(100)).with_max_times(100);
    // If it never is, the next start says so.
    let _ = (|| crate::store::Db::open(database)).retry(tries).sleep(std::thread::sleep).call();
}

pub(super) fn run<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    let runtime = Runtime::new().map_err(Failure::other)?;
    let result = runtime.block_on(work);
    // What matters is committed by now; a pending look-up of a host need not finish.
    runtime.shutdown_background();
    result
}

/// Ends at Ctrl+C or SIGTERM.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>, Failure> {
    use tokio::signal::unix::{SignalKind, signal};
    let listen = |kind| signal(kind).map_err(Failure::other);
    // With a listener, a write past the file size limit fails as on a full disk, instead of ending the process.
    #[cfg(target_os = "linux")]
    drop(listen(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let mut interrupt = listen(SignalKind::interrupt())?;
    let mut terminate = listen(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Ends at Ctrl+C.
#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>, Failure> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Failure {
        match error {
            StartError::BadToken | StartError::Client(_) => Failure::bad_input(error),
            _ => Failure::other(error),
        }
    }
}
