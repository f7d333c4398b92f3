//! What happens once on each date that the server runs: a backup, and a summary in the log.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::backups::{Backups, Kind};
use super::status::Status;
use crate::room::Day;
use crate::runtime::{Clock, Warning, Warnings, every};
use crate::store::Store;
use crate::store::sqlite::Failure;

const CHECK_EVERY: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(15 * 60);

pub struct DailyBackup {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub warnings: Arc<Warnings>,
    /// `None` on PostgreSQL.
    pub backups: Option<Backups>,
}

impl DailyBackup {
    pub async fn run(self) {
        let mut ticks = every(CHECK_EVERY);
        let mut last_day = None;
        let mut retry_at = None;
        loop {
            ticks.tick().await;
            let today = Day::in_utc(self.clock.now().wall);
            let is_new_day = last_day != Some(today);
            if is_new_day || retry_at.is_some_and(|at| at <= Instant::now()) {
                retry_at = None;
                if let Err(error) = self.back_up(today).await {
                    self.warnings.raise(Warning::BackupFailed(error.to_string()));
                    retry_at = Some(Instant::now() + RETRY_AFTER);
                }
            }
            if is_new_day && last_day.is_some() {
                match Status::read(&self.store, self.backups.as_ref(), self.clock.now().wall).await
                {
                    Ok(status) => tracing::info!("daily summary: {}", status.in_one_line()),
                    Err(error) => tracing::warn!("cannot write the daily summary: {error}"),
                }
            }
            last_day = Some(today);
        }
    }

    async fn back_up(&self, today: Day) -> Result<(), Failure> {
        let Some(backups) = self.backups.clone().filter(|backups| backups.keep > 0) else {
            return Ok(());
        };
        let last_daily = backups.list()?.into_iter().find(|backup| backup.kind == Kind::Daily);
        // A server started on an empty store by mistake must not rotate the good backups away.
        if last_daily.is_some_and(|last| last.day == today) || !self.store.has_players().await? {
            return Ok(());
        }
        let path = tokio::task::spawn_blocking(move || backups.make(Kind::Daily, today)).await??;
        self.warnings.withdraw(Warning::BackupFailed(String::new()));
        tracing::info!("backed up to {}", path.display());
        Ok(())
    }
}
