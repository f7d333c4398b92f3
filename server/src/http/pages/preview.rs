//! The Open Graph tags from which a chat app draws a link's preview.

use std::collections::{BTreeMap, HashMap};

use axum::http::{HeaderMap, Uri, header};
use serde::Deserialize;
use tablee_protocol::{GameKind, Phase};
use url::Url;

use crate::config::Config;
use crate::http::extract::header_text;

/// A test in the client writes it from the language files.
pub const TEXT_FILE: &str = "previews.json";
const DEFAULT_LANGUAGE: &str = "en";

/// What a stranger may know of a room.
pub struct Invite {
    pub host: String,
    pub game: GameKind,
    pub phase: Phase,
}

#[derive(Deserialize)]
struct Text {
    #[serde(flatten)]
    general: Heading,
    invite: String,
    watch: String,
    games: HashMap<String, Heading>,
}

#[derive(Clone, Deserialize)]
struct Heading {
    title: String,
    description: String,
}

/// The tags for a room or, with no `invite`, for the server. `None` if the text cannot be read.
pub fn tags(
    text_file: &[u8],
    invite: Option<Invite>,
    uri: &Uri,
    headers: &HeaderMap,
    config: &Config,
) -> Option<String> {
    let languages: BTreeMap<String, Text> = serde_json::from_slice(text_file).ok()?;
    let wanted = accept_language::parse(header_text(headers, header::ACCEPT_LANGUAGE.as_str()));
    let wanted = wanted.iter().flat_map(|tag| [tag, tag.split('-').next().unwrap_or(tag)]);
    let text = wanted.chain([DEFAULT_LANGUAGE]).find_map(|tag| languages.get(tag))?;

    let (heading, picture) = invite
        .and_then(|invite| Some((invite_heading(text, &invite)?, invite.game.name())))
        .unwrap_or_else(|| (text.general.clone(), "tablee".into()));
    let base = base_url(headers, config)?;
    let image = base.join(&format!("preview/{picture}.png")).ok()?;
    // A chat app sends people here, so it is the page that was asked for, whatever its preview.
    let page = format!("{base}{}", uri.path_and_query()?.as_str().trim_start_matches('/'));
    let tags = [
        ("property", "og:site_name", "Tablée"),
        ("property", "og:type", "website"),
        ("property", "og:url", &page),
        ("property", "og:title", &heading.title),
        ("property", "og:description", &heading.description),
        ("property", "og:image", image.as_str()),
        ("name", "twitter:card", "summary_large_image"),
    ];
    let tags = tags.map(|(attribute, name, content)| {
        let content = html_escape::encode_double_quoted_attribute(content);
        format!("<meta {attribute}=\"{name}\" content=\"{content}\">\n")
    });
    Some(tags.concat())
}

fn invite_heading(text: &Text, invite: &Invite) -> Option<Heading> {
    let game = text.games.get(&invite.game.name())?;
    let sentence = if invite.phase == Phase::Waiting { &text.invite } else { &text.watch };
    // The name goes in last, so that one that reads "{game}" stays as it is.
    let title = sentence.replace("{game}", &game.title).replace("{host}", &invite.host);
    Some(Heading { title, description: game.description.clone() })
}

/// The public URL or, with none or through the tunnel, the address that was asked for.
pub fn base_url(headers: &HeaderMap, config: &Config) -> Option<Url> {
    let is_https = header_text(headers, "x-forwarded-proto").starts_with("https");
    let is_tunnelled = is_https && (config.share || config.tunnel.is_some());
    if let Some(public) = config.public_url.as_ref().filter(|_| !is_tunnelled) {
        return Some(public.clone());
    }
    let scheme = if is_https { "https" } else { "http" };
    let host = header_text(headers, header::HOST.as_str());
    Url::parse(&format!("{scheme}://{host}{}", config.base_path())).ok()
}
