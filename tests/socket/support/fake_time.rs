//! A wall clock for the real binary that a test can step, through libfaketime.

use std::path::{Path, PathBuf};

use tokio::process::Command;

pub struct FakeTime {
    file: PathBuf,
    seconds_ahead: i64,
}

impl FakeTime {
    /// It starts at noon, so that the date changes only when the test says so.
    pub fn new(folder: &Path) -> Self {
        let mut time = Self { file: folder.join("faketime"), seconds_ahead: 0 };
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
        time.step(12 * 3600 - now % (24 * 3600));
        time
    }

    pub fn step(&mut self, seconds: i64) {
        self.seconds_ahead += seconds;
        // Renamed into place, since the server reads it at every look at the clock.
        let new = self.file.with_extension("new");
        std::fs::write(&new, format!("{:+}\n", self.seconds_ahead)).unwrap();
        std::fs::rename(new, &self.file).unwrap();
    }

    /// The binary, on this clock. Its monotonic clock stays real, as on a real machine.
    pub fn tablee(&self) -> Command {
        let folders = std::fs::read_dir("/usr/lib").unwrap().map(|entry| entry.unwrap().path());
        let mut libraries = folders
            .chain(["/usr/lib".into()])
            .map(|folder| folder.join("faketime/libfaketimeMT.so.1"));
        let library =
            libraries.find(|library| library.exists()).expect("run tests/prepare to get faketime");
        let mut command = crate::tablee();
        command.env("LD_PRELOAD", library).env("FAKETIME_TIMESTAMP_FILE", &self.file);
        command.env("FAKETIME_NO_CACHE", "1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        command
    }
}
