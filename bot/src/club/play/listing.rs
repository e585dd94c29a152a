//! Lists of games, and finding one by who played it.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    club::{App, Caller, Result, learn, learn::Replay, refuse},
    model::{Game, GameFilter, GameNumber, ListKind, Member, MemberId},
};

/// Games read at a time for an export, between which other members' reads get their turn.
const EXPORTED_AT_ONCE: u32 = 200;
/// The most members that one search looks among, and the most games that it finds for them.
const MOST_NAMESAKES: usize = 10;
const MOST_FOUND: u32 = 25;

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
    let mut entries =
        list_kind(app, caller, filter, page.saturating_mul(Listing::PAGE), Listing::PAGE + 1)
            .await?;
    if entries.is_empty() && page > 0 {
        page = 0;
        entries = list_kind(app, caller, filter, 0, Listing::PAGE + 1).await?;
    }
    let has_more = entries.len() > Listing::PAGE as usize;
    entries.truncate(Listing::PAGE as usize);
    let mut db = app.browse().await?;
    let mut named = async |id: Option<MemberId>| match id {
        Some(id) => db.member(id).await,
        None => Ok(None),
    };
    Ok(Listing {
        filter,
        member: named(filter.member).await?,
        opponent: named(filter.opponent).await?,
        page,
        entries,
        has_more,
    })
}

async fn list_kind(
    app: &App,
    caller: &Caller,
    filter: GameFilter,
    skip: u32,
    limit: u32,
) -> Result<Vec<Replay>> {
    let member = filter.member.unwrap_or(caller.me.id);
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
            app.browse().await?.finished_page(member, filter, skip, limit).await?
        }
        ListKind::Running => {
            let filter = GameFilter { member: Some(member), ..filter };
            app.browse().await?.running_page(caller.club.id, filter, skip, limit).await?
        }
        ListKind::Server => {
            app.browse().await?.running_page(caller.club.id, filter, skip, limit).await?
        }
    };
    games.into_iter().filter(|game| game.club == caller.club.id).map(Replay::of).collect()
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
    for skip in (0..).step_by(EXPORTED_AT_ONCE as usize) {
        let entries = list_kind(app, caller, filter, skip, EXPORTED_AT_ONCE).await?;
        let is_last = entries.len() < EXPORTED_AT_ONCE as usize;
        for Replay { number, record, .. } in entries {
            let record = format!("{}\n", record.tag("Game", number.to_string()));
            if text.len() + record.len() > size {
                return Ok((text, written.len(), false));
            } else if written.insert(number) {
                text += &record;
            }
        }
        if is_last {
            break;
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
    let typed = fold(typed);
    let mut db = app.browse().await?;
    let mut names = db.member_names(caller.club.id).await?;
    names.push((MemberId::COMPUTER, computer.to_owned()));
    names.iter_mut().for_each(|(_, name)| *name = fold(name));
    let people = |ids: &[MemberId]| {
        ids.iter().copied().filter(|&id| id != MemberId::COMPUTER).collect::<Vec<_>>()
    };
    let named = namesakes(&names, &typed);
    if !named.is_empty() {
        let mut games = db.games_between(&[caller.me.id], Some(&named), MOST_FOUND).await?;
        games.extend(db.games_between(&people(&named), None, MOST_FOUND).await?);
        return Ok(games);
    }
    let two =
        [" v ", " vs ", " - ", ",", " "].into_iter().find_map(|between| typed.split_once(between));
    let Some((first, second)) = two else { return Ok(Vec::new()) };
    let mut sides = [first, second].map(|part| namesakes(&names, part.trim()));
    sides.sort_by_key(|side| side.contains(&MemberId::COMPUTER));
    Ok(db.games_between(&people(&sides[0]), Some(&sides[1]), MOST_FOUND).await?)
}

fn fold(text: &str) -> String {
    text.trim().trim_start_matches('@').to_lowercase().replace('_', " ")
}

/// The whole name first, then those that begin so, then any that hold it.
fn namesakes(names: &[(MemberId, String)], part: &str) -> Vec<MemberId> {
    let mut found: Vec<_> = names.iter().filter(|(_, name)| name.contains(part)).collect();
    if found.iter().any(|(_, name)| name == part) {
        found.retain(|(_, name)| name == part);
    }
    found.sort_by_key(|(_, name)| Reverse(name.starts_with(part)));
    found.into_iter().take(MOST_NAMESAKES).map(|&(id, _)| id).collect()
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
    let mut games = db.finished_games(caller.me.id, own).await?;
    games.extend(db.latest_games(caller.club.id, MOST_FOUND).await?);
    Ok((exact, games))
}
