//! What the server says of itself.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use headers::{HeaderMapExt, Host};
use tablee_protocol::{ErrorCode, Refusal, ServerInfo, TunnelState};

use crate::http::error::ApiResult;
use crate::http::state::HttpState;
use crate::http::transport::proxy;
use crate::ops::addresses::lan_url;
use crate::store::Store;
use crate::store::sqlite::disk;
use crate::tunnel::{Tunnel, install_command};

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
    State(state): State<HttpState>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<ServerInfo> {
    let HttpState { config, store, limits, push, address: listening, .. } = state;
    // A tunnel or a proxy on this machine is a loopback peer too, and its visitors choose their Host.
    let is_own_machine = peer.ip().to_canonical().is_loopback()
        && proxy::asks_for_localhost(&headers)
        && !proxy::is_forwarded(&headers)
        && headers
            .typed_get()
            .and_then(|host: Host| host.port())
            .is_none_or(|port| port == listening.port());
    let tunnel = state.tunnel.map(|tunnel| tunnel.borrow().clone());
    let to_share = match &tunnel {
        None if config.turned_off.is_empty() => Some("tablee --share".into()),
        None => Some("COMPOSE_PROFILES=share docker compose up -d".into()),
        Some(Tunnel { state: TunnelState::NotInstalled, .. }) => {
            is_own_machine.then(install_command)
        }
        Some(_) => None,
    };
    let public_url = tunnel.as_ref().and_then(|it| it.url.as_ref()).or(config.public_url.as_ref());
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        public_url: public_url.map(ToString::to_string),
        lan_url: is_own_machine.then(|| lan_url(listening)).flatten(),
        tunnel: tunnel.map(|tunnel| tunnel.state),
        to_share,
        needs_key: config.room_key.is_some(),
        private: config.private,
        about_url: config.about_url.as_ref().map(ToString::to_string),
        push_key: push.map(|push| push.public_key()),
        backups_kept: if store.folder().is_some() { config.keep_backups } else { 0 },
        untrusted_proxy: proxy::is_untrusted(peer.ip(), &headers, &limits),
    })
}
