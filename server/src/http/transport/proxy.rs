//! Notices a proxy that is set up wrongly.

use std::net::IpAddr;

use axum::http::{HeaderMap, header};
use headers::{HeaderMapExt, Host};

use crate::limits::Limits;
use crate::runtime::Warning;

/// Whether the request came through a nearby proxy that the server does not trust. From further
/// off, a forwarding header is more likely a visitor's own network's, or forged.
pub fn is_untrusted(peer: IpAddr, headers: &HeaderMap, limits: &Limits) -> bool {
    let is_nearby = match peer.to_canonical() {
        IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
        IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
    };
    is_nearby && is_forwarded(headers) && !limits.trusts(peer)
}

pub fn is_forwarded(headers: &HeaderMap) -> bool {
    let names = ["x-forwarded-for", "x-real-ip", "forwarded", "cf-connecting-ip"];
    names.iter().any(|name| headers.contains_key(*name))
}

pub fn asks_for_localhost(headers: &HeaderMap) -> bool {
    let names = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
    headers.typed_get().is_some_and(|host: Host| names.contains(&host.hostname()))
}

pub fn faults(peer: IpAddr, headers: &HeaderMap, limits: &Limits) -> Vec<Warning> {
    let mut faults = Vec::new();
    let asks_to_upgrade = headers.contains_key(header::UPGRADE)
        && headers.get(header::CONNECTION).is_some_and(|value| value != "close");
    if headers.contains_key(header::SEC_WEBSOCKET_KEY) && !asks_to_upgrade {
        faults.push(Warning::UpgradeDropped);
    }
    if is_untrusted(peer, headers, limits) {
        faults.push(Warning::UntrustedProxy(peer.to_canonical()));
    }
    if let (IpAddr::V4(proxy), IpAddr::V4(visitor)) =
        (peer.to_canonical(), limits.address_of(peer, headers).ip())
    {
        // Docker gives a network's first address to its gateway.
        let is_gateway = visitor.is_private() && visitor.to_bits() == proxy.to_bits() & !0xff | 1;
        // The operator's own visit comes through the gateway too.
        if is_gateway && visitor != proxy && !asks_for_localhost(headers) {
            faults.push(Warning::VisitorsShownAsGateway(visitor.into()));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::config::Config;

    fn faults_of(peer: &str, forwarded: &str) -> Vec<Warning> {
        let limits = Limits::new(&Config::parse_from(["tablee", "--trusted-proxy", "10.213.87.2"]));
        let headers = [("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())];
        faults(peer.parse().unwrap(), &headers.into_iter().collect(), &limits)
    }

    #[test]
    fn a_visitor_shown_as_dockers_gateway_is_noticed() {
        assert!(matches!(
            faults_of("10.213.87.2", "10.213.87.1")[..],
            [Warning::VisitorsShownAsGateway(_)]
        ));
        assert!(faults_of("10.213.87.2", "192.0.2.1").is_empty());
    }

    #[test]
    fn the_operators_own_visit_is_no_fault() {
        let limits = Limits::new(&Config::parse_from(["tablee", "--trusted-proxy", "10.213.87.2"]));
        let headers = [("x-forwarded-for", "10.213.87.1"), ("host", "localhost")];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        assert!(
            faults("10.213.87.2".parse().unwrap(), &headers.into_iter().collect(), &limits)
                .is_empty()
        );
    }

    #[test]
    fn only_a_nearby_proxy_is_offered_for_trust() {
        assert!(matches!(faults_of("172.17.0.1", "192.0.2.1")[..], [Warning::UntrustedProxy(_)]));
        assert!(faults_of("192.0.2.9", "192.0.2.1").is_empty());
    }
}
