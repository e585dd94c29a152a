//! An organiser's word on a game, and taking it back.

use attangle_rules::{Colour, Win};

use crate::{
    club::{Change, Club, Error, Result, Seen, Visit, numbered_game, refusal, refuse},
    model::{
        Ending, Game, GameNumber, GameResult, News, Phase, Post, Rating, RulingEffect, TurnState,
        Work,
    },
    store::Db,
    words::tidy,
};

impl Club {
    /// Awards a game, running or finished, to `winner`. With none, voids it.
    pub async fn rule(
        &self,
        visit: &Visit,
        number: GameNumber,
        winner: Option<Colour>,
        reason: &str,
    ) -> Result<Game> {
        let (change, game) = self.change_as_judge(visit, number).await?;
        change.rule(game, winner, reason).await
    }

    /// As [`Self::rule`], unless the game has changed since it was seen, or is so ruled already.
    pub async fn confirm_ruling(
        &self,
        visit: &Visit,
        seen: Seen,
        winner: Option<Colour>,
        reason: &str,
    ) -> Result<Game> {
        let (change, game) = self.change_as_judge(visit, seen.game).await?;
        if game.revision == seen.revision {
            change.rule(game, winner, reason).await
        } else if is_ruled(&game) && game.winner() == winner {
            Ok(game)
        } else {
            Err(Error::Stale(game.into()))
        }
    }

    /// The game as lifting its ruling would leave it, and whether that was stored, not inferred.
    pub async fn without_ruling(&self, game: &Game) -> Result<(Game, bool)> {
        without_ruling(&mut self.read().await?, game).await
    }

    /// Lifts the game's latest ruling, once however often it is confirmed.
    pub async fn lift_ruling(&self, visit: &Visit, seen: Seen) -> Result<Game> {
        let (mut change, mut game) = self.change_as_judge(visit, seen.game).await?;
        if change.tx.was_lifted(game.id, seen.revision).await? {
            return Ok(game);
        } else if game.revision != seen.revision {
            return Err(Error::Stale(game.into()));
        }
        let (earlier, _) = without_ruling(&mut change.tx, &game).await?;
        let effect = change.effect_on(&game, true).await?;
        change.tx.lift_ruling(&game).await?;
        match earlier.result {
            Some(GameResult { winner, ending, reason, .. }) => {
                change.finish(&mut game, winner, ending, reason).await?;
                change.show_board(&game, News::End, &Colour::ALL).await?;
            }
            None => change.resume(&mut game, earlier.turn).await?,
        }
        change.owe(game.server, Post::Ruling(effect)).await?;
        change.commit().await?;
        Ok(game)
    }

    async fn change_as_judge(
        &self,
        visit: &Visit,
        number: GameNumber,
    ) -> Result<(Change<'_>, Game)> {
        visit.require_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let game = numbered_game(&mut change.tx, visit, number).await?;
        Ok((change, game))
    }
}

/// Only a ruling has a reason: a cancelled event voids its games without one.
fn is_ruled(game: &Game) -> bool {
    game.result.as_ref().is_some_and(|result| result.reason.is_some())
}

async fn without_ruling(db: &mut Db, game: &Game) -> Result<(Game, bool)> {
    if !is_ruled(game) {
        refuse!("lift-no-ruling", game = game.number);
    }
    if let Some(earlier) = db.game_before_ruling(game).await? {
        return Ok((earlier, true));
    }
    // Schema 1 kept nothing but the moves, which tell only of a win on the board.
    let result = game.position.outcome().zip(game.result.clone()).map(|(outcome, ruled)| {
        let ending = if outcome.by == Win::Towers { Ending::Towers } else { Ending::NoMove };
        GameResult { winner: Some(outcome.winner), ending, reason: None, ..ruled }
    });
    let turn = TurnState { banks: [game.terms.pace.allowance().start; 2], ..TurnState::default() };
    Ok((Game { result, turn, ..game.clone() }, false))
}

impl Change<'_> {
    async fn rule(mut self, mut game: Game, winner: Option<Colour>, reason: &str) -> Result<Game> {
        let reason = Some(tidy(reason)).filter(|reason| !reason.is_empty());
        let reason = reason.ok_or_else(|| refusal!("ruling-needs-reason"))?;
        let effect = self.effect_on(&game, false).await?;
        let was_running = game.is_running();
        let was_rated = game.unrated().is_none();
        if was_running {
            game.stop_clock(self.now);
        }
        self.tx.add_ruling(&game).await?;
        let ending = if winner.is_some() { Ending::Ruling } else { Ending::Void };
        self.finish(&mut game, winner, ending, Some(reason)).await?;
        self.show_board(&game, News::End, &Colour::ALL).await?;
        // A running game is rated at once, and its result shows that.
        if !was_running && (was_rated || game.unrated().is_none()) {
            self.owe(game.server, Post::Ruling(effect)).await?;
        }
        self.commit().await?;
        Ok(game)
    }

    async fn effect_on(&mut self, game: &Game, is_lifted: bool) -> Result<RulingEffect> {
        Ok(RulingEffect { game: game.id, is_lifted, before: ratings(&mut self.tx, game).await? })
    }

    /// Takes the game's result away. It runs again, unless a player or its event has gone since.
    async fn resume(&mut self, game: &mut Game, turn: TurnState) -> Result<()> {
        if game.unrated().is_none() {
            self.owe(game.server, Work::Recompute { game: game.id }).await?;
        }
        self.tx.clear_result(game.id).await?;
        game.result = None;
        game.recorded_changes.clear();
        game.turn = TurnState { takeback_asked_by: None, unannounced: false, ..turn };
        game.revision += 1;
        game.start_clock(self.now);
        self.tx.save_game(game).await?;

        let roster = match game.tournament {
            Some(id) => Some(super::Roster::load(&mut self.tx, id).await?),
            None => None,
        };
        if roster.as_ref().is_some_and(|it| it.tournament.phase == Phase::Cancelled) {
            self.finish(game, None, Ending::Void, None).await?;
            return self.show_board(game, News::End, &Colour::ALL).await;
        }
        let has_left = |&colour: &Colour| {
            let player = game.player(colour);
            let entrant = roster.as_ref().and_then(|roster| roster.entrant(player));
            player.user.is_none() && !player.is_computer() || entrant.is_some_and(|it| it.withdrawn)
        };
        if let Some(leaver) = Colour::ALL.into_iter().find(has_left) {
            return self.concede(game, leaver).await;
        }
        if let Some(roster) = roster {
            self.reopen(roster.tournament).await?;
        }
        self.report_resumed_to_season(game).await?;
        self.show_board(game, News::Moves { count: 1, planned: false }, &Colour::ALL).await?;
        self.prompt_computer(game).await
    }
}

impl Club {
    /// White's and Black's present all-time ratings in the game's variant, as they are shown.
    pub async fn ratings_of_players(&self, game: &Game) -> Result<[i64; 2]> {
        ratings(&mut self.read().await?, game).await
    }
}

async fn ratings(db: &mut Db, game: &Game) -> Result<[i64; 2]> {
    let ladder = db.ladder(game.server, None).await?.unwrap_or_default();
    let mut ratings = [0; 2];
    for (shown, player) in ratings.iter_mut().zip(&game.players) {
        let rating = db.rating(ladder, game.terms.variant, player.id).await?;
        *shown = rating.map_or(Rating::INITIAL, |it| it.rating).round() as i64;
    }
    Ok(ratings)
}
