use attangle_rules::{Cell, Move};

use crate::model::{ChannelId, GameNumber, Line, Member, RoleId, Side, Time, UserId};

/// A message that is not yet in any language. Make one with [`phrase!`].
#[derive(Clone, Debug)]
pub struct Phrase {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// There is no conversion from a bare string, so that each use must say whose text it is.
#[derive(Clone, Debug)]
pub enum Arg {
    Number(i64),
    /// Text that we made, shown as it is.
    Ours(String),
    /// Text that a member wrote, escaped wherever it could be taken for anything else.
    Theirs(String),
    Time(Time),
    Phrase(Phrase),
}

impl Arg {
    pub fn ours(text: impl ToString) -> Self {
        Self::Ours(text.to_string())
    }

    pub fn theirs(text: impl ToString) -> Self {
        Self::Theirs(text.to_string())
    }

    /// A count, whatever its integer type.
    pub fn count(count: impl TryInto<i64>) -> Self {
        Self::Number(count.try_into().unwrap_or(i64::MAX))
    }
}

/// `phrase!("key", name = value, …)`. A test checks every use against every language.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase {
            key: $key,
            args: vec![$((stringify!($name), $crate::words::Arg::from($value))),*],
        }
    };
}

/// A phrase as Markdown in a language.
macro_rules! markdown {
    ($language:expr, $($phrase:tt)*) => { $language.markdown($crate::words::phrase!($($phrase)*)) };
}

/// A phrase as plain text in a language.
macro_rules! plain {
    ($language:expr, $($phrase:tt)*) => { $language.plain($crate::words::phrase!($($phrase)*)) };
}

pub(crate) use markdown;
pub(crate) use phrase;
pub(crate) use plain;

macro_rules! conversions {
    ($($kind:ty => $convert:expr,)*) => {$(
        impl From<$kind> for Arg {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*};
}

conversions! {
    u8 => Arg::count,
    u16 => Arg::count,
    u32 => Arg::count,
    usize => Arg::count,
    i64 => Arg::Number,
    Time => Arg::Time,
    Phrase => Arg::Phrase,
    GameNumber => Arg::ours,
    Cell => Arg::ours,
    Move => Arg::ours,
    &Line => Arg::ours,
    char => Arg::ours,
    UserId => |user| Arg::Ours(format!("<@{user}>")),
    RoleId => |role| Arg::Ours(format!("<@&{role}>")),
    ChannelId => |channel| if channel == ChannelId::NONE { phrase!("global-club").into() } else { Arg::Ours(format!("<#{channel}>")) },
}

impl From<&Member> for Arg {
    fn from(member: &Member) -> Self {
        match member.user {
            Some(_) if super::tidy(&member.name).is_empty() => phrase!("nameless").into(),
            Some(_) => Self::theirs(&member.name),

            None => phrase!("former-member").into(),
        }
    }
}

impl From<&Side> for Arg {
    fn from(side: &Side) -> Self {
        match side {
            Side::Member(member) => member.into(),
            Side::Computer => phrase!("the-computer").into(),
            Side::Crowd => phrase!("the-crowd").into(),
        }
    }
}
