//! A server's settings.

use attangle_rules::Variant;

use crate::{
    club::{Club, Result, Visit},
    model::{ChannelId, Language, Opening, Pace, RoleId, ServerSettings},
};

pub enum SettingsChange {
    Language(Language),
    Defaults(Option<Variant>, Option<Pace>, Option<Opening>),
    LobbyRole(Option<RoleId>),
    Channel(Option<ChannelId>),
    Threads(bool),
    PuzzleChannel(Option<ChannelId>),
    OrganiserRole(Option<RoleId>),
    DigestChannel(Option<ChannelId>),
}

impl Club {
    pub async fn change_settings(
        &self,
        visit: &Visit,
        wanted: SettingsChange,
    ) -> Result<ServerSettings> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let mut settings = change.tx.server(visit.server.id).await?.unwrap_or_default().settings;
        match wanted {
            SettingsChange::Language(language) => {
                settings.language = Some(language);
                let subjects = change.tx.live_subjects().await?.into_iter();
                change
                    .redraw_all(subjects.filter(|&(server, _)| server == visit.server.id))
                    .await?;
            }
            SettingsChange::LobbyRole(role) => settings.lobby_role = role,
            SettingsChange::Defaults(variant, pace, opening) => {
                settings.opening = opening.unwrap_or(settings.opening);
                settings.variant = variant.unwrap_or(settings.variant);
                settings.pace = pace.unwrap_or(settings.pace);
            }
            SettingsChange::Channel(channel) => settings.channel = channel,
            SettingsChange::Threads(threads) => settings.threads = threads,
            SettingsChange::PuzzleChannel(channel) => settings.puzzle_channel = channel,
            SettingsChange::OrganiserRole(role) => settings.organiser_role = role,
            SettingsChange::DigestChannel(channel) => {
                if settings.digest_channel.is_none() {
                    change.tx.begin_digest_week(visit.server.id, change.now).await?;
                }
                settings.digest_channel = channel;
            }
        }
        change.tx.save_settings(visit.server.id, &settings).await?;
        change.post_daily_puzzles().await?;
        change.commit().await?;
        Ok(settings)
    }
}
