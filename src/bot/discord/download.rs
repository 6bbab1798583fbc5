//! Fetching a file that a user has attached to a command.

use reqwest::Url;
use serenity::all::Attachment;

use super::client::Discord;

const DISCORDS_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

#[derive(Debug, PartialEq, Eq)]
pub enum DownloadError {
    TooLarge,
    Failed,
}

impl Discord {
    /// It sends no token, follows no redirect, and has the time limit of every request.
    pub async fn download(&self, file: &Attachment, most_bytes: u64) -> Result<Vec<u8>, DownloadError> {
        if u64::from(file.size) > most_bytes {
            return Err(DownloadError::TooLarge);
        }
        let url = Url::parse(&file.url).ok().filter(|url| is_discords(url, self.api_host.as_deref()));
        let url = url.ok_or(DownloadError::Failed)?;
        let response = self.client.get(url).send().await.and_then(reqwest::Response::error_for_status);
        let mut response = response.or(Err(DownloadError::Failed))?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.or(Err(DownloadError::Failed))? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() as u64 > most_bytes {
                return Err(DownloadError::TooLarge);
            }
        }
        Ok(bytes)
    }
}

/// `api_host` is that of whatever stands in for Discord.
fn is_discords(url: &Url, api_host: Option<&str>) -> bool {
    url.host_str().is_some_and(|host| {
        Some(host) == api_host || url.scheme() == "https" && DISCORDS_HOSTS.contains(&host)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_addresses_are_fetched() {
        let allows = |url: &str, api_host| is_discords(&url.parse().unwrap(), api_host);
        assert!(allows("https://cdn.discordapp.com/ephemeral-attachments/1/2/set.toml?ex=3", None));
        assert!(allows("http://127.0.0.1:9/uploads/1", Some("127.0.0.1")));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example.org/a",
            "http://127.0.0.1/a",
            "file:///a",
        ] {
            assert!(!allows(url, None), "{url}");
        }
    }
}
