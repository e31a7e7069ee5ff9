//! The evidence for a piece's subject: what the piece is like, then each phrase that competes for it.

use super::candidate::{Candidate, Clause};
use super::knowledge::{Fact, Knowledge};
use crate::model::feature::{bucket, put};
use crate::morph::{Class, Tags};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// What the features of every phrase need to know of the piece.
pub(crate) struct Context<'a> {
    parse: &'a Parse<'a>,
    clause: &'a Clause,
    knowledge: &'a Knowledge,
    /// The predicate whose subject is sought: the one under a frame such as とみられる or 予定だ.
    predicate: &'a Bunsetsu,
    index: usize,
    /// The piece's first predicate, and the one before the cut.
    first: &'a Bunsetsu,
    previous: &'a Bunsetsu,
    /// The piece's strongest claim to a subject of its own; 0 is none.
    own: u8,
    /// The predicate's kind and voice, and whether it has an object or a quotation.
    valence: u8,
    agency: u8,
    family: u64,
    /// The last phrase before the piece that looks like a main-level subject.
    nearest: Option<&'a Bunsetsu>,
    /// The same as `valence`, for the predicate before the cut.
    previous_valence: u8,
    /// Whether somebody is acted on in the clause before, who may be the one to react: 男を逮捕したが.
    has_patient: bool,
}

fn voice(b: &Bunsetsu) -> u8 {
    match b.kind {
        Kind::Verb if b.marks.contains(Tags::PASSIVE) => 0,
        Kind::Verb if b.tags.intersects(Tags::BECOME | Tags::EXIST) => 1,
        Kind::Verb => 2,
        Kind::Noun if b.class == Class::Action => 2,
        _ => 3,
    }
}

fn valence(parse: &Parse, index: usize) -> u8 {
    let arguments = parse.bunsetsu[..index].iter().rev().take_while(|b| b.governor >= index);
    let acts = arguments
        .into_iter()
        .take_while(|b| !b.scope.is_open())
        .any(|b| b.role == Role::Object || b.role == Role::Quoted || b.role == Role::To && b.class == Class::Quoted);
    voice(&parse.bunsetsu[index]) * 2 + u8::from(acts)
}

impl<'a> Context<'a> {
    pub fn new(parse: &'a Parse<'a>, clause: &'a Clause, knowledge: &'a Knowledge) -> Self {
        let all = &parse.bunsetsu;
        let transparent = parse.frame().filter(|frame| {
            let last = parse.last();
            let impersonal = last.kind != Kind::Verb
                || last.marks.contains(Tags::PASSIVE)
                || last.tags.intersects(Tags::EXIST | Tags::BECOME);
            clause.closed_by.is_none() && frame.predicate >= clause.bunsetsu.start && impersonal
        });
        let index = transparent.map_or(clause.predicate, |frame| frame.predicate);
        let claim = |i: usize| match all[i].role {
            _ if all[i].class == Class::Time => 0,
            Role::Topic => 5,
            Role::Subject if all[i].governor >= index => 4,
            Role::Also if all[i].governor >= index => 3,
            Role::Subject if !parse.governor(i).scope.is_embedded() => 2,
            _ => 1,
        };
        let is_main = |&i: &usize| {
            all[i].is_topic() || all[i].is_subject_like() && (all[i].comma || !parse.governor(i).scope.is_embedded())
        };
        let nearest = (parse.body(clause.bunsetsu.start)..clause.bunsetsu.start).rfind(is_main).map(|i| &all[i]);
        Self {
            nearest,
            previous_valence: valence(parse, clause.opened_by.predicate),
            has_patient: all[..clause.opened_by.predicate].iter().rev().take_while(|b| !b.scope.is_open()).any(|b| {
                b.may_act()
                    && b.class != Class::Place
                    && matches!(b.role, Role::Object | Role::Ni | Role::Case)
                    && b.governor >= clause.opened_by.predicate
            }),
            parse,
            clause,
            knowledge,
            predicate: &all[index],
            index,
            first: &all[all[clause.bunsetsu.start - 1].governor.min(index)],
            previous: &all[clause.opened_by.predicate],
            own: clause.own_phrases(parse).map(claim).max().unwrap_or(0),
            valence: valence(parse, index),
            agency: knowledge.agency(&all[index]),
            family: clause.opened_by.ending.family,
        }
    }

    /// Shared by every option.
    pub fn piece(&self, out: &mut Vec<u32>) {
        let &Self { clause, knowledge, predicate, first, previous, own, valence, agency, .. } = self;
        put!(out;
            Form "piece" (),
            Form "opened" (clause.opened_by.ending.id),
            Form "valence" (valence),
            Form "previous valence" (self.previous_valence),
            Form "size" (bucket(clause.bunsetsu.len())),
            Form "aspect" ((predicate.marks & (Tags::PAST | Tags::ONGOING | Tags::NEGATIVE | Tags::MODAL)).bits()),
            Rivals "own" (own),
            Scope "first" (first.scope, voice(first)),
            Words "predicate" (predicate.voiced()),
            Words "previous" (previous.voiced()),
            Knowledge "agency" (agency),
            Knowledge "previous agency" (knowledge.agency(previous)),
            Knowledge "transitivity" (knowledge.level(Fact::Transitivity(predicate))),
            Classes "tags" ((predicate.tags & Tags::FRAME_VERB).bits(), predicate.class),
        );
    }

    /// The option that the subject is named nowhere, or that there is none.
    pub fn nobody(&self, out: &mut Vec<u32>) {
        let &Self { parse, clause, knowledge, predicate, previous, own, valence, agency, family, .. } = self;
        let all = &parse.bunsetsu;
        let earlier = &all[..clause.bunsetsu.start];
        let topic = earlier.iter().rfind(|b| b.is_topic()).map_or(Class::None, |b| b.class);
        let has_agent = earlier.iter().any(|b| b.is_subject_like() && b.class.is_agent());
        let before = &all[self.index - 1];
        let last = &all[clause.predicate];
        put!(out;
            Form "nobody" (),
            Rivals "nobody nearest" (self.nearest.map_or(0, |rival| 1 + u64::from(rival.may_act()) + 2 * rival.role as u64), valence),
            Form "nobody valence" (valence, own),
            Form "nobody ending" (family, own.min(1)),
            Form "nobody before" (before.shape(), voice(predicate)),
            Form "nobody voices" (voice(previous), valence),
            Form "nobody opening" (all[clause.bunsetsu.start].shape()),
            Classes "nobody topic" (topic, valence),
            Classes "nobody class" (predicate.class, predicate.kind),
            Scope "nobody frame" (self.index != clause.predicate, parse.frame().filter(|_| clause.closed_by.is_none()).map_or(0, |frame| frame.kind.bits())),
            Words "nobody predicate" (predicate.voiced()),
            Words "nobody last" (last.head, before.tail),
            Words "nobody phrase" (before.head, predicate.head),
            Words "nobody first" (all[clause.bunsetsu.start].head),
            Knowledge "nobody agency" (agency, has_agent),
            Knowledge "nobody contained" (knowledge.level(Fact::SelfContained(predicate)), own),
        );
    }

    /// The option that one of the piece's own phrases is the subject.
    pub fn own_phrase(&self, index: usize, out: &mut Vec<u32>) {
        let &Self { parse, clause, knowledge, predicate, valence, agency, .. } = self;
        let b = &parse.bunsetsu[index];
        let governor = parse.governor(index);
        let between = &parse.bunsetsu[index + 1..clause.predicate];
        let direct = b.governor >= self.index;
        let scope = if direct { Scope::Main } else { governor.scope };
        let predicates = between.iter().filter(|b| b.is_predicate()).count().min(3);
        let has_topic = parse.bunsetsu[..clause.bunsetsu.start].iter().any(Bunsetsu::is_topic);
        put!(out;
            Form "inside" (b.role, b.comma),
            Form "inside place" (b.role, index == clause.bunsetsu.start, bucket(b.governor - index), direct),
            Form "inside valence" (b.role, direct, valence),
            Scope "inside scope" (b.role, scope, b.comma),
            Scope "inside leads" (b.role, scope, predicates, parse.bunsetsu.get(b.governor + 1).map_or(0, Bunsetsu::shape)),
            Rivals "inside topic" (b.role, direct, has_topic, b.class.is_agent()),
            Classes "inside class" (b.role, b.class, direct),
            Classes "inside class valence" (b.role, b.class, valence),
            Words "inside word" (b.role, b.head),
            Words "inside tail" (b.tail),
            Words "inside predicate" (b.role, direct, predicate.voiced()),
            Knowledge "inside agency" (b.role, b.class.is_agent(), agency),
            Knowledge "inside fit" (b.role, direct, knowledge.fit(predicate, b.class)),
            Knowledge "inside activity" (b.role, knowledge.level(Fact::Activity(b)), valence),
        );
    }

    /// The option that an earlier phrase is the subject.
    pub fn candidate(&self, candidate: &Candidate, out: &mut Vec<u32>) {
        let &Self { parse, clause, knowledge, predicate, previous, own, valence, agency, family, .. } = self;
        let index = candidate.bunsetsu;
        let (b, next) = (&parse.bunsetsu[index], &parse.bunsetsu[index + 1]);
        let (role, class) = (b.role, b.class);
        let governor = parse.governor(index);
        let adjacent = b.governor >= clause.opened_by.predicate;
        let (topics, subjects) = (candidate.topics.min(2), candidate.subjects.min(2));
        let earlier = &parse.bunsetsu[..index];
        let under_topic = earlier.iter().rfind(|b| b.is_topic()).map_or(0, |b| 1 + u8::from(b.class.is_agent()));
        let (fit, marked) = (candidate.eight[2], b.is_subject_like());
        let in_source = index < parse.body(clause.bunsetsu.start);
        // Whether a later phrase names the same thing, or may: 警視庁…同庁.
        let again = parse.bunsetsu[index + 1..clause.predicate]
            .iter()
            .any(|later| later.suffix == b.suffix && later.is_subject_like());
        put!(out;
            Form "role" (role, b.comma),
            Form "role next" (role, next.role, next.class == Class::Formal),
            Form "role voices" (role, adjacent, voice(governor), valence),
            Scope "role scope" (role, governor.scope, adjacent, b.comma),
            Rivals "role rivals" (role, topics, subjects, under_topic),
            Classes "role class" (role, class),
            Classes "class valence" (marked, class, valence, b.named),
            Rivals "role source" (role, in_source, self.nearest.is_some(), valence),
            Words "word" (marked, b.head),
            Knowledge "fit" (marked, fit, knowledge.level(Fact::Pair(predicate.voiced(), b))),
            Knowledge "class agency" (marked, class, agency),
            Knowledge "prominence" (marked, knowledge.level(Fact::Prominence(b)), b.named),
        );
        if !matches!(
            role,
            Role::Topic | Role::Subject | Role::Also | Role::Locus | Role::Object | Role::CaseTopic | Role::Source
        ) {
            return put!(out; Form "tail" (b.tail, next.tail), Classes "next class" (role, class, next.class));
        }
        let is_nearest = self.nearest.is_some_and(|nearest| std::ptr::eq(nearest, b));
        let activity = knowledge.level(Fact::Activity(b));
        put!(out;
            Form "role ending" (role, family, adjacent),
            Form "role distance" (role, candidate.clauses.min(2), bucket(b.governor - index)),
            Form "role place" (role, earlier.last().map_or(0, Bunsetsu::shape), b.counted),
            Form "role tail" (b.tail),
            Classes "suffix" (b.suffix, valence / 2),
            Classes "role report" (role, b.may_act(), (parse.bunsetsu[clause.predicate].tags & Tags::FRAME_VERB).bits(), subjects + topics > 0),
            Rivals "again" (role, again),
            Rivals "patient" (role, b.may_act(), self.has_patient, family),
            Rivals "pattern" (role, is_nearest, self.previous_valence, valence, own > 1),
            Rivals "agent" (is_nearest, b.may_act(), valence, own > 1),
            Knowledge "agent fit" (is_nearest, b.may_act(), agency),
            Knowledge "first agency" (role, b.may_act(), knowledge.agency(self.first), voice(self.first)),
            Classes "accused" (role, class, predicate.tags.contains(Tags::ACCUSED), governor.tags.contains(Tags::ARREST)),
            Rivals "rival class" (role, b.may_act(), self.nearest.map_or(0, |rival| 1 + 2 * u64::from(rival.may_act()) + 4 * u64::from(is_nearest) + 8 * rival.role as u64), agency > 3),
            Words "verbs" (role, governor.head, predicate.voiced()),
            Rivals "role own" (role, own, class.is_agent()),
            Rivals "rivals valence" (role, subjects, valence, voice(previous)),
            Words "role word" (role, b.word),
            Words "role predicate" (role, predicate.voiced()),
            Words "class predicate" (class, predicate.voiced()),
            Words "role governor" (role, governor.voiced()),
            Classes "role class valence" (role, class, valence),
            Knowledge "role fit" (role, fit),
            Knowledge "activity" (activity, agency),
            Knowledge "activity valence" (activity, valence),
            Knowledge "agencies" (role, knowledge.agency(governor), agency),
        );
    }
}
