//! The operator's settings. Each flag is also a `TABLEE_*` variable.

mod parse;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;
use tracing::level_filters::LevelFilter;
use url::{Host, Origin, Url};

#[derive(Clone, clap::Parser)]
pub struct Config {
    /// The port to serve on, or the address and port, such as localhost:8080
    #[arg(long, env = "TABLEE_LISTEN", default_value = "0.0.0.0:8080", value_parser = parse::listen, value_name = "ADDRESS", global = true)]
    pub listen: SocketAddr,

    /// Let friends in from anywhere, through a tunnel that cloudflared opens. No port need be open
    #[arg(long, env = "TABLEE_SHARE", value_parser = parse::switch)]
    pub share: bool,

    /// Share through a quick tunnel that is already running, whose metrics are at this address
    #[arg(long, env = "TABLEE_TUNNEL", value_parser = parse::metrics_url, value_name = "URL")]
    pub tunnel: Option<Url>,

    /// The proxies whose Compose profile is off. Compose may leave one running, so it is refused.
    #[arg(skip)]
    pub turned_off: Vec<ComposeProxy>,

    /// Where players reach the server, such as https://example.org/games/. Invites use it
    #[arg(long, env = "TABLEE_PUBLIC_URL", value_parser = parse::public_url, value_name = "URL", global = true)]
    pub public_url: Option<Url>,

    /// Proxies whose X-Forwarded-For is believed: addresses or networks, with commas between
    #[arg(long, env = "TABLEE_TRUSTED_PROXY", value_parser = parse::network, value_delimiter = ',', value_name = "NETWORKS")]
    pub trusted_proxy: Vec<IpNet>,

    /// Ask for this key of anyone who creates a room. Invited guests do not need it
    #[arg(long, env = "TABLEE_ROOM_KEY", value_name = "KEY", hide_env_values = true)]
    pub room_key: Option<String>,

    /// Show nothing to anyone who has neither the room key nor an invite. Guests may play the dailies
    #[arg(long, env = "TABLEE_PRIVATE", value_parser = parse::switch)]
    pub private: bool,

    /// Your legal and privacy notice, which every page links to
    #[arg(long, env = "TABLEE_ABOUT_URL", value_parser = parse::web_page, value_name = "URL")]
    pub about_url: Option<Url>,

    /// Also send alerts to these push services, such as https://push.example.org, with commas between
    #[arg(long, env = "TABLEE_PUSH_SERVICE", value_parser = parse::origin, value_delimiter = ',', value_name = "ORIGINS")]
    pub push_service: Vec<Origin>,

    /// Send no alerts, so that the server calls no push service
    #[arg(long, env = "TABLEE_NO_PUSH", value_parser = parse::switch)]
    pub no_push: bool,

    /// Where the dailies' day turns at midnight, such as America/Montreal. By default, the machine's zone
    #[arg(long, env = "TABLEE_TIME_ZONE", value_parser = parse::time_zone, value_name = "ZONE")]
    pub time_zone: Option<jiff::tz::TimeZone>,

    /// The time between two moves of a bot, in milliseconds
    #[arg(long, env = "TABLEE_BOT_PACE", default_value = "700", value_parser = parse::millis, value_name = "MS")]
    pub bot_pace: Duration,

    /// The folder that holds the SQLite store, created if need be
    #[arg(
        long,
        env = "TABLEE_DATA_DIR",
        default_value = parse::DEFAULT_DATA_DIR,
        value_parser = parse::data_dir(),
        value_name = "DIR",
        global = true,
        help_heading = "Store"
    )]
    pub data_dir: PathBuf,

    /// The folder for automatic backups. By default, "backups" in the data folder
    #[arg(long, env = "TABLEE_BACKUP_DIR", value_parser = parse::folder(), value_name = "DIR", global = true, help_heading = "Store")]
    pub backup_dir: Option<PathBuf>,

    /// How many daily backups of the SQLite store to keep. 0 turns automatic backups off
    #[arg(long, env = "TABLEE_KEEP_BACKUPS", default_value_t = 7, value_parser = parse::number::<u16>, value_name = "COUNT", global = true, help_heading = "Store")]
    pub keep_backups: u16,

    /// Keep the store in PostgreSQL, which several nodes can share
    #[arg(
        long,
        env = "TABLEE_DATABASE_URL",
        hide_env_values = true,
        value_name = "URL",
        global = true,
        help_heading = "Store"
    )]
    pub database_url: Option<String>,

    /// Where other nodes reach this one. By default, its own address and port
    #[arg(long, env = "TABLEE_NODE_ADDRESS", value_parser = parse::trimmed::<String>, value_name = "HOST:PORT", help_heading = "Store")]
    pub node_address: Option<String>,

    /// End a game as abandoned once nobody has played for so many days. 0 is never
    #[arg(
        long,
        env = "TABLEE_ABANDON_AFTER",
        default_value_t = 90,
        value_parser = parse::number::<u16>,
        value_name = "DAYS",
        help_heading = "Store"
    )]
    pub abandon_after: u16,

    /// Delete a room so many days after its last game ended. Results stay. 0 is never
    #[arg(
        long,
        env = "TABLEE_DELETE_AFTER",
        default_value_t = 365,
        value_parser = parse::number::<u16>,
        value_name = "DAYS",
        help_heading = "Store"
    )]
    pub delete_after: u16,

    /// The most sockets open at once
    #[arg(
        long,
        env = "TABLEE_MAX_SOCKETS",
        default_value_t = 20_000,
        value_parser = parse::number::<usize>,
        value_name = "COUNT",
        help_heading = "Limits"
    )]
    pub max_sockets: usize,

    /// The most rooms in the store
    #[arg(
        long,
        env = "TABLEE_MAX_ROOMS",
        default_value_t = 1_000_000,
        value_parser = parse::number::<u64>,
        value_name = "COUNT",
        help_heading = "Limits"
    )]
    pub max_rooms: u64,

    /// Lift the limits on rates and on each address, for tests and benchmarks
    #[arg(long, env = "TABLEE_NO_RATE_LIMITS", value_parser = parse::switch, help_heading = "Limits")]
    pub no_rate_limits: bool,

    /// How much to log: off, error, warn, info, debug or trace
    #[arg(
        long,
        env = "TABLEE_LOG_LEVEL",
        default_value = "info",
        value_parser = parse::trimmed::<LevelFilter>,
        value_name = "LEVEL",
        help_heading = "Watching"
    )]
    pub log_level: LevelFilter,

    /// Log one JSON object a line
    #[arg(long, env = "TABLEE_LOG_JSON", value_parser = parse::switch, help_heading = "Watching")]
    pub log_json: bool,

    /// Serve Prometheus metrics here. Keep it private: a count of actions tells of the cat's steps
    #[arg(long, env = "TABLEE_METRICS_LISTEN", value_parser = parse::private_listen, value_name = "ADDRESS", help_heading = "Watching")]
    pub metrics_listen: Option<SocketAddr>,

    /// Serve the web client from this folder, not the built-in one, while working on it
    #[arg(long, env = "TABLEE_CLIENT_DIR", value_parser = parse::folder(), value_name = "DIR", hide_short_help = true)]
    pub client_dir: Option<PathBuf>,
}

/// A container that lets visitors in, under a profile of its own.
#[derive(Clone)]
pub struct ComposeProxy {
    pub profile: String,
    pub address: IpAddr,
}

impl Config {
    /// The address from which the tunnel's visitors arrive, unless it is known only by a name.
    pub fn tunnel_address(&self) -> Option<IpAddr> {
        match self.tunnel.as_ref().and_then(Url::host) {
            Some(Host::Ipv4(address)) => Some(address.into()),
            Some(Host::Ipv6(address)) => Some(address.into()),
            Some(Host::Domain(name)) => (name == "localhost").then(|| Ipv4Addr::LOCALHOST.into()),
            None => self.share.then(|| Ipv4Addr::LOCALHOST.into()),
        }
    }

    /// The path under which pages live. It starts and ends with a slash.
    pub(crate) fn base_path(&self) -> &str {
        self.public_url.as_ref().map_or("/", Url::path)
    }
}
