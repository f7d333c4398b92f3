//! What an alert says, in its subscription's language.

use std::collections::HashMap;

use serde::Deserialize;
use tablee_protocol::{Alert, AlertKind};

use crate::store::QueuedAlert;

/// A test in the client writes it from the language files.
const TEXT_FILE: &str = "alerts.json";
const DEFAULT_LANGUAGE: &str = "en";

pub struct Words(HashMap<String, Language>);

#[derive(Deserialize)]
struct Language {
    /// A title and a body.
    sentences: HashMap<AlertKind, [String; 2]>,
    games: HashMap<String, String>,
}

impl Words {
    /// `None` if the server was built without its web client.
    pub fn load() -> Option<Self> {
        serde_json::from_slice(&tablee_client::file(TEXT_FILE)?).ok().map(Self)
    }

    /// The language that we have for a tag such as `fr-CA`.
    pub fn language_for(&self, tag: &str) -> String {
        let wanted = tag.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase();
        if self.0.contains_key(&wanted) { wanted } else { DEFAULT_LANGUAGE.into() }
    }

    pub fn alert(&self, queued: &QueuedAlert) -> Option<Alert> {
        let language = self.0.get(&self.language_for(&queued.subscription.language))?;
        let game = language.games.get(&queued.card.setup.game.name())?;
        // The name goes in last, so that one that reads "{game}" stays as it is.
        let fill =
            |text: &String| text.replace("{game}", game).replace("{name}", &queued.sender_name);
        let [title, body] = language.sentences.get(&queued.kind)?.each_ref().map(fill);
        Some(Alert { kind: queued.kind, room: queued.room.to_string(), title, body })
    }
}
