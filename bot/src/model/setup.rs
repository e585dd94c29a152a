//! What `/admin setup` asks. Until it is saved, it lives in the panel's controls.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Club, Language, Opening, RoleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Setup {
    pub channel: ChannelId,
    pub lobby_role: Option<RoleId>,
    pub language: Language,
    pub has_puzzle: bool,
    pub has_digest: bool,
    pub has_crowd_game: bool,
    pub has_arena: bool,
    pub has_even_opening: bool,
}

/// The switches are bits, so that a control has room for them.
#[derive(Serialize, Deserialize)]
struct Packed(ChannelId, Option<RoleId>, Language, u8);

impl From<Packed> for Setup {
    fn from(Packed(channel, lobby_role, language, bits): Packed) -> Self {
        let [has_puzzle, has_digest, has_crowd_game, has_arena, has_even_opening] =
            [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
        Self {
            channel,
            lobby_role,
            language,
            has_puzzle,
            has_digest,
            has_crowd_game,
            has_arena,
            has_even_opening,
        }
    }
}

impl From<Setup> for Packed {
    fn from(it: Setup) -> Self {
        let switches =
            [it.has_puzzle, it.has_digest, it.has_crowd_game, it.has_arena, it.has_even_opening];
        let bits = switches.into_iter().rfold(0, |bits, is_on| bits << 1 | u8::from(is_on));
        Self(it.channel, it.lobby_role, it.language, bits)
    }
}

impl Setup {
    /// What is set, or the first time all that brings a channel to life. Discord reports English
    /// for most servers, so the organiser's own `language` is then the better guess.
    pub fn of(club: &Club, has_arena: bool, channel: ChannelId, language: Language) -> Self {
        let settings = &club.settings;
        let is_new = !settings.is_set_up;
        let is_unknown =
            is_new && settings.language.is_none() && club.language() == Language::ENGLISH;
        Self {
            channel,
            lobby_role: settings.lobby_role,
            language: if is_unknown { language } else { club.language() },
            has_puzzle: is_new || settings.puzzle_channel.is_some(),
            has_digest: is_new || settings.digest_channel.is_some(),
            has_crowd_game: is_new || settings.weekly_crowd.is_some(),
            has_arena: is_new || has_arena,
            has_even_opening: is_new || settings.opening == Opening::Even,
        }
    }
}
