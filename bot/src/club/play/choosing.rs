//! Which game a command means.

use std::cmp::Reverse;

use crate::{
    club::{Club, Error, Result, Visit, refusal, refuse},
    model::{Focus, Game, GameNumber, MemberId, Subject},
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

impl Club {
    pub async fn choose_game(
        &self,
        visit: &Visit,
        number: Option<GameNumber>,
        purpose: Purpose,
    ) -> Result<Game> {
        let mut db = self.read().await?;
        if let Some(number) = number {
            return numbered_game(&mut db, visit, number).await;
        }
        if let Some(game) = db.game_in_thread(visit.actor.server, visit.actor.channel).await? {
            return unless_hidden(&mut db, visit, game, purpose).await;
        }
        let mut games = match purpose {
            Purpose::LookBack => Vec::new(),
            _ => by_urgency(&mut db, visit).await?,
        };
        match purpose {
            Purpose::Act if games.len() > 1 => return Err(Error::WhichGame(games)),
            Purpose::Act if games.is_empty() => refuse!("no-running-game"),
            _ if games.is_empty() => games = db.finished_games(visit.me.id, 1).await?,
            _ => {}
        }
        let game = games.into_iter().next().ok_or_else(|| match purpose {
            Purpose::LookBack => refusal!("no-finished-game"),
            _ => refusal!("no-running-game"),
        })?;
        unless_hidden(&mut db, visit, game, purpose).await
    }

    /// Notes that the member has been shown a private board of this game, or of a puzzle.
    pub async fn look_at(&self, visit: &Visit, game: Option<GameNumber>) {
        if visit.me.id == MemberId::GUEST || visit.actor.is_direct {
            return;
        }
        let focus = Focus { game, channel: visit.actor.channel, shown_by: visit.actor.interaction };
        let save = async {
            let mut change = self.change(Durability::Lazy).await?;
            change.tx.save_focus(visit.me.id, focus).await?;
            change.commit().await
        };
        // Looking still works while the database takes no writes.
        if let Err(error) = save.await {
            tracing::warn!("cannot note what a member is looking at: {error}");
        }
    }

    /// The member's running games: those waiting for them by deadline, then the rest, newest first.
    pub async fn running_games(&self, visit: &Visit) -> Result<Vec<Game>> {
        by_urgency(&mut self.read().await?, visit).await
    }

    pub async fn game(&self, visit: &Visit, number: GameNumber) -> Result<Game> {
        numbered_game(&mut self.read().await?, visit, number).await
    }
}

pub(in crate::club) async fn numbered_game(
    db: &mut Db,
    visit: &Visit,
    number: GameNumber,
) -> Result<Game> {
    let game = db.game_numbered(visit.actor.server, number).await?;
    game.ok_or_else(|| refusal!("no-such-game", game = number))
}

/// Asks before acting on `game` if the last board that the member saw here was another.
async fn unless_hidden(db: &mut Db, visit: &Visit, game: Game, purpose: Purpose) -> Result<Game> {
    let focus =
        visit.focus.filter(|it| it.channel == visit.actor.channel && it.game != Some(game.number));
    let Some(focus) = focus.filter(|_| purpose == Purpose::Act) else { return Ok(game) };
    let posted = db.live_messages(Subject::Game(game.id)).await?;
    if !posted.iter().all(|live| focus.hides(live.posted)) {
        return Ok(game);
    }
    let mut games = by_urgency(db, visit).await?;
    games.retain(|other| Some(other.number) == focus.game || other.id == game.id);
    games.sort_by_key(|other| other.id == game.id);
    if games.is_empty() { Ok(game) } else { Err(Error::WhichGame(games)) }
}

async fn by_urgency(db: &mut Db, visit: &Visit) -> Result<Vec<Game>> {
    let mut games = db.running_games(visit.me.id).await?;
    games.sort_by_key(|game| {
        let awaited = game.awaits(visit.me.id);
        (!awaited, awaited.then(|| game.runs_out()), Reverse(game.number))
    });
    Ok(games)
}
