use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{ChannelId, Entrant, Member, MemberId, ServerId, Time, Tournament, TournamentId},
    store::{Db, Result, Tx},
};

impl FromRow<'_, SqliteRow> for Entrant {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            member: Member::from_row(row)?,
            division: row.try_get("division")?,
            withdrawn: row.try_get("withdrawn")?,
        })
    }
}

impl Db {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let tournament = query_as("SELECT * FROM tournaments WHERE id = ?").bind(id);
        Ok(tournament.fetch_optional(self.sql()).await?)
    }

    /// Newest first.
    pub async fn tournaments(&mut self, server: ServerId) -> Result<Vec<Tournament>> {
        let tournaments = query_as("SELECT * FROM tournaments WHERE server = ? ORDER BY id DESC");
        Ok(tournaments.bind(server).fetch_all(self.sql()).await?)
    }

    /// The channel of the tournament whose thread this is.
    pub async fn channel_of_tournament_in(
        &mut self,
        server: ServerId,
        thread: ChannelId,
    ) -> Result<Option<ChannelId>> {
        let sql = "SELECT place ->> 'channel' FROM tournaments
                   WHERE server = ? AND place ->> '$.thread.open' = ?";
        Ok(query_scalar(sql).bind(server).bind(thread).fetch_optional(self.sql()).await?)
    }

    /// Those that the member has joined and not left.
    pub async fn tournaments_of(&mut self, member: MemberId) -> Result<Vec<Tournament>> {
        let sql = "SELECT tournaments.* FROM entrants JOIN tournaments ON id = tournament
                   WHERE member = ? AND NOT withdrawn";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn sign_ups_opened_before(&mut self, time: Time) -> Result<Vec<Tournament>> {
        let sql = "SELECT * FROM tournaments WHERE phase = 'sign_up' AND created_at <= ?";
        Ok(query_as(sql).bind(time).fetch_all(self.sql()).await?)
    }

    /// In order of joining before the start, and of seeding after it.
    pub async fn entrants(&mut self, tournament: TournamentId) -> Result<Vec<Entrant>> {
        let sql = "SELECT members.*, division, withdrawn FROM entrants JOIN members ON id = member
                   WHERE tournament = ? ORDER BY seed, entrants.rowid";
        Ok(query_as(sql).bind(tournament).fetch_all(self.sql()).await?)
    }

    pub async fn has_running_games(&mut self, tournament: TournamentId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM games WHERE tournament = ? AND finish_order IS NULL)";
        Ok(query_scalar(sql).bind(tournament).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_tournament(&mut self, tournament: &Tournament) -> Result<TournamentId> {
        let sql = "INSERT INTO tournaments (server, name, format, place, phase, created_at)
                   VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(tournament.server)
            .bind(&tournament.name)
            .bind(Json(tournament.format))
            .bind(Json(&tournament.place))
            .bind(tournament.phase)
            .bind(tournament.created_at);
        self.returning(add).await
    }

    /// Saves the phase and the place.
    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let save = query("UPDATE tournaments SET phase = ?, place = ? WHERE id = ?");
        let save = save.bind(tournament.phase).bind(Json(&tournament.place));
        save.bind(tournament.id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn add_entrant(&mut self, tournament: TournamentId, member: MemberId) -> Result<()> {
        let add = query("INSERT INTO entrants (tournament, member) VALUES (?, ?)");
        add.bind(tournament).bind(member).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn delete_entrant(
        &mut self,
        tournament: TournamentId,
        member: MemberId,
    ) -> Result<()> {
        let delete = query("DELETE FROM entrants WHERE tournament = ? AND member = ?");
        delete.bind(tournament).bind(member).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn seed_entrant(
        &mut self,
        tournament: TournamentId,
        member: MemberId,
        division: u32,
        seed: u32,
    ) -> Result<()> {
        let sql = "UPDATE entrants SET division = ?, seed = ? WHERE tournament = ? AND member = ?";
        query(sql)
            .bind(division)
            .bind(seed)
            .bind(tournament)
            .bind(member)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn mark_withdrawn(
        &mut self,
        tournament: TournamentId,
        member: MemberId,
    ) -> Result<()> {
        let mark =
            query("UPDATE entrants SET withdrawn = TRUE WHERE tournament = ? AND member = ?");
        mark.bind(tournament).bind(member).execute(self.sql()).await?;
        Ok(())
    }
}
