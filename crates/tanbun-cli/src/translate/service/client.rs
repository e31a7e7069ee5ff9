//! Translates one batch: posts it until it is answered, and checks the reply.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::http::{self, Http};
use super::key::ApiKey;
use super::pace::{self, LONGEST_WAIT, Pace};
use super::protocol::Protocol;
use crate::translate::backend::Question;
use crate::translate::remark::{excerpt, remark};

/// A longer wait is announced, or it would look like a hang.
const QUIET_WAIT: Duration = Duration::from_secs(4);

pub struct Client {
    pub protocol: Box<dyn Protocol>,
    pub http: Http,
    pub key: Option<ApiKey>,
    pub retries: u8,
    pub pace: Pace,
}

impl Client {
    pub fn translate(&self, batch: usize, questions: &[Question]) -> Result<Vec<String>> {
        let reply = self.post(batch, &self.protocol.request(questions, self.key.as_ref())?)?;
        let mut answers = self.protocol.answers(&reply, questions.len()).map_err(|error| {
            // Some gateways report an error with the status 200.
            let cause = http::own_message(&reply).unwrap_or_else(|| format!("{error:#}"));
            anyhow!(self.message(&format!("gave a reply that cannot be used: {cause}")))
        })?;
        let (got, sent) = (answers.len(), questions.len());
        ensure!(got == sent, self.message(&format!("returned {got} translations for the {sent} that it was sent")));
        for answer in &mut answers {
            put_on_one_line(answer);
            if let Some(key) = &self.key {
                key.hide_in_answer(answer);
            }
        }
        Ok(answers)
    }

    fn post(&self, batch: usize, request: &[u8]) -> Result<Vec<u8>> {
        let (mut retries, mut delay) = (0, Duration::ZERO);
        while self.pace.wait(batch, delay) {
            let failure = match self.http.post(request) {
                Ok(reply) => return Ok(reply),
                Err(failure) => failure,
            };
            let (message, asked) = (self.message(&failure.cause), failure.retry_after.unwrap_or_default());
            ensure!(failure.is_passing && self.retries > 0, message);
            ensure!(retries < self.retries, "{message} (tried {} times)", u16::from(retries) + 1);
            ensure!(asked <= LONGEST_WAIT, "{message} (it asks for a wait of {} s)", asked.as_secs());
            self.pace.pause(asked);
            delay = pace::backoff(retries).max(asked);
            retries += 1;
            if delay >= QUIET_WAIT {
                remark(format_args!("{message}; trying again in {} s", delay.as_secs()));
            }
        }
        bail!("an earlier request has failed")
    }

    /// Everything that a service wrote passes through here on its way to the user.
    fn message(&self, cause: &str) -> String {
        let hidden = |text: &str| self.key.as_ref().map_or_else(|| text.into(), |key| key.hide_in_message(text));
        format!("{} at {} {}", self.protocol.traits().name, hidden(&self.http.address()), excerpt(&hidden(cause)))
    }
}

/// A line break in an answer would shift every line after it.
fn put_on_one_line(answer: &mut String) {
    if answer.contains(['\n', '\r']) || answer.trim().len() < answer.len() {
        let lines: Vec<&str> = answer.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
        *answer = lines.join(" ");
    }
}
