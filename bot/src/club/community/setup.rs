//! Bringing a server to life with one command, and the line that points to that.

use crate::{
    club::{
        App, Caller, Result,
        community::{self, SettingsChange},
        compete,
    },
    model::{ChannelId, ClubId, Language, Opening, Setup, Span, Subject, Task, Time, Zone},
    store::Durability,
};

/// A server that is older than this when it is first heard of has had the bot for a while.
const JUST_ADDED: Span = Span::days(1);

/// Greets a server that has just added the bot, in the first of `channels` that allows it. One
/// that is known already has been greeted, or has found its own way.
pub async fn greet(
    app: &App,
    club: ClubId,
    language: Language,
    added_at: Time,
    channels: Vec<ChannelId>,
) -> Result<()> {
    if (app.now() - added_at).max(added_at - app.now()) > JUST_ADDED {
        return Ok(());
    }
    let mut tx = app.begin(Durability::Synced).await?;
    if tx.db.club(club).await?.is_none() {
        tx.db.save_reported_language(club, language).await?;
        tx.enqueue(club, Task::Greet { channels }).await?;
    }
    tx.commit().await
}

/// Makes all of a set-up's changes at once, and posts the welcome panel in place of any earlier one.
pub async fn set_up(
    app: &App,
    caller: &Caller,
    setup: Setup,
    lobby_role: SettingsChange,
) -> Result<()> {
    caller.require_organiser()?;
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let mut club = tx.db.club(caller.club.id).await?.unwrap_or_default();
    let (before, channel) = (&club.settings, setup.channel);
    // What was given a channel of its own stays there.
    let place = |is_on: bool, present: Option<ChannelId>| {
        is_on.then(|| present.filter(|&it| Some(it) != before.channel).unwrap_or(channel))
    };
    let opening = if setup.has_even_opening { Opening::Even } else { Opening::Free };
    let mut changes = vec![
        SettingsChange::Channel(Some(channel)),
        SettingsChange::PuzzleChannel(place(setup.has_puzzle, before.puzzle_channel)),
        SettingsChange::DigestChannel(place(setup.has_digest, before.digest_channel)),
        SettingsChange::Defaults(None, None, Some(opening)),
        SettingsChange::WeeklyCrowdGame(setup.has_crowd_game.then_some(channel)),
        lobby_role,
    ];
    changes.extend(
        (setup.language != club.language()).then_some(SettingsChange::Language(setup.language)),
    );
    club.settings.is_set_up = true;
    if !setup.has_arena {
        compete::clear_weekly_arena(&mut tx, club.id).await?;
    }
    community::apply_changes(&mut tx, &mut club, changes).await?;

    let welcome = Subject::Welcome(club.id);
    tx.enqueue(club.id, Task::Table { table: welcome, channel }).await?;
    tx.enqueue(club.id, Task::Pin(welcome)).await?;
    if setup.has_arena {
        let zone = me.preferences.zone.as_deref().and_then(Zone::named);
        compete::set_weekly_arena(&mut tx, club.id, channel, zone.as_ref()).await?;
    }
    tx.commit().await
}
