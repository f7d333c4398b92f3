//! What the server says of itself.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use headers::{HeaderMapExt, Host};
use tablee_protocol::{ErrorCode, Refusal, ServerInfo};

use crate::alerts::Push;
use crate::config::Config;
use crate::http::error::ApiResult;
use crate::http::transport::addresses::lan_url;
use crate::http::transport::proxy;
use crate::limits::Limits;
use crate::store::Store;
use crate::store::sqlite::disk;

/// Anyone may ask, so the store's own words, which may name a host, go only to the log.
pub async fn health(State(store): State<Store>) -> ApiResult<&'static str> {
    if store.folder().is_some_and(disk::is_full) {
        let why = "The server's disk is full, so no move can be saved.";
        return Err(Refusal::saying(ErrorCode::StoreFailed, why).into());
    }
    store.check().await.map_err(|error| match Refusal::from(error) {
        refusal if refusal.code == ErrorCode::StoreFailed => {
            let why = "The store cannot be written, as when its disk is full or a file of it is gone. The log says more.";
            Refusal::saying(refusal.code, why)
        }
        refusal => refusal,
    })?;
    Ok("ok\n")
}

pub async fn server(
    State(config): State<Arc<Config>>,
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(push): State<Option<Arc<Push>>>,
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
        private: config.private,
        push_key: push.map(|push| push.public_key()),
        backups_kept: if store.folder().is_some() { config.keep_backups } else { 0 },
        untrusted_proxy: proxy::is_untrusted(peer.ip(), &headers, &limits),
        lan_url: is_own_machine.then(|| lan_url(listening)).flatten(),
    })
}
