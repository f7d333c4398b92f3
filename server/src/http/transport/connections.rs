//! Accepts connections. axum's own loop has no time-outs and leaves Nagle's algorithm on.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request};
use axum::response::Response;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;
use tower::util::BoxCloneSyncService;

use crate::limits::{CONNECTION_LIFE, HEADER_BYTES, HEADER_WAIT, Limits, Permit};
use crate::runtime::Tasks;

/// Long enough for every page to dial again at once after a restart.
const BACKLOG: u32 = 4096;

pub type Service = BoxCloneSyncService<Request, Response, Infallible>;

pub struct Listener {
    socket: TcpListener,
    /// With the port that the system chose, if it was asked to.
    pub address: SocketAddr,
}

impl Listener {
    pub fn bind(address: SocketAddr) -> std::io::Result<Self> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let socket = socket.listen(BACKLOG)?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    pub async fn serve(self, service: Service, limits: Arc<Limits>, tasks: Tasks) {
        while let Some(accepted) = tasks.stopping.run_until_cancelled(self.socket.accept()).await {
            match accepted {
                Ok((stream, peer)) => {
                    // Past the limit, hanging up is the only answer that costs nothing.
                    if let Some(permit) = limits.open_connection(peer.ip()) {
                        let stopping = tasks.stopping.clone();
                        tasks.spawn(serve_connection(
                            service.clone(),
                            stream,
                            peer,
                            stopping,
                            permit,
                        ));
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
}

async fn serve_connection(
    service: Service,
    stream: TcpStream,
    peer: SocketAddr,
    stopping: CancellationToken,
    _permit: Permit,
) {
    if let Err(error) = stream.set_nodelay(true) {
        tracing::debug!(%error, "cannot turn Nagle's algorithm off");
    }
    let service = service.map_request(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.map(axum::body::Body::new)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_WAIT)
        .max_buf_size(HEADER_BYTES)
        .max_header_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    let ended =
        match stopping.run_until_cancelled(timeout(CONNECTION_LIFE, connection.as_mut())).await {
            Some(Ok(ended)) => ended,
            Some(Err(_)) | None => {
                connection.as_mut().graceful_shutdown();
                timeout(HEADER_WAIT, connection).await.unwrap_or(Ok(()))
            }
        };
    if let Err(error) = ended {
        tracing::trace!(%error, "a connection ended badly");
    }
}
