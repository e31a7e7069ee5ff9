//! The frame that ends a sentence, if it can be repeated on an earlier clause.

use std::sync::LazyLock;

use regex::Regex;

use super::{Closing, Cue, Mark, Tense, close};
use crate::morph::{Class, Tags, Token, word_key};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};
use crate::table::rows;
use crate::text::{Folded, is_kanji};

/// `frames.tsv` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FrameKind {
    Hearsay,
    Guess,
    Plan,
    Stance,
    Intent,
    Speech,
}

/// One pattern for all rows, with a group for each, and the rows' kinds.
static FRAMES: LazyLock<(Regex, Vec<FrameKind>)> = LazyLock::new(|| {
    let table: Vec<[&str; 2]> = rows(tanbun_tables::FRAMES).collect();
    let groups: Vec<String> =
        table.iter().enumerate().map(|(row, [_, pattern])| format!("(?<row{row}>{pattern})")).collect();
    let hearsay = table.iter().find(|[kind, _]| *kind == "hearsay").expect("the table has hearsay")[1];
    let pattern = format!("^(?:{})(?:{hearsay})?$", groups.join("|"))
        .replace("<do>", "(?:した|しました|している|しています|する|します)")
        .replace("<how>", "(?<how>[^をはがと]{0,24}?)")
        .replace("<is>", "(?:いる|います|だ|です|である)");
    let kinds = table.iter().map(|[kind, _]| kind.parse().expect("the table names known kinds")).collect();
    (Regex::new(&pattern).expect("the table's patterns are valid"), kinds)
});

/// A frame has at most so many bunsetsu.
const LONGEST: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Repeatable {
    pub kind: FrameKind,
    /// The last predicate under it, and that predicate's last token.
    pub predicate: usize,
    token: usize,
    /// As the source spells it.
    words: String,
}

impl Repeatable {
    /// The longest frame that ends the sentence, if it can cover the clause before the mark.
    pub fn find(parse: &Parse, mark: &Mark) -> Option<Self> {
        let (all, (pattern, kinds)) = (&parse.bunsetsu, &*FRAMES);
        let text = parse.folded.text.trim_end_matches(['。', '．']);
        let first = all[all.len().saturating_sub(LONGEST).max(mark.next)].tokens.start;
        let (token, groups) =
            (first..parse.tokens.len()).filter(|&i| parse.tokens[i].inflects()).find_map(|token| {
                let rest = text.get(parse.folded.slice(0..parse.tokens[token].chars().end).len()..)?;
                Some((token, pattern.is_match(rest).then(|| pattern.captures(rest))??))
            })?;
        let kind = kinds[(0..kinds.len()).find(|row| groups.name(&format!("row{row}")).is_some())?];
        let start = parse.tokens[token].chars().end;
        let how = groups.name("how").filter(|how| !how.is_empty()).map(|how| Folded::char_range(how.range()));
        let end = Folded::char_range(0..text.len()).end;
        let (bytes, source) = (parse.folded.source(start..end), |chars| &parse.line()[parse.folded.source(chars)]);
        let words = how.map_or(source(start..end).into(), |how| {
            [source(start..start + how.start), source(start + how.end..end)].concat()
        });
        let predicate = parse.bunsetsu_of(token);
        // A frame within the frame would be lost: 〜し、〜したと見て捜査しているという.
        let is_purpose = |i: usize| {
            all[i + 1].head == const { word_key("よう") } && !parse.next_predicate(i).tags.contains(Tags::DEMAND)
        };
        let is_inner_frame =
            |i: usize| all[i].scope == Scope::Quoted || all[i].scope == Scope::Framed && !is_purpose(i);
        let has_inner_frame = (mark.next..predicate).any(is_inner_frame)
            || parse.tokens[all[predicate].tokens.start..=token]
                .iter()
                .any(|token| token.is(Tags::MODAL) && !is_wish(token))
            || all[predicate].tags.intersects(Tags::FRAME_NOUN);
        (!has_inner_frame && !parse.sentence.protects(&bytes)).then_some(Self { kind, predicate, token, words })
    }

    /// Whether it follows たい, which has no tense to choose.
    pub fn is_wish(&self, parse: &Parse) -> bool {
        is_wish(&parse.tokens[self.token])
    }

    fn is_yet_to_come(&self) -> bool {
        matches!(self.kind, FrameKind::Plan | FrameKind::Intent)
    }

    /// The tense that the clause takes from the predicate under the frame, where one act simply leads to the next.
    pub fn shared_tense(&self, parse: &Parse, mark: &Mark) -> Option<Tense> {
        let (own, under) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[self.predicate]);
        let is_past = parse.tokens[self.token].is(Tags::PAST);
        let words = &parse.tokens[parse.bunsetsu[parse.clause_start(mark.predicate)].tokens.start..mark.token];
        let is_dated_otherwise = words.iter().any(|word| word.is(if is_past { Tags::LATER } else { Tags::EARLIER }));
        let is_act =
            |b: &Bunsetsu| !b.grammar.contains(Tags::ONGOING) && b.kind != Kind::Adjective && b.kind != Kind::Copula;
        let is_shared = is_wish(&parse.tokens[self.token])
            || !is_dated_otherwise && is_act(own) && (is_past || is_act(under) && !under.tags.contains(Tags::EXIST));
        let is_ongoing = parse.tokens[under.tokens.start..=self.token].iter().any(|token| token.is(Tags::ONGOING));
        is_shared.then_some(if is_past && is_ongoing {
            Tense::PastOngoing
        } else if is_past {
            Tense::Past
        } else {
            Tense::Present
        })
    }

    /// The clause closed under the frame: 侵入し、…盗んだ疑いがある gives 侵入した疑いがある.
    pub fn close(&self, parse: &Parse, mark: &Mark, tense: Tense) -> Option<Closing> {
        let (own, frame) = (&parse.bunsetsu[mark.predicate], self.words.as_str());
        if parse.tokens[parse.bunsetsu[self.predicate].tokens.start..=self.token].iter().any(is_wish) {
            // 増やし、減らしたい考えだ gives 増やしたい考えだ.
            let is_act = own.is_tenseless() && !own.grammar.intersects(Tags::ONGOING | Tags::NEGATIVE | Tags::COPULA);
            let Closing { from, text } = close(parse, mark, Tense::Present, true).filter(|_| is_act)?;
            let wish = Some(&parse.tokens[self.token]).filter(|token| is_wish(token))?;
            return Some(Closing {
                from,
                text: [text.strip_suffix("ます")?, parse.folded.slice(wish.chars()), frame].concat(),
            });
        }
        let mut closing = close(parse, mark, tense, false)?;
        let closed =
            [&parse.line()[parse.bytes(own.tokens.clone()).start.min(closing.from)..closing.from], &closing.text]
                .concat();
        // 〜だ疑い, 〜ますという and 〜した予定だ are not Japanese.
        let is_copula = closed.ends_with('だ') && !tense.is_past();
        let fits = !own.grammar.contains(Tags::POLITE)
            && (!is_copula || frame.starts_with('と'))
            && (!self.is_yet_to_come()
                || tense == Tense::Present && !is_copula && !own.grammar.contains(Tags::ONGOING));
        closing.text.push_str(frame);
        fits.then_some(closing)
    }

    /// Who must be named with the frame in every piece.
    pub fn speaker(&self, parse: &Parse, mark: &Mark) -> Speaker {
        if matches!(self.kind, FrameKind::Hearsay | FrameKind::Guess | FrameKind::Plan) {
            return Speaker::Nobody;
        }
        let (all, later) = (&parse.bunsetsu, &parse.bunsetsu[mark.next..]);
        let topics: Vec<usize> = (0..mark.predicate).filter(|&i| all[i].is_topic() || may_speak(&all[i])).collect();
        let speakers: Vec<usize> = topics.iter().copied().filter(|&i| may_speak(&all[i])).collect();
        let has_own_speaker = later.iter().any(may_speak);
        let has_other_reporter = || {
            let is_person = |&i: &usize| all[i].class == Class::Person;
            Cue::Press.is_in(&self.words) && (parse.source.is_some() || speakers.iter().any(is_person))
        };
        let speaker = match (&speakers[..], &topics[..]) {
            // Each makes plans of their own: 与党は大綱を決め、政府は予算を組むことにしている.
            _ if has_own_speaker && self.kind == FrameKind::Intent => return Speaker::Nobody,
            // In 新聞によると、女王は退位し、…と報じた, it is not the queen who reports.
            _ if self.kind == FrameKind::Speech && has_other_reporter() => return Speaker::Unclear,
            _ if has_own_speaker => return Speaker::Unclear,
            (&[speaker], _) => speaker,
            ([], &[topic]) if self.kind == FrameKind::Speech && is_notion(&all[topic]) => return Speaker::Unclear,
            ([], &[topic]) if !later.iter().any(Bunsetsu::is_topic) => topic,
            ([], _) if self.kind != FrameKind::Speech && !all.iter().any(|b| b.is_subject_like() && b.may_act()) => {
                return Speaker::Nobody;
            }
            _ => return Speaker::Unclear,
        };
        // In 県警は男が侵入し、現金を盗んだと発表した, the second piece would need both of them.
        let is_main = |i: usize| {
            let is_embedded =
                matches!(parse.next_predicate(i).scope, Scope::Relative | Scope::Nominalised | Scope::Adverbial);
            all[i].is_topic()
                || all[i].is_subject_like() && (all[i].comma || !is_embedded || all[i].next_predicate == self.predicate)
        };
        let shares_subject = (speaker + 1..mark.predicate).any(is_main) && !(mark.next..self.predicate).any(is_main);
        if shares_subject { Speaker::Unclear } else { Speaker::Named(speaker) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    Nobody,
    /// A bunsetsu before the mark.
    Named(usize),
    Unclear,
}

fn may_speak(b: &Bunsetsu) -> bool {
    b.is_topic() && (b.may_act() || b.named && b.comma) || b.role == Role::Locus && b.class == Class::Organisation
}

/// 文化は is what somebody speaks of. A name that IPADIC lacks is seldom in kanji.
fn is_notion(b: &Bunsetsu) -> bool {
    !b.named && is_kanji(b.suffix) && !matches!(b.class, Class::Work | Class::Facility | Class::Place)
}

fn is_wish(token: &Token) -> bool {
    token.key == const { word_key("たい") }
}

/// A quick look, before [`Repeatable::find`] is worth its time.
pub(crate) fn ends_in_hearsay(parse: &Parse) -> bool {
    Cue::Hearsay.is_in(parse.text(parse.bunsetsu.len().saturating_sub(3)..parse.bunsetsu.len()))
}
