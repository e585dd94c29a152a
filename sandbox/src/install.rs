//! Where an interaction happens, and thanks to whose install of the application.

use serde_json::{Map, Value, json};

use crate::UserId;

/// The kinds of place, numbered as in a command's `contexts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Server = 0,
    BotDm = 1,
    /// A DM between members, or a group.
    AmongMembers = 2,
}

// As in a command's `integration_types`.
pub(crate) const SERVER_INSTALL: u8 = 0;
pub(crate) const USER_INSTALL: u8 = 1;

/// The installs that authorise an interaction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Installs {
    /// The server's id, or 0 in the bot's DM.
    pub server: Option<u64>,
    pub user: Option<UserId>,
}

impl Installs {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Those of these `integration_types`.
    pub fn among(self, types: &[u8]) -> Self {
        Self {
            server: self.server.filter(|_| types.contains(&SERVER_INSTALL)),
            user: self.user.filter(|_| types.contains(&USER_INSTALL)),
        }
    }

    /// As `authorizing_integration_owners`.
    pub fn json(self) -> Value {
        let owners = [(SERVER_INSTALL, self.server), (USER_INSTALL, self.user.map(UserId::get))];
        let owners = owners
            .into_iter()
            .filter_map(|(kind, owner)| Some((kind.to_string(), json!(owner?.to_string()))));
        owners.collect::<Map<_, _>>().into()
    }
}
