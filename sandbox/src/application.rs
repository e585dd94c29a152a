use serde_json::{Value, json};

use crate::Permissions;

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
}

impl Application {
    /// Sets the scopes with which Add App installs it in a server. The portal's own default is
    /// `applications.commands` without `bot`.
    pub fn set_install_scopes(&mut self, scopes: &[&str]) {
        self.integration_types_config = server_install(scopes);
    }
}

impl Default for Application {
    fn default() -> Self {
        Self {
            interactions_endpoint_url: None,
            bot_require_code_grant: false,
            integration_types_config: server_install(&["applications.commands", "bot"]),
        }
    }
}

fn server_install(scopes: &[&str]) -> Value {
    let permissions =
        if scopes.contains(&"bot") { Permissions::ORDINARY } else { Permissions::NONE };
    json!({ "0": { "oauth2_install_params": { "scopes": scopes, "permissions": permissions } } })
}
