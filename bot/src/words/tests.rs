//! Holds every language's Fluent files to the code, to English and to Discord's limits.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use attangle_render::Labels;
use fluent_bundle::FluentArgs;
use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement, VariantKey},
    parser,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use regex::Regex;

use super::{bundle, first_translation};
use crate::model::Language;

type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

fn messages(language: Language) -> Messages {
    let mut messages = Messages::new();
    for &(file, source) in language.files() {
        let resource = parser::parse(source).unwrap_or_else(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count();
            panic!("{language:?}/{file}, line {}: {}", line + 1, errors[0])
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let twin = messages.insert(message.id.name, message.value.unwrap());
                assert!(twin.is_none(), "{language:?} has {} twice", message.id.name);
            }
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let tree = format!("{pattern:?}");
    let after_each = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
    after_each.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())).collect()
}

/// The named variants of each choice in the message.
fn choices(pattern: &Pattern<&'static str>) -> Vec<Vec<&'static str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression: Expression::Select { variants, .. } } =
            element
        {
            let named = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } => Some(name),
                VariantKey::NumberLiteral { .. } => None,
            });
            found.push(named.collect());
            found.extend(variants.iter().flat_map(|variant| choices(&variant.value)));
        }
    }
    found
}

/// Fails with every fault that `check` finds in any message, so that one run lists them all.
fn check_every_message(check: impl Fn(Language, &str, &Pattern<&'static str>) -> Option<String>) {
    let mut faults = Vec::new();
    for language in Language::all() {
        for (key, pattern) in messages(language) {
            faults.extend(
                check(language, key, &pattern).map(|it| format!("{language:?}: {key} {it}")),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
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
    let word_list = Regex::new(r#""(read-[a-z-]+)""#).unwrap();
    let call =
        r#"\b(?:(?:phrase|refusal|refuse)!\(|(?:markdown|plain)!\(\s*[\w.()]+,)\s*"([a-z0-9-]+)""#;
    let call = Regex::new(call).unwrap();
    let name = Regex::new(r",\s*(\w+) = ").unwrap();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses_under(&path, uses);
            continue;
        } else if path.ends_with("tests.rs") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = code.collect::<Vec<_>>().join("\n");
        uses.extend(word_list.captures_iter(&code).map(|it| (it[1].to_owned(), BTreeSet::new())));
        for found in call.captures_iter(&code) {
            let arguments = outer_arguments(&code[found.get(0).unwrap().end()..]);
            let names = name.captures_iter(&arguments).map(|name| name[1].to_owned());
            uses.push((found[1].to_owned(), names.collect()));
        }
    }
}

#[test]
fn the_code_uses_exactly_the_messages_that_exist() {
    let mut uses = Vec::new();
    uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("bot/src"), &mut uses);
    let english = messages(Language::ENGLISH);
    let is_right = |(key, names): &&(String, _)| {
        english.get(key.as_str()).map(variables).as_ref() == Some(names)
    };
    let wrong: Vec<_> = uses.iter().filter(|it| !is_right(it)).collect();
    assert!(wrong.is_empty(), "missing, or with other variables: {wrong:#?}");

    // Commands' descriptions are looked up by path, and tested where they are registered.
    let is_used = |key: &str| key.starts_with("command-") || uses.iter().any(|used| used.0 == key);
    let unused: Vec<_> = english.keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn no_language_lacks_a_message() {
    let all: Vec<_> = Language::all().map(|language| (language, messages(language))).collect();
    check_every_message(|language, key, _| {
        let lacking = all.iter().filter(|(_, messages)| !messages.contains_key(key));
        let lacking: Vec<_> = lacking.map(|(language, _)| language).collect();
        (language == Language::ENGLISH && !lacking.is_empty())
            .then(|| format!("is missing from {lacking:?}"))
    });
}

#[test]
fn every_message_is_one_of_the_english_ones_and_has_its_variables() {
    let english = messages(Language::ENGLISH);
    check_every_message(|_, key, pattern| match english.get(key).map(variables) {
        None => Some("is unused".into()),
        Some(wanted) => (wanted != variables(pattern)).then(|| format!("needs exactly {wanted:?}")),
    });
}

#[test]
fn a_choice_by_number_has_the_languages_own_plural_forms() {
    check_every_message(|language, key, pattern| {
        let named: Vec<_> = choices(pattern).concat();
        named.first()?;
        let locale = bundle(language.code().split('-').next()?, &[]).locales.remove(0);
        let rules = PluralRules::create(locale, PluralRuleType::CARDINAL).unwrap();
        let form = |count: u32| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
        let forms: BTreeSet<_> = (0..200).map(form).collect();
        let is_foreign = |name: &&str| {
            ["zero", "one", "two", "few", "many"].contains(name) && !forms.contains(*name)
        };
        // In some languages `one` is also for 0 or 21, so it must show the number.
        let shows = |language: Language, count: u32| {
            let args = variables(pattern).into_iter().map(|name| (name, count)).collect();
            language.pattern(key, &args).is_some_and(|text| text.contains(&count.to_string()))
        };
        let is_lost = |count: &u32| shows(Language::ENGLISH, *count) && !shows(language, *count);
        // The default stands for one form, and only for one that has no variant of its own.
        let lacks_a_form = |choice: &Vec<&str>| {
            let unnamed = forms.iter().filter(|form| !choice.contains(&form.as_str())).count();
            let has_spare = choice.iter().any(|name| !forms.contains(*name));
            choice.contains(&"one") && unnamed > usize::from(has_spare)
        };
        if let Some(choice) = choices(pattern).into_iter().find(lacks_a_form) {
            return Some(format!("has {choice:?}, but the forms are {forms:?}"));
        }
        match (named.into_iter().find(is_foreign), [0, 2, 21, 101].into_iter().find(is_lost)) {
            (Some(name), _) => Some(format!("has [{name}], but the forms are {forms:?}")),
            (None, count) => count.map(|count| format!("doesn't show the number {count}")),
        }
    });
}

/// With a member's longest name in each place where one may stand.
#[test]
fn labels_are_within_discords_limits() {
    check_every_message(|language, key, pattern| {
        let limit = match key {
            "note-title" | "note-label" => 45,
            _ if key.starts_with("button-") => 80,
            _ if ["command-", "suggest-", "option-capture", "option-tower", "menu-"]
                .iter()
                .any(|it| key.starts_with(it)) =>
            {
                100
            }
            _ => return None,
        };
        let longest = |name: &str| "9".repeat(if name == "name" { 32 } else { 8 });
        let args: FluentArgs =
            variables(pattern).into_iter().map(|name| (name.clone(), longest(&name))).collect();
        let length = language.pattern(key, &args)?.encode_utf16().count();
        (length > limit).then(|| format!("may have {limit} characters, not {length}"))
    });
}

/// A translated command or option would be neither a mention nor anything that can be typed.
#[test]
fn commands_are_named_as_in_english() {
    let command = Regex::new(r"`(/[^`\s]+)").unwrap();
    let english = messages(Language::ENGLISH);
    let named_in = |pattern: &Pattern<&str>| -> BTreeSet<_> {
        command.captures_iter(&format!("{pattern:?}")).map(|it| it[1].to_owned()).collect()
    };
    let known: BTreeSet<_> = english.values().flat_map(named_in).collect();
    check_every_message(|_, _, pattern| {
        named_in(pattern).difference(&known).next().map(|name| format!("names {name}"))
    });
}

#[test]
fn lists_of_days_months_units_and_numbers_keep_their_lines() {
    check_every_message(|language, key, _| {
        let is_list = key.starts_with("read-") && !["read-cities", "read-countries"].contains(&key);
        let count = |language: Language| Some(language.lookup(key)?.lines().count());
        let wanted = is_list.then(|| count(Language::ENGLISH))??;
        (count(language) != Some(wanted)).then(|| format!("needs {wanted} lines"))
    });
}

#[test]
fn what_a_translation_lacks_or_gets_wrong_is_said_in_english() {
    let english = bundle("en", &[("a.ftl", "one = One\ntwo = Two\nthree = Three\nfour = Four")]);
    let other = bundle("fr", &[("a.ftl", "two = { Deux\nthree = { $trois }\nfour = Quatre")]);
    let said = ["one", "two", "three", "four"]
        .map(|key| first_translation(&[&other, &english], key, &FluentArgs::new()).unwrap());
    assert_eq!(said, ["One", "Two", "Three", "Quatre"]);
}

#[test]
fn a_pictures_words_fit_their_place_with_every_letter_drawn() {
    check_every_message(|language, key, _| {
        let text = language.lookup(key)?;
        let labels = match key {
            "white" | "black" => Labels::new(&text, "", "", ""),
            _ if key.starts_with("picture-") => Labels::default().ending(&text),
            _ => return None,
        };
        (!labels.misfits().is_empty())
            .then(|| "is too wide, or has a letter that the font lacks".into())
    });
}
