//! Daily puzzles and their leaderboard.

use serde_json::{Value, json};
use tablee_games::{Chance, Game, Seed, Setup};
use tablee_protocol::Seat;
use tablee_tests::{Api, Client, Process, TestServer, tablee};
use tempfile::TempDir;

use super::boucles::follow_hints;

pub const HOUR: i64 = 3_600_000;

pub async fn daily(api: &Api, token: &str, game: &str) -> Client {
    api.solo(token, game, json!({ "daily": true })).await
}

pub async fn board(api: &Api, path: &str, token: &str) -> Value {
    api.get(&format!("/api/leaderboard/{path}"), token).await.1
}

fn listed(board: &Value) -> Value {
    board["leaders"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["name"], row["score"]]))
        .collect()
}

/// Uncouples or shunts until the score rises, and gives the score.
async fn score(player: &mut Client) -> Value {
    let before = player.state["view"]["score"].clone();
    while player.state["view"]["score"] == before {
        let train = player.state["view"]["train"].as_array().unwrap();
        let colour = |index: usize| train.get(index).map(|wagon| &wagon["colour"]);
        let joins = (1..train.len()).filter(|&index| colour(0) == colour(index + 1));
        let best =
            joins.max_by_key(|&index| colour(0) == colour(index + 2)).unwrap_or(train.len() - 1);
        player.act(&json!({ "type": "shunt", "index": best })).await;
    }
    player.state["view"]["score"].clone()
}

#[tokio::test]
async fn the_day_turns_at_the_machines_midnight_and_a_date_keeps_its_puzzle() {
    let (folder, mut yards) = (TempDir::new().unwrap(), Vec::new());
    // A past day, since a ranked game would hold today open through a change of zone.
    let day = json!("2024-02-29");
    for (zone, hours_east) in [("<-12>12", -12), ("UTC0", 0), ("Pacific/Kiritimati", 14)] {
        let mut command = tablee();
        command.env("TZ", zone).args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(folder.path());
        let server = Process::spawn(&mut command).await;
        let token = server.api.player("Traveller").await;
        let clock = board(&server.api, "shunt", &token).await;
        let local = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 + hours_east * HOUR;
        let off_midnight = (local + clock["next_in_ms"].as_i64().unwrap()) % (24 * HOUR);
        assert!(off_midnight < HOUR / 6, "the day does not turn at midnight in {zone}");
        let player = server.api.solo(&token, "shunt", json!({ "daily": day })).await;
        yards.push(player.state["view"].clone());
        server.kill().await;
    }
    assert!(yards.iter().all(|yard| *yard == yards[0]));

    let elsewhere = TestServer::start().await;
    let stranger = elsewhere.player("Stranger").await;
    let other_store = elsewhere.solo(&stranger, "shunt", json!({ "daily": day })).await;
    assert_ne!(other_store.state["view"], yards[0], "the yard does not depend on the store's key");
}

#[tokio::test]
async fn only_the_first_game_of_the_day_is_ranked_and_it_counts_unfinished() {
    let server = TestServer::start().await;
    let [ada, bob] = [server.player("Ada").await, server.player("Bob").await];
    let mut ranked = daily(&server, &ada, "shunt").await;
    daily(&server, &bob, "shunt").await;
    let first = score(&mut ranked).await;
    assert_eq!(board(&server, "shunt", &ada).await["you"]["finished"], false);
    // Practice shows the coming wagons, so the ranked score stays where it was.
    let mut practice = daily(&server, &ada, "shunt").await;
    score(&mut ranked).await;
    score(&mut practice).await;
    let best = score(&mut practice).await;

    let shown = board(&server, "shunt", &ada).await;
    assert_eq!(listed(&shown), json!([["Ada", first], ["Bob", 0]]));
    assert_eq!(
        shown["you"],
        json!({ "room": ranked.code(), "game_number": 1, "finished": true, "had_help": true, "rank": 1, "score": first })
    );
    assert_eq!((&shown["record"]["best"], &shown["record"]["best_daily"]), (&best, &first));
    let for_bob = board(&server, "shunt", &bob).await;
    assert!(for_bob["you"]["rank"] == 2 && !for_bob.to_string().contains(ranked.code()));

    ranked.act(&json!({ "type": "finish" })).await;
    ranked.send(json!({ "type": "rematch" })).await;
    ranked.until(|again| again.state["game_number"] == 2).await;
    score(&mut ranked).await;
    score(&mut ranked).await;
    let later = board(&server, "shunt", &ada).await;
    assert_eq!((listed(&later), &later["you"]["finished"]), (listed(&shown), &json!(true)));
}

#[tokio::test]
async fn a_game_keeps_its_date_past_midnight_and_a_past_day_is_final() {
    let server = TestServer::start().await;
    let [ada, bob] = [server.player("Ada").await, server.player("Bob").await];
    let mut late = daily(&server, &ada, "shunt").await;
    assert_eq!(board(&server, "shunt", &ada).await["next_in_ms"], 12 * HOUR);
    let opening = late.state["view"].clone();
    let points = score(&mut late).await;
    server.environment.advance(12 * HOUR);
    let mut past = server.solo(&bob, "shunt", json!({ "daily": "2027-03-01" })).await;
    assert_eq!(past.state["view"], opening);
    assert_ne!(daily(&server, &bob, "shunt").await.state["view"], opening);
    score(&mut past).await;
    score(&mut late).await;
    assert_eq!(
        listed(&board(&server, "shunt?day=2027-03-01", &bob).await),
        json!([["Ada", points]])
    );

    for (day, code) in [("2027-03-03", "future_day"), ("soon", "bad_option")] {
        let room = json!({ "game": "shunt", "options": { "daily": day } });
        assert_eq!(server.post("/api/rooms", &ada, room).await.1["code"], code);
        assert_eq!(board(&server, &format!("shunt?day={day}"), &ada).await["code"], code);
    }
}

#[tokio::test]
async fn a_hint_or_todays_board_written_out_ends_the_ranking() {
    let server = TestServer::start().await;
    let [ada, bob, eve] =
        [server.player("Ada").await, server.player("Bob").await, server.player("Eve").await];
    let had_help = async |token| board(&server, "boucles", token).await["you"]["had_help"].take();
    let mut hinted = daily(&server, &ada, "boucles").await;
    assert_eq!(had_help(&ada).await, false);
    hinted.act(&json!({ "type": "hint" })).await;
    assert_eq!(had_help(&ada).await, true);

    // Piece 31 looks the same however it is turned.
    let start = daily(&server, &bob, "boucles").await.state["view"]["start"].take();
    let respell = |laid: &str| match laid.strip_prefix("31.") {
        Some(turns) => format!("31.{}", (turns.parse::<u8>().unwrap() + 1) % 4),
        None => laid.into(),
    };
    let written = json!({ "board": Vec::from_iter(start.as_str().unwrap().split(' ').map(respell)).join(" ") });
    let asked =
        server.post("/api/options", "", json!({ "game": "boucles", "options": written })).await;
    assert_eq!((&asked.1, had_help(&bob).await), (&hinted.room["options"], json!(false)));
    for (token, is_second_game) in [(&bob, true), (&eve, false)] {
        let shared = server.solo(token, "boucles", written.clone()).await;
        assert_eq!(shared.room["options"], hinted.room["options"]);
        assert_eq!(had_help(token).await, is_second_game);
    }
    server.environment.advance(24 * HOUR);
    assert_eq!(server.solo(&eve, "boucles", written).await.room["options"]["daily"], false);
}

#[tokio::test]
async fn shunts_target_is_the_same_for_all_and_its_pace_waits_for_the_end() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let mut ranked = daily(&server, &ada, "shunt").await;
    let target = board(&server, "shunt", "").await["target"].take();
    assert_eq!(board(&server, "shunt", &ada).await["target"], target);
    let medals = [0, 1, 2].map(|medal| target["medals"][medal].as_u64().unwrap());
    assert!(target["pace"].is_null() && 0 < medals[0] && medals.is_sorted());

    let points = score(&mut ranked).await;
    assert!(ranked.state["view"]["pace"].is_null());
    ranked.act(&json!({ "type": "finish" })).await;
    assert_eq!(ranked.state["view"]["pace"].as_array().unwrap().last(), Some(&points));
    let over = board(&server, "shunt", &ada).await;
    assert_eq!(over["target"]["pace"][99], medals[2]);
    assert_eq!(over["you"]["had_help"], false);
    assert!(board(&server, "boucles", &ada).await["target"].is_null());
    server.environment.advance(24 * HOUR);
    assert_ne!(board(&server, "shunt", "").await["target"], target);
}

#[tokio::test]
async fn a_streak_lasts_until_a_whole_day_is_missed() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    for (plays, streak) in [(true, 1), (true, 2), (false, 2), (false, 0), (true, 1)] {
        if plays {
            daily(&server, &ada, "shunt").await;
        }
        assert_eq!(board(&server, "shunt", &ada).await["record"]["streak"], streak);
        server.environment.advance(24 * HOUR);
    }
}

#[tokio::test]
async fn nobody_else_sees_a_game_of_todays_puzzle_until_the_day_is_over() {
    let server = TestServer::start().await;
    let [ada, spy] = [server.player("Ada").await, server.player("Spy").await];
    let mut rooms = Vec::new();
    for game in ["shunt", "shunt", "boucles"] {
        let mut player = daily(&server, &ada, game).await;
        player.resign().await;
        let refusal = server.dial(player.code()).await.hello(&spy).await.unwrap_err();
        assert_eq!(refusal["code"], "daily_is_private");
        rooms.push(player.code().to_owned());
    }
    server.environment.advance(12 * HOUR);
    for room in rooms {
        assert!(server.enter(&room, &spy).await.is_over());
    }
}

#[tokio::test]
async fn the_boucles_daily_lists_boards_solved_with_no_hint_by_changes_then_by_time() {
    let server = TestServer::start().await;
    let hinted = server.player("Hinted").await;
    let mut guide = daily(&server, &hinted, "boucles").await;
    follow_hints(&mut guide).await;
    let changed = guide.state["view"]["changed"].as_u64().unwrap();
    let moves: Vec<Value> = (guide.events.iter().filter(|event| event["type"] != "hint_asked"))
        .map(|event| event.to_string().replace("swapped", "swap").replace("rotated", "rotate"))
        .map(|action| action.parse().unwrap())
        .collect();
    let mut players = Vec::new();
    for name in ["Wasteful", "Second", "First", "Unfinished"] {
        players.push(daily(&server, &server.player(name).await, "boucles").await);
    }
    // Turning the piece with the ends changes a cell and no loop.
    let cells = guide.state["view"]["cells"].as_array().unwrap();
    let ends = cells.iter().find(|cell| cell["piece"] == 35 && cell["changed"] == false).unwrap();
    players[0].act(&json!({ "type": "rotate", "cell": ends["cell"], "turns": 1 })).await;
    for player in [0, 2, 1] {
        server.environment.advance(1000);
        for action in &moves {
            players[player].act(action).await;
        }
    }
    let shown = board(&server, "boucles", &hinted).await;
    assert_eq!(
        listed(&shown),
        json!([["First", changed], ["Second", changed], ["Wasteful", changed + 1]])
    );
    assert_eq!(shown["you"]["rank"], Value::Null);
    assert_eq!(board(&server, "boucles", &players[1].token).await["you"]["rank"], 2);
}

/// Two yards that agree on their first nine wagons and then differ are twins until the tenth shows.
#[test]
fn no_picture_depends_on_a_wagon_past_the_third_or_on_the_seed() {
    let setup = Setup::named("shunt", &Default::default()).unwrap();
    let mut game = Game::start(&setup, 1, Chance::new(Seed::public(1))).unwrap();
    let mut actions = Vec::new();
    while let Some(action) = game.legal().first().cloned() {
        let mut drawn = game.chance().draws();
        let seen = drawn["wagons"].len();
        drawn.get_mut("wagons").unwrap().extend([7; 20]);
        let mut twin = Game::start(&setup, 1, Chance::repeating(drawn)).unwrap();
        actions.iter().for_each(|action| drop(twin.act(Seat::Solo, action).unwrap()));
        let picture = json!(game.picture(Some(Seat::Solo), 0));
        assert_eq!(json!(twin.picture(Some(Seat::Solo), 0)), picture);
        let arrived = picture["events"].to_string().matches("arrived").count();
        assert_eq!(seen, 6 + arrived + 3, "a wagon was drawn before it came into sight");
        game.act(Seat::Solo, &action).unwrap();
        actions.push(action);
    }
}

#[tokio::test]
async fn no_frame_of_shunt_holds_its_seed_or_a_fourth_wagon() {
    let server = TestServer::start().await;
    *server.environment.game_seed.lock().unwrap() = Some(Seed([0xab; 32]));
    let mut player = server.solo(&server.player("Solo").await, "shunt", json!({})).await;
    while let Some(action) = player.legal().first().cloned() {
        player.act(&action).await;
        let arrived = player.state["events"].to_string().matches("colour").count();
        let shown = player.state["view"]["train"].as_array().unwrap().len() + 3 + arrived;
        assert_eq!(player.transcript.last().unwrap().matches("colour").count(), shown);
    }
    assert!(
        !player.transcript.concat().contains("abab")
            && !player.transcript.concat().contains("171,")
    );
    let server = server.restart(0).await;
    assert_eq!(server.enter(player.code(), &player.token).await.picture(), player.picture());
}

#[tokio::test]
async fn shunts_daily_is_over_at_its_last_ranked_action_and_the_robot_can_then_be_watched() {
    let server = TestServer::start().await;
    let [ada, bob] = [server.player("Ada").await, server.player("Bob").await];
    let robot = async |token: &str| board(&server, "shunt/robot", token).await;
    let mut player = daily(&server, &ada, "shunt").await;
    assert_eq!([&robot(&ada).await["code"], &robot("").await["code"]], ["daily_is_private"; 2]);
    daily(&server, &bob, "shunt").await.act(&json!({ "type": "finish" })).await;
    let game = robot(&bob).await;
    assert_eq!(crate::games::replays::open(&server, game["replay"].to_string(), 0).await.0, 200);

    for played in &game["replay"]["moves"].as_array().unwrap()[..100] {
        assert_eq!(board(&server, "shunt", &ada).await["you"]["finished"], false);
        player.act(&played["action"]).await;
    }
    let shown = board(&server, "shunt", &ada).await;
    assert_eq!(
        (&shown["you"]["finished"], &shown["you"]["had_help"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(
        (&shown["target"]["pace"], &player.state["view"]["pace"]),
        (&game["pace"], &game["pace"])
    );
    assert!(!player.is_over() && robot(&ada).await == game);
}

#[tokio::test]
async fn the_robot_plays_a_free_yard_once_its_game_is_over() {
    let server = TestServer::start().await;
    let mut player = server.solo(&server.player("Ada").await, "shunt", json!({})).await;
    let (path, train) = (
        format!("/api/rooms/{}/games/1/robot", player.code()),
        player.state["view"]["train"].clone(),
    );
    assert_eq!(server.get(&path, &player.token).await.1["code"], "not_finished");
    player.act(&json!({ "type": "finish" })).await;
    let replay = server.get(&path, &player.token).await.1["replay"].to_string();
    let steps = crate::games::replays::open(&server, replay, 0).await.1["steps"].take();
    assert_eq!(steps[0]["truth"]["view"]["train"], train);
}

#[tokio::test]
async fn a_ladder_keeps_the_best_from_any_device_and_goes_with_its_player() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let report = async |rungs| {
        server.post("/api/me/ladders/boucles", &ada, json!({ "rungs": rungs })).await.1
    };
    report(json!({ "turn": "star", "swap": "solved" })).await;
    report(json!({ "turn": "solved", "swap": "star", "par1": "solved" })).await;
    assert_eq!(report(json!({ "par9": "star" })).await["subject"], "par9");
    assert_eq!(
        report(json!({})).await["rungs"],
        json!({ "turn": "star", "swap": "star", "par1": "solved" })
    );
    assert_eq!(board(&server, "boucles", &ada).await["record"]["best"], Value::Null);
    server.send(reqwest::Method::DELETE, "/api/me", &ada, Value::Null).await;
    assert_eq!(server.count("SELECT COUNT(*) FROM bests").await, 0);
}
