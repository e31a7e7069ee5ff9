//! Services that throttle, stall, break off and miscount.

use std::net::TcpListener;
use std::time::Instant;

use crate::mock::http;
use crate::*;

/// Fails once in this way, and must be asked again.
fn recovers_from(options: &[&str], fault: fn(&Request) -> Reply) {
    for service in SERVICES {
        let server = Server::new(move |request, earlier| if earlier == 0 { fault(request) } else { request.answer() });
        assert_eq!(server.translate(service, options, "雨だ。\n").text(), "<雨だ。>\n");
        assert_eq!(server.requests().len(), 2);
    }
}

fn half_a_reply(request: &Request) -> String {
    let mut reply = http(200, "", &request.reply_with(request.translations()).to_string());
    reply.truncate(reply.len() - 2);
    reply
}

#[test]
fn throttling_and_server_errors_are_retried() {
    recovers_from(&[], |_| status(429, ""));
    recovers_from(&[], |_| status(503, "<h1>Busy</h1>"));
}

#[test]
fn a_stall_is_retried() {
    recovers_from(&["--timeout", "2"], |_| Reply::Stalled(String::new()));
}

#[test]
fn a_stall_inside_the_reply_is_retried() {
    recovers_from(&["--timeout", "2"], |request| Reply::Stalled(half_a_reply(request)));
}

#[test]
fn a_broken_connection_is_retried() {
    recovers_from(&[], |_| Reply::Broken(String::new()));
    recovers_from(&[], |request| Reply::Broken(half_a_reply(request)));
}

#[test]
fn no_retry_comes_before_retry_after() {
    // Unlike an upper bound on time, this cannot fail on a slow machine.
    let opens = Mutex::new(None);
    let server = Server::new(move |request, _| {
        let opens = *opens.lock().unwrap().get_or_insert(Instant::now() + Duration::from_secs(2));
        if Instant::now() < opens { Reply::Whole(http(429, "Retry-After: 2\r\n", "")) } else { request.answer() }
    });
    assert_eq!(server.translate("deepl", &["--retries", "1"], "雨だ。").text(), "<雨だ。>");
}

#[test]
fn retries_and_waits_are_bounded() {
    let server = Server::new(|_, _| status(500, r#"{"error": "Out of memory"}"#));
    server.translate("libretranslate", &["--retries", "2"], "雨だ。").ended(1, &["500", "Out of memory", "3 times"]);
    assert_eq!(server.requests().len(), 3);
    let server = Server::new(|_, _| Reply::Whole(http(429, "Retry-After: 86400\r\n", "")));
    server.translate("deepl", &[], "雨だ。").ended(1, &["429", "86400 s"]);
}

#[test]
fn another_fault_stops_the_run_after_the_finished_lines() {
    for (service, code, body) in [
        ("deepl", 456, r#"{"message": "No \u001b\nmore"}"#),
        ("libretranslate", 400, r#"{"error": "No more"}"#),
        ("openai", 404, r#"{"error": {"message": "No more", "type": "invalid_request_error"}}"#),
    ] {
        let server = Server::new(move |request, _| match request.texts()[0].as_str() {
            "7番だ。" => status(code, body),
            _ => request.answer(),
        });
        let run = server.translate(service, &["--batch-size", "2"], &numbered(2000).0);
        assert_eq!(run.ended(1, &["line 7: ", &code.to_string(), ": No more\n"]), numbered(6).1);
        assert_eq!(server.texts().iter().filter(|text| *text == "7番だ。").count(), 1);
        assert!(server.requests().len() < 40);
    }
}

#[test]
fn a_wrong_count_is_a_fault() {
    for service in SERVICES {
        for count in [1, 3] {
            let server = Server::new(move |request, _| mock::ok(&request.reply_with(vec!["Rain.".into(); count])));
            assert_eq!(server.translate(service, &[], "雨だ。\n風だ。\n").ended(1, &["line 1", "translation"]), "");
        }
    }
}

#[test]
fn a_reply_in_no_protocol_is_a_fault() {
    for service in SERVICES {
        for body in ["", "<html>Sign in</html>", r#"{"translatedText": ["Ra"#] {
            let server = Server::new(move |_, _| status(200, body));
            assert_eq!(server.translate(service, &[], "雨だ。").ended(1, &["cannot be used"]), "");
        }
    }
}

#[test]
fn an_empty_answer_keeps_its_source() {
    for service in SERVICES {
        let server = Server::new(|request, _| mock::ok(&request.reply_with(vec![" ".into(), "Wind.".into()])));
        let run = server.translate(service, &[], "\n雨だ。\n風だ。\n");
        assert_eq!(run.ended(1, &["line 2", "nothing for 雨だ。"]), "\n雨だ。\nWind.\n");
    }
}

#[test]
fn a_server_that_is_not_running_is_named() {
    let url = format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let command = tanbun(&["--service", "libretranslate", "--url", &url, "--to", "en"]);
    run(command, "雨だ。").ended(1, &[&url, "cannot be reached"]);
}
