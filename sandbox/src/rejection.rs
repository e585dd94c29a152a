//! The ways in which Discord turns a request down.

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub(crate) struct Rejection {
    pub status: u16,
    pub code: u32,
    pub message: &'static str,
    /// Whether the bot could have known better, which makes it a violation.
    pub is_mistake: bool,
    /// The dotted path of the faulty field, and what is wrong with it.
    pub field: Option<(String, String)>,
}

pub(crate) type Outcome<T> = Result<T, Rejection>;

pub(crate) const fn circumstance(status: u16, code: u32, message: &'static str) -> Rejection {
    Rejection { status, code, message, is_mistake: false, field: None }
}

const fn mistake(status: u16, code: u32, message: &'static str) -> Rejection {
    Rejection { status, code, message, is_mistake: true, field: None }
}

pub(crate) const UNAUTHORIZED: Rejection = circumstance(401, 0, "401: Unauthorized");
pub(crate) const UNAVAILABLE: Rejection = circumstance(503, 0, "503: Service Unavailable");
pub(crate) const UNKNOWN_CHANNEL: Rejection = circumstance(404, 10003, "Unknown Channel");
pub(crate) const UNKNOWN_SERVER: Rejection = circumstance(404, 10004, "Unknown Guild");
pub(crate) const UNKNOWN_MEMBER: Rejection = circumstance(404, 10007, "Unknown Member");
pub(crate) const UNKNOWN_ROLE: Rejection = circumstance(404, 10011, "Unknown Role");
pub(crate) const UNKNOWN_MESSAGE: Rejection = circumstance(404, 10008, "Unknown Message");
pub(crate) const UNKNOWN_USER: Rejection = circumstance(404, 10013, "Unknown User");
pub(crate) const TOO_MANY_PINS: Rejection =
    circumstance(400, 30003, "Maximum number of pins reached for the channel (250)");
pub(crate) const TOO_MANY_CREATES: Rejection = circumstance(
    400,
    30034,
    "Max number of daily application command creates has been reached (200)",
);
pub(crate) const DMS_TOO_FAST: Rejection =
    circumstance(400, 40003, "You are opening direct messages too fast");
pub(crate) const CLOUDFLARE: Rejection = circumstance(403, 40333, "internal network error");
pub(crate) const MISSING_ACCESS: Rejection = circumstance(403, 50001, "Missing Access");
pub(crate) const DMS_CLOSED: Rejection =
    circumstance(403, 50007, "Cannot send messages to this user");
pub(crate) const MISSING_PERMISSIONS: Rejection = circumstance(403, 50013, "Missing Permissions");
pub(crate) const ARCHIVED: Rejection = circumstance(400, 50083, "Thread is archived");
pub(crate) const NO_SHARED_SERVER: Rejection =
    circumstance(403, 50278, "Cannot send messages to this user due to having no mutual guilds");
pub(crate) const THREAD_EXISTS: Rejection =
    circumstance(400, 160_004, "A thread has already been created for this message");
pub(crate) const LOCKED: Rejection = circumstance(403, 160_005, "Thread is locked");

pub(crate) const NO_SUCH_ROUTE: Rejection = mistake(404, 0, "404: Not Found");
pub(crate) const UNKNOWN_APPLICATION: Rejection = mistake(404, 10002, "Unknown Application");
pub(crate) const UNKNOWN_WEBHOOK: Rejection = mistake(404, 10015, "Unknown Webhook");
pub(crate) const UNKNOWN_INTERACTION: Rejection = mistake(404, 10062, "Unknown interaction");
pub(crate) const TOO_LARGE: Rejection = mistake(413, 40005, "Request entity too large");
pub(crate) const ALREADY_ANSWERED: Rejection =
    mistake(400, 40060, "Interaction has already been acknowledged.");
pub(crate) const TOO_MANY_FOLLOW_UPS: Rejection =
    mistake(400, 40094, "This interaction has hit the maximum number of follow up messages");
pub(crate) const BAD_USER_AGENT: Rejection =
    mistake(403, 40333, "The User-Agent must read DiscordBot (URL, VERSION)");
pub(crate) const NOT_THE_AUTHOR: Rejection =
    mistake(403, 50005, "Cannot edit a message authored by another user");
pub(crate) const EMPTY_MESSAGE: Rejection = mistake(400, 50006, "Cannot send an empty message");
pub(crate) const NOT_A_TEXT_CHANNEL: Rejection =
    mistake(400, 50008, "Cannot send messages in a non-text channel");
pub(crate) const WRONG_CHANNEL_KIND: Rejection =
    mistake(400, 50024, "Cannot execute action on this channel type");
pub(crate) const EXPIRED_TOKEN: Rejection = mistake(401, 50027, "Invalid Webhook Token");
pub(crate) const INVALID_JSON: Rejection =
    mistake(400, 50109, "The request body contains invalid JSON.");
pub(crate) const ENTRY_POINT_REMOVED: Rejection = mistake(
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
);

pub(crate) fn invalid(path: impl ToString, problem: impl Into<String>) -> Rejection {
    let field = Some((path.to_string(), problem.into()));
    Rejection { field, ..mistake(400, 50035, "Invalid Form Body") }
}

impl Rejection {
    pub fn body(&self) -> Value {
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some((path, problem)) = &self.field {
            let leaf = json!({ "_errors": [{ "code": "INVALID", "message": problem }] });
            let keys = path.rsplit('.').filter(|key| !key.is_empty());
            body["errors"] = keys.fold(leaf, |inner, key| json!({ key: inner }));
        }
        body
    }

    pub fn explanation(&self) -> String {
        match &self.field {
            Some((path, problem)) => format!("{}: {path}: {problem}", self.message),
            None => self.message.into(),
        }
    }
}
