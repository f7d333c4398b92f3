//! Accepts connections. axum's own loop has no time-outs and leaves Nagle's algorithm on.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tower::ServiceExt;

use super::Service;
use crate::app::App;
use crate::limits::{CONNECTION_LIFE, HEADER_BYTES, HEADER_WAIT, Ticket};

pub async fn accept(app: Arc<App>, listener: TcpListener, service: Service) {
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                // Past the limit, hanging up is the only answer that costs nothing.
                if let Some(ticket) = app.limits.open_connection(peer.ip(), &app.config) {
                    app.tasks.spawn(serve(app.clone(), service.clone(), stream, peer, ticket));
                }
            }
            Err(error) => {
                // Usually out of file descriptors: trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(
    app: Arc<App>,
    service: Service,
    stream: TcpStream,
    peer: SocketAddr,
    _ticket: Ticket,
) {
    let _ = stream.set_nodelay(true);
    let service = service.map_request(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.map(axum::body::Body::new)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_WAIT)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    let served = app.stopping.run_until_cancelled(timeout(CONNECTION_LIFE, connection.as_mut()));
    if !matches!(served.await, Some(Ok(_))) {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HEADER_WAIT, connection).await;
    }
}
