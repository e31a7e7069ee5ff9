//! `--column`.

use serde_json::json;

use crate::*;

const SECOND_COLUMN: &[&str] = &["--column", "2"];

#[test]
fn only_the_chosen_column_is_rewritten() {
    check(SECOND_COLUMN, "{L}\t{L}\t{L}\r\n\n7\t\t\n8\t{L}", "{L}\t{1}{2}\t{L}\r\n\n7\t\t\n8\t{1}{2}");
    check(&["--column", "1"], "{L}\t{L}\n{L}\n", "{1}{2}\t{L}\n{1}{2}\n");
}

#[test]
fn a_row_without_the_column_is_refused() {
    let written = tanbun(SECOND_COLUMN, "1\t雨\n2,風\n3\t雪\n").refused(&["line 2", "no column 2"]);
    assert_eq!(written, "1\t雨\n");
}

#[test]
fn a_spreadsheets_quotes_are_no_quotation() {
    check(SECOND_COLUMN, "\"1\"\t\"{L}\"\n", "\"1\"\t\"{1}{2}\"\n");
    // The doubled ones inside are.
    let quotation = "2\t\"首相は\"\"{L}\"\"と述べた。\"\n";
    check(SECOND_COLUMN, quotation, quotation);
}

#[test]
fn a_corpus_may_have_stray_quotes() {
    check(SECOND_COLUMN, "\"We agreed,\t{L}\n\"Yes\t\"はい\n", "\"We agreed,\t{1}{2}\n\"Yes\t\"はい\n");
}

#[test]
fn a_quoted_tab_or_line_break_is_refused() {
    for rows in ["id\tja\ten\n\"a\tb\"\t雨\train\n", "id\tja\ten\n1\t\"雨\n風\"\train\n"] {
        tanbun(SECOND_COLUMN, rows).refused(&["line 2", "quoted cell"]);
    }
}

#[test]
fn other_formats_keep_the_other_columns() {
    check(&["--column", "2", "--format", "lines"], "7\t{L}\tx\n", "7\t{1}\tx\n7\t{2}\tx\n");
    let rows = tanbun(&["--column", "3", "--format", "jsonl"], spell("7\t\t{L}\tx\t\n")).json();
    assert_eq!(rows[0]["text"], spell("{1}{2}"));
    assert_eq!(rows[0]["other_columns"], json!(["7", "", "x", ""]));
}
