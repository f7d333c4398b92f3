//! Reads settings as people type them. Each parser ignores spaces and line ends around a value.

use std::fmt::Display;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{BoolishValueParser, OsStringValueParser, TypedValueParser};
use ipnet::IpNet;
use url::{Origin, Url};

pub const DEFAULT_DATA_DIR: &str = "tablee-data";

pub fn trimmed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|error: T::Err| error.to_string())
}

pub fn number<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().map_err(|_| "write a whole number within its range, in digits alone")
}

pub fn time_zone(text: &str) -> Result<jiff::tz::TimeZone, &'static str> {
    let zone = jiff::tz::TimeZone::get(&text.trim().replace(' ', "_")).ok();
    let known = zone.filter(|zone| !zone.is_unknown());
    known.ok_or("no time zone has that name. Write one such as Europe/Paris or America/Montreal")
}

pub fn millis(text: &str) -> Result<Duration, &'static str> {
    number::<u16>(text).map(|millis| Duration::from_millis(millis.into()))
}

pub fn switch(text: &str) -> Result<bool, &'static str> {
    let parsed =
        BoolishValueParser::new().parse_ref(&clap::Command::new(""), None, text.trim().as_ref());
    parsed.map_err(|_| "write true or false")
}

/// A port alone is open to the network.
pub fn listen(text: &str) -> Result<SocketAddr, &'static str> {
    address(text, Ipv4Addr::UNSPECIFIED)
}

/// A port alone is kept to this machine.
pub fn private_listen(text: &str) -> Result<SocketAddr, &'static str> {
    address(text, Ipv4Addr::LOCALHOST)
}

fn address(text: &str, default_host: Ipv4Addr) -> Result<SocketAddr, &'static str> {
    let text = text.trim().trim_start_matches("http://").trim_end_matches('/');
    if let Ok(port) = text.trim_start_matches(':').parse::<u16>() {
        return Ok((default_host, port).into());
    }
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("write it like 8080, localhost:8080, 0.0.0.0:8080 or [::]:8080")
}

pub fn web_page(text: &str) -> Result<Url, &'static str> {
    let is_web = |name: &str| matches!(name, "http" | "https");
    // The second is for https://https://example.org/.
    let is_page = |url: &Url| is_web(url.scheme()) && !url.host_str().is_some_and(is_web);
    let url = Url::parse(text.trim()).ok().filter(is_page);
    url.ok_or("write an http or https address, like https://example.org/privacy")
}

pub fn public_url(text: &str) -> Result<Url, &'static str> {
    let is_plain =
        |url: &Url| url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    let url = web_page(text).ok().filter(is_plain);
    let mut url = url.ok_or("write it like https://example.org/ or https://example.org/games/")?;
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

pub fn origin(text: &str) -> Result<Origin, &'static str> {
    let url = public_url(text).ok().filter(|url| url.path() == "/");
    url.map(|url| url.origin()).ok_or("write it like https://push.example.org, with no path")
}

pub fn metrics_url(text: &str) -> Result<Url, &'static str> {
    let text = text.trim();
    let url =
        public_url(&if text.contains("://") { text.into() } else { format!("http://{text}") });
    let is_bare = |url: &Url| url.scheme() == "http" && url.path() == "/";
    url.ok()
        .filter(is_bare)
        .ok_or("write it like http://127.0.0.1:2000, as in cloudflared's --metrics")
}

pub fn network(text: &str) -> Result<IpNet, &'static str> {
    let text =
        if text.trim().eq_ignore_ascii_case("localhost") { "127.0.0.1" } else { text.trim() };
    let network = text.parse().or_else(|_| text.parse().map(|one: IpAddr| one.into()));
    network.map_err(|_| "write it like 127.0.0.1 or 10.0.0.0/8")
}

pub fn folder() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(|typed| tidy_path(typed.as_ref()))
}

/// A store that already lies in the folder as typed stays in use.
pub fn data_dir() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from).map(|typed| match tidy_path(&typed) {
        _ if typed.join("tablee.db").exists() => typed,
        blank if blank.as_os_str().is_empty() => DEFAULT_DATA_DIR.into(),
        tidy => tidy,
    })
}

/// Does what a shell would have done, for a path that came from a file of variables.
fn tidy_path(typed: &Path) -> PathBuf {
    let Some(text) = typed.to_str() else { return typed.into() };
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
