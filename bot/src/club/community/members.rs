//! Looking members up.

use crate::{
    club::{App, Result},
    model::{ClubId, Member, MemberId, UserId},
};

/// A nameless one, if there is none.
pub async fn member(app: &App, id: MemberId) -> Result<Member> {
    Ok(app.read().await?.member(id).await?.unwrap_or_default())
}

pub async fn member_for(app: &App, club: ClubId, user: UserId) -> Result<Option<Member>> {
    Ok(app.read().await?.member_for(club, user).await?)
}
