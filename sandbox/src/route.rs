//! The endpoints that the sandbox serves.

use crate::{ChannelId, MessageId, RoleId, ServerId, UserId, id};

/// An endpoint of Discord's REST API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Route {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    GetCommands,
    RegisterCommands,
    /// The first response to an interaction.
    Callback,
    FollowUp,
    /// This and the next two serve the original response and follow-ups alike.
    GetResponse,
    EditResponse,
    DeleteResponse,
    GetChannel,
    EditChannel,
    /// Only threads can be edited or deleted.
    DeleteChannel,
    CreateMessage,
    GetMessage,
    EditMessage,
    DeleteMessage,
    StartThreadFromMessage,
    StartThread,
    AddThreadMember,
    CreateDm,
    Pin,
    Unpin,
    GetServer,
    GetMember,
    GetRoles,
    AddRole,
    RemoveRole,
    /// The download of an attachment.
    Attachment,
}

const COMMANDS: &str = "/applications/{application_id}/commands";
const RESPONSE: &str = "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}";
const MESSAGE: &str = "/channels/{channel_id}/messages/{message_id}";
const PIN: &str = "/channels/{channel_id}/messages/pins/{message_id}";
/// Deprecated, and the one that serenity uses.
const OLD_PIN: &str = "/channels/{channel_id}/pins/{message_id}";
const MEMBER_ROLE: &str = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}";

/// Methods and paths, spelt as in Discord's API description.
pub const ROUTES: [(Route, &str, &str); 32] = [
    (Route::Callback, "POST", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::CreateMessage, "POST", "/channels/{channel_id}/messages"),
    (Route::FollowUp, "POST", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::GetResponse, "GET", RESPONSE),
    (Route::EditResponse, "PATCH", RESPONSE),
    (Route::DeleteResponse, "DELETE", RESPONSE),
    (Route::GetMessage, "GET", MESSAGE),
    (Route::EditMessage, "PATCH", MESSAGE),
    (Route::DeleteMessage, "DELETE", MESSAGE),
    (Route::GetChannel, "GET", "/channels/{channel_id}"),
    (Route::EditChannel, "PATCH", "/channels/{channel_id}"),
    (Route::StartThreadFromMessage, "POST", "/channels/{channel_id}/messages/{message_id}/threads"),
    (Route::StartThread, "POST", "/channels/{channel_id}/threads"),
    (Route::AddThreadMember, "PUT", "/channels/{channel_id}/thread-members/{user_id}"),
    (Route::CreateDm, "POST", "/users/@me/channels"),
    (Route::DeleteChannel, "DELETE", "/channels/{channel_id}"),
    (Route::Pin, "PUT", PIN),
    (Route::Pin, "PUT", OLD_PIN),
    (Route::Unpin, "DELETE", PIN),
    (Route::Unpin, "DELETE", OLD_PIN),
    (Route::GetServer, "GET", "/guilds/{guild_id}"),
    (Route::GetMember, "GET", "/guilds/{guild_id}/members/{user_id}"),
    (Route::GetRoles, "GET", "/guilds/{guild_id}/roles"),
    (Route::AddRole, "PUT", MEMBER_ROLE),
    (Route::RemoveRole, "DELETE", MEMBER_ROLE),
    (Route::Gateway, "GET", "/gateway"),
    (Route::GatewayBot, "GET", "/gateway/bot"),
    (Route::CurrentUser, "GET", "/users/@me"),
    (Route::Application, "GET", "/applications/@me"),
    (Route::Application, "GET", "/oauth2/applications/@me"),
    (Route::GetCommands, "GET", COMMANDS),
    (Route::RegisterCommands, "PUT", COMMANDS),
];

impl Route {
    pub(crate) fn is_start_up(self) -> bool {
        use Route::*;
        matches!(
            self,
            Gateway | GatewayBot | CurrentUser | Application | GetCommands | RegisterCommands
        )
    }

    pub(crate) fn is_for_interaction(self) -> bool {
        use Route::*;
        matches!(self, Callback | FollowUp | GetResponse | EditResponse | DeleteResponse)
    }

    pub(crate) fn needs_bot_token(self) -> bool {
        !self.is_for_interaction() && !matches!(self, Self::Gateway | Self::Attachment)
    }
}

/// A route and the ids in its path.
#[derive(Clone, Copy)]
pub struct Target {
    pub route: Route,
    pub application: Option<UserId>,
    pub server: Option<ServerId>,
    pub role: Option<RoleId>,
    pub channel: Option<ChannelId>,
    /// `None` also stands for `@original`.
    pub message: Option<MessageId>,
    pub user: Option<UserId>,
    /// Zero if the token is not one that the sandbox gave out.
    pub interaction: Option<u64>,
    pub file: Option<u64>,
    /// Whether a callback asks to be told the message that it made.
    pub with_response: bool,
    pub with_localizations: bool,
}

impl Target {
    pub fn parse(method: &str, path: &str) -> Option<Self> {
        if let Some(rest) = path.strip_prefix("/attachments/").filter(|_| method == "GET") {
            let file = rest.split_once('/')?.0.parse().ok();
            return Some(Self { file, ..Self::bare(Route::Attachment) });
        }
        let path = path.strip_prefix("/api/v10")?.replace("%40", "@");
        let mut routes = ROUTES.iter().filter(|entry| entry.1 == method);
        routes.find_map(|(route, _, template)| Self::bare(*route).fill(template, &path))
    }

    pub fn with_query(self, query: &str) -> Self {
        let is_on = |name: &str| {
            let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
            pairs.any(|(key, value)| key == name && matches!(value, "true" | "True" | "1"))
        };
        Self {
            with_response: is_on("with_response"),
            with_localizations: is_on("with_localizations"),
            ..self
        }
    }

    fn bare(route: Route) -> Self {
        Self {
            route,
            application: None,
            server: None,
            role: None,
            channel: None,
            message: None,
            user: None,
            interaction: None,
            file: None,
            with_response: false,
            with_localizations: false,
        }
    }

    fn fill(mut self, template: &str, path: &str) -> Option<Self> {
        let mut segments = path.split('/');
        for expected in template.split('/') {
            let segment = segments.next()?;
            let id = || segment.parse::<u64>().ok();
            match expected {
                "{application_id}" | "{webhook_id}" => self.application = Some(UserId(id()?)),
                "{guild_id}" => self.server = Some(ServerId(id()?)),
                "{role_id}" => self.role = Some(RoleId(id()?)),
                "{channel_id}" => self.channel = Some(ChannelId(id()?)),
                "{message_id}" if segment == "@original" && self.interaction.is_some() => {}
                "{message_id}" => self.message = Some(MessageId(id()?)),
                "{user_id}" => self.user = Some(UserId(id()?)),
                "{interaction_id}" => self.interaction = Some(id()?),
                "{interaction_token}" | "{webhook_token}" => {
                    let agrees = |id: &u64| self.interaction.is_none_or(|named| named == *id);
                    self.interaction =
                        Some(id::interaction_in(segment).filter(agrees).unwrap_or(0));
                }
                literal if literal == segment => {}
                _ => return None,
            }
        }
        segments.next().is_none().then_some(self)
    }
}
