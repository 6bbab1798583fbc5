//! Starting the bot, running it until it is told to stop, and stopping it without losing anything.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use secrecy::SecretString;
use serenity::all::{GatewayError, Ready, ShardManager};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::capacity::Capacity;
use super::delivery::Delivery;
use super::discord::{ClientError, Discord, DiscordError, gateway, permissions};
use super::interaction::{App, Services};
use super::{health, router, thread_titles};
use crate::config::Config;
use crate::locale::Lang;
use crate::play::Problem;
use crate::referee::{self, Referee};
use crate::store::{OpenError, Store};
use crate::table::UserId;

/// How long a stop waits for what is in flight. The outbox keeps the rest.
const DRAIN_TIME: Duration = Duration::from_secs(8);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error(transparent)]
    Referee(#[from] referee::Error),
    #[error(transparent)]
    Client(#[from] ClientError),
    #[error(
        "Discord rejected the token.\nOpen your application at https://discord.com/developers/applications, choose \
         Bot, then Reset Token, and put the new token in DISCORD_TOKEN or in config.toml."
    )]
    BadToken,
    #[error("cannot reach Discord: {0}")]
    Unreachable(DiscordError),
    #[error("cannot register the slash commands: {0}")]
    Commands(DiscordError),
    #[error("the gateway closed for good: {0}")]
    Gateway(String),
    #[error("cannot serve health and metrics on {address}: {cause}")]
    Endpoint { address: SocketAddr, cause: std::io::Error },
}

impl From<DiscordError> for StartError {
    fn from(error: DiscordError) -> StartError {
        if error == DiscordError::BadToken { StartError::BadToken } else { StartError::Unreachable(error) }
    }
}

/// Runs until `stop`, or until something fails that retrying cannot mend.
pub async fn run(
    config: &Config,
    token: &SecretString,
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let referee = Referee::new(Store::open(&config.database)?, config.limits).await?;
    let updates = referee.subscribe();
    let discord = Discord::new(config, token)?;
    let capacity = Arc::new(Capacity::new());
    let delivery = Arc::new(Delivery::new(referee.clone(), discord.clone(), Arc::clone(&capacity)));
    let timings =
        Family::new_with_constructor((|| Histogram::new(exponential_buckets(0.005, 2.0, 10))) as fn() -> _);
    let app = Arc::new(Services { referee, discord, delivery, capacity, expiry: config.expiry, timings });
    let mut chores = JoinSet::new();
    if let Some(address) = config.metrics {
        let listener =
            TcpListener::bind(address).await.map_err(|cause| StartError::Endpoint { address, cause })?;
        chores.spawn(health::serve(Arc::clone(&app), listener));
    }

    let mut stop = std::pin::pin!(stop);
    let gateway = tokio::select! {
        gateway = app.discord.find_gateway() => gateway?,
        () = &mut stop => return Ok(()),
    };
    let (ready, is_ready) = oneshot::channel();
    let mut client =
        gateway::client(&app.discord, gateway.url, framework(&app, ready)).await.map_err(gateway_error)?;
    let manager = Arc::clone(&client.shard_manager);
    let shards = gateway.shards.max(1);

    let serving = async {
        let Ok(ready) = is_ready.await else { return std::future::pending().await };
        chores.spawn(Arc::clone(&app.delivery).run(updates));
        chores.spawn(run_clocks_while_connected(app.referee.clone(), Arc::clone(&manager), shards));
        chores.spawn(app.referee.clone().keep_time());
        let bot = UserId(ready.user.id.get());
        chores.spawn(thread_titles::keep_current(app.referee.clone(), app.discord.clone(), bot));
        announce(&app, config, &ready).await?;
        std::future::pending().await
    };
    let result = tokio::select! {
        result = client.start_shards(shards) => result.map_err(gateway_error),
        result = serving => result,
        () = stop => Ok(()),
    };

    let _ = timeout(DRAIN_TIME, async { tokio::join!(gateway::hang_up(&manager), drain(&app)) }).await;
    chores.shutdown().await;
    app.referee.clock.stop();
    let _ = app.referee.beat().await;
    result
}

fn framework(app: &App, ready: oneshot::Sender<Ready>) -> poise::Framework<App, Problem> {
    let options = poise::FrameworkOptions {
        commands: router::commands(),
        event_handler: |framework, event| Box::pin(router::on_event(framework.user_data, event)),
        on_error: |error| Box::pin(router::on_error(error)),
        initialize_owners: false,
        // Otherwise poise remembers every user of every command.
        manual_cooldowns: true,
        ..Default::default()
    };
    let app = Arc::clone(app);
    // Nothing here may fail: poise would stay connected and never answer.
    poise::Framework::new(options, move |_, first, _| {
        app.discord.set_application(first.application.id);
        let _ = ready.send(first.clone());
        Box::pin(async { Ok(app) })
    })
}

async fn run_clocks_while_connected(referee: Referee, manager: Arc<ShardManager>, shards: u32) {
    let follow = |connected| {
        if connected == shards as usize {
            referee.start_clocks();
        } else if referee.clock.is_running() {
            tracing::warn!(connected, shards, "the gateway is down, and so are the clocks");
            referee.clock.stop();
        }
    };
    gateway::watch(&manager, follow).await;
}

async fn announce(app: &App, config: &Config, ready: &Ready) -> Result<(), StartError> {
    let commands = poise::builtins::create_application_commands(&router::commands());
    app.discord.register(&commands).await.map_err(StartError::Commands)?;
    tracing::info!(
        name = ready.user.name,
        servers = ready.guilds.len(),
        "connected, and commands registered"
    );
    if config.prints_invite {
        let url = permissions::invite_url(ready.application.id.get());
        println!("Invite the bot to a server with this link:\n{url}");
        println!("It asks for: {}.", permissions::names(Lang::default(), permissions::ALL));
    }
    Ok(())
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

fn gateway_error(error: serenity::Error) -> StartError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::BadToken,
        other => StartError::Gateway(other.to_string()),
    }
}
