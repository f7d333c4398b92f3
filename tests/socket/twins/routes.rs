//! Asks every route of the router about a room.

use serde_json::{Value, json};
use tablee_tests::Api;

/// The requests to make of a route, as a path and a body. `CODE` stands for the room, and
/// `CLUB` for its club.
fn requests(route: &str) -> Vec<(&str, Value)> {
    let (_, path) = route.split_once(' ').unwrap();
    let plain = |paths: &[&'static str]| paths.iter().map(|&path| (path, Value::Null)).collect();
    match route {
        "GET /"
        | "GET /healthz"
        | "GET /api/server"
        | "GET /api/me"
        | "GET /api/me/rooms"
        | "GET /api/me/opponents"
        | "GET /api/me/clubs"
        | "GET /api/rooms"
        | "POST /api/me/links"
        | "DELETE /api/me/links"
        | "GET /api/me/devices"
        | "POST /api/me/devices"
        | "DELETE /api/me"
        | "GET /api/pairings"
        | "POST /api/replays"
        | "POST /nodes/commands" => vec![(path, Value::Null)],
        "POST /api/players" | "PATCH /api/me" => vec![(path, json!({ "name": "Twin" }))],
        "POST /api/options" | "POST /api/balance" => {
            vec![(
                path,
                json!({ "game": "quantum_cat", "options": { "preset": "kitten" }, "games": 1 }),
            )]
        }
        "POST /api/rooms" => vec![(path, json!({ "game": "shunt" }))],
        "GET /api/rooms/{code}" => plain(&["/api/rooms/CODE"]),
        "GET /api/rooms/{code}/ws" => plain(&["/api/rooms/CODE/ws"]),
        "GET /api/rooms/{code}/games/{number}" => plain(&["/api/rooms/CODE/games/1"]),
        "GET /api/rooms/{code}/games/{number}/review" => plain(&["/api/rooms/CODE/games/1/review"]),
        "POST /api/rooms/{code}/games/{number}/retries" => {
            vec![("/api/rooms/CODE/games/1/retries", json!({ "step": 1 }))]
        }
        "GET /api/leaderboard/{game}" => plain(&["/api/leaderboard/shunt"]),
        "GET /api/leaderboard/{game}/robot" => plain(&["/api/leaderboard/shunt/robot"]),
        "GET /api/rooms/{code}/games/{number}/robot" => plain(&["/api/rooms/CODE/games/1/robot"]),
        "POST /api/me/ladders/{game}" => {
            vec![("/api/me/ladders/boucles", json!({ "rungs": { "turn": "star" } }))]
        }
        "POST /api/boards" => {
            vec![(path, json!({ "game": "shunt", "options": { "daily": true } }))]
        }
        "GET /nodes/rooms/{code}" => plain(&["/nodes/rooms/CODE"]),
        "POST /api/me/key" => vec![(path, json!({ "key": "twin" }))],
        "POST /api/device" => vec![(path, json!({ "add": ["7".repeat(64)] }))],
        "DELETE /api/me/devices/{id}" => plain(&["/api/me/devices/0123456789abcdef"]),
        "POST /api/links" => vec![(path, json!({ "code": "LINK" }))],
        "POST /api/pairings" => vec![(path, json!({ "room": "CODE", "seat": "cat" }))],
        "POST /api/me/pairings" => vec![(path, json!({ "code": "PAIRING" }))],
        // Refused here. The alerts of a real subscription are compared in `quantum_cat.rs`.
        "POST /api/me/push" | "DELETE /api/me/push" => {
            vec![(path, json!({ "endpoint": "twin:", "keys": { "p256dh": "", "auth": "" } }))]
        }
        "PATCH /api/me/opponents/{id}" => vec![("/api/me/opponents/7", json!({ "blocked": true }))],
        "DELETE /api/rooms/{code}/challenge" => plain(&["/api/rooms/CODE/challenge"]),
        "POST /api/rooms/{code}/read" => vec![("/api/rooms/CODE/read", json!({ "line": 1 }))],
        // Refused, so that asking again and again reaches no limit.
        "POST /api/clubs" => vec![(path, json!({ "name": "" }))],
        "GET /api/clubs/{code}" | "PATCH /api/clubs/{code}" | "DELETE /api/clubs/{code}" => {
            plain(&["/api/clubs/CLUB"])
        }
        "GET /api/clubs/{code}/ws" => plain(&["/api/clubs/CLUB/ws"]),
        "POST /api/clubs/{code}/members" => plain(&["/api/clubs/CLUB/members"]),
        "PATCH /api/clubs/{code}/members/{id}" | "DELETE /api/clubs/{code}/members/{id}" => {
            plain(&["/api/clubs/CLUB/members/1"])
        }
        "POST /api/clubs/{code}/rounds" => plain(&["/api/clubs/CLUB/rounds"]),
        "POST /api/clubs/{code}/tables" => plain(&["/api/clubs/CLUB/tables"]),
        "DELETE /api/clubs/{code}/tables/{room}" | "PATCH /api/clubs/{code}/tables/{room}" => {
            plain(&["/api/clubs/CLUB/tables/CODE"])
        }
        "GET /api/clubs/{code}/evenings" => plain(&["/api/clubs/CLUB/evenings"]),
        "GET /api/clubs/{code}/evenings/{number}" => plain(&["/api/clubs/CLUB/evenings/1"]),
        "POST /api/clubs/{code}/projector" | "DELETE /api/clubs/{code}/projector" => {
            plain(&["/api/clubs/CLUB/projector"])
        }
        "GET /api/projectors/{key}" => plain(&["/api/projectors/CODE"]),
        "POST /api/clubs/{code}/challenges" => {
            vec![("/api/clubs/CLUB/challenges", json!({ "game": "boucles_duel", "members": [1] }))]
        }
        "DELETE /api/clubs/{code}/evening" => plain(&["/api/clubs/CLUB/evening"]),
        "GET /api/clubs/{code}/leaderboard/{game}" => plain(&["/api/clubs/CLUB/leaderboard/shunt"]),
        "GET /r/{code}" => plain(&["/r/CODE"]),
        "GET /{*page}" => plain(&["/r/CODE/games/1"]),
        _ => panic!("{route} is not in the twin test: give it a request here"),
    }
}

/// Each answer with its headers.
async fn ask(api: &Api, route: &str, club: &str, room: &str, token: &str) -> Vec<String> {
    let method: reqwest::Method = route.split_once(' ').unwrap().0.parse().unwrap();
    // The same origin for both twins, whose ports differ.
    let api = api.with_header("host", "twins.test").with_header("origin", "http://twins.test");
    let mut answers = Vec::new();
    for (path, mut body) in requests(route) {
        let mut request = api
            .request(method.clone(), &path.replace("CODE", room).replace("CLUB", club))
            .bearer_auth(token);
        if body["code"] == "PAIRING" {
            let for_the_cat = json!({ "room": room, "seat": "cat" });
            body["code"] = api.create("/api/pairings", token, for_the_cat, "code").await.into();
        }
        if body["code"] == "LINK" {
            body["code"] = api.post("/api/me/devices", token, json!({})).await.1["code"].take();
        }
        if !body.is_null() {
            request = request.body(body.to_string().replace("CODE", room));
        }
        let mut answer = request.send().await.unwrap();
        answer.headers_mut().remove("date");
        let head = format!("{method} {path} {} {:?}", answer.status(), answer.headers());
        answers.push(head + &answer.text().await.unwrap());
    }
    answers
}

/// It ends the caller's part in the game, so it is asked only at the end, by [`leave`].
const DELETE_ME: &str = "DELETE /api/me";
const NO_CLUB: &str = "000000000000";

pub async fn every_route(api: &Api, room: &str, token: &str) -> Vec<String> {
    every_club_route(api, NO_CLUB, room, token).await
}

/// The same, for a room that is a club's table.
pub async fn every_club_route(api: &Api, club: &str, room: &str, token: &str) -> Vec<String> {
    let mut answers = Vec::new();
    for route in tablee::route_list().iter().filter(|route| *route != DELETE_ME) {
        answers.extend(ask(api, route, club, room, token).await);
    }
    answers
}

pub async fn leave(api: &Api, room: &str, token: &str) -> Vec<String> {
    ask(api, DELETE_ME, NO_CLUB, room, token).await
}
