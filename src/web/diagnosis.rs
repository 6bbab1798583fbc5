//! The live board's part of `faceoff check`: it goes the way that a player's browser would.

use std::error::Error;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::files;
use super::server::{Port, Server};
use crate::config::Config;

const PATIENCE: Duration = Duration::from_secs(10);

/// A line for each finding: `Ok` for what is well, `Err` for what needs mending.
pub async fn diagnose(config: &Config) -> Vec<Result<String, String>> {
    let Some(address) = config.web else {
        return match config.public_url {
            Some(_) => vec![Err("public_url is set, but web is not, so nothing is served".into())],
            None => vec![Ok("off; set web to serve it".into())],
        };
    };
    // A running bot answers on the port. Otherwise this does, for a moment.
    let own = match Port::open(address) {
        Ok(port) => Server::start(port, config.public_url.clone(), None).ok(),
        Err(error) if error.cause.kind() == ErrorKind::AddrInUse => None,
        Err(error) => return vec![Err(error.to_string())],
    };
    let url = config.public_url.clone().or(own.as_ref().map(|server| server.url.clone()));
    let Some(url) = url.or_else(|| format!("http://{address}/").parse().ok()) else { return Vec::new() };
    let mut findings = vec![match timeout(PATIENCE, visit(&url)).await {
        Ok(Ok(())) => Ok(format!("{url} serves the page and its WebSocket")),
        Ok(Err(error)) if own.is_none() => {
            Err(format!("{url}: {error:#}; is it Faceoff that has {address}?"))
        }
        Ok(Err(error)) => Err(format!("{url}: {error:#}")),
        Err(_) => Err(format!("{url} did not answer in {} s", PATIENCE.as_secs())),
    }];
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    if host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback()) {
        findings.push(Ok("its links open only on this machine; set public_url for players elsewhere".into()));
    } else if url.scheme() == "http" {
        findings.push(Err(format!("{url} has no TLS, so keys and cards would travel in the open")));
    }
    findings
}

async fn visit(url: &Url) -> anyhow::Result<()> {
    let client = reqwest::Client::builder().no_proxy().build()?;
    let page =
        client.get(url.clone()).send().await.map_err(innermost).context("the page cannot be reached")?;
    let status = page.status();
    if !status.is_success() {
        bail!("the page is answered with {status}");
    }
    if !page.text().await?.contains(files::MARK) {
        bail!("it leads to another page than the live board");
    }
    let address = url.join("socket")?.as_str().replacen("http", "ws", 1);
    let advice = "the page is served, but not its WebSocket; the proxy must pass on Upgrade and Connection";
    let (mut socket, _) =
        tokio_tungstenite::connect_async(address).await.map_err(innermost).context(advice)?;
    socket.send(Message::text("{}")).await?;
    let answer = socket.next().await.context(advice)??;
    if !answer.to_text()?.contains("denied") {
        bail!("its WebSocket is not the live board's");
    }
    Ok(())
}

/// The outer errors only repeat the address.
fn innermost(error: impl Error + Send + Sync + 'static) -> anyhow::Error {
    anyhow::anyhow!("{}", anyhow::Error::from(error).root_cause())
}
