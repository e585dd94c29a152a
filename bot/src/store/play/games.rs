use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow, types::Json};

use crate::{
    model::{
        ChannelId, ClubId, Game, GameId, GameNumber, GameResult, Line, MemberId, Side, Terms, Time,
        UserId,
    },
    store::{Db, Result, Tx, rows},
};

impl FromRow<'_, SqliteRow> for Game {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let white = [
            "white",
            "white_user",
            "white_name",
            "white_language",
            "white_preferences",
            "white_vacation",
        ];
        let black = [
            "black",
            "black_user",
            "black_name",
            "black_language",
            "black_preferences",
            "black_vacation",
        ];
        let terms: Terms = rows::json(row, "terms")?;
        let moves: Line = rows::parsed(row, "moves")?;
        let order: Option<i64> = row.try_get("finish_order")?;
        Ok(Self {
            id: row.try_get("id")?,
            club: row.try_get("club")?,
            number: row.try_get("number")?,
            players: [side(row, white)?, side(row, black)?],
            terms,
            season: row.try_get("season")?,
            tournament: row.try_get("tournament")?,
            season_name: row.try_get("season_name")?,
            tournament_name: row.try_get("tournament_name")?,
            club_name: None,
            recorded_changes: rows::json(row, "rating_changes")?,
            position: moves.replay(terms.start()).map_err(sqlx::Error::decode)?,
            moves,
            revision: row.try_get("revision")?,
            since: row.try_get("since")?,
            turn: rows::json(row, "turn")?,
            place: rows::json(row, "place")?,
            rematch: row.try_get("rematch")?,
            started_at: row.try_get("started_at")?,
            result: order.map(|order| result(row, order)).transpose()?,
        })
    }
}

fn result(row: &SqliteRow, order: i64) -> sqlx::Result<GameResult> {
    Ok(GameResult {
        winner: rows::colour(row, "winner")?,
        ending: row.try_get("ending")?,
        at: row.try_get("finished_at")?,
        order,
        reason: row.try_get("reason")?,
    })
}

macro_rules! games {
    ($filter:literal) => {
        query_as(concat!("SELECT * FROM games_with_players WHERE ", $filter))
    };
}

pub(super) use games;

impl Db {
    pub async fn live_games(&mut self) -> Result<Vec<(ClubId, GameId)>> {
        let sql = "SELECT club, id FROM games WHERE alarm_at IS NOT NULL AND terms ->> 'pace' IN ('live', 'quick')";
        Ok(query_as(sql).fetch_all(self.sql()).await?)
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        Ok(games!("id = +?").bind(id).fetch_optional(self.sql()).await?)
    }

    pub async fn game_numbered(
        &mut self,
        club: ClubId,
        number: GameNumber,
    ) -> Result<Option<Game>> {
        let game = games!("club = +? AND number = +?").bind(club).bind(number);
        Ok(game.fetch_optional(self.sql()).await?)
    }

    pub async fn game_in_thread(
        &mut self,
        club: ClubId,
        thread: ChannelId,
    ) -> Result<Option<Game>> {
        let game = games!("thread = +? AND +club = +?").bind(thread).bind(club);
        Ok(game.fetch_optional(self.sql()).await?)
    }

    pub async fn running_games(&mut self, member: MemberId) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT id FROM games WHERE white = +?1 AND finish_order IS NULL UNION ALL
                    SELECT id FROM games WHERE black = +?1 AND finish_order IS NULL)"
        );
        Ok(games.bind(member).fetch_all(self.sql()).await?)
    }

    /// The user's, in every club.
    pub async fn running_games_everywhere(&mut self, user: UserId) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT games.id FROM members CROSS JOIN games ON white = members.id
                    WHERE user = +?1 AND finish_order IS NULL
                    UNION ALL SELECT games.id FROM members CROSS JOIN games ON black = members.id
                    WHERE user = +?1 AND finish_order IS NULL)"
        );
        Ok(games.bind(user).fetch_all(self.sql()).await?)
    }

    /// How many games the member has running outside tournaments.
    pub async fn personal_game_count(&mut self, member: MemberId) -> Result<u32> {
        let sql = "SELECT count(*) FROM (
                       SELECT tournament FROM games WHERE white = +?1 AND finish_order IS NULL UNION ALL
                       SELECT tournament FROM games WHERE black = +?1 AND finish_order IS NULL)
                   WHERE +tournament IS NULL";
        Ok(query_scalar(sql).bind(member).fetch_one(self.sql()).await?)
    }

    /// The member's last `limit` finished games, newest first.
    pub async fn finished_games(&mut self, member: MemberId, limit: u32) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT id FROM (
                 SELECT id, finish_order FROM games WHERE white = +?1 AND finish_order > 0 UNION ALL
                 SELECT id, finish_order FROM games WHERE black = +?1 AND finish_order > 0
                 ORDER BY finish_order DESC LIMIT +?2))
             ORDER BY finish_order DESC"
        );
        Ok(games.bind(member).bind(limit).fetch_all(self.sql()).await?)
    }

    /// The member's newest games that have threads.
    pub async fn games_with_threads(
        &mut self,
        member: MemberId,
        limit: u32,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE (white = +?1 OR black = +?1) AND +thread IS NOT NULL
                   ORDER BY +id DESC LIMIT +?2";
        Ok(query_scalar(sql).bind(member).bind(limit).fetch_all(self.sql()).await?)
    }

    /// The server's newest games, running or not.
    pub async fn latest_games(&mut self, club: ClubId, limit: u32) -> Result<Vec<Game>> {
        let games = games!("club = +? ORDER BY number DESC LIMIT +?").bind(club).bind(limit);
        Ok(games.fetch_all(self.sql()).await?)
    }

    /// The terms and the moves of the server's running games between members.
    pub async fn contested_lines(&mut self, club: ClubId) -> Result<Vec<(Terms, Line)>> {
        let sql = "SELECT terms, moves FROM games
                   WHERE club = +? AND finish_order IS NULL AND white > 0 AND black > 0";
        let games = query(sql).bind(club).try_map(|row: SqliteRow| {
            Ok((rows::json(&row, "terms")?, rows::parsed(&row, "moves")?))
        });
        Ok(games.fetch_all(self.sql()).await?)
    }
}

fn alarm_at(game: &Game) -> Option<Time> {
    game.next_alarm().map(|(at, _)| at)
}

impl Tx {
    /// Stores a new game, and gives it its id and number.
    pub async fn add_game(&mut self, game: &mut Game) -> Result<()> {
        game.number = self.next_number(game.club).await?;
        let sql = "INSERT INTO games (club, number, white, black, terms, season, tournament,
                                      started_at, since, turn, alarm_at, place)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let add = query_scalar(sql)
            .bind(game.club)
            .bind(game.number)
            .bind(game.players[0].id())
            .bind(game.players[1].id())
            .bind(Json(game.terms))
            .bind(game.season)
            .bind(game.tournament)
            .bind(game.started_at)
            .bind(game.since)
            .bind(Json(&game.turn))
            .bind(alarm_at(game))
            .bind(Json(&game.place));
        game.id = self.returning(add).await?;
        Ok(())
    }

    /// Saves the moves, clocks and place.
    pub async fn save_game(&mut self, game: &Game) -> Result<()> {
        let sql =
            "UPDATE games SET moves = ?, revision = ?, since = ?, turn = ?, alarm_at = ?, place = ?
                   WHERE id = +?";
        let save = query(sql)
            .bind(game.moves.to_string())
            .bind(game.revision)
            .bind(game.since)
            .bind(Json(&game.turn))
            .bind(alarm_at(game))
            .bind(Json(&game.place));
        save.bind(game.id).execute(self.sql()).await?;
        Ok(())
    }

    /// Lets the game be found by its thread. Apart from `save_game`, to spare each move an index.
    pub async fn save_thread(&mut self, game: &Game) -> Result<()> {
        let save = query("UPDATE games SET thread = ? WHERE id = +?").bind(game.place.thread());
        save.bind(game.id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_rematch(&mut self, game: GameId, rematch: GameId) -> Result<()> {
        let save = query("UPDATE games SET rematch = ? WHERE id = +?");
        save.bind(rematch).bind(game).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_result(&mut self, game: &Game, result: &GameResult) -> Result<()> {
        let sql =
            "UPDATE games SET finish_order = ?, finished_at = ?, ending = ?, winner = ?, rated = ?,
                                    reason = ?
                   WHERE id = +?";
        let save = query(sql)
            .bind(result.order)
            .bind(result.at)
            .bind(result.ending)
            .bind(rows::colour_code(result.winner))
            .bind(game.unrated().is_none())
            .bind(&result.reason);
        save.bind(game.id).execute(self.sql()).await?;
        Ok(())
    }

    /// Moves every running clock's start on by however much of `from..to` it was running for.
    /// Alarms are left early: each is worked out afresh when it rings.
    pub async fn give_back_time(&mut self, from: Time, to: Time) -> Result<()> {
        let sql = "UPDATE games SET since = since + ?2 - max(since, ?1)
                   WHERE alarm_at IS NOT NULL AND max(since, ?1) < ?2";
        query(sql).bind(from).bind(to).execute(self.sql()).await?;
        Ok(())
    }
}

fn side(row: &SqliteRow, columns: [&str; 6]) -> sqlx::Result<Side> {
    Ok(match row.try_get(columns[0])? {
        MemberId::COMPUTER => Side::Computer,
        MemberId::CROWD => Side::Crowd,
        _ => rows::member(row, columns)?.into(),
    })
}
