//! `--input jsonl`.

use crate::*;

const TEXT: &[&str] = &["--field", "text"];

#[test]
fn only_the_chosen_strings_change() {
    let records = r#"{"z": 12345678901234567890123, "text" :"a\/b\t{L}\r\n\\n\n{L}", "a": 1.50e3, "note": "NOTE"}

{"text": null}
{"other": {"text": "NOTE"}, "text": 7}"#;
    let with_note = |records: &str| records.replace("NOTE", LONG);
    check(TEXT, &with_note(records), &with_note(&records.replace("{L}", "{1}{2}")));
}

#[test]
fn a_path_goes_through_objects_and_arrays() {
    let records =
        "\u{FEFF}[\r\n {\"a\": {\"b\": [\"{L}\", \"{L}\"]}},\r\n {\"a.b\": \"{L}\", \"\\u0063\": \"{L}\"}\r\n]\r\n";
    check(&["--field", "a.b", "--field", "c"], records, &records.replace("{L}", "{1}{2}"));
}

#[test]
fn escaped_japanese_stays_escaped() {
    let record = |text: &str| {
        let escaped: String = spell(text).encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
        format!("{{\"text\": \"{escaped}\"}}\n")
    };
    check(TEXT, &record("𠮷だ。{L}"), &record("𠮷だ。{1}{2}"));
}

#[test]
fn a_translation_is_escaped() {
    let translated = sed(TEXT, r#"s/雨/"\\\t"/"#, r#"{"text": "雨\n\n雨"}"#);
    assert_eq!(serde_json::from_str::<Value>(&translated).unwrap()["text"], "\"\\\t\"\n\n\"\\\t\"");
}

#[test]
fn a_field_must_be_named_and_be_somewhere() {
    let record = r#"{"id": 1, "story": {"body": "雨"}}"#;
    assert_eq!(tanbun(&["--input", "jsonl"], record).refused(&["--field", "\"story.body\""]), "");
    for field in ["text", "story", "id"] {
        tanbun(&["--field", field], record).refused(&[field, "\"story.body\""]);
    }
    check(&["--field", "text", path(&file("{}\n")), "-"], "{\"text\": null}", "{}\n{\"text\": null}");
    check(TEXT, "", "");
}

#[test]
fn a_malformed_record_is_placed() {
    let deep = format!("{{\"text\": {}{}}}", "[".repeat(2000), "]".repeat(2000));
    for (record, cause) in [
        ("{\"text\": \"雨\"\n{}", "not valid JSON"),
        ("{\"text\": \"雨", "not valid JSON"),
        (r#"{"text": "雨\n\ud800"}"#, "not valid JSON"),
        (&deep, "1000 deep"),
    ] {
        let written = tanbun(TEXT, ["{\"text\": \"風\"}\n", record].concat()).refused(&["line 2:", cause]);
        assert_eq!(written, "{\"text\": \"風\"}\n");
    }
}
