//! A message as a feature describes it, before it is drawn and sent.

use std::collections::HashSet;

use anyhow::Context;
use serde_json::json;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};
use tokio::sync::Semaphore;

use super::{api::Payload, control::Control};
use crate::{model::UserId, words::shorten};

pub const MAX_CONTENT: usize = 2000;
pub const MAX_OPTIONS: usize = 25;
pub const BUTTONS_IN_A_ROW: usize = 5;
const MAX_ALT_TEXT: usize = 1024;
const MAX_LABEL: usize = 80;
const MAX_OPTION_LABEL: usize = 100;

#[derive(Default)]
pub struct Card {
    lines: Vec<String>,
    rows: Vec<CreateActionRow>,
    ids: HashSet<String>,
    upload: Option<Upload>,
    pings: Vec<UserId>,
}

struct Upload {
    name: String,
    alt_text: Option<String>,
    is_slow: bool,
    make: Box<dyn FnOnce() -> Vec<u8> + Send + Sync>,
}

pub struct Button {
    label: String,
    action: Result<Control, String>,
    style: ButtonStyle,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, control: Control) -> Self {
        Self {
            label: label.into(),
            action: Ok(control),
            style: ButtonStyle::Secondary,
            enabled: true,
        }
    }

    pub fn link(label: String, url: String) -> Self {
        Self { label, action: Err(url), style: ButtonStyle::Secondary, enabled: true }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { Self { style: ButtonStyle::Primary, ..self } } else { self }
    }

    pub fn success(self) -> Self {
        Self { style: ButtonStyle::Success, ..self }
    }

    pub fn danger(self) -> Self {
        Self { style: ButtonStyle::Danger, ..self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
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
                Ok(control) => CreateButton::new(self.distinct_id(control)).style(style),
                Err(url) => CreateButton::new_link(url),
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
        draw: impl FnOnce() -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        let (is_slow, alt_text) = (name.ends_with(".gif"), Some(shorten(&alt_text, MAX_ALT_TEXT)));
        Self {
            upload: Some(Upload { name: name.into(), alt_text, is_slow, make: Box::new(draw) }),
            ..self
        }
    }

    pub fn file(self, name: String, bytes: Vec<u8>) -> Self {
        Self {
            upload: Some(Upload { name, alt_text: None, is_slow: false, make: Box::new(|| bytes) }),
            ..self
        }
    }

    /// Lets these users' mentions ping. No other mention ever does.
    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }
}

/// Draws off the async threads, a few pictures at a time. Animations queue apart from boards.
pub struct Painter {
    quick: Semaphore,
    slow: Semaphore,
}

impl Default for Painter {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { quick: Semaphore::new(cores.clamp(2, 8)), slow: Semaphore::new(1) }
    }
}

impl Painter {
    /// The card as a message. It always lists its attachments, so an edit replaces the old ones.
    pub async fn render(&self, card: Card) -> anyhow::Result<Payload> {
        let (mut attachments, mut files) = (Vec::new(), Vec::new());
        if let Some(Upload { name, alt_text, is_slow, make }) = card.upload {
            let _turn = if is_slow { &self.slow } else { &self.quick }.acquire().await?;
            let bytes = tokio::task::spawn_blocking(make).await.context("drawing failed")?;
            attachments.push(json!({ "id": 0, "filename": name, "description": alt_text }));
            files.push((name, bytes.into()));
        }
        let pings: Vec<_> = card.pings.iter().map(UserId::to_string).collect();
        let json = json!({
            "content": fit(&card.lines),
            "components": card.rows,
            "attachments": attachments,
            "allowed_mentions": { "parse": [], "users": pings },
        });
        Ok(Payload { json, files })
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

impl Payload {
    pub fn with_line(mut self, line: String) -> Self {
        let content = self.json["content"].as_str().unwrap_or_default().to_owned();
        self.json["content"] = fit(&[content, line]).into();
        self
    }

    /// The message for a channel that takes no files, with the picture's alt text in its place.
    pub fn without_files(&self) -> Self {
        let mut bare = Self::from(self.json.clone());
        let attachments = std::mem::replace(&mut bare.json["attachments"], json!([]));
        match attachments[0]["description"].as_str() {
            Some(alt_text) => bare.with_line(format!("> {}", crate::words::markdown(alt_text))),
            None => bare,
        }
    }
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
