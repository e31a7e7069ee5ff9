//! What holds for every input format.

use quick_xml::events::Event;

use crate::*;

/// Each format's options, what stands before and after its records, and one record.
const FORMATS: [(&[&str], [&str; 3]); 6] = [
    (&["--input", "wrapped"], ["", "　{L}\r\n\r\n", ""]),
    (&["--column", "b"], ["a\tb\n", "\"1\t2\"\t\"{L}\n\"\"\"\n", ""]),
    (&["--input", "csv", "--column", "b"], ["a,b\r\n", "1,\"{L}\r\n\"\"\"\r\n", ""]),
    (&["--field", "b"], ["", "{\"a\": [1],\n \"b\": \"{L}\\n\\\"\"}\n", ""]),
    (&["--input", "html"], ["", "<p><b>雨&amp;</b>だ。{L}<!-- > --><script>1<2</script>", ""]),
    (&["--input", "xml"], ["<a>", "<p><b>雨&amp;</b>だ。{L}</p><!-- > --><c><![CDATA[>雨]]></c>", "</a>"]),
];

#[test]
fn a_long_document_is_read_like_a_short_one() {
    for (options, [head, record, foot]) in FORMATS {
        let document = [head, &record.repeat(2000), foot].concat();
        let (input, expected) = (file(spell(&document)), spell(&document.replace("{L}", "{1}{2}")));
        let translated = expected.replace("。政府は年内", "。 政府は年内").replace("だ。政府", "だ。 政府");
        for (mode, translator, expected) in [
            (&["--threads", "1"][..], &[][..], &expected),
            (&["--threads", "3", "--stats"], &[], &expected),
            (&["translate"], &["--", "cat"], &translated),
        ] {
            let run = tanbun(&[mode, options, &[path(&input)], translator].concat(), "");
            assert!(run.code == Some(0) && run.stdout == *expected, "{options:?} {mode:?} {}", run.stderr);
        }
    }
}

#[test]
fn the_extension_names_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let run = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, spell(text)).unwrap();
        tanbun(&[path.to_str().unwrap()], "")
    };
    assert_eq!(run("a.HTM.gz", "<pre>\n{L}").text(), spell("<pre>\n{L}"));
    assert_eq!(run("a.tsv", "1\t{L}").text(), spell("1\t{1}{2}"));
    run("a.csv", "id,body\n").refused(&["a.csv", "--column"]);
    run("a.jsonl", "{}").refused(&["--field"]);
    run("a.rss", "<a>").refused(&["XML"]);
}

#[test]
fn an_option_of_another_format_is_bad_usage() {
    let run = tanbun(&["--input", "html", "--field", "text"], "");
    assert!(run.code == Some(2) && run.stderr.contains("--field is for --input jsonl"));
}

#[test]
fn jsonl_places_the_prose_of_a_document() {
    let objects = tanbun(&["--field", "b", "--format", "jsonl"], "\n{\"b\": \"雨\\n風\"}\n").json();
    let places: Vec<_> = objects.iter().map(|it| serde_json::json!([it["line"], it["field"], it["text"]])).collect();
    assert_eq!(places, [serde_json::json!([2, "b", "雨"]), serde_json::json!([2, "b", "風"])]);
    check(&["--input", "html", "--format", "lines"], "<h1>雨</h1><p><b>{L}</b>", "雨\n{1}\n{2}\n");
}

/// The long sentence with markup strewn through it.
fn strewn(random: &mut fastrand::Rng, shards: &[&str]) -> String {
    LONG.chars()
        .map(|c| format!("{}{c}", if random.usize(..8) == 0 { random.choice(shards).unwrap() } else { "" }))
        .collect()
}

#[test]
fn any_tag_soup_comes_back_whole() {
    let shards: Vec<_> =
        "<b> </b> <p> </p> <a> </a> <ruby> <rt> </ruby> <code> </code> <br> <img> <!-- --> < > & &amp &#12290; \
        <title> </title> <script> </script> \r \r\n \n </ <? <! <i\r\nx='> ' \0 <rb> <wbr>"
            .split(' ')
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let page: String =
        (0..1500).map(|_| format!("<div>{}'>--></script></title></div>", strewn(&mut random, &shards))).collect();
    assert!(tanbun(&["--input", "html", "--min-length", "9999"], page.as_str()).text() == page);
    let tags = |text: &str| text.matches(['<', '>']).collect::<String>();
    let split = tanbun(&["--input", "html", "--min-length", "0"], page.as_str()).text();
    assert!(split != page && tags(&split) == tags(&page));
    assert!(sed(&["--input", "html", "--min-length", "0"], "s/国会/Diet/", &page).contains("Diet"));
}

#[test]
fn xml_stays_well_formed_whatever_the_translator_does() {
    let shards = [
        "<b>雨</b>",
        "<b><i>雨</i><br/>風</b>",
        "<x/>",
        "&lt;",
        "<ruby>雨<rt>あ</rt></ruby>",
        "<code>1</code>",
        "\n",
        "<b><![CDATA[雨]]>風</b>",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let body: String =
        (0..200).map(|n| format!("<{0}>{1}</{0}>", ["p", "t"][n % 2], strewn(&mut random, &shards))).collect();
    for script in ["s/<[^>]*>//", "s,</[^>]*>,,g", "s/.*/&&/", r"s/\(<[^>]*>\)\(.*\)\(<[^>]*>\)/\3\2\1/", "s/>//"] {
        let translated = sed(&["--input", "xml", "--min-length", "0"], script, &format!("<a>{body}</a>"));
        let (mut reader, mut depth) = (quick_xml::Reader::from_str(&translated), 0);
        loop {
            match reader.read_event().unwrap() {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Eof => break,
                _ => {}
            }
        }
        assert_eq!(depth, 0);
        assert_eq!(translated.matches("<code>1</code>").count(), body.matches("<code>").count(), "{script}");
    }
}
