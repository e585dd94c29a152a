//! Which game a command means.

use std::{cmp::Reverse, time::Duration};

use crate::{
    club::{App, Caller, Error, Result, refusal, refuse},
    model::{ChannelId, ClubId, Focus, Game, GameId, GameNumber, MemberId, Subject},
    store::{Db, Durability},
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
        return unless_hidden(&mut db, caller, game, purpose).await;
    }
    let mut games = match purpose {
        Purpose::LookBack => Vec::new(),
        _ => by_urgency(&mut db, caller).await?,
    };
    match purpose {
        Purpose::Act if games.len() > 1 => return Err(Error::WhichGame(games)),
        Purpose::Act if games.is_empty() => refuse!("no-running-game"),
        _ if games.is_empty() => games = db.finished_games(caller.me.id, 1).await?,
        _ => {}
    }
    let game = games.into_iter().next().ok_or_else(|| match purpose {
        Purpose::LookBack => refusal!("no-finished-game"),
        _ => refusal!("no-running-game"),
    })?;
    unless_hidden(&mut db, caller, game, purpose).await
}

/// Notes that the member has been shown a private board of this game, or of a puzzle.
pub async fn look_at(app: &App, caller: &Caller, game: Option<GameNumber>) {
    if caller.me.id == MemberId::GUEST || caller.actor.is_direct {
        return;
    }
    let focus = Focus { game, channel: caller.actor.channel, shown_by: caller.actor.interaction };
    let save = async {
        let mut tx = app.begin(Durability::Lazy).await?;
        tx.db.save_focus(caller.me.id, focus).await?;
        tx.commit().await
    };
    // Looking still works while the database takes no writes.
    if let Err(error) = save.await {
        tracing::warn!("cannot note what a member is looking at: {error}");
    }
}

/// The member's running games: those waiting for them by deadline, then the rest, newest first.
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
    game.ok_or_else(|| refusal!("no-such-game", game = number))
}

/// Asks before acting on `game` if the last board that the member saw here was another.
async fn unless_hidden(db: &mut Db, caller: &Caller, game: Game, purpose: Purpose) -> Result<Game> {
    let focus = caller
        .focus
        .filter(|it| it.channel == caller.actor.channel && it.game != Some(game.number));
    let Some(focus) = focus.filter(|_| purpose == Purpose::Act) else { return Ok(game) };
    let posted = db.tracked_messages(Subject::Game(game.id)).await?;
    if !posted.iter().all(|live| focus.hides(live.posted)) {
        return Ok(game);
    }
    let mut games = by_urgency(db, caller).await?;
    games.retain(|other| Some(other.number) == focus.game || other.id == game.id);
    games.sort_by_key(|other| other.id == game.id);
    if games.is_empty() { Ok(game) } else { Err(Error::WhichGame(games)) }
}

async fn by_urgency(db: &mut Db, caller: &Caller) -> Result<Vec<Game>> {
    let mut games = db.running_games(caller.me.id).await?;
    games.sort_by_key(|game| {
        let awaited = game.awaits(caller.me.id);
        (!awaited, awaited.then(|| game.runs_out()), Reverse(game.number))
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
