//! Discord's half of `faceoff check`: the token, and the bot's permissions in each server.

use secrecy::SecretString;
use serenity::all::GuildPagination;

use super::discord::{Discord, Fault};
use super::startup::{StartError, find_gateway};
use super::{permissions, text};
use crate::config::Config;
use crate::locale::Lang;

const PAGE: u64 = 200;

/// A line for each finding: `Ok` for what is well, `Err` for what needs mending.
pub async fn diagnose(
    config: &Config,
    token: &SecretString,
) -> Result<Vec<Result<String, String>>, StartError> {
    let discord = Discord::new(config, token, Default::default())?;
    let gateway = find_gateway(&discord).await?;
    let mut findings = vec![Ok(format!("token: accepted; Discord asks for {} shard(s)", gateway.shards))];

    let mut servers = Vec::new();
    loop {
        let after = servers.last().map(|last: &serenity::all::GuildInfo| GuildPagination::After(last.id));
        let page = discord
            .http()
            .get_guilds(after, Some(PAGE))
            .await
            .map_err(|error| StartError::Unreachable(Fault::from(error)))?;
        let is_last = (page.len() as u64) < PAGE;
        servers.extend(page);
        if is_last {
            break;
        }
    }
    for server in &servers {
        let missing = permissions::missing(server.permissions, permissions::ALL);
        if !missing.is_empty() {
            let (name, missing) = (text::plain(&server.name), permissions::names(Lang::default(), missing));
            findings.push(Err(format!("permissions: in \"{name}\" the bot's roles lack {missing}")));
        }
    }
    let well = servers.len() + 1 - findings.len();
    findings.push(Ok(format!(
        "permissions: complete in {well} of {} server(s); single channels can still deny them",
        servers.len()
    )));
    Ok(findings)
}
