//! A server's roles, and who may give which.

use std::cmp::Reverse;

use serde::Deserialize;
use serenity::{
    all::{GenericId, Permissions},
    http::{
        LightMethod::{Delete, Get, Put},
        Request, Route,
    },
};

use super::{Api, ApiError, Bucket, outgoing::nonzero, parse};
use crate::model::{RoleId, ServerId, UserId};

#[derive(Deserialize)]
pub struct Roles {
    /// The server's, which is also that of the role that everyone has.
    id: GenericId,
    owner_id: GenericId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: GenericId,
    position: i64,
    /// Kept as it came, since serenity drops the bits that it doesn't know.
    permissions: String,
    #[serde(default)]
    managed: bool,
    #[serde(default)]
    mentionable: bool,
}

#[derive(Deserialize)]
struct Holder {
    roles: Vec<GenericId>,
}

/// Why a role can't be given as a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleFault {
    Gone,
    /// Everyone's, or an integration's.
    Automatic,
    GrantsPermissions,
    /// The giver lacks Manage Roles.
    NoPermission,
    /// It is not below the giver's highest role.
    TooHigh,
}

impl Role {
    /// New roles often share a position, and the older then ranks higher.
    fn rank(&self) -> (i64, Reverse<GenericId>) {
        (self.position, Reverse(self.id))
    }
}

impl Roles {
    fn find(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| i64::from(role.id) == id.0)
    }

    pub fn is_mentionable(&self, role: RoleId) -> bool {
        self.find(role).is_some_and(|it| it.mentionable)
    }

    /// What is wrong with the role itself, whoever gives it.
    pub fn fault_in(&self, role: RoleId) -> Option<RoleFault> {
        match self.find(role) {
            None => Some(RoleFault::Gone),
            Some(role) if role.managed || role.id == self.id => Some(RoleFault::Automatic),
            Some(role) => (role.permissions != "0").then_some(RoleFault::GrantsPermissions),
        }
    }

    /// Worked out from the giver's roles. An interaction's permissions are its channel's, where
    /// the same bit means only that they may edit that channel's.
    pub fn fault_in_giving(
        &self,
        role: RoleId,
        giver: UserId,
        held: &[RoleId],
    ) -> Option<RoleFault> {
        let fault = self.fault_in(role);
        if fault.is_some() || i64::from(self.owner_id) == giver.0 {
            return fault;
        }
        let held = || {
            self.roles.iter().filter(|it| it.id == self.id || held.contains(&RoleId(it.id.into())))
        };
        let managing = (Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR).bits();
        if !held().any(|it| it.permissions.parse().is_ok_and(|bits: u64| bits & managing != 0)) {
            return Some(RoleFault::NoPermission);
        }
        let rank = self.find(role)?.rank();
        held().all(|it| it.rank() <= rank).then_some(RoleFault::TooHigh)
    }
}

impl Api {
    pub async fn roles(&self, server: ServerId) -> Result<Roles, ApiError> {
        let route = Route::Guild { guild_id: nonzero(server.0).into() };
        parse(&self.call(Bucket::Server(server), Request::new(route, Get)).await?)
    }

    pub async fn roles_of(&self, server: ServerId, user: UserId) -> Result<Vec<RoleId>, ApiError> {
        let route = Route::GuildMember {
            guild_id: nonzero(server.0).into(),
            user_id: nonzero(user.0).into(),
        };
        let Holder { roles } =
            parse(&self.call(Bucket::Members(server), Request::new(route, Get)).await?)?;
        Ok(roles.into_iter().map(|role| RoleId(role.into())).collect())
    }

    /// Needs Manage Roles, which the invite link doesn't ask for.
    pub async fn set_role(
        &self,
        server: ServerId,
        (role, user): (RoleId, UserId),
        holds: bool,
    ) -> Result<(), ApiError> {
        let route = Route::GuildMemberRole {
            guild_id: nonzero(server.0).into(),
            user_id: nonzero(user.0).into(),
            role_id: nonzero(role.0).into(),
        };
        let request = Request::new(route, if holds { Put } else { Delete });
        self.call(Bucket::Roles(server), request).await.map(drop)
    }
}
