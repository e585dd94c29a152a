//! A server's settings.

use attangle_rules::Variant;

use crate::{
    club::{App, Caller, Result, Transaction, compete},
    model::{
        ChannelId, Club, ClubId, ClubSettings, Language, Opening, RoleId, Subject, TimeControl,
        WeeklyCrowd,
    },
};

pub enum SettingsChange {
    Language(Language),
    Defaults(Option<Variant>, Option<TimeControl>, Option<Opening>),
    /// With whether anyone may take it.
    LobbyRole(Option<RoleId>, bool),
    Channel(Option<ChannelId>),
    Threads(bool),
    OfferGlobal(bool),
    PuzzleChannel(Option<ChannelId>),
    OrganiserRole(Option<RoleId>),
    DigestChannel(Option<ChannelId>),
    WeeklyCrowdGame(Option<ChannelId>),
}

pub async fn change_settings(
    app: &App,
    caller: &Caller,
    wanted: SettingsChange,
) -> Result<ClubSettings> {
    caller.require_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let mut club = tx.db.club(caller.club.id).await?.unwrap_or_default();
    apply_changes(&mut tx, &mut club, vec![wanted]).await?;
    tx.commit().await?;
    Ok(club.settings)
}

pub(super) async fn apply_changes(
    tx: &mut Transaction<'_>,
    club: &mut Club,
    changes: Vec<SettingsChange>,
) -> Result<()> {
    let (id, settings) = (club.id, &mut club.settings);
    for wanted in changes {
        match wanted {
            SettingsChange::Language(language) => {
                settings.language = Some(language);
                let subjects = tx.db.tracked_subjects().await?.into_iter();
                tx.redraw_all(subjects.filter(|&(club, _)| club == id)).await?;
            }
            SettingsChange::LobbyRole(role, is_open) => {
                (settings.lobby_role, settings.is_lobby_role_open) = (role, is_open)
            }
            SettingsChange::WeeklyCrowdGame(channel) => {
                let next = settings.weekly_crowd.map_or(tx.now, |it| it.next);
                settings.weekly_crowd = channel.map(|channel| WeeklyCrowd { channel, next });
            }
            SettingsChange::Defaults(variant, time_control, opening) => {
                settings.opening = opening.unwrap_or(settings.opening);
                settings.variant = variant.unwrap_or(settings.variant);
                settings.time_control = time_control.unwrap_or(settings.time_control);
            }
            SettingsChange::Channel(channel) => settings.channel = channel,
            SettingsChange::OfferGlobal(offers) => settings.offers_global = offers,
            SettingsChange::Threads(threads) => settings.threads = threads,
            SettingsChange::PuzzleChannel(channel) => settings.puzzle_channel = channel,
            SettingsChange::OrganiserRole(role) => settings.organiser_role = role,
            SettingsChange::DigestChannel(channel) => {
                if settings.digest_channel.is_none() {
                    tx.db.begin_digest_week(id, tx.now).await?;
                }
                settings.digest_channel = channel;
            }
        }
    }
    tx.db.save_settings(id, settings).await?;
    compete::update_weekly_arena(tx, club).await?;
    tx.has_work_due = true;
    tx.redraw(id, Subject::Welcome(id)).await
}

pub async fn club(app: &App, id: ClubId) -> Result<Option<Club>> {
    Ok(app.read().await?.club(id).await?)
}
