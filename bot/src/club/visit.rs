//! Who is asking, and what is stored of them.

use super::{Club, Result, refusal, refuse};
use crate::{
    model::{
        ChannelId, Focus, InteractionId, Language, Member, MemberId, RoleId, Server, ServerId,
        Span, UserId,
    },
    store::Whereabouts,
};

/// Who is asking, and where, as the interaction says.
#[derive(Clone, Debug)]
pub struct Actor {
    pub interaction: InteractionId,
    pub server: ServerId,
    pub server_language: Language,
    pub user: UserId,
    pub name: String,
    pub language: Language,
    pub channel: ChannelId,
    pub is_organiser: bool,
    pub roles: Vec<RoleId>,
    /// In a direct message, which says nothing of the server or of the member's name there.
    pub is_direct: bool,
}

/// An [`Actor`] with what is stored of them and their server, or the defaults if nothing is.
#[derive(Clone, Debug)]
pub struct Visit {
    pub actor: Actor,
    pub server: Server,
    pub me: Member,
    pub focus: Option<Focus>,
    pub(super) is_server_current: bool,
    pub(super) is_member_current: bool,
}

impl Club {
    pub async fn visit(&self, mut actor: Actor) -> Result<Visit> {
        let Whereabouts { server: stored, member: me, focus, left_at } =
            self.read().await?.server_and_member(actor.server, actor.user).await?;
        if actor.is_direct {
            let (Some(server), Some(me)) = (&stored, &me) else { refuse!("gone") };
            actor.server_language = server.reported_language;
            actor.name = me.name.clone();
        }
        let is_server_current =
            stored.as_ref().is_some_and(|server| server.reported_language == actor.server_language);
        let server = Server {
            id: actor.server,
            reported_language: actor.server_language,
            ..stored.unwrap_or_default()
        };
        if server.removed_at.is_some_and(|at| self.now() - at >= Span::hours(1)) {
            self.postpone_purge(server.id).await?;
        }
        let me = me.unwrap_or_else(|| guest(actor.user));
        if left_at.is_some() && !actor.is_direct {
            self.note_return(server.id, me.id).await?;
        }
        let is_member_current = actor.is_stored_as(&me);
        let me = Member { name: actor.name.clone(), language: actor.language, ..me };
        Ok(Visit { actor, server, me, focus, is_server_current, is_member_current })
    }
}

/// A user of whom nothing is stored.
pub fn guest(user: UserId) -> Member {
    Member { id: MemberId::GUEST, user: Some(user), ..Member::default() }
}

impl Actor {
    pub(super) fn is_stored_as(&self, member: &Member) -> bool {
        member.id != MemberId::GUEST && member.name == self.name && member.language == self.language
    }
}

impl Visit {
    pub fn require_organiser(&self) -> Result<()> {
        if self.actor.is_organiser { Ok(()) } else { Err(refusal!("organisers-only")) }
    }

    /// Leagues, tournaments and seasons are open to the organiser role too.
    pub fn require_event_organiser(&self) -> Result<()> {
        match self.server.settings.organiser_role {
            Some(role) if self.actor.roles.contains(&role) => Ok(()),
            Some(role) if !self.actor.is_organiser => refuse!("event-organisers-only", role = role),
            _ => self.require_organiser(),
        }
    }

    /// Where public announcements go: the game channel if there is one, else here.
    pub fn notice_board(&self) -> ChannelId {
        self.server.settings.channel.unwrap_or(self.actor.channel)
    }
}
