//! The operator's commands. Each gives one line that says what it did, or why it could not.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use crate::cluster::request;
use crate::config::Config;
use crate::room::names::{made_up_name, tidy_name};
use crate::room::{Environment, Player};
use crate::runtime::System;
use crate::store::{Postgres, Sqlite, Store};

pub type Report = Result<String, Box<dyn std::error::Error>>;

fn sqlite_only(config: &Config) -> Result<&Path, &'static str> {
    match config.database_url {
        Some(_) => Err("this store is in PostgreSQL: use pg_dump and pg_restore"),
        None => Ok(&config.data_dir),
    }
}

pub fn backup(config: &Config, file: &Path) -> Report {
    let bytes = Sqlite::backup(sqlite_only(config)?, file)?;
    Ok(format!("Backed up {bytes} bytes. The copy holds secrets, so keep it private."))
}

pub fn restore(config: &Config, file: &Path, replace: bool) -> Report {
    Sqlite::restore(sqlite_only(config)?, file, replace)?;
    Ok(format!("Restored into {}.", config.data_dir.display()))
}

pub async fn move_to_postgres(config: &Config) -> Report {
    let url = config.database_url.as_deref().ok_or("say where to with --database-url")?;
    let (source, _lock) = Sqlite::hold_for_copying(&config.data_dir)?;
    let rows = Postgres::open(url).await?.copy_from(&source).await?;
    Ok(format!(
        "Copied {rows} rows. The SQLite store is as it was; serve with --database-url from now on."
    ))
}

/// Opens the store beside a server that may be running, and finds one player in it.
async fn find(
    config: &Config,
    name_or_id: &str,
) -> Result<(Store, Player), Box<dyn std::error::Error>> {
    let store = Store::new(match &config.database_url {
        Some(url) => Arc::new(Postgres::open(url).await?),
        None => Arc::new(Sqlite::open_beside_server(&config.data_dir)?),
    });
    let name = tidy_name(name_or_id).unwrap_or_default().to_lowercase();
    let mut found = store
        .players_where(|player| {
            player.name.to_lowercase() == name || name_or_id.trim().parse() == Ok(player.id.0)
        })
        .await?;
    if found.len() > 1 {
        let mut choices = Vec::new();
        for player in &found {
            choices.push(format!(
                "{} (in {} rooms)",
                player.id.0,
                store.rooms_of(player.id).await?.len()
            ));
        }
        return Err(
            format!("several players have that name. Give one id: {}", choices.join(", ")).into()
        );
    }
    Ok((store, found.pop().ok_or("no player has that name or id")?))
}

pub async fn remove_player(config: &Config, name_or_id: &str) -> Report {
    let (store, player) = find(config, name_or_id).await?;
    store.begin_deletion(player.id).await?;
    Ok(format!("Removed {}. A running server closes their games within seconds.", player.name))
}

pub async fn remove_name(config: &Config, name_or_id: &str) -> Report {
    let (store, player) = find(config, name_or_id).await?;
    let renamed = Player { id: player.id, name: made_up_name(System.random_number()) };
    store.rename(&renamed).await?;
    Ok(format!("{} is now {}.", player.name, renamed.name))
}

pub async fn health(config: &Config) -> Report {
    let address = match config.listen {
        any if any.ip().is_unspecified() => SocketAddr::new(Ipv4Addr::LOCALHOST.into(), any.port()),
        address => address,
    };
    match request(&address.to_string(), hyper::Request::get("/healthz")).await {
        Ok(response) if response.status().is_success() => Ok("ok".into()),
        Ok(response) => {
            Err(format!("the server at {address} answers {}", response.status()).into())
        }
        Err(error) => Err(format!("no server answers at {address}: {error}").into()),
    }
}
