//! Alerts get through a failing service, a crash and a second node, and never hold up a move.

use tablee_tests::{Api, Postgres, Process, PushService, TestServer, eventually};
use tempfile::TempDir;

use crate::alerts::{sent, slow_duel};
use crate::dice;

#[tokio::test]
async fn a_service_that_hangs_or_is_dead_holds_up_no_move_and_no_other_alert() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    service.answer("guest", None);
    duel.play(1, &mut dice(1)).await;
    assert_eq!(service.next().await.device, "guest");
    duel.play(1, &mut dice(1)).await;
    assert_eq!(service.next().await.device, "host");
    drop(service);
    duel.play(10, &mut dice(1)).await;
    assert_eq!(duel.players.map(|player| player.seq()), [6, 6]);
}

#[tokio::test]
async fn each_answer_of_a_service_is_heeded() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    let token = duel.players[1].token.clone();
    for status in [307, 403, 404, 410, 429, 503] {
        service.subscribe(&server, &token, &status.to_string()).await;
        service.answer(&status.to_string(), Some(status));
    }
    duel.play(1, &mut dice(1)).await;
    let put_off = "SELECT COUNT(*) FROM alerts WHERE send_at - queued_at = 600000";
    eventually(async || server.count(put_off).await == 2).await;
    eventually(async || server.count("SELECT COUNT(*) FROM alerts").await == 2).await;
    assert_eq!(service.take().len(), 7, "each once, and no redirect followed");

    service.answer("429", Some(201));
    service.answer("503", Some(201));
    server.environment.advance(600_000);
    assert_eq!(sent(&server, &service).await, ["429: turn", "503: turn"]);
    duel.play(2, &mut dice(1)).await;
    let later = sent(&server, &service).await;
    let kept =
        ["307", "403", "429", "503", "guest", "host"].map(|device| format!("{device}: turn"));
    assert_eq!(later, kept);
}

#[tokio::test]
async fn an_alert_that_waits_is_dropped_when_its_player_looks() {
    let service = PushService::start().await;
    let server = TestServer::on(None, &service.flags()).await;
    let mut duel = slow_duel([&server, &server], &service).await;
    service.answer("guest", Some(503));
    duel.play(1, &mut dice(1)).await;
    service.next().await;
    duel.players[1].set_hidden(false).await;
    assert_eq!(sent(&server, &service).await, [""; 0]);
}

#[tokio::test]
async fn an_alert_outlives_a_kill() {
    let (service, folder) = (PushService::start().await, TempDir::new().unwrap());
    let process = Process::start(folder.path(), &service.flags()).await;
    let mut duel = slow_duel([&process.api, &process.api], &service).await;
    service.answer("guest", None);
    duel.play(1, &mut dice(1)).await;
    let unanswered = service.next().await;
    process.kill().await;
    service.answer("guest", Some(201));
    let _process = Process::start(folder.path(), &service.flags()).await;
    assert_eq!(service.next().await.alert, unanswered.alert);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_nodes_send_each_alert_once() {
    let (service, postgres) = (PushService::start().await, Postgres::start());
    let server = TestServer::on(Some(&postgres.url), &service.flags()).await;
    let other = Api::new(server.second_node().await.address());
    let mut duel = slow_duel([&server, &other], &service).await;
    let devices = Vec::from_iter((10..40).map(|device| device.to_string()));
    for device in &devices {
        service.subscribe(&other, &duel.players[1].token, device).await;
        service.answer(device, Some(503));
    }
    duel.play(1, &mut dice(1)).await;
    let put_off = "SELECT COUNT(*) FROM alerts WHERE send_at - queued_at = 600000";
    eventually(async || server.count(put_off).await == 30).await;
    assert_eq!(service.take().len(), 31);

    // Both nodes now find all thirty due, and race to take them.
    devices.iter().for_each(|device| service.answer(device, Some(201)));
    let held = server.database.gate.lock().await;
    let before = server.database.writes_begun_with("SET send_at = $5");
    server.environment.advance(600_000);
    eventually(async || server.database.writes_begun_with("SET send_at = $5") == before + 2).await;
    drop(held);
    let expected = Vec::from_iter(devices.iter().map(|device| format!("{device}: turn")));
    assert_eq!(sent(&server, &service).await, expected);
}
