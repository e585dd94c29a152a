use sqlx::{query, query_as, query_scalar, types::Json};

use super::name_key;
use crate::{
    model::{
        ChannelId, ClubId, League, LeagueId, LeaguePlayer, LeagueTerms, MemberId, TournamentId,
    },
    store::{Db, Result, Tx},
};

macro_rules! leagues {
    ($filter:literal) => {
        query_as(concat!(
            "SELECT leagues.*, coalesce(edition, 0) AS editions, newest.id AS latest,
                    iif(newest.phase = 'running', ends_at, NULL) AS playing_until
             FROM leagues LEFT JOIN tournaments newest ON newest.id = (
                 SELECT id FROM tournaments WHERE league = leagues.id ORDER BY edition DESC LIMIT 1)
             WHERE ",
            $filter
        ))
    };
}

macro_rules! players {
    ($filter:literal) => {
        query_as(concat!(
            "SELECT members.*, division, placed, sits_out, whites,
                    left_at IS NOT NULL AS has_left
             FROM league_players JOIN members_with_people members ON id = member WHERE ",
            $filter
        ))
    };
}

impl Db {
    pub async fn league(&mut self, id: LeagueId) -> Result<Option<League>> {
        Ok(leagues!("leagues.id = +?").bind(id).fetch_optional(self.sql()).await?)
    }

    /// Those that have not ended, oldest first.
    pub async fn open_leagues(&mut self, club: ClubId) -> Result<Vec<League>> {
        let open = leagues!("leagues.club = +? AND leagues.phase != 'ended' ORDER BY leagues.id");
        Ok(open.bind(club).fetch_all(self.sql()).await?)
    }

    pub async fn latest_league(&mut self, club: ClubId) -> Result<Option<League>> {
        let league = leagues!("leagues.id = (SELECT max(id) FROM leagues WHERE club = +?)");
        Ok(league.bind(club).fetch_optional(self.sql()).await?)
    }

    /// The newest of this name, in any case.
    pub async fn league_named(&mut self, club: ClubId, name: &str) -> Result<Option<League>> {
        let league = leagues!(
            "leagues.id = (SELECT max(id) FROM leagues WHERE club = +? AND name_key = +?)"
        );
        Ok(league.bind(club).bind(name_key(name)).fetch_optional(self.sql()).await?)
    }

    /// Names to suggest, newest first: the latest, and older ones that begin as `typed`.
    pub async fn league_names(&mut self, club: ClubId, typed: &str) -> Result<Vec<String>> {
        let names = query_scalar(names_to_suggest!("leagues")).bind(club).bind(name_key(typed));
        Ok(names.fetch_all(self.sql()).await?)
    }

    pub async fn leagues_of(&mut self, member: MemberId) -> Result<Vec<League>> {
        let leagues =
            leagues!("leagues.id IN (SELECT league FROM league_players WHERE member = +?)");
        Ok(leagues.bind(member).fetch_all(self.sql()).await?)
    }

    /// In order of joining.
    pub async fn league_players(&mut self, league: LeagueId) -> Result<Vec<LeaguePlayer>> {
        let players = players!("league = +? ORDER BY league_players.rowid").bind(league);
        Ok(players.fetch_all(self.sql()).await?)
    }

    pub async fn league_player(
        &mut self,
        league: LeagueId,
        member: MemberId,
    ) -> Result<Option<LeaguePlayer>> {
        let player = players!("league = +? AND member = +?").bind(league).bind(member);
        Ok(player.fetch_optional(self.sql()).await?)
    }

    /// The editions numbered from `first` to `last`, newest first.
    pub async fn editions(
        &mut self,
        league: LeagueId,
        first: u32,
        last: u32,
    ) -> Result<Vec<(u32, TournamentId)>> {
        let sql = "SELECT edition, id FROM tournaments
                   WHERE league = +? AND edition BETWEEN ? AND ? ORDER BY edition DESC";
        Ok(query_as(sql).bind(league).bind(first).bind(last).fetch_all(self.sql()).await?)
    }
}

impl Tx {
    pub async fn add_league(
        &mut self,
        club: ClubId,
        name: &str,
        terms: LeagueTerms,
        channel: ChannelId,
    ) -> Result<LeagueId> {
        let sql = "INSERT INTO leagues (club, name, name_key, terms, channel, phase)
                   VALUES (?, ?, ?, ?, ?, 'sign_up') RETURNING id";
        let add = query_scalar(sql).bind(club).bind(name).bind(name_key(name));
        self.returning(add.bind(Json(terms)).bind(channel)).await
    }

    pub async fn save_league(&mut self, league: &League) -> Result<()> {
        let sql = "UPDATE leagues SET terms = ?, phase = ?, concluded = ?, next_at = ?,
                   waiting_since = ? WHERE id = +?";
        let save = query(sql)
            .bind(Json(league.terms))
            .bind(league.phase)
            .bind(league.concluded)
            .bind(league.next_at)
            .bind(league.waiting_since);
        save.bind(league.id).execute(self.sql()).await?;
        Ok(())
    }

    /// Adds the player, or updates them without changing their turn in the order of joining.
    pub async fn save_league_player(
        &mut self,
        league: LeagueId,
        player: &LeaguePlayer,
    ) -> Result<()> {
        let sql = "INSERT INTO league_players VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT DO UPDATE SET division = ?3, placed = ?4, sits_out = ?5, whites = ?6";
        let save = query(sql)
            .bind(league)
            .bind(player.member.id)
            .bind(player.division)
            .bind(player.placed)
            .bind(player.sits_out)
            .bind(player.whites);
        save.execute(self.sql()).await?;
        Ok(())
    }

    /// False if they weren't in it.
    pub async fn delete_league_player(
        &mut self,
        league: LeagueId,
        member: MemberId,
    ) -> Result<bool> {
        let delete = query("DELETE FROM league_players WHERE league = +? AND member = +?");
        Ok(delete.bind(league).bind(member).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn end_sitting_out(&mut self, league: LeagueId) -> Result<()> {
        let end = query("UPDATE league_players SET sits_out = NULL WHERE league = +?");
        end.bind(league).execute(self.sql()).await?;
        Ok(())
    }
}
