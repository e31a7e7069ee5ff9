//! What holds of any run of news: seeded texts, built from clauses.

use fastrand::Rng;
use tanbun::{Method, Model, Options, Splitter};

const OPENINGS: &str = "||警察によると、|【パリ＝共同】|１２日、|また、|　";
const TOPICS: &str = "政府は|県と市は|山田太郎社長(58)は、|３人が|ＮＨＫは|「みらい」は|";
const CLAUSES: &str = "新たな対策を決定し、|計画を立てていたが、|雨量が規制値を超えたため、|「安全が第一だ。急がない」と述べ、|\
    会見を開き，|事故の原因を調べており、|現場を視察したあと、|合意できず、|費用は１，２８０円で、|";
const ENDS: &str =
    "予算案を提出した。|着工を見送りました。|運転を再開する方針だ。|市は窓口を設けた。|初めて優勝。|謝罪した";
const BREAKS: &str = "||\n|\n\n|\r\n| ";

fn text(random: &mut Rng) -> String {
    let parts = [OPENINGS, TOPICS, CLAUSES, CLAUSES, ENDS, BREAKS].repeat(random.usize(1..4));
    parts.iter().map(|choices| random.choice(choices.split('|').collect::<Vec<_>>()).unwrap()).collect()
}

fn for_each_text(mut check: impl FnMut(&str)) {
    let mut random = Rng::with_seed(1);
    (0..500).for_each(|_| check(&text(&mut random)));
}

fn splitter(options: Options) -> Splitter {
    Splitter::new(Options { min_length: 0, ..options }).unwrap()
}

#[test]
fn lines_stay_aligned_and_independent() {
    let (splitter, mut changed) = (splitter(Options::default()), 0);
    for_each_text(|text| {
        let rewritten = splitter.rewrite(text);
        let one_by_one: Vec<String> = text.split('\n').map(|line| splitter.rewrite(line)).collect();
        assert_eq!(rewritten.split('\n').collect::<Vec<_>>(), one_by_one);
        changed += usize::from(rewritten != text);
    });
    assert!(changed > 200);
}

#[test]
fn pieces_tile_the_text_and_copy_what_they_do_not_edit() {
    let splitter = splitter(Options::default());
    for_each_text(|text| {
        let mut from = 0;
        for piece in splitter.split(text) {
            assert_eq!(piece.start, from);
            let mut expected = String::new();
            for edit in &piece.edits {
                expected.extend([&text[from..edit.start], &edit.text]);
                from = edit.end;
            }
            assert_eq!(piece.text, expected + &text[from..piece.end]);
            from = piece.end;
        }
        assert_eq!(from, text.len());
    });
}

/// `rewrite` skips short lines, and without `explain` a complete piece's candidates are never ranked.
#[test]
fn short_cuts_change_nothing() {
    for min_length in [0, Options::MIN_LENGTH] {
        let [quick, thorough] =
            [false, true].map(|explain| Splitter::new(Options { min_length, explain, ..Options::default() }).unwrap());
        for_each_text(|text| {
            assert_eq!(
                quick.rewrite(text),
                thorough.split(text).into_iter().map(|piece| piece.text).collect::<String>()
            );
        });
    }
}

#[test]
fn no_edit_is_less_confident_than_asked() {
    let edits = [0.5, 0.8, 0.95].map(|min_confidence| {
        let (splitter, mut edits) = (splitter(Options { min_confidence, ..Options::default() }), Vec::new());
        for_each_text(|text| edits.extend(splitter.split(text).into_iter().flat_map(|piece| piece.edits)));
        assert!(edits.iter().all(|edit| (min_confidence..=1.0).contains(&edit.confidence)));
        edits.len()
    });
    assert!(edits[0] > edits[1] && edits[1] > edits[2], "{edits:?}");
}

#[test]
fn a_cut_stays_at_the_confidence_that_it_shows() {
    let (default, mut cuts) = (splitter(Options::default()), 0);
    for_each_text(|text| {
        for shown in default.analyse(text).marks.into_iter().filter(|mark| mark.cut).take(1) {
            let is_cut = |min_confidence| {
                let marks = splitter(Options { min_confidence, ..Options::default() }).analyse(text).marks;
                marks.iter().any(|mark| mark.at == shown.at && mark.cut)
            };
            assert!(is_cut(shown.confidence), "{text}");
            cuts += usize::from(shown.confidence < 0.99 && !is_cut(shown.confidence + 0.01));
        }
    });
    assert!(cuts > 100);
}

#[test]
fn every_mark_is_cut_or_has_a_reason() {
    let (splitter, mut refused) = (splitter(Options::default()), 0);
    for_each_text(|text| {
        let analysis = splitter.analyse(text);
        for mark in &analysis.marks {
            assert_eq!(mark.cut, mark.reason.is_none());
            assert!(!mark.cut || analysis.pieces.iter().any(|piece| piece.start == mark.at), "{text}");
            refused += usize::from(!mark.cut);
        }
    });
    assert!(refused > 100);
}

#[test]
fn candidates_are_ranked_by_the_densities_that_they_show() {
    for model in [Model::news(), Model::paper()] {
        let (splitter, mut pairs) =
            (splitter(Options { explain: true, method: Method::Scale, ..Options::with_model(model) }), 0);
        for_each_text(|text| {
            for pair in splitter.split(text).iter().flat_map(|piece| piece.candidates.windows(2)) {
                assert!(pair[0].log_q / pair[0].log_p >= pair[1].log_q / pair[1].log_p);
                pairs += 1;
            }
        });
        assert!(pairs > 100);
    }
}
