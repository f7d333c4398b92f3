//! Web Push: takes the alerts that rooms have queued in the store to the browsers' push services.

mod message;
mod push;
mod sender;
mod services;

pub use message::{BrowserKeys, ServerKey};
pub use push::Push;
pub use sender::Sender;
