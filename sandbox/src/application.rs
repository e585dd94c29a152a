use serde_json::{Value, json};

use crate::{Permissions, UserId};

/// The settings in Discord's developer portal that can break a set-up, under the names that
/// `GET /applications/@me` gives them. The defaults are sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Application {
    /// While it is set, no interaction reaches the gateway. Nothing is sent to it either.
    pub interactions_endpoint_url: Option<String>,
    pub bot_require_code_grant: bool,
    /// In Discord's JSON; see [`set_install_scopes`](Self::set_install_scopes).
    pub integration_types_config: Value,
    /// Reported only once it is set.
    pub owner: Option<UserId>,
    /// If so, `owner` in the JSON is the team's own account, which takes no DM, and the person is
    /// `team.owner_user_id`.
    pub belongs_to_team: bool,
}

impl Application {
    /// Sets the scopes with which Add App installs it in a server. The portal's own default is
    /// `applications.commands` without `bot`.
    pub fn set_install_scopes(&mut self, scopes: &[&str]) {
        self.integration_types_config["0"] = server_install(scopes);
    }

    /// Ticks or clears User Install, which is clear at first. While it is, a command with integration
    /// type 1 can't be registered, and [members' installs](crate::Member::install_app) count for nothing.
    pub fn allow_user_installs(&mut self, allowed: bool) {
        if allowed {
            let params = json!({ "scopes": ["applications.commands"], "permissions": "0" });
            self.integration_types_config["1"] = json!({ "oauth2_install_params": params });
        } else if let Some(types) = self.integration_types_config.as_object_mut() {
            types.remove("1");
        }
    }

    /// The kinds of install that it allows, which are also a command's by default.
    pub(crate) fn integration_types(&self) -> Vec<u8> {
        let types = self.integration_types_config.as_object().into_iter().flatten();
        types.filter_map(|(kind, _)| kind.parse().ok()).collect()
    }
}

impl Default for Application {
    fn default() -> Self {
        Self {
            interactions_endpoint_url: None,
            bot_require_code_grant: false,
            integration_types_config: json!({ "0": server_install(&["applications.commands", "bot"]) }),
            owner: None,
            belongs_to_team: false,
        }
    }
}

fn server_install(scopes: &[&str]) -> Value {
    let permissions =
        if scopes.contains(&"bot") { Permissions::ORDINARY } else { Permissions::NONE };
    json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions } })
}
