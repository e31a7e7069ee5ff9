//! What is sent, and in what order the answers are written.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::{Barrier, mpsc};
use std::thread;

use serde_json::json;

use crate::*;

fn only_request(service: &str, options: &[&str]) -> Request {
    let server = Server::good();
    assert_eq!(server.translate(service, options, "雨だ。風だ。\r\n\n").text(), "<雨だ。> <風だ。>\r\n\n");
    let [request] = &server.requests()[..] else { panic!("expected one request") };
    assert_eq!(request.headers["content-type"], "application/json");
    request.clone()
}

#[test]
fn deepl_gets_its_request() {
    let request = only_request("deepl", &["--to", "en-gb"]);
    assert_eq!(request.body, json!({"text": ["雨だ。", "風だ。"], "source_lang": "JA", "target_lang": "EN-GB"}));
    assert_eq!(request.headers["authorization"], format!("DeepL-Auth-Key {KEY}"));
}

#[test]
fn libretranslate_gets_its_request() {
    let request = only_request("libretranslate", &["--to", "zh-Hant"]);
    let q = ["雨だ。", "風だ。"];
    assert_eq!(request.body, json!({"q": q, "source": "ja", "target": "zh-Hant", "format": "text", "api_key": KEY}));
    assert!(!request.headers.contains_key("authorization"));
}

#[test]
fn openai_gets_its_request() {
    let request = only_request("openai", &["--to", "German"]);
    assert_eq!(request.task(), json!({"sentences": {"1": "雨だ。", "2": "風だ。"}}));
    assert_eq!(request.body["model"], "small");
    assert!(request.body["messages"][0]["content"].as_str().unwrap().contains("German"));
    assert_eq!([0, 1].map(|index| &request.body["messages"][index]["role"]), ["system", "user"]);
    let properties = json!({"1": {"type": "string"}, "2": {"type": "string"}});
    let schema =
        json!({"type": "object", "properties": properties, "required": ["1", "2"], "additionalProperties": false});
    let named = json!({"name": "translations", "strict": true, "schema": schema});
    assert_eq!(request.body["response_format"], json!({"type": "json_schema", "json_schema": named}));
    assert_eq!(request.headers["authorization"], format!("Bearer {KEY}"));
}

#[test]
fn requests_keep_within_each_services_limits() {
    let (short, long) = (numbered(3000), format!("{}。\n", "雨".repeat(900)).repeat(60));
    for (service, segments, chars) in [("deepl", 50, 20_000), ("libretranslate", 50, 2000), ("openai", 16, 1000)] {
        let server = Server::good();
        assert!(server.translate(service, &[], &(short.0.clone() + &long)).text().starts_with(&short.1));
        let batches: Vec<_> = server.requests().iter().map(Request::texts).collect();
        assert_eq!(batches.iter().map(Vec::len).max(), Some(segments));
        assert!(batches.iter().all(|batch| batch.concat().chars().count() <= chars));
    }
}

#[test]
fn requests_overlap_and_the_output_keeps_its_order() {
    for service in SERVICES {
        // The first three are answered only once all of them have come, and the first of them after a later one.
        let (all_three, overtaken) = (Barrier::new(3), Barrier::new(2));
        let server = Server::new(move |request, earlier| {
            if earlier < 3 {
                all_three.wait();
            }
            if ["1番だ。", "9番だ。"].contains(&request.texts()[0].as_str()) {
                overtaken.wait();
            }
            request.answer()
        });
        let (input, output) = numbered(40);
        assert_eq!(server.translate(service, &["--concurrency", "3", "--batch-size", "2"], &input).text(), output);
    }
}

#[test]
fn a_typed_line_is_answered_at_once() {
    for concurrency in ["1", "4"] {
        let mut command = Server::good().command("deepl", &["--concurrency", concurrency]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut keyboard, screen) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, shown) = mpsc::channel();
        thread::spawn(move || screen.lines().try_for_each(|line| sender.send(line.unwrap())));
        for (line, answer) in [("雨だ。", "<雨だ。>"), ("", ""), ("風だ。", "<風だ。>")] {
            writeln!(keyboard, "{line}").unwrap();
            assert_eq!(shown.recv_timeout(PATIENCE).unwrap(), answer);
        }
        drop(keyboard);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn no_split_sends_the_sources_own_sentences() {
    let (server, input) = (Server::good(), format!("{LONG}雨だ。"));
    assert_eq!(server.translate("deepl", &["--no-split"], &input).text(), format!("<{LONG}> <雨だ。>"));
    assert_eq!(server.translate("deepl", &[], &input).text().matches('<').count(), 3);
}

#[test]
fn a_line_break_in_an_answer_does_not_add_a_line() {
    for service in SERVICES {
        let server = Server::new(|request, _| mock::ok(&request.reply_with(vec![" It\r\n\r\nrains.\n".into()])));
        assert_eq!(server.translate(service, &[], "雨だ。\n").text(), "It rains.\n");
    }
}

#[test]
fn a_service_translates_documents_too() {
    let page = Server::good().translate("openai", &["--input", "html"], "<p>雨だ。<pre>風だ。</pre>").text();
    assert_eq!(page, "<p>&lt;雨だ。&gt;<pre>風だ。</pre>");
}

#[test]
fn nothing_is_sent_for_blank_input() {
    let server = Server::good();
    assert_eq!(server.translate("openai", &[], "\n　\n").text(), "\n　\n");
    assert!(server.requests().is_empty());
}

#[test]
fn what_is_missing_or_at_odds_is_a_usage_error() {
    let url = Server::good().url;
    let cases: [(&[&str], &str); 8] = [
        (&[], "COMMAND"),
        (&["--service", "deepl", "--url", &url], "--to"),
        (&["--service", "libretranslate", "--to", "en"], "--url"),
        (&["--service", "openai", "--to", "en", "--url", &url], "--service-model"),
        (&["--service", "openai", "--to", "en", "--url", "localhost:1"], "http://"),
        (&["--service", "deepl", "--to", "en", "--url", &url, "--", "cat"], "cannot be used with"),
        (&["--to", "en", "--", "cat"], "cannot be used with"),
        (&["--context", "2", "--", "cat"], "cannot be used with"),
    ];
    for (options, word) in cases {
        run(tanbun(options), "").ended(2, &[word]);
    }
}
