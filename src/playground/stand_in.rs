//! Starting the stand-in, and the handle by which everything else reaches it.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use serenity::all::UserId;
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;

use super::directory::{BOT, Defaults};
use super::guard::{self, Hosts};
use super::rate_limits::RateLimits;
use super::state::State;
use super::tls::TlsListener;
use super::{gateway, page, rest};

#[derive(Clone, Debug)]
pub struct Options {
    /// Of the page; 0 takes any free one.
    pub port: u16,
    /// Serves REST over TLS, on a port of its own. The page and the gateway stay plain.
    pub tls: bool,
    /// How many shards the bot is told to use.
    pub shards: u16,
    /// Keeps requests, old messages and files. Turn it off under load.
    pub keep_history: bool,
    pub rate_limits: RateLimits,
    /// How long the bot has to acknowledge an interaction.
    pub ack_deadline: Duration,
    /// How often the gateway asks for a heartbeat.
    pub heartbeat_interval: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            port: 0,
            tls: false,
            shards: 1,
            keep_history: true,
            rate_limits: RateLimits::Announced,
            ack_deadline: Duration::from_secs(3),
            heartbeat_interval: Duration::from_millis(41_250),
        }
    }
}

/// A running stand-in for Discord. Clones share it, and it stops listening when the last is dropped.
#[derive(Clone)]
pub struct StandIn {
    shared: Arc<Shared>,
    /// `None` in the listeners' own clones, which must not keep them alive.
    _listeners: Option<Arc<JoinSet<std::io::Result<()>>>>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    /// Counts changes.
    version: watch::Sender<u64>,
    defaults: OnceLock<Defaults>,
    restarts: Notify,
    api_url: String,
    ca_pem: Option<String>,
}

impl StandIn {
    pub async fn start(options: Options) -> anyhow::Result<Self> {
        let (plain, port) = listen(options.port).await?;
        let (mut api_url, mut ca_pem, mut secure) = (format!("http://127.0.0.1:{port}"), None, None);
        if options.tls {
            let (tcp, port) = listen(0).await?;
            let (listener, pem) =
                TlsListener::new(tcp).context("cannot make the playground's certificate")?;
            (api_url, ca_pem, secure) =
                (format!("https://127.0.0.1:{port}"), Some(pem), Some((listener, port)));
        }
        let token = format!("playground.stand-in.{:032x}", rand::random::<u128>());
        let state =
            Mutex::new(State { options, address: format!("127.0.0.1:{port}"), token, ..State::default() });
        let shared = Arc::new(Shared { state, api_url, ca_pem, ..Shared::default() });
        let inner = Self { shared: shared.clone(), _listeners: None };
        shared.defaults.get_or_init(|| inner.populate());

        let api = Router::new()
            .route("/api/{*path}", any(rest::serve))
            .layer(DefaultBodyLimit::max(rest::REQUEST_LIMIT));
        let guarded = |routes: Router<Self>, hosts| {
            routes.layer(from_fn_with_state(hosts, guard::admit)).with_state(inner.clone())
        };
        let mut listeners = JoinSet::new();
        if let Some((listener, port)) = secure {
            let routes = guarded(api.clone(), Hosts::loopback_or_discord(port));
            listeners.spawn(axum::serve(listener, routes).into_future());
        }
        let everything = api
            .route("/gateway", get(gateway::connect))
            .route(gateway::RESUME_PATH, get(gateway::connect))
            .merge(page::routes());
        // Without this, small frames wait up to 40 ms for company.
        let plain = plain.tap_io(|stream| _ = stream.set_nodelay(true));
        listeners.spawn(axum::serve(plain, guarded(everything, Hosts::loopback(port))).into_future());
        Ok(Self { shared, _listeners: Some(Arc::new(listeners)) })
    }

    /// The origin to give the bot in place of Discord's.
    pub fn api_url(&self) -> String {
        self.shared.api_url.clone()
    }

    pub fn page_url(&self) -> String {
        format!("http://{}/", self.state().address)
    }

    /// The only bot token that it accepts.
    pub fn token(&self) -> String {
        self.state().token.clone()
    }

    /// With TLS, the certificate of the authority to trust.
    pub fn ca_pem(&self) -> Option<&str> {
        self.shared.ca_pem.as_deref()
    }

    /// The bot's user id, which is also its application's.
    pub fn bot_id(&self) -> UserId {
        BOT
    }

    pub fn defaults(&self) -> &Defaults {
        self.shared.defaults.get().expect("a stand-in is populated as it starts")
    }

    /// Notified when somebody on the page asks for the bot to be restarted, which is for its host to do.
    pub fn restarts(&self) -> &Notify {
        &self.shared.restarts
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        // A test that panics in a predicate should still get its transcript.
        self.shared.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, then wakes those who wait.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.shared.version.send_modify(|version| *version += 1);
        result
    }

    pub(super) fn changes(&self) -> watch::Receiver<u64> {
        self.shared.version.subscribe()
    }
}

async fn listen(port: u16) -> anyhow::Result<(TcpListener, u16)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.with_context(|| format!("the playground cannot listen on 127.0.0.1:{port}"))?;
    let port = listener.local_addr()?.port();
    Ok((listener, port))
}
