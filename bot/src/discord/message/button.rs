use serenity::all::ButtonStyle;

use super::Control;
use crate::model::ClubId;

#[derive(Clone, Hash)]
pub struct Button {
    pub(super) label: String,
    pub(super) action: Action,
    pub(super) style: ButtonStyle,
    pub(super) enabled: bool,
    pub(super) club: Option<ClubId>,
}

#[derive(Clone, Hash)]
pub(super) enum Action {
    /// An encoded [`Control`].
    Control(String),
    Link(String),
}

impl Button {
    pub fn new(label: impl Into<String>, control: Control) -> Self {
        Self {
            label: label.into(),
            action: Action::Control(control.encode()),
            style: ButtonStyle::Secondary,
            enabled: true,
            club: None,
        }
    }

    pub fn link(label: String, url: String) -> Self {
        Self {
            label,
            action: Action::Link(url),
            style: ButtonStyle::Secondary,
            enabled: true,
            club: None,
        }
    }

    /// For a list that spans clubs.
    pub fn about_club(self, club: ClubId) -> Self {
        Self { club: Some(club), ..self }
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
