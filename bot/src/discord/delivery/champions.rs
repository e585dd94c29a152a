//! Passing a champion's role on.

use super::{Courier, Delivered};
use crate::discord::api::{ApiError, Cause};

impl Courier<'_> {
    /// Makes those who were given a role be those who should hold it. Each step is stored as it
    /// is taken, so a retry goes on from there.
    pub(super) async fn champion_roles(&self) -> Delivered {
        let (api, club, server) = (&self.bot.api, &self.bot.club, self.server.id);
        let rightful = club.rightful_holders(server).await?;
        let actual = club.read().await?.role_holders(server).await?;
        for &holder in actual.iter().filter(|holder| !rightful.contains(holder)) {
            let is_settled = match api.set_role(server, holder, false).await {
                // It is tried again with the next change, unless the member has been erased.
                Err(error) if error.cause() == Some(Cause::NoPermission) => {
                    club.read().await?.member_for(server, holder.1).await?.is_none()
                }
                Ok(()) | Err(ApiError::Refused { .. }) => true,
                Err(error) => return Err(error.into()),
            };
            if is_settled {
                club.note_role_holder(server, holder, false).await?;
            }
        }
        let owed: Vec<_> = rightful.into_iter().filter(|holder| !actual.contains(holder)).collect();
        if owed.is_empty() {
            return Ok(Vec::new());
        }
        // A role may have been given permissions since it was chosen.
        let roles = api.roles(server).await?;
        for holder in owed.into_iter().filter(|&(role, _)| roles.fault_in(role).is_none()) {
            match api.set_role(server, holder, true).await {
                Ok(()) => club.note_role_holder(server, holder, true).await?,
                Err(error @ ApiError::Refused { .. }) => {
                    tracing::warn!(%server, "a champion's role was not given: {error}");
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Vec::new())
    }
}
