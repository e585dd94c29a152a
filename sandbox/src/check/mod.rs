//! Discord's limits on what a bot sends.

pub mod commands;
pub mod components;
pub mod message;
#[cfg(feature = "openapi")]
pub mod openapi;
pub mod user_agent;

use std::{collections::HashSet, fmt, ops::RangeInclusive};

use serde_json::Value;

use crate::rejection::{Outcome, Rejection, invalid};

/// A part of a request's body that knows its path, so that a rejection can name it.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub value: &'a Value,
    parent: Option<(&'a Field<'a>, Step<'a>)>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, parent: None }
    }

    pub fn get(&'a self, key: &'a str) -> Field<'a> {
        Field { value: &self.value[key], parent: Some((self, Step::Key(key))) }
    }

    pub fn is_set(&self) -> bool {
        !self.value.is_null()
    }

    pub fn reject(&self, problem: impl Into<String>) -> Rejection {
        invalid(self, problem)
    }

    pub fn require(&self, holds: bool, problem: &str) -> Outcome<()> {
        if holds { Ok(()) } else { Err(self.reject(problem)) }
    }

    /// The text, whose length counts characters. It may be absent if it may be empty.
    pub fn text(&self, length: RangeInclusive<usize>) -> Outcome<&'a str> {
        let text = match self.value {
            Value::Null => "",
            Value::String(text) => text,
            _ => return Err(self.reject("Must be a string.")),
        };
        self.measure(text.chars().count(), length).map(|()| text)
    }

    /// As [`text`](Self::text), for a field that may always be absent.
    pub fn optional_text(&self, length: RangeInclusive<usize>) -> Outcome<&'a str> {
        if self.is_set() { self.text(length) } else { Ok("") }
    }

    /// The items of a list, which may be absent if it may be empty.
    pub fn items(
        &'a self,
        length: RangeInclusive<usize>,
    ) -> Outcome<impl ExactSizeIterator<Item = Field<'a>>> {
        let items = match self.value {
            Value::Null => &[][..],
            Value::Array(items) => items,
            _ => return Err(self.reject("Must be an array.")),
        };
        self.measure(items.len(), length)?;
        let field = |(index, value)| Field { value, parent: Some((self, Step::Index(index))) };
        Ok(items.iter().enumerate().map(field))
    }

    /// The whole number, if there is one.
    pub fn number(&self, range: RangeInclusive<u64>) -> Outcome<Option<u64>> {
        match self.value.as_u64() {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            None if !self.is_set() => Ok(None),
            _ => Err(self.reject(format!("Must be from {} to {}.", range.start(), range.end()))),
        }
    }

    fn measure(&self, length: usize, allowed: RangeInclusive<usize>) -> Outcome<()> {
        if allowed.contains(&length) {
            return Ok(());
        }
        let (least, most) = allowed.into_inner();
        Err(self.reject(format!("Must be between {least} and {most} in length, not {length}.")))
    }
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((parent, step)) = self.parent else { return Ok(()) };
        if parent.parent.is_some() {
            write!(f, "{parent}.")?;
        }
        match step {
            Step::Key(key) => f.write_str(key),
            Step::Index(index) => write!(f, "{index}"),
        }
    }
}

/// Notices a value that must be unique among its siblings and is not.
#[derive(Default)]
struct Unique(HashSet<String>);

impl Unique {
    fn add(&mut self, text: &str, field: &Field) -> Outcome<()> {
        if self.0.insert(text.into()) {
            return Ok(());
        }
        Err(field.reject(format!("{text:?} is used twice.")))
    }
}

/// Discord reads `null` as absent. Dropping nulls spares the typed views from doing so too.
pub fn without_nulls(mut value: Value) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => fields.retain(|_, field| {
                strip(field);
                !field.is_null()
            }),
            _ => {}
        }
    }
    strip(&mut value);
    value
}
