//! Tests of the real binary.

use std::fs;
use std::process::{Command, Output};

use tanbun::{Model, Options, Splitter};
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures");
const SPLIT: [&str; 2] = ["村は集会所を建て、住民に開放した。", "村は集会所を建てた。村は住民に開放した。"];

fn labelled() -> String {
    fs::read_to_string(format!("{FIXTURES}/training.jsonl")).unwrap()
}

/// Runs in a new folder whose `in.jsonl` holds `input`, and returns the `model` that it wrote, if any.
fn run(args: &str, input: impl AsRef<[u8]>) -> (Output, Vec<u8>) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in.jsonl"), input).unwrap();
    fs::copy(format!("{FIXTURES}/news.ja"), folder.path().join("raw.txt")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tanbun-train"));
    let output = command.args(args.split(' ')).current_dir(&folder).output().unwrap();
    (output, fs::read(folder.path().join("model")).unwrap_or_default())
}

fn train(input: impl AsRef<[u8]>) -> Vec<u8> {
    let (output, model) = run("train in.jsonl --raw raw.txt --reader none --out model", input);
    assert!(output.status.success(), "{output:?}");
    model
}

fn printed(args: &str, input: &str) -> String {
    let (output, _) = run(args, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn splitter(model: &[u8]) -> Splitter {
    let options = Options::with_model(Model::from_bytes(model).unwrap());
    Splitter::new(Options { min_length: 0, min_confidence: 0.6, ..options }).unwrap()
}

#[test]
fn a_model_learns_what_its_labels_say() {
    assert_eq!(splitter(&train(labelled())).rewrite(SPLIT[0]), SPLIT[1]);
    let (first, rest) = labelled().split_once('\n').map(|(a, b)| (a.to_owned(), b.replace("\"Y\"", "\"N\""))).unwrap();
    assert_eq!(splitter(&train(first + "\n" + &rest)).rewrite(SPLIT[0]), SPLIT[0]);
}

#[test]
fn a_model_of_format_1_still_opens_and_works() {
    let stored = fs::read(format!("{FIXTURES}/format-1/desk.tanbun")).unwrap();
    assert_eq!(splitter(&stored).rewrite(SPLIT[0]), SPLIT[1]);
}

#[test]
fn the_same_sentences_give_the_same_bytes_however_they_are_saved() {
    let model = train(labelled());
    let windows = format!("\u{FEFF}{}\r\n", labelled().replace('\n', "\r\n"));
    assert!(model == train(labelled()) && model == train(&windows));
    assert!(model == train(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()));
}

#[test]
fn without_raw_text_the_built_in_counts_serve() {
    let (_, model) = run("train in.jsonl --ranker paper --reader none --out model", labelled());
    assert!(model.len() > train(labelled()).len());
    assert_eq!(splitter(&model).rewrite(SPLIT[0]), SPLIT[1]);
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    let faults = [
        ("\"at\": 14", "\"at\": 99", "offset 99 is past the text"),
        ("\"cut\": \"Y\"", "\"cut\": \"maybe\"", "unknown variant `maybe`"),
        ("[[0, 1]]", "[[1, 0]]", "is empty"),
        ("\"subject\"", "\"topic\"", "has no subject"),
        ("}]}]}", "}]}]", "EOF"),
    ];
    for (from, to, cause) in faults {
        let (output, model) = run("train in.jsonl --out model", format!("\n{}", labelled().replacen(from, to, 1)));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.starts_with("tanbun-train: in.jsonl: line 2: ") && message.contains(cause), "{message}");
        assert_eq!((output.status.code(), message.lines().count(), model.len()), (Some(1), 1, 0));
    }
}

#[test]
fn no_input_is_overwritten() {
    let folder = TempDir::new().unwrap();
    let labels = folder.path().join("own.jsonl");
    fs::write(&labels, labelled()).unwrap();
    let other_name = folder.path().join(".").join("own.jsonl");
    for before in ["", "in.jsonl --extra ", "in.jsonl --exclude "] {
        let (output, _) =
            run(&format!("train {before}{} --out {}", labels.display(), other_name.display()), labelled());
        assert!(
            output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains("is also an input")
        );
        assert_eq!(fs::read_to_string(&labels).unwrap(), labelled());
    }
}

#[test]
fn labels_that_do_not_fit_their_text_are_refused() {
    let faults = [
        (labelled().nfd().collect(), "combining marks"),
        (labelled().replace("\"text\": \"", "\"text\": \"【速報】"), "offsets count code points from 0"),
    ];
    for (input, cause) in faults {
        let message = String::from_utf8(run("train in.jsonl --out model", &input).0.stderr).unwrap();
        assert!(message.contains("in.jsonl: line ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_desks_model_has_the_built_in_reader_unless_it_asks_for_none() {
    let (with, without) = (run("train in.jsonl --raw raw.txt --out model", labelled()).1, train(labelled()));
    let text = fs::read_to_string(format!("{FIXTURES}/written-test.jsonl")).unwrap();
    let cuts = |model: &[u8]| {
        let splitter =
            Splitter::new(Options { min_length: 0, ..Options::with_model(Model::from_bytes(model).unwrap()) });
        let splitter = splitter.unwrap();
        let texts = text.lines().map(|row| serde_json::from_str::<serde_json::Value>(row).unwrap()["text"].take());
        texts.flat_map(|text| splitter.analyse(text.as_str().unwrap()).marks).filter(|mark| mark.cut).count()
    };
    assert!(cuts(&with) > cuts(&without) + 50);
}

#[test]
fn a_lesson_holds_each_bunsetsu_and_the_right_answers() {
    let lessons = printed("lessons in.jsonl", &labelled());
    let first: serde_json::Value = serde_json::from_str(lessons.lines().next().unwrap()).unwrap();
    let bunsetsu = first["spellings"].as_str().unwrap().split(' ').count() / 3;
    assert_eq!(first["keys"].as_str().unwrap().len(), bunsetsu * 17 * 8);
    assert_eq!(first["questions"][0]["right"], serde_json::json!([true, false, false]));
}

#[test]
fn a_guard_is_counted_by_what_it_changes() {
    let row = labelled().lines().nth(4).unwrap().replace("。\"", "\"");
    assert!(printed("guards in.jsonl", &row).contains("| `no_stop` | 1 | 0 | 0 |"));
    assert!(printed("guards in.jsonl", &row.replace("\"Y\"", "\"N\"")).contains("| `no_stop` | 0 | 1 | 0 |"));
}

#[test]
fn what_cannot_be_learned_from_is_refused() {
    let uncut = labelled().replace("\"Y\"", "\"N\"").replace("\"F\"", "\"N\"");
    let inputs: [(&[u8], &str); 3] = [
        (b"", "no labelled sentences"),
        (b"\n\x8c\xa7", "line 2: not UTF-8"),
        (uncut.as_bytes(), "subject to restore"),
    ];
    for (input, cause) in inputs {
        let (output, _) = run("train in.jsonl --out model", input);
        assert!(output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}

#[test]
fn evaluation_counts_faults() {
    let row = labelled().lines().nth(4).unwrap().to_owned();
    let figures = |row: &str| -> Vec<String> {
        let table = printed("evaluate in.jsonl", row);
        table.lines().last().unwrap().split(" | ").skip(2).take(6).map(|cell| cell.chars().take(1).collect()).collect()
    };
    // The first digit of: frames lost, cuts, subjects, endings, links and clean sentences.
    assert_eq!(figures(&row).concat(), "011111");
    assert_eq!(figures(&row.replace("\"Y\"", "\"N\"")).concat(), "00–––0");
    assert_eq!(figures(&row.replace("\"Y\"", "\"F\"").replace("決定した", "決定したという")).concat(), "101––0");
    assert_eq!(figures(&row.replace("[[0, 2]]", "[[6, 8]]")).concat(), "010110");
    assert_eq!(figures(&row.replace("決定した", "決定する")).concat(), "011010");
    assert_eq!(figures(&row.replace("\"a\"", "\"b\"")).concat(), "011100");
}

#[test]
fn the_built_in_models_keep_their_floor_on_written_test() {
    let floors = [
        ("cut_precision", 95.0, 95.0),
        ("subject_precision", 90.0, 90.0),
        ("cut_recall", 68.0, 40.0),
        ("frame_recall", 40.0, 2.0),
    ];
    for model in ["news", "fast"] {
        let table = printed(&format!("evaluate {FIXTURES}/written-test.jsonl --model {model}"), "");
        let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('|').map(str::trim).collect()).collect();
        let figure = |name| -> f32 {
            let column = rows[0].iter().position(|&header| header == name).unwrap();
            rows[2][column].split(' ').next().unwrap().parse().unwrap()
        };
        assert!(figure("frames_lost") <= 1.0, "{table}");
        for (name, news, fast) in floors {
            assert!(figure(name) >= if model == "news" { news } else { fast }, "{name} of {model}: {table}");
        }
    }
}

#[test]
fn validation_has_a_row_for_each_run() {
    let rows = |by: &str| {
        let table = printed(&format!("validate in.jsonl --raw raw.txt --folds 2 --by {by}"), &labelled());
        table.lines().skip(2).map(|row| row.split('|').nth(1).unwrap().trim().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(rows("fold"), ["all"]);
    assert_eq!(rows("source"), ["desk", "wire"]);
    assert_eq!(rows("features")[..2], ["all", "without form"]);
}

#[test]
fn the_papers_experiments_hold_out_each_predicate_once() {
    let report: serde_json::Value = serde_json::from_str(&printed("paper in.jsonl", &labelled())).unwrap();
    for method in ["ratio", "regression", "scale", "hybrid"] {
        assert_eq!((&report["table"][method][0][1], &report["table"][method][2][1]), (&48.into(), &16.into()));
    }
}

#[test]
fn a_teachers_answers_are_learned() {
    let folder = TempDir::new().unwrap();
    let [raw, answers] = ["raw.txt", "answers.jsonl"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&raw, SPLIT[0]).unwrap();
    let asked = printed(&format!("ask in.jsonl --raw {raw}"), &labelled());
    let mut line: serde_json::Value = serde_json::from_str(asked.lines().last().unwrap()).unwrap();
    let cut = line["questions"][0].take();
    assert_eq!(cut, serde_json::json!({"kind": "cut", "places": [9]}));
    let mut taught = |places: usize, shares: [f32; 3]| {
        line["answers"] = serde_json::json!([{"kind": "cut", "places": [places], "shares": shares}]);
        fs::write(&answers, format!("{line}\n").repeat(20)).unwrap();
        run(&format!("train in.jsonl --raw raw.txt --answers {answers} --reader none --out model"), labelled())
    };
    assert_eq!(splitter(&taught(9, [0.0, 0.0, 1.0]).1).rewrite(SPLIT[0]), SPLIT[0]);
    assert!(taught(8, [0.0, 0.0, 1.0]).1 == train(labelled()), "an answer to no question is skipped");
    assert_eq!(taught(9, [0.0, 0.0, 7.0]).0.status.code(), Some(1));
}

#[test]
fn parse_shows_roles() {
    assert!(
        printed("parse in.jsonl", "政府は決めた。").starts_with("政府/は[Topic Organisation] 決め/た/。[Final Main]")
    );
}

/// `TANBUN_FUZZ=50` runs 50 times as many cases.
#[test]
fn mutated_labels_are_refused_or_learned() {
    let shards =
        ["0", "1", "7", "13", "-1", "99999999999999999999", "null", "\"\"", "[]", "、", "。", "𠮷", "\\n", "「", ""];
    let cases = 100 * std::env::var("TANBUN_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let is_learned = |seed: &u64| {
        let mut random = fastrand::Rng::with_seed(*seed);
        let mut chars: Vec<char> = labelled().lines().take(3).collect::<Vec<_>>().join("\n").chars().collect();
        for _ in 0..random.usize(1..4) {
            let places: Vec<usize> =
                (0..chars.len()).filter(|&i| chars[i].is_numeric() || !chars[i].is_ascii()).collect();
            let at = random.choice(places).unwrap();
            chars.splice(at..=at, random.choice(shards).unwrap().chars());
        }
        let input = String::from_iter(chars);
        let codes = ["evaluate in.jsonl", "train in.jsonl --raw raw.txt --reader none --out model"]
            .map(|args| run(args, &input).0.status.code());
        assert!(codes.iter().all(|code| matches!(code, Some(0 | 1))), "{input}");
        codes[1] == Some(0)
    };
    assert!((0..cases).filter(is_learned).count() as u64 > cases / 4);
}
