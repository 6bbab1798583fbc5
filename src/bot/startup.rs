//! Starting the bot, running it until it is told to stop, and stopping it without losing anything.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use reqwest::Url;
use secrecy::SecretString;
use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::capacity::Capacity;
use super::delivery::Delivery;
use super::discord::gateway::{CommandParser, Event, Fatal, Ready, Shards};
use super::discord::{ClientError, Discord, DiscordError, permissions};
use super::interaction::{App, Services};
use super::router::Router;
use super::{health, router, thread_titles};
use crate::config::Config;
use crate::locale::Lang;
use crate::referee::{Referee, Update};
use crate::table::{UserId, Venue};

/// How long a stop waits for what is in flight. The outbox keeps the rest.
const DRAIN_TIME: Duration = Duration::from_secs(8);
/// Discord may be down at the start, for any length of time.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_max_delay(Duration::from_secs(30))
    .without_max_times();

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Client(#[from] ClientError),
    #[error(
        "Discord rejected the token.\nOpen your application at https://discord.com/developers/applications, choose \
         Bot, then Reset Token, and put the new token in DISCORD_TOKEN or in config.toml."
    )]
    BadToken,
    #[error("cannot reach Discord: {0}")]
    Unreachable(DiscordError),
    #[error("the gateway closed for good: {0}")]
    Gateway(Fatal),
    #[error("cannot serve health and metrics on {address}: {cause}")]
    Endpoint { address: SocketAddr, cause: std::io::Error },
}

impl From<DiscordError> for StartError {
    fn from(error: DiscordError) -> StartError {
        if error == DiscordError::BadToken { StartError::BadToken } else { StartError::Unreachable(error) }
    }
}

impl From<Fatal> for StartError {
    fn from(fatal: Fatal) -> StartError {
        if matches!(fatal, Fatal::BadToken) { StartError::BadToken } else { StartError::Gateway(fatal) }
    }
}

/// The bot before it connects.
pub struct Bot {
    referee: Referee,
    discord: Discord,
    updates: UnboundedReceiver<Update>,
}

impl Bot {
    /// It will hear of every commit from now on.
    pub fn new(config: &Config, token: &SecretString, referee: Referee) -> Result<Bot, ClientError> {
        Ok(Bot { updates: referee.subscribe(), discord: Discord::new(config, token)?, referee })
    }

    /// Tells whether a member with these roles is known not to see a match's channel.
    pub fn shut_out(&self) -> impl Fn(&Venue, UserId, &[u64]) -> bool + use<> {
        let servers = Arc::clone(&self.discord.servers);
        move |venue, user, roles| servers.is_shut_out(venue.guild, user, roles, venue.channel)
    }
}

/// Runs until `stop`, or until something fails that retrying cannot mend.
/// `live_board` is where people reach the live board, if it is served.
pub async fn run(
    Bot { referee, discord, updates }: Bot,
    config: &Config,
    live_board: Option<Url>,
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let capacity = Arc::new(Capacity::new());
    let delivery = Arc::new(Delivery::new(
        referee.clone(),
        discord.clone(),
        Arc::clone(&capacity),
        live_board.is_some(),
    ));
    let timings =
        Family::new_with_constructor((|| Histogram::new(exponential_buckets(0.005, 2.0, 10))) as fn() -> _);
    let app = Arc::new(Services {
        referee,
        discord,
        delivery,
        capacity,
        expiry: config.expiry,
        live_board,
        timings,
    });
    let mut chores = JoinSet::new();
    if let Some(address) = config.metrics {
        let listener =
            TcpListener::bind(address).await.map_err(|cause| StartError::Endpoint { address, cause })?;
        chores.spawn(health::serve(Arc::clone(&app), listener));
    }

    let mut stop = std::pin::pin!(stop);
    let reach = || async {
        let gateway = app.discord.find_gateway().await?;
        Ok((CommandParser::new(&app.discord, &gateway.url).await?, gateway))
    };
    let (parser, gateway) = tokio::select! {
        reached = persist("reach Discord", reach) => reached?,
        () = &mut stop => return Ok(()),
    };
    let total = gateway.shards.max(1);
    let (mut shards, events) = Shards::start(&app.discord, gateway.url, total);
    let (ready, is_ready) = oneshot::channel();
    chores.spawn(route(Router::new(Arc::clone(&app), parser), events, ready));
    chores.spawn(run_clocks_while_connected(app.referee.clone(), shards.connected(), total));

    let serving = async {
        if let Ok(ready) = is_ready.await {
            chores.spawn(Arc::clone(&app.delivery).run(updates));
            chores.spawn(app.referee.clone().keep_time());
            chores.spawn(thread_titles::keep_current(app.referee.clone(), app.discord.clone(), ready.bot));
            announce(&app, config, &ready).await;
        }
        std::future::pending().await
    };
    let result = tokio::select! {
        fatal = shards.failure() => Err(fatal.into()),
        result = serving => result,
        () = stop => Ok(()),
    };

    let _ = timeout(DRAIN_TIME, async { tokio::join!(shards.hang_up(), drain(&app)) }).await;
    chores.shutdown().await;
    app.referee.clock.stop();
    let _ = app.referee.beat().await;
    result
}

/// Repeats a request of the start for as long as its failure may pass. A rejected token does not.
async fn persist<T, F: Future<Output = Result<T, DiscordError>>>(
    purpose: &str,
    request: impl FnMut() -> F,
) -> Result<T, DiscordError> {
    request
        .retry(RETRIES)
        .when(|error| error.is_passing() && *error != DiscordError::BadToken)
        .notify(|error, retry_in| tracing::warn!(%error, ?retry_in, "cannot {purpose}"))
        .await
}

/// Gives each event a task of its own, and tells of the first session.
async fn route(router: Router, mut events: UnboundedReceiver<Event>, first: oneshot::Sender<Ready>) {
    let router = Arc::new(router);
    let mut first = Some(first);
    while let Some(event) = events.recv().await {
        if let Event::Ready(ready) = &event
            && let Some(first) = first.take()
        {
            let _ = first.send(ready.clone());
        }
        let router = Arc::clone(&router);
        tokio::spawn(async move { router.on_event(event).await });
    }
}

async fn run_clocks_while_connected(referee: Referee, mut count: watch::Receiver<u32>, shards: u32) {
    loop {
        let connected = *count.borrow_and_update();
        if connected == shards {
            referee.start_clocks();
        } else if referee.clock.is_running() {
            referee.clock.stop();
            tracing::warn!(connected, shards, "the gateway is down, and so are the clocks");
        }
        if count.changed().await.is_err() {
            return;
        }
    }
}

/// Without new commands the bot is still of use: its buttons work, and so do the commands of its last start.
async fn announce(app: &App, config: &Config, ready: &Ready) {
    let commands = poise::builtins::create_application_commands(&router::commands());
    match persist("register the slash commands", || app.discord.register(&commands)).await {
        Ok(()) => tracing::info!(
            name = ready.name,
            servers = ready.servers.len(),
            "connected, and commands registered"
        ),
        Err(error) => tracing::error!(%error, "connected, but the slash commands could not be registered"),
    }
    if config.prints_invite {
        let url = permissions::invite_url(ready.application);
        println!("Invite the bot to a server with this link:\n{url}");
        println!("It asks for: {}.", permissions::names(Lang::default(), permissions::ALL));
    }
}

/// Waits for the interactions being served, and then for the messages that they caused.
async fn drain(app: &App) {
    tracing::info!("finishing what is in flight");
    let _all = app.capacity.drain().await;
    // The pause lets the referee's last updates reach their lanes.
    while {
        tokio::time::sleep(Duration::from_millis(50)).await;
        app.delivery.busy_lanes() > 0
    } {}
}
