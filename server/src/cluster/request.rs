//! One plain HTTP request with no body, to another node or to this server itself.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{Response, header, request::Builder};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

const TIMEOUT: Duration = Duration::from_secs(4);
const LARGEST_BODY: usize = 64 * 1024;

pub type HttpError = Box<dyn std::error::Error + Send + Sync>;

pub async fn request(address: &str, request: Builder) -> Result<Response<Bytes>, HttpError> {
    let exchange = async {
        let request = request.header(header::HOST, address).body(Body::empty())?;
        let stream = TokioIo::new(TcpStream::connect(address).await?);
        let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await?;
        tokio::spawn(connection);
        let (head, body) = sender.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, axum::body::to_bytes(Body::new(body), LARGEST_BODY).await?))
    };
    tokio::time::timeout(TIMEOUT, exchange).await?
}
