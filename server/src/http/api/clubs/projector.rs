//! The projector's link: making it, revoking it, and finding its club.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{ClubFound, ErrorCode, ProjectorKey};

use super::extract::Organiser;
use crate::clubs::Clubs;
use crate::http::error::ApiResult;
use crate::http::extract::{Client, Path};
use crate::room::Code;

/// A club has one at a time, so asking again gives the same.
pub async fn create(
    State(clubs): State<Clubs>,
    Organiser(club): Organiser,
) -> ApiResult<Json<ProjectorKey>> {
    clubs.store.add_projector(club, Code::from_bits(clubs.environment.random_number())).await?;
    let key = clubs.read(club).await?.stored.projector.ok_or(ErrorCode::Stale)?;
    Ok(Json(ProjectorKey { key: key.to_string() }))
}

pub async fn revoke(
    State(clubs): State<Clubs>,
    Organiser(club): Organiser,
) -> ApiResult<StatusCode> {
    clubs.revoke_projector(club).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A wrong key counts as a guess.
pub async fn find(
    State(Clubs { store, limits, .. }): State<Clubs>,
    Client(address): Client,
    Path(key): Path<String>,
) -> ApiResult<Json<ClubFound>> {
    limits.check_guesser(address)?;
    let key = Code::parse(&key).ok_or(ErrorCode::UnknownProjector)?;
    let Some((club, name)) = store.club_with_projector(key).await? else {
        limits.note_guess(address);
        return Err(ErrorCode::UnknownProjector.into());
    };
    Ok(Json(ClubFound { club: club.0.to_string(), name }))
}
