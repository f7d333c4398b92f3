//! The push services that the server may call. A subscription names a URL, so without this list
//! anyone could have the server post to any address.

use url::{Origin, Url};

use crate::limits::ENDPOINT_BYTES;

/// Chrome's, with the browsers built on it.
pub const GOOGLE: &str = "Google";
/// A name that starts with a dot stands for all the hosts under it.
const HOSTS: [(&str, &str); 5] = [
    ("fcm.googleapis.com", GOOGLE),
    ("jmt17.google.com", GOOGLE),
    (".push.services.mozilla.com", "Mozilla"),
    (".push.apple.com", "Apple"),
    (".notify.windows.com", "Microsoft"),
];

/// Where one browser's alerts go.
pub struct Endpoint {
    pub url: Url,
    /// A browser's maker, or the origin that the operator allowed.
    pub service: String,
}

/// `None` unless it is on a browser maker's service or on one of `extra`.
pub fn allowed_endpoint(endpoint: &str, extra: &[Origin]) -> Option<Endpoint> {
    let url = Url::parse(endpoint).ok().filter(|url| url.as_str().len() <= ENDPOINT_BYTES)?;
    if !url.username().is_empty() || url.password().is_some() {
        return None;
    }
    // A `blob:` URL has the origin of the URL inside it, and no host.
    let is_extra = url.has_host() && extra.contains(&url.origin());
    let service = match maker_of(&url) {
        Some(maker) => maker.into(),
        None if is_extra => url.origin().ascii_serialization(),
        None => return None,
    };
    Some(Endpoint { url, service })
}

fn maker_of(url: &Url) -> Option<&'static str> {
    let host = url.domain().filter(|_| url.scheme() == "https" && url.port().is_none())?;
    let names_it = |name: &str| host == name || name.starts_with('.') && host.ends_with(name);
    HOSTS.into_iter().find(|(name, _)| names_it(name)).map(|(_, maker)| maker)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_browsers_services_and_the_operators_are_allowed() {
        let extra = [Url::parse("http://127.0.0.1:9000").unwrap().origin()];
        for allowed in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
            "http://127.0.0.1:9000/a",
        ] {
            assert!(allowed_endpoint(allowed, &extra).is_some(), "{allowed}");
        }
        for refused in [
            "",
            "fcm.googleapis.com/a",
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://storage.googleapis.com/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://user:word@fcm.googleapis.com/a",
            "https://example.org\\.push.apple.com/a",
            "https://example.org/.push.apple.com",
            "https://notfcm.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://127.0.0.1:9000/a",
            "http://127.0.0.1:9001/a",
            "blob:http://127.0.0.1:9000/a",
            &format!("https://web.push.apple.com/{}", "a".repeat(ENDPOINT_BYTES)),
        ] {
            assert!(allowed_endpoint(refused, &extra).is_none(), "{refused}");
        }
    }
}
