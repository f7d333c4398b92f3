//! The one place where a refusal gets its HTTP status.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tablee_protocol::{ErrorCode, Refusal};

pub struct Refused(Refusal);

pub type Answer<T> = Result<T, Refused>;

impl<T: Into<Refusal>> From<T> for Refused {
    fn from(reason: T) -> Self {
        Self(reason.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            ErrorCode::BadToken => StatusCode::UNAUTHORIZED,
            ErrorCode::NotFound | ErrorCode::UnknownRoom => StatusCode::NOT_FOUND,
            ErrorCode::BadKey
            | ErrorCode::BadOrigin
            | ErrorCode::DailyIsPrivate
            | ErrorCode::NoSpectators
            | ErrorCode::Removed
            | ErrorCode::RoomLocked => StatusCode::FORBIDDEN,
            ErrorCode::NotFinished => StatusCode::CONFLICT,
            ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::TooFast | ErrorCode::TooManyRooms | ErrorCode::TooManySockets => {
                StatusCode::TOO_MANY_REQUESTS
            }
            ErrorCode::StoreFailed | ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}
