//! A private link for a player who has no device left to make one on.

use super::players::find_one;
use super::{Report, open_store};
use crate::config::Config;
use crate::ops::addresses::reachable_at;
use crate::runtime::System;

pub async fn link(config: &Config, name_or_id: &str) -> Report {
    let store = open_store(config).await?;
    let player = find_one(&store, name_or_id).await?;
    let code = store.add_link(player.id, None, &System).await?;
    Ok(format!(
        "{}#link={code}\n\
         Send it to {} alone: whoever opens it plays as them. It works once, within a day.\n\
         If they reach the server at another address, they can paste it into Join there.",
        reachable_at(config, &store).await,
        player.name
    ))
}
