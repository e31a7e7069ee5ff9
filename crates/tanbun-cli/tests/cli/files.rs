//! Files as people have them.

use std::io::Write;

use encoding_rs::{EUC_JP, ISO_2022_JP, SHIFT_JIS};
use flate2::write::GzEncoder;

use crate::*;

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(spell(text).as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    spell(text).encode_utf16().flat_map(bytes).collect()
}

#[test]
fn each_line_keeps_its_ending() {
    check(&[], "{L}\r\n\r\n\n \n{L}\n{L}", "{1}{2}\r\n\r\n\n \n{1}{2}\n{1}{2}");
    check(&[], "", "");
}

#[test]
fn no_other_separator_ends_a_line() {
    let line = "雨\r風\u{2028}雪\u{85}霧\x0C\0雷\n";
    check(&[], line, line);
    assert_eq!(tanbun(&["--format", "jsonl"], line).json().len(), 1);
}

#[test]
fn cr_ends_a_line_in_a_file_without_lf() {
    check(&[], "見出し\r{L}\r\r{L}", "見出し\r{1}{2}\r\r{1}{2}");
    check(&["--column", "2"], "1\t{L}\r2\t{L}\r", "1\t{1}{2}\r2\t{1}{2}\r");
    assert_eq!(tanbun(&["--format", "jsonl", path(&file("雨\r風")), "-"], "雪\r").json().len(), 3);
}

#[test]
fn a_byte_order_mark_names_the_encoding_and_is_dropped() {
    let marked = "\u{FEFF}{L}\r\n𠮷\r\n";
    for bytes in [spell(marked).into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)] {
        assert_eq!(tanbun(&[], bytes.clone()).text(), spell("{1}{2}\r\n𠮷\r\n"));
        assert_eq!(tanbun(&["--encoding", "euc-jp"], bytes).text(), spell("{1}{2}\r\n𠮷\r\n"));
    }
}

#[test]
fn other_encodings_are_read_when_named() {
    let text = spell("{L}\n").repeat(2000);
    for (name, bytes) in [
        ("shift_jis", SHIFT_JIS.encode(&text).0.into_owned()),
        ("CP932", SHIFT_JIS.encode(&text).0.into_owned()),
        ("euc-jp", EUC_JP.encode(&text).0.into_owned()),
        ("iso-2022-jp", ISO_2022_JP.encode(&text).0.into_owned()),
        ("utf-16le", utf16(&text, u16::to_le_bytes)),
    ] {
        assert!(tanbun(&["--encoding", name], bytes).text() == spell("{1}{2}\n").repeat(2000), "{name}");
    }
}

#[test]
fn no_encoding_is_guessed() {
    for bytes in [SHIFT_JIS.encode(LONG).0.into_owned(), utf16(LONG, u16::to_le_bytes)] {
        assert_eq!(tanbun(&[], bytes).refused(&["standard input: line 1: not valid UTF-8", "--encoding"]), "");
    }
}

#[test]
fn encodings_that_pass_for_utf_8_are_noticed() {
    let mail = ISO_2022_JP.encode("Subject: news\n雨だ。\n").0.into_owned();
    assert_eq!(tanbun(&[], mail).refused(&["line 2", "ISO-2022-JP", "--encoding"]), "Subject: news\n");
    for text in ["\u{FEFF}雨\n", "政府\n", "rain\n"] {
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes: Vec<u8> = text.chars().map(u32::from).flat_map(order).collect();
            assert_eq!(tanbun(&[], bytes).refused(&["UTF-32", "--encoding"]), "");
        }
    }
    // Colours in a log, and a scrap of mail in a corpus.
    let strays = "\x1B[1m\x1B(B\n雨\n\x1B$B1+\n";
    check(&[], strays, strays);
}

#[test]
fn bad_bytes_are_placed_and_the_lines_before_them_written() {
    let good = "雨が降った。\n".repeat(20_000);
    let input = file([good.as_bytes(), b"a\xFFb\nmore\n"].concat());
    for threads in ["1", "2"] {
        let run = tanbun(&["--threads", threads, path(&input)], "");
        assert!(run.refused(&[path(&input), "line 20001:"]) == good);
    }
    assert_eq!(tanbun(&[], &"雨\n風".as_bytes()[..6]).refused(&["line 2: not valid"]), "雨\n");
}

#[test]
fn every_member_of_a_gzip_file_is_read() {
    let members = [gzip("{L}\n"), gzip("雨\n")].concat();
    assert_eq!(tanbun(&[path(&file(&members))], "").text(), spell("{1}{2}\n雨\n"));
    assert_eq!(tanbun(&[], members).text(), spell("{1}{2}\n雨\n"));
}

#[test]
fn a_damaged_gzip_file_is_refused() {
    let mut bytes = gzip("{L}\n{L}\n");
    for length in [5, 40, bytes.len() - 3] {
        let cut = file(&bytes[..length]);
        tanbun(&[path(&cut)], "").refused(&[path(&cut), "cut short"]);
    }
    let checksum = bytes.len() - 6;
    bytes[checksum] ^= 1;
    tanbun(&[], bytes).refused(&["checksum"]);
}

#[test]
fn several_files_stay_aligned() {
    let files = [file("雨"), file(""), file("\u{FEFF}風\r\n"), file(utf16("\u{FEFF}雪", u16::to_le_bytes))];
    let [a, b, c, d] = files.each_ref().map(path);
    check(&[a, b, "-", c, d], "{L}", "雨\n{1}{2}\n風\r\n雪");
}

#[test]
fn each_file_counts_its_own_lines() {
    let (good, bad) = (file("一\n二\n三\n"), file(b"\n\xFF\n"));
    tanbun(&[path(&good), path(&bad)], "").refused(&[path(&bad), "line 2:"]);
}

#[test]
fn a_missing_file_is_found_before_any_work() {
    assert_eq!(tanbun(&[path(&file("雨\n")), "missing.txt"], "").refused(&["missing.txt"]), "");
    tanbun(&["."], "").refused(&["is a directory"]);
}

#[test]
fn the_output_file_is_not_read() {
    let both = file("雨\n");
    let append = std::fs::File::options().append(true).open(&both).unwrap();
    let output = std::process::Command::new(BINARY).arg(both.path()).stdout(append).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(&both).unwrap(), "雨\n");
}

#[test]
fn a_huge_line_is_split_like_small_ones() {
    assert!(tanbun(&[], LONG.repeat(10_000)).text() == spell("{1}{2}").repeat(10_000));
}

#[test]
fn a_sentence_that_never_ends_is_copied() {
    let endless = "政府は対策を決定し、".repeat(100_000);
    assert!(tanbun(&[], endless.as_str()).text() == endless);
}

#[cfg(unix)]
#[test]
fn files_that_never_end_are_refused() {
    tanbun(&["/dev/zero"], "").refused(&["line 1: longer than 256 MiB"]);
    tanbun(&["--model", "/dev/zero"], "").refused(&["larger than"]);
}
