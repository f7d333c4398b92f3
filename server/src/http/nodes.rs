//! What one node asks of another. Each request carries a pass that only a node can make.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use tablee_protocol::ErrorCode;

use super::extract::PathPart;
use super::{Answer, Shared, rooms};
use crate::app::App;
use crate::cluster::{ERRAND_HEADER, PASS_HEADER};
use crate::live::{self, Arrival};

fn header<'h>(headers: &'h HeaderMap, name: &str) -> &'h str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// To anyone else, these routes do not exist.
fn check_pass(app: &App, headers: &HeaderMap, purpose: &str) -> Answer<()> {
    let passes =
        app.cluster.as_ref().is_some_and(|own| own.accepts(header(headers, PASS_HEADER), purpose));
    if passes { Ok(()) } else { Err(ErrorCode::NotFound.into()) }
}

pub async fn socket(
    State(app): Shared,
    PathPart(code): PathPart,
    request: Request,
) -> Answer<Response> {
    check_pass(&app, request.headers(), &code)?;
    let arrival =
        Arrival { code: code.parse()?, relayed: true, _ticket: app.limits.open_socket(None)? };
    rooms::upgrade(app, arrival, request)
}

pub async fn errand(State(app): Shared, headers: HeaderMap) -> Answer<StatusCode> {
    let errand = header(&headers, ERRAND_HEADER);
    check_pass(&app, &headers, errand)?;
    live::run_here(&app, serde_json::from_str(errand).map_err(|_| ErrorCode::Malformed)?).await?;
    Ok(StatusCode::NO_CONTENT)
}
