//! One plain HTTP request with no body, to this server or to another node.

use std::time::Duration;

use axum::body::Body;
use axum::http::{StatusCode, header, request::Builder};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

const PATIENCE: Duration = Duration::from_secs(4);

/// The answer's status, or `None` if there was no answer in time.
pub async fn request(address: &str, request: Builder) -> Option<StatusCode> {
    let exchange = async {
        let request = request.header(header::HOST, address).body(Body::empty()).ok()?;
        let stream = TokioIo::new(TcpStream::connect(address).await.ok()?);
        let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await.ok()?;
        tokio::spawn(connection);
        Some(sender.send_request(request).await.ok()?.status())
    };
    tokio::time::timeout(PATIENCE, exchange).await.ok()?
}
