//! Keeping a member out of new games.

use crate::{
    club::{App, Caller, Result, Transaction, compete, play, refuse},
    model::{ChallengeOutcome, ClubId, Member, Phase, UserId},
};

/// A bar stops new games. Running ones go on, unless the organiser rules on them.
pub async fn set_barred(app: &App, caller: &Caller, user: UserId, barred: bool) -> Result<()> {
    caller.require_organiser()?;
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let club = caller.club.id;
    if !barred && !tx.db.is_barred(club, user).await? {
        refuse!("admin-not-barred", user = user);
    }
    tx.db.set_barred(club, user, barred).await?;
    if barred {
        let challenges = tx.db.challenges_naming(user).await?;
        for challenge in challenges.iter().filter(|challenge| challenge.club == club) {
            play::close_challenge(&mut tx, challenge, ChallengeOutcome::Removed).await?;
        }
        if let Some(member) = tx.db.member_for(club, user).await? {
            play::end_waits(&mut tx, member.id).await?;
            compete::leave_tournaments(&mut tx, &member, &[Phase::SignUp]).await?;
        }
    }
    tx.commit().await
}

pub(in crate::club) async fn require_unbarred(
    tx: &mut Transaction<'_>,
    club: ClubId,
    me: &Member,
) -> Result<()> {
    if tx.db.is_barred(club, me.user.unwrap_or_default()).await? {
        refuse!("barred");
    }
    Ok(())
}

pub async fn is_barred(app: &App, club: ClubId, user: UserId) -> Result<bool> {
    Ok(app.read().await?.is_barred(club, user).await?)
}
