//! The push services that the server may call. A subscription names a URL, so without this list
//! anyone could have the server post to any address.

use url::{Origin, Url};

use crate::limits::ENDPOINT_BYTES;

/// Chrome's, with the browsers built on it.
const HOSTS: [&str; 2] = ["fcm.googleapis.com", "jmt17.google.com"];
/// Firefox's, Safari's and Edge's, which have many hosts each.
const HOST_ENDINGS: [&str; 3] =
    [".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

/// The URL to call, if it is on a browser maker's service or on one of `extra`.
pub fn allowed_url(endpoint: &str, extra: &[Origin]) -> Option<Url> {
    let url = Url::parse(endpoint).ok().filter(|url| url.as_str().len() <= ENDPOINT_BYTES)?;
    let is_known_host =
        |host| HOSTS.contains(&host) || HOST_ENDINGS.iter().any(|end| host.ends_with(end));
    let is_known =
        url.scheme() == "https" && url.port().is_none() && url.domain().is_some_and(is_known_host);
    // A `blob:` URL has the origin of the URL inside it, and no host.
    let is_extra = url.has_host() && extra.contains(&url.origin());
    let has_login = !url.username().is_empty() || url.password().is_some();
    ((is_known || is_extra) && !has_login).then_some(url)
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
            assert!(allowed_url(allowed, &extra).is_some(), "{allowed}");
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
            "https://notpush.apple.com/a",
            "https://127.0.0.1:9000/a",
            "http://127.0.0.1:9001/a",
            "blob:http://127.0.0.1:9000/a",
            &format!("https://web.push.apple.com/{}", "a".repeat(ENDPOINT_BYTES)),
        ] {
            assert!(allowed_url(refused, &extra).is_none(), "{refused}");
        }
    }
}
