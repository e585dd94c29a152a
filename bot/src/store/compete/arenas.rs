//! What arenas store beyond other tournaments.

use sqlx::{Row, query, query_as, sqlite::SqliteRow};

use crate::{
    model::{ArenaGame, ClubId, MemberId, Time, Tournament, TournamentId},
    store::{Db, Result, Tx, rows},
};

impl Db {
    /// In the order in which they began.
    pub async fn arena_games(&mut self, id: TournamentId) -> Result<Vec<ArenaGame>> {
        let sql = "SELECT white, black, winner, finished_at, moves != '' AS has_a_move,
                          instr(moves, ' ') > 0 AS both_have_moved
                   FROM games WHERE tournament = +? ORDER BY id";
        let games = query(sql).bind(id).try_map(|row: SqliteRow| {
            Ok(ArenaGame {
                players: [row.try_get("white")?, row.try_get("black")?],
                winner: rows::colour(&row, "winner")?,
                finished_at: row.try_get("finished_at")?,
                has_a_move: row.try_get("has_a_move")?,
                both_have_moved: row.try_get("both_have_moved")?,
            })
        });
        Ok(games.fetch_all(self.sql()).await?)
    }

    /// In one club, or in all.
    pub async fn running_arenas(&mut self, club: Option<ClubId>) -> Result<Vec<Tournament>> {
        let sql = "SELECT * FROM tournaments
                   WHERE phase = 'running' AND ends_at IS NOT NULL AND minutes IS NOT NULL AND (?1 IS NULL OR club = ?1)";
        Ok(query_as(sql).bind(club).fetch_all(self.sql()).await?)
    }

    /// The club's own, unless it is over or no other is to follow it.
    pub async fn weekly_arena(&mut self, club: ClubId) -> Result<Option<Tournament>> {
        let sql = "SELECT * FROM tournaments
                   WHERE club = +? AND phase IN ('sign_up', 'running') AND follows_settings AND repeats IS NOT NULL";
        Ok(query_as(sql).bind(club).fetch_optional(self.sql()).await?)
    }
}

impl Tx {
    /// Adds the entrant if need be, and takes back any withdrawal.
    pub async fn set_ready(
        &mut self,
        id: TournamentId,
        member: MemberId,
        since: Option<Time>,
    ) -> Result<()> {
        let sql = "INSERT INTO entrants (tournament, member, ready_at) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET ready_at = ?3, withdrawn = FALSE";
        query(sql).bind(id).bind(member).bind(since).execute(self.sql()).await?;
        Ok(())
    }

    /// A wave that is due sooner stays so.
    pub async fn call_wave(&mut self, id: TournamentId, at: Time) -> Result<()> {
        let sql = "UPDATE tournaments SET wave_at = min(coalesce(wave_at, ?1), ?1) WHERE id = +?2";
        query(sql).bind(at).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn clear_wave(&mut self, id: TournamentId) -> Result<()> {
        query("UPDATE tournaments SET wave_at = NULL WHERE id = +?")
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
