//! Building the HTTP client, so that with an API URL set no request can reach the real Discord.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use reqwest::Url;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{ApplicationId, Http, HttpBuilder};
use tokio::sync::OnceCell;

use super::error::DiscordError;
use super::limiter::Limiter;
use super::servers::Servers;
use crate::config::Config;
use crate::table::{ChannelId, UserId};

/// serenity has no timeout of its own.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// Clones share everything.
#[derive(Clone)]
pub struct Discord {
    pub(super) client: reqwest::Client,
    /// Sends at once, as answers to interactions may. Every other request goes through `limiter`.
    pub(super) http: Arc<Http>,
    pub(super) limiter: Arc<Limiter>,
    /// Of `api_url`.
    pub(super) api_host: Option<Arc<str>>,
    pub(super) dms: Arc<Mutex<HashMap<UserId, Arc<OnceCell<ChannelId>>>>>,
    pub servers: Arc<Servers>,
    /// Counts them by kind and result.
    pub requests: Family<[(&'static str, &'static str); 2], Counter>,
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("cannot use the certificate {}: {cause}", path.display())]
    Certificate { path: PathBuf, cause: String },
    #[error("cannot find the host of the API URL {url}: {cause}")]
    Address { url: Url, cause: std::io::Error },
    #[error("cannot build an HTTP client: {0}")]
    Build(#[from] reqwest::Error),
}

impl Discord {
    pub fn new(config: &Config, token: &SecretString) -> Result<Discord, ClientError> {
        let builder =
            reqwest::Client::builder().timeout(REQUEST_TIMEOUT).redirect(reqwest::redirect::Policy::none());
        let (builder, proxy) = match (&config.api_url, &config.api_ca) {
            (None, _) => (builder, None),
            // Discord's name resolves there, and all else is as with Discord itself.
            (Some(url), Some(ca)) if url.scheme() == "https" => {
                let builder = builder.no_proxy().dns_resolver(Arc::new(FixedResolver::at(url)?));
                (builder.tls_built_in_root_certs(false).add_root_certificate(certificate(ca)?), None)
            }
            (Some(url), _) => (builder.no_proxy(), Some(url.clone())),
        };
        let client = builder.build()?;
        let mut http =
            HttpBuilder::new(token.expose_secret()).client(client.clone()).ratelimiter_disabled(true).build();
        http.proxy = proxy.map(String::from);
        Ok(Discord {
            client,
            limiter: Arc::new(Limiter::new(http.proxy.is_none())),
            http: Arc::new(http),
            api_host: config.api_url.as_ref().and_then(Url::host_str).map(Arc::from),
            dms: Arc::default(),
            servers: Arc::default(),
            requests: Family::default(),
        })
    }

    pub fn forget_spent_buckets(&self) {
        self.limiter.tidy();
    }

    pub(super) fn token(&self) -> &str {
        self.http.token().trim_start_matches("Bot ")
    }

    pub(super) fn application(&self) -> Result<ApplicationId, DiscordError> {
        self.http.application_id().ok_or_else(|| DiscordError::Passing("no session has begun".into()))
    }

    /// Counts a finished request, and classifies its failure.
    pub(super) fn tally<T>(
        &self,
        kind: &'static str,
        result: Result<T, impl Into<DiscordError>>,
    ) -> Result<T, DiscordError> {
        self.requests
            .get_or_create(&[("kind", kind), ("result", if result.is_ok() { "ok" } else { "failed" })])
            .inc();
        result.map_err(Into::into)
    }
}

fn certificate(path: &Path) -> Result<reqwest::Certificate, ClientError> {
    let failed = |cause: String| ClientError::Certificate { path: path.to_owned(), cause };
    let pem = std::fs::read(path).map_err(|error| failed(error.to_string()))?;
    let certificates =
        reqwest::Certificate::from_pem_bundle(&pem).map_err(|error| failed(error.to_string()))?;
    certificates.into_iter().next().ok_or_else(|| failed("it holds no PEM certificate".into()))
}

/// Answers every name with the same addresses.
struct FixedResolver(Vec<SocketAddr>);

impl FixedResolver {
    fn at(url: &Url) -> Result<FixedResolver, ClientError> {
        let unknown = |cause| ClientError::Address { url: url.clone(), cause };
        Ok(FixedResolver(url.socket_addrs(|| None).map_err(unknown)?))
    }
}

impl Resolve for FixedResolver {
    fn resolve(&self, _: Name) -> Resolving {
        let addresses: Addrs = Box::new(self.0.clone().into_iter());
        Box::pin(std::future::ready(Ok(addresses)))
    }
}
