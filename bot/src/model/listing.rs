//! Which games a list holds.

use attangle_rules::Variant;
use serde::{Deserialize, Serialize};

use super::{MemberId, text};

/// Controls hold it as a tuple.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "FilterTuple", into = "FilterTuple")]
pub struct GameFilter {
    pub list_kind: ListKind,
    /// `None` is the reader or, on [`ListKind::Server`], everyone.
    pub member: Option<MemberId>,
    pub opponent: Option<MemberId>,
    pub variant: Option<Variant>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListKind {
    #[default]
    Running,
    Finished,
    Imported,
    /// All that are running in the server.
    Server,
}

#[derive(Serialize, Deserialize)]
struct FilterTuple(
    ListKind,
    Option<MemberId>,
    Option<MemberId>,
    #[serde(with = "text::optional")] Option<Variant>,
);

impl From<FilterTuple> for GameFilter {
    fn from(FilterTuple(list_kind, member, opponent, variant): FilterTuple) -> Self {
        Self { list_kind, member, opponent, variant }
    }
}

impl From<GameFilter> for FilterTuple {
    fn from(GameFilter { list_kind, member, opponent, variant }: GameFilter) -> Self {
        Self(list_kind, member, opponent, variant)
    }
}

impl ListKind {
    pub const ALL: [Self; 4] = [Self::Running, Self::Finished, Self::Imported, Self::Server];

    /// The value of the `show` option.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Finished => "finished",
            Self::Imported => "imported",
            Self::Server => "server",
        }
    }
}
