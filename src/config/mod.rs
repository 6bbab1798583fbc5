//! The host's settings: flags over the environment over `config.toml` over defaults.

mod file;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use reqwest::Url;
use secrecy::SecretString;
use tracing::level_filters::LevelFilter;

use self::file::File;
use crate::referee::Limits;
use crate::table::Span;

const DEFAULT_FILE: &str = "config.toml";

/// The settings that flags and the environment can give. The token has no flag, which `ps` would show.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<String>,
    /// The SQLite file [default: faceoff.db] [env: FACEOFF_DATABASE]
    #[arg(long, global = true, value_name = "FILE")]
    database: Option<String>,
    /// An origin that stands in for Discord's API [env: FACEOFF_API_URL]
    #[arg(long, global = true, value_name = "URL")]
    api_url: Option<String>,
    /// A PEM certificate to trust for an https API URL [env: FACEOFF_API_CA]
    #[arg(long, global = true, value_name = "FILE")]
    api_ca: Option<String>,
    /// Serve /health and /metrics here, such as 127.0.0.1:9100 [env: FACEOFF_METRICS]
    #[arg(long, global = true, value_name = "ADDRESS")]
    metrics: Option<String>,
    /// Serve the live board here, such as 127.0.0.1:8080 [env: FACEOFF_WEB]
    #[arg(long, global = true, value_name = "ADDRESS")]
    web: Option<String>,
    /// The address at which players reach the live board [env: FACEOFF_PUBLIC_URL]
    #[arg(long, global = true, value_name = "URL")]
    public_url: Option<String>,
    /// error, warn, info or debug [default: info] [env: FACEOFF_LOG_LEVEL]
    #[arg(long, global = true, value_name = "LEVEL")]
    log_level: Option<String>,
    /// text or json [default: text] [env: FACEOFF_LOG_FORMAT]
    #[arg(long, global = true, value_name = "FORMAT")]
    log_format: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Config {
    /// The file that was read, if any.
    pub source: Option<PathBuf>,
    pub token: Option<SecretString>,
    pub database: PathBuf,
    pub api_url: Option<Url>,
    pub api_ca: Option<PathBuf>,
    pub metrics: Option<SocketAddr>,
    pub web: Option<SocketAddr>,
    /// It ends in a slash.
    pub public_url: Option<Url>,
    pub log_level: LevelFilter,
    pub log_format: LogFormat,
    pub limits: Limits,
    pub expiry: Expiry,
    pub prints_invite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// How long things stay open with nothing happening.
#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    pub lobby: Span,
    pub idle_match: Span,
}

#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ConfigError {
    /// The file and key, the variable, or the flag.
    place: String,
    cause: String,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            source: None,
            token: None,
            database: "faceoff.db".into(),
            api_url: None,
            api_ca: None,
            metrics: None,
            web: None,
            public_url: None,
            log_level: LevelFilter::INFO,
            log_format: LogFormat::Text,
            limits: Limits { matches_per_user: 25, matches_per_server: 1000 },
            expiry: Expiry { lobby: Span::minutes(60), idle_match: Span::days(14) },
            prints_invite: true,
        }
    }
}

impl Config {
    pub fn load(flags: &Flags) -> Result<Config, ConfigError> {
        let named = flags.config.clone().or_else(|| variable("FACEOFF_CONFIG")).map(PathBuf::from);
        let source = named.or_else(|| Some(PathBuf::from(DEFAULT_FILE)).filter(|path| path.exists()));
        let file = source.as_deref().map(File::read).transpose()?.unwrap_or_default();
        let get = |key, flag| Setting::find(key, flag, &file);
        let default = Config::default();
        let public_url = get("public_url", &flags.public_url).read(public_url)?;
        Ok(Config {
            web: get("web", &flags.web).read(|text| web(text, public_url.is_some()))?,
            public_url,
            token: get("token", &None).read(token)?,
            database: get("database", &flags.database).read(path)?.unwrap_or(default.database),
            api_url: get("api_url", &flags.api_url).read(origin)?,
            api_ca: get("api_ca", &flags.api_ca).read(path)?,
            metrics: get("metrics", &flags.metrics)
                .read(|text| text.parse().or(Err("expected an address such as 127.0.0.1:9100")))?,
            log_level: get("log_level", &flags.log_level)
                .read(|text| text.parse().or(Err("expected error, warn, info or debug")))?
                .unwrap_or(default.log_level),
            log_format: get("log_format", &flags.log_format)
                .read(|text| LogFormat::from_str(text, true).or(Err("expected text or json")))?
                .unwrap_or(default.log_format),
            limits: Limits {
                matches_per_user: get("matches_per_user", &None)
                    .read(count)?
                    .unwrap_or(default.limits.matches_per_user),
                matches_per_server: get("matches_per_server", &None)
                    .read(count)?
                    .unwrap_or(default.limits.matches_per_server),
            },
            expiry: Expiry {
                lobby: get("lobby_expiry", &None).read(span)?.unwrap_or(default.expiry.lobby),
                idle_match: get("match_expiry", &None).read(span)?.unwrap_or(default.expiry.idle_match),
            },
            prints_invite: true,
            source,
        })
    }
}

/// A setting's text from the strongest place that has it, and the name of that place.
struct Setting(Option<(String, String)>);

impl Setting {
    fn find(key: &str, flag: &Option<String>, file: &File) -> Setting {
        let name = match key {
            "token" => "DISCORD_TOKEN".to_owned(),
            _ => format!("FACEOFF_{}", key.to_uppercase()),
        };
        let from_flag = flag.clone().map(|text| (text, format!("--{}", key.replace('_', "-"))));
        Setting(from_flag.or_else(|| Some((variable(&name)?, name))).or_else(|| file.get(key)))
    }

    fn read<T>(self, parse: impl FnOnce(&str) -> Result<T, &'static str>) -> Result<Option<T>, ConfigError> {
        let Some((text, place)) = self.0 else { return Ok(None) };
        let parsed = if text.contains(char::REPLACEMENT_CHARACTER) {
            Err("it is not UTF-8")
        } else {
            parse(text.trim())
        };
        parsed.map(Some).map_err(|cause| ConfigError { place, cause: cause.to_owned() })
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    Some(std::env::var_os(name)?.to_string_lossy().into_owned()).filter(|value| !value.trim().is_empty())
}

fn token(text: &str) -> Result<SecretString, &'static str> {
    let token = text.trim_matches(['"', '\'', '\u{feff}']).trim_start_matches("Bot ");
    let is_one_word = token.chars().all(|c| c.is_ascii_graphic());
    if is_one_word {
        Ok(token.into())
    } else {
        Err("a token is one word of Latin letters, digits and marks; copy it again")
    }
}

fn path(text: &str) -> Result<PathBuf, &'static str> {
    if text.is_empty() { Err("expected the name of a file") } else { Ok(Path::new(text).to_owned()) }
}

fn origin(text: &str) -> Result<Url, &'static str> {
    let is_origin =
        |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none();
    let origin = Url::parse(text).ok().filter(is_origin);
    origin.ok_or("expected an origin without a path, such as http://127.0.0.1:3000")
}

fn web(text: &str, has_public_url: bool) -> Result<SocketAddr, &'static str> {
    let address: SocketAddr = text.parse().or(Err("expected an address such as 127.0.0.1:8080"))?;
    if address.ip().is_unspecified() && !has_public_url {
        return Err("no link can lead to that address; also set public_url to where players reach it");
    }
    Ok(address)
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    /// With a key, a link must fit Discord's 512 characters.
    const LONGEST: usize = 400;
    let is_plain = |url: &Url| {
        let has_extras =
            url.query().or(url.fragment()).or(url.password()).is_some() || !url.username().is_empty();
        matches!(url.scheme(), "http" | "https") && !has_extras && url.as_str().len() <= LONGEST
    };
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok().filter(is_plain);
    url.ok_or("expected an address such as https://example.org/faceoff, of at most 400 characters, with no ?, # or password")
}

fn count(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number above 0")
}

fn span(text: &str) -> Result<Span, &'static str> {
    let duration =
        humantime::parse_duration(&text.to_lowercase()).ok().filter(|duration| duration.as_secs() > 0);
    duration.map(Span::from).ok_or("expected a length of time, such as \"30m\" or \"14 days\"")
}
