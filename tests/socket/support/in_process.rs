//! The real server inside the test's process, on real sockets, with its clock and luck fixed.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use clap::Parser;
use tablee::store::{Database, Postgres, Sqlite, Statement};
use tablee::{Config, Environment, Millis, Server};
use tablee_games::{Dice, Seed};
use tempfile::TempDir;

use crate::{Api, FaultyDatabase, postgres::fresh_database};

/// Noon UTC on 1 March 2027.
const START: Millis = 1_803_902_400_000;

pub struct FixedEnvironment {
    now: AtomicI64,
    running_time: AtomicI64,
    dice: Mutex<Dice>,
    panics: AtomicBool,
    bot_panics: AtomicBool,
    /// If set, the seed of every game.
    pub game_seed: Mutex<Option<Seed>>,
}

impl FixedEnvironment {
    pub fn panic_at_the_next_deal(&self) {
        self.panics.store(true, Ordering::SeqCst);
    }

    pub fn panic_in_the_next_bot(&self) {
        self.bot_panics.store(true, Ordering::SeqCst);
    }

    /// Going back moves the wall clock alone.
    pub fn advance(&self, millis: Millis) {
        self.running_time.fetch_add(millis.max(0), Ordering::SeqCst);
        self.now.fetch_add(millis, Ordering::SeqCst);
    }
}

impl Environment for FixedEnvironment {
    fn now(&self) -> Millis {
        self.now.load(Ordering::SeqCst)
    }

    fn running_time(&self) -> Millis {
        self.running_time.load(Ordering::SeqCst)
    }

    fn random(&self) -> [u8; 32] {
        let is_for_a_bot = std::thread::current().name() == Some("worker");
        assert!(
            !(is_for_a_bot && self.bot_panics.swap(false, Ordering::SeqCst)),
            "a planted panic"
        );
        let mut dice = self.dice.lock().unwrap();
        std::array::from_fn(|_| dice.below(256) as u8)
    }

    fn game_seed(&self) -> Seed {
        assert!(!self.panics.swap(false, Ordering::SeqCst), "a planted panic");
        self.game_seed.lock().unwrap().unwrap_or_else(|| Seed(self.random()))
    }
}

fn config(flags: &[&str]) -> Config {
    let utc = ["--time-zone", "UTC"].iter().filter(|_| !flags.contains(&"--time-zone"));
    Config::parse_from(["tablee", "--listen", "127.0.0.1:0"].iter().chain(utc).chain(flags))
}

pub struct TestServer {
    api: Api,
    config: Config,
    pub server: Server,
    pub database: Arc<FaultyDatabase>,
    pub environment: Arc<FixedEnvironment>,
    pub folder: TempDir,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with(&["--no-rate-limits"]).await
    }

    /// On SQLite or, if `TEST_STORE` is `postgres`, on a new database there.
    pub async fn with(flags: &[&str]) -> Self {
        let is_wanted = std::env::var("TEST_STORE").is_ok_and(|store| store == "postgres");
        let url = is_wanted.then(|| std::env::var("TEST_POSTGRES").expect("see tests/run"));
        Self::on(url.as_deref(), flags).await
    }

    pub async fn on(postgres: Option<&str>, flags: &[&str]) -> Self {
        let (folder, config) = (TempDir::new().unwrap(), config(flags));
        let database = Arc::new(FaultyDatabase::new(match postgres {
            Some(url) => Arc::new(Postgres::open(&fresh_database(url)).await.unwrap()),
            None => Arc::new(Sqlite::open(folder.path()).unwrap()),
        }));
        let environment = Arc::new(FixedEnvironment {
            now: START.into(),
            running_time: 0.into(),
            dice: Dice::new(Seed::public(0), "server").into(),
            panics: false.into(),
            bot_panics: false.into(),
            game_seed: None.into(),
        });
        let server = Server::start_with(config.clone(), database.clone(), environment.clone());
        let server = server.await.unwrap();
        Self { api: Api::new(server.address()), config, server, database, environment, folder }
    }

    /// The number that a query gives.
    pub async fn count(&self, sql: &'static str) -> i64 {
        let query = Statement { sql, values: Vec::new(), must_change: false };
        self.database.read(query).await.unwrap().remove(0).integer().unwrap()
    }

    /// Another node on the same PostgreSQL.
    pub async fn second_node(&self) -> Server {
        Server::start_with(self.config.clone(), self.database.clone(), self.environment.clone())
            .await
            .unwrap()
    }

    pub async fn second_node_with(&self, flags: &[&str]) -> Server {
        Server::start_with(config(flags), self.database.clone(), self.environment.clone())
            .await
            .unwrap()
    }

    pub async fn restart_with(self, down_for: Millis, flags: &[&str]) -> Self {
        Self { config: config(flags), ..self }.restart(down_for).await
    }

    /// Stops, lets so much time pass, and starts again on the same store.
    pub async fn restart(self, down_for: Millis) -> Self {
        self.server.stop().await;
        self.environment.advance(down_for);
        let (database, environment) = (self.database.clone(), self.environment.clone());
        let server = Server::start_with(self.config.clone(), database, environment).await.unwrap();
        Self { api: Api::new(server.address()), server, ..self }
    }
}

impl Deref for TestServer {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}
