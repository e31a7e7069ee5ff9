//! `--format html`: the review page. maud escapes all that is spliced in.

use maud::{Html, html};
use serde::Serialize;
use tanbun::{Edit, EditKind, Piece};

use super::Record;
use crate::prose::Line;
use crate::sentence::{Sentence, sentences, shown};

/// What stands before the first line. It says that the page is unfinished, and only a footer takes that back.
pub const HEADER: &str = concat!(
    include_str!("head.html"),
    "<style>\n",
    include_str!("page.css"),
    "</style>\n<script>\n",
    include_str!("page.js"),
    "</script>\n",
    include_str!("body.html"),
);

#[derive(Clone, Copy)]
pub struct Settings {
    pub min_length: usize,
    pub explains: bool,
    pub names_files: bool,
}

pub fn footer(failure: Option<&anyhow::Error>) -> String {
    let outcome = html! {
        style { "#unfinished { display: none; }" }
        @if let Some(error) = failure {
            p #outcome.warning role="alert" {
                strong { "This run failed: " } (format!("{error:#}")) ". "
                "Lines may be missing, and a translation may stand under the wrong sentence."
            }
        } @else {
            p #outcome hidden {}
        }
    };
    format!("</main>\n{}\n</body>\n</html>\n", outcome.into_string())
}

pub fn write(Record { line, analysis, translation }: &Record, settings: Settings, out: &mut String) {
    let pieces = &analysis.pieces;
    let least = pieces.iter().flat_map(|piece| &piece.edits).map(|edit| edit.confidence).reduce(f32::min);
    let row = html! {
        @if line.text.trim().is_empty() {
            data hidden value=(output(line, pieces)) {}
        } @else {
            article data-confidence=[least] data-output=(output(line, pieces)) {
                div.place title=(line.file) {
                    @if settings.names_files { span.file { (line.file) } " " }
                    (line.number)
                    @if let Some(field) = line.field() { " " span.field { (field) } }
                }
                div.source { @for piece in pieces { (source(&line.text, piece)) } }
                div.result {
                    @for (index, piece) in pieces.iter().enumerate() {
                        p.piece data-end=(piece.end) { (result(&line.text, piece)) }
                        @if let Some(translation) = translation { p.translation lang="" { (translation.pieces[index]) } }
                        @if !piece.candidates.is_empty() { (candidates(piece)) }
                    }
                }
                @for sentence in sentences(&line.text, analysis) {
                    @if settings.explains || !sentence.is_split() { (reasons(&sentence, settings.min_length)) }
                }
            }
        }
    };
    out.push_str(&row.into_string());
    out.push('\n');
}

/// A stretch of what `--format text` would write, for the page to download.
#[derive(Serialize)]
#[serde(untagged)]
enum Stretch<'a> {
    Copied(&'a str),
    Edited { old: &'a str, new: &'a str },
}

/// As JSON, which keeps the line endings and control characters that a browser would change.
fn output(line: &Line, pieces: &[Piece]) -> String {
    let (source, splices) = (line.source(), line.splices(pieces));
    let (mut stretches, mut from) = (vec![Stretch::Copied(line.before())], 0);
    for splice in &splices {
        stretches.push(Stretch::Copied(&source[from..splice.source.start]));
        stretches.push(Stretch::Edited { old: &source[splice.source.clone()], new: &splice.text });
        from = splice.source.end;
    }
    stretches.extend([Stretch::Copied(&source[from..]), Stretch::Copied(line.after())]);
    stretches.retain(|stretch| !matches!(stretch, Stretch::Copied("")));
    serde_json::to_string(&stretches).expect("no key is other than a string")
}

/// The piece's source range, with `mark` in place of what each edit replaces.
fn marked(line: &str, piece: &Piece, mark: impl Fn(&Edit, &str) -> Html) -> Html {
    let starts = [piece.start].into_iter().chain(piece.edits.iter().map(|edit| edit.end));
    html! {
        @for (start, edit) in starts.zip(&piece.edits) {
            (line[start..edit.start]) (mark(edit, &line[edit.start..edit.end]))
        }
        (line[piece.edits.last().map_or(piece.start, |edit| edit.end)..piece.end])
    }
}

fn source(line: &str, piece: &Piece) -> Html {
    marked(line, piece, |edit, old| html! { @if !old.is_empty() { del.cut data-start=(edit.start) { (old) } } })
}

fn result(line: &str, piece: &Piece) -> Html {
    marked(line, piece, |edit, old| {
        let kind: &str = edit.kind.into();
        let action = if edit.kind == EditKind::Subject { "Reject this subject" } else { "Reject this cut" };
        // The confidence is an attribute, so that it is not copied with the text.
        html! {
            ins class=(kind) role="button" tabindex="0" aria-pressed="false" title=(action) data-cut=(edit.cut_at)
                data-start=(edit.start) data-old=(old) data-confidence=(shown(edit.confidence)) { (edit.text) }
        }
    })
}

/// Why the sentence was not cut, at each place where it could have been.
fn reasons(sentence: &Sentence, min_length: usize) -> Html {
    html! {
        @for mark in sentence.marks {
            @if let Some(reason) = mark.reason {
                p.why lang="en" title=(reason.name()) {
                    "Not cut after " q lang="ja" { (sentence.words_before(mark.at)) } " (" (shown(mark.confidence)) "). "
                    (reason.meaning())
                }
            }
        }
        @if let Some(why) = sentence.why_unmarked(min_length) {
            p.why lang="en" { "Not cut: " q lang="ja" { (sentence.last_words()) } " " (why) }
        }
    }
}

fn candidates(piece: &Piece) -> Html {
    html! {
        table.candidates {
            tr { th { "rank" } th { "candidate" } th { "log p" } th { "log q" } th { "confidence" } }
            @for candidate in &piece.candidates {
                tr {
                    td { (candidate.rank) }
                    td { (candidate.text) }
                    @for figure in [candidate.log_p, candidate.log_q] { td { (format!("{figure:.2}")) } }
                    td { (shown(candidate.confidence)) }
                }
            }
        }
    }
}
