//! Tests of the real binary.

mod column;
mod csv;
mod documents;
mod files;
mod formats;
mod html;
mod json;
mod options;
mod protect;
mod streaming;
mod translate;
mod wrapped;
mod xml;

use std::io::Write;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::NamedTempFile;

const BINARY: &str = env!("CARGO_BIN_EXE_tanbun");
/// Only so that a deadlock fails instead of hanging.
const PATIENCE: Duration = Duration::from_secs(120);

const LONG: &str = "政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定し、年内の成立を目指して今年度の補正予算案を国会に提出した。";
const FIRST: &str = "政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定した。";
const SECOND: &str = "政府は年内の成立を目指して今年度の補正予算案を国会に提出した。";

/// Spells out `{L}` as the long sentence, and `{1}` and `{2}` as its pieces.
fn spell(text: &str) -> String {
    text.replace("{L}", LONG).replace("{1}", FIRST).replace("{2}", SECOND)
}

struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn tanbun(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let output = Command::new(BINARY).args(args).write_stdin(input).timeout(PATIENCE).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), stdout, stderr }
}

impl Run {
    /// The output of a run that succeeded quietly.
    #[track_caller]
    fn text(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    fn json(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The output of a run that failed with one line, which has all these words.
    #[track_caller]
    fn refused(self, words: &[&str]) -> String {
        assert_eq!((self.code, self.stderr.lines().count()), (Some(1), 1), "{}", self.stderr);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{}", self.stderr);
        self.stdout
    }
}

/// Runs on `input` and expects `output`, both spelled out.
#[track_caller]
fn check(args: &[&str], input: &str, output: &str) {
    assert_eq!(tanbun(args, spell(input)).text(), spell(output));
}

/// Translates with a script of `sed`.
fn sed(options: &[&str], script: &str, input: &str) -> String {
    tanbun(&[&["translate"], options, &["--", "sed", script]].concat(), spell(input)).text()
}

fn file(content: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(content.as_ref()).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}
