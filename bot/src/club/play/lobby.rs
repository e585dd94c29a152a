//! Seeing who wants a game.

use crate::{
    club::{App, Caller, Result, global},
    model::{Challenge, ClubId, Time, UserId, Wait, WaitId},
    store::{Asker, Db},
};

/// The lobby as one member sees it: the first few whom they could play now, longest wait first.
#[derive(Default)]
pub struct Lobby {
    pub own: Vec<Wait>,
    pub waits: Vec<Wait>,
    pub challenges: Vec<Challenge>,
    /// How many others there are.
    pub more: u32,
    /// Where a server offers the global club.
    pub global: Option<Globally>,
}

/// What a server's lobby says of the global club's.
pub enum Globally {
    /// The member waits there too.
    Waiting,
    /// Nobody else waits here, and so many wait there.
    Offered(u32),
}

impl Lobby {
    /// Two rows of buttons.
    const SHOWN: usize = 10;

    /// Says whether any were left out.
    fn shorten(&mut self) -> bool {
        let is_long = self.waits.len() + self.challenges.len() > Self::SHOWN;
        self.waits.truncate(Self::SHOWN);
        self.challenges.truncate(Self::SHOWN - self.waits.len());
        is_long
    }
}

pub async fn lobby(app: &App, caller: &Caller) -> Result<Lobby> {
    let (mut db, user) = (app.browse().await?, caller.actor.user);
    let mut lobby = lobby_of(&mut db, caller.club.id, user, app.now()).await?;
    let is_offered = !caller.club.id.is_global() && global::require_offered(app, caller).is_ok();
    if is_offered && lobby.waits.is_empty() && lobby.challenges.is_empty() {
        let global = lobby_of(&mut db, ClubId::GLOBAL, user, app.now()).await?;
        let is_in_both = global
            .own
            .iter()
            .any(|there| lobby.own.iter().any(|here| super::are_twins(here, there)));
        lobby.global = Some(if is_in_both {
            Globally::Waiting
        } else {
            Globally::Offered(global.waits.len() as u32 + global.more)
        });
    }
    Ok(lobby)
}

async fn lobby_of(db: &mut Db, club: ClubId, user: UserId, now: Time) -> Result<Lobby> {
    let member = &db.member_or_guest(club, user).await?;
    let asker = Asker { club, member, now };
    let limit = Lobby::SHOWN as u32;
    let mut lobby = Lobby {
        own: db.waits_of(member.id).await?,
        waits: db.longest_waits(asker, limit + 1).await?,
        challenges: db.oldest_challenges(asker, limit + 1).await?,
        ..Lobby::default()
    };
    if lobby.shorten() {
        lobby.more = db.lobby_size(asker).await?.saturating_sub(limit);
    }
    Ok(lobby)
}

/// Those who already want the game that an open challenge offers.
pub async fn lobby_like(app: &App, challenge: &Challenge) -> Result<Lobby> {
    let Challenge { club, terms, challenger: ref member, .. } = *challenge;
    let (mut db, now) = (app.browse().await?, app.now());
    let asker = Asker { club, member, now };
    let mut lobby = Lobby::default();
    if terms.start.is_none() {
        let rating = challenge.introduction.rating.map(|it| it as f64);
        lobby.waits = db.likely_waits(asker, terms, rating).await?;
        lobby.waits.retain(|wait| wait.wants_a_game(now) && wait.terms.suits(&terms));
        lobby.challenges = db.likely_challenges(asker, terms).await?;
        lobby.shorten();
    }
    Ok(lobby)
}

/// A wait that a control names, which must be in this club.
pub async fn wait_in_club(app: &App, caller: &Caller, id: WaitId) -> Result<Option<Wait>> {
    Ok(app.read().await?.wait(id).await?.filter(|wait| wait.club == caller.club.id))
}
