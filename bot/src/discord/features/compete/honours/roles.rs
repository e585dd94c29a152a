//! Passing a champion's role on.

use crate::{
    club::{community, compete},
    discord::{
        api::{ApiError, Cause},
        delivery::{Delivered, Delivery},
    },
};

/// Makes those who were given a role be those who should hold it. Each step is stored as it
/// is taken, so a retry goes on from there.
pub async fn pass_on(delivery: &Delivery<'_>) -> Delivered {
    let (api, app, club) = (&delivery.bot.api, delivery.app, delivery.club.id);
    let rightful = compete::rightful_holders(app, club).await?;
    let actual = compete::role_holders(app, club).await?;
    for &holder in actual.iter().filter(|holder| !rightful.contains(holder)) {
        let is_settled = match api.set_role(club.server(), holder, false).await {
            // It is tried again with the next change, unless the member has been erased.
            Err(error) if error.cause() == Some(Cause::NoPermission) => {
                community::member_for(app, club, holder.1).await?.is_none()
            }
            Ok(()) | Err(ApiError::Refused { .. }) => true,
            Err(error) => return Err(error.into()),
        };
        if is_settled {
            compete::note_role_holder(app, club, holder, false).await?;
        }
    }
    let owed: Vec<_> = rightful.into_iter().filter(|holder| !actual.contains(holder)).collect();
    if owed.is_empty() {
        return Ok(Vec::new());
    }
    // A role may have been given permissions since it was chosen.
    let roles = api.roles(club.server()).await?;
    for holder in owed.into_iter().filter(|&(role, _)| roles.fault_in(role).is_none()) {
        match api.set_role(club.server(), holder, true).await {
            Ok(()) => compete::note_role_holder(app, club, holder, true).await?,
            Err(error @ ApiError::Refused { .. }) => {
                tracing::warn!(%club, "a champion's role was not given: {error}");
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Vec::new())
}
