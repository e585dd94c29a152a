//! Lists of games, and finding one by who played it.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    club::{App, Caller, Result, learn, learn::Replay, play, refusal, refuse},
    model::{ClubId, Game, GameFilter, GameNumber, ListKind, Member, MemberId, fold},
    store::Db,
    words::is_listed,
};

/// Games read at a time for an export, between which other members' reads get their turn.
const EXPORTED_AT_ONCE: u32 = 200;
/// The most members that one search looks among, and the most games that it finds for them.
const MOST_NAMESAKES: u32 = 10;
const MOST_FOUND: u32 = 25;
/// In the first of two names.
const MOST_WORDS: usize = 6;

pub struct Listing {
    pub filter: GameFilter,
    pub member: Option<Member>,
    pub opponent: Option<Member>,
    /// From 0.
    pub page: u32,
    pub entries: Vec<Replay>,
    pub has_more: bool,
}

impl Listing {
    pub const PAGE: u32 = 10;
}

/// A page past the end is the first.
pub async fn listing(
    app: &App,
    caller: &Caller,
    filter: GameFilter,
    mut page: u32,
) -> Result<Listing> {
    let member = named(app, caller, filter.member).await?;
    let opponent = named(app, caller, filter.opponent).await?;
    let mut entries = entries_from(app, caller, filter, page.saturating_mul(Listing::PAGE)).await?;
    if entries.is_empty() && page > 0 {
        page = 0;
        entries = entries_from(app, caller, filter, 0).await?;
    }
    let has_more = entries.len() > Listing::PAGE as usize;
    entries.truncate(Listing::PAGE as usize);
    Ok(Listing { filter, member, opponent, page, entries, has_more })
}

/// A control may carry another club's member, who is not to be named here.
async fn named(app: &App, caller: &Caller, id: Option<MemberId>) -> Result<Option<Member>> {
    let Some(id) = id.filter(|&id| id != MemberId::GUEST) else { return Ok(None) };
    Ok(Some(
        app.read().await?.member_of(caller.club.id, id).await?.ok_or_else(|| refusal!("gone"))?,
    ))
}

/// Whose games a list holds. The member's own are those of every club that may be shown here.
async fn owners(app: &App, caller: &Caller, filter: GameFilter) -> Result<Vec<(ClubId, MemberId)>> {
    match (filter.list_kind, filter.member, filter.opponent) {
        (ListKind::Running | ListKind::Finished, None, None | Some(MemberId::COMPUTER)) => {
            play::seats(&mut app.browse().await?, caller).await
        }
        _ => Ok(vec![(caller.club.id, filter.member.unwrap_or(caller.me.id))]),
    }
}

/// A page, and one entry of the next.
async fn entries_from(
    app: &App,
    caller: &Caller,
    filter: GameFilter,
    skip: u32,
) -> Result<Vec<Replay>> {
    let (owners, limit) = (owners(app, caller, filter).await?, Listing::PAGE + 1);
    if let [only] = owners[..] {
        return in_one_club(app, caller, only, filter, skip, limit).await;
    }
    let mut entries = Vec::new();
    for owner in owners {
        entries
            .extend(in_one_club(app, caller, owner, filter, 0, skip.saturating_add(limit)).await?);
    }
    let date = |game: &Game| game.result.as_ref().map_or(game.started_at, |it| it.at);
    entries.sort_by_key(|entry| Reverse(entry.game.as_ref().map(date)));
    Ok(entries.into_iter().skip(skip as usize).take(limit as usize).collect())
}

async fn in_one_club(
    app: &App,
    caller: &Caller,
    (club, member): (ClubId, MemberId),
    filter: GameFilter,
    skip: u32,
    limit: u32,
) -> Result<Vec<Replay>> {
    let reader = if club == caller.club.id { caller.me.id } else { member };
    let games = match filter.list_kind {
        ListKind::Imported if member != caller.me.id || filter.opponent.is_some() => {
            refuse!("imports-private")
        }
        ListKind::Imported => {
            let imports = learn::imports(app, caller).await?.into_iter();
            let imports = imports
                .filter(|it| filter.variant.is_none_or(|variant| it.record.variant() == variant));
            return Ok(imports.skip(skip as usize).take(limit as usize).collect());
        }
        // The computer's games are in every server, and a guest has none.
        ListKind::Running | ListKind::Finished if member.0 <= MemberId::COMPUTER.0 => Vec::new(),
        ListKind::Finished => {
            app.browse().await?.finished_page(member, reader, filter, skip, limit).await?
        }
        ListKind::Running => {
            let filter = GameFilter { member: Some(member), ..filter };
            app.browse().await?.running_page(club, reader, filter, skip, limit).await?
        }
        ListKind::Server => {
            app.browse().await?.running_page(club, reader, filter, skip, limit).await?
        }
    };
    games.into_iter().filter(|game| game.club == club).map(Replay::of).collect()
}

/// The list's records in one text of at most `size` bytes, how many they are, and whether that is all.
pub async fn records(
    app: &App,
    caller: &Caller,
    filter: GameFilter,
    size: usize,
) -> Result<(String, usize, bool)> {
    let mut text = String::new();
    // A game that ends meanwhile moves the others down.
    let mut written = HashSet::new();
    for owner in owners(app, caller, filter).await? {
        for skip in (0..).step_by(EXPORTED_AT_ONCE as usize) {
            let entries = in_one_club(app, caller, owner, filter, skip, EXPORTED_AT_ONCE).await?;
            let is_last = entries.len() < EXPORTED_AT_ONCE as usize;
            for Replay { number, record, .. } in entries {
                let record = format!("{}\n", record.tag("Game", number.to_string()));
                if text.len() + record.len() > size {
                    return Ok((text, written.len(), false));
                } else if written.insert((owner, number)) {
                    text += &record;
                }
            }
            if is_last {
                break;
            }
        }
    }
    Ok((text, written.len(), true))
}

/// For part of a name, the member's own games against such players and then their other games.
/// For two names, the games between them.
pub async fn games_by_name(
    app: &App,
    caller: &Caller,
    typed: &str,
    computer: &str,
) -> Result<Vec<Game>> {
    let (typed, computer, me) = (fold(typed), fold(computer), caller.me.id);
    let mut db = app.browse().await?;
    let namesakes = async |db: &mut Db, part: &str| -> Result<Vec<MemberId>> {
        let mut named = db.members_named(caller.club.id, part, MOST_NAMESAKES).await?;
        named.extend(computer.contains(part).then_some(MemberId::COMPUTER));
        Ok(named)
    };
    let people = |ids: &[MemberId]| {
        ids.iter().copied().filter(|&id| id != MemberId::COMPUTER).collect::<Vec<_>>()
    };
    let named = namesakes(&mut db, &typed).await?;
    if !named.is_empty() {
        let mut games = db.games_between(&[me], Some(&named), me, MOST_FOUND).await?;
        games.extend(db.games_between(&people(&named), None, me, MOST_FOUND).await?);
        return Ok(games);
    }
    // Any space may be the one that parts the names.
    let mut games = Vec::new();
    for (at, _) in typed.match_indices(' ').take(MOST_WORDS) {
        let (first, rest) = (&typed[..at], &typed[at + 1..]);
        let first = namesakes(&mut db, first).await?;
        if first.is_empty() {
            break;
        }
        let after_versus = rest.split_once(' ').filter(|(word, _)| is_listed("read-versus", word));
        let second = namesakes(&mut db, after_versus.map_or(rest, |(_, name)| name)).await?;
        games.extend(db.games_between(&people(&first), Some(&second), me, MOST_FOUND).await?);
        if first.contains(&MemberId::COMPUTER) {
            games.extend(
                db.games_between(&people(&second), Some(&[MemberId::COMPUTER]), me, MOST_FOUND)
                    .await?,
            );
        }
    }
    Ok(games)
}

/// The game with this number, if there is one, then the member's last `own` and the club's latest.
pub async fn likely_games(
    app: &App,
    caller: &Caller,
    number: Option<GameNumber>,
    own: u32,
) -> Result<(Option<Game>, Vec<Game>)> {
    let mut db = app.browse().await?;
    let exact = db.game_numbered(caller.club.id, number.unwrap_or_default()).await?;
    let mut games = Vec::new();
    for (_, member) in play::seats(&mut db, caller).await? {
        games.extend(db.finished_games(member, own).await?);
    }
    games.sort_by_key(|game| Reverse(game.result.as_ref().map(|it| it.at)));
    games.extend(db.latest_listed_games(caller.club.id, MOST_FOUND).await?);
    Ok((exact.filter(|game| caller.may_see(game)), games))
}
