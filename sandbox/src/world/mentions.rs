//! Who is notified of a new message.

use serde_json::Value;

use super::World;
use crate::{Message, Permissions, UserId, id, message::flag};

/// Which of a message's mentions may notify.
#[derive(Default)]
pub struct AllowedMentions {
    everyone: bool,
    all_users: bool,
    users: Vec<UserId>,
}

impl AllowedMentions {
    /// Left unsaid, an ordinary message allows everything and an interaction's allows users.
    pub fn read(allowed: &Value, is_ordinary: bool) -> Self {
        if allowed.is_null() {
            return Self { everyone: is_ordinary, all_users: true, users: Vec::new() };
        }
        let list = |key: &str| allowed[key].as_array().into_iter().flatten();
        Self {
            everyone: list("parse").any(|kind| kind == "everyone"),
            all_users: list("parse").any(|kind| kind == "users"),
            users: list("users").filter_map(id::number).map(UserId).collect(),
        }
    }
}

impl World {
    pub(super) fn pinged_by(&self, message: &Message, allowed: &AllowedMentions) -> Vec<UserId> {
        let is_quiet = message.is_private() || message.flags & flag::SILENT != 0;
        let Some(channel) = self.channel(message.channel).filter(|_| !is_quiet) else {
            return Vec::new();
        };
        let mut users: Vec<_> = mentioned_users(&message.content)
            .filter(|user| allowed.all_users || allowed.users.contains(user))
            .collect();
        let calls_everyone = ["@everyone", "@here"].iter().any(|m| message.content.contains(m));
        if let Some(server) = channel.server.filter(|_| allowed.everyone && calls_everyone) {
            users.extend(self.servers[&server].members.keys());
        }
        users.sort_unstable();
        users.dedup();
        users.retain(|user| {
            *user != message.author
                && self.permissions(*user, channel).allow(Permissions::VIEW_CHANNEL)
        });
        users
    }
}

fn mentioned_users(content: &str) -> impl Iterator<Item = UserId> {
    content.split("<@").skip(1).filter_map(|rest| {
        let (id, _) = rest.split_once('>')?;
        id.trim_start_matches('!').parse().ok().map(UserId)
    })
}
