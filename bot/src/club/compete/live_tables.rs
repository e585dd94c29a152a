//! Tables that stay in a channel, and are edited when a result changes them.

use attangle_rules::Variant;

use crate::{
    club::{App, Caller, Result, Transaction, compete},
    model::{ChannelId, ClubId, LiveLadder, Subject, Task, TrackedMessage},
    store::Durability,
};

/// Every leaderboard that a server could have live.
fn leaderboards(club: ClubId) -> Vec<Subject> {
    let both = |variant| [false, true].map(|is_season| LiveLadder { club, variant, is_season });
    Variant::ALL.into_iter().flat_map(both).map(Subject::Leaderboard).collect()
}

/// A table is live in one place, so this replaces any earlier one.
pub async fn place_table(
    app: &App,
    caller: &Caller,
    table: Subject,
    channel: ChannelId,
) -> Result<()> {
    caller.require_event_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    tx.enqueue(caller.club.id, Task::Table { table, channel }).await?;
    tx.enqueue(caller.club.id, Task::Pin(table)).await?;
    tx.commit().await
}

pub async fn live_table_messages(app: &App, club: ClubId) -> Result<Vec<TrackedMessage>> {
    let mut messages = Vec::new();
    for table in live_tables(app, club).await? {
        messages.extend(app.read().await?.tracked_messages(table).await?.pop());
    }
    Ok(messages)
}

async fn live_tables(app: &App, club: ClubId) -> Result<Vec<Subject>> {
    let mut db = app.read().await?;
    let mut tables = leaderboards(club);
    tables.extend(db.open_leagues(club).await?.iter().map(|it| Subject::LeagueTable(it.id)));
    Ok(db.shown_subjects(&tables).await?)
}

/// Tries edits, pins and champions' roles again, for when the bot may have been given the right to.
pub async fn catch_up_on_tables_and_roles(app: &App, club: ClubId) -> Result<()> {
    let tables = live_tables(app, club).await?;
    let mut tx = app.begin(Durability::Lazy).await?;
    for table in tables {
        tx.redraw(club, table).await?;
        tx.enqueue(club, Task::Pin(table)).await?;
    }
    compete::pass_roles_on(&mut tx, club).await?;
    tx.commit().await
}

pub(super) async fn redraw_leaderboards(tx: &mut Transaction<'_>, club: ClubId) -> Result<()> {
    redraw_shown(tx, club, &leaderboards(club)).await
}

/// Most servers show none of them, and are spared the jobs.
pub(in crate::club) async fn redraw_shown(
    tx: &mut Transaction<'_>,
    club: ClubId,
    subjects: &[Subject],
) -> Result<()> {
    let shown = tx.db.shown_subjects(subjects).await?;
    tx.redraw_all(shown.into_iter().map(|subject| (club, subject))).await
}
