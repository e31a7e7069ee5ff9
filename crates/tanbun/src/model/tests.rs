//! A model of format 1 gives the probabilities that it gave when it was released.

use crate::decide::Decider;
use crate::propose::{Proposer, Questions};
use crate::score::Scorer;
use crate::{Model, Options, UserDictionary};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// For each mark, the figures that `probabilities.tsv` lists.
fn figures(model: &Model, questions: &Questions) -> Vec<Vec<f32>> {
    let scorer = &model.scorer(&questions.parse);
    let decider = Decider { questions, scorer, settings: Options::with_model(model.clone()).settings() };
    let mut all = Vec::new();
    for (index, mark) in questions.marks.iter().enumerate() {
        let (cut, link) = (decider.verdict(mark), scorer.link(mark));
        let mut row = [&[cut.plain, cut.framed][..], &scorer.tense(mark).0, &[link.connective, link.nothing]].concat();
        if let Some(question) = questions.subject(mark, questions.marks.get(index + 1)) {
            for ranked in decider.rank(&question).iter().take(3) {
                row.extend([ranked.score.probability, ranked.score.point.log_p, ranked.score.point.log_q]);
            }
        }
        all.push(row);
    }
    all
}

#[test]
fn format_1_gives_the_probabilities_that_were_recorded() {
    let model = Model::from_bytes(&fixture("news.tanbun")).unwrap();
    let proposer = Proposer::new(&[], &UserDictionary::default()).unwrap();
    let table = String::from_utf8(fixture("probabilities.tsv")).unwrap();
    let mut checked = 0;
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let (text, recorded) = row.split_once('\t').unwrap();
        let recorded: Vec<f32> = recorded.split(['\t', ' ']).map(|figure| figure.parse().unwrap()).collect();
        proposer.each_sentence(text, |sentence| {
            let found = figures(&model, &proposer.questions(&sentence, true).unwrap()).concat();
            let is_close = found.iter().zip(&recorded).all(|(found, recorded)| (found - recorded).abs() < 1e-3);
            assert!(found.len() == recorded.len() && is_close, "{text}: {found:?}");
            checked += 1;
        });
    }
    assert!(checked > 300);
}
