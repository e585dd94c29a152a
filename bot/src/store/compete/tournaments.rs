use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use super::name_key;
use crate::{
    model::{
        Arena, ChannelId, ClubId, Edition, Entrant, Game, MemberId, Phase, Schedule, Time,
        Tournament, TournamentId,
    },
    store::{Db, Result, Tx, rows},
};

impl FromRow<'_, SqliteRow> for Tournament {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let edition = |league| -> sqlx::Result<_> {
            Ok(Edition {
                league,
                number: row.try_get("edition")?,
                promote: rows::size(row, "promote")?,
                ends_at: row.try_get("ends_at")?,
            })
        };
        let arena = |minutes| -> sqlx::Result<_> {
            let repeat: Option<Json<_>> = row.try_get("repeats")?;
            Ok(Arena {
                minutes,
                repeat: repeat.map(|Json(repeat)| repeat),
                follows_settings: row.try_get("follows_settings")?,
                is_reminded: row.try_get("is_reminded")?,
                ends_at: row.try_get("ends_at")?,
            })
        };
        Ok(Self {
            id: row.try_get("id")?,
            club: row.try_get("club")?,
            name: row.try_get("name")?,
            format: rows::json(row, "format")?,
            place: rows::json(row, "place")?,
            phase: row.try_get("phase")?,
            created_at: row.try_get("created_at")?,
            reason: row.try_get("reason")?,
            has_lapsed: row.try_get("has_lapsed")?,
            schedule: Schedule {
                starts_at: row.try_get("starts_at")?,
                minimum: rows::size(row, "minimum")?,
            },
            edition: row.try_get::<Option<_>, _>("league")?.map(edition).transpose()?,
            arena: row.try_get::<Option<_>, _>("minutes")?.map(arena).transpose()?,
        })
    }
}

impl Db {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let tournament = query_as("SELECT * FROM tournaments WHERE id = +?").bind(id);
        Ok(tournament.fetch_optional(self.sql()).await?)
    }

    /// The newest `limit` in one phase, newest first. Leagues' editions are left out.
    pub async fn tournaments_in(
        &mut self,
        club: ClubId,
        phase: Phase,
        limit: u32,
    ) -> Result<Vec<Tournament>> {
        let sql = "SELECT * FROM tournaments WHERE phase = +? AND club = +? AND league IS NULL
                   ORDER BY id DESC LIMIT +?";
        Ok(query_as(sql).bind(phase).bind(club).bind(limit).fetch_all(self.sql()).await?)
    }

    /// The newest of this name, in any case. Any others were cancelled.
    pub async fn tournament_named(
        &mut self,
        club: ClubId,
        name: &str,
    ) -> Result<Option<Tournament>> {
        let sql = "SELECT * FROM tournaments WHERE id = (SELECT max(id) FROM tournaments WHERE club = +? AND name_key = +?)";
        Ok(query_as(sql).bind(club).bind(name_key(name)).fetch_optional(self.sql()).await?)
    }

    /// Names to suggest, newest first: the latest, and older ones that begin as `typed`.
    pub async fn tournament_names(&mut self, club: ClubId, typed: &str) -> Result<Vec<String>> {
        let names = query_scalar(names_to_suggest!("tournaments")).bind(club);
        Ok(names.bind(name_key(typed)).fetch_all(self.sql()).await?)
    }

    /// The channel of the tournament whose thread this is.
    pub async fn channel_of_tournament_in(
        &mut self,
        club: ClubId,
        thread: ChannelId,
    ) -> Result<Option<ChannelId>> {
        let sql = "SELECT place ->> 'channel' FROM tournaments
                   WHERE club = +? AND place ->> '$.thread.open' = ?";
        Ok(query_scalar(sql).bind(club).bind(thread).fetch_optional(self.sql()).await?)
    }

    /// Those that the member has joined, even if they withdrew. Leaving a sign-up leaves no trace.
    pub async fn tournaments_of(&mut self, member: MemberId) -> Result<Vec<Tournament>> {
        let sql = "SELECT tournaments.* FROM entrants JOIN tournaments ON id = tournament
                   WHERE member = +?";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    /// The names of [`Self::tournaments_of`], each with whether the member withdrew.
    pub async fn entries_of(&mut self, member: MemberId) -> Result<Vec<(String, bool)>> {
        let sql = "SELECT name, withdrawn FROM entrants JOIN tournaments ON id = tournament
                   WHERE member = +?";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }

    pub async fn division_games(&mut self, id: TournamentId, division: u32) -> Result<Vec<Game>> {
        let sql = "SELECT * FROM games_with_players WHERE id IN (
                       SELECT id FROM entrants CROSS JOIN games INDEXED BY games_by_entrant
                       WHERE entrants.tournament = +?1 AND division = +?2
                         AND games.tournament = +?1 AND white = member)
                   ORDER BY number";
        Ok(query_as(sql).bind(id).bind(division).fetch_all(self.sql()).await?)
    }

    pub async fn running_games_in(&mut self, tournament: TournamentId) -> Result<Vec<Game>> {
        let sql = "SELECT * FROM games_with_players WHERE tournament = +? AND finish_order IS NULL
                   ORDER BY number";
        Ok(query_as(sql).bind(tournament).fetch_all(self.sql()).await?)
    }

    /// Those whose ping about the tournament is held until after `now`.
    pub async fn held_pings_about(&mut self, id: TournamentId, now: Time) -> Result<Vec<MemberId>> {
        let sql = "SELECT task ->> '$.ping.member' FROM jobs
                   WHERE due_at > ? AND task ->> '$.ping.about.tournament' = ?";
        Ok(query_scalar(sql).bind(now).bind(id).fetch_all(self.sql()).await?)
    }

    /// In order of joining before the start, and of seeding after it.
    pub async fn entrants(&mut self, tournament: TournamentId) -> Result<Vec<Entrant>> {
        let sql = "SELECT members.*, division, withdrawn, ready_at
                   FROM entrants JOIN members_with_people members ON id = member
                   WHERE tournament = +? ORDER BY seed, entrants.rowid";
        Ok(query_as(sql).bind(tournament).fetch_all(self.sql()).await?)
    }

    pub async fn has_running_games(&mut self, tournament: TournamentId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM games WHERE tournament = +? AND finish_order IS NULL)";
        Ok(query_scalar(sql).bind(tournament).fetch_one(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_tournament(&mut self, tournament: &Tournament) -> Result<TournamentId> {
        let sql = "INSERT INTO tournaments (club, name, name_key, format, place, phase, created_at,
                                      starts_at, minimum, league, edition, promote, ends_at, minutes, repeats,
                                      follows_settings)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(tournament.club)
            .bind(&tournament.name)
            .bind(name_key(&tournament.name))
            .bind(Json(tournament.format))
            .bind(Json(&tournament.place))
            .bind(tournament.phase)
            .bind(tournament.created_at)
            .bind(tournament.schedule.starts_at)
            .bind(tournament.schedule.minimum as u32)
            .bind(tournament.edition.map(|edition| edition.league))
            .bind(tournament.edition.map(|edition| edition.number))
            .bind(tournament.edition.map(|edition| edition.promote as u32))
            .bind(tournament.ends_at())
            .bind(tournament.arena.map(|arena| arena.minutes))
            .bind(tournament.arena.and_then(|arena| arena.repeat).map(Json))
            .bind(tournament.arena.is_some_and(|arena| arena.follows_settings));
        self.returning(add).await
    }

    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let sql = "UPDATE tournaments SET phase = ?, place = ?, reason = ?, has_lapsed = ?,
                       starts_at = ?, ends_at = ?, repeats = ?, is_reminded = ?, name = ?, name_key = ?, format = ?
                   WHERE id = +?";
        let save = query(sql).bind(tournament.phase).bind(Json(&tournament.place));
        let save = save.bind(&tournament.reason).bind(tournament.has_lapsed);
        let save = save.bind(tournament.schedule.starts_at).bind(tournament.ends_at());
        let save = save.bind(tournament.arena.and_then(|arena| arena.repeat).map(Json));
        let save = save.bind(tournament.arena.is_some_and(|arena| arena.is_reminded));
        let save = save.bind(&tournament.name).bind(name_key(&tournament.name));
        save.bind(Json(tournament.format)).bind(tournament.id).execute(self.sql()).await?;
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
        let delete = query("DELETE FROM entrants WHERE tournament = +? AND member = +?");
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
        let sql =
            "UPDATE entrants SET division = ?, seed = ? WHERE tournament = +? AND member = +?";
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
            query("UPDATE entrants SET withdrawn = TRUE WHERE tournament = +? AND member = +?");
        mark.bind(tournament).bind(member).execute(self.sql()).await?;
        Ok(())
    }
}
