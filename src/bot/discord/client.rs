//! Building the HTTP clients, so that with an API URL set no request can reach the real Discord.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use reqwest::Url;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{Http, HttpBuilder};

use super::error::DiscordError;
use crate::config::Config;

/// serenity has no timeout of its own.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// Clones share their connections and their rate limiter.
#[derive(Clone)]
pub struct Discord {
    /// For requests that count against the rate limits.
    pub(super) rest: Arc<Http>,
    /// For answers to interactions, which are exempt. Through serenity's limiter all follow-ups would
    /// queue in one bucket, and every interaction would leave a bucket behind.
    pub(super) interactions: Arc<Http>,
    settings: HttpSettings,
    /// Counts them by kind and result.
    pub requests: Family<[(&'static str, &'static str); 2], Counter>,
}

#[derive(Clone)]
struct HttpSettings {
    token: SecretString,
    client: reqwest::Client,
    proxy: Option<Url>,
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
            // serenity ignores a proxy while its limiter is on, so the name resolves there instead.
            (Some(url), Some(ca)) if url.scheme() == "https" => {
                let builder = builder.no_proxy().dns_resolver(Arc::new(FixedResolver::at(url)?));
                (builder.tls_built_in_root_certs(false).add_root_certificate(certificate(ca)?), None)
            }
            (Some(url), _) => (builder.no_proxy(), Some(url.clone())),
        };
        let settings = HttpSettings { token: token.clone(), client: builder.build()?, proxy };
        Ok(Discord {
            rest: Arc::new(settings.http(true)),
            interactions: Arc::new(settings.http(false)),
            settings,
            requests: Family::default(),
        })
    }

    /// For serenity's client, which takes one of its own. It only answers autocomplete through it.
    pub(super) fn gateway_http(&self) -> Http {
        self.settings.http(false)
    }

    pub fn set_application(&self, id: serenity::all::ApplicationId) {
        self.rest.set_application_id(id);
        self.interactions.set_application_id(id);
    }

    /// Drops the limiter's buckets that have run out. It keeps one for each channel for ever.
    pub async fn forget_spent_buckets(&self) {
        let Some(limiter) = &self.rest.ratelimiter else { return };
        let now = std::time::SystemTime::now();
        limiter.routes().write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|bucket| bucket.reset().is_some_and(|at| at > now))
        });
    }

    /// Counts a finished request, and classifies its failure.
    pub(super) fn tally<T>(
        &self,
        kind: &'static str,
        result: serenity::Result<T>,
    ) -> Result<T, DiscordError> {
        let result = result.map_err(DiscordError::from);
        self.requests
            .get_or_create(&[("kind", kind), ("result", if result.is_ok() { "ok" } else { "failed" })])
            .inc();
        result
    }
}

impl HttpSettings {
    fn http(&self, limited: bool) -> Http {
        let builder = HttpBuilder::new(self.token.expose_secret()).client(self.client.clone());
        match &self.proxy {
            Some(url) => builder.proxy(url.as_str()).ratelimiter_disabled(true).build(),
            None => builder.ratelimiter_disabled(!limited).build(),
        }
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
