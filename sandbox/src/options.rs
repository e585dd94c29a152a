use std::time::Duration;

/// How to start a [`Sandbox`](crate::Sandbox). The defaults are Discord's, on a free port.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) port: u16,
    pub(crate) shards: u32,
    pub(crate) token: String,
    pub(crate) bot_name: String,
    pub(crate) response_deadline: Duration,
    pub(crate) token_lifetime: Duration,
    pub(crate) patience: Duration,
    pub(crate) heartbeat: Duration,
    pub(crate) rate_limit: Option<(u32, Duration)>,
    pub(crate) strict_user_agent: bool,
    pub(crate) forgetful: bool,
    pub(crate) page_hint: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            port: 0,
            shards: 1,
            // Shaped like a real token: the bot's id in Base64, then two more parts.
            token: "MTAwMDAwMDAwMDAwMDAwMDAwMQ.sandbx.only-good-on-loopback".into(),
            bot_name: "Bot".into(),
            response_deadline: Duration::from_secs(3),
            token_lifetime: Duration::from_secs(15 * 60),
            patience: Duration::from_secs(30),
            heartbeat: Duration::from_millis(41_250),
            rate_limit: None,
            strict_user_agent: false,
            forgetful: false,
            page_hint: None,
        }
    }
}

impl Options {
    /// The loopback port to listen on; 0, the default, picks a free one.
    pub fn port(self, port: u16) -> Self {
        Self { port, ..self }
    }

    /// How many shards the gateway advises and insists on: 1 by default. Servers go to shards in turn.
    pub fn shards(self, shards: u32) -> Self {
        Self { shards: shards.max(1), ..self }
    }

    /// The one bot token that is accepted.
    pub fn token(self, token: impl Into<String>) -> Self {
        Self { token: token.into(), ..self }
    }

    /// The name of the bot's account.
    pub fn bot_name(self, name: impl Into<String>) -> Self {
        Self { bot_name: name.into(), ..self }
    }

    /// How long the bot has for its first response to an interaction: 3 seconds by default.
    pub fn response_deadline(self, response_deadline: Duration) -> Self {
        Self { response_deadline, ..self }
    }

    /// How long an interaction's token allows edits and follow-ups: 15 minutes by default.
    pub fn token_lifetime(self, token_lifetime: Duration) -> Self {
        Self { token_lifetime, ..self }
    }

    /// How often the gateway asks for a heartbeat: every 41.25 seconds by default.
    pub fn heartbeat(self, heartbeat: Duration) -> Self {
        Self { heartbeat, ..self }
    }

    /// How long to wait for a deferred answer, for the bot to connect, or for a condition:
    /// 30 seconds by default.
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Allows each route so many requests a period in each channel, and answers 429 beyond that.
    /// [`Sandbox::enforce_rate_limits`](crate::Sandbox::enforce_rate_limits) has Discord's own.
    pub fn rate_limit(self, requests: u32, period: Duration) -> Self {
        Self { rate_limit: Some((requests, period)), ..self }
    }

    /// Also refuses a User-Agent of the form `DiscordBot (URL, VERSION)` whose URL is a mere name.
    /// Any other form is always refused, with 40333.
    pub fn strict_user_agent(self) -> Self {
        Self { strict_user_agent: true, ..self }
    }

    /// Keeps memory flat under load: no uploaded bytes, request log or ping lists, and only the
    /// newest 10,000 messages and interactions.
    pub fn forgetful(self) -> Self {
        Self { forgetful: true, ..self }
    }

    /// Serves the chat page at the base address. The hint, in Discord's Markdown, heads each
    /// channel; a click on a `` `/command` `` in it puts that line in the message box.
    ///
    /// The whole server then refuses any `Host` but `127.0.0.1` or `localhost` with its port, and
    /// any other `Origin`. It opens on the first member and the first channel.
    ///
    /// | For a browser test | Selector |
    /// |---|---|
    /// | Who and where, once drawn | `body[data-member="Bob"]`, `body[data-channel-id]` |
    /// | Switches | `#members [data-member="Bob"]`, `select#language` |
    /// | Tools | `#tools [data-tool="<label>"]`, `#skipped`, `select#apps` (user commands) |
    /// | Account | `#account [data-setting="install"]`, `[data-setting="dms"]`, `[data-role="<name>"]`, `select#new-dm`; in the drawer |
    /// | Channels | `#channels [data-channel="general"]`, with `[data-thread]`, `[data-unread]`, `.badge`; at phone width, press `#drawer` first |
    /// | Message box | `#line`, `#send`, `input#file`, `#notice` (why nothing was sent or answered), `#hint` |
    /// | Suggestions | `#suggestions[aria-busy="false"] [data-label="…"]`, `#usage [data-option="…"]` |
    /// | Messages | `#messages .message`, with `[data-id]`, `[data-author]`, `[data-private]`, `[data-pinged]`, `[data-thinking]` |
    /// | In a message | `.content`, `.picture img`, `a.file`, `a.thread`, `.embed`, `[data-label="Accept"]`, `select[data-custom-id]`, `[data-line]` |
    /// | Modal | `#modal [name="<custom id>"]`, `#modal-submit` |
    ///
    /// An edit replaces its message's element.
    pub fn page(self, hint: impl Into<String>) -> Self {
        Self { page_hint: Some(hint.into()), ..self }
    }
}
