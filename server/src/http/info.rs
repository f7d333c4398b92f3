//! What the server says of itself.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use headers::{HeaderMapExt, Host};
use tablee_protocol::ServerInfo;

use super::addresses::lan_url;
use super::error::ApiResult;
use crate::config::Config;
use crate::store::Store;

pub async fn health(State(store): State<Store>) -> ApiResult<&'static str> {
    store.check().await?;
    Ok("ok\n")
}

pub async fn server(
    State(config): State<Arc<Config>>,
    State(listening): State<SocketAddr>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<ServerInfo> {
    // A proxy on this machine is a loopback peer too, so the page's own host is checked as well.
    let is_local_page = headers.typed_get().is_some_and(|host: Host| {
        ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].contains(&host.hostname())
            && host.port().is_none_or(|port| port == listening.port())
    });
    let is_own_machine = peer.ip().to_canonical().is_loopback() && is_local_page;
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        public_url: config.public_url.as_ref().map(ToString::to_string),
        needs_key: config.room_key.is_some(),
        lan_url: is_own_machine.then(|| lan_url(listening)).flatten(),
    })
}
