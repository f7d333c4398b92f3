//! Turns a request into a WebSocket. Not with axum's own upgrade, which hides the TCP stream.

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use tablee_protocol::{ErrorCode, Refusal};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::http::error::ApiResult;
use crate::limits::{MessageRate, Permit};
use crate::runtime::Tasks;
use crate::socket::ClientSocket;

/// Gives the answer that accepts the socket, and has `serve` run once that has been sent.
pub fn upgrade<Serving: Future<Output = ()> + Send>(
    request: Request,
    permit: Permit,
    rate: Option<MessageRate>,
    tasks: &Tasks,
    serve: impl FnOnce(Box<ClientSocket>) -> Serving + Send + 'static,
) -> ApiResult<Response> {
    let response = create_response_with_body(&request, Body::empty).map_err(|_| {
        let advice = "This address is a WebSocket. A proxy must pass on the Upgrade header.";
        Refusal::saying(ErrorCode::Malformed, advice)
    })?;
    let accepting = ClientSocket::accept(hyper::upgrade::on(request), permit, rate);
    tasks.spawn(async move {
        if let Some(client) = accepting.await {
            serve(client).await;
        }
    });
    Ok(response)
}
