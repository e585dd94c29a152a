//! Ratings as games finish, and the tables and profiles made from them.

use attangle_rules::Variant;

use crate::{
    club::{App, Caller, Result, Transaction, compete, guest},
    model::{
        ClubId, Game, GameFilter, Honour, InteractionId, LadderId, MedalCount, Member, MemberId,
        MessageId, RatedResult, RatingChange, Season, Standing, Time,
    },
    store::{Career, Durability, Table, Tx, WhoIsListed},
};

const RECENT_GAMES: u32 = 5;
const RECENT_HONOURS: u32 = 3;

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

pub struct Podium {
    pub season: Season,
    /// Those with a medal: one more than [`Self::SHOWN`], at most.
    pub variants: Vec<(Variant, Vec<Standing>)>,
    /// How many of the season's games are still running.
    pub running: u32,
}

impl Podium {
    /// In each variant, so that a message has room for all three.
    pub const SHOWN: usize = 6;
}

pub struct Profile {
    pub member: Member,
    pub standings: Vec<(Variant, Standing)>,
    /// One who has left the server keeps their ratings, but has no place.
    pub is_listed: bool,
    pub medal_count: MedalCount,
    /// The newest.
    pub honours: Vec<Honour>,
    pub career: Career,
    pub recent: Vec<Game>,
    /// The rating after each game in one variant: the one asked for, else the most played.
    pub history: Option<(Variant, Vec<(Time, f64)>)>,
}

/// `None` if nobody has played a rated game. A closed season's table stays as it stood.
pub async fn table(
    app: &App,
    club: ClubId,
    variant: Variant,
    season: Option<&Season>,
) -> Result<Option<Table>> {
    let at = app.now();
    if let Some(season) = season {
        return Ok(Some(Table::of_season(season, variant, at)));
    }
    let ladder = app.read().await?.ladder(club, None).await?;
    Ok(ladder.map(|ladder| Table {
        club,
        ladder,
        variant,
        at,
        season: None,
        listing: WhoIsListed::Present,
    }))
}

pub async fn leaderboard(
    app: &App,
    caller: &Caller,
    variant: Variant,
    season: Option<Season>,
    page: u32,
) -> Result<Leaderboard> {
    leaderboard_for(app, caller.club.id, Some(caller.me.id), variant, season, page).await
}

/// With the place of its `reader`, if it has just one.
pub async fn leaderboard_for(
    app: &App,
    club: ClubId,
    reader: Option<MemberId>,
    variant: Variant,
    season: Option<Season>,
    page: u32,
) -> Result<Leaderboard> {
    let table = table(app, club, variant, season.as_ref()).await?;
    let mut board =
        Leaderboard { variant, season, page: 0, pages: 1, standings: Vec::new(), own: None };
    if let Some(table) = table {
        let mut db = app.browse().await?;
        board.pages = db.table_size(table).await?.div_ceil(Leaderboard::PAGE).max(1);
        board.page = page.min(board.pages - 1);
        board.standings =
            db.standings(table, board.page * Leaderboard::PAGE, Leaderboard::PAGE).await?;
        if let Some(reader) = reader {
            board.own = db.standing(table, reader).await?;
        }
    }
    Ok(board)
}

/// False if this private message has just been shared.
pub async fn claim_share(app: &App, message: MessageId) -> Result<bool> {
    let mut tx = app.begin(Durability::Lazy).await?;
    // Negated, it is no interaction's id, and is forgotten as those are.
    let is_first = tx.db.claim_interaction(InteractionId(-message.0), tx.now).await?;
    tx.commit().await?;
    Ok(is_first)
}

pub async fn profile(
    app: &App,
    caller: &Caller,
    member: Member,
    chart: Option<Variant>,
) -> Result<Profile> {
    // Playing in a chat, or by oneself, is no agreement to be shown in the global club.
    let is_unseen = caller.club.id.is_global() && !member.preferences.plays_globally;
    let member = match member.user.filter(|&user| is_unseen && user != caller.actor.user) {
        Some(user) => Member { name: member.name, ..guest(user) },
        None => member,
    };
    let table = table(app, caller.club.id, Variant::default(), None).await?;
    let mut db = app.browse().await?;
    let mut standings = Vec::new();
    let mut history = None;
    let is_listed = db.left_at(member.id).await?.is_none();
    let listing = if is_listed { WhoIsListed::Present } else { WhoIsListed::WithLeavers };
    if let Some(table) = table {
        for variant in Variant::ALL {
            let standing = db.standing(Table { variant, listing, ..table }, member.id).await?;
            standings.extend(standing.map(|standing| (variant, standing)));
        }
        let charted = standings.iter().max_by_key(|(variant, Standing { rating, .. })| {
            (Some(*variant) == chart, rating.wins + rating.losses)
        });
        if let Some(&(variant, _)) = charted {
            history = Some((variant, db.rating_history(table.ladder, variant, member.id).await?));
        }
    }
    let career = db.career(member.id, caller.me.id).await?;
    let recent =
        db.finished_page(member.id, caller.me.id, GameFilter::default(), 0, RECENT_GAMES).await?;
    let medal_count = db.medal_count(member.id).await?;
    let honours = db.honours_of(member.id, RECENT_HONOURS).await?;
    Ok(Profile { member, standings, is_listed, medal_count, honours, career, recent, history })
}

/// The best of a season in each variant that was played in it.
pub async fn podium(app: &App, season: Season) -> Result<Podium> {
    let mut variants = Vec::new();
    for variant in Variant::ALL {
        let Some(table) = table(app, season.club, variant, Some(&season)).await? else {
            continue;
        };
        let mut best = app.browse().await?.standings(table, 0, Podium::SHOWN as u32 + 1).await?;
        best.retain(|standing| standing.medal().is_some());
        variants.extend((!best.is_empty()).then_some((variant, best)));
    }
    let running = app.browse().await?.running_games_in_season(season.id).await?;
    Ok(Podium { season, variants, running })
}

fn rated_result(game: &Game) -> Option<RatedResult> {
    let result = game.result.as_ref().filter(|_| game.unrated().is_none())?;
    let winner = result.winner?;
    let players = [winner, !winner].map(|colour| game.player(colour).id());
    Some(RatedResult { order: result.order, variant: game.terms.variant, players, at: result.at })
}

/// Rates a game that has just finished, if it counts, for all time and for its season.
pub(in crate::club) async fn rate(tx: &mut Transaction<'_>, game: &mut Game) -> Result<()> {
    let Some(result) = rated_result(game) else { return Ok(()) };
    for season in std::iter::once(None).chain(game.season.map(Some)) {
        let ladder = match tx.db.ladder(game.club, season).await? {
            Some(ladder) => ladder,
            None => tx.db.add_ladder(game.club, season, true).await?,
        };
        let changes = rate_on(&mut tx.db, ladder, result).await?;
        if season.is_none() {
            game.recorded_changes = changes.to_vec();
        }
    }
    compete::redraw_leaderboards(tx, game.club).await
}

pub(in crate::club) async fn rate_on(
    db: &mut Tx,
    ladder: LadderId,
    result: RatedResult,
) -> Result<[RatingChange; 2]> {
    let [winner, loser] = result.players;
    let old = [
        db.rating(ladder, result.variant, winner).await?,
        db.rating(ladder, result.variant, loser).await?,
    ];
    let new = result.apply(old);
    for (rating, change) in &new {
        db.save_rating(ladder, (result.variant, change.member), rating).await?;
    }
    db.add_rating_changes(ladder, &new.map(|(_, change)| (result, change))).await?;
    Ok(new.map(|(_, change)| change))
}

pub async fn whole_table(app: &App, table: Table) -> Result<Vec<Standing>> {
    Ok(app.browse().await?.standings(table, 0, u32::MAX).await?)
}
