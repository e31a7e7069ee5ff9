//! The options that reach the library, and the command's own manners.

use crate::*;

#[test]
fn min_length_counts_characters() {
    check(&["--min-length", "66"], "{L}\r\n", "{1}{2}\r\n");
    check(&["--min-length", "67"], "{L}\r\n", "{L}\r\n");
}

#[test]
fn min_confidence_trades_reach_for_safety() {
    check(&["--min-confidence", "0.5"], "{L}", "{1}{2}");
    check(&["--min-confidence", "1"], "{L}", "{L}");
}

fn candidates(options: &[&str]) -> Value {
    let args = [options, &["--format", "jsonl", "--explain"]].concat();
    tanbun(&args, LONG).json()[0]["pieces"][1]["candidates"].take()
}

#[test]
fn the_method_orders_the_candidates() {
    let scale = |candidate: &Value| candidate["log_q"].as_f64().unwrap() / candidate["log_p"].as_f64().unwrap();
    assert!(candidates(&["--method", "scale"]).as_array().unwrap().iter().map(scale).rev().is_sorted());
    assert_eq!(candidates(&["--method", "hybrid"]), candidates(&[]));
}

#[test]
fn a_model_is_built_in_or_a_file() {
    let news = candidates(&[]);
    assert_eq!(candidates(&["--model", path(&file(tanbun_tables::NEWS_MODEL))]), news);
    assert_ne!(candidates(&["--model", "paper"])[0]["log_p"], news[0]["log_p"]);
}

#[test]
fn a_bad_model_is_named() {
    for (bytes, cause) in [(&tanbun_tables::NEWS_MODEL[..1000], "damaged"), (b"text", "not a tanbun model")] {
        let model = file(bytes);
        tanbun(&["--model", path(&model)], LONG).refused(&[path(&model), cause]);
    }
    tanbun(&["--model", "missing.tanbun"], LONG).refused(&["missing.tanbun"]);
}

#[test]
fn a_user_dictionary_makes_a_name_one_noun() {
    let sentence = LONG.replace("政府", "ひかりのはね");
    let names = "\u{FEFF}# name\tclass\r\nみらい号\r\nひかりのはね\torganisation";
    let ranks_the_name = |options: &[&str]| {
        let lines = tanbun(&[options, &["--format", "jsonl", "--explain"]].concat(), sentence.as_str()).json();
        let candidates = lines[0]["pieces"][1]["candidates"].as_array().cloned().unwrap_or_default();
        candidates.iter().any(|it| it["text"] == "ひかりのはね") && candidates.iter().all(|it| it["text"] != "ひかり")
    };
    assert!(!ranks_the_name(&[]));
    for bytes in [names.into(), names.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        assert!(ranks_the_name(&["--user-dict", path(&file(bytes))]));
    }
}

#[test]
fn a_bad_row_of_a_user_dictionary_is_placed() {
    for (bytes, cause) in [("甲\n乙\tdragon\n".as_bytes(), "unknown class"), (b"a\n\x90\xAD\n", "save it as UTF-8")] {
        let names = file(bytes);
        tanbun(&["--user-dict", path(&names)], LONG).refused(&[path(&names), "line 2", cause]);
    }
}

#[test]
fn bad_usage_is_exit_code_2() {
    let cases: [&[&str]; 8] = [
        &["--method", "best"],
        &["--min-confidence", "1.5"],
        &["--min-confidence", "NaN"],
        &["--encoding", "klingon"],
        &["--column", "0"],
        &["--threads", "5000"],
        &["translate"],
        &["translate", "--joiner", "\n", "--", "cat"],
    ];
    for args in cases {
        let run = tanbun(args, "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args:?}");
    }
}

#[test]
fn it_describes_itself() {
    assert!(tanbun(&["--help"], "").text().contains("Examples:"));
    assert!(tanbun(&["translate", "--help"], "").text().contains("Examples:"));
    check(&["--version"], "", concat!("tanbun ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(tanbun(&["--notices"], "").text().contains("Nara Institute"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(tanbun(&["--completions", shell], "").text().contains("min-confidence"));
    }
}
