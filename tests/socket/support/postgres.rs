//! A throw-away PostgreSQL, and empty databases on it.

use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use tempfile::TempDir;

fn output(command: &mut Command) -> String {
    let output = command.output().expect("run tests/prepare to get PostgreSQL");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

pub struct Postgres {
    pub url: String,
    pub folder: TempDir,
}

impl Postgres {
    /// A new database on the server at `TEST_POSTGRES`, or else on one of its own.
    pub fn shared() -> Self {
        match std::env::var("TEST_POSTGRES") {
            Ok(url) => Self { url: fresh_database(&url), folder: TempDir::new().unwrap() },
            Err(_) => Self::start(),
        }
    }

    /// A server of its own, for a test that stops it or needs its files.
    pub fn start() -> Self {
        let mut postgres = Self { url: String::new(), folder: TempDir::new().unwrap() };
        postgres.url = output(&mut postgres.script("start"));
        postgres
    }

    fn script(&self, action: &str) -> Command {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/postgres"));
        command.arg(action).arg(self.folder.path());
        command
    }

    pub fn fresh_database(&self) -> String {
        fresh_database(&self.url)
    }

    pub fn crash(&self) {
        output(&mut self.script("stop"));
    }

    pub fn recover(&self) {
        output(&mut self.script("start"));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if self.folder.path().join("data").exists() {
            let _ = self.script("stop").output();
        }
    }
}

/// The URL of a new database on the server at `url`.
pub fn fresh_database(url: &str) -> String {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let name = format!("test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
    output(Command::new("psql").args([url, "-c", &format!("CREATE DATABASE {name}")]));
    format!("{}/{name}", url.rsplit_once('/').unwrap().0)
}
