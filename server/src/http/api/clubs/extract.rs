//! Who may use a club's routes. Each handler names one of these three.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use tablee_protocol::ErrorCode;

use crate::http::error::{ApiError, ApiResult};
use crate::http::extract::{Caller, Client, Path};
use crate::http::state::HttpState;
use crate::room::{ClubCode, Code, PlayerId};
use crate::store::Membership;

/// The club that `{code}` in the path names, for anyone. A wrong code counts as a guess.
pub struct KnownClub {
    pub code: ClubCode,
    pub name: String,
}

impl FromRequestParts<HttpState> for KnownClub {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        #[derive(Deserialize)]
        struct WithCode {
            code: String,
        }

        let Client(address) = Client::from_request_parts(parts, state).await?;
        state.limits.check_guesser(address)?;
        let path = Path::<WithCode>::from_request_parts(parts, state).await.ok();
        let code = path.and_then(|Path(path)| Code::parse(&path.code)).map(ClubCode);
        let code = code.ok_or(ErrorCode::UnknownClub)?;
        let Some(name) = state.store.club_name(code).await? else {
            state.limits.note_guess(address);
            return Err(ErrorCode::UnknownClub.into());
        };
        Ok(Self { code, name })
    }
}

/// The caller is a member of that club.
pub struct Member {
    pub club: ClubCode,
    pub player: PlayerId,
    pub is_organiser: bool,
}

impl FromRequestParts<HttpState> for Member {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        let Caller(player) = Caller::from_request_parts(parts, state).await?;
        let club = KnownClub::from_request_parts(parts, state).await?.code;
        let membership = state.store.membership(club, player.id).await?;
        membership.check()?;
        Ok(Self { club, player: player.id, is_organiser: membership == Membership::Organiser })
    }
}

/// The caller organises that club.
pub struct Organiser(pub ClubCode);

impl FromRequestParts<HttpState> for Organiser {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        let member = Member::from_request_parts(parts, state).await?;
        if member.is_organiser {
            Ok(Self(member.club))
        } else {
            Err(ErrorCode::OrganiserOnly.into())
        }
    }
}
