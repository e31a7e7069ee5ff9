//! `--input wrapped`.

use crate::*;

const WRAPPED: &[&str] = &["--input", "wrapped"];

#[test]
fn a_paragraph_becomes_one_line() {
    let wrapped = LONG.replace("経済", "経\r\n済").replace("12", "1\r\n2");
    check(WRAPPED, &format!("題\r\n\r\n{wrapped}\r\n　{wrapped}"), "題\r\n\r\n{1}{2}\r\n　{1}{2}");
}

#[test]
fn an_indent_starts_a_paragraph_but_a_margin_does_not() {
    check(WRAPPED, "題\n　雨だ。\n　風が\n吹く。\n", "題\n　雨だ。\n　風が吹く。\n");
    check(WRAPPED, "  雨が\n  降る。\n  風が\n  吹く。\n", "  雨が降る。\n  風が吹く。\n");
}

#[test]
fn only_english_words_get_a_space() {
    check(WRAPPED, "New\nYork\nで1,\n000人\nhttp://a\n.jp\n", "New Yorkで1,000人http://a.jp\n");
}
