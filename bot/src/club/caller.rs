//! Who is asking, and what is stored of them.

use super::{App, Result, refusal, refuse};
use crate::{
    club::{community, upkeep},
    model::{
        ChannelId, Club, ClubId, Focus, Game, InteractionId, Language, Member, MemberId, RoleId,
        Span, UserId,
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
    /// Their name on Discord, which unlike a nickname tells nothing of a server.
    pub own_name: String,
    pub venue: Venue,
}

/// Where an interaction comes from, which need not be the club that it is about.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Venue {
    /// One that has the commands.
    Server(ClubId),
    /// The bot's direct messages.
    Direct,
    /// Anywhere else that a member's own install reaches.
    Chat,
}

impl Venue {
    /// The club that a command used here acts in, unless it names another.
    pub fn club(self) -> ClubId {
        if let Self::Server(club) = self { club } else { ClubId::GLOBAL }
    }

    /// Nothing of one server is shown in another, or in a chat.
    pub fn may_show(self, club: ClubId) -> bool {
        self == Self::Direct || club.is_global() || club == self.club()
    }
}

/// An [`Actor`] with what is stored of them and their server, or the defaults if nothing is.
#[derive(Clone, Debug)]
pub struct Caller {
    pub actor: Actor,
    pub club: Club,
    pub me: Member,
    /// In the channel where they are.
    pub focus: Option<Focus>,
    /// Whether they used a control, which is easily done twice.
    pub is_tap: bool,
    pub(super) is_club_current: bool,
    pub(super) is_member_current: bool,
}

pub async fn identify(app: &App, mut actor: Actor) -> Result<Caller> {
    let StoredCaller { club: stored, member: me, focus, left_at } =
        app.read().await?.stored_caller(actor.club, actor.user, actor.channel).await?;
    if actor.club.is_global() {
        actor.name = actor.own_name.clone();
        actor.club_language = actor.language;
    } else if actor.is_away() {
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
    let is_club_current = actor.club.is_global()
        || stored.as_ref().is_some_and(|club| club.reported_language == actor.club_language);
    let club = Club {
        id: actor.club,
        reported_language: actor.club_language,
        ..stored.unwrap_or_default()
    };
    if club.removed_at.is_some_and(|at| app.now() - at >= Span::hours(1)) {
        upkeep::postpone_purge(app, club.id).await?;
    }

    if left_at.is_some() && !actor.is_away() {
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
    /// Whether they are anywhere but in the club's own server.
    pub fn is_away(&self) -> bool {
        self.venue != Venue::Server(self.club)
    }

    pub(super) fn is_stored_as(&self, member: &Member) -> bool {
        member.id != MemberId::GUEST && member.name == self.name && member.language == self.language
    }
}

impl Caller {
    /// In whichever club the game is.
    pub fn is_awaited_in(&self, game: &Game) -> bool {
        game.awaits(game.seat_of(self.actor.user))
    }

    /// A game against the computer is its player's own, and a game in a chat is that chat's.
    pub fn may_see(&self, game: &Game) -> bool {
        if game.is_played_by(self.actor.user) {
            true
        } else if game.is_private() {
            self.actor.is_organiser && !game.club.is_global()
        } else {
            !game.is_in_chat() || game.place.channel == self.actor.channel
        }
    }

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
        if self.club.id.is_global() {
            return ChannelId::NONE;
        }
        self.club.settings.channel.unwrap_or(self.actor.channel)
    }
}
