//! Passing a champion's role on.

use crate::{
    club::{community, compete},
    discord::{
        api::{ApiError, Cause},
        delivery::{Delivered, Delivery, Failure},
    },
    model::{RoleId, UserId},
};

/// Makes those who were given a role be those who should hold it. A rate limit starts the job
/// again, so each request either leaves something stored, or is the last for its role.
pub async fn pass_on(delivery: &Delivery<'_>) -> Delivered {
    let (app, club) = (delivery.app, delivery.club.id);
    let rightful = compete::rightful_holders(app, club).await?;
    let mut former = compete::role_holders(app, club).await?;
    former.retain(|holder| !rightful.contains(holder));
    let confirmed = compete::confirmed_role_holders(app, club).await?;
    let owed: Vec<_> = rightful.into_iter().filter(|holder| !confirmed.contains(holder)).collect();

    let mut out_of_reach = Vec::new();
    for holder in former {
        // One that can't be taken is tried again with the next change, unless its holder has been erased.
        if set(delivery, holder, false, &mut out_of_reach).await?
            || community::member_for(app, club, holder.1).await?.is_none()
        {
            compete::note_role_holder(app, club, holder, false).await?;
        }
    }
    if owed.is_empty() {
        return Ok(Vec::new());
    }
    // A role may have been given permissions since it was chosen.
    let roles = delivery.bot.api.roles(club.server()).await?;
    for holder in owed.into_iter().filter(|&(role, _)| roles.fault_in(role).is_none()) {
        if set(delivery, holder, true, &mut out_of_reach).await? {
            compete::note_role_holder(app, club, holder, true).await?;
        }
    }
    Ok(Vec::new())
}

/// Says whether that is settled, as it also is for a member who has left.
async fn set(
    delivery: &Delivery<'_>,
    holder: (RoleId, UserId),
    holds: bool,
    out_of_reach: &mut Vec<RoleId>,
) -> Result<bool, Failure> {
    if out_of_reach.contains(&holder.0) {
        return Ok(false);
    }
    let club = delivery.club.id;
    match delivery.bot.api.set_role(club.server(), holder, holds).await {
        Err(error) if matches!(error.cause(), Some(Cause::NoPermission | Cause::NoAccess)) => {
            tracing::warn!(%club, "a champion's role was not passed on: {error}");
            out_of_reach.push(holder.0);
            Ok(false)
        }
        Ok(()) | Err(ApiError::Refused { .. }) => Ok(true),
        Err(error) => Err(error.into()),
    }
}
