//! What members read and type: phrases as values, their translation from the Fluent files, and
//! reading by the words that those files list.

mod escape;
mod notation;
mod phrase;
mod reading;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::{collections::HashMap, sync::LazyLock};

pub use escape::{escape_markdown, shorten, tidy};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub use phrase::{Arg, Phrase};
pub(crate) use phrase::{markdown, phrase, plain};
pub use reading::{
    BareDay, PlanSign, When, WhenError, find_zone, is_listed, plan_in_notation, read_move,
    read_quiet_hours, suggest_zones,
};
pub use vocabulary::{expected_move, level_name, time_left};

use crate::model::Language;

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<HashMap<Language, Bundle>> = LazyLock::new(|| {
    Language::all().map(|language| (language, bundle(language.code(), language.files()))).collect()
});

/// A message that doesn't parse is left out. The tests name it.
fn bundle(code: &str, files: &[(&str, &str)]) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // Isolating every argument would break mentions and Markdown.
    bundle.set_use_isolating(false);
    for &(_, source) in files {
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
    }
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

    /// What it calls itself.
    pub fn own_name(self) -> String {
        plain!(self, "language-name")
    }

    /// A message without arguments, whose key is put together at run time.
    pub fn lookup(self, key: &str) -> Option<String> {
        self.pattern(key, &FluentArgs::new())
    }

    fn format(self, phrase: &Phrase, style: Style) -> String {
        let args = phrase.args.iter().map(|(name, arg)| (*name, self.value(arg, style))).collect();
        self.pattern(phrase.key, &args).unwrap_or_else(|| phrase.key.to_owned())
    }

    /// In English if this language lacks the message, or asks for a variable that it doesn't have.
    fn pattern(self, key: &str, args: &FluentArgs) -> Option<String> {
        first_translation(&[&BUNDLES[&self], &BUNDLES[&Self::ENGLISH]], key, args)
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

fn first_translation(bundles: &[&Bundle], key: &str, args: &FluentArgs) -> Option<String> {
    bundles.iter().find_map(|bundle| {
        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(bundle.get_message(key)?.value()?, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    })
}
