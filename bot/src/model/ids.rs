//! Each kind of id is its own type, so a mix-up doesn't compile.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

// Discord's ids. They are signed because SQLite's integers are; 63 bits last until 2084.
ids! {
    ServerId,
    ChannelId,
    MessageId,
    UserId,
    RoleId,
    InteractionId,
}

// Ours.
ids! {
    /// A group that plays together. A server's club has the server's own id.
    ClubId,
    /// One user in one club. Games refer to this, so that a user's id can be erased.
    MemberId,
    ChallengeId,
    GameId,
    /// What members call a game or an import. It counts from 1 in each server.
    GameNumber,
    JobId,
    /// One table of ratings: a server's all-time one, or a season's.
    LadderId,
    SeasonId,
    TournamentId,
    LeagueId,
    StudyId,
    AttemptId,
    WaitId,
}

impl MemberId {
    /// The key of [`super::Side::Computer`] in the database and in controls.
    pub const COMPUTER: Self = Self(0);
    /// Someone who has only looked, and of whom nothing is stored.
    pub const GUEST: Self = Self(-1);
    /// The key of [`super::Side::Crowd`].
    pub const CROWD: Self = Self(-2);
}

impl GameNumber {
    /// A free board has a number below zero, which only controls and notebooks know it by.
    pub fn is_free_board(self) -> bool {
        self.0 < 0
    }
}

impl ClubId {
    /// Where members of different servers meet.
    pub const GLOBAL: Self = Self(0);

    pub fn is_global(self) -> bool {
        self == Self::GLOBAL
    }

    pub fn server(self) -> ServerId {
        ServerId(self.0)
    }
}

impl From<ServerId> for ClubId {
    fn from(server: ServerId) -> Self {
        Self(server.0)
    }
}

impl ChannelId {
    /// See [`super::Place::NOWHERE`].
    pub const NONE: Self = Self(0);
}
