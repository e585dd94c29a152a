//! Which commands a member is offered, and which installs authorise what they do.

use super::World;
use crate::{
    Channel, Command, Message, Permissions, UserId,
    install::{Context, Installs, USER_INSTALL},
};

impl World {
    pub fn allows_user_installs(&self) -> bool {
        self.application.integration_types().contains(&USER_INSTALL)
    }

    /// The installs that bring the application to this member here.
    pub fn installs(&self, user: UserId, channel: &Channel) -> Installs {
        let server = match channel.context() {
            Context::Server => {
                channel.server.filter(|id| self.servers[id].has_commands).map(|id| id.0)
            }
            Context::BotDm => self.shares_server_with_bot(user).then_some(0),
            Context::AmongMembers => None,
        };
        Installs { server, user: self.has_app(user).then_some(user) }
    }

    /// Anyone may use the controls that someone else's install brought, and those in the bot's DM.
    pub fn installs_for_control(
        &self,
        user: UserId,
        channel: &Channel,
        source: &Message,
    ) -> Installs {
        let mut installs = self.installs(user, channel);
        let installer = source.origin.as_ref().and_then(|origin| origin.installs.user);
        installs.user = installer.or(installs.user);
        if installs.is_empty() && channel.context() == Context::BotDm {
            installs.server = Some(0);
        }
        installs
    }

    pub fn offers(&self, command: &Command, user: UserId, channel: &Channel) -> bool {
        !self.installs(user, channel).among(&command.integration_types).is_empty()
            && command.is_allowed(channel.context(), self.permissions(user, channel))
    }

    /// Whether only the member may see the answers: a server can ask that of applications that it lacks.
    pub fn forces_privacy(&self, user: UserId, channel: &Channel, installs: Installs) -> bool {
        installs.server.is_none()
            && channel.server.is_some_and(|server| !self.servers[&server].has_bot)
            && !self.permissions(user, channel).allow(Permissions::USE_EXTERNAL_APPS)
    }

    pub(super) fn has_app(&self, user: UserId) -> bool {
        self.users[&user].has_app && self.allows_user_installs()
    }

    pub(super) fn shares_server_with_bot(&self, user: UserId) -> bool {
        self.servers.values().any(|server| server.has_bot && server.members.contains_key(&user))
    }
}
