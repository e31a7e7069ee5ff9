//! `--format`, `--explain` and `--stats`.

use serde_json::json;

use crate::*;

#[test]
fn lines_gives_each_piece_a_line() {
    check(&["--format", "lines"], "{L}雨だ。\r\n\n風\n{L}", "{1}\r\n{2}\r\n雨だ。\r\n\n風\n{1}\n{2}");
}

#[test]
fn jsonl_counts_code_points() {
    let lines = tanbun(&["--format", "jsonl"], spell("𠮷だ。{L}\r\n\n")).json();
    assert_eq!(lines[0]["text"], spell("𠮷だ。{1}{2}"));
    let pieces = lines[0]["pieces"].as_array().unwrap();
    assert_eq!(pieces[0], json!({"text": "𠮷だ。", "start": 0, "end": 3, "connective": null, "subject": null}));
    assert_eq!(["start", "end"].map(|key| [1, 2].map(|piece| &pieces[piece][key])), [[3, 41], [41, 69]]);
    let subject = &pieces[2]["subject"];
    assert_eq!(json!([subject["text"], subject["start"], subject["end"]]), json!(["政府", 3, 5]));
    assert!(pieces[2].get("candidates").is_none());
    assert_eq!(lines[1..], [json!({"text": "", "pieces": [], "marks": []})]);
}

#[test]
fn explain_lists_candidates_best_first_in_json() {
    let lines = tanbun(&["--format", "jsonl", "--explain"], LONG).json();
    let candidates = lines[0]["pieces"][1]["candidates"].as_array().unwrap();
    assert!(candidates.len() > 1 && candidates[0]["text"] == "政府");
    for (candidate, rank) in candidates.iter().zip(1..) {
        assert!(candidate["rank"] == rank && candidate["log_p"].is_f64() && candidate["log_q"].is_f64());
    }
}

#[test]
fn explain_leaves_plain_output_aligned() {
    let run = tanbun(&["--explain"], spell("雨だ。\n\x1B[2J雨だ。{L}\n"));
    assert_eq!(run.stdout, spell("雨だ。\n\x1B[2J雨だ。{1}{2}\n"));
    assert!(run.stderr.starts_with("standard input: line 2\n"), "{}", run.stderr);
    assert!(run.stderr.contains("log p    log q") && run.stderr.contains("政府  (restored)"));
    assert!(!run.stderr.contains('\x1B'));
}

#[test]
fn marks_count_code_points_and_say_why_there_is_no_cut() {
    let marks = |options: &[&str]| {
        let lines = tanbun(&[options, &["--format", "jsonl"]].concat(), spell("𠮷だ。{L}")).json();
        lines[0]["marks"].as_array().unwrap().iter().find(|mark| mark["at"] == 41).unwrap().clone()
    };
    let (made, declined) = (marks(&[]), marks(&["--min-confidence", "1"]));
    assert_eq!(json!([made["cut"], made["reason"], declined["cut"]]), json!([true, null, false]));
    assert!(declined["reason"].is_string());
    assert_eq!(marks(&["--min-confidence", &made["confidence"].to_string()])["cut"], true);
}

#[test]
fn explain_shows_each_mark_at_a_confidence_that_keeps_it() {
    let explain = |confidence: &str| tanbun(&["--explain", "--min-confidence", confidence], LONG).stderr;
    let cut = "-- cut after \"…策を臨時の閣議で決定し、\", confidence ";
    let explained = explain("0.5");
    let shown = explained.split_once(cut).unwrap().1.lines().next().unwrap();
    assert!(explain(shown).contains(cut));
    let whole = explain("1");
    assert!(whole.contains(LONG) && whole.contains(&cut.replace("cut", "no cut")) && whole.contains(". ("), "{whole}");
    assert!(tanbun(&["--explain"], "雨".repeat(3000)).stderr.contains("more than 2000 characters"));
}

#[test]
fn html_is_a_whole_page_even_of_nothing() {
    let page = tanbun(&["--format", "html"], "").text();
    assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</html>\n") && !page.contains("<article"));
}

#[test]
fn the_page_of_a_failed_run_says_so() {
    let page = tanbun(&["--format", "html"], b"rain\n\xFF\n".as_slice()).refused(&["line 2"]);
    assert!(page.contains("This run failed: </strong>standard input: line 2") && page.ends_with("</html>\n"));
    assert!(!tanbun(&["--format", "html"], "rain\n").text().contains("failed"));
}

#[test]
fn html_escapes_the_text() {
    let page = tanbun(&["--format", "html"], "<img src=x>&amp;").text();
    assert!(page.contains("&lt;img src=x&gt;&amp;amp;") && !page.contains("<img"));
}

#[test]
fn stats_sum_up_all_batches_on_standard_error() {
    let run = tanbun(&["--stats"], spell("雨だ。{L}\n\n風だ。\n").repeat(1000));
    assert!(run.stdout == spell("雨だ。{1}{2}\n\n風だ。\n").repeat(1000));
    let expected = "\
        lines              3000\n\
        lines changed      1000\n\
        sentences split    1000\n\
        subjects restored  1000\n\
        sentences          3000 before, 4000 after\n\
        mean length        24.0 before, 19.0 after\n\
        greatest length    66 before, 39 after\n";
    assert_eq!(run.stderr, expected);
}
