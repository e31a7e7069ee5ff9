//! Pipes, co-processes and threads.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

use crate::translate::MOCK;
use crate::*;

fn start(args: &[&str]) -> Child {
    Command::new(BINARY).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let cases: [(&[&str], &str); 3] = [
        (&["--threads", "1"], "{1}{2}"),
        (&["--threads", "3"], "{1}{2}"),
        (&["translate", "--", "python3", MOCK], "<{1}> <{2}>"),
    ];
    for (args, rewritten) in cases {
        let mut child = start(args);
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || stdout.lines().for_each(|line| sender.send(line.unwrap()).unwrap()));
        for (line, answer) in [("", ""), (LONG, rewritten), ("", ""), (LONG, rewritten)] {
            writeln!(stdin, "{line}").unwrap();
            assert_eq!(answers.recv_timeout(PATIENCE).unwrap(), spell(answer));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_quietly_though_the_input_is_open() {
    let cases: [&[&str]; 3] = [&["--threads", "1"], &["--threads", "2", "--stats"], &["translate", "--", "cat"]];
    for args in cases {
        let mut child = start(args);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        // Another test's child may hold the pipe for a moment, between its fork and its exec.
        while writeln!(stdin, "{LONG}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    let (input, full) = (file(LONG), std::fs::File::options().write(true).open("/dev/full").unwrap());
    let output = Command::new(BINARY).arg(input.path()).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"tanbun: standard output: No space"));
}

#[test]
fn any_number_of_threads_gives_the_same_bytes_in_order() {
    let mut random = fastrand::Rng::with_seed(1);
    let [mut input, mut expected] = [String::new(), String::new()];
    for number in 0..20_000 {
        let (line, rewritten) = random.choice([("{L}", "{1}{2}"), ("", ""), ("𠮷だ。", "𠮷だ。")]).unwrap();
        let ending = random.choice(["\n", "\r\n", "\n\n"]).unwrap();
        input += &format!("{number}番だ。{line}{ending}");
        expected += &format!("{number}番だ。{rewritten}{ending}");
    }
    for threads in ["1", "2", "7"] {
        assert!(tanbun(&["--threads", threads], spell(&input)).text() == spell(&expected), "{threads} threads");
    }
}
