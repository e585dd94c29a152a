//! The ways in which a game ends, which all lead to [`Change::finish`].

use attangle_rules::Colour;

use crate::{
    club::{Change, Club, Result, Seen, Visit, refuse},
    model::{Ending, Game, GameNumber, GameResult, News, Notice, Post, TurnState, Work},
};

impl Club {
    /// `as_abort` is what the member confirmed, which must not turn into a loss behind their back.
    pub async fn resign(&self, visit: &Visit, number: GameNumber, as_abort: bool) -> Result<Game> {
        let (mut change, mut game, colour) = self.change_as_player(visit, number, None).await?;
        if as_abort && game.both_have_moved() {
            refuse!("abort-too-late", game = number);
        }
        change.concede(&mut game, colour).await?;
        change.commit().await?;
        Ok(game)
    }

    /// Takes the win in a casual game whose other player is out of time.
    pub async fn claim_win(&self, visit: &Visit, seen: Seen) -> Result<Game> {
        let (mut change, mut game, colour) = self.change_overdue_game(visit, seen).await?;
        change.run_out(&mut game, Some(colour)).await?;
        change.commit().await?;
        Ok(game)
    }

    pub async fn give_time(&self, visit: &Visit, seen: Seen) -> Result<Game> {
        let (mut change, mut game, colour) = self.change_overdue_game(visit, seen).await?;
        let gift = game.terms.pace.gift();
        *game.stop_clock(change.now) += gift;
        game.start_clock(change.now);
        change.tx.save_game(&game).await?;
        change.give_notice(&game, Notice::TimeGiven, &[!colour]).await?;
        change.commit().await?;
        Ok(game)
    }

    async fn change_overdue_game(
        &self,
        visit: &Visit,
        seen: Seen,
    ) -> Result<(Change<'_>, Game, Colour)> {
        let (change, game, colour) = self.change_as_player(visit, seen.game, Some(seen)).await?;
        if colour == game.position.turn() {
            refuse!("claim-not-yours", name = game.waiting());
        } else if !game.is_overdue(change.now) {
            refuse!("claim-has-time", name = game.to_move());
        }
        Ok((change, game, colour))
    }
}

impl Change<'_> {
    pub(in crate::club) async fn concede(&mut self, game: &mut Game, loser: Colour) -> Result<()> {
        self.forfeit(game, loser, Ending::Resignation, Some(loser)).await
    }

    /// Ends the game on time. `by` claimed it, if anyone did.
    pub(in crate::club) async fn run_out(
        &mut self,
        game: &mut Game,
        by: Option<Colour>,
    ) -> Result<()> {
        // In a server that has removed the bot, nobody could be reminded, or move.
        let unannounced = game.turn.unannounced
            || self.tx.is_board_owed(game.id).await?
            || self.tx.is_removed(game.server).await?;
        let ending = if unannounced { Ending::TimeUnannounced } else { Ending::Time };
        self.pause_keeping(game.to_move()).await?;
        self.forfeit(game, game.position.turn(), ending, by).await
    }

    async fn forfeit(
        &mut self,
        game: &mut Game,
        loser: Colour,
        ending: Ending,
        by: Option<Colour>,
    ) -> Result<()> {
        let (winner, ending) = match (game.both_have_moved(), game.tournament) {
            (true, _) => (Some(!loser), ending),
            (false, Some(_)) => (Some(!loser), Ending::Walkover),
            (false, None) => (None, Ending::Abort),
        };
        self.finish(game, winner, ending, None).await?;
        let others: Vec<_> = Colour::ALL.into_iter().filter(|&colour| Some(colour) != by).collect();
        self.show_board(game, News::End, &others).await
    }

    /// Stores a result, or replaces one, with the ratings and tables that follow from it. The
    /// caller announces the board.
    pub(in crate::club) async fn finish(
        &mut self,
        game: &mut Game,
        winner: Option<Colour>,
        ending: Ending,
        reason: Option<String>,
    ) -> Result<()> {
        let was_rated = game.unrated().is_none();
        let earlier = game.result.take();
        let (order, at) = match &earlier {
            Some(earlier) => (earlier.order, earlier.at),
            None => (self.tx.next_finish_order(game.server).await?, self.now),
        };
        let result = GameResult { winner, ending, at, order, reason };
        game.result = Some(result.clone());
        game.turn = TurnState::default();
        game.revision += 1;
        self.tx.save_game(game).await?;
        self.tx.save_result(game, &result).await?;

        if earlier.is_none() {
            self.rate(game).await?;
            self.follow_result(game).await?;
        } else if was_rated || game.unrated().is_none() {
            self.owe(game.server, Work::Recompute { game: game.id }).await?;
        }
        match game.tournament {
            Some(tournament) => self.report_to_tournament(tournament, game).await?,
            None if game.terms.level.is_none() => {
                self.owe(game.server, Post::Result { game: game.id }).await?
            }
            None => {}
        }
        self.seek_after(game).await?;
        self.report_to_season(game).await
    }
}
