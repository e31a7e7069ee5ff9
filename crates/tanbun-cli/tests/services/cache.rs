//! `--cache`, with a service and with a command.

use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::sync::{Barrier, mpsc};

use tempfile::TempDir;

use crate::*;

/// The path of a cache that does not exist yet.
fn new_cache() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("answers").to_str().unwrap().to_owned();
    (folder, path)
}

#[test]
fn a_stopped_run_resumes_without_asking_twice() {
    let (input, output) = numbered(30);
    for service in SERVICES {
        let (_folder, cache) = new_cache();
        let options = ["--cache", &cache, "--batch-size", "10"];
        // The second batch fails while the third is under way.
        let both = Barrier::new(2);
        let failing = Server::new(move |request, _| {
            let first = request.texts().remove(0);
            if first != "1番だ。" {
                both.wait();
            }
            if first == "11番だ。" { status(400, "") } else { request.answer() }
        });
        assert_eq!(failing.translate(service, &options, &input).ended(1, &["400"]), numbered(10).1);
        let server = Server::good();
        for _ in 0..2 {
            assert_eq!(server.translate(service, &options, &input).text(), output);
            assert_eq!(server.texts(), input.lines().collect::<Vec<_>>()[10..20]);
        }
    }
}

#[test]
fn answers_are_kept_by_service_model_language_and_context() {
    let ((_folder, cache), server) = (new_cache(), Server::good());
    let asks = |service, options: &[&str]| {
        let before = server.texts().len();
        server.translate(service, &[options, &["--cache", &cache]].concat(), "雨だ。風だ。").text();
        server.texts().len() - before
    };
    assert_eq!([asks("openai", &[]), asks("openai", &[]), asks("deepl", &[])], [2, 0, 2]);
    assert_eq!([asks("openai", &["--to", "de"]), asks("openai", &["--service-model", "large"])], [2, 2]);
    assert_eq!(asks("openai", &["--context", "1"]), 1);
}

#[test]
fn a_cache_that_was_cut_anywhere_still_serves() {
    let ((_folder, cache), server, (input, output)) = (new_cache(), Server::good(), numbered(2));
    server.translate("deepl", &["--cache", &cache], &input).text();
    let whole = fs::read(&cache).unwrap();
    for length in (0..whole.len()).rev().step_by(7) {
        fs::write(&cache, &whole[..length]).unwrap();
        assert_eq!(server.translate("deepl", &["--cache", &cache], &input).text(), output);
        assert_eq!(fs::read(&cache).unwrap(), whole);
    }
}

#[test]
fn a_running_cache_is_locked_and_survives_a_kill() {
    let ((_folder, cache), (sender, asked)) = (new_cache(), mpsc::channel());
    let stalling = Server::new(move |request, earlier| {
        sender.send(()).unwrap();
        if earlier == 0 { request.answer() } else { Reply::Stalled(String::new()) }
    });
    let mut command = stalling.command("deepl", &["--cache", &cache, "--concurrency", "1", "--batch-size", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(numbered(2).0.as_bytes()).unwrap();
    for _ in 0..2 {
        asked.recv_timeout(PATIENCE).unwrap();
    }
    let server = Server::good();
    server.translate("deepl", &["--cache", &cache], "").ended(1, &["another run"]);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(server.translate("deepl", &["--cache", &cache], &numbered(2).0).text(), numbered(2).1);
    assert_eq!(server.texts(), ["2番だ。"]);
}

#[test]
fn another_file_is_refused_and_left_alone() {
    let (_folder, cache) = new_cache();
    for (content, cause) in [("雨だ。", "not a cache"), ("{}\n", "not a cache"), ("{\"tanbun_cache\":2}\n", "format 2")]
    {
        fs::write(&cache, content).unwrap();
        run(tanbun(&["--cache", &cache, "--", "cat"]), "").ended(1, &[&cache, cause]);
        assert_eq!(fs::read_to_string(&cache).unwrap(), content);
    }
}

/// The command is the same each time, and the environment says what it does.
fn shell(cache: &str, script: &str) -> Run {
    let mut command = tanbun(&["--cache", cache, "--", "sh", "-c", "eval \"$SCRIPT\"", "password"]);
    command.env("SCRIPT", script);
    run(command, "雨だ。\n風だ。\n雪だ。\n")
}

#[test]
fn a_command_resumes_after_its_last_whole_answer() {
    let (_folder, cache) = new_cache();
    assert_eq!(shell(&cache, "read line; printf 'Rain.\\nWi'; exit 3").ended(1, &["failed"]), "Rain.\n");
    assert_eq!(shell(&cache, "sed '1s/.*//'").ended(1, &["line 2"]), "Rain.\n風だ。\n雪だ。\n");
    assert_eq!(shell(&cache, "sed 's/.*/Wind./'").text(), "Rain.\nWind.\n雪だ。\n");
    assert!(!fs::read_to_string(&cache).unwrap().contains("password"));
    assert_eq!(run(tanbun(&["--cache", &cache, "--", "cat"]), "雨だ。").text(), "雨だ。");
}

#[test]
fn answers_that_may_have_slipped_are_not_kept() {
    let (_folder, cache) = new_cache();
    shell(&cache, "sed 1d").ended(1, &["too few"]);
    shell(&cache, "read line; echo Ready; sleep 0.2; printf 'a\\nb\\nc\\n'").ended(1, &["too many"]);
    assert_eq!(shell(&cache, "cat").text(), "雨だ。\n風だ。\n雪だ。\n");
}
