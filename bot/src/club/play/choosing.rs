//! Which game a command means.

use std::cmp::Reverse;

use crate::{
    club::{Club, Error, Result, Visit, refusal, refuse},
    model::{Game, GameNumber},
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
            return Ok(game);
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
        games.into_iter().next().ok_or_else(|| match purpose {
            Purpose::LookBack => refusal!("no-finished-game"),
            _ => refusal!("no-running-game"),
        })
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

async fn by_urgency(db: &mut Db, visit: &Visit) -> Result<Vec<Game>> {
    let mut games = db.running_games(visit.me.id).await?;
    games.sort_by_key(|game| {
        let awaited = game.awaits(visit.me.id);
        (!awaited, awaited.then(|| game.runs_out()), Reverse(game.number))
    });
    Ok(games)
}
