//! The parts of the server that routes use. Each handler extracts only those that it needs.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::FromRef;
use tokio::sync::watch;

use crate::alerts::Push;
use crate::clubs::Clubs;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::limits::Limits;
use crate::room::Environment;
use crate::runtime::{Clock, Rooms, Warnings};
use crate::socket::Sockets;
use crate::store::Store;
use crate::tunnel::Tunnel;

#[derive(Clone, FromRef)]
pub(crate) struct HttpState {
    pub config: Arc<Config>,
    /// Where the server listens.
    pub address: SocketAddr,
    pub store: Store,
    pub rooms: Rooms,
    pub clubs: Clubs,
    pub sockets: Arc<Sockets>,
    pub cluster: Option<Arc<Cluster>>,
    pub limits: Arc<Limits>,
    /// `None` if the server sends no alerts.
    pub push: Option<Arc<Push>>,
    /// `None` if the server does not share.
    pub tunnel: Option<watch::Receiver<Tunnel>>,
    pub warnings: Arc<Warnings>,
    pub clock: Arc<Clock>,
    pub environment: Arc<dyn Environment>,
}
