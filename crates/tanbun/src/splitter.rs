//! The public face of the pipeline.

use std::fmt;

use crate::pipeline::Pipeline;
use crate::{Analysis, Error, Options, Outcome, Piece, Segments, render};

/// Splits long sentences and restores their subjects. Build it once, and share it between threads.
pub struct Splitter(pub(crate) Pipeline);

impl Splitter {
    /// A splitter with these options.
    ///
    /// ```
    /// use tanbun::{Error, Options, Splitter};
    ///
    /// let bad = Options { protect: vec!["(".into()], ..Options::default() };
    /// assert!(matches!(Splitter::new(bad), Err(Error::Pattern { .. })));
    /// ```
    pub fn new(options: Options) -> Result<Self, Error> {
        if !(0.0..=1.0).contains(&options.min_confidence) {
            return Err(Error::Confidence(options.min_confidence));
        }
        Pipeline::new(options).map(Self)
    }

    /// The same splitter, but one that changes nothing: its pieces are the source's own sentences.
    pub fn keeping_sentences_whole(mut self) -> Self {
        self.0.keeps_whole = true;
        self
    }

    /// The text with its long sentences split. Lines are independent, and keep their endings.
    pub fn rewrite(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len() + text.len() / 8);
        self.rewrite_into(text, &mut out);
        out
    }

    /// As [`Splitter::rewrite`], but appends to a buffer.
    pub fn rewrite_into(&self, text: &str, out: &mut String) {
        for line in text.split_inclusive('\n') {
            if !self.0.may_change(line) {
                out.push_str(line);
                continue;
            }
            self.0.run(line, |sentence, rewrite| rewrite.write(line, sentence.bytes.clone(), out));
        }
    }

    /// The pieces of [`Splitter::split`], and what became of each place where a cut was possible.
    pub fn analyse(&self, text: &str) -> Analysis {
        let (mut analysis, mut line_start) = (Analysis::default(), 0);
        for line in text.split_inclusive('\n') {
            self.0.run(line, |sentence, rewrite| {
                analysis
                    .marks
                    .extend(rewrite.outcomes.iter().map(|&mark| Outcome { at: line_start + mark.at, ..mark }));
                render::pieces(line, sentence.bytes.clone(), rewrite.breaks, |mut piece| {
                    piece.for_each_offset(|offset| *offset += line_start);
                    analysis.pieces.push(piece);
                });
            });
            line_start += line.len();
        }
        analysis
    }

    /// What to send a translator of a text.
    pub fn segments(&self, text: &str) -> Segments {
        self.segments_of(&self.split(text))
    }

    /// The same, for a text that is already split.
    pub fn segments_of(&self, pieces: &[Piece]) -> Segments {
        Segments::new(pieces, &self.0.proposer.protector)
    }

    /// One piece for each sentence of the rewritten text, changed or not. An empty text has none.
    ///
    /// ```
    /// let options = tanbun::Options { min_length: 0, ..Default::default() };
    /// let pieces = tanbun::Splitter::new(options)?.split("同社は新しい工場を建てる計画を立てていたが、資材の高騰を理由に着工を見送った。");
    /// assert_eq!(pieces[1].connective.as_deref(), Some("しかし"));
    /// assert_eq!(pieces[1].subject.as_ref().map(|subject| subject.text.as_str()), Some("同社"));
    /// # Ok::<(), tanbun::Error>(())
    /// ```
    pub fn split(&self, text: &str) -> Vec<Piece> {
        self.analyse(text).pieces
    }
}

impl Default for Splitter {
    fn default() -> Self {
        Self::new(Options::default()).expect("the default options are valid")
    }
}

impl fmt::Debug for Splitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Splitter").finish_non_exhaustive()
    }
}
