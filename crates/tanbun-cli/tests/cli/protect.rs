//! Spans that are never cut, changed or repeated.

use crate::*;

const SPANS: [&str; 7] =
    ["https://example.com/a,b.html", "info@example.com", "<b>甲</b>", "<img/>", "{0}", "%s", "｟甲｠"];

#[test]
fn a_span_is_not_repeated_as_a_subject() {
    for span in SPANS {
        let output = tanbun(&["--min-confidence", "0"], LONG.replace("政府", span)).text();
        assert_eq!(output.matches(span).count(), 1, "{output}");
    }
}

#[test]
fn a_span_elsewhere_does_not_stop_a_cut() {
    for span in SPANS {
        let output = tanbun(&[], LONG.replace("物価高", span)).text();
        assert!(output.starts_with(&FIRST.replace("物価高", span)), "{output}");
    }
}

#[test]
fn no_cut_parts_a_pair_of_tags() {
    let tagged = LONG.replace("臨時", "<em>臨時").replace("成立", "成立</em>");
    check(&[], &tagged, &tagged);
}

#[test]
fn protect_adds_spans() {
    check(&["--protect", "北極", "--protect", "決定し、年内"], "{L}", "{L}");
    check(&["--protect", "北極"], "{L}", "{1}{2}");
    assert_eq!(tanbun(&["--protect", "政府"], LONG).text().matches("政府").count(), 1);
}

#[test]
fn a_bad_pattern_is_named() {
    tanbun(&["--protect", "(甲"], LONG).refused(&["(甲", "unclosed group"]);
}
