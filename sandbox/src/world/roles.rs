//! What the bot can learn of a server's members, and do to their roles.

use super::{Role, ServerState, World};
use crate::{
    Permissions, RoleId, ServerId, UserId,
    id::BOT,
    rejection::{self, Outcome},
};

impl World {
    /// The server, if the bot can reach it.
    pub fn server_access(&self, id: ServerId) -> Outcome<&ServerState> {
        let server = self.servers.get(&id).filter(|server| server.has_bot);
        let server = server.ok_or(rejection::UNKNOWN_SERVER)?;
        if server.in_outage { Err(rejection::UNAVAILABLE) } else { Ok(server) }
    }

    /// A member's permissions throughout the server, unless they have left it.
    pub fn membership(&self, server: ServerId, user: UserId) -> Outcome<Permissions> {
        let members = &self.server_access(server)?.members;
        self.users.get(&user).ok_or(rejection::UNKNOWN_USER)?;
        members.get(&user).copied().ok_or(rejection::UNKNOWN_MEMBER)
    }

    pub fn set_role(
        &mut self,
        server: ServerId,
        user: UserId,
        role: RoleId,
        held: bool,
    ) -> Outcome<()> {
        if !self.membership(server, BOT)?.allow(Permissions::MANAGE_ROLES)
            || role == server.bot_role()
        {
            return Err(rejection::MISSING_PERMISSIONS);
        }
        self.membership(server, user)?;
        let role = self.server_mut(server).roles.get_mut(&role).ok_or(rejection::UNKNOWN_ROLE)?;
        // At equal positions the lower id ranks higher, and the bot's is the lowest.
        if role.position > Role::BOTS_POSITION {
            return Err(rejection::MISSING_PERMISSIONS);
        }
        role.set_holder(user, held);
        Ok(())
    }

    /// Their roles and their places in threads go with them.
    pub fn leave(&mut self, server: ServerId, user: UserId) {
        let server = self.server_mut(server);
        server.members.remove(&user);
        server.names.retain(|_, named| *named != user);
        for role in server.roles.values_mut() {
            role.holders.remove(&user);
        }
        for id in server.channels.clone() {
            self.channels.entry(id).and_modify(|state| state.info.members.retain(|it| *it != user));
        }
    }
}
