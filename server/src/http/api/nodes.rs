//! What one node asks of another. To anyone who cannot sign a request, these routes do not exist.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use tablee_protocol::ErrorCode;

use crate::cluster::{COMMAND_HEADER, Cluster, SIGNATURE_HEADER};
use crate::http::error::ApiResult;
use crate::http::extract::{Path, header_text};
use crate::http::transport::upgrade::upgrade;
use crate::limits::Limits;
use crate::runtime::Rooms;
use crate::socket::Sockets;

fn check_signature(cluster: Option<&Cluster>, headers: &HeaderMap, content: &str) -> ApiResult<()> {
    let signature = header_text(headers, SIGNATURE_HEADER);
    let is_signed = cluster.is_some_and(|cluster| cluster.is_signed(content, signature));
    if is_signed { Ok(()) } else { Err(ErrorCode::NotFound.into()) }
}

/// The node that relays a socket has already held it to the limits on an address and on messages.
pub async fn socket(
    State(cluster): State<Option<Arc<Cluster>>>,
    State(limits): State<Arc<Limits>>,
    State(sockets): State<Arc<Sockets>>,
    Path(code): Path<String>,
    request: Request,
) -> ApiResult<Response> {
    check_signature(cluster.as_deref(), request.headers(), &code)?;
    let (room, tasks) = (code.parse()?, sockets.tasks.clone());
    let serve = move |client| sockets.serve(room, true, client);
    upgrade(request, limits.open_socket(None)?, None, &tasks, serve)
}

pub async fn command(
    State(cluster): State<Option<Arc<Cluster>>>,
    State(rooms): State<Rooms>,
    headers: HeaderMap,
) -> ApiResult<StatusCode> {
    let command = header_text(&headers, COMMAND_HEADER);
    check_signature(cluster.as_deref(), &headers, command)?;
    rooms.receive_from_node(command).await?;
    Ok(StatusCode::NO_CONTENT)
}
