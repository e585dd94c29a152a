//! Looking back through a game or an import, and trying other moves.

use anyhow::Context;
use attangle_rules::{Colour, Move, Position, record::Record};

use crate::{
    club::{Club, Purpose, Result, Visit, refusal},
    model::{Ending, Game, GameNumber, GameResult, Language, Line, Study, StudyId},
};

/// A game played here, or a record that the member imported.
pub struct Replay {
    pub number: GameNumber,
    pub record: Record,
    pub game: Option<Game>,
}

impl Replay {
    pub fn is_finished(&self) -> bool {
        match &self.game {
            Some(game) => !game.is_running(),
            None => {
                self.record.winner().is_some() || self.record.tag_value("Termination").is_some()
            }
        }
    }

    pub fn winner(&self) -> Option<Colour> {
        self.game.as_ref().map_or(self.record.winner(), Game::winner)
    }

    /// The starting position and the one after each move.
    pub fn positions(&self) -> Vec<Position> {
        Line(self.record.moves().to_vec()).positions(self.record.start()).collect()
    }

    pub fn of(game: Game) -> Result<Self> {
        let english = Language::English;
        let mut record = Record::new(game.start(), game.moves.iter().copied())?
            .tag("White", english.plain(&game.players[0]))
            .tag("Black", english.plain(&game.players[1]))
            .tag("Date", game.started_at.date().strftime("%Y.%m.%d").to_string())
            .won_by(game.winner());
        if let Some(result) = &game.result {
            record = record.tag("Termination", termination(result));
        }
        Ok(Self { number: game.number, record, game: Some(game) })
    }
}

fn termination(result: &GameResult) -> &'static str {
    match result.ending {
        Ending::Towers => "towers",
        Ending::NoMove => "no legal move",
        Ending::Resignation => "resignation",
        Ending::Time | Ending::TimeUnannounced => "time",
        Ending::Abort => "aborted",
        Ending::Walkover => "walkover",
        Ending::Silence => "abandoned",
        // A record's Result follows the board, which a ruling may overturn.
        Ending::Ruling if result.winner == Some(Colour::White) => "ruling for White",
        Ending::Ruling => "ruling for Black",
        Ending::Void => "void",
    }
}

impl Club {
    pub async fn replay(
        &self,
        visit: &Visit,
        number: Option<GameNumber>,
        purpose: Purpose,
    ) -> Result<Replay> {
        if let Some(number) = number
            && let Some(text) = self.read().await?.import(visit.me.id, number).await?
        {
            let record = Record::read(text.as_bytes(), None)
                .context("a stored import is unreadable")?
                .record;
            return Ok(Replay { number, record, game: None });
        }
        Replay::of(self.choose_game(visit, number, purpose).await?)
    }

    /// A private board, set to the game's position after `ply` moves.
    pub async fn begin_study(
        &self,
        visit: &Visit,
        number: GameNumber,
        ply: usize,
    ) -> Result<Study> {
        let positions = self.replay(visit, Some(number), Purpose::Look).await?.positions();
        let ply = ply.min(positions.len() - 1);
        let id = StudyId::default();
        let tried = Line::default();
        self.save_study(
            visit,
            Study { id, parent: None, number, ply, tried, position: positions[ply] },
        )
        .await
    }

    pub async fn study(&self, visit: &Visit, id: StudyId) -> Result<Study> {
        self.read().await?.study(visit.me.id, id).await?.ok_or_else(|| refusal!("study-gone"))
    }

    pub async fn try_move(&self, visit: &Visit, id: StudyId, mv: Move) -> Result<Study> {
        let mut study = self.study(visit, id).await?;
        study.position = study.position.play(mv)?;
        study.tried.0.push(mv);
        self.save_study(visit, Study { parent: Some(id), ..study }).await
    }

    async fn save_study(&self, visit: &Visit, study: Study) -> Result<Study> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let id = change.tx.add_study(me.id, &study, change.now).await?;
        change.commit().await?;
        Ok(Study { id, ..study })
    }
}
