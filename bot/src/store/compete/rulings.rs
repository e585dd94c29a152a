//! What it takes to lift a ruling, and the rebuilding that rulings owe.

use sqlx::{Row, query, query_as, query_scalar, types::Json};

use crate::{
    model::{ClubId, Ending, Game, GameId, GameResult, JobId, MemberId, Queue, SeasonId},
    store::{Db, Result, Tx, rows},
};

impl Db {
    /// The game with the result and the clocks that its latest ruling replaced, if they were kept.
    pub async fn game_before_ruling(&mut self, game: &Game) -> Result<Option<Game>> {
        let latest = query("SELECT * FROM rulings WHERE game = +? ORDER BY revision DESC LIMIT 1");
        let row = latest.bind(game.id).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        let ending: Option<Ending> = row.try_get("ending")?;
        let winner = rows::colour(&row, "winner")?;
        let reason = row.try_get("reason")?;
        let result = ending.zip(game.result.clone());
        let result = result.map(|(ending, ruled)| GameResult { winner, ending, reason, ..ruled });
        Ok(Some(Game { result, turn: rows::json(&row, "turn")?, ..game.clone() }))
    }

    pub async fn was_lifted(&mut self, game: GameId, revision: u32) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM lifts WHERE game = +? AND revision = +?)";
        Ok(query_scalar(sql).bind(game).bind(revision).fetch_one(self.sql()).await?)
    }

    /// The server's jobs that rebuild ladders, each with its game's season.
    pub async fn pending_rebuilds(
        &mut self,
        club: ClubId,
    ) -> Result<Vec<(JobId, Option<SeasonId>)>> {
        let sql = "SELECT jobs.id, season FROM jobs
                   CROSS JOIN games ON games.id = task ->> '$.recompute.game' WHERE queue = +?";
        Ok(query_as(sql).bind(Json(Queue::Ratings(club))).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// Keeps the game as it stands, just before a ruling.
    pub async fn add_ruling(&mut self, game: &Game) -> Result<()> {
        let result = game.result.as_ref();
        let add = query("INSERT INTO rulings VALUES (?, ?, ?, ?, ?, ?)")
            .bind(game.id)
            .bind(game.revision)
            .bind(Json(&game.turn))
            .bind(result.map(|result| result.ending))
            .bind(rows::colour_code(game.winner()))
            .bind(result.and_then(|result| result.reason.as_deref()));
        add.execute(self.sql()).await?;
        Ok(())
    }

    /// Forgets the game's latest ruling, but for the fact that it was lifted.
    pub async fn lift_ruling(&mut self, game: &Game) -> Result<()> {
        let sql = "DELETE FROM rulings
                   WHERE game = +?1 AND revision = (SELECT max(revision) FROM rulings WHERE game = +?1);
                   INSERT INTO lifts VALUES (?1, ?2)";
        query(sql).bind(game.id).bind(game.revision).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn clear_result(&mut self, game: GameId) -> Result<()> {
        let sql = "UPDATE games SET finish_order = NULL, finished_at = NULL, ending = NULL,
                                    winner = NULL, rated = FALSE, reason = NULL
                   WHERE id = +?1;
                   DELETE FROM reviews WHERE (club, number) = (SELECT club, number FROM games WHERE id = +?1)";
        query(sql).bind(game).execute(self.sql()).await?;
        Ok(())
    }

    /// Forgets the clocks and plans that rulings keep of the member's games.
    pub async fn forget_ruled_turns(&mut self, member: MemberId) -> Result<()> {
        let sql = "UPDATE rulings SET turn = '{}'
                   WHERE game IN (SELECT id FROM games WHERE white = +?1 OR black = +?1)";
        query(sql).bind(member).execute(self.sql()).await?;
        Ok(())
    }
}
