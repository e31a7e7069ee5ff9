//! Leads: a whole story as the modifier of one noun.

mod rows;

use tanbun::{EditKind, Options, Piece, Splitter};

const LEAD: &str = "バスが横転して12人がけがをした事故で、県警は運行会社を捜索した。";

fn splitter(options: Options) -> Splitter {
    Splitter::new(Options { min_length: 0, ..options }).unwrap()
}

fn follows_a_lead(piece: &Piece) -> bool {
    piece.connective.as_ref().is_some_and(|word| word.starts_with('こ') && word != "このため")
}

#[test]
fn each_kind_is_closed_or_stays_whole() {
    rows::check("leads.tsv", &splitter(Options::default()), follows_a_lead);
}

#[test]
fn a_lead_is_an_ending_and_a_connective_of_one_cut() {
    let analysis = splitter(Options::default()).analyse(LEAD);
    let rest = &analysis.pieces[1];
    let edits: Vec<_> = analysis.pieces.iter().flat_map(|it| &it.edits).map(|edit| (edit.kind, edit.cut_at)).collect();
    assert_eq!(edits, [(EditKind::Ending, rest.start), (EditKind::Connective, rest.start)]);
    assert_eq!(rest.connective.as_deref(), Some("この事故で"));
    assert!(analysis.marks.iter().all(|mark| !mark.cut));
}

#[test]
fn a_moved_topic_is_undone_with_its_cut() {
    let text = "県は12日、鳥インフルエンザが確認されたことを受け、消毒を命じた。";
    let pieces = splitter(Options::default()).split(text);
    assert_eq!(
        rows::with_edits(text, &pieces, |it| it.kind == EditKind::Subject || it.cut_at != pieces[1].start),
        text
    );
}

#[test]
fn the_options_hold_a_lead_back() {
    assert_eq!(Splitter::default().rewrite(LEAD), LEAD);
    assert_eq!(splitter(Options { min_confidence: 0.99, ..Options::default() }).rewrite(LEAD), LEAD);
    assert_eq!(splitter(Options { protect: vec!["事故".into()], ..Options::default() }).rewrite(LEAD), LEAD);
    assert_eq!(splitter(Options::default()).keeping_sentences_whole().rewrite(LEAD), LEAD);
}
