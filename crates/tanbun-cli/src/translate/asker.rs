//! From lines to questions: each segment gets its context, and is looked up in the cache.

use std::collections::VecDeque;

use super::backend::Question;
use super::cache::Cache;
use super::request::Waiting;

/// With it, a request stays well inside DeepL's 128 KiB and a small chat model's window.
const MAX_CONTEXT_CHARS: usize = 2000;

pub struct Asker {
    cache: Cache,
    context_sentences: usize,
    /// The last sentences of the running text, oldest first, and their length in characters.
    before: VecDeque<String>,
    before_chars: usize,
}

impl Asker {
    pub fn new(cache: Cache, context_sentences: usize) -> Self {
        Self { cache, context_sentences, before: VecDeque::new(), before_chars: 0 }
    }

    /// Fills in the answers that the cache has, and returns the questions that remain.
    pub fn ask(&mut self, lines: &mut [Waiting]) -> Vec<Question> {
        let mut questions = Vec::new();
        for Waiting { line, segments, answers, .. } in lines {
            if !line.follows_on() || line.text.trim().is_empty() {
                self.before.clear();
                self.before_chars = 0;
            }
            for text in segments.iter() {
                let context = self.before.make_contiguous().join("\n");
                let key = self.cache.key(&context, text);
                let known = key.as_ref().and_then(|key| self.cache.get(key));
                if known.is_none() {
                    questions.push(Question { text: text.into(), context, key });
                }
                answers.push(known);
                self.remember(text);
            }
        }
        questions
    }

    fn remember(&mut self, sentence: &str) {
        if self.context_sentences == 0 {
            return;
        }
        self.before_chars += sentence.chars().count();
        self.before.push_back(sentence.into());
        while (self.before.len() > self.context_sentences || self.before_chars > MAX_CONTEXT_CHARS)
            && let Some(oldest) = self.before.pop_front()
        {
            self.before_chars -= oldest.chars().count();
        }
    }
}
