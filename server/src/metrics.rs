//! Prometheus metrics. They have an address of their own, since they count the cat's actions.

use std::sync::Arc;

use axum::routing::get;
use axum::{Router, extract::State, http::header};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::{counter::Counter, gauge::ConstGauge};
use prometheus_client::registry::Registry;

use crate::app::App;

pub struct Metrics {
    pub log_lines: Counter,
    pub failed_commits: Counter,
    pub commit_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        let commit_seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 12));
        Self { log_lines: Counter::default(), failed_commits: Counter::default(), commit_seconds }
    }
}

pub fn router(app: Arc<App>) -> Router {
    let kind =
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    Router::new()
        .route("/metrics", get(async move |State(app): State<Arc<App>>| (kind, report(&app))))
        .with_state(app)
}

fn report(app: &App) -> String {
    let (mut registry, metrics) = (Registry::with_prefix("tablee"), &app.metrics);
    let gauge = |count: usize| ConstGauge::new(count as i64);
    registry.register("sockets", "Open sockets", gauge(app.limits.sockets_open()));
    registry.register("rooms", "Rooms in memory", gauge(app.rooms.count()));
    registry.register("tasks", "Connections, sockets and rooms at work", gauge(app.tasks.len()));
    registry.register("log_lines", "Actions and other lines committed", metrics.log_lines.clone());
    registry.register(
        "failed_commits",
        "Commits that the store refused",
        metrics.failed_commits.clone(),
    );
    registry.register(
        "commit_seconds",
        "How long rooms wait for the store",
        metrics.commit_seconds.clone(),
    );
    let mut text = String::new();
    let _ = encode(&mut text, &registry);
    text
}
