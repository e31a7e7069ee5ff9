//! `tanbun translate --service`, and `--cache`. Every address is a mock's, on loopback.

mod cache;
mod chat;
mod context;
mod faults;
mod key;
mod mock;
mod protocols;

use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::mock::{Reply, Request};

const SERVICES: [&str; 3] = ["deepl", "libretranslate", "openai"];
/// Only so that a deadlock fails instead of hanging.
const PATIENCE: Duration = Duration::from_secs(120);
const KEY: &str = "key-4f9a1c77d2b0";

const LONG: &str = "政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定し、年内の成立を目指して今年度の補正予算案を国会に提出した。";

/// A mock that remembers its requests.
struct Server {
    url: String,
    seen: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    /// `handle` also gets the number of requests that came before.
    fn new(handle: impl Fn(&Request, usize) -> Reply + Send + Sync + 'static) -> Self {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&seen);
        let url = mock::serve(move |request| {
            let mut log = log.lock().unwrap();
            let earlier = log.len();
            log.push(request.clone());
            drop(log);
            handle(&request, earlier)
        });
        Self { url, seen }
    }

    fn good() -> Self {
        Self::new(|request, _| request.answer())
    }

    fn requests(&self) -> Vec<Request> {
        self.seen.lock().unwrap().clone()
    }

    fn texts(&self) -> Vec<String> {
        self.requests().iter().flat_map(Request::texts).collect()
    }

    /// Later options replace the language and the model.
    fn command(&self, service: &str, options: &[&str]) -> Command {
        let mut command = tanbun(&["--service", service, "--url", &self.url]);
        for (option, value) in [("--to", "en"), ("--service-model", "small")] {
            if !options.contains(&option) {
                command.args([option, value]);
            }
        }
        command.args(options);
        command
    }

    fn translate(&self, service: &str, options: &[&str], input: &str) -> Run {
        run(self.command(service, options), input)
    }
}

fn tanbun(options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tanbun"));
    command.arg("translate").args(options).env("TANBUN_API_KEY", KEY);
    command
}

struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn run(command: Command, input: &str) -> Run {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).timeout(PATIENCE).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Run {
    /// The output of a run that ended with this code, and said all these words.
    #[track_caller]
    fn ended(self, code: i32, words: &[&str]) -> String {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{}", self.stderr);
        assert_eq!(self.stderr.is_empty(), words.is_empty(), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    fn text(self) -> String {
        self.ended(0, &[])
    }
}

/// So many different lines, and their translations.
fn numbered(count: usize) -> (String, String) {
    (1..=count).map(|number| (format!("{number}番だ。\n"), format!("<{number}番だ。>\n"))).unzip()
}

fn status(code: u16, body: &str) -> Reply {
    Reply::Whole(mock::http(code, "", body))
}
