//! Holds the code and every language's Fluent files to one set of keys and variables.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser};
use regex::Regex;

use super::LANGUAGES;

type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn catalogue(source: &str) -> Catalogue {
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut catalogue = Catalogue::new();
    for entry in parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
        if let Entry::Message(message) = entry {
            let tree = format!("{:?}", message.value);
            let variables = variable.captures_iter(&tree).map(|found| found[1].to_owned());
            let twin = catalogue.insert(message.id.name.to_owned(), variables.collect());
            assert!(twin.is_none(), "{} is defined twice", message.id.name);
        }
    }
    catalogue
}

/// The text of a macro call's remaining arguments, without anything nested in them.
fn outer_arguments(text: &str) -> String {
    let mut depth = 0;
    let mut outer = String::new();
    for c in text.chars() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outer.push(c),
            _ => {}
        }
    }
    outer
}

fn uses_under(folder: &Path, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let call =
        r#"\b(?:(?:phrase|refusal|refuse)!\(|(?:markdown|plain)!\(\s*[\w.()]+,)\s*"([a-z0-9-]+)""#;
    let call = Regex::new(call).unwrap();
    let name = Regex::new(r",\s*(\w+) = ").unwrap();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses_under(&path, uses);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = code.collect::<Vec<_>>().join("\n");
        for found in call.captures_iter(&code) {
            let arguments = outer_arguments(&code[found.get(0).unwrap().end()..]);
            let names = name.captures_iter(&arguments).map(|name| name[1].to_owned());
            uses.push((found[1].to_owned(), names.collect()));
        }
    }
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = catalogue(LANGUAGES[0].source);
    for other in LANGUAGES[1..].iter().map(|row| catalogue(row.source)) {
        let keys: BTreeSet<_> = english.keys().chain(other.keys()).collect();
        let differing: Vec<_> =
            keys.iter().filter(|&&key| english.get(key) != other.get(key)).collect();
        assert!(differing.is_empty(), "missing or different: {differing:?}");
    }
}

#[test]
fn the_code_uses_exactly_the_messages_that_exist() {
    let mut uses = Vec::new();
    uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("bot/src"), &mut uses);
    let english = catalogue(LANGUAGES[0].source);
    let wrong: Vec<_> =
        uses.iter().filter(|(key, names)| english.get(key) != Some(names)).collect();
    assert!(wrong.is_empty(), "missing, or with other variables: {wrong:#?}");

    // Commands' descriptions are looked up by path, and tested where they are registered.
    let is_used =
        |key: &&String| key.starts_with("command-") || uses.iter().any(|used| used.0 == **key);
    let unused: Vec<_> = english.keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}
