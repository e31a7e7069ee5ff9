//! Where a request goes, and by which way.

use url::{Host, Url};

/// `path` below `base`, without what `base` already has of it: `…/v2` and `/v2/translate` give `…/v2/translate`.
pub fn endpoint(base: &Url, path: &str) -> Url {
    let given = base.path().trim_end_matches('/');
    let part_ends = path.match_indices('/').map(|(start, _)| start).chain([path.len()]);
    let shared = part_ends.filter(|&end| given.ends_with(&path[..end])).max().unwrap_or(0);
    let mut endpoint = base.clone();
    endpoint.set_path(&format!("{given}{}", &path[shared..]));
    endpoint
}

/// For messages: without a password or a query, which may be secret.
pub fn shown(url: &Url) -> String {
    url.origin().ascii_serialization() + url.path()
}

/// A proxy could read plain HTTP, and its loopback is another machine.
pub fn may_use_proxy(url: &Url) -> bool {
    let is_local = |ip: std::net::IpAddr| ip.is_loopback() || ip.is_unspecified();
    let is_this_machine = match url.host() {
        Some(Host::Domain(name)) => name.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
        Some(Host::Ipv4(ip)) => is_local(ip.into()),
        Some(Host::Ipv6(ip)) => is_local(ip.to_canonical()),
        None => true,
    };
    url.scheme() == "https" && !is_this_machine
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        Url::parse(text).unwrap()
    }

    #[test]
    fn an_address_may_have_any_part_of_the_path() {
        for base in ["", "/", "/v2", "/v2/", "/v2/translate"] {
            let endpoint = endpoint(&url(&format!("http://localhost{base}")), "/v2/translate");
            assert_eq!(endpoint.as_str(), "http://localhost/v2/translate");
        }
        let nested = endpoint(&url("http://me:secret@localhost/mt-v2?version=1"), "/v2/translate");
        assert_eq!(nested.as_str(), "http://me:secret@localhost/mt-v2/v2/translate?version=1");
        assert_eq!(shown(&nested), "http://localhost/mt-v2/v2/translate");
    }

    #[test]
    fn only_https_to_another_machine_may_be_proxied() {
        assert!(may_use_proxy(&url("https://mt.example")));
        assert!(!may_use_proxy(&url("http://mt.example")));
        for host in ["localhost", "LOCALHOST.", "mt.localhost", "127.0.0.2", "0.0.0.0", "[::1]", "[::ffff:127.0.0.1]"] {
            assert!(!may_use_proxy(&url(&format!("https://{host}:8080"))), "{host}");
        }
    }
}
