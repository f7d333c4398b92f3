//! The one place where a refusal gets its HTTP status.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tablee_protocol::{ErrorCode, Refusal};

use crate::store::StoreError;

/// A refusal as an HTTP response.
pub struct ApiError(Refusal);

pub type ApiResult<T> = Result<T, ApiError>;

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<ErrorCode> for ApiError {
    fn from(code: ErrorCode) -> Self {
        Self(code.into())
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            ErrorCode::BadToken => StatusCode::UNAUTHORIZED,
            ErrorCode::NotFound
            | ErrorCode::UnknownClub
            | ErrorCode::UnknownProjector
            | ErrorCode::UnknownLink
            | ErrorCode::UnknownOpponent
            | ErrorCode::UnknownRoom
            | ErrorCode::UnknownPairing => StatusCode::NOT_FOUND,
            ErrorCode::BadKey
            | ErrorCode::BadOrigin
            | ErrorCode::ChallengeBlocked
            | ErrorCode::ClubFull
            | ErrorCode::ClubLocked
            | ErrorCode::NotInClub
            | ErrorCode::OrganiserOnly
            | ErrorCode::RemovedFromClub
            | ErrorCode::DailyIsPrivate
            | ErrorCode::NoSpectators
            | ErrorCode::NameRemoved
            | ErrorCode::NoPush
            | ErrorCode::NotYourSeat
            | ErrorCode::PrivateServer
            | ErrorCode::Removed
            | ErrorCode::RoomLocked => StatusCode::FORBIDDEN,
            ErrorCode::AlreadyStarted
            | ErrorCode::LastOrganiser
            | ErrorCode::Stale
            | ErrorCode::StillPlaying
            | ErrorCode::NotFinished => StatusCode::CONFLICT,
            ErrorCode::LinkUsed | ErrorCode::LinkLapsed | ErrorCode::LinkRevoked => {
                StatusCode::GONE
            }
            ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::TooFast
            | ErrorCode::TooManyChallenges
            | ErrorCode::TooManyRooms
            | ErrorCode::TooManySockets => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::StoreFailed | ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}
