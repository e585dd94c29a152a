//! Which game a command means.

use std::{cmp::Reverse, time::Duration};

use crate::{
    club::{App, Caller, Error, Result, Venue, play, refusal, refuse},
    model::{ChannelId, ClubId, Game, GameId, GameNumber, MemberId},
    store::Db,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The command changes a running game, so its game is never guessed.
    Act,
    Look,
    /// It looks at a game that is over.
    LookBack,
}

pub async fn choose_game(
    app: &App,
    caller: &Caller,
    number: Option<GameNumber>,
    purpose: Purpose,
) -> Result<Game> {
    let mut db = app.read().await?;
    if let Some(number) = number {
        return numbered_game(&mut db, caller, number).await;
    }
    if let Some(game) = db.game_in_thread(caller.actor.club, caller.actor.channel).await? {
        return play::unless_hidden(&mut db, caller, game, purpose).await;
    }
    let mut games = match purpose {
        Purpose::LookBack => Vec::new(),
        _ => by_urgency(&mut db, caller).await?,
    };
    // A live game has no thread, but whoever types under its board means it.
    let is_live_here = |it: &&Game| {
        it.is_live() && it.is_shown_in(caller.actor.channel, caller.actor.venue == Venue::Direct)
    };
    if let [only] = games.iter().filter(is_live_here).collect::<Vec<_>>()[..] {
        games = vec![only.clone()];
    }
    let is_own = |game: &Game| game.club == caller.club.id;
    games.retain(|game| purpose == Purpose::Act || is_own(game));
    match purpose {
        Purpose::Act if games.len() > 1 || !games.iter().all(is_own) => {
            return Err(Error::WhichGame(games));
        }
        Purpose::Act if games.is_empty() => refuse!("no-running-game"),
        _ if games.is_empty() => games = db.finished_games(caller.me.id, 1).await?,
        _ => {}
    }
    let game = games.into_iter().next().ok_or_else(|| match purpose {
        Purpose::LookBack => refusal!("no-finished-game"),
        _ => refusal!("no-running-game"),
    })?;
    play::unless_hidden(&mut db, caller, game, purpose).await
}

/// The person's running games in every club that may be shown here: those waiting for them by deadline, then the rest, newest first.
pub async fn running_games(app: &App, caller: &Caller) -> Result<Vec<Game>> {
    by_urgency(&mut app.read().await?, caller).await
}

pub async fn game(app: &App, caller: &Caller, number: GameNumber) -> Result<Game> {
    numbered_game(&mut app.read().await?, caller, number).await
}

pub(in crate::club) async fn numbered_game(
    db: &mut Db,
    caller: &Caller,
    number: GameNumber,
) -> Result<Game> {
    let game = db.game_numbered(caller.actor.club, number).await?;
    game.filter(|game| caller.may_see(game)).ok_or_else(|| refusal!("no-such-game", game = number))
}

pub(super) async fn by_urgency(db: &mut Db, caller: &Caller) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for (_, member) in play::seats(db, caller).await? {
        games.extend(db.running_games(member).await?);
    }
    games.sort_by_key(|game| {
        let awaited = caller.is_awaited_in(game);
        (!awaited, awaited.then(|| game.runs_out()), Reverse(game.id))
    });
    Ok(games)
}

/// The game once `is_ready` holds of it, or as it stands when `patience` runs out.
pub async fn wait_for_game(
    app: &App,
    id: GameId,
    patience: Duration,
    is_ready: impl Fn(&Game) -> bool,
) -> Result<Game> {
    let give_up = tokio::time::Instant::now() + patience;
    let mut changed = app.changed.subscribe();
    loop {
        let game = app.read().await?.game(id).await?.ok_or_else(|| refusal!("gone"))?;
        if is_ready(&game) || tokio::time::timeout_at(give_up, changed.changed()).await.is_err() {
            return Ok(game);
        }
    }
}

pub async fn game_by_id(app: &App, id: GameId) -> Result<Option<Game>> {
    Ok(app.read().await?.game(id).await?)
}

/// Those in which it is the member's move, by deadline.
pub async fn games_awaiting(app: &App, member: MemberId) -> Result<Vec<Game>> {
    let mut games = app.read().await?.running_games(member).await?;
    games.retain(|game| game.awaits(member));
    games.sort_by_key(Game::runs_out);
    Ok(games)
}

/// The channel of the game or the event whose thread this is, or else the thread itself.
pub async fn channel_behind(app: &App, club: ClubId, thread: ChannelId) -> Result<ChannelId> {
    let mut db = app.read().await?;
    Ok(match db.game_in_thread(club, thread).await? {
        Some(game) => game.place.channel,
        None => db.channel_of_tournament_in(club, thread).await?.unwrap_or(thread),
    })
}
