//! The addresses at which people can open this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::path::Path;

use url::Url;

use crate::config::Config;
use crate::store::Store;

/// Interfaces that lead to containers or virtual machines, which a friend cannot reach.
const VIRTUAL_INTERFACES: [&str; 8] =
    ["docker", "br-", "veth", "virbr", "podman", "cni", "vboxnet", "vmnet"];

/// The lines printed at start-up.
pub fn addresses_to_open(listening: Option<SocketAddr>, public_url: Option<Url>) -> String {
    let mut lines = Vec::new();
    if let Some(listening) = listening {
        let own = match listening.ip() {
            any if any.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            address => address,
        };
        lines.push(format!("  on this machine  http://{}", SocketAddr::new(own, listening.port())));
        lines.extend(lan_url(listening).map(|url| format!("  on your network  {url}")));
    }
    lines.extend(public_url.map(|url| format!("  from anywhere    {url}")));
    lines.join("\n")
}

/// The address that reaches furthest, with a slash at its end, for a link that a command prints.
pub(crate) async fn reachable_at(config: &Config, store: &Store) -> String {
    let tunnel = store.tunnel_url().await.ok().flatten();
    let public = tunnel.or(config.public_url.as_ref().map(Url::to_string));
    public.or_else(|| lan_url(config.listen)).unwrap_or_else(|| match config.listen {
        any if any.ip().is_unspecified() => format!("http://localhost:{}/", any.port()),
        address => format!("http://{address}/"),
    })
}

/// Where the local network reaches this server. Inside a container that cannot be known.
pub(crate) fn lan_url(listening: SocketAddr) -> Option<String> {
    if in_container() || !listening.ip().is_unspecified() {
        return None;
    }
    let by_route = default_route_address().map(|own| SocketAddr::new(own, listening.port()));
    // A network with no way out, such as a classroom's own router, has no default route.
    Some(format!("http://{}/", by_route.or_else(|| on_network(listening))?))
}

/// Connecting a UDP socket sends nothing. It only has the system choose a route, here to an address
/// that is reserved for examples.
fn default_route_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// This server's address on a private network if it has one, which may be a container's.
pub(crate) fn on_network(listening: SocketAddr) -> Option<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return Some(listening);
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let address = best_lan_address(interfaces.iter().map(|found| (&*found.name, found.ip())))?;
    Some((address, listening.port()).into())
}

fn in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|marker| Path::new(marker).exists())
        || ["container", "KUBERNETES_SERVICE_HOST"].iter().any(|v| std::env::var_os(v).is_some())
}

fn best_lan_address<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    interfaces
        .filter(|(name, _)| !VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix)))
        .filter_map(|(_, address)| match address {
            IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => Some(v4),
            _ => None,
        })
        // Home routers hand out 192.168; other private ranges are more often a VPN.
        .min_by_key(|address| (!address.is_private(), address.octets()[0] != 192))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&'static str, &str)]) -> Option<String> {
        let parsed = interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap()));
        best_lan_address(parsed).map(|address| address.to_string())
    }

    #[test]
    fn the_home_network_is_preferred_to_a_vpn() {
        let found = best(&[("lo", "127.0.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.7")]);
        assert_eq!(found.as_deref(), Some("192.168.1.7"));
    }

    #[test]
    fn a_container_bridge_is_never_offered() {
        assert_eq!(best(&[("docker0", "172.17.0.1"), ("eth0", "169.254.3.3")]), None);
    }

    #[test]
    fn a_server_on_loopback_has_no_lan_address() {
        assert_eq!(lan_url("127.0.0.1:8080".parse().unwrap()), None);
    }
}
