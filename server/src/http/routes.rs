//! Every route, and the layers that all requests and answers go through.

use axum::extract::Request;
use axum::handler::Handler;
use axum::http::{HeaderValue, Method, Uri, header};
use axum::response::Response;
use axum::routing::{MethodFilter, MethodRouter, any, on};
use axum::{Router, middleware};
use tablee_protocol::ErrorCode;
use tower::ServiceExt;
use tower_http::compression::CompressionLayer;

use super::api::{
    balance, challenges, clubs, devices, info, lists, nodes, opponents, players, private, puzzles,
    replays, reviews, rooms, subscriptions,
};
use super::error::ApiError;
use super::pages::files;
use super::state::HttpState;
use super::transport::connections::Service;
use super::transport::{body, gate};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
                      base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

/// The twin test fails until it has a request for each of these.
fn routes() -> Vec<Route> {
    vec![
        route(Method::GET, "/healthz", info::health),
        route(Method::GET, "/api/server", info::server),
        route(Method::POST, "/api/players", players::create),
        route(Method::GET, "/api/me", players::me),
        route(Method::PATCH, "/api/me", players::rename),
        route(Method::DELETE, "/api/me", players::delete),
        route(Method::POST, "/api/me/links", devices::add_token),
        route(Method::GET, "/api/me/devices", devices::list),
        route(Method::POST, "/api/me/devices", devices::links::create),
        route(Method::DELETE, "/api/me/devices/{id}", devices::remove),
        route(Method::POST, "/api/links", devices::links::open),
        route(Method::DELETE, "/api/me/links", devices::revoke_links),
        route(Method::POST, "/api/me/key", private::give_key),
        route(Method::POST, "/api/device", devices::cookie::change),
        route(Method::POST, "/api/pairings", devices::seat_requests::create),
        route(Method::GET, "/api/pairings", devices::seat_requests::state),
        route(Method::POST, "/api/me/pairings", devices::seat_requests::approve),
        route(Method::POST, "/api/me/push", subscriptions::add),
        route(Method::DELETE, "/api/me/push", subscriptions::end),
        route(Method::GET, "/api/me/opponents", opponents::list),
        route(Method::PATCH, "/api/me/opponents/{id}", opponents::block),
        route(Method::GET, "/api/me/rooms", lists::own_rooms),
        route(Method::GET, "/api/rooms", lists::open_tables),
        route(Method::POST, "/api/rooms", rooms::create),
        route(Method::GET, "/api/rooms/{code}", rooms::find),
        route(Method::GET, "/api/rooms/{code}/ws", rooms::socket),
        route(Method::DELETE, "/api/rooms/{code}/challenge", challenges::end),
        route(Method::POST, "/api/rooms/{code}/read", lists::mark_chat_read),
        route(Method::GET, "/api/rooms/{code}/games/{number}", replays::download),
        route(Method::GET, "/api/rooms/{code}/games/{number}/review", reviews::show),
        route(Method::POST, "/api/rooms/{code}/games/{number}/retries", reviews::retry),
        route(Method::POST, "/api/options", balance::check_options),
        route(Method::POST, "/api/balance", balance::test),
        route(Method::POST, "/api/replays", replays::open),
        route(Method::GET, "/api/leaderboard/{game}", puzzles::leaderboard::show),
        route(Method::GET, "/api/leaderboard/{game}/robot", puzzles::robot::of_day),
        route(Method::GET, "/api/rooms/{code}/games/{number}/robot", puzzles::robot::of_game),
        route(Method::POST, "/api/me/ladders/{game}", puzzles::ladder::merge),
        route(Method::POST, "/api/boards", puzzles::boards::show),
        route(Method::GET, "/api/me/clubs", clubs::own),
        route(Method::POST, "/api/clubs", clubs::create),
        route(Method::GET, "/api/clubs/{code}", clubs::show),
        route(Method::PATCH, "/api/clubs/{code}", clubs::change),
        route(Method::DELETE, "/api/clubs/{code}", clubs::delete),
        route(Method::GET, "/api/clubs/{code}/ws", clubs::socket),
        route(Method::POST, "/api/clubs/{code}/members", clubs::members::join),
        route(Method::PATCH, "/api/clubs/{code}/members/{id}", clubs::members::change),
        route(Method::DELETE, "/api/clubs/{code}/members/{id}", clubs::members::remove),
        route(Method::POST, "/api/clubs/{code}/rounds", clubs::tables::pair_round),
        route(Method::POST, "/api/clubs/{code}/tables", clubs::tables::seat_two),
        route(Method::DELETE, "/api/clubs/{code}/tables/{room}", clubs::results::end_table),
        route(Method::PATCH, "/api/clubs/{code}/tables/{room}", clubs::results::rule),
        route(Method::POST, "/api/clubs/{code}/challenges", clubs::tables::challenge),
        route(Method::DELETE, "/api/clubs/{code}/evening", clubs::results::end_evening),
        route(Method::GET, "/api/clubs/{code}/evenings", clubs::results::evenings),
        route(Method::GET, "/api/clubs/{code}/evenings/{number}", clubs::results::evening),
        route(Method::POST, "/api/clubs/{code}/projector", clubs::projector::create),
        route(Method::DELETE, "/api/clubs/{code}/projector", clubs::projector::revoke),
        route(Method::GET, "/api/projectors/{key}", clubs::projector::find),
        route(Method::GET, "/api/clubs/{code}/leaderboard/{game}", clubs::leaderboard::show),
        route(Method::GET, "/nodes/rooms/{code}", nodes::socket),
        route(Method::POST, "/nodes/commands", nodes::command),
        route(Method::GET, "/r/{code}", files::room),
        route(Method::GET, "/", files::serve),
        route(Method::GET, "/{*page}", files::serve),
    ]
}

struct Route {
    method: Method,
    path: &'static str,
    handler: MethodRouter<HttpState>,
}

fn route<T: 'static>(
    method: Method,
    path: &'static str,
    handler: impl Handler<T, HttpState>,
) -> Route {
    let filter = MethodFilter::try_from(method.clone()).expect("a standard method");
    Route { method, path, handler: on(filter, handler) }
}

/// Each route as `METHOD /path`, for the twin test.
#[doc(hidden)]
pub fn route_list() -> Vec<String> {
    routes().iter().map(|route| format!("{} {}", route.method, route.path)).collect()
}

pub fn service(state: HttpState) -> Service {
    let base = state.config.base_path().trim_end_matches('/').to_owned();
    let add = |router: Router<HttpState>, route: Route| router.route(route.path, route.handler);
    let (api, others): (Vec<_>, Vec<_>) =
        routes().into_iter().partition(|route| route.path.starts_with("/api/"));
    let gated = (api.into_iter().fold(Router::new(), add))
        .route("/api/{*rest}", any(async || ApiError::from(ErrorCode::NotFound)))
        .route_layer(middleware::from_fn_with_state(state.clone(), gate::admit));
    let router = (others.into_iter().fold(gated, add))
        .method_not_allowed_fallback(async || ApiError::from(ErrorCode::MethodNotAllowed))
        .fallback(async || ApiError::from(ErrorCode::NotFound))
        .layer(middleware::from_fn_with_state(state.clone(), gate::refuse_turned_off))
        .layer(middleware::from_fn(body::close_if_unread))
        .layer(middleware::map_response(add_security_headers))
        .layer(CompressionLayer::new())
        .with_state(state);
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

async fn add_security_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    // A room's address is its invite.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
