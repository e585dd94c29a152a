use crate::model::{Member, MemberId, UserId};

/// Who plays a colour.
#[derive(Clone, Debug)]
pub enum Side {
    Member(Member),
    Computer,
    /// Whoever in the club votes.
    Crowd,
}

impl Side {
    pub fn member(&self) -> Option<&Member> {
        if let Self::Member(member) = self { Some(member) } else { None }
    }

    /// How games, results and lists refer to it.
    pub fn id(&self) -> MemberId {
        match self {
            Self::Member(member) => member.id,
            Self::Computer => MemberId::COMPUTER,
            Self::Crowd => MemberId::CROWD,
        }
    }

    /// `None` for an erased member too.
    pub fn user(&self) -> Option<UserId> {
        self.member()?.user
    }

    pub fn is_computer(&self) -> bool {
        matches!(self, Self::Computer)
    }
}

impl From<Member> for Side {
    fn from(member: Member) -> Self {
        Self::Member(member)
    }
}
