//! An arena's table, worked out afresh from its games.

use std::cmp::Reverse;

use crate::{
    club::{
        App, Result,
        compete::{Division, Roster, Row},
    },
    model::{ArenaScore, Entrant, Game, MemberId, Phase},
    store::Db,
};

#[derive(Default)]
pub struct ArenaTable {
    /// Best first. The final table has only those who made a move.
    pub rows: Vec<ArenaRow>,
    /// While the arena runs, its games, the leaders' first.
    pub running: Vec<Game>,
}

pub struct ArenaRow {
    /// From 1, and shared by those who are level.
    pub rank: usize,
    pub entrant: Entrant,
    pub score: ArenaScore,
}

impl ArenaTable {
    pub(in crate::club::compete) async fn load(db: &mut Db, roster: &Roster) -> Result<Self> {
        let tournament = &roster.tournament;
        let Some(arena) = tournament.arena else { return Ok(Self::default()) };
        let scores = arena.scores(&db.arena_games(tournament.id).await?);
        let row = |entrant: &Entrant| {
            let score = scores.get(&entrant.member.id);
            let is_listed = match tournament.is_over() {
                true => score.is_some_and(|score| score.has_moved),
                false => score.is_some() || entrant.ready_at.is_some(),
            };
            is_listed.then(|| ArenaRow {
                rank: 0,
                entrant: entrant.clone(),
                score: score.copied().unwrap_or_default(),
            })
        };
        let mut rows: Vec<_> = roster.entrants.iter().filter_map(row).collect();
        rows.sort_by_key(|row| Reverse(row.score.points));
        for index in 0..rows.len() {
            rows[index].rank =
                1 + rows.partition_point(|it| it.score.points > rows[index].score.points);
        }

        let mut running = match tournament.phase {
            Phase::Running => db.running_games_in(tournament.id).await?,
            _ => Vec::new(),
        };
        running.sort_by_cached_key(|game| {
            rows.iter().position(|row| game.colour_of(row.entrant.member.id).is_some())
        });
        Ok(Self { rows, running })
    }

    pub fn row(&self, member: MemberId) -> Option<&ArenaRow> {
        self.rows.iter().find(|row| row.entrant.member.id == member)
    }
}

impl ArenaRow {
    /// 0 for gold, 1 for silver and 2 for bronze, once the table is final.
    pub fn medal(&self) -> Option<usize> {
        (self.rank <= 3 && self.score.points > 0).then(|| self.rank - 1)
    }
}

/// For honours and exports, which treat all tournaments alike. Leaving an arena costs no medal.
impl From<ArenaTable> for Division {
    fn from(ArenaTable { rows, running }: ArenaTable) -> Self {
        let row = |ArenaRow { rank, entrant, score }| Row {
            rank,
            entrant: Entrant { withdrawn: false, ..entrant },
            is_no_show: false,
            points: score.points,
            tie_break: 0,
            against: Vec::new(),
            prospect: None,
        };
        Self { rows: rows.into_iter().map(row).collect(), running }
    }
}

pub async fn arena_table(app: &App, roster: &Roster) -> Result<ArenaTable> {
    ArenaTable::load(&mut app.browse().await?, roster).await
}
