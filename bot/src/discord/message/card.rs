//! A message as a feature describes it, before it is drawn and sent.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use serenity::all::{
    CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::{
    Control,
    button::{Action, Button},
};
use crate::{
    discord::api::Outgoing,
    model::UserId,
    words::{escape_markdown, shorten},
};

const MAX_CONTENT: usize = 2000;
pub const MAX_OPTIONS: usize = 25;
const BUTTONS_IN_A_ROW: usize = 5;
const MAX_ALT_TEXT: usize = 1024;
const MAX_LABEL: usize = 80;
const MAX_OPTION_LABEL: usize = 100;

#[derive(Default)]
pub struct Card {
    lines: Vec<String>,
    rows: Vec<CreateActionRow>,
    ids: HashSet<String>,
    pub(super) upload: Option<Upload>,
    pings: Vec<UserId>,
}

#[derive(Clone)]
pub(super) struct Upload {
    pub name: String,
    pub alt_text: Option<String>,
    pub is_slow: bool,
    pub make: Arc<dyn Fn() -> Vec<u8> + Send + Sync>,
}

impl Card {
    pub fn new(line: impl Into<String>) -> Self {
        Self::default().line(line)
    }

    pub fn line(self, line: impl Into<String>) -> Self {
        self.lines([line.into()])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Puts a line before all the others.
    pub fn headed(mut self, line: String) -> Self {
        self.lines.insert(0, line);
        self
    }

    /// A line of small print.
    pub fn footnote(self, line: impl AsRef<str>) -> Self {
        self.line(format!("-# {}", line.as_ref()))
    }

    /// Adds as many rows as the buttons need.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let mut built = Vec::new();
        for Button { label, action, style, enabled } in buttons {
            let button = match action {
                Action::Control(control) => {
                    CreateButton::new(self.distinct_id(control)).style(style)
                }
                Action::Link(url) => CreateButton::new_link(url),
            };
            built.push(button.label(shorten(&label, MAX_LABEL)).disabled(!enabled));
        }
        self.rows.extend(
            built.chunks(BUTTONS_IN_A_ROW).map(|row| CreateActionRow::Buttons(row.to_vec())),
        );
        self
    }

    /// Adds as many menus as the options need, which is none for none.
    pub fn menu(
        mut self,
        placeholder: &str,
        options: impl IntoIterator<Item = (String, Control)>,
    ) -> Self {
        let option = |(label, control): (String, Control)| {
            CreateSelectMenuOption::new(shorten(&label, MAX_OPTION_LABEL), control.encode())
        };
        for options in options.into_iter().map(option).collect::<Vec<_>>().chunks(MAX_OPTIONS) {
            let kind = CreateSelectMenuKind::String { options: options.to_vec() };
            let menu = CreateSelectMenu::new(self.distinct_id(Control::Menu), kind);
            self.rows.push(CreateActionRow::SelectMenu(menu.placeholder(placeholder)));
        }
        self
    }

    fn distinct_id(&mut self, control: Control) -> String {
        let id = control.encode();
        let id = if self.ids.contains(&id) { format!("{id} {}", self.ids.len()) } else { id };
        self.ids.insert(id.clone());
        id
    }

    /// A picture, which is drawn only when the card is sent.
    pub fn picture(
        self,
        name: &str,
        alt_text: String,
        draw: impl Fn() -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        let is_slow = name.ends_with(".gif");
        let alt_text = Some(shorten(&alt_text, MAX_ALT_TEXT));
        Self {
            upload: Some(Upload { name: name.into(), alt_text, is_slow, make: Arc::new(draw) }),
            ..self
        }
    }

    pub fn file(self, name: String, bytes: Vec<u8>) -> Self {
        Self {
            upload: Some(Upload {
                name,
                alt_text: None,
                is_slow: false,
                make: Arc::new(move || bytes.clone()),
            }),
            ..self
        }
    }

    /// Lets these users' mentions ping. No other mention ever does.
    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }

    pub fn without_file(&self) -> Outgoing {
        Outgoing {
            content: fit(&self.lines),
            rows: self.rows.clone(),
            file: None,
            pings: self.pings.clone(),
        }
    }

    /// Stands for the text and the controls, so that an edit that changes nothing can be skipped.
    pub fn fingerprint(&self) -> i64 {
        let mut hasher = DefaultHasher::new();
        (&self.lines, serde_json::to_vec(&self.rows).ok()).hash(&mut hasher);
        hasher.finish() as i64
    }
}

impl Outgoing {
    pub fn with_line(self, line: String) -> Self {
        Self { content: fit(&[self.content, line]), ..self }
    }

    /// The message for a channel that takes no files, with the picture's alt text in its place.
    pub fn in_words_alone(mut self) -> Self {
        match self.file.take().and_then(|file| file.alt_text) {
            Some(alt_text) => self.with_line(format!("> {}", escape_markdown(&alt_text))),
            None => self,
        }
    }
}

/// The lines joined, within Discord's limit. Whole lines are left out, so no markup is cut open.
fn fit(lines: &[String]) -> String {
    let mut content = lines.join("\n");
    while content.encode_utf16().count() > MAX_CONTENT {
        let Some((kept, _)) = content.trim_end_matches("\n…").rsplit_once('\n') else {
            return shorten(&content, MAX_CONTENT);
        };
        content = format!("{kept}\n…");
    }
    content
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_loses_whole_lines_only_past_the_limit() {
        let lines = |last: usize| ["a".repeat(999), "b".repeat(last)];
        assert_eq!(fit(&lines(1000)), lines(1000).join("\n"));
        assert_eq!(fit(&lines(1001)), "a".repeat(999) + "\n…");
        assert_eq!(fit(&["c".repeat(2001)]).chars().count(), MAX_CONTENT);
    }
}
