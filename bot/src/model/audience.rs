use crate::model::{Member, MemberId};

/// Somewhere that a game is shown.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    /// The game's [`super::Place`], with its fallbacks.
    Public,
    /// One player's direct messages.
    Direct(&'a Member),
}

impl Audience<'_> {
    pub fn reader(self) -> Option<MemberId> {
        if let Self::Direct(member) = self { Some(member.id) } else { None }
    }
}
