//! Backing the store up, restoring it, and moving it to PostgreSQL.

use std::path::Path;

use super::{Report, today};
use crate::config::Config;
use crate::ops::backups::{Backups, Kind};
use crate::store::sqlite::disk::{self, FILE, describe_size};
use crate::store::{Postgres, Sqlite};

const KEEP_PRIVATE: &str = "The copy holds secrets, so keep it private.";

fn backups(config: &Config) -> Result<Backups, &'static str> {
    match config.database_url {
        Some(_) => Err("this store is in PostgreSQL: use pg_dump and pg_restore"),
        None => Ok(Backups::new(&config.data_dir, config)),
    }
}

pub fn backup(config: &Config, file: &Path) -> Report {
    backups(config)?;
    let bytes = Sqlite::backup(&config.data_dir, file).map_err(|error| error.to_string())?;
    Ok(format!("Backed up {bytes} bytes. {KEEP_PRIVATE}"))
}

/// One more backup among the automatic ones.
pub fn backup_to_folder(config: &Config) -> Report {
    let backups = backups(config)?;
    Sqlite::check_exists(&config.data_dir)?;
    let path = backups.make(Kind::Manual, today()).map_err(|error| error.to_string())?;
    Ok(format!("Backed up to {}. {KEEP_PRIVATE}", path.display()))
}

pub fn list_backups(config: &Config) -> Report {
    let backups = backups(config)?;
    let folder = backups.folder.display();
    let rows = backups.list()?.into_iter().map(|backup| {
        let name = backup.path.file_name().unwrap_or_default().to_string_lossy();
        format!("  {name:<36}{:>12}\n", describe_size(disk::size_of(&backup.path)))
    });
    Ok(match rows.collect::<String>() {
        none if none.is_empty() => format!("There is no backup in {folder}."),
        rows => format!(
            "Backups in {folder}, the newest first:\n{rows}\
             To put one back, stop the server and run: tablee restore --replace NAME"
        ),
    })
}

/// `file` is a backup, a name from [`list_backups`], a copy of a data folder, or `-`.
pub fn restore(config: &Config, file: &Path, replace: bool, salvages: bool) -> Report {
    let backups = backups(config)?;
    let listed = backups.folder.join(file);
    let source = match file {
        folder if folder.is_dir() => folder.join(FILE),
        name if !name.exists() && listed.exists() => listed,
        file => file.into(),
    };
    let keep_as = (replace && config.data_dir.join(FILE).exists())
        .then(|| backups.next_path(Kind::Replaced, today()))
        .transpose()
        .map_err(|error| error.to_string())?;
    Sqlite::restore(&config.data_dir, &source, keep_as.as_deref(), salvages)
        .map_err(|error| error.to_string())?;
    let kept =
        keep_as.map(|kept| format!(" The store that was there is kept as {}.", kept.display()));
    Ok(format!("Restored into {}.{}", config.data_dir.display(), kept.unwrap_or_default()))
}

pub async fn move_to_postgres(config: &Config) -> Report {
    let url = config.database_url.as_deref().ok_or("say where to with --database-url")?;
    let (source, _lock) = Sqlite::hold_for_copying(&config.data_dir)?;
    let rows = Postgres::open(url).await?.copy_from(&source).await?;
    Ok(format!(
        "Copied {rows} rows. The SQLite store is as it was; serve with --database-url from now on."
    ))
}
