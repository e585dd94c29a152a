//! Roles, as an administrator manages them.

use serde_json::json;

use crate::{
    Member, Permissions, RoleId, Server, UserId,
    world::{Role, World},
};

/// Roles. Changing one that is gone does nothing. The member who was added first owns the server.
impl Server {
    /// Adds a role below the bot's own, so that a bot with Manage Roles can give and take it.
    /// As in Discord, mentioning it pings only if it is [mentionable](Self::make_mentionable) or
    /// the author has Mention Everyone.
    pub fn add_role(&self, name: &str) -> RoleId {
        self.change(|world| {
            let id = RoleId(world.ids.next());
            let role = Role { name: name.into(), position: 1, ..Role::default() };
            world.server_mut(self.id()).roles.insert(id, role);
            self.announce_role(world, id, "GUILD_ROLE_CREATE");
            id
        })
    }

    /// Moves a role above the bot's own, out of its reach.
    pub fn raise_role(&self, role: RoleId) {
        self.edit_role(role, |role| role.position = Role::BOTS_POSITION + 1);
    }

    /// Gives a role the position of the bot's own. Roles that share one rank by age, the oldest
    /// highest, so it stays within the bot's reach. New roles share one too.
    pub fn level_role_with_bot(&self, role: RoleId) {
        self.edit_role(role, |role| role.position = Role::BOTS_POSITION);
    }

    /// Lets anyone ping a role.
    pub fn make_mentionable(&self, role: RoleId) {
        self.edit_role(role, |role| role.is_mentionable = true);
    }

    /// Sets what a role is reported to grant, which is nothing at first. What its holders may do
    /// is still [set for each of them](Self::set_permissions).
    pub fn set_role_permissions(&self, role: RoleId, permissions: Permissions) {
        self.edit_role(role, |role| role.permissions = permissions);
    }

    pub fn delete_role(&self, role: RoleId) {
        self.change(|world| {
            let server = world.server_mut(self.id());
            if server.roles.remove(&role).is_some() && server.has_bot {
                let data = json!({ "guild_id": self.id(), "role_id": role });
                world.gateway.announce(self.id(), "GUILD_ROLE_DELETE", &data);
            }
        });
    }

    /// Gives a member a role. The GUILDS intent brings no event for this.
    pub fn give_role(&self, member: &Member, role: RoleId) {
        self.set_holder(member, role, true);
    }

    pub fn take_role(&self, member: &Member, role: RoleId) {
        self.set_holder(member, role, false);
    }

    fn set_holder(&self, member: &Member, role: RoleId, holds: bool) {
        self.change(|world| {
            if let Some(role) = world.server_mut(self.id()).roles.get_mut(&role) {
                role.set_holder(member.id(), holds);
            }
        });
    }

    /// Those who have a role, oldest account first.
    pub fn holders(&self, role: RoleId) -> Vec<UserId> {
        let world = self.sandbox.shared.world();
        let role = world.servers[&self.id()].roles.get(&role);
        role.into_iter().flat_map(|role| &role.holders).copied().collect()
    }

    fn edit_role(&self, id: RoleId, edit: impl FnOnce(&mut Role)) {
        self.change(|world| {
            if let Some(role) = world.server_mut(self.id()).roles.get_mut(&id) {
                edit(role);
                self.announce_role(world, id, "GUILD_ROLE_UPDATE");
            }
        });
    }

    fn announce_role(&self, world: &mut World, id: RoleId, event: &str) {
        let server = &world.servers[&self.id()];
        if server.has_bot {
            let data = json!({ "guild_id": server.id, "role": server.role_json(id) });
            world.gateway.announce(self.id(), event, &data);
        }
    }
}
