//! The evidence for a piece's subject: what the piece is like, then each phrase that competes for it.

use super::context::{Claim, Context, voice};
use super::feature::{bucket, pack, put};
use super::knowledge::Fact;
use crate::morph::{Class, Tags};
use crate::propose::{Candidate, Topic};
use crate::syntax::{Bunsetsu, Role, Scope};

impl Context<'_> {
    /// Shared by every option.
    pub fn piece(&self, out: &mut Vec<u32>) {
        let &Self { clause, knowledge, predicate, first, previous, own, agency, .. } = self;
        let valence = self.valence.value();
        put!(out;
            Form "piece" (),
            Form "opened" (clause.opened_by.ending.id),
            Form "valence" (valence),
            Form "previous valence" (self.previous_valence.value()),
            Form "size" (bucket(clause.bunsetsu.len())),
            Form "aspect" ((predicate.grammar & (Tags::PAST | Tags::ONGOING | Tags::NEGATIVE | Tags::MODAL)).bits()),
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
        let &Self { parse, clause, knowledge, predicate, previous, own, agency, family, .. } = self;
        let valence = self.valence.value();
        let all = &parse.bunsetsu;
        let earlier = &all[..clause.bunsetsu.start];
        let topic = earlier.iter().rfind(|b| b.is_topic()).map_or(Class::None, |b| b.class);
        let has_agent = earlier.iter().any(|b| b.is_subject_like() && b.class.is_agent());
        let before = &all[self.index - 1];
        let last = &all[clause.predicate];
        let nearest = self.nearest.map_or(0, |rival| 1 + pack([(rival.may_act().into(), 2), (rival.role as u64, 1)]));
        put!(out;
            Form "nobody" (),
            Rivals "nobody nearest" (nearest, valence),
            Form "nobody valence" (valence, own),
            Form "nobody ending" (family, own != Claim::None),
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
        let &Self { parse, clause, knowledge, predicate, agency, .. } = self;
        let valence = self.valence.value();
        let b = &parse.bunsetsu[index];
        let following = parse.next_predicate(index);
        let between = &parse.bunsetsu[index + 1..clause.predicate];
        let direct = b.next_predicate >= self.index;
        let scope = if direct { Scope::Main } else { following.scope };
        let predicates = between.iter().filter(|b| b.is_predicate()).count().min(3);
        let has_topic = parse.bunsetsu[..clause.bunsetsu.start].iter().any(Bunsetsu::is_topic);
        put!(out;
            Form "inside" (b.role, b.comma),
            Form "inside place" (b.role, index == clause.bunsetsu.start, bucket(b.next_predicate - index), direct),
            Form "inside valence" (b.role, direct, valence),
            Scope "inside scope" (b.role, scope, b.comma),
            Scope "inside leads" (b.role, scope, predicates, parse.bunsetsu.get(b.next_predicate + 1).map_or(0, Bunsetsu::shape)),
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
        let &Self { parse, clause, knowledge, predicate, previous, own, agency, family, .. } = self;
        let valence = self.valence.value();
        let index = candidate.bunsetsu;
        let (b, next) = (&parse.bunsetsu[index], &parse.bunsetsu[index + 1]);
        let (role, class) = (b.role, b.class);
        let following = parse.next_predicate(index);
        let adjacent = b.next_predicate >= clause.opened_by.predicate;
        let (topics, subjects) = (candidate.topics.min(2), candidate.subjects.min(2));
        let earlier = &parse.bunsetsu[..index];
        let under_topic = Topic::of(earlier.iter().rfind(|b| b.is_topic()).map(|b| b.class.is_agent()));
        let (fit, marked) = (knowledge.fit(&parse.bunsetsu[clause.predicate], class), b.is_subject_like());
        let in_source = index < parse.body(clause.bunsetsu.start);
        // Whether a later phrase names the same thing, or may: 警視庁…同庁.
        let again = parse.bunsetsu[index + 1..clause.predicate]
            .iter()
            .any(|later| later.suffix == b.suffix && later.is_subject_like());
        put!(out;
            Form "role" (role, b.comma),
            Form "role next" (role, next.role, next.class == Class::Formal),
            Form "role voices" (role, adjacent, voice(following), valence),
            Scope "role scope" (role, following.scope, adjacent, b.comma),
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
        let rival = self.nearest.map_or(0, |rival| {
            pack([(true.into(), 2), (rival.may_act().into(), 2), (is_nearest.into(), 2), (rival.role as u64, 1)])
        });
        let activity = knowledge.level(Fact::Activity(b));
        put!(out;
            Form "role ending" (role, family, adjacent),
            Form "role distance" (role, candidate.clauses.min(2), bucket(b.next_predicate - index)),
            Form "role place" (role, earlier.last().map_or(0, Bunsetsu::shape), b.counted),
            Form "role tail" (b.tail),
            Classes "suffix" (b.suffix, self.valence.voice),
            Classes "role report" (role, b.may_act(), (parse.bunsetsu[clause.predicate].tags & Tags::FRAME_VERB).bits(), subjects + topics > 0),
            Rivals "again" (role, again),
            Rivals "patient" (role, b.may_act(), self.has_patient, family),
            Rivals "pattern" (role, is_nearest, self.previous_valence.value(), valence, own > Claim::Weak),
            Rivals "agent" (is_nearest, b.may_act(), valence, own > Claim::Weak),
            Knowledge "agent fit" (is_nearest, b.may_act(), agency),
            Knowledge "first agency" (role, b.may_act(), knowledge.agency(self.first), voice(self.first)),
            Classes "accused" (role, class, predicate.tags.contains(Tags::ACCUSED), following.tags.contains(Tags::ARREST)),
            Rivals "rival class" (role, b.may_act(), rival, agency > 3),
            Words "verbs" (role, following.head, predicate.voiced()),
            Rivals "role own" (role, own, class.is_agent()),
            Rivals "rivals valence" (role, subjects, valence, voice(previous)),
            Words "role word" (role, b.word),
            Words "role predicate" (role, predicate.voiced()),
            Words "class predicate" (class, predicate.voiced()),
            Words "role governor" (role, following.voiced()),
            Classes "role class valence" (role, class, valence),
            Knowledge "role fit" (role, fit),
            Knowledge "activity" (activity, agency),
            Knowledge "activity valence" (activity, valence),
            Knowledge "agencies" (role, knowledge.agency(following), agency),
        );
    }
}
