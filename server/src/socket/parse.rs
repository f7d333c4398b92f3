//! Reads a client's message, and says what is wrong with one that cannot be read.

use serde_json::Value;
use tablee_protocol::{ClientMessage, ErrorCode, Refusal};

pub fn parse(text: &str) -> Result<ClientMessage, Refusal> {
    // serde also reads a list as a message, which the protocol does not offer.
    if !text.trim_start().starts_with('{') {
        return Err(ErrorCode::Malformed.into());
    }
    serde_json::from_str(text).map_err(|error| {
        let message: Value = serde_json::from_str(text).unwrap_or_default();
        let unknown = |field: &str| {
            let value = message[field].as_str()?;
            error.to_string().starts_with(&format!("unknown variant `{value}`")).then_some(value)
        };
        match (unknown("type"), unknown("seat")) {
            (Some(kind), _) => Refusal::about(ErrorCode::UnknownType, kind),
            (_, Some(seat)) => Refusal::about(ErrorCode::UnknownSeat, seat),
            _ => ErrorCode::Malformed.into(),
        }
    })
}
