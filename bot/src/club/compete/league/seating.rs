//! Where each player is bound for. It is worked out from the games until the next edition begins,
//! so a ruling corrects it with nothing to undo.

use std::collections::{HashMap, HashSet};

use super::{
    Lineup, promotion,
    promotion::{Claim, Ground},
};
use crate::{
    club::{
        Result,
        compete::{Division, Roster, round_robin, starting::by_rating},
    },
    model::{Edition, LeaguePhase, LeaguePlayer, MemberId, Phase},
    store::Db,
};

/// What an edition's table means for a player's next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// While games are left: where they would go if the table and the sign-up stayed as they are.
    InZone {
        is_up: bool,
    },
    Plays(u32),
    SitsOut(u32),
    Out,
}

pub(super) struct Seat {
    pub player: LeaguePlayer,
    /// For one who sits out, the division that is kept for them. A newcomer has none.
    pub division: Option<u32>,
}

impl Lineup {
    /// How many the next edition would have.
    pub fn division_count(&self) -> usize {
        let playing = self.players.iter().filter(|player| player.plays_next(&self.league)).count();
        round_robin::division_count(playing, self.league.terms.format.division_size)
    }

    /// The next edition as it would begin now, in order of seeding, and then those who won't play.
    pub(super) async fn seats(&self, db: &mut Db) -> Result<Vec<Seat>> {
        let claims = match self.league.latest {
            Some(latest) => self.claims_after(&Roster::load(db, latest).await?, db).await?,
            None => self.claims_by_rating(db).await?,
        };
        Ok(self.seats_by(claims))
    }

    fn seats_by(&self, mut claims: Vec<(LeaguePlayer, Claim)>) -> Vec<Seat> {
        for (player, claim) in &mut claims {
            if let Some(division) = player.placed {
                *claim = Claim { division, ground: Ground::Placed };
            }
        }
        let (playing, resting): (Vec<_>, Vec<_>) =
            claims.into_iter().partition(|(player, _)| player.plays_next(&self.league));
        let bare: Vec<_> = playing.iter().map(|&(_, claim)| claim).collect();
        let divisions = promotion::divide(&bare, self.league.terms.format.division_size);
        let seat = |((player, _), division)| Seat { player, division: Some(division) };
        let mut seats: Vec<_> = playing.into_iter().zip(divisions).map(seat).collect();
        seats.sort_by_key(|seat| seat.division);
        seats.extend(resting.into_iter().map(|(player, claim)| Seat {
            player,
            division: (claim != Claim::NEWCOMER).then_some(claim.division),
        }));
        seats
    }

    async fn claims_by_rating(&self, db: &mut Db) -> Result<Vec<(LeaguePlayer, Claim)>> {
        let format = self.league.terms.format;
        let (playing, resting): (Vec<_>, Vec<_>) =
            self.players.iter().cloned().partition(|player| player.plays_next(&self.league));
        let rated = by_rating(db, self.league.club, format.terms.variant, playing, |it| &it.member);
        let rated = rated.await?;
        let divisions = round_robin::divisions(rated.len(), format.division_size).into_iter();
        let claims = divisions.map(|division| Claim { division, ground: Ground::Ordinary });
        let resting = resting.into_iter().map(|player| (player, Claim::NEWCOMER));
        Ok(rated.into_iter().zip(claims).chain(resting).collect())
    }

    /// In order of precedence. An edition that was cancelled moves nobody.
    async fn claims_after(&self, last: &Roster, db: &mut Db) -> Result<Vec<(LeaguePlayer, Claim)>> {
        let mut tables = Vec::new();
        if last.tournament.phase == Phase::Finished {
            for division in 0..last.division_count() {
                let rows = last.table(db, division).await?.rows;
                tables.push(
                    rows.iter().map(|row| (row.entrant.member.id, row.has_scored())).collect(),
                );
            }
        }
        Ok(self.claims_by(last, &tables))
    }

    /// `tables` has each division's players, best first, with whether they have scored.
    fn claims_by(
        &self,
        last: &Roster,
        tables: &[Vec<(MemberId, bool)>],
    ) -> Vec<(LeaguePlayer, Claim)> {
        let promote = last.tournament.edition.map_or(0, |edition| edition.promote);
        let sizes = last.division_sizes();
        let mut earned = HashMap::new();
        for (table, division) in tables.iter().zip(0..) {
            for (index, &(member, has_scored)) in table.iter().enumerate() {
                let claim = promotion::earned(&sizes, promote, division, index, has_scored);
                earned.insert(member, ((division, index), claim));
            }
        }
        let mut claims: Vec<_> = (self.players.iter().cloned())
            .map(|player| match (player.division, earned.get(&player.member.id)) {
                (None, _) => ((u32::MAX, 0), player, Claim::NEWCOMER),
                (Some(_), Some(&(precedence, claim))) => (precedence, player, claim),
                (Some(division), None) => {
                    ((division, usize::MAX), player, Claim { division, ground: Ground::Kept })
                }
            })
            .collect();
        claims.sort_by_key(|&(precedence, ..)| precedence);
        claims.into_iter().map(|(_, player, claim)| (player, claim)).collect()
    }
}

/// Marks the rows of some of an edition's divisions.
pub async fn add_prospects(db: &mut Db, roster: &Roster, tables: &mut [Division]) -> Result<()> {
    let Some(edition) = roster.tournament.edition else { return Ok(()) };
    let lineup = Lineup::load(db, edition.league).await?;
    let prospects = match roster.tournament.phase {
        _ if edition.number < lineup.league.editions => as_they_were(db, edition).await?,
        _ if lineup.league.phase == LeaguePhase::Ended => return Ok(()),
        Phase::Finished => as_they_stand(db, &lineup, roster).await?,
        Phase::Running => if_it_ended_so(db, &lineup, roster, tables).await?,
        Phase::SignUp | Phase::Cancelled => return Ok(()),
    };
    let is_over = roster.tournament.phase == Phase::Finished;
    for row in tables.iter_mut().flat_map(|table| &mut table.rows) {
        let dropped = (is_over && row.is_no_show).then_some(Prospect::Out);
        row.prospect = prospects.get(&row.entrant.member.id).copied().or(dropped);
    }
    Ok(())
}

type Prospects = HashMap<MemberId, Prospect>;

/// Anyone may yet score. Only a division that is shown, or whose players won't all follow their
/// places, needs its games read: in any other it makes no difference who has which place.
async fn if_it_ended_so(
    db: &mut Db,
    lineup: &Lineup,
    roster: &Roster,
    shown: &[Division],
) -> Result<Prospects> {
    let following = lineup
        .players
        .iter()
        .filter(|it| it.plays_next(&lineup.league) && it.placed.is_none() && it.division.is_some());
    let following: HashSet<_> = following.map(|player| player.member.id).collect();
    let order =
        |table: &Division| table.rows.iter().map(|row| (row.entrant.member.id, true)).collect();
    let mut tables: Vec<Vec<_>> = Vec::new();
    for seeded in roster.entrants.chunk_by(|a, b| a.division == b.division) {
        let division = seeded[0].division;
        let is_it =
            |table: &&Division| table.rows.iter().any(|row| row.entrant.division == division);
        tables.push(match shown.iter().find(is_it) {
            Some(table) => order(table),
            None if seeded.iter().all(|it| following.contains(&it.member.id)) => {
                seeded.iter().map(|it| (it.member.id, true)).collect()
            }
            None => order(&roster.table(db, division).await?),
        });
    }
    let seats = lineup.seats_by(lineup.claims_by(roster, &tables));
    let next: HashMap<_, _> =
        seats.iter().map(|seat| (seat.player.member.id, seat.division)).collect();
    let moving = roster.entrants.iter().filter_map(|entrant| {
        let next = (*next.get(&entrant.member.id)?).filter(|&next| next != entrant.division)?;
        Some((entrant.member.id, Prospect::InZone { is_up: next < entrant.division }))
    });
    Ok(moving.collect())
}

async fn as_they_stand(db: &mut Db, lineup: &Lineup, roster: &Roster) -> Result<Prospects> {
    let mut prospects: Prospects =
        roster.entrants.iter().map(|entrant| (entrant.member.id, Prospect::Out)).collect();
    for Seat { player, division } in lineup.seats(db).await? {
        let prospect = match division {
            Some(division) if player.plays_next(&lineup.league) => Prospect::Plays(division),
            Some(division) if !player.has_left => Prospect::SitsOut(division),
            _ => continue,
        };
        prospects.insert(player.member.id, prospect);
    }
    Ok(prospects)
}

/// Once the next edition has begun, no ruling changes where they went.
async fn as_they_were(db: &mut Db, edition: Edition) -> Result<Prospects> {
    let next = db.editions(edition.league, edition.number + 1, edition.number + 1).await?;
    let entrants = db.entrants(next.first().map(|&(_, id)| id).unwrap_or_default()).await?;
    Ok(entrants.iter().map(|it| (it.member.id, Prospect::Plays(it.division))).collect())
}
