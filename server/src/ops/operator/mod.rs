//! The operator's commands. Each gives the text to show, or one line that says why it failed.

mod copies;
mod link;
mod players;

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use tablee_protocol::Refusal;

pub use self::copies::{backup, backup_to_folder, list_backups, move_to_postgres, restore};
pub use self::link::link;
pub use self::players::{players, remove_name, remove_player};
use super::backups::Backups;
use super::status::Status;
use crate::config::Config;
use crate::outgoing;
use crate::room::{Day, Environment};
use crate::runtime::System;
use crate::store::{Postgres, Sqlite, Store};

pub type Report = Result<String, Box<dyn Error>>;

fn today() -> Day {
    Day::in_utc(System.now())
}

/// Opens the store beside a server that may be running.
async fn open_store(config: &Config) -> Result<Store, Box<dyn Error>> {
    if let Some(url) = &config.database_url {
        return Ok(Store::new(Arc::new(Postgres::open(url).await?)));
    }
    Backups::new(&config.data_dir, config).before_upgrade(today())?;
    Ok(Store::new(Arc::new(Sqlite::open_beside_server(&config.data_dir)?)))
}

pub async fn status(config: &Config) -> Report {
    let store = open_store(config).await?;
    let backups = store.folder().map(|folder| Backups::new(folder, config));
    let status = Status::read(&store, backups.as_ref(), System.now()).await;
    Ok(status.map_err(|error| error.to_string())?.as_table())
}

pub async fn health(config: &Config) -> Report {
    let address = match config.listen {
        any if any.ip().is_unspecified() => SocketAddr::new(Ipv4Addr::LOCALHOST.into(), any.port()),
        address => address,
    };
    let response = outgoing::direct_client().get(format!("http://{address}/healthz")).send().await;
    let response = response
        .map_err(|error| format!("no server answers at {address}: {}", outgoing::explain(error)))?;
    let status = response.status();
    if status.is_success() {
        return Ok("ok".into());
    }
    let why = response.json().await.map(|refusal: Refusal| refusal.message).unwrap_or_default();
    Err(format!("the server at {address} answers {status}. {why}").into())
}
