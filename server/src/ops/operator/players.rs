//! Finding a player by name, and removing them or their name.

use std::error::Error;

use super::{Report, open_store};
use crate::config::Config;
use crate::room::names::{folded, made_up_name, tidy_name};
use crate::room::time::describe_instant;
use crate::room::{Environment, Player};
use crate::runtime::System;
use crate::store::{Store, StoreError};

const MOST_LISTED: usize = 50;

/// Those whose name holds `name`, whatever its case and accents.
pub async fn players(config: &Config, name: &str) -> Report {
    let store = open_store(config).await?;
    let wanted = folded(name);
    let found = store.players_where(|player| folded(&player.name).contains(&wanted)).await?;
    let mut lines = describe_all(&store, &found).await?;
    if lines.is_empty() {
        return Err("no player has such a name".into());
    }
    if found.len() > lines.len() {
        lines.push(format!("…and {} more. Give more of the name.", found.len() - lines.len()));
    }
    Ok(lines.join("\n"))
}

async fn describe_all(store: &Store, players: &[Player]) -> Result<Vec<String>, StoreError> {
    let mut lines = Vec::new();
    for player in players.iter().take(MOST_LISTED) {
        let activity = store.activity(player.id).await?;
        let mut facts = vec![format!("since {}", describe_instant(activity.created_at))];
        facts.extend(
            activity.last_played_at.map(|at| format!("last played {}", describe_instant(at))),
        );
        facts.push(format!("rooms: {}, dailies: {}", activity.rooms, activity.dailies));
        if !activity.opponents.is_empty() {
            facts.push(format!("with {}", activity.opponents.join(", ")));
        }
        lines.push(format!("{} {} ({})", player.id.0, player.name, facts.join("; ")));
    }
    Ok(lines)
}

/// The one player with this id, or with this whole name in any case.
pub(super) async fn find_one(store: &Store, name_or_id: &str) -> Result<Player, Box<dyn Error>> {
    let name = tidy_name(name_or_id).unwrap_or_default().to_lowercase();
    let id = name_or_id.trim().parse().ok();
    let is_wanted = |player: &Player| player.name.to_lowercase() == name || id == Some(player.id.0);
    let mut found = store.players_where(is_wanted).await?;
    if found.len() > 1 {
        let choices = describe_all(store, &found).await?.join(" or ");
        return Err(format!("several players have that name. Give one id: {choices}").into());
    }
    Ok(found.pop().ok_or("no player has that name or id. `tablee players NAME` looks for one")?)
}

pub async fn remove_player(config: &Config, name_or_id: &str) -> Report {
    let store = open_store(config).await?;
    let player = find_one(&store, name_or_id).await?;
    store.begin_deletion(player.id).await?;
    Ok(format!(
        "Removed {}. The server closes their games and erases their words within seconds, or when it next starts.",
        player.name
    ))
}

pub async fn remove_name(config: &Config, name_or_id: &str) -> Report {
    let store = open_store(config).await?;
    let player = find_one(&store, name_or_id).await?;
    let new_name = made_up_name(System.random_number());
    store.remove_name(&player, &new_name).await?;
    Ok(format!("{} is now {new_name}, and cannot take that name again.", player.name))
}
