//! Joining a league, sitting out and leaving.

use super::Field;
use crate::{
    club::{Change, Club, Result, Visit, refusal, refuse},
    model::{League, LeagueId, LeaguePlayer, Member, MemberId, Span, Tournament, UserId},
    words::Arg,
};

/// Between there being enough players again and the start, so that others can still join.
const LAST_CALL: Span = Span::hours(1);

impl Field {
    pub fn player(&self, member: MemberId) -> Option<&LeaguePlayer> {
        self.players.iter().find(|player| player.member.id == member)
    }

    fn own_player(&self, me: &Member) -> Result<LeaguePlayer> {
        let outside = || refusal!("league-not-joined", name = Arg::theirs(&self.league.name));
        self.player(me.id).cloned().ok_or_else(outside)
    }

    fn named_player(&self, user: UserId) -> Result<LeaguePlayer> {
        let player = self.players.iter().find(|player| player.member.user == Some(user));
        let name = Arg::theirs(&self.league.name);
        player.cloned().ok_or_else(|| refusal!("league-not-a-player", user = user, name = name))
    }
}

impl Club {
    /// For one who is in already, it only takes back their sitting out.
    pub async fn join_league(&self, visit: &Visit, id: LeagueId) -> Result<Field> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let field = Field::load_open(&mut change.tx, visit, id).await?;
        change.require_unbarred(visit.server.id, &me).await?;
        let mut player = match field.player(me.id) {
            Some(player) => player.clone(),
            None if field.players.len() >= Tournament::MAX_ENTRANTS => {
                refuse!("league-full", limit = Tournament::MAX_ENTRANTS)
            }
            None => change.new_player(&field.league, me).await?,
        };
        player.sits_out = player.sits_out.filter(|_| !player.sits_out_next(&field.league));
        change.commit_player(id, player).await
    }

    /// `edition` is the one that the member was offered, so that an old button skips no other.
    pub async fn sit_out(&self, visit: &Visit, id: LeagueId, edition: u32) -> Result<Field> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let field = Field::load_open(&mut change.tx, visit, id).await?;
        let player = field.own_player(&me)?;
        if edition != field.league.next_edition() {
            refuse!("league-edition-has-begun", number = edition);
        } else if player.sits_out == Some(field.league.editions) {
            refuse!("league-sat-out-last");
        }
        change.commit_player(id, LeaguePlayer { sits_out: Some(edition), ..player }).await
    }

    /// Games that have begun go on.
    pub async fn leave_league(&self, visit: &Visit, id: LeagueId) -> Result<Field> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let league = Field::load_for(&mut change.tx, visit, id).await?.league;
        change.drop_player(&league, me.id).await?;
        change.commit_field(id).await
    }

    pub async fn remove_player(&self, visit: &Visit, id: LeagueId, user: UserId) -> Result<Field> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let field = Field::load_open(&mut change.tx, visit, id).await?;
        change.drop_player(&field.league, field.named_player(user)?.member.id).await?;
        change.commit_field(id).await
    }

    /// For the next edition that they play. With no division, their results decide again.
    pub async fn place_player(
        &self,
        visit: &Visit,
        id: LeagueId,
        user: UserId,
        division: Option<u32>,
    ) -> Result<Field> {
        visit.require_event_organiser()?;
        let (mut change, _) = self.change_as_member(visit).await?;
        let field = Field::load_open(&mut change.tx, visit, id).await?;
        let player = field.named_player(user)?;
        let count = field.division_count();
        if division.is_some_and(|division| division as usize >= count) {
            refuse!("league-no-such-division", count = count);
        }
        change.commit_player(id, LeaguePlayer { placed: division, ..player }).await
    }
}

impl Change<'_> {
    /// Who left during an edition and thinks better of it before its end has lost nothing.
    async fn new_player(&mut self, league: &League, member: Member) -> Result<LeaguePlayer> {
        let playing = league.latest.filter(|_| league.concluded < league.editions);
        let entrants = self.tx.entrants(playing.unwrap_or_default()).await?;
        let entrant = entrants.iter().find(|it| it.member.id == member.id && !it.withdrawn);
        Ok(LeaguePlayer {
            member,
            division: entrant.map(|entrant| entrant.division),
            placed: None,
            sits_out: None,
            whites: 0,
            has_left_server: false,
        })
    }

    /// Stores the player, who may be the one that the league was waiting for.
    async fn commit_player(mut self, id: LeagueId, player: LeaguePlayer) -> Result<Field> {
        self.tx.save_league_player(id, &player).await?;
        let mut field = Field::load(&mut self.tx, id).await?;
        if field.league.waiting_since.is_some() {
            field.league.next_at = match field.has_enough() {
                true => field.league.next_at.into_iter().chain([self.now + LAST_CALL]).min(),
                false => field.end_of_sitting_out(),
            };
        }
        self.save_league(&field.league).await?;
        self.commit().await?;
        Ok(field)
    }

    pub(super) async fn drop_player(&mut self, league: &League, member: MemberId) -> Result<()> {
        if self.tx.delete_league_player(league.id, member).await? {
            self.redraw_league(league).await?;
        }
        Ok(())
    }

    pub(in crate::club::compete) async fn leave_leagues(&mut self, member: MemberId) -> Result<()> {
        for league in self.tx.leagues_of(member).await? {
            self.drop_player(&league, member).await?;
        }
        Ok(())
    }
}
