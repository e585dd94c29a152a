use attangle_rules::Colour;

use crate::{
    club::{Change, Club, Result, Seen, Visit, refusal, refuse},
    model::{Game, Line, News, Notice, Subject},
};

impl Club {
    /// Asks the opponent to take back to the member's last turn. The computer always agrees.
    pub async fn ask_takeback(&self, visit: &Visit, seen: Seen) -> Result<Game> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        if game.tournament.is_some() {
            refuse!("takeback-in-tournament");
        } else if game.takeback_for(colour).is_none() {
            refuse!("takeback-nothing");
        } else if game.turn.takeback_asked_by.is_some() {
            refuse!("takeback-pending");
        } else if game.turn.takeback_askers.contains(&visit.me.id) {
            refuse!("takeback-once");
        }
        if game.player(!colour).is_computer() {
            change.take_back(&mut game, colour, &[]).await?;
        } else {
            game.turn.takeback_asked_by = Some(visit.me.id);
            game.turn.takeback_askers.push(visit.me.id);
            change.tx.save_game(&game).await?;
            change.give_notice(&game, Notice::TakebackAsked, &[!colour]).await?;
        }
        change.commit().await?;
        Ok(game)
    }

    /// Only the one who was asked may agree, but either may decline. Also says whether the
    /// member had plans that are now dropped.
    pub async fn answer_takeback(
        &self,
        visit: &Visit,
        seen: Seen,
        asker: Colour,
        agree: bool,
    ) -> Result<(Game, bool)> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        if game.turn.takeback_asked_by.take() != Some(game.player(asker).id) {
            refuse!("takeback-lapsed");
        }
        let loses_plans = agree && !game.turn.plans[colour.index()].lines().is_empty();
        if !agree {
            change.tx.save_game(&game).await?;
            change.redraw(game.server, Subject::Game(game.id)).await?;
            if colour != asker {
                change.give_notice(&game, Notice::TakebackDeclined, &[asker]).await?;
            }
        } else if colour == asker {
            refuse!("takeback-needs-consent", name = game.player(!asker));
        } else {
            change.take_back(&mut game, asker, &[asker]).await?;
        }
        change.commit().await?;
        Ok((game, loses_plans))
    }
}

impl Change<'_> {
    async fn take_back(&mut self, game: &mut Game, asker: Colour, notify: &[Colour]) -> Result<()> {
        let undone = game.takeback_for(asker).ok_or_else(|| refusal!("takeback-nothing"))?.to_vec();
        game.take_back(undone.len(), self.now);
        self.tx.save_game(game).await?;
        self.show_board(game, News::TakenBack(Line(undone)), notify).await
    }
}
