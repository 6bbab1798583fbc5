//! Discord's half of `faceoff check`: the token, and the bot's permissions in each server.

use secrecy::SecretString;

use super::discord::{Discord, permissions};
use super::startup::StartError;
use crate::config::Config;
use crate::locale::{Lang, text};

/// A line for each finding: `Ok` for what is well, `Err` for what needs mending.
pub async fn diagnose(
    config: &Config,
    token: &SecretString,
) -> Result<Vec<Result<String, String>>, StartError> {
    let discord = Discord::new(config, token)?;
    let gateway = discord.find_gateway().await?;
    let mut findings = vec![Ok(format!("token: accepted; Discord asks for {} shard(s)", gateway.shards))];

    let servers = discord.list_servers().await?;
    for server in &servers {
        let missing = permissions::missing(server.permissions, permissions::ALL);
        if !missing.is_empty() {
            let name = text::plain(&server.name);
            let missing = permissions::names(Lang::default(), missing);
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
