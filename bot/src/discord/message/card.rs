//! A message as a feature describes it, before it is drawn and sent.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use serenity::constants::MESSAGE_CODE_LIMIT;

use super::{
    Control,
    button::Button,
    rows::{self, Row},
};
use crate::{
    discord::api::Outgoing,
    model::{ClubId, RoleId, ShownBoard, UserId},
    words::{escape_markdown, shorten},
};

pub const MAX_OPTIONS: usize = 25;
pub const MAX_SUGGESTION: usize = 100;
const BUTTONS_IN_A_ROW: usize = 5;
const MAX_ALT_TEXT: usize = 1024;

#[derive(Clone, Default)]
pub struct Card {
    pub(super) lines: Vec<String>,
    rows: Vec<Row>,
    /// The club that its controls are about, unless it is shown in that club's server.
    club: Option<ClubId>,
    pub(super) upload: Option<Upload>,
    pub(super) board: Option<ShownBoard>,
    pub(super) pings: Vec<UserId>,
    role_ping: Option<RoleId>,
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
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Adds as many menus as the options need, which is none for none.
    pub fn menu(
        mut self,
        placeholder: &str,
        options: impl IntoIterator<Item = impl Into<rows::MenuOption>>,
    ) -> Self {
        let options: Vec<_> = options.into_iter().map(Into::into).collect();
        let menu = |options: &[_]| {
            Row::Menu(rows::Menu { placeholder: placeholder.into(), options: options.to_vec() })
        };
        self.rows.extend(options.chunks(MAX_OPTIONS).map(menu));
        self
    }

    pub fn about_club(self, club: Option<ClubId>) -> Self {
        Self { club, ..self }
    }

    /// What is chosen from it comes back with `control`.
    pub fn picker(mut self, placeholder: String, picker: rows::Picker, control: Control) -> Self {
        self.rows.push(Row::Picker(placeholder, picker, control.encode()));
        self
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

    pub(super) fn first_row(mut self, row: Row) -> Self {
        self.rows.insert(0, row);
        self
    }

    /// Says what its picture is of, for a move that is typed under it. `None` notes nothing.
    pub fn showing(self, board: impl Into<Option<ShownBoard>>) -> Self {
        Self { board: board.into(), ..self }
    }

    pub fn shown_board(&self) -> Option<ShownBoard> {
        self.board
    }

    pub fn has_file(&self) -> bool {
        self.upload.is_some()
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
        let new: Vec<_> = users.into_iter().filter(|it| !self.pings.contains(it)).collect();
        self.pings.extend(new);
        self
    }

    pub fn pinging_role(self, role_ping: Option<RoleId>) -> Self {
        Self { role_ping, ..self }
    }

    pub fn without_file(&self) -> Outgoing {
        Outgoing {
            content: fit(&self.lines),
            rows: rows::build(&self.rows, self.club),
            file: None,
            pings: self.pings.clone(),
            role_ping: self.role_ping,
        }
    }

    /// Stands for the text and the controls, so that an edit that changes nothing can be skipped.
    pub fn fingerprint(&self) -> i64 {
        let mut hasher = DefaultHasher::new();
        (&self.lines, &self.rows).hash(&mut hasher);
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
    while content.encode_utf16().count() > MESSAGE_CODE_LIMIT {
        let Some((kept, _)) = content.trim_end_matches("\n…").rsplit_once('\n') else {
            return shorten(&content, MESSAGE_CODE_LIMIT);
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
        assert_eq!(fit(&["c".repeat(2001)]).chars().count(), MESSAGE_CODE_LIMIT);
    }
}
