//! Where each player is bound for. It is worked out from the games until the next edition begins,
//! so a ruling corrects it with nothing to undo.

use std::collections::HashMap;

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
    /// While games are left: their place is one that goes up or down.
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
    pub(super) fn division_count(&self) -> usize {
        let playing = self.players.iter().filter(|player| player.plays_next(&self.league)).count();
        round_robin::division_count(playing, self.league.terms.format.division_size)
    }

    /// The next edition as it would begin now, in order of seeding, and then those who won't play.
    pub(super) async fn seats(&self, db: &mut Db) -> Result<Vec<Seat>> {
        let mut claims = match self.league.latest {
            Some(latest) => self.claims_after(&Roster::load(db, latest).await?, db).await?,
            None => self.claims_by_rating(db).await?,
        };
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
        Ok(seats)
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
        let mut earned = HashMap::new();
        if let Some(edition) =
            last.tournament.edition.filter(|_| last.tournament.phase == Phase::Finished)
        {
            let sizes = last.division_sizes();
            for division in 0..last.division_count() {
                for (index, row) in last.table(db, division).await?.rows.iter().enumerate() {
                    let claim = promotion::earned(
                        &sizes,
                        edition.promote,
                        division,
                        index,
                        row.has_scored(),
                    );
                    earned.insert(row.entrant.member.id, ((division, index), claim));
                }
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
        Ok(claims.into_iter().map(|(_, player, claim)| (player, claim)).collect())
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
        Phase::Running => tables.iter().flat_map(|table| zones(roster, edition, table)).collect(),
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

fn zones(roster: &Roster, edition: Edition, table: &Division) -> Prospects {
    let division = table.rows.first().map_or(0, |row| row.entrant.division as usize);
    let [up, down] = promotion::zones(&roster.division_sizes(), edition.promote, division);
    let rows = table.rows.iter().enumerate();
    rows.filter(|&(index, _)| index < up || index + down >= table.rows.len())
        .map(|(index, row)| (row.entrant.member.id, Prospect::InZone { is_up: index < up }))
        .collect()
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
