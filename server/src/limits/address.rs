//! Whom a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 /64, since one household has a whole /64 to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl Address {
    pub fn ip(self) -> IpAddr {
        self.0
    }

    /// Follows `X-Forwarded-For` from the right for as long as a trusted proxy wrote it.
    /// Anything further left is the sender's own invention.
    pub fn of(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops =
            lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(|hop| {
                let hop = str::from_utf8(hop).ok()?.trim();
                hop.parse()
                    .or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()))
                    .ok()
            });
        let mut client = peer;
        for hop in hops {
            if !is_trusted(client, trusted) {
                break;
            }
            client = hop;
        }
        client.into()
    }
}

pub fn is_trusted(peer: IpAddr, trusted: &[IpNet]) -> bool {
    trusted.iter().any(|network| network.contains(&peer.to_canonical()))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::config::Config;

    fn counted_as(peer: &str, forwarded: &str) -> String {
        let config = Config::parse_from(["tablee", "--trusted-proxy", "10.0.0.0/8, ::1"]);
        let headers = [("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())];
        Address::of(peer.parse().unwrap(), &headers.into_iter().collect(), &config.trusted_proxy)
            .0
            .to_string()
    }

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        assert_eq!(counted_as("192.0.2.1", "192.0.2.9"), "192.0.2.1");
        assert_eq!(counted_as("::ffff:10.0.0.1", "10.9.9.9, 192.0.2.9:443, 10.0.0.2"), "192.0.2.9");
        assert_eq!(counted_as("10.0.0.1", "192.0.2.9, junk"), "10.0.0.1");
    }

    #[test]
    fn a_whole_ipv6_network_counts_as_one_address() {
        assert_eq!(counted_as("::1", "2001:db8:0:1:2:3:4:5"), "2001:db8:0:1::");
    }
}
