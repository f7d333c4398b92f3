//! The Open Graph tags from which a chat app draws a link's preview.

use axum::http::{HeaderMap, Uri, header};
use tablee_protocol::{GameKind, Phase};
use url::Url;

use crate::config::Config;
use crate::http::extract::header_text;
use crate::languages::Language;

/// What a stranger may know of a room.
pub struct Invite {
    pub host: String,
    pub game: GameKind,
    pub phase: Phase,
}

struct Heading {
    title: String,
    description: String,
}

/// The tags for a room or, with no `invite`, for the server.
pub fn tags(
    invite: Option<Invite>,
    uri: &Uri,
    headers: &HeaderMap,
    config: &Config,
) -> Option<String> {
    let wanted = accept_language::parse(header_text(headers, header::ACCEPT_LANGUAGE.as_str()));
    let language = Language::among(wanted.iter().map(String::as_str));
    let (heading, picture) = match invite {
        Some(invite) => (invite_heading(language, &invite)?, invite.game.name()),
        None => {
            let description = language.say("home-tagline", &[])?;
            (Heading { title: "Tablée".into(), description }, "tablee".into())
        }
    };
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

fn invite_heading(language: Language, invite: &Invite) -> Option<Heading> {
    let game = language.say_of(invite.game, "summary-title")?;
    let id = if invite.phase == Phase::Waiting { "preview-invite" } else { "preview-watch" };
    let title = language.say(id, &[("host", &invite.host), ("game", &game)])?;
    Some(Heading { title, description: language.say_of(invite.game, "summary-blurb")? })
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
