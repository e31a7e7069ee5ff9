//! Where sentences end. `|` marks each boundary.

#[track_caller]
fn check(marked: &str) {
    let pieces = tanbun::Splitter::default().split(&marked.replace('|', ""));
    assert_eq!(pieces.iter().map(|piece| piece.text.as_str()).collect::<Vec<_>>().join("|"), marked);
}

#[test]
fn stops_end_a_sentence() {
    check("雨が降った。|風も吹いた！|本当か？　|本当だ．|以上");
}

#[test]
fn stops_in_quotations_and_brackets_do_not() {
    check("「雨だ。風だ。」と述べた。|工事（来春に終わる。費用は未定）を始めた。");
}

#[test]
fn marks_in_numbers_and_names_do_not() {
    check("料金は１，２８０円で３．５％上がる。|Yahoo!ニュースが伝えた。|モーニング娘。の公演だ。");
}

#[test]
fn an_unmatched_bracket_does_not_swallow_the_line() {
    check("知事は「雨だと述べた。|風も吹いた。");
    check("雨だ」と述べた。|風も吹いた。");
}

#[test]
fn two_stray_brackets_far_apart_are_no_pair() {
    check(&format!("知事は「雨だ。|{}風だ」と述べた。", "雨が降った。|".repeat(400)));
    check(&format!("知事は「雨だ。{}風だ」と述べた。", "雨が降った。".repeat(100)));
}

#[test]
fn a_closing_note_stays_with_its_sentence() {
    check("雨が降った。（共同）");
    check("雨が降った。|（東京）風も吹いた。");
}

#[test]
fn a_grapheme_is_never_parted() {
    check("雨が降った。\u{3099}風も吹いた。");
}

#[test]
fn a_separator_ends_a_sentence_but_a_space_does_not() {
    check("政府の対応\r|県は決めた\t\t|市も 決めた\u{2028}|以上\r\n");
}
