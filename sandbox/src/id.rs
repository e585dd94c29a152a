//! Discord's ids, which travel as decimal strings and carry their time of creation.

use std::{fmt, time::Duration};

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl $name {
            /// The id as a number.
            pub const fn get(self) -> u64 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
            }
        }
    };
}

id!(
    /// Names a server, which Discord's API calls a guild.
    ServerId
);
id!(
    /// Names a channel, a thread or a direct conversation.
    ChannelId
);
id!(
    /// Names an account, in every server alike.
    UserId
);
id!(
    /// Names a role.
    RoleId
);
id!(
    /// Names a message.
    MessageId
);

/// The bot's account, which shares its id with its application.
pub(crate) const BOT: UserId = UserId(1_000_000_000_000_000_001);

impl ServerId {
    /// Consecutive servers fall on consecutive shards, beginning with the first.
    pub(crate) fn nth(index: usize, shards: u32) -> Self {
        let first = (BOT.0 >> TIME_SHIFT).next_multiple_of(shards.into());
        Self((first + index as u64) << TIME_SHIFT)
    }

    /// The role that everyone has.
    pub(crate) fn everyone(self) -> RoleId {
        RoleId(self.0)
    }

    /// The role that Discord makes for the bot.
    pub(crate) fn bot_role(self) -> RoleId {
        RoleId(self.0 + 1)
    }

    pub(crate) fn shard(self, shards: u32) -> u32 {
        ((self.0 >> TIME_SHIFT) % u64::from(shards)) as u32
    }
}

/// Hands out rising ids stamped with the sandbox's time.
#[derive(Default)]
pub(crate) struct Snowflakes {
    last: u64,
    /// How far that time is ahead of the system's.
    pub skipped: Duration,
}

impl Snowflakes {
    pub fn next(&mut self) -> u64 {
        self.last = (self.last + 1).max(self.milliseconds() << TIME_SHIFT);
        self.last
    }

    pub fn age_of(&self, id: u64) -> Duration {
        Duration::from_millis(self.milliseconds().saturating_sub(id >> TIME_SHIFT))
    }

    /// The time since Discord's epoch.
    fn milliseconds(&self) -> u64 {
        let real = (Timestamp::now().as_millisecond() - DISCORD_EPOCH_MS).unsigned_abs();
        real + self.skipped.as_millis() as u64
    }
}

/// When an id was made, in RFC 3339.
pub(crate) fn created_at(id: u64) -> String {
    let milliseconds = (id >> TIME_SHIFT) as i64 + DISCORD_EPOCH_MS;
    Timestamp::from_millisecond(milliseconds).unwrap_or_default().to_string()
}

/// Reads an id or a bit set, which Discord takes as a string or as a number.
pub(crate) fn number(value: &serde_json::Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

pub(crate) fn interaction_token(id: u64) -> String {
    format!("interaction-token-{id}")
}

pub(crate) fn interaction_in(token: &str) -> Option<u64> {
    token.strip_prefix("interaction-token-")?.parse().ok()
}
