//! The rules of `fixtures/rules.tsv`, against a scorer that wants every cut. What stays whole, a rule kept whole.

use regex::Regex;

use super::Pipeline;
use crate::propose::{Mark, SubjectQuestion, Tense};
use crate::score::{CandidateScore, CutScores, LinkScores, Point, Scorer, TenseScores};
use crate::syntax::{Parse, Role};
use crate::{Options, Reason};

struct Stub<'a> {
    parse: &'a Parse<'a>,
    /// The words of the row's second column.
    says: &'a str,
}

impl Stub<'_> {
    fn says(&self, word: &str) -> bool {
        self.says.split(' ').any(|said| said == word)
    }

    /// Whether it says `word:` and then the text that ends at this byte, with or without a comma.
    fn says_of(&self, word: &str, end: usize) -> bool {
        let before = self.parse.line()[..end].trim_end_matches('、');
        self.says
            .split(' ')
            .filter_map(|said| said.strip_prefix(word)?.strip_prefix(':'))
            .any(|it| before.ends_with(it))
    }
}

impl Scorer for Stub<'_> {
    fn cut(&self, mark: &Mark) -> CutScores {
        let framed = self.says("framed") || self.says_of("framed", mark.resume);
        let cut = f32::from(!self.says_of("not", mark.resume));
        if framed { CutScores { plain: 0.0, framed: cut } } else { CutScores { plain: cut, framed: 0.0 } }
    }

    fn tense(&self, _: &Mark) -> TenseScores {
        let chosen = if self.says("present") { Tense::Present } else { Tense::Past };
        TenseScores(Tense::ALL.map(|tense| f32::from(tense == chosen && !self.says("unsure"))))
    }

    fn link(&self, _: &Mark) -> LinkScores {
        LinkScores { connective: f32::from(!self.says("preface")), nothing: f32::from(self.says("preface")) }
    }

    /// The phrase that the row names, or else the nearest topic, or else the nearest subject.
    fn subject(&self, question: &SubjectQuestion) -> Vec<CandidateScore> {
        let (parse, all) = (self.parse, &self.parse.bunsetsu);
        let phrases = || question.candidates.iter().map(|candidate| candidate.bunsetsu);
        let is_first_clause = question.clause.closed_by.is_some();
        let named = phrases().find(|&i| {
            let end = parse.bytes(all[i].tokens.clone()).end;
            self.says_of("subject", end) || is_first_clause && self.says_of("inner", end)
        });
        let with = |role| phrases().find(|&i| all[i].role == role);
        let chosen = named.or(with(Role::Topic)).or(with(Role::Subject)).filter(|_| !self.says("nobody"));
        let score = |index| {
            let probability = f32::from(Some(index) == chosen);
            CandidateScore { probability, point: Point { log_p: probability - 2.0, log_q: -2.0 } }
        };
        phrases().map(score).collect()
    }
}

/// The rewritten line, and the reason for each mark that was not cut.
fn rewrite(pipeline: &Pipeline, line: &str, says: &str) -> (String, String) {
    let (mut out, mut reasons) = (String::new(), Vec::new());
    pipeline.proposer.each_sentence(line, |sentence| {
        let questions = pipeline.proposer.questions(&sentence, true);
        let rewrite = questions.map(|it| pipeline.cuts(&it, &Stub { parse: &it.parse, says })).unwrap_or_default();
        rewrite.write(line, sentence.bytes, &mut out);
        reasons.extend(rewrite.outcomes.iter().filter_map(|outcome| outcome.reason.map(Reason::name)));
    });
    (out, if reasons.is_empty() { "-".into() } else { reasons.join(" ") })
}

#[test]
fn each_rule_fires_where_it_should_and_nowhere_else() {
    let table = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/rules.tsv")).unwrap();
    let (pipeline, edit) =
        (Pipeline::new(Options::default()).unwrap(), Regex::new(r"\[(?:([^→\]]*)→)?([^\]]*)\]").unwrap());
    let mut faults = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [rule, says, reasons, marked] = row.splitn(4, '\t').collect::<Vec<_>>().try_into().unwrap();
        let found = rewrite(&pipeline, &edit.replace_all(marked, "$1"), says);
        if found != (edit.replace_all(marked, "$2").into(), reasons.into()) {
            faults.push(format!("{rule}\t{}\t{}", found.1, found.0));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
