//! The global club: an ordinary club with no server, which a person joins by agreeing to be seen.

use super::{App, Caller, Result, compete, play::Offer, refuse};
use crate::{
    model::{ChannelId, ClubId, TimeControl},
    store::Durability,
};

pub fn require_open(app: &App) -> Result<()> {
    if !app.has_global_club {
        refuse!("global-club-off");
    }
    Ok(())
}

/// For the `global` option, in the club where it is used.
pub fn require_offered(app: &App, caller: &Caller) -> Result<()> {
    require_open(app)?;
    if !caller.club.settings.offers_global {
        refuse!("global-club-off-here");
    }
    Ok(())
}

/// Whether the caller has yet to agree before what they ask for can show them to strangers.
pub fn must_agree(app: &App, caller: &Caller) -> Result<bool> {
    if !caller.club.id.is_global() {
        return Ok(false);
    }
    require_open(app).map(|()| !caller.me.preferences.plays_globally)
}

pub(super) fn require_agreed(app: &App, caller: &Caller) -> Result<()> {
    if must_agree(app, caller)? {
        refuse!("global-join-first");
    }
    Ok(())
}

/// The caller has proved that direct messages arrive. The first to join opens the club's events,
/// which then repeat by themselves.
pub async fn join(app: &App, caller: &Caller) -> Result<()> {
    require_open(app)?;
    let mut tx = app.begin(Durability::Synced).await?;
    let mut me = tx.db.member_or_guest(ClubId::GLOBAL, caller.actor.user).await?;
    (me.name, me.language) = (caller.actor.own_name.clone(), caller.actor.language);
    me.id = tx.db.enrol(ClubId::GLOBAL, &me).await?;
    me.preferences.plays_globally = true;
    tx.db.save_person(&me).await?;
    compete::open_global_season(&mut tx).await?;
    compete::open_global_league(&mut tx).await?;
    compete::set_weekly_arena(&mut tx, ClubId::GLOBAL, ChannelId::NONE, None).await?;
    tx.commit().await
}

/// A clock needs both players to be reachable. So does a challenge that has no chat to stand in.
pub(super) async fn fit_offer(
    app: &App,
    caller: &Caller,
    offer: Offer,
    channel: ChannelId,
) -> Result<Offer> {
    if !caller.club.id.is_global() {
        return Ok(offer);
    }
    require_open(app)?;
    let opponent = app
        .read()
        .await?
        .member_or_guest(ClubId::GLOBAL, offer.opponent.unwrap_or_default())
        .await?;
    if caller.me.preferences.plays_globally && opponent.preferences.plays_globally {
        Ok(offer)
    } else if channel == ChannelId::NONE {
        refuse!("global-challenge-needs-chat");
    } else {
        Ok(Offer { time_control: Some(TimeControl::None), ..offer })
    }
}
