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
fn a_quotation_may_span_the_rows_of_a_corpus() {
    let header = "en\tja\n";
    for rows in ["\"We agreed,\t{L}\nand left.\"\t{L}\n", "Yes\t\"はい\nNo\"\t{L}\n", "\"Yes\t{L}\"\nNo\t{L}\n"] {
        let rows = [header, rows].concat();
        let objects = tanbun(&["--column", "2", "--format", "jsonl"], spell(&rows)).json();
        assert_eq!(objects.len(), 3, "{rows}");
        assert_eq!(objects[2]["text"], spell("{1}{2}"));
    }
    let rows = "\"We agreed,\t{L}\nand left.\"\t{L}\n";
    check(SECOND_COLUMN, rows, &rows.replace("{L}", "{1}{2}"));
}

#[test]
fn a_quoted_cell_may_hold_tabs_and_line_breaks() {
    for rows in [
        "\"a\tb\"\t{L}\train\n",
        "1\t\"{L}\n\n{L}\"\train\n",
        "1\t\"{L}\r\n{L}\"\r\n",
        "\"a\nb\"\t{L}\n",
        "\"a\tb\tc\nd\"\t{L}\train\n",
    ] {
        let header = if rows.contains("rain") { "id\tja\ten\n" } else { "id\tja\n" };
        for rows in [rows.into(), [header, rows, header].concat()] {
            check(SECOND_COLUMN, &rows, &rows.replace("{L}", "{1}{2}"));
        }
    }
    check(SECOND_COLUMN, "1\t雨\r2\t\"{L}\n風\"\r3\t{L}\r", "1\t雨\r2\t\"{1}{2}\n風\"\r3\t{1}{2}\r");
    assert_eq!(sed(SECOND_COLUMN, "s/.*/<&>/", "1\t\"雨\n風\"\train\n"), "1\t\"<雨>\n<風>\"\train\n");
}

#[test]
fn a_translation_is_quoted_only_if_it_starts_with_a_quotation_mark() {
    assert_eq!(sed(SECOND_COLUMN, "s/雨/\"Rain\", he said/", "1\t雨\n"), "1\t\"\"\"Rain\"\", he said\"\n");
    assert_eq!(sed(SECOND_COLUMN, "s/雨/He said \"rain\"/", "1\t雨\n"), "1\tHe said \"rain\"\n");
    assert_eq!(sed(SECOND_COLUMN, "s/雨/Rain/", "1\t\"雨\n"), "1\t\"Rain\n");
}

#[test]
fn the_byte_order_mark_stays_on_a_spreadsheet_but_not_on_a_corpus() {
    check(&["--column", "ja"], "\u{FEFF}id\tja\n1\t{L}\n", "\u{FEFF}id\tja\n1\t{1}{2}\n");
    check(SECOND_COLUMN, "\u{FEFF}1\t{L}\n", "1\t{1}{2}\n");
}

#[test]
fn other_formats_keep_the_other_columns() {
    check(&["--column", "2", "--format", "lines"], "7\t{L}\tx\n", "7\t{1}\tx\n7\t{2}\tx\n");
    let rows = tanbun(&["--column", "3", "--format", "jsonl"], spell("7\t\t{L}\tx\t\n")).json();
    assert_eq!(rows[0]["text"], spell("{1}{2}"));
    assert_eq!(rows[0]["other_columns"], json!(["7", "", "x", ""]));
}
