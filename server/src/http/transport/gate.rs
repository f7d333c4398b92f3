//! What a request must pass: an open way in and, for the API, its rate limit and the Origin check.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tablee_protocol::ErrorCode;
use tracing::Instrument;
use url::Url;

use super::proxy;
use crate::config::Config;
use crate::http::error::ApiResult;
use crate::limits::{Limits, Rate};
use crate::runtime::{Warning, Warnings};

/// Compose leaves a profile's container running after the profile is taken out of `.env`.
pub async fn refuse_turned_off(
    State(config): State<Arc<Config>>,
    State(warnings): State<Arc<Warnings>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    match config.turned_off.iter().find(|proxy| proxy.address == peer.ip().to_canonical()) {
        Some(proxy) => {
            warnings.raise(Warning::ProxyTurnedOff { profile: proxy.profile.clone() });
            (StatusCode::GONE, "This way into the server has been turned off.\n").into_response()
        }
        None => next.run(request).await,
    }
}

pub async fn admit(
    State(config): State<Arc<Config>>,
    State(limits): State<Arc<Limits>>,
    State(warnings): State<Arc<Warnings>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    for fault in proxy::faults(peer.ip(), request.headers(), &limits) {
        warnings.raise(fault);
    }
    limits.spend(Rate::Requests, limits.address_of(peer.ip(), request.headers()))?;
    if !is_from_our_page(request.headers(), &config) {
        tracing::debug!("refused another origin. Behind a proxy, pass on Host or set --public-url");
        return Err(ErrorCode::BadOrigin.into());
    }
    // The route's pattern, since the path itself may hold a room's code.
    let span = tracing::error_span!("request", method = %request.method(), route = route.as_str());
    Ok(next.run(request).instrument(span).await)
}

/// A program sends no Origin. A browser's must be the address that it asked for, or the public one.
fn is_from_our_page(headers: &HeaderMap, config: &Config) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text(header::ORIGIN.as_str()) else { return true };
    let Ok(origin) = Url::parse(origin) else { return false };
    let names_it = |host: &str| {
        let name = origin.host_str().unwrap_or_default();
        let port = origin.port_or_known_default();
        // nginx's `$host` drops the port.
        host.eq_ignore_ascii_case(name)
            || host.eq_ignore_ascii_case(&format!("{name}:{}", port.unwrap_or(0)))
    };
    // A page on another origin can set neither header.
    ["host", "x-forwarded-host"].into_iter().filter_map(text).any(names_it)
        || config.public_url.as_ref().is_some_and(|public| public.origin() == origin.origin())
}
