//! Who is notified of a new message.

use serde_json::Value;

use super::World;
use crate::{
    Message, Permissions, RoleId, UserId,
    id::{self, BOT},
    markup,
    message::flag,
};

/// Which of a message's mentions may notify.
#[derive(Default)]
pub struct AllowedMentions {
    everyone: bool,
    all_users: bool,
    users: Vec<UserId>,
    all_roles: bool,
    roles: Vec<RoleId>,
}

impl AllowedMentions {
    pub fn of_member() -> Self {
        Self { all_users: true, all_roles: true, ..Self::default() }
    }

    /// The users whom this text mentions, as far as it may.
    pub fn users_in(&self, text: &str) -> Vec<UserId> {
        markup::users(text).filter(|user| self.all_users || self.users.contains(user)).collect()
    }

    /// Left unsaid, an ordinary message allows everything and an interaction's allows users.
    pub fn read(allowed: &Value, is_ordinary: bool) -> Self {
        if allowed.is_null() {
            return Self {
                everyone: is_ordinary,
                all_users: true,
                all_roles: is_ordinary,
                ..Self::default()
            };
        }
        let list = |key: &str| allowed[key].as_array().into_iter().flatten();
        Self {
            everyone: list("parse").any(|kind| kind == "everyone"),
            all_users: list("parse").any(|kind| kind == "users"),
            users: list("users").filter_map(id::number).map(UserId).collect(),
            all_roles: list("parse").any(|kind| kind == "roles"),
            roles: list("roles").filter_map(id::number).map(RoleId).collect(),
        }
    }
}

impl World {
    /// Those whom a public message names, in person or by a role, as far as it may.
    pub(super) fn addressees(&self, message: &Message, allowed: &AllowedMentions) -> Vec<UserId> {
        let Some(channel) = self.channel(message.channel).filter(|_| !message.is_private()) else {
            return Vec::new();
        };
        let mut users = allowed.users_in(&message.content);
        if let Some(server) = channel.server {
            let pings_any_role = || {
                let permissions = match message.author {
                    BOT => self.app_permissions(channel),
                    member => self.permissions(member, channel),
                };
                permissions.allow(Permissions::MENTION_EVERYONE)
            };
            let roles = markup::roles(&message.content)
                .filter(|role| allowed.all_roles || allowed.roles.contains(role))
                .filter_map(|role| self.servers[&server].roles.get(&role))
                .filter(|role| role.is_mentionable || pings_any_role());
            users.extend(roles.flat_map(|role| &role.holders));
        }
        users.retain(|user| self.permissions(*user, channel).allow(Permissions::VIEW_CHANNEL));
        users
    }

    /// Its addressees, and everyone if it calls them, unless it is quiet.
    pub(super) fn pinged_by(&self, message: &Message, allowed: &AllowedMentions) -> Vec<UserId> {
        let is_quiet = message.is_private() || message.flags & flag::SILENT != 0;
        let Some(channel) = self.channel(message.channel).filter(|_| !is_quiet) else {
            return Vec::new();
        };
        let mut users = self.addressees(message, allowed);
        let calls_everyone = ["@everyone", "@here"].iter().any(|m| message.content.contains(m));
        if let Some(server) = channel.server.filter(|_| allowed.everyone && calls_everyone) {
            let members = self.servers[&server].members.keys();
            users.extend(members.filter(|user| self.can_see(**user, channel)));
        }
        users.sort_unstable();
        users.dedup();
        users.retain(|user| *user != message.author);
        users
    }
}
