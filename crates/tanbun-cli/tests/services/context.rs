//! `--context`.

use crate::*;

/// Each sentence that was sent, after its context and a bar.
fn sent(service: &str, options: &[&str], input: &str) -> Vec<String> {
    let server = Server::good();
    server.translate(service, &[options, &["--concurrency", "1"]].concat(), input).text();
    let show = |request: &Request| {
        let holder = if service == "openai" { request.task() } else { request.body.clone() };
        format!("{}|{}", holder["context"].as_str().unwrap_or_default(), request.texts().concat())
    };
    server.requests().iter().map(show).collect()
}

#[test]
fn a_sentence_gets_those_before_it_up_to_a_blank_line() {
    for service in ["deepl", "openai"] {
        assert_eq!(
            sent(service, &["--context", "2"], "雨だ。風だ。\n雪だ。\n霧だ。\n　\n雷だ。\n"),
            ["|雨だ。", "雨だ。|風だ。", "雨だ。\n風だ。|雪だ。", "風だ。\n雪だ。|霧だ。", "|雷だ。"]
        );
        assert_eq!(sent(service, &[], "雨だ。\n風だ。\n"), ["|雨だ。風だ。"]);
    }
}

#[test]
fn context_stays_inside_a_record() {
    let options = ["--context", "2", "--column", "2"];
    assert_eq!(sent("deepl", &options, "1\t雨だ。風だ。\n2\t雪だ。\n"), ["|雨だ。", "雨だ。|風だ。", "|雪だ。"]);
    let options = ["--context", "2", "--input", "jsonl", "--field", "a"];
    let records = "{\"a\": \"雨だ。\\n風だ。\"}\n{\"a\": \"雪だ。\"}\n";
    assert_eq!(sent("deepl", &options, records), ["|雨だ。", "雨だ。|風だ。", "|雪だ。"]);
}

#[test]
fn context_stays_inside_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "雨だ。\n").unwrap();
    let options = ["--context", "2", file.path().to_str().unwrap(), "-"];
    assert_eq!(sent("deepl", &options, "風だ。\n"), ["|雨だ。", "|風だ。"]);
}

#[test]
fn the_oldest_sentences_give_way_to_the_limit() {
    let long = "雨".repeat(1500) + "。";
    let sent = sent("deepl", &["--context", "9"], &format!("{long}\n{long}\n風だ。\n"));
    assert_eq!(sent[2], format!("{long}|風だ。"));
}

#[test]
fn a_service_without_context_says_so() {
    let server = Server::good();
    server.translate("libretranslate", &["--context", "1"], "雨だ。風だ。").ended(0, &["takes no context"]);
    assert_eq!(server.requests().len(), 1);
}
