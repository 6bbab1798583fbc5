//! Starting the bot, running it until it is told to stop, and stopping it without losing anything.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use secrecy::SecretString;
use serenity::all::{BotGateway, ClientBuilder, GatewayError, GatewayIntents, Ready};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::app::{App, MAX_CALLS, Shared};
use super::delivery::deliver_for_ever;
use super::discord::{ClientError, Discord, Fault};
use super::metrics::{self, Metrics};
use super::{commands, gateway, permissions};
use crate::config::Config;
use crate::locale::Lang;
use crate::referee::{self, Referee};
use crate::store::{OpenError, Store};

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
    Unreachable(Fault),
    #[error("cannot register the slash commands: {0}")]
    Commands(Fault),
    #[error("the gateway closed for good: {0}")]
    Gateway(String),
    #[error("cannot serve health and metrics on {address}: {cause}")]
    Endpoint { address: SocketAddr, cause: std::io::Error },
}

/// Runs until `stop`, or until something fails that retrying cannot mend.
pub async fn run(
    config: &Config,
    token: &SecretString,
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let (referee, mail) = Referee::new(Store::open(&config.database)?, config.limits).await?;
    let metrics = Arc::new(Metrics::default());
    let app =
        Shared::new(referee, Discord::new(config, token, Arc::clone(&metrics))?, metrics, config.expiry);
    let mut chores = JoinSet::new();
    if let Some(address) = config.metrics {
        let listener =
            TcpListener::bind(address).await.map_err(|cause| StartError::Endpoint { address, cause })?;
        chores.spawn(metrics::serve(Arc::clone(&app), listener));
    }

    let mut stop = std::pin::pin!(stop);
    let gateway = tokio::select! {
        gateway = find_gateway(&app.discord) => gateway?,
        () = &mut stop => return Ok(()),
    };
    let (ready, is_ready) = oneshot::channel();
    let builder = ClientBuilder::new_with_http(app.discord.gateway_http(), GatewayIntents::GUILDS);
    let mut client = builder.framework(framework(&app, ready)).await.map_err(gateway_error)?;
    // If its own request for it failed, the builder has put the public gateway here.
    *client.ws_url.lock().await = gateway.url;
    let (manager, shards) = (Arc::clone(&client.shard_manager), gateway.shards.max(1));

    let serving = async {
        let Ok(ready) = is_ready.await else { return std::future::pending().await };
        chores.spawn(deliver_for_ever(Arc::clone(&app), mail));
        chores.spawn(gateway::watch_shards(Arc::clone(&app), Arc::clone(&manager), shards));
        chores.spawn(app.referee.clone().keep_time());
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

fn framework(app: &App, ready: oneshot::Sender<Ready>) -> poise::Framework<App, super::problem::Problem> {
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        event_handler: |framework, event| Box::pin(gateway::on_event(framework.user_data, event)),
        on_error: |error| Box::pin(gateway::on_error(error)),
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

/// Also the first use of the token.
pub(super) async fn find_gateway(discord: &Discord) -> Result<BotGateway, StartError> {
    persist(|| discord.http().get_bot_gateway()).await.map_err(|fault| match fault {
        Fault::BadToken => StartError::BadToken,
        other => StartError::Unreachable(other),
    })
}

async fn announce(app: &App, config: &Config, ready: &Ready) -> Result<(), StartError> {
    let commands = poise::builtins::create_application_commands(&commands::all());
    persist(|| app.discord.http().create_global_commands(&commands)).await.map_err(StartError::Commands)?;
    tracing::info!(
        name = ready.user.name,
        servers = ready.guilds.len(),
        "connected, and commands registered"
    );
    if config.prints_invite {
        println!(
            "Invite the bot to a server with this link:\n{}",
            permissions::invite_url(ready.application.id.get())
        );
        println!("It asks for: {}.", permissions::names(Lang::default(), permissions::ALL));
    }
    Ok(())
}

/// Tries a request for a few seconds.
async fn persist<T, F: Future<Output = serenity::Result<T>>>(request: impl Fn() -> F) -> Result<T, Fault> {
    let backoff = ExponentialBuilder::new().with_min_delay(Duration::from_millis(200)).with_max_times(5);
    let attempt = || async { request().await.map_err(Fault::from) };
    attempt.retry(backoff).when(|fault| matches!(fault, Fault::Passing(_))).await
}

/// Waits for the interactions being served, and then for the messages that they caused.
async fn drain(app: &App) {
    tracing::info!("finishing what is in flight");
    let _all = app.calls.acquire_many(MAX_CALLS).await;
    // The pause lets the referee's last mail reach its lanes.
    while {
        tokio::time::sleep(Duration::from_millis(50)).await;
        app.lanes.running() > 0
    } {}
}

fn gateway_error(error: serenity::Error) -> StartError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::BadToken,
        other => StartError::Gateway(other.to_string()),
    }
}
