//! What members read: phrases as values, and their translation from the Fluent files.

mod escape;
mod notation;
mod phrase;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use escape::{escape_markdown, shorten, tidy};
pub use phrase::{Arg, Phrase};
pub(crate) use phrase::{markdown, phrase, plain};
pub use vocabulary::{expected_move, level_name, time_left};

use crate::model::{LANGUAGES, Language, LanguageRow};

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| LANGUAGES.iter().map(bundle).collect());

fn bundle(row: &LanguageRow) -> FluentBundle<FluentResource> {
    let locale = row.code.parse().expect("a language's code is a locale");
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Isolating every argument would break mentions and Markdown.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(row.source.to_owned());
    bundle.add_resource(resource.expect("tested to parse")).expect("tested to be unique");
    bundle
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Markdown,
    Plain,
}

impl Language {
    /// For a message's content: members' text is escaped, and times are Discord's timestamps.
    pub fn markdown(self, words: impl Into<Arg>) -> String {
        self.write(&words.into(), Style::Markdown)
    }

    /// For labels, thread names and alt text, where Markdown means nothing.
    pub fn plain(self, words: impl Into<Arg>) -> String {
        self.write(&words.into(), Style::Plain)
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
        match arg {
            // Fluent needs the number itself to choose a plural.
            Arg::Number(number) => (*number).into(),
            _ => self.write(arg, style).into(),
        }
    }

    fn write(self, arg: &Arg, style: Style) -> String {
        match (arg, style) {
            (Arg::Number(number), _) => number.to_string(),
            (Arg::Ours(text), _) => text.clone(),
            (Arg::Theirs(text), Style::Plain) => escape::isolate(text),
            (Arg::Theirs(text), Style::Markdown) => escape_markdown(text),
            (Arg::Time(time), Style::Markdown) => format!("<t:{}:R>", time.unix_seconds()),
            (Arg::Time(time), Style::Plain) => time.date().to_string(),
            (Arg::Phrase(phrase), _) => self.format(phrase, style),
        }
    }
}
