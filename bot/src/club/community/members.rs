//! Looking members up.

use crate::{
    club::{App, Result},
    model::{Challenge, ClubId, Member, MemberId, UserId},
};

/// A nameless one, if there is none.
pub async fn member(app: &App, id: MemberId) -> Result<Member> {
    Ok(app.read().await?.member(id).await?.unwrap_or_default())
}

pub async fn member_for(app: &App, club: ClubId, user: UserId) -> Result<Option<Member>> {
    Ok(app.read().await?.member_for(club, user).await?)
}

/// Whom the challenge is for, though they may be no member of its club yet.
pub async fn invited(app: &App, challenge: &Challenge) -> Result<Member> {
    Ok(app
        .read()
        .await?
        .member_or_guest(challenge.club, challenge.opponent.unwrap_or_default())
        .await?)
}

/// A few of those whose name has `part`, as [`crate::model::fold`] gives it.
pub async fn members_named(app: &App, club: ClubId, part: &str) -> Result<Vec<Member>> {
    let mut db = app.browse().await?;
    let mut members = Vec::new();
    for id in db.members_named(club, part, 15).await? {
        members.extend(db.member(id).await?);
    }
    Ok(members)
}
