//! A stand-in for all three services, on a loopback port. It puts each sentence in angle brackets.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use serde_json::{Value, json};

#[derive(Clone)]
pub struct Request {
    pub path: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: Value,
}

pub enum Reply {
    /// The bytes to send, status line and all.
    Whole(String),
    /// These bytes, and then the connection is closed.
    Broken(String),
    /// These bytes, and then silence until the client gives up.
    Stalled(String),
}

pub fn http(status: u16, headers: &str, body: &str) -> String {
    format!("HTTP/1.1 {status} Mock\r\nContent-Length: {}\r\n{headers}\r\n{body}", body.len())
}

pub fn ok(body: &Value) -> Reply {
    Reply::Whole(http(200, "Content-Type: application/json\r\n", &body.to_string()))
}

pub fn chat(content: &str, finish_reason: &str) -> Value {
    json!({"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}]})
}

impl Request {
    /// The JSON in a chat's last message.
    pub fn task(&self) -> Value {
        serde_json::from_str(self.body["messages"][1]["content"].as_str().unwrap()).unwrap()
    }

    pub fn texts(&self) -> Vec<String> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        match self.path.as_str() {
            "/translate" => self.body["q"].as_array().unwrap().iter().map(text).collect(),
            "/v2/translate" => self.body["text"].as_array().unwrap().iter().map(text).collect(),
            "/chat/completions" => self.task()["sentences"].as_object().unwrap().values().map(text).collect(),
            path => panic!("no service has the path {path}"),
        }
    }

    pub fn translations(&self) -> Vec<String> {
        self.texts().iter().map(|text| format!("<{text}>")).collect()
    }

    /// A reply in the protocol of this request.
    pub fn reply_with(&self, translations: Vec<String>) -> Value {
        match self.path.as_str() {
            "/translate" => json!({"translatedText": translations}),
            "/v2/translate" => {
                json!({"translations": Value::from_iter(translations.iter().map(|text| json!({"text": text})))})
            }
            _ => chat(&Value::from_iter((1..).map(|n: u32| n.to_string()).zip(translations)).to_string(), "stop"),
        }
    }

    pub fn answer(&self) -> Reply {
        ok(&self.reply_with(self.translations()))
    }
}

/// Serves until the process ends, and returns its address.
pub fn serve(handle: impl Fn(Request) -> Reply + Send + Sync + 'static) -> String {
    let (listener, handle) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(handle));
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let handle = Arc::clone(&handle);
            thread::spawn(move || converse(&stream, &*handle));
        }
    });
    url
}

fn converse(mut stream: &TcpStream, handle: &impl Fn(Request) -> Reply) -> Option<()> {
    let mut reader = BufReader::new(stream);
    loop {
        match handle(read(&mut reader)?) {
            Reply::Whole(bytes) => stream.write_all(bytes.as_bytes()).ok()?,
            Reply::Broken(bytes) => return stream.write_all(bytes.as_bytes()).ok(),
            Reply::Stalled(bytes) => {
                stream.write_all(bytes.as_bytes()).ok()?;
                return reader.read_to_end(&mut Vec::new()).ok().map(drop);
            }
        }
    }
}

fn read(reader: &mut impl BufRead) -> Option<Request> {
    let mut head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let path = head.next()?.split(' ').nth(1)?.to_owned();
    let header = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers = head.filter_map(header).collect();
    let mut request = Request { path, headers, body: Value::Null };
    let mut body = vec![0; request.headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    request.body = serde_json::from_slice(&body).unwrap_or_default();
    Some(request)
}
