//! One POST, and what its failure means.

use std::io::{ErrorKind, Read};
use std::time::{Duration, SystemTime};

use serde_json::Value;
use ureq::http::{HeaderMap, StatusCode, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error, Proxy};
use url::Url;

use super::address;

const MAX_REPLY_BYTES: usize = 1 << 24;
const MAX_CONNECT_TIME: Duration = Duration::from_secs(20);

pub struct Http {
    agent: Agent,
    url: Url,
    authorization: Option<String>,
    timeout: Duration,
}

pub struct Failure {
    /// Follows the service's address in a message. It may hold anything that the service wrote.
    pub cause: String,
    /// Whether the same request may yet succeed.
    pub is_passing: bool,
    pub retry_after: Option<Duration>,
}

impl Http {
    pub fn new(url: Url, authorization: Option<String>, timeout: Duration, connections: usize) -> Self {
        let config = Agent::config_builder()
            .user_agent(concat!("tanbun/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            // The text and the key go only where the user said.
            .max_redirects(0)
            .proxy(Proxy::try_from_env().filter(|_| address::may_use_proxy(&url)))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .max_idle_connections(connections)
            .max_idle_connections_per_host(connections)
            // One time-out for the whole call would cost a thread for each request.
            .timeout_connect(Some(timeout.min(MAX_CONNECT_TIME)))
            .timeout_send_request(Some(timeout))
            .timeout_send_body(Some(timeout))
            .timeout_recv_response(Some(timeout))
            .timeout_recv_body(Some(timeout));
        Self { agent: config.build().new_agent(), url, authorization, timeout }
    }

    pub fn address(&self) -> String {
        address::shown(&self.url)
    }

    pub fn post(&self, json: &[u8]) -> Result<Vec<u8>, Failure> {
        let mut request = self.agent.post(self.url.as_str()).content_type("application/json");
        if let Some(authorization) = &self.authorization {
            request = request.header(header::AUTHORIZATION, authorization);
        }
        let (head, body) = request.send(json).map_err(|error| self.broken(error))?.into_parts();
        let mut reply = Vec::new();
        let read = body.into_reader().take(MAX_REPLY_BYTES as u64 + 1).read_to_end(&mut reply);
        if !head.status.is_success() {
            return Err(refused(head.status, &head.headers, &reply));
        }
        if read.map_err(|error| self.broken(error.into()))? > MAX_REPLY_BYTES {
            let cause = format!("sent more than {} MiB", MAX_REPLY_BYTES >> 20);
            return Err(Failure { cause, is_passing: false, retry_after: None });
        }
        Ok(reply)
    }

    fn broken(&self, error: Error) -> Failure {
        use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof};
        let (cause, is_passing) = match error {
            Error::Timeout(ureq::Timeout::Connect) => ("timed out on connecting".into(), true),
            Error::Timeout(_) => (format!("timed out after {} s", self.timeout.as_secs()), true),
            Error::Io(error) => match error.kind() {
                BrokenPipe | ConnectionAborted | ConnectionReset | TimedOut | UnexpectedEof => {
                    (format!("broke the connection: {error}"), true)
                }
                _ => (format!("cannot be reached: {error}"), false),
            },
            error => (format!("cannot be reached: {error}"), false),
        };
        Failure { cause, is_passing, retry_after: None }
    }
}

fn refused(status: StatusCode, headers: &HeaderMap, reply: &[u8]) -> Failure {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let message = match header(header::LOCATION) {
        Some(location) if status.is_redirection() => format!("tanbun follows no redirect, and this is to {location}"),
        _ => own_message(reply).unwrap_or_else(|| String::from_utf8_lossy(reply).into()),
    };
    let mut cause = format!("answered {} {}", status.as_u16(), status.canonical_reason().unwrap_or_default());
    if !message.trim().is_empty() {
        cause = format!("{}: {message}", cause.trim_end());
    }
    let is_passing =
        status.is_server_error() || matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
    Failure { cause, is_passing, retry_after: header(header::RETRY_AFTER).and_then(retry_after) }
}

/// The words of an error in JSON, wherever the services put them.
pub fn own_message(reply: &[u8]) -> Option<String> {
    let reply: Value = serde_json::from_slice(reply).ok()?;
    let places = ["/error/message", "/error", "/message", "/detail"];
    let parts: Vec<&str> = places.into_iter().filter_map(|place| reply.pointer(place)?.as_str()).collect();
    (!parts.is_empty()).then(|| parts.join(": "))
}

/// The header holds seconds or a date.
fn retry_after(value: &str) -> Option<Duration> {
    match value.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(retry_after("120"), Some(Duration::from_secs(120)));
        let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(3600));
        assert!(retry_after(&in_an_hour).is_some_and(|wait| (3000..=3600).contains(&wait.as_secs())));
        for nonsense in ["soon", "-1", "NaN", "1e99", "Sun, 06 Nov 1994 08:49:37 GMT"] {
            assert_eq!(retry_after(nonsense), None);
        }
    }
}
