//! What the labels allow: the one reading of them that training and scoring share.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::corpus::{Cut, Labelled, Labelling, Link, Mark, Need};

static AFTER_HEAD_NOUN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:\s*[（(][^）)]*[）)]|など|ら|たち|[」』\s])*").expect("the pattern is valid"));

const CONNECTIVES: [(Link, &str); 6] = [
    (Link::But, "しかし だが ただ でも それでも ところが それにもかかわらず"),
    (Link::Consequence, "このため そのため その結果 この結果 これにより これを受け したがって そこで"),
    (Link::Then, "その後 すると その上で そのうえで"),
    (Link::Moreover, "また さらに 同時に 加えて このほか そのほか あわせて そのうえ その上"),
    (Link::Whereas, "一方 その一方 これに対し それに対し 他方"),
    (Link::And, "そして"),
];

/// The subjects that a piece may be given, each by the byte after its head noun.
#[derive(Default)]
pub struct View {
    /// Empty if the piece is complete.
    pub needed: Vec<usize>,
    pub acceptable: Vec<usize>,
    /// Whether the subject is missing, and named nowhere in the sentence.
    pub unnamed: bool,
}

impl Labelled {
    /// Each labelling's mark at a byte.
    pub fn marks_at(&self, at: usize) -> impl Iterator<Item = &Mark> {
        self.labellings.iter().flat_map(|labelling| &labelling.marks).filter(move |mark| mark.at == at)
    }

    /// One view for each labelling that has such a piece.
    pub fn views(&self, piece: &Range<usize>) -> Vec<View> {
        self.labellings.iter().filter_map(|labelling| labelling.view(piece, self.text.len())).collect()
    }

    /// Whether a phrase ends on one of these head nouns.
    pub fn names(&self, phrase: &Range<usize>, heads: &[usize]) -> bool {
        heads.iter().any(|&end| {
            let slack = || AFTER_HEAD_NOUN.find(&self.text[end..]).map_or(0, |found| found.end());
            phrase.start < end && end <= phrase.end && phrase.end <= end + slack()
        })
    }
}

impl Labelling {
    fn view(&self, piece: &Range<usize>, length: usize) -> Option<View> {
        let cuts = self.marks.iter().filter(|mark| mark.cut != Cut::No);
        let opens =
            || [(0, &self.first)].into_iter().chain(cuts.clone().filter_map(|m| Some((m.at, m.subject.as_ref()?))));
        let is_bound = |bound| bound == length || opens().any(|(at, _)| at == bound);
        if !is_bound(piece.start) || !is_bound(piece.end) {
            return None;
        }
        let mut view = View::default();
        for (_, subject) in opens().filter(|(at, _)| piece.contains(at)) {
            let is_outside = !subject.spans.iter().any(|(start, _)| piece.contains(start));
            let heads = subject.spans.iter().map(|&(_, end)| end).filter(|_| is_outside);
            view.needed = heads.clone().filter(|_| subject.need == Need::Restore).collect();
            view.acceptable.extend(heads);
            view.unnamed = subject.need == Need::None;
        }
        Some(view)
    }
}

impl Mark {
    /// Whether a piece closes in one of the listed endings, if any are listed.
    pub fn ends(&self, piece: &str) -> bool {
        let piece = piece.trim_end_matches(['。', '．', ' ']);
        self.endings.as_ref().is_none_or(|endings| endings.iter().any(|ending| piece.ends_with(ending)))
    }

    /// Whether a listed ending is the end of this clause and then a frame: 侵入した, and 侵入した疑いがある.
    pub fn frames(&self, clause: &str) -> bool {
        let opens_frame = |rest: &str| rest.starts_with(|c: char| "とこもおよつ".contains(c) || c > 'ヿ');
        self.endings.iter().flatten().any(|ending| {
            let mut parts = ending.char_indices().skip(2).map(|(at, _)| ending.split_at(at));
            parts.any(|(predicate, rest)| clause.ends_with(predicate) && opens_frame(rest))
        })
    }
}

impl Link {
    /// The kind of connective that a text opens with.
    pub fn opening(text: &str) -> Option<Self> {
        let words = CONNECTIVES.iter().flat_map(|&(link, words)| words.split(' ').map(move |word| (link, word)));
        words.filter(|(_, word)| text.starts_with(word)).max_by_key(|(_, word)| word.len()).map(|(link, _)| link)
    }

    /// Whether a connective of this kind, or none at all, keeps the meaning.
    pub fn is_kept_by(self, connective: Option<Self>) -> bool {
        use Link::{And, But, Consequence, Moreover, Then, Whereas};
        matches!(
            (self, connective),
            (And | Moreover, None | Some(And | Moreover))
                | (But | Whereas, Some(But | Whereas))
                | (Consequence, Some(Consequence))
                | (Then, Some(Then | And | Consequence))
        )
    }
}
