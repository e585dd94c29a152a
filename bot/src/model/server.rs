use attangle_rules::Variant;
use serde::{Deserialize, Serialize};

use super::{ChannelId, Language, Pace, ServerId, Time, text};
use crate::model::{Opening, RoleId};

#[derive(Clone, Debug, Default)]
pub struct Server {
    pub id: ServerId,
    /// What Discord last reported, which is English for most servers.
    pub reported_language: Language,
    pub settings: ServerSettings,
    /// If the server lacks the bot user: when it was removed, or last used since.
    pub removed_at: Option<Time>,
}

impl Server {
    /// The language of public messages.
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.reported_language)
    }
}

/// What `/admin` sets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub language: Option<Language>,
    #[serde(with = "text")]
    pub variant: Variant,
    pub pace: Pace,
    pub opening: Opening,
    /// Where challenges and games go, wherever they were asked for.
    pub channel: Option<ChannelId>,
    pub threads: bool,
    pub puzzle_channel: Option<ChannelId>,
    /// Pinged when someone waits for a game.
    pub lobby_role: Option<RoleId>,
    /// May run leagues, tournaments and seasons.
    pub organiser_role: Option<RoleId>,
    pub digest_channel: Option<ChannelId>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            language: None,
            variant: Variant::default(),
            pace: Pace::default(),
            opening: Opening::Free,
            channel: None,
            threads: true,
            puzzle_channel: None,
            lobby_role: None,
            organiser_role: None,
            digest_channel: None,
        }
    }
}
