//! Where the key and the text may go.

use crate::mock::http;
use crate::*;

#[test]
fn a_key_that_the_service_quotes_is_hidden() {
    let quotes: [fn(&Request) -> Reply; 4] = [
        |_| status(401, &format!(r#"{{"error": {{"message": "Wrong key {KEY}"}}}}"#)),
        |_| status(403, &format!("{} {KEY}", "x".repeat(365))),
        |_| status(200, &format!(r#""{KEY}""#)),
        |request| mock::ok(&request.reply_with(vec![format!("Rain, {KEY}.")])),
    ];
    for service in SERVICES {
        for quote in quotes {
            let cache = tempfile::NamedTempFile::new().unwrap();
            let options = ["--format", "html", "--cache", cache.path().to_str().unwrap()];
            let run = Server::new(move |request, _| quote(request)).translate(service, &options, "雨だ。");
            let everything = run.stdout + &run.stderr + &std::fs::read_to_string(&cache).unwrap();
            assert!(everything.contains("[key]") && !everything.contains(&KEY[..6]), "{}", run.stderr);
        }
    }
}

#[test]
fn a_stand_in_for_a_key_is_left_in_a_translation() {
    let mut command = Server::good().command("openai", &[]);
    command.env("TANBUN_API_KEY", "none");
    assert_eq!(run(command, "noneだ。").text(), "<noneだ。>");
}

#[test]
fn a_key_is_trimmed_optional_and_checked() {
    let server = Server::good();
    let with_key = |key: &str| {
        let mut command = server.command("openai", &[]);
        command.env("TANBUN_API_KEY", key);
        run(command, "雨だ。")
    };
    with_key("secret\r\n").text();
    with_key("").text();
    let refused = with_key("secret\nsecret");
    assert!(!refused.stderr.contains("secret"));
    refused.ended(1, &["TANBUN_API_KEY"]);
    let sent: Vec<_> = server.requests().iter().map(|request| request.headers.get("authorization").cloned()).collect();
    assert_eq!(sent, [Some("Bearer secret".into()), None]);
}

#[test]
fn no_redirect_is_followed() {
    let elsewhere = Server::good();
    for service in SERVICES {
        for code in [301, 302, 307, 308] {
            let location = format!("Location: {}/translate\r\n", elsewhere.url);
            let server = Server::new(move |_, _| Reply::Whole(http(code, &location, "")));
            server.translate(service, &[], "雨だ。").ended(1, &["redirect", &elsewhere.url]);
        }
    }
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn loopback_is_never_proxied() {
    let proxy = Server::new(|_, _| status(403, ""));
    let mut command = Server::good().command("deepl", &[]);
    for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "http_proxy"] {
        command.env(name, &proxy.url);
    }
    command.env_remove("NO_PROXY").env_remove("no_proxy");
    assert_eq!(run(command, "雨だ。").text(), "<雨だ。>");
    assert!(proxy.requests().is_empty());
}
