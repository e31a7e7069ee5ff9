//! `--input csv`.

use crate::*;

const BODY: &[&str] = &["--input", "csv", "--column", "本文"];
const SECOND_COLUMN: &[&str] = &["--input", "csv", "--column", "2"];

#[test]
fn a_table_is_read_however_it_was_saved() {
    for table in [
        "id,本文\n1,{L}\n",
        "\u{FEFF}\"id\",\"本文\"\r\n\"1\",\"{L}\"\r\n\r\n,\r\n2,{L}",
        "id,本文\r1,\"{L}\n{L}\"\r",
        "id;本文;額\n1;{L};2,5\n",
        "id\t本文\n1\t{L}\n",
        "sep=|\nid|本文\n1|{L}\n",
        "id, 本文, 注\n1, \"{L}\" , \"a, b\"\n",
        "id,本文\n\"1,\"\"\n\",\"\"\"雨だ\"\"と言う。{L}\"\n",
    ] {
        check(BODY, table, &table.replace("{L}", "{1}{2}"));
        check(SECOND_COLUMN, table, &table.replace("{L}", "{1}{2}"));
    }
}

#[test]
fn a_name_passes_titles_and_short_rows() {
    let table = "記事, 11月\n\n;\nid;本文\n1;{L};;\n以上\n";
    check(BODY, table, &table.replace("{L}", "{1}{2}"));
    assert_eq!(sed(BODY, "s/.*/x/", "記事\nid,本文\n1,雨\n以上\n"), "記事\nid,本文\n1,x\n以上\n");
    tanbun(SECOND_COLUMN, "記事\nid,本文\n").refused(&["line 1", "no column 2", "title"]);
}

#[test]
fn the_case_of_a_name_counts_only_to_tell_two_apart() {
    let args = ["--input", "csv", "--column", "body"];
    check(&args, "ID,BODY\n1,{L}\n", "ID,BODY\n1,{1}{2}\n");
    check(&args, "BODY,body\n{L},{L}\n", "BODY,body\n{L},{1}{2}\n");
}

#[test]
fn a_semicolon_in_the_text_is_no_delimiter() {
    assert_eq!(sed(&["--input", "csv", "--column", "1"], "s/.*/x/", "雨;風\n雪\n霧\n"), "x\nx\nx\n");
}

#[test]
fn several_columns_may_be_chosen() {
    let args = [BODY, &["--column", "1", "--column", "本文"]].concat();
    check(&args, "題,注,本文\n{L},{L},{L}\n", "題,注,本文\n{1}{2},{L},{1}{2}\n");
}

#[test]
fn a_missing_column_is_refused_with_the_names() {
    tanbun(&["--input", "csv"], "記事\nid,本文\n1,雨\n").refused(&["line 2", "--column", "\"id\", \"本文\""]);
    tanbun(BODY, "id;body\n1;雨\n").refused(&["no column is called \"本文\"", "\"id\", \"body\""]);
    tanbun(BODY, "本文,本文\n").refused(&["several columns"]);
}

#[test]
fn a_malformed_row_is_placed() {
    for (row, cause) in [("2,\"雨\n3,風\n", "not closed"), ("2,\"雨\"だ\n", "not doubled"), ("2,1,000円\n", "3 cells")]
    {
        let written = tanbun(BODY, ["id,本文\n1,\"雪\n霧\"\n", row].concat()).refused(&["line 4", cause]);
        assert_eq!(written, "id,本文\n1,\"雪\n霧\"\n");
    }
}

#[test]
fn a_row_past_a_limit_is_refused() {
    tanbun(SECOND_COLUMN, ",".repeat(200_000)).refused(&["line 1", "100000 cells"]);
    tanbun(SECOND_COLUMN, format!("1,2\n3,\"{}", "4\n".repeat(40 << 20))).refused(&["line 2", "64 MiB", "left open"]);
}

#[test]
fn a_translation_stays_in_its_cell() {
    let translated = sed(BODY, "s/雨/Rain, \"he\" said/", "本文,id\n雨,1\n\"雨\n雨\",2\n");
    let cell = "Rain, \"\"he\"\" said";
    assert_eq!(translated, format!("本文,id\n\"{cell}\",1\n\"{cell}\n{cell}\",2\n"));
}

#[test]
fn a_translation_never_makes_a_formula() {
    let translated = sed(BODY, "s/雨/=1+1/;s/度/C/", "本文\n雨\n\"\n雨\n雨\"\n-5度\n");
    assert_eq!(translated, "本文\n'=1+1\n\"\n'=1+1\n=1+1\"\n-5C\n");
}

#[test]
fn lines_keeps_the_header_and_repeats_the_row() {
    let args = [BODY, &["--format", "lines"]].concat();
    check(&args, "id,本文\n1,\"{L}\n雨\"", "id,本文\n1,\"{1}\"\n1,\"{2}\"\n1,\"雨\"");
}
