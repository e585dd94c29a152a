//! Crowd games, and their votes.

use attangle_rules::Move;
use sqlx::{FromRow, Row, query, query_as, query_scalar, sqlite::SqliteRow};

use super::games::games;
use crate::{
    model::{ClubId, Game, GameId, GameNumber, Line, Member, MemberId, Support, Terms, UserId},
    store::{Db, Result, Tx, rows},
};

impl Db {
    /// Oldest first.
    pub async fn running_crowd_games(&mut self, club: ClubId) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT id FROM games INDEXED BY crowd_games
                    WHERE club = +? AND min(white, black) = -2 AND finish_order IS NULL) ORDER BY id"
        );
        Ok(games.bind(club).fetch_all(self.sql()).await?)
    }

    pub async fn last_crowd_game_against_computer(&mut self, club: ClubId) -> Result<Option<Game>> {
        let game = games!(
            "id = (SELECT id FROM games INDEXED BY crowd_games
                   WHERE club = +? AND min(white, black) = -2 AND max(white, black) = 0 AND finish_order IS NOT NULL
                   ORDER BY finish_order DESC LIMIT 1)"
        );
        Ok(game.bind(club).fetch_optional(self.sql()).await?)
    }

    /// The terms and the moves of every club's running crowd games.
    pub async fn crowd_lines(&mut self) -> Result<Vec<(Terms, Line)>> {
        let sql = "SELECT terms, moves FROM clubs CROSS JOIN games INDEXED BY crowd_games ON club = clubs.id
                   WHERE min(white, black) = -2 AND finish_order IS NULL";
        let lines = query(sql).try_map(|row: SqliteRow| {
            Ok((rows::json(&row, "terms")?, rows::parsed(&row, "moves")?))
        });
        Ok(lines.fetch_all(self.sql()).await?)
    }

    /// The running ones, in every club that the user is a member of.
    pub async fn crowd_games_of(&mut self, user: UserId) -> Result<Vec<Game>> {
        let games = games!(
            "id IN (SELECT games.id FROM members CROSS JOIN games INDEXED BY crowd_games
                    ON games.club = members.club
                    WHERE user = +? AND min(white, black) = -2 AND finish_order IS NULL)"
        );
        Ok(games.bind(user).fetch_all(self.sql()).await?)
    }

    /// For the game's next move, the leader first. Of moves that are level, the one with the
    /// earliest vote leads.
    pub async fn tally(&mut self, game: &Game) -> Result<Vec<Support>> {
        let sql = "SELECT move, count(*) AS votes FROM votes WHERE game = +? AND ply = +?
                   GROUP BY move ORDER BY count(*) DESC, min(id)";
        let tally =
            query(sql).bind(game.id).bind(game.moves.len() as i64).try_map(|row: SqliteRow| {
                Ok(Support { mv: rows::parsed(&row, "move")?, votes: row.try_get("votes")? })
            });
        Ok(tally.fetch_all(self.sql()).await?)
    }

    pub async fn voter_count(&mut self, game: GameId) -> Result<u32> {
        let count = query_scalar("SELECT count(DISTINCT member) FROM votes WHERE game = +?");
        Ok(count.bind(game).fetch_one(self.sql()).await?)
    }

    /// Those who voted on the most moves, each with how many.
    pub async fn keenest_voters(&mut self, game: GameId, limit: u32) -> Result<Vec<(Member, u32)>> {
        let sql = "SELECT members.*, cast_votes FROM (
                       SELECT member, count(*) AS cast_votes, min(id) AS first FROM votes WHERE game = +? GROUP BY member)
                   CROSS JOIN members_with_people members ON members.id = member
                   WHERE user IS NOT NULL ORDER BY cast_votes DESC, first LIMIT +?";
        let voters = query(sql)
            .bind(game)
            .bind(limit)
            .try_map(|row: SqliteRow| Ok((Member::from_row(&row)?, row.try_get("cast_votes")?)));
        Ok(voters.fetch_all(self.sql()).await?)
    }

    /// Each is a game, the number of moves made before the vote, and the move.
    pub async fn votes_by(&mut self, member: MemberId) -> Result<Vec<(GameNumber, u32, String)>> {
        let sql = "SELECT number, ply, move FROM votes CROSS JOIN games ON games.id = game
                   WHERE member = +? ORDER BY votes.id";
        Ok(query_as(sql).bind(member).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    /// On the game's next move. False if they had none.
    pub async fn delete_vote(&mut self, game: &Game, user: UserId) -> Result<bool> {
        let sql = "DELETE FROM votes WHERE game = +? AND ply = +? AND member IN (SELECT id FROM members WHERE user = +?)";
        let delete = query(sql).bind(game.id).bind(game.moves.len() as i64).bind(user);
        Ok(delete.execute(self.sql()).await?.rows_affected() > 0)
    }

    /// In place of the member's vote on this move. The same vote again keeps its place.
    pub async fn save_vote(&mut self, game: &Game, member: MemberId, mv: Move) -> Result<()> {
        let sql =
            "DELETE FROM votes WHERE game = +$1 AND ply = +$2 AND member = +$3 AND move != $4;
                   INSERT OR IGNORE INTO votes (game, ply, member, move) VALUES ($1, $2, $3, $4)";
        let save = query(sql).bind(game.id).bind(game.moves.len() as i64).bind(member);
        save.bind(mv.to_string()).execute(self.sql()).await?;
        Ok(())
    }
}
