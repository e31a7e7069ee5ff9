//! Quotations of several sentences.

mod rows;

use fastrand::Rng;
use tanbun::{EditKind, Options, Piece, Splitter};

const SPOKEN: &str = "監督は「よく守った。次も勝つ」と話した。";

fn is_divided(piece: &Piece) -> bool {
    piece.edits.iter().any(|edit| edit.kind == EditKind::Quotation)
}

#[test]
fn each_kind_is_divided_or_stays_whole() {
    let splitter = Splitter::new(Options { min_length: usize::MAX, ..Options::default() }).unwrap();
    rows::check("quotations.tsv", &splitter, is_divided);
}

#[test]
fn a_splitter_that_keeps_sentences_whole_divides_nothing() {
    let splitter = Splitter::default().keeping_sentences_whole();
    assert_eq!(splitter.rewrite(SPOKEN), SPOKEN);
    assert_eq!(splitter.split(SPOKEN).len(), 1);
}

#[test]
fn the_confidence_is_the_highest_at_which_it_is_divided() {
    let confidence = Splitter::default().split(SPOKEN)[0].edits[0].confidence;
    let at = |min_confidence| Splitter::new(Options { min_confidence, ..Options::default() }).unwrap().rewrite(SPOKEN);
    assert_ne!(at(confidence), SPOKEN);
    assert_eq!(at(confidence + 0.01), SPOKEN);
}

#[test]
fn protected_spans_are_neither_parted_nor_moved() {
    for pattern in ["守った。次", "「.*」", "話した"] {
        let splitter = Splitter::new(Options { protect: vec![pattern.into()], ..Options::default() }).unwrap();
        assert_eq!(splitter.rewrite(SPOKEN), SPOKEN, "{pattern}");
    }
    let tagged = "監督は「<b>よく守った。次も勝つ</b>」と話した。";
    assert_eq!(Splitter::default().rewrite(tagged), tagged);
}

#[test]
fn a_cut_and_a_quotation_can_each_be_undone_alone() {
    let text = "県は新しい庁舎を建てる計画を立てていたが、「資材が高い。人手もない。着工は見送る」と説明した。";
    let analysis = Splitter::new(Options { min_length: 0, ..Options::default() }).unwrap().analyse(text);
    let [_, _, second, _] = &analysis.pieces[..] else { panic!("{:?}", analysis.pieces) };
    assert_eq!(
        rows::with_edits(text, &analysis.pieces, |edit| edit.cut_at == second.start),
        "県は新しい庁舎を建てる計画を立てていたが、「資材が高い」と説明した。「人手もない。」「着工は見送る」"
    );
    let cut = rows::with_edits(text, &analysis.pieces, |edit| edit.cut_at != second.start);
    assert!(
        cut.contains("いた。しかし、") && cut.ends_with("「資材が高い。人手もない。着工は見送る」と説明した。"),
        "{cut}"
    );
    assert_eq!(analysis.marks.len(), 1);
}

/// Parted by `|`. No quoted word occurs outside a quotation.
const OPENINGS: &str = "||監督は|市長は12日、|県警によると、男は|会社は計画を立てていたが、|映画|　";
const WORDS: &str =
    "アメダ|カゼガフク|ユキ（ミゾレ）ダ|『キリ。モヤ』ダ|ハレ、クモリ|https://a.jp/A ダ|<b>ニジ。</b>ダ|ｶﾐﾅﾘ|𠮷ダ";
const STOPS: &str = "。|。|。|！　|？ |。 |…。|。。|、";
const LINKS: &str = "としたうえで、|と述べ、|と話したが、|、||と";
const ENDS: &str = "と話した。|と笑顔を見せました。|と話したという。|と監督は語る。|とは言わなかった。|が公開された。|。||と述べた。\r\n";

fn pick(random: &mut Rng, choices: &'static str) -> &'static str {
    random.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

fn quotation(random: &mut Rng) -> String {
    let (opening, closing) = random.choice([("「", "」"), ("「", "。」"), ("『", "』"), ("“", "”")]).unwrap();
    let mut text = format!("{opening}{}", pick(random, WORDS));
    for _ in 0..random.usize(..4) {
        text.extend([pick(random, STOPS), pick(random, WORDS)]);
    }
    text + closing
}

/// The letters and marks within brackets, or nothing if the brackets do not balance.
fn quoted(text: &str) -> Option<String> {
    let (mut open, mut words) = (Vec::new(), String::new());
    for c in text.chars() {
        if let Some(kind) = "「『“（".chars().position(|bracket| bracket == c) {
            open.push(kind);
        } else if let Some(kind) = "」』”）".chars().position(|bracket| bracket == c) {
            open.pop().filter(|&opened| opened == kind)?;
        } else if !open.is_empty() && c != '。' && !c.is_whitespace() {
            words.push(c);
        }
    }
    open.is_empty().then_some(words)
}

#[test]
fn every_quoted_word_comes_out_once_in_order_and_within_balanced_brackets() {
    let (mut random, mut divided) = (Rng::with_seed(1), 0);
    let splitters = [0, 60].map(|min_length| Splitter::new(Options { min_length, ..Options::default() }).unwrap());
    for _ in 0..3000 {
        let mut text = [pick(&mut random, OPENINGS), &quotation(&mut random)].concat();
        if random.bool() {
            text.extend([pick(&mut random, LINKS), &quotation(&mut random)]);
        }
        text.push_str(pick(&mut random, ENDS));
        let splitter = random.choice(&splitters).unwrap();
        let pieces = splitter.split(&text);
        let words: Option<String> = pieces.iter().map(|piece| quoted(&piece.text)).collect();
        assert_eq!(words, Some(quoted(&text).unwrap()), "{text}");
        assert_eq!(pieces.iter().try_fold(0, |start, it| (it.start == start).then_some(it.end)), Some(text.len()));
        assert_eq!(rows::with_edits(&text, &pieces, |_| true), splitter.rewrite(&text));
        divided += usize::from(pieces.iter().any(is_divided));
    }
    assert!(divided > 1000, "{divided}");
}
