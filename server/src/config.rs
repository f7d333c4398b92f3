//! The operator's settings. Each flag is also a `TABLEE_*` variable.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use tracing::level_filters::LevelFilter;
use url::Url;

#[derive(Clone, clap::Parser)]
pub struct Config {
    /// The address and port to serve on
    #[arg(long, env = "TABLEE_LISTEN", default_value = "0.0.0.0:8080", value_name = "ADDRESS")]
    pub listen: SocketAddr,

    /// The folder that holds the store, created if need be
    #[arg(long, env = "TABLEE_DATA_DIR", default_value = "tablee-data", value_name = "DIR")]
    pub data_dir: PathBuf,

    /// Where players reach the server, such as https://example.org/games/. Invites use it
    #[arg(long, env = "TABLEE_PUBLIC_URL", value_parser = public_url, value_name = "URL")]
    pub public_url: Option<Url>,

    /// Lift the limits on rates, for tests and benchmarks
    #[arg(long, env = "TABLEE_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// Ask for this key of anyone who creates a room. Invited guests do not need it
    #[arg(long, env = "TABLEE_ROOM_KEY", value_name = "KEY", hide_env_values = true)]
    pub room_key: Option<String>,

    /// The time between two moves of a bot, in milliseconds
    #[arg(long, env = "TABLEE_BOT_PACE", default_value = "700", value_parser = millis, value_name = "MS")]
    pub bot_pace: Duration,

    /// How much to log: off, error, warn, info, debug or trace
    #[arg(long, env = "TABLEE_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    pub log_level: LevelFilter,

    /// Serve the web client from this folder, not the built-in one, while working on it
    #[arg(long, env = "TABLEE_CLIENT_DIR", value_name = "DIR")]
    pub client_dir: Option<PathBuf>,
}

impl Config {
    /// The path under which pages live. It starts and ends with a slash.
    pub fn base_path(&self) -> &str {
        self.public_url.as_ref().map_or("/", Url::path)
    }
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let problem = "write it like https://example.org/ or https://example.org/games/";
    let mut url = Url::parse(text.trim()).map_err(|_| problem)?;
    let plain = url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    if !plain || !matches!(url.scheme(), "http" | "https") {
        return Err(problem);
    }
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

fn millis(text: &str) -> Result<Duration, std::num::ParseIntError> {
    text.trim().parse::<u16>().map(|millis| Duration::from_millis(millis.into()))
}
