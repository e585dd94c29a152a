use attangle_rules::Variant;
use serde::{Deserialize, Serialize};

use super::{ChannelId, ClubId, Language, Time, TimeControl, text};
use crate::model::{Opening, RoleId, Span, WeeklyCrowd};

#[derive(Clone, Debug, Default)]
pub struct Club {
    pub id: ClubId,
    /// What Discord last reported, which is English for most servers.
    pub reported_language: Language,
    pub settings: ClubSettings,
    /// If the server lacks the bot user: when it was removed, or last used since.
    pub removed_at: Option<Time>,
}

impl Club {
    /// How long a server's data outlives the bot's removal, in case that was a mistake.
    pub const KEPT_AFTER_REMOVAL: Span = Span::days(30);

    /// The language of public messages.
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.reported_language)
    }
}

/// What `/admin` sets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubSettings {
    pub language: Option<Language>,
    #[serde(with = "text")]
    pub variant: Variant,
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    pub opening: Opening,
    /// Where challenges and games go, wherever they were asked for.
    pub channel: Option<ChannelId>,
    pub threads: bool,
    pub puzzle_channel: Option<ChannelId>,
    /// Pinged when someone waits for a game.
    pub lobby_role: Option<RoleId>,
    /// Whether anyone may take that role, which only someone who could give it can allow.
    pub is_lobby_role_open: bool,
    /// May run leagues, tournaments and seasons.
    pub organiser_role: Option<RoleId>,
    pub digest_channel: Option<ChannelId>,
    pub weekly_crowd: Option<WeeklyCrowd>,
    /// Whether `/admin setup` has ever been saved.
    pub is_set_up: bool,
    /// Whether `/play` offers the global club here.
    pub offers_global: bool,
}

impl ClubSettings {
    /// The role that Ping me gives.
    pub fn joinable_role(&self) -> Option<RoleId> {
        self.lobby_role.filter(|&role| self.is_lobby_role_open && Some(role) != self.organiser_role)
    }
}

impl Default for ClubSettings {
    fn default() -> Self {
        Self {
            language: None,
            variant: Variant::default(),
            time_control: TimeControl::default(),
            opening: Opening::Free,
            channel: None,
            threads: true,
            puzzle_channel: None,
            lobby_role: None,
            organiser_role: None,
            digest_channel: None,
            weekly_crowd: None,
            is_lobby_role_open: false,
            is_set_up: false,
            offers_global: true,
        }
    }
}
