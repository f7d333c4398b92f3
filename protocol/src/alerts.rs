//! Alerts, which reach a browser through Web Push while its page is closed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// `POST /api/me/push`: a browser's `PushSubscription`, as its `toJSON` gives it.
#[derive(Deserialize, TS)]
pub struct NewSubscription {
    pub endpoint: String,
    pub keys: SubscriptionKeys,
    /// Such as `fr` or `fr-CA`. English if it is absent or unknown.
    #[ts(optional)]
    pub language: Option<String>,
}

/// Both in base64url.
#[derive(Deserialize, TS)]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

/// `DELETE /api/me/push`
#[derive(Deserialize, TS)]
pub struct EndedSubscription {
    pub endpoint: String,
}

/// What a push holds, once it is decrypted.
#[derive(Serialize, TS)]
pub struct Alert {
    pub kind: AlertKind,
    pub room: String,
    /// In the subscription's language, as is `body`.
    pub title: String,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AlertKind {
    Turn,
    /// A friend has sat down.
    Sat,
    /// A game has begun in some other way, such as an accepted rematch.
    Started,
    Rematch,
    Challenge,
    /// Your challenge was declined.
    Declined,
    LowTime,
    Won,
    Lost,
    Drawn,
    Abandoned,
}
