//! `--format html`. maud escapes all that is spliced in.

use maud::{Markup, Render, html};
use tanbun::{Edit, EditKind, Piece};

use super::Record;

pub fn frame() -> (&'static str, &'static str) {
    include_str!("page.html").split_once("<!-- lines -->\n").expect("the page has a place for its lines")
}

pub fn write(Record { line, analysis: tanbun::Analysis { pieces, .. }, translation }: &Record, out: &mut String) {
    if line.text.trim().is_empty() {
        return;
    }
    let least = pieces.iter().flat_map(|piece| &piece.edits).map(|edit| edit.confidence).reduce(f32::min);
    let row = html! {
        article data-confidence=[least] {
            div.place title=(line.file) { (line.number) }
            div.source { @for piece in pieces { (source(&line.text, piece)) } }
            div.result {
                @for (index, piece) in pieces.iter().enumerate() {
                    p.piece { (result(&line.text, piece)) }
                    @if let Some(translation) = translation { p.translation lang="" { (translation.pieces[index]) } }
                    @if !piece.candidates.is_empty() { (candidates(piece)) }
                }
            }
        }
    };
    row.render_to(out);
    out.push('\n');
}

/// The piece's source range, with `mark` in place of what each edit replaces.
fn marked(line: &str, piece: &Piece, mark: impl Fn(&Edit) -> Markup) -> Markup {
    let starts = [piece.start].into_iter().chain(piece.edits.iter().map(|edit| edit.end));
    html! {
        @for (start, edit) in starts.zip(&piece.edits) { (line[start..edit.start]) (mark(edit)) }
        (line[piece.edits.last().map_or(piece.start, |edit| edit.end)..piece.end])
    }
}

fn source(line: &str, piece: &Piece) -> Markup {
    marked(line, piece, |edit| html! { @if edit.kind == EditKind::Ending { del.cut { (line[edit.start..edit.end]) } } })
}

fn result(line: &str, piece: &Piece) -> Markup {
    marked(line, piece, |edit| {
        let kind: &str = edit.kind.into();
        // An attribute, so that the figure is not copied with the text.
        html! { ins class=(kind) title=(kind) data-confidence={ (format!("{:.2}", edit.confidence)) } { (edit.text) } }
    })
}

fn candidates(piece: &Piece) -> Markup {
    html! {
        table.candidates {
            tr { th { "rank" } th { "candidate" } th { "log p" } th { "log q" } th { "confidence" } }
            @for candidate in &piece.candidates {
                tr {
                    td { (candidate.rank) }
                    td { (candidate.text) }
                    @for figure in [candidate.log_p, candidate.log_q, candidate.confidence] {
                        td { (format!("{figure:.2}")) }
                    }
                }
            }
        }
    }
}
