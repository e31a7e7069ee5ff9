//! `--service`: batches of segments, posted a few at a time. To add a service, implement [`Protocol`].

mod address;
mod client;
mod deepl;
mod http;
mod key;
mod libretranslate;
mod numbered;
mod openai;
mod pace;
mod protocol;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use self::client::Client;
use self::deepl::Deepl;
use self::http::Http;
use self::key::ApiKey;
use self::libretranslate::LibreTranslate;
use self::openai::OpenAi;
use self::pace::Pace;
use self::protocol::Protocol;
use super::args::{ServiceName, ServiceOptions};
use super::backend::{Answers, Backend, Question, Questions};
use super::cache::Cache;
use super::remark::remark;
use crate::parallel;

pub struct Service {
    client: Arc<Client>,
    identity: [String; 3],
    context: usize,
    concurrency: usize,
    limits: Limits,
}

#[derive(Clone, Copy)]
struct Limits {
    segments: usize,
    chars: usize,
}

impl Service {
    pub fn new(options: &ServiceOptions) -> Result<Self> {
        let key = ApiKey::from_environment()?;
        let (language, model) = (&options.to, options.service_model.clone().unwrap_or_default());
        let protocol: Box<dyn Protocol> = match options.service {
            ServiceName::Deepl => Box::new(Deepl::new(language)),
            ServiceName::Libretranslate => Box::new(LibreTranslate { language: language.clone() }),
            ServiceName::Openai => Box::new(OpenAi::new(&model, language)),
        };
        let traits = protocol.traits();
        let base = match &options.url {
            Some(url) => url.clone(),
            // The other services cannot be named without --url.
            None => Deepl::address(key.as_ref().with_context(|| format!("DeepL needs a key in {}", key::VARIABLE))?),
        };

        let context = if traits.takes_context { options.context } else { 0 };
        if context < options.context {
            remark(format_args!("{} takes no context, so --context has no effect", traits.name));
        }
        // A context holds for a whole request, so each sentence needs its own.
        let wanted = if context > 0 { 1 } else { options.batch_size.map_or(usize::MAX, usize::from) };
        let limits = Limits { segments: wanted.min(traits.max_segments), chars: traits.max_chars };

        let concurrency = options.concurrency.into();
        let authorization =
            traits.key_scheme.zip(key.as_ref()).map(|(scheme, key)| format!("{scheme} {}", key.reveal()));
        let timeout = options.timeout.map_or(traits.timeout, |seconds| Duration::from_secs(seconds.into()));
        let http = Http::new(address::endpoint(&base, traits.path), authorization, timeout, concurrency);
        let client = Arc::new(Client { protocol, http, key, retries: options.retries, pace: Pace::default() });
        let identity = [format!("{:?}", options.service).to_lowercase(), model, language.to_lowercase()];
        Ok(Self { client, identity, context, concurrency, limits })
    }
}

impl Backend for Service {
    /// The address is no part of it, so that a run can go on with another port, or with DeepL's paid plan.
    fn identity(&self) -> Vec<Vec<u8>> {
        self.identity.iter().map(|part| part.as_bytes().to_vec()).collect()
    }

    fn context(&self) -> usize {
        self.context
    }

    fn start(&mut self, questions: Questions, cache: Cache) -> Result<Answers> {
        let (client, limits, is_cached) = (Arc::clone(&self.client), self.limits, cache.is_on());
        let batches = questions.flat_map(move |questions| batches(questions, limits)).enumerate();
        let answers = parallel::map(batches, self.concurrency, move |(number, batch)| {
            client.pace.begin();
            let answers = client.translate(number, &batch).and_then(|answers| {
                cache.keep(batch.iter().filter_map(|question| question.key.as_ref()), &answers)?;
                Ok(answers)
            });
            client.pace.end(number, answers.is_err());
            answers
        })?;
        let client = Arc::clone(&self.client);
        Ok(Box::new(answers.inspect(move |answers| {
            // What is under way will be paid for, so let it reach the cache.
            if answers.is_err() && is_cached {
                client.pace.wait_for_those_under_way();
            }
        })))
    }

    fn faults_have_a_place(&self) -> bool {
        true
    }
}

fn batches(questions: Vec<Question>, limits: Limits) -> Vec<Vec<Question>> {
    let (mut batches, mut chars) = (Vec::<Vec<Question>>::new(), 0);
    for question in questions {
        let length = question.text.chars().count();
        chars += length;
        match batches.last_mut() {
            Some(batch) if batch.len() < limits.segments && chars <= limits.chars => batch.push(question),
            _ => {
                batches.push(vec![question]);
                chars = length;
            }
        }
    }
    batches
}
