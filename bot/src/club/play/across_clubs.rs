//! A person's games in several clubs: all of them in the bot's direct messages, and elsewhere the
//! global club's beside the server's own.

use super::{Purpose, choosing::by_urgency};
use crate::{
    club::{App, Caller, Result, Venue, refuse},
    model::{ClubId, GameNumber, MemberId, Span},
    store::Db,
};

impl Caller {
    /// Spares most commands any look at other clubs.
    pub fn may_mean_another_club(&self) -> bool {
        match self.actor.venue {
            Venue::Server(club) => {
                self.me.preferences.plays_globally
                    || self.club.id != club
                    || self.focus.is_some_and(|it| it.club != club)
            }
            Venue::Direct => true,
            Venue::Chat => false,
        }
    }
}

/// The person's member in each club that may be shown where they are.
pub(super) async fn seats(db: &mut Db, caller: &Caller) -> Result<Vec<(ClubId, MemberId)>> {
    if !caller.may_mean_another_club() {
        return Ok(vec![(caller.club.id, caller.me.id)]);
    }
    let mut seats = db.seats(caller.actor.user).await?;
    seats.retain(|&(club, _)| caller.actor.venue.may_show(club));
    Ok(seats)
}

/// The club of the game that a command means. Where that is in doubt, the member is asked later.
pub async fn club_meant(
    app: &App,
    caller: &Caller,
    number: Option<GameNumber>,
    purpose: Purpose,
) -> Result<ClubId> {
    let (mut db, here) = (app.read().await?, caller.club.id);
    if let Some(number) = number {
        return club_of_number(&mut db, caller, number, purpose).await;
    } else if let Some(focus) =
        caller.practice_here().filter(|it| purpose == Purpose::Act && it.club != here)
    {
        return Ok(focus.club);
    }
    let has_imported =
        db.last_import(caller.me.id).await?.is_some_and(|(_, at)| app.now() - at < Span::hours(1));
    let is_settled =
        if purpose == Purpose::Act { caller.practice_here().is_some() } else { has_imported };
    if is_settled || db.game_in_thread(here, caller.actor.channel).await?.is_some() {
        return Ok(here);
    }
    if purpose != Purpose::LookBack {
        let games = by_urgency(&mut db, caller).await?;
        let is_direct = caller.actor.venue == Venue::Direct;
        let live =
            games.iter().find(|it| it.is_live() && it.is_shown_in(caller.actor.channel, is_direct));
        if let Some(game) = live.or(games.first()) {
            return Ok(game.club);
        }
    }
    let mut finished = Vec::new();
    for (_, member) in seats(&mut db, caller).await? {
        finished.extend(db.finished_games(member, 1).await?);
    }
    Ok(finished
        .iter()
        .max_by_key(|game| game.result.as_ref().map(|it| it.at))
        .map_or(here, |game| game.club))
}

async fn club_of_number(
    db: &mut Db,
    caller: &Caller,
    number: GameNumber,
    purpose: Purpose,
) -> Result<ClubId> {
    let here = caller.club.id;
    let is_in_server = !caller.actor.is_away();
    // To look at a game, a bare number in a server is that server's.
    if purpose != Purpose::Act
        && is_in_server
        && db.game_numbered(here, number).await?.is_some_and(|it| caller.may_see(&it))
    {
        return Ok(here);
    }
    let mut clubs = Vec::new();
    for (club, member) in seats(db, caller).await? {
        let game = db.game_numbered(club, number).await?;
        let is_meant = match game {
            Some(game) => {
                game.colour_of(member).is_some() && (game.is_running() || purpose != Purpose::Act)
            }
            None => purpose != Purpose::Act && db.import(member, number).await?.is_some(),
        };
        clubs.extend(is_meant.then_some(club));
    }
    match clubs[..] {
        [] => Ok(here),
        [only] => Ok(only),
        _ => refuse!("game-in-several-clubs", game = number),
    }
}
