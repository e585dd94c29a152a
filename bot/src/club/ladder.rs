//! Ratings as games finish, and the tables and profiles made from them.

use attangle_rules::Variant;

use super::{Change, Club, Result, Visit};
use crate::{
    model::{Game, LadderId, Member, RatedResult, RatingChange, Season, ServerId, Standing, Time},
    store::{Record, Table, Tx},
};

const RECENT_GAMES: u32 = 5;

pub struct Leaderboard {
    pub variant: Variant,
    pub season: Option<Season>,
    /// From 0.
    pub page: u32,
    pub pages: u32,
    pub standings: Vec<Standing>,
    pub own: Option<Standing>,
}

impl Leaderboard {
    pub const PAGE: u32 = 10;
}

pub struct Profile {
    pub member: Member,
    pub standings: Vec<(Variant, Standing)>,
    pub record: Record,
    pub recent: Vec<Game>,
    /// The rating after each game in one variant: the one asked for, else the most played.
    pub history: Option<(Variant, Vec<(Time, f64)>)>,
}

impl Club {
    /// `None` if nobody has played a rated game. A closed season's table stays as it stood.
    pub async fn table(
        &self,
        server: ServerId,
        variant: Variant,
        season: Option<&Season>,
    ) -> Result<Option<Table>> {
        let ladder = match season {
            Some(season) => Some(season.ladder),
            None => self.read().await?.ladder(server, None).await?,
        };
        let at = season.and_then(|season| season.closed_at).unwrap_or(self.now());
        Ok(ladder.map(|ladder| Table { server, ladder, variant, at }))
    }

    pub async fn leaderboard(
        &self,
        visit: &Visit,
        variant: Variant,
        season: Option<Season>,
        page: u32,
    ) -> Result<Leaderboard> {
        let table = self.table(visit.server.id, variant, season.as_ref()).await?;
        let mut board =
            Leaderboard { variant, season, page: 0, pages: 1, standings: Vec::new(), own: None };
        if let Some(table) = table {
            let mut db = self.read().await?;
            board.pages = db.table_size(table).await?.div_ceil(Leaderboard::PAGE).max(1);
            board.page = page.min(board.pages - 1);
            board.standings =
                db.standings(table, board.page * Leaderboard::PAGE, Leaderboard::PAGE).await?;
            board.own = db.standing(table, visit.me.id).await?;
        }
        Ok(board)
    }

    pub async fn profile(
        &self,
        visit: &Visit,
        member: Member,
        chart: Option<Variant>,
    ) -> Result<Profile> {
        let table = self.table(visit.server.id, Variant::default(), None).await?;
        let mut db = self.read().await?;
        let (mut standings, mut history) = (Vec::new(), None);
        if let Some(table) = table {
            for variant in Variant::ALL {
                let standing = db.standing(Table { variant, ..table }, member.id).await?;
                standings.extend(standing.map(|standing| (variant, standing)));
            }
            let charted = standings.iter().max_by_key(|(variant, Standing { rating, .. })| {
                (Some(*variant) == chart, rating.wins + rating.losses)
            });
            if let Some(&(variant, _)) = charted {
                history =
                    Some((variant, db.rating_history(table.ladder, variant, member.id).await?));
            }
        }
        let record = db.record(member.id, visit.me.id).await?;
        let recent = db.finished_games(member.id, RECENT_GAMES).await?;
        Ok(Profile { member, standings, record, recent, history })
    }

    /// What a finished game did to its winner's and loser's all-time ratings. Empty if it was
    /// unrated, or if a ruling has changed it and the ratings are still being recomputed.
    pub async fn rating_changes(&self, game: &Game) -> Result<Vec<RatingChange>> {
        let Some(result) = rated_result(game) else { return Ok(Vec::new()) };
        let changes =
            self.read().await?.rating_changes(game.server, result.players, result.order).await?;
        let is_current = changes.first().is_some_and(|change| change.member == result.players[0]);
        Ok(if is_current { changes } else { Vec::new() })
    }
}

fn rated_result(game: &Game) -> Option<RatedResult> {
    let result = game.result.as_ref().filter(|_| game.unrated().is_none())?;
    let winner = result.winner?;
    let players = [winner, !winner].map(|colour| game.player(colour).id);
    Some(RatedResult { order: result.order, variant: game.terms.variant, players, at: result.at })
}

impl Change<'_> {
    /// Rates a game that has just finished, if it counts, for all time and for its season.
    pub(super) async fn rate(&mut self, game: &Game) -> Result<()> {
        let Some(result) = rated_result(game) else { return Ok(()) };
        for season in std::iter::once(None).chain(game.season.map(Some)) {
            let ladder = match self.tx.ladder(game.server, season).await? {
                Some(ladder) => ladder,
                None => self.tx.add_ladder(game.server, season, true).await?,
            };
            rate_on(&mut self.tx, ladder, result).await?;
        }
        Ok(())
    }
}

pub(super) async fn rate_on(tx: &mut Tx, ladder: LadderId, result: RatedResult) -> Result<()> {
    let [winner, loser] = result.players;
    let old = [
        tx.rating(ladder, result.variant, winner).await?,
        tx.rating(ladder, result.variant, loser).await?,
    ];
    let new = result.apply(old);
    for (rating, change) in &new {
        tx.save_rating(ladder, (result.variant, change.member), rating).await?;
    }
    Ok(tx.add_rating_changes(ladder, &new.map(|(_, change)| (result, change))).await?)
}
