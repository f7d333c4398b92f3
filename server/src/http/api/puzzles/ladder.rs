//! A player's results on a game's ladder. Pages report them, since they rank nobody.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, Ladder, Refusal};

use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Path};
use crate::store::Store;

/// Keeps the better result on each rung, so that devices may report in any order, and again.
pub async fn merge(
    State(store): State<Store>,
    Caller(player): Caller,
    Path(name): Path<String>,
    Body(Ladder { rungs: reported }): Body<Ladder>,
) -> ApiResult<Json<Ladder>> {
    let setup = Setup::named(&name, &Default::default())?;
    if let Some(unknown) = reported.keys().find(|rung| !setup.rungs().contains(&rung.as_str())) {
        return Err(Refusal::about(ErrorCode::BadOption, unknown).into());
    }
    let mut rungs = BTreeMap::from_iter(store.rungs(setup.game, player.id).await?);
    let better =
        Vec::from_iter(reported.into_iter().filter(|(rung, it)| Some(it) > rungs.get(rung)));
    if !better.is_empty() {
        store.add_rungs(setup.game, player.id, &better).await?;
        rungs.extend(better);
    }
    Ok(Json(Ladder { rungs }))
}
