//! User dictionaries.

use tanbun::{Error, Options, Splitter, UserDictionary};

const SENTENCE: &str = "ひかりのはねは新しい工場を県内に建設し、従業員を百人採用した。";

fn splitter(rows: &str) -> Splitter {
    let user_dictionary = UserDictionary::parse(rows).unwrap();
    Splitter::new(Options { user_dictionary, min_length: 0, explain: true, ..Options::default() }).unwrap()
}

#[test]
fn a_large_dictionary_gives_what_a_small_one_does() {
    let names = "ひかりのはね\torganisation\nひかりのはねだ\n県内\tplace\n";
    let padding: String = ('一'..='鿿').map(|c| format!("{c}{}\n", "ヰ".repeat(30))).collect();
    let pieces = splitter(names).split(SENTENCE);
    assert_ne!(pieces, splitter(&padding).split(SENTENCE));
    assert_eq!(pieces, splitter(&(padding + names)).split(SENTENCE));
}

#[test]
fn a_misspelt_class_is_refused() {
    for row in
        ["みらい号\tdragon", "みらい号,dragon", "みらい号, 乗り物", "Foo,Company", "Foo, vehicel", "Foo, Organisaton"]
    {
        let error = UserDictionary::parse(row).unwrap_err();
        assert!(matches!(error, Error::UserDictionary { line: 1, cause } if cause.contains("unknown class")), "{row}");
    }
}
