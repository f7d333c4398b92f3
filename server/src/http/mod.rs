//! The routes, and the headers that every answer carries.

mod body;
mod connections;
mod extract;
mod gate;
mod leaderboard;
mod lists;
mod nodes;
mod pages;
mod players;
mod refusal;
mod replays;
mod rooms;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::Response;
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use tablee_protocol::{ErrorCode, ServerInfo};
use tower::{ServiceExt, util::BoxCloneSyncService};
use tower_http::compression::CompressionLayer;

pub use self::connections::accept;
use self::refusal::{Answer, Refused};
use crate::addresses::lan_url;
use crate::app::App;

pub type Service = BoxCloneSyncService<Request, Response, std::convert::Infallible>;
type Shared = State<Arc<App>>;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
                      base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub fn service(app: Arc<App>) -> Service {
    let base = app.config.base_path().trim_end_matches('/').to_owned();
    let router = Router::new()
        .route("/api/server", get(server_info))
        .route("/api/players", post(players::create))
        .route("/api/me", get(players::me).patch(players::rename).delete(players::delete))
        .route("/api/me/links", post(players::link).delete(players::revoke_links))
        .route("/api/me/rooms", get(lists::own_rooms))
        .route("/api/replays", post(replays::open))
        .route("/api/rooms/{code}/games/{number}", get(replays::download))
        .route("/api/leaderboard/{game}", get(leaderboard::show))
        .route("/api/rooms", post(rooms::create).get(lists::open_tables))
        .route("/api/rooms/{code}", get(rooms::find))
        .route("/api/rooms/{code}/ws", get(rooms::socket))
        .route("/api/{*rest}", any(async || Refused::from(ErrorCode::NotFound)))
        .route_layer(middleware::from_fn_with_state(app.clone(), gate::admit))
        .route("/healthz", get(health))
        .route("/nodes/rooms/{code}", get(nodes::socket))
        .route("/nodes/errands", post(nodes::errand))
        .route("/", get(pages::serve))
        .route("/{*page}", get(pages::serve))
        .method_not_allowed_fallback(async || Refused::from(ErrorCode::MethodNotAllowed))
        .fallback(async || Refused::from(ErrorCode::NotFound))
        .layer(middleware::from_fn(body::close_if_unread))
        .layer(middleware::map_response(guard))
        .layer(CompressionLayer::new())
        .with_state(app);
    Service::new(router.map_request(move |request| without_base(&base, request)))
}

/// A proxy may or may not strip the sub-path, so both work.
fn without_base(base: &str, mut request: Request) -> Request {
    let rest = request.uri().path_and_query().and_then(|path| path.as_str().strip_prefix(base));
    let rest = match rest {
        Some("") => Some(Uri::from_static("/")),
        Some(rest) if rest.starts_with('/') => rest.parse().ok(),
        _ => None,
    };
    if let Some(rest) = rest {
        *request.uri_mut() = rest;
    }
    request
}

async fn guard(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    // A room's address is its invite.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn health(State(app): Shared) -> Answer<&'static str> {
    app.store.check().await?;
    Ok("ok\n")
}

async fn server_info(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<ServerInfo> {
    // A proxy on this machine is a loopback peer too, so the page's own host is checked as well.
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let local_page = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]
        .iter()
        .any(|name| host == format!("{name}:{}", app.address.port()) || host == *name);
    let own_machine = peer.ip().to_canonical().is_loopback() && local_page;
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        public_url: app.config.public_url.as_ref().map(ToString::to_string),
        needs_key: app.config.room_key.is_some(),
        lan_url: own_machine.then(|| lan_url(app.address)).flatten(),
    })
}
