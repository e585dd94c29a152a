//! What members read: phrases as values, and their translation from the Fluent files.

mod escape;
mod notation;
mod phrase;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use escape::{markdown, shorten, tidy};
pub use phrase::{Arg, Phrase};
pub(crate) use phrase::{label, phrase, t};

use crate::model::Language;

macro_rules! sources {
    ($($file:literal),*) => {
        [
            concat!($(include_str!(concat!("../../locales/en/", $file, ".ftl"))),*),
            concat!($(include_str!(concat!("../../locales/pl/", $file, ".ftl"))),*),
        ]
    };
}

/// In the order of [`Language::ALL`].
const SOURCES: [&str; 2] =
    sources!("commands", "community", "learning", "members", "notation", "play");

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    Language::ALL.map(|language| {
        let locale = language.code().parse().expect("a language's code is a locale");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would break mentions and Markdown.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(SOURCES[language as usize].to_owned());
        bundle.add_resource(resource.expect("tested to parse")).expect("tested to be unique");
        bundle
    })
});

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Markdown,
    Plain,
}

impl Language {
    /// For a message's content: members' text is escaped, and times are Discord's timestamps.
    pub fn say(self, phrase: &Phrase) -> String {
        self.format(phrase, Style::Markdown)
    }

    /// For labels, thread names and alt text, where Markdown means nothing.
    pub fn label(self, phrase: &Phrase) -> String {
        self.format(phrase, Style::Plain)
    }

    /// A message without arguments, whose key is put together at run time.
    pub fn lookup(self, key: &str) -> Option<String> {
        self.pattern(key, &FluentArgs::new())
    }

    fn format(self, phrase: &Phrase, style: Style) -> String {
        let args = phrase.args.iter().map(|(name, arg)| (*name, self.value(arg, style))).collect();
        self.pattern(phrase.key, &args).unwrap_or_else(|| phrase.key.to_owned())
    }

    fn pattern(self, key: &str, args: &FluentArgs) -> Option<String> {
        let bundle = &BUNDLES[self as usize];
        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(bundle.get_message(key)?.value()?, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }

    fn value(self, arg: &Arg, style: Style) -> FluentValue<'static> {
        match (arg, style) {
            (Arg::Number(number), _) => (*number).into(),
            (Arg::Ours(text), _) | (Arg::Theirs(text), Style::Plain) => text.clone().into(),
            (Arg::Theirs(text), Style::Markdown) => escape::markdown(text).into(),
            (Arg::Time(time), Style::Markdown) => format!("<t:{}:R>", time.unix_seconds()).into(),
            (Arg::Time(time), Style::Plain) => time.date().to_string().into(),
            (Arg::Phrase(phrase), _) => self.format(phrase, style).into(),
        }
    }

    /// One argument by itself, as [`Self::say`] would write it.
    pub fn show(self, arg: impl Into<Arg>) -> String {
        t!(self, "itself", it = arg.into())
    }

    /// One argument by itself, as [`Self::label`] would write it.
    pub fn name(self, arg: impl Into<Arg>) -> String {
        label!(self, "itself", it = arg.into())
    }
}
