//! `--input html`.

use encoding_rs::SHIFT_JIS;

use crate::*;

const HTML: &[&str] = &["--input", "html"];

/// What the translator is sent of a page.
fn sent(page: &str) -> Vec<String> {
    let log = file("");
    tanbun(&["translate", "--input", "html", "--", "tee", path(&log)], spell(page)).text();
    std::fs::read_to_string(&log).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_sentence_runs_through_tags_entities_and_line_breaks() {
    for (plain, marked) in [
        ("物価高", "<b class='x'>物価高</b>"),
        ("政府は12", "<a href=/>政府</a>は&#49;2"),
        ("経済対策", "経済\r\n   対<!-- x -->策<img src=a>"),
        ("決定", "<ruby>決<rt>けっ</rt>定<rp>(<rt>てい<rp>)</ruby>"),
        ("決定し", "<i>決定し</i>"),
    ] {
        let page = |text: &str| format!("<P><span>{}</span>\n", spell(text).replace(plain, marked));
        check(HTML, &page("{L}"), &page("{1}{2}"));
    }
}

#[test]
fn new_words_go_between_the_tags_around_a_cut() {
    let page = LONG.replace("し、年内", "し<b>、</b><i>年内</i>");
    check(HTML, &page, &spell("{1}{2}").replace("した。政府は年内", "し<b>た。</b>政府は<i>年内</i>"));
}

#[test]
fn what_is_not_prose_is_copied() {
    for other in [
        "<script>a<b;'</p>{L}'</script>",
        "<style>{L}</style><textarea>{L}</textarea>",
        "<pre><b>{L}</b></pre>",
        "<code>{L}<br>{L}</code>",
        "<div translate=no><div>{L}</div>{L}</div>",
        "<span translate=NO><span>{L}</span>{L}</span>",
        "<p translate=no>{L}",
        "<ul><li translate=no>{L}<ul><li>{L}</ul><li></ul>",
        "<!-- {L} --><img alt='>{L}'>",
    ] {
        check(HTML, &format!("{other}<p>{{L}}"), &format!("{other}<p>{{1}}{{2}}"));
    }
    check(HTML, "<title>{L}</title><script>{L}", "<title>{1}{2}</title><script>{L}");
    check(HTML, "<p translate=no>{L}<b translate=yes>{L}</b>{L}", "<p translate=no>{L}<b translate=yes>{1}{2}</b>{L}");
}

#[test]
fn the_translator_sees_prose_and_the_tags_inside_it() {
    assert_eq!(sent("<p><ruby>雨<rp>(</rp><rt>あめ</rt><rp>)</rp></ruby>と<b>R&amp;D</b>だ。"), ["雨と<b>R&D</b>だ。"]);
    assert_eq!(sent("<a href=/><img src=a> 雨</a> | <a href=/b>風</a><br>雪"), ["雨", "風", "雪"]);
    assert_eq!(sent("<a href=/>雨だ</a>。"), ["<a href=/>雨だ</a>。"]);
    assert_eq!(sent("<p>雨は<code>ls</code>だ。"), ["雨は<code id=\"1\"/>だ。"]);
}

#[test]
fn a_translation_stays_text_but_for_its_own_tags() {
    let page = "<p>雨<a href=\"/?a&amp;b\">風</a>雪<code>ls</code>霧</p>";
    for (script, expected) in [
        ("s/雨/<script>\\&/", "<p>&lt;script&gt;&amp;<a href=\"/?a&amp;b\">風</a>雪<code>ls</code>霧</p>"),
        ("s/<[^>]*>//g", "<p>雨風雪霧<code>ls</code></p>"),
        ("s,</a>,,", "<p>雨<a href=\"/?a&amp;b\">風雪<code>ls</code>霧</a></p>"),
        ("s/<a[^>]*>/< a>/", "<p>雨&lt; a&gt;風雪<code>ls</code>霧</p>"),
    ] {
        assert_eq!(sed(HTML, script, page), expected);
    }
    assert_eq!(sed(HTML, "s/雨/x/", "雨&lt;b&gt;&amp;lt;と<b>風</b>"), "x&lt;b&gt;&amp;lt;と<b>風</b>");
}

#[test]
fn the_declared_encoding_is_honoured_and_corrected() {
    for meta in ["<meta charset=NAME>", "<META HTTP-EQUIV='Content-Type' CONTENT='text/html; charset=NAME'>"] {
        let page = spell(&format!("<title>雨</title>{}<p>{{L}}", meta.replace("NAME", "Shift_JIS")));
        let expected = spell(&format!("<title>雨</title>{}<p>{{1}}{{2}}", meta.replace("NAME", "UTF-8")));
        assert_eq!(tanbun(HTML, SHIFT_JIS.encode(&page).0).text(), expected);
    }
    let other = "<meta name=description content='charset=euc-jp'><meta charset=utf-8>雨";
    check(HTML, other, other);
}

#[test]
fn only_true_nesting_counts_against_the_limit() {
    tanbun(HTML, "<div>\n".repeat(2000)).refused(&["line 1001", "1000 deep"]);
    let unclosed = ["<font>雨<br>", "<p>雨", "<li><p>雨", "<tr><td>雨<td>風"].map(|tags| tags.repeat(2000)).concat();
    assert!(tanbun(HTML, unclosed.as_str()).text() == unclosed);
}
