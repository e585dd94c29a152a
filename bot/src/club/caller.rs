//! Who is asking, and what is stored of them.

use super::{App, Result, refusal, refuse};
use crate::{
    club::{community, upkeep},
    model::{
        ChannelId, Club, ClubId, Focus, InteractionId, Language, Member, MemberId, RoleId, Span,
        UserId,
    },
    store::StoredCaller,
};

/// Who is asking, and where, as the interaction says.
#[derive(Clone, Debug)]
pub struct Actor {
    pub interaction: InteractionId,
    pub club: ClubId,
    pub club_language: Language,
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
pub struct Caller {
    pub actor: Actor,
    pub club: Club,
    pub me: Member,
    pub focus: Option<Focus>,
    /// Whether they used a control, which is easily done twice.
    pub is_tap: bool,
    pub(super) is_club_current: bool,
    pub(super) is_member_current: bool,
}

pub async fn identify(app: &App, mut actor: Actor) -> Result<Caller> {
    let StoredCaller { club: stored, member: me, focus, left_at } =
        app.read().await?.stored_caller(actor.club, actor.user).await?;
    if actor.is_direct {
        let Some(club) = stored.as_ref().filter(|_| me.id != MemberId::GUEST) else {
            refuse!("gone")
        };
        // A direct message outlasts leaving, and a ban.
        if left_at.is_some() {
            refuse!("left-server");
        }
        actor.club_language = club.reported_language;
        actor.name = me.name.clone();
    }
    let is_club_current =
        stored.as_ref().is_some_and(|club| club.reported_language == actor.club_language);
    let club = Club {
        id: actor.club,
        reported_language: actor.club_language,
        ..stored.unwrap_or_default()
    };
    if club.removed_at.is_some_and(|at| app.now() - at >= Span::hours(1)) {
        upkeep::postpone_purge(app, club.id).await?;
    }

    if left_at.is_some() && !actor.is_direct {
        community::note_return(app, club.id, me.id).await?;
    }
    let is_member_current = actor.is_stored_as(&me);
    let me = Member { name: actor.name.clone(), language: actor.language, ..me };
    Ok(Caller { is_tap: false, actor, club, me, focus, is_club_current, is_member_current })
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

impl Caller {
    pub fn require_organiser(&self) -> Result<()> {
        if self.actor.is_organiser { Ok(()) } else { Err(refusal!("organisers-only")) }
    }

    /// Leagues, tournaments and seasons are open to the organiser role too.
    pub fn require_event_organiser(&self) -> Result<()> {
        match self.club.settings.organiser_role {
            Some(role) if self.actor.roles.contains(&role) => Ok(()),
            Some(role) if !self.actor.is_organiser => refuse!("event-organisers-only", role = role),
            _ => self.require_organiser(),
        }
    }

    /// Where public announcements go: the game channel if there is one, else here.
    pub fn announcement_channel(&self) -> ChannelId {
        self.club.settings.channel.unwrap_or(self.actor.channel)
    }
}
