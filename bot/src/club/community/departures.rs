//! Members who leave a server, and come back.

use crate::{
    club::{App, Result, Transaction, compete, play},
    model::{ChallengeOutcome, ClubId, MemberId, Span, Task},
    store::Durability,
};

/// How often Discord is asked about each member, and about how many in one round of chores.
const CHECK_EVERY: Span = Span::days(1);
const CHECKED_AT_ONCE: u32 = 50;

/// Their games run on, and their ratings stay.
pub async fn note_departure(app: &App, club: ClubId, member: MemberId) -> Result<()> {
    let mut tx = app.begin(Durability::Synced).await?;
    tx.db.set_left_at(member, Some(tx.now)).await?;
    play::end_waits(&mut tx, member).await?;
    compete::leave_arenas(&mut tx, member).await?;
    for challenge in tx.db.challenges_by(member, tx.now).await? {
        play::close_challenge(&mut tx, &challenge, ChallengeOutcome::Removed).await?;
    }
    compete::show_who_is_here(&mut tx, club).await?;
    tx.enqueue(club, Task::Pair).await?;
    tx.commit().await
}

pub(in crate::club) async fn note_return(app: &App, club: ClubId, member: MemberId) -> Result<()> {
    let mut tx = app.begin(Durability::Lazy).await?;
    tx.db.set_left_at(member, None).await?;
    compete::show_who_is_here(&mut tx, club).await?;
    tx.enqueue(club, Task::Pair).await?;
    tx.commit().await
}

pub(in crate::club) async fn check_membership(tx: &mut Transaction<'_>) -> Result<()> {
    for (club, member) in
        tx.db.claim_membership_checks(tx.now, tx.now - CHECK_EVERY, CHECKED_AT_ONCE).await?
    {
        tx.enqueue(club, Task::CheckMember { member }).await?;
    }
    Ok(())
}

pub async fn has_left(app: &App, member: MemberId) -> Result<bool> {
    Ok(app.read().await?.left_at(member).await?.is_some())
}
