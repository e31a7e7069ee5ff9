//! What the real binary makes of each sentence in `fixtures/`.

use assert_cmd::Command;
use regex::Regex;

fn rows(name: &str) -> Vec<String> {
    let table = std::fs::read_to_string(format!("{}/../../fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    table.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

fn rewrite(text: &str, args: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tanbun"));
    let output = command.args(["--min-length", "0"]).args(args).write_stdin(text).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn no_known_trap_catches_it() {
    let mut faults = Vec::new();
    for row in &rows("cases.tsv")[1..] {
        let [kind, input, wanted, unwanted] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let found = rewrite(input, &[]);
        let matches = |pattern| Regex::new(pattern).unwrap().is_match(&found);
        if !matches(wanted) || !unwanted.is_empty() && matches(unwanted) {
            faults.push(format!("{kind}: {found}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
