//! Rows of controls, and the ids that they are sent with.
//!
//! An id is an encoded control, then a number if the message has that control twice, and then,
//! anywhere but in its club's own server, ` @` and the club's id.

use std::{collections::HashSet, num::NonZeroU64};

use serenity::all::{
    ChannelType, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::{Button, Control, button::Action, move_menus::MoveMenus};
use crate::{
    model::{ChannelId, ClubId, RoleId},
    words::shorten,
};

const MAX_ROWS: usize = 5;
const MAX_LABEL: usize = 80;
const MAX_OPTION_LABEL: usize = 100;

#[derive(Clone, Hash)]
pub(super) enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
    /// Takes as many of the message's spare rows as it needs.
    Moves(MoveMenus),
    /// With its placeholder and its encoded [`Control`].
    Picker(String, Picker, String),
}

/// A menu that Discord fills, with what it shows as chosen.
#[derive(Clone, Copy, Hash)]
pub enum Picker {
    Channel(ChannelId),
    Role(Option<RoleId>),
}

impl Picker {
    fn menu(self, id: String) -> CreateSelectMenu {
        let nonzero = |id: i64| NonZeroU64::new(id as u64);
        match self {
            Self::Channel(chosen) => CreateSelectMenu::new(
                id,
                CreateSelectMenuKind::Channel {
                    channel_types: Some(vec![ChannelType::Text, ChannelType::News]),
                    default_channels: nonzero(chosen.0).map(|it| vec![it.into()]),
                },
            ),
            Self::Role(chosen) => {
                let default_roles = chosen.and_then(|it| nonzero(it.0)).map(|it| vec![it.into()]);
                CreateSelectMenu::new(id, CreateSelectMenuKind::Role { default_roles })
                    .min_values(0)
            }
        }
    }
}

#[derive(Clone, Hash)]
pub(super) struct Menu {
    pub placeholder: String,
    pub options: Vec<MenuOption>,
}

#[derive(Clone, Hash)]
pub struct MenuOption {
    label: String,
    /// An encoded [`Control`].
    control: String,
    club: Option<ClubId>,
}

impl MenuOption {
    pub fn new(label: String, control: Control) -> Self {
        Self { label, control: control.encode(), club: None }
    }

    /// For a list that spans clubs.
    pub fn about_club(self, club: ClubId) -> Self {
        Self { club: Some(club), ..self }
    }
}

impl From<(String, Control)> for MenuOption {
    fn from((label, control): (String, Control)) -> Self {
        Self::new(label, control)
    }
}

/// The club that a control, or a suggestion, names.
pub fn club_in(id: &str) -> Option<ClubId> {
    id.rsplit_once(" @")?.1.parse().ok().map(ClubId)
}

pub(super) fn build(rows: &[Row], club: Option<ClubId>) -> Vec<CreateActionRow> {
    let suffix_for = |own: Option<ClubId>| {
        let named = own.filter(|own| club.is_some() || own.is_global()).or(club);
        named.map(|club| format!(" @{club}")).unwrap_or_default()
    };
    let suffix = suffix_for(None);
    let mut ids = HashSet::new();
    let mut distinct_id = |control: &str, suffix: &str| {
        let id = if ids.contains(control) {
            format!("{control} {}", ids.len())
        } else {
            control.to_owned()
        };
        ids.insert(id.clone());
        id + suffix
    };
    let mut built = Vec::new();
    for row in rows {
        let menus = match row {
            Row::Buttons(buttons) => {
                let build = |Button { label, action, style, enabled, club: own }: &Button| {
                    let button = match action {
                        Action::Control(control) => {
                            CreateButton::new(distinct_id(control, &suffix_for(*own))).style(*style)
                        }
                        Action::Link(url) => CreateButton::new_link(url),
                    };
                    button.label(shorten(label, MAX_LABEL)).disabled(!enabled)
                };
                built.push(CreateActionRow::Buttons(buttons.iter().map(build).collect()));
                continue;
            }
            Row::Picker(placeholder, picker, control) => {
                built.push(CreateActionRow::SelectMenu(
                    picker.menu(distinct_id(control, &suffix)).placeholder(placeholder),
                ));
                continue;
            }
            Row::Menu(menu) => vec![menu.clone()],
            Row::Moves(moves) => moves.lay_out((MAX_ROWS + 1).saturating_sub(rows.len())),
        };
        for Menu { placeholder, options } in menus {
            let options = options.into_iter().map(|MenuOption { label, control, club: own }| {
                CreateSelectMenuOption::new(
                    shorten(&label, MAX_OPTION_LABEL),
                    control + &suffix_for(own),
                )
            });
            let kind = CreateSelectMenuKind::String { options: options.collect() };
            let menu = CreateSelectMenu::new(distinct_id(&Control::Menu.encode(), &suffix), kind);
            built.push(CreateActionRow::SelectMenu(menu.placeholder(placeholder)));
        }
    }
    built
}
