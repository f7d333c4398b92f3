//! The folder of automatic backups: making one, listing them, and rotating them.
//!
//! Each is named `NUMBER-DATE-KIND.db`. The number orders them, since a date may be wrong.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::config::Config;
use crate::room::Day;
use crate::store::Sqlite;
use crate::store::sqlite::disk::{self, FILE, MIB, describe_size};
use crate::store::sqlite::{Failure, create_folder, remove_unfinished, remove_with_wal};

/// A backup must leave this much free, and as much again as the store takes, for the store to grow.
const RESERVE: u64 = 64 * MIB;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Daily,
    BeforeUpgrade,
    Manual,
    /// The store that a restore set aside.
    Replaced,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Daily, Self::BeforeUpgrade, Self::Manual, Self::Replaced];

    fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::BeforeUpgrade => "before-upgrade",
            Self::Manual => "manual",
            Self::Replaced => "replaced",
        }
    }
}

pub struct Backup {
    pub path: PathBuf,
    number: u32,
    pub day: Day,
    pub kind: Kind,
}

impl Backup {
    /// `None` for any file that is not ours.
    fn from_path(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".db")?;
        let (number, rest) = name.split_once('-')?;
        let (date, kind) = rest.split_at_checked("2027-03-01".len())?;
        let kind =
            Kind::ALL.into_iter().find(|known| kind.strip_prefix('-') == Some(known.name()))?;
        Some(Self { number: number.parse().ok()?, day: date.parse().ok()?, kind, path })
    }
}

#[derive(Clone)]
pub struct Backups {
    data_dir: PathBuf,
    pub folder: PathBuf,
    /// 0 turns automatic backups off.
    pub keep: u16,
}

impl Backups {
    pub fn new(data_dir: &Path, config: &Config) -> Self {
        let folder = config.backup_dir.clone().unwrap_or_else(|| data_dir.join("backups"));
        Self { data_dir: data_dir.into(), folder, keep: config.keep_backups }
    }

    /// The newest first.
    pub fn list(&self) -> io::Result<Vec<Backup>> {
        if !self.folder.exists() {
            return Ok(Vec::new());
        }
        let mut backups = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            backups.extend(Backup::from_path(entry?.path()));
        }
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
        Ok(backups)
    }

    /// Creates the folder, and names the next file in it.
    pub fn next_path(&self, kind: Kind, today: Day) -> Result<PathBuf, Failure> {
        create_folder(&self.data_dir, &self.folder)
            .map_err(|error| format!("{}: {error}", self.folder.display()))?;
        let number = self.list()?.first().map_or(1, |newest| newest.number + 1);
        Ok(self.folder.join(format!("{number:04}-{today}-{}.db", kind.name())))
    }

    /// Older backups are removed only once the new one has been checked.
    pub fn make(&self, kind: Kind, today: Day) -> Result<PathBuf, Failure> {
        let path = self.next_path(kind, today)?;
        let needed = 2 * disk::size_of(&self.data_dir.join(FILE)) + RESERVE;
        if let Some(free) = disk::free_space(&self.folder).filter(|&free| free < needed) {
            let (folder, free, needed) =
                (self.folder.display(), describe_size(free), describe_size(needed));
            return Err(format!(
                "the disk of {folder} has {free} free, and a backup needs {needed}"
            )
            .into());
        }
        Sqlite::backup(&self.data_dir, &path)?;
        self.rotate()?;
        Ok(path)
    }

    /// Keeps the newest of each kind, and nothing older than the oldest daily one that is kept.
    fn rotate(&self) -> io::Result<()> {
        if self.keep == 0 {
            return Ok(());
        }
        let mut kept = [0; Kind::ALL.len()];
        for backup in self.list()? {
            if kept[Kind::Daily as usize] < self.keep && kept[backup.kind as usize] < self.keep {
                kept[backup.kind as usize] += 1;
            } else {
                remove_with_wal(&backup.path)?;
            }
        }
        Ok(())
    }

    /// Backs the store up if opening it would migrate it.
    pub fn before_upgrade(&self, today: Day) -> Result<(), String> {
        if self.keep == 0 || !Sqlite::would_migrate(&self.data_dir) {
            return Ok(());
        }
        let path = self.make(Kind::BeforeUpgrade, today).map_err(|why| {
            format!(
                "cannot back the store up before upgrading it: {why}. Mend that, or use \
                 --keep-backups 0 to upgrade without a backup."
            )
        })?;
        tracing::info!("upgrading the store. It is kept as it was in {}", path.display());
        Ok(())
    }

    pub fn remove_unfinished(&self) -> io::Result<()> {
        let folders = [&self.data_dir, &self.folder];
        folders
            .into_iter()
            .filter(|folder| folder.exists())
            .try_for_each(|folder| remove_unfinished(folder))
    }
}
