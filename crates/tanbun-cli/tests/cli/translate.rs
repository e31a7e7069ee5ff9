//! `tanbun translate`, around mock translators.

use crate::*;

pub const MOCK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/translators/mock.py");

fn translate(options: &[&str], habit: &str, input: impl Into<Vec<u8>>) -> Run {
    tanbun(&[&["translate"], options, &["--", "python3", MOCK, habit]].concat(), input)
}

/// Far more than two pipes hold.
fn many(lines: &str) -> String {
    spell(lines).repeat(4000)
}

#[test]
fn lines_stay_aligned_however_the_translator_reads() {
    for habit in ["line-by-line", "batches", "reads-all", "crlf"] {
        for threads in ["1", "2"] {
            let output = translate(&["--threads", threads], habit, many("{L}\n\n雨だ。 風だ。\r\n")).text();
            assert!(output == many("<{1}> <{2}>\n\n<雨だ。> <風だ。>\r\n"), "{habit}");
        }
    }
}

#[test]
fn blank_lines_never_reach_the_translator() {
    assert_eq!(translate(&[], "reads-all", "\n \t\n　\r\n雨").text(), "\n \t\n　\r\n<雨>");
    assert_eq!(translate(&[], "reads-all", "").text(), "");
}

#[test]
fn a_piece_is_one_line_to_any_translator() {
    assert_eq!(translate(&[], "reads-all", "(雨\r風\u{2028}雪\u{85}霧\x0C雷…)\n").text(), "<(雨 風 雪 霧 雷…)>\n");
}

#[test]
fn the_joiner_can_be_set() {
    assert_eq!(translate(&["--joiner", " | "], "batches", LONG).text(), spell("<{1}> | <{2}>"));
}

#[test]
fn options_and_files_count_on_either_side_of_the_word() {
    let input = file(LONG);
    check(&["--min-length", "99", "translate", path(&input), "--", "cat"], "", "{L}");
    check(&["--protect", "決定し、年", "translate", "--protect", "北極", "--", "cat"], "{L}", "{L}");
}

#[test]
fn jsonl_puts_each_piece_beside_its_translation() {
    let lines = translate(&["--format", "jsonl"], "batches", spell("{L}\n\n")).json();
    assert_eq!(lines[0]["translation"], spell("<{1}> <{2}>"));
    assert_eq!(lines[0]["pieces"][1]["text"], SECOND);
    assert_eq!(lines[0]["pieces"][1]["translation"], spell("<{2}>"));
    assert_eq!(lines[1]["translation"], "");
}

#[test]
fn lines_and_html_show_translations() {
    assert_eq!(translate(&["--format", "lines"], "batches", LONG).text(), spell("<{1}>\n<{2}>"));
    assert!(translate(&["--format", "html"], "batches", LONG).text().contains(&spell("&lt;{2}&gt;")));
}

#[test]
fn a_translated_column_stays_one_column() {
    check(&["translate", "--column", "2", "--", "tr", "x", "\t"], "x\taxb\tx\n", "x\ta b\tx\n");
}

#[test]
fn the_command_is_not_given_to_a_shell() {
    check(&["translate", "--", "sed", "s/a/$HOME; `b`/"], "a\n", "$HOME; `b`\n");
}

#[test]
fn a_missing_translator_is_named() {
    tanbun(&["translate", "--", "./no-such-translator"], LONG).refused(&["cannot start", "no-such-translator"]);
}

#[test]
fn each_fault_of_a_translator_is_named() {
    for (habit, cause) in [
        ("drops-one", "too few lines"),
        ("stops-early", "too few lines"),
        ("adds-one", "too many lines"),
        ("doubles", "too many lines"),
        ("is-killed", "was killed"),
        ("shift-jis", "must write UTF-8"),
    ] {
        translate(&[], habit, LONG).refused(&[cause]);
        translate(&[], habit, many("{L}\n")).refused(&[cause]);
    }
}

#[test]
fn a_failure_counts_even_after_the_last_answer() {
    let run = translate(&[], "fails", LONG);
    assert_eq!(run.code, Some(1));
    assert_eq!(run.stderr, "out of memory\ntanbun: the translator failed (exit status: 3)\n");
}

#[test]
fn the_lines_before_bad_input_are_translated() {
    let run = translate(&[], "reads-all", b"rain\n\xFF\nsnow\n");
    assert_eq!(run.refused(&["standard input: line 2", "--encoding"]), "<rain>\n");
}

#[test]
fn an_empty_answer_keeps_its_piece_and_fails_at_the_end() {
    let run = tanbun(&["translate", "--", "sed", "2s/.*//; s/雨/rain/; s/雪/snow/"], "雨だ。風だ。\n雪だ。\n");
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), "rainだ。 風だ。\nsnowだ。\n"));
    assert!(
        run.stderr.contains("standard input: line 1: the translator answered nothing for 風だ。"),
        "{}",
        run.stderr
    );
}

#[test]
fn the_last_answer_needs_no_line_ending() {
    check(&["translate", "--", "sh", "-c", "read line; printf rain"], "雨だ。\n", "rain\n");
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};
    use std::sync::mpsc;
    use std::thread;

    use crate::*;

    /// Sends a signal to tanbun alone, once its translator has said that it runs.
    fn signalled(mut command: Command, script: &str, signal: i32) -> Child {
        command.args(["translate", "--", "sh", "-c", script]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
        child
    }

    #[test]
    fn a_signal_ends_the_translator_and_what_it_started() {
        let family = "(echo started >&2; exec sleep 300) | sleep 300";
        let stubborn = "trap '' TERM; echo started >&2; exec sleep 300";
        for (script, signal) in [(family, libc::SIGTERM), (family, libc::SIGHUP), (stubborn, libc::SIGTERM)] {
            let mut child = signalled(Command::new(BINARY), script, signal);
            // They all hold this pipe, so it ends only when the last of them has.
            let (mut stderr, (sender, ended)) = (child.stderr.take().unwrap(), mpsc::channel());
            thread::spawn(move || sender.send(stderr.read_to_end(&mut Vec::new())));
            ended.recv_timeout(PATIENCE).unwrap().unwrap();
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
        }
    }

    #[test]
    fn under_nohup_a_hangup_ends_nothing() {
        let mut command = Command::new("nohup");
        command.arg(BINARY);
        let mut child = signalled(command, "echo started >&2; exec cat", libc::SIGHUP);
        child.stdin.take().unwrap().write_all(b"rain\n").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(0), b"rain\n".to_vec()));
    }
}
