//! A chat model's numbered translations: `{"1": "…", "2": "…"}`.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::{MapAccess, Visitor};
use serde::{Deserializer, Serialize};

/// Asks the server to hold the model to this form.
#[derive(Serialize)]
#[serde(tag = "type", content = "json_schema", rename_all = "snake_case")]
pub enum ResponseFormat<'a> {
    JsonSchema { name: &'a str, strict: bool, schema: Schema<'a> },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Schema<'a> {
    Object { properties: BTreeMap<&'a str, Schema<'a>>, required: &'a [String], additional_properties: bool },
    String,
}

impl<'a> ResponseFormat<'a> {
    pub fn new(numbers: &'a [String]) -> Self {
        let properties = numbers.iter().map(|number| (number.as_str(), Schema::String)).collect();
        let schema = Schema::Object { properties, required: numbers, additional_properties: false };
        Self::JsonSchema { name: "translations", strict: true, schema }
    }
}

/// From 1, and all equally wide, so that they sort as they count.
pub fn numbers(count: usize) -> Vec<String> {
    let width = count.to_string().len();
    (1..=count).map(|number| format!("{number:0width$}")).collect()
}

/// The translations in the order of their numbers. Each number must be there once, and nothing else.
pub fn read(content: &str, count: usize) -> Result<Vec<String>> {
    let json = without_wrapping(content);
    let entries = entries(json).map_err(|_| anyhow!("it is not the JSON that was asked for: {json}"))?;
    let mut answers = vec![None; count];
    for (number, answer) in entries {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(place) = index.and_then(|index| answers.get_mut(index)) else {
            bail!("it has a translation for {number}, but the sentences were numbered from 1 to {count}");
        };
        ensure!(place.replace(answer).is_none(), "it has two translations for sentence {number}");
    }
    let found = |(answer, number): (Option<String>, usize)| {
        answer.with_context(|| format!("it has no translation for sentence {number} of {count}"))
    };
    answers.into_iter().zip(1..).map(found).collect()
}

/// Drops the reasoning, and the fence of a code block. Some templates open the reasoning's tag in the prompt.
fn without_wrapping(content: &str) -> &str {
    let content = content.trim();
    let reply = match content.split_once("</think>") {
        Some((_, reply)) if !content.starts_with(['{', '`']) => reply.trim(),
        _ => content,
    };
    let fenced = reply.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(reply, |code| code.strip_prefix("json").unwrap_or(code))
}

/// A map would keep only the last of two entries with one number, and so lose half a sentence.
fn entries(json: &str) -> serde_json::Result<Vec<(String, String)>> {
    let mut deserializer = serde_json::Deserializer::from_str(json);
    let entries = deserializer.deserialize_map(Entries)?;
    deserializer.end()?;
    Ok(entries)
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, String)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of strings")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(entries)
    }
}
