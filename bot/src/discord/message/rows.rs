//! Rows of controls, and the ids that they are sent with.
//!
//! An id is an encoded control, then a number if the message has that control twice, and then, in
//! a direct message, ` @` and the server's id.

use std::collections::HashSet;

use serenity::all::{
    CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::{Button, Control, button::Action};
use crate::{model::ClubId, words::shorten};

const MAX_LABEL: usize = 80;
const MAX_OPTION_LABEL: usize = 100;

#[derive(Clone, Hash)]
pub(super) enum Row {
    Buttons(Vec<Button>),
    /// Each option is a label and an encoded [`Control`].
    Menu {
        placeholder: String,
        options: Vec<(String, String)>,
    },
}

/// The server that a control from a direct message is about.
pub fn club_in(id: &str) -> Option<ClubId> {
    id.rsplit_once(" @")?.1.parse().ok().map(ClubId)
}

pub(super) fn build(rows: &[Row], club: Option<ClubId>) -> Vec<CreateActionRow> {
    let suffix = club.map(|club| format!(" @{club}")).unwrap_or_default();
    let mut ids = HashSet::new();
    let mut distinct_id = |control: &str| {
        let id = if ids.contains(control) {
            format!("{control} {}", ids.len())
        } else {
            control.to_owned()
        };
        ids.insert(id.clone());
        id + &suffix
    };
    let build = |row: &Row| match row {
        Row::Buttons(buttons) => {
            let build = |Button { label, action, style, enabled }: &Button| {
                let button = match action {
                    Action::Control(control) => {
                        CreateButton::new(distinct_id(control)).style(*style)
                    }
                    Action::Link(url) => CreateButton::new_link(url),
                };
                button.label(shorten(label, MAX_LABEL)).disabled(!enabled)
            };
            CreateActionRow::Buttons(buttons.iter().map(build).collect())
        }
        Row::Menu { placeholder, options } => {
            let options = options.iter().map(|(label, control)| {
                CreateSelectMenuOption::new(
                    shorten(label, MAX_OPTION_LABEL),
                    format!("{control}{suffix}"),
                )
            });
            let kind = CreateSelectMenuKind::String { options: options.collect() };
            let menu = CreateSelectMenu::new(distinct_id(&Control::Menu.encode()), kind);
            CreateActionRow::SelectMenu(menu.placeholder(placeholder))
        }
    };
    rows.iter().map(build).collect()
}
