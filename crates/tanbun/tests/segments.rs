//! What a translator is sent. ⟦…⟧ marks each segment in the joined text.

use fastrand::Rng;
use tanbun::{Options, Splitter, Translation};

fn translate(splitter: &Splitter, text: &str) -> Translation {
    let segments = splitter.segments(text);
    let answers: Vec<String> = segments.iter().map(|segment| format!("⟦{segment}⟧")).collect();
    segments.join(&answers, " ").unwrap()
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(translate(&Splitter::default(), text).text, expected);
}

#[test]
fn the_joiner_stands_between_two_sentences() {
    check("雨だ。風だ？　雪だ。\n晴れだ。", "⟦雨だ。⟧ ⟦風だ？⟧ ⟦雪だ。⟧\n⟦晴れだ。⟧");
}

#[test]
fn indentation_and_tabs_survive() {
    check("　　雨だ。\t風だ。\t\r\n\n\t 雪だ。 ", "　　⟦雨だ。⟧\t⟦風だ。⟧\t\r\n\n\t ⟦雪だ。⟧ ");
}

#[test]
fn block_tags_are_copied_and_take_no_joiner() {
    check(" <p>雨だ。風だ。</p> <p>雪<br>霧</p>", " <p>⟦雨だ。⟧ ⟦風だ。⟧</p> <p>⟦雪⟧<br>⟦霧⟧</p>");
}

#[test]
fn the_words_within_inline_tags_are_sent() {
    check("<li><a href=\"a\">雨だ。風だ。</a></li>", "<li>⟦<a href=\"a\">雨だ。風だ。</a>⟧</li>");
}

#[test]
fn a_paragraph_sign_is_copied_but_a_minus_sign_is_sent() {
    check("◆雨が降った▼風も吹いた▼", "◆⟦雨が降った⟧ ▼⟦風も吹いた⟧▼");
    check("▼3.2％の減少だ。▼を押す。", "⟦▼3.2％の減少だ。⟧ ⟦▼を押す。⟧");
}

#[test]
fn a_subtitles_line_break_is_copied_between_sentences() {
    check(r"雨だ。\N風が\N吹く。\n", r"⟦雨だ。⟧\N⟦風が\N吹く。⟧\n");
}

#[test]
fn what_has_no_letters_is_not_sent() {
    for text in ["00:00:01,000 --> 00:00:04,200", "♪～", "<img alt=\"雨の日\">", "{0} %s", "<!-- 雨だ -->", "ーーー"]
    {
        check(text, text);
    }
    let translation = translate(&Splitter::default(), "受付を始めた。https://example.com/a\n");
    assert_eq!(translation.text, "⟦受付を始めた。⟧ https://example.com/a\n");
    assert_eq!(translation.pieces, ["⟦受付を始めた。⟧", "https://example.com/a"]);
}

#[test]
fn words_that_only_look_protected_are_sent() {
    for text in ["<NHKの調査>", "https://example.com/をご覧ください。"] {
        check(text, &format!("⟦{text}⟧"));
    }
}

#[test]
fn a_users_pattern_is_matched_against_the_line() {
    let splitter = Splitter::new(Options { protect: vec!["^[A-Z]+".into()], ..Options::default() }).unwrap();
    assert_eq!(translate(&splitter, "ID\tOK\t雨だ。").text, "ID\t⟦OK⟧\t⟦雨だ。⟧");
}

#[test]
fn a_blank_answer_leaves_the_source() {
    let translation = Splitter::default().segments("<p>雨だ。風だ。").join(&["Rain.", " "], " ").unwrap();
    assert_eq!((translation.text.as_str(), translation.unanswered), ("<p>Rain. 風だ。", vec![1]));
}

#[test]
fn an_echo_loses_nothing_but_spaces() {
    let shards: Vec<&str> = "雨だ|円安|は|と|。|？|．|▼|◆|「|」|‘|’|（|）|<p>|</p>|<br>|<b>|</b>|\\N|3| |　|\t|\n|♪|\u{3099}|\u{600}|www.a.jp"
        .split('|')
        .collect();
    let visible = |text: &str| text.replace([' ', '　'], "");
    let mut random = Rng::with_seed(1);
    for protect in [vec![], vec![r"\s+.".into()]] {
        let splitter = Splitter::new(Options { protect, ..Options::default() }).unwrap();
        for _ in 0..10_000 {
            let text: String = (0..random.usize(..12)).map(|_| *random.choice(&shards).unwrap()).collect();
            let segments = splitter.segments(&text);
            let sent: Vec<&str> = segments.iter().collect();
            assert!(
                sent.iter().all(|segment| segment.contains(char::is_alphabetic) && !segment.contains('\n')),
                "{text:?}"
            );
            let echo = segments.join(&sent, "").unwrap();
            assert_eq!(visible(&echo.text), visible(&splitter.rewrite(&text)));
            assert_eq!(echo.pieces.len(), splitter.split(&text).len());
        }
    }
}
