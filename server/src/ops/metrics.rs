//! Prometheus metrics. They have an address of their own, since they count the cat's actions.

use std::sync::Arc;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use crate::limits::Limits;
use crate::runtime::{CommitMetrics, Rooms, Tasks};

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone)]
pub struct Metrics {
    pub commits: CommitMetrics,
    pub limits: Arc<Limits>,
    pub rooms: Rooms,
    pub tasks: Tasks,
}

impl Metrics {
    pub fn router(self) -> Router {
        let answer = async move || match self.report() {
            Ok(text) => Ok(([(header::CONTENT_TYPE, CONTENT_TYPE)], text)),
            Err(std::fmt::Error) => Err(StatusCode::INTERNAL_SERVER_ERROR),
        };
        Router::new().route("/metrics", get(answer))
    }

    fn report(&self) -> Result<String, std::fmt::Error> {
        let CommitMetrics { log_lines, failures, seconds } = self.commits.clone();
        let gauge = |count: usize| ConstGauge::new(count as i64);
        let tasks = gauge(self.tasks.tracker.len());
        let mut registry = Registry::with_prefix("tablee");
        registry.register("sockets", "Open sockets", gauge(self.limits.sockets_open()));
        registry.register("rooms", "Rooms in memory", gauge(self.rooms.count()));
        registry.register("tasks", "Connections, sockets and rooms at work", tasks);
        registry.register("log_lines", "Actions and other lines committed", log_lines);
        registry.register("failed_commits", "Commits that the store refused", failures);
        registry.register("commit_seconds", "How long rooms wait for the store", seconds);
        registry.register(
            "shared_jobs",
            "Boards solved and targets played",
            self.rooms.shared_jobs(),
        );
        let mut text = String::new();
        encode(&mut text, &registry)?;
        Ok(text)
    }
}
