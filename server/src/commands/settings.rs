//! Reads the command line and the `TABLEE_*` variables, and warns of likely mistakes in them.

use std::net::{Ipv4Addr, SocketAddr};

use clap::{CommandFactory, FromArgMatches, Parser};
use tablee::{ComposeProxy, Config};
use url::Url;

use super::Command;

/// Read by Compose, Caddy, the build or the tests.
const OTHERS_VARIABLES: [&str; 4] =
    ["TABLEE_PORT", "TABLEE_UPSTREAM", "TABLEE_BUILT_CLIENT", "TABLEE_BIN"];
/// Kubernetes sets these for a service named tablee.
const OTHERS_PREFIXES: [&str; 2] = ["TABLEE_PORT_", "TABLEE_SERVICE_"];

/// A game server for Quantum Cat, Boucles and Shunt. With no command, it serves.
#[derive(Parser)]
#[command(name = "tablee", version)]
pub struct Arguments {
    #[command(flatten)]
    pub config: Config,

    /// With Docker's HTTPS set-up: the domain, such as play.example.org. It sets the public URL
    #[arg(long, env = "TABLEE_DOMAIN", value_parser = domain, help_heading = "Docker")]
    domain: Option<Url>,

    /// From the Compose files: each profile with its proxy's address, as in https=10.213.87.2
    #[arg(long, env = "TABLEE_COMPOSE_PROXIES", value_parser = compose_proxy, value_delimiter = ',', hide = true)]
    compose_proxies: Vec<ComposeProxy>,

    /// From the Compose files: the port that is published, which may follow an address
    #[arg(long, env = "TABLEE_COMPOSE_PORT", hide = true)]
    compose_port: Option<String>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

fn domain(text: &str) -> Result<Url, &'static str> {
    // Caddy takes a list, of which invites use the first.
    let first = text.trim().split([',', ' ']).next().unwrap_or_default();
    let host = first.rsplit("://").next().unwrap_or_default();
    let url = Url::parse(&format!("https://{host}")).ok();
    let is_bare =
        |url: &Url| url.path() == "/" && url.query().is_none() && url.username().is_empty();
    url.filter(is_bare).ok_or("write TABLEE_DOMAIN like play.example.org, with no path")
}

fn compose_proxy(text: &str) -> Result<ComposeProxy, &'static str> {
    let (profile, address) = text.split_once('=').unwrap_or_default();
    let address = address.parse().map_err(|_| "write it like https=10.213.87.2")?;
    Ok(ComposeProxy { profile: profile.into(), address })
}

fn has_profile(name: &str) -> bool {
    let profiles = variable("COMPOSE_PROFILES").unwrap_or_default();
    profiles.split(',').any(|profile| [name, "*"].contains(&profile.trim()))
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

impl Arguments {
    pub fn read() -> Result<Self, clap::Error> {
        // Compose and systemd pass a variable that nobody set as an empty one.
        let command = Self::command().mut_args(|argument| {
            let value = argument.get_env().and_then(std::env::var_os);
            let is_blank =
                value.is_some_and(|value| value.as_encoded_bytes().trim_ascii().is_empty());
            // The data folder's own parser looks for a store under the blank name first.
            if is_blank && argument.get_id() != "data_dir" { argument.env(None) } else { argument }
        });
        let mut arguments = Self::from_arg_matches(&command.try_get_matches()?)?;
        let config = &mut arguments.config;
        config.public_url = config.public_url.take().or(arguments.domain.clone());
        config.turned_off = arguments.compose_proxies.clone();
        config.turned_off.retain(|proxy| !has_profile(&proxy.profile));
        if config.turned_off.iter().any(|proxy| Some(proxy.address) == config.tunnel_address()) {
            config.tunnel = None;
        }
        Ok(arguments)
    }

    /// A domain is set, and the Compose profile that serves it is not.
    pub fn domain_is_unserved(&self) -> bool {
        self.domain.is_some() && !has_profile("https")
    }

    /// Where Docker's host reaches the container, whose own port nobody can open.
    pub fn published_address(&self) -> Option<SocketAddr> {
        let published = self.compose_port.as_deref()?.trim();
        let port = || published.parse().ok().map(|port| (Ipv4Addr::LOCALHOST, port).into());
        published.parse().ok().or_else(port)
    }

    pub fn is_behind_caddy(&self) -> bool {
        self.compose_port.is_some() && self.domain.is_some() && has_profile("https")
    }

    /// Mistakes that matter only to a server.
    pub fn serving_warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.domain_is_unserved() {
            warnings.push(
                "TABLEE_DOMAIN is set, but nothing may be serving it. Add the line \
                 COMPOSE_PROFILES=https to .env, or use TABLEE_PUBLIC_URL with a proxy of your own"
                    .into(),
            );
        }
        let is_loopback =
            |port: &str| port.parse().is_ok_and(|at: SocketAddr| at.ip().is_loopback());
        if let Some(port) = variable("TABLEE_PORT").filter(|port| !is_loopback(port))
            && self.domain.is_some()
        {
            warnings.push(format!(
                "TABLEE_PORT={port} publishes plain HTTP to everyone, beside HTTPS. \
                 Remove that line from .env, or write it like TABLEE_PORT=127.0.0.1:9000"
            ));
        }
        let folder = self.config.data_dir.to_string_lossy();
        if folder != folder.trim() {
            warnings.push(format!(
                "the store is in {folder:?}, whose name has a space or a line end in it. \
                 Stop the server and rename that folder to {:?}",
                folder.trim()
            ));
        }
        warnings
    }
}

/// A line for each variable that looks like ours and is not, with the nearest that is.
pub fn unknown_variables() -> Vec<String> {
    let command = Arguments::command();
    let known: Vec<&str> =
        command.get_arguments().filter_map(|argument| argument.get_env()?.to_str()).collect();
    let mut warnings = Vec::new();
    for (name, _) in std::env::vars_os() {
        let name = name.to_string_lossy();
        let upper = name.to_uppercase();
        let is_known = known.iter().chain(&OTHERS_VARIABLES).any(|known| *known == name)
            || OTHERS_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        // Not `starts_with`, since a file's first name may follow a byte order mark.
        if is_known || !upper.trim_start_matches('\u{feff}').starts_with("TABLEE_") {
            continue;
        }
        let nearest = known.iter().min_by_key(|known| strsim::damerau_levenshtein(known, &upper));
        let nearest = nearest.copied().unwrap_or_default();
        warnings
            .push(format!("{name:?} is not a setting, and is ignored. Did you mean {nearest}?"));
    }
    warnings
}
