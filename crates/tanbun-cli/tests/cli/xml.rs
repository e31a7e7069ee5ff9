//! `--input xml`.

use encoding_rs::{EUC_JP, ISO_2022_JP, SHIFT_JIS};

use crate::*;

const XML: &[&str] = &["--input", "xml"];

#[test]
fn text_and_cdata_are_prose() {
    let document =
        "<a b='雨'><!-- 風 --><c>{L}</c>\r\n<d>\r\n 題\r\n　{L}\r\n</d><e><![CDATA[<p>{L}</p>]]></e><f/></a>";
    check(XML, document, &document.replace("{L}", "{1}{2}"));
}

#[test]
fn a_sentence_runs_through_mixed_content_but_not_from_one_field_to_the_next() {
    let marked =
        |text: &str| spell(text).replace("政府は12", "<org>政府</org>は<n>12</n>").replace("経済", "&#x7D4C;済<x/>");
    check(XML, &format!("<a>{}</a>", marked("{L}")), &format!("<a>{}</a>", marked("{1}{2}")));
    assert_eq!(
        sed(XML, "s/.*/[&]/", "<r><a>雨</a><b>風</b><p>雪が\n  降る</p></r>"),
        "<r><a>[雨]</a><b>[風]</b><p>[雪が降る]</p></r>"
    );
}

#[test]
fn html_in_cdata_is_read_as_html() {
    let feed = "<a><![CDATA[<p><ruby>雨<rt>あめ</rt></ruby></p><pre>風</pre>]]><![CDATA[雨 < 風 >]]></a>";
    let translated = sed(XML, "s/.*/]]>&/", feed);
    assert_eq!(translated, "<a><![CDATA[<p>]]&gt;雨</p><pre>風</pre>]]><![CDATA[]]]]><![CDATA[>雨 < 風 >]]></a>");
}

#[test]
fn element_narrows_it() {
    let args = ["--element", "body"];
    check(
        &args,
        "<a><b>{L}</b><n:body><p>{L}</p></n:body>{L}</a>",
        "<a><b>{L}</b><n:body><p>{1}{2}</p></n:body>{L}</a>",
    );
    tanbun(&args, "<a><b/></a>").refused(&["\"body\"", "\"a\", \"b\""]);
}

#[test]
fn dates_and_addresses_stay_away_from_the_translator() {
    let item = "<item><pubDate>Mon, 04 Jan</pubDate><link>https://a.jp/政府</link><title>雨</title></item>";
    assert_eq!(sed(XML, "s/.*/x/", item), item.replace('雨', "x"));
    assert_eq!(sed(&["--element", "pubDate"], "s/.*/x/", item), item.replace("Mon, 04 Jan", "x"));
}

#[test]
fn the_declared_encoding_is_honoured_and_corrected() {
    let document = |name: &str, text: &str| spell(&format!("<?xml version='1.0' encoding='{name}'?>\n<a>{text}</a>"));
    for encoding in [SHIFT_JIS, EUC_JP, ISO_2022_JP] {
        assert_eq!(
            tanbun(XML, encoding.encode(&document(encoding.name(), "{L}")).0).text(),
            document("UTF-8", "{1}{2}")
        );
    }
    check(XML, &document("utf-8", "雨"), &document("utf-8", "雨"));
    check(&["--input", "xml", "--encoding", "utf-8"], &document("Shift_JIS", "雨"), &document("UTF-8", "雨"));
    check(XML, &document("Shift_JIS", "雨だ"), &document("UTF-8", "雨だ"));
    tanbun(XML, document("klingon", "雨")).refused(&["klingon", "--encoding"]);
}

#[test]
fn an_entity_is_never_expanded() {
    let document = "<!DOCTYPE a [<!ENTITY e '<b>雪</b>'><!ENTITY f SYSTEM 'missing.txt'>]><a>雨&e;と&f;&amp;</a>";
    assert_eq!(sed(XML, "s/雨/x/;s/雪/y/", document), document.replace('雨', "x"));
}

#[test]
fn a_translation_is_escaped_for_its_place() {
    let translated = sed(XML, "s/雨/]]>\\&\\x01/", "<a><b>雨</b><![CDATA[雨]]></a>");
    assert_eq!(translated, "<a><b>]]&gt;&amp; </b><![CDATA[]]]]><![CDATA[>& ]]></a>");
}

#[test]
fn a_malformed_document_is_placed() {
    for (rest, cause) in [
        ("<b></a>", "</b> is due"),
        ("R&D</a>", "not valid XML"),
        ("1 < 2</a>", "&lt;"),
        ("<b c=d/></a>", "in <b>"),
        ("雨", "ends inside <a>"),
        ("<!-- 雨", "not valid XML"),
        ("</a><a/>", "second root"),
        ("</a>雨", "outside the root"),
        (&"<b>".repeat(2000), "1000 deep"),
    ] {
        tanbun(XML, ["<a>\n", rest].concat()).refused(&["line 2", cause]);
    }
}
