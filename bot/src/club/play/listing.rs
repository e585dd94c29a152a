//! Lists of games, and finding one by who played it.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    club::{Club, Replay, Result, Visit, refuse},
    model::{Game, GameFilter, Member, MemberId, Shelf},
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

impl Club {
    /// A page past the end is the first.
    pub async fn listing(
        &self,
        visit: &Visit,
        filter: GameFilter,
        mut page: u32,
    ) -> Result<Listing> {
        let mut entries = self
            .shelf(visit, filter, page.saturating_mul(Listing::PAGE), Listing::PAGE + 1)
            .await?;
        if entries.is_empty() && page > 0 {
            page = 0;
            entries = self.shelf(visit, filter, 0, Listing::PAGE + 1).await?;
        }
        let has_more = entries.len() > Listing::PAGE as usize;
        entries.truncate(Listing::PAGE as usize);
        let mut db = self.browse().await?;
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

    async fn shelf(
        &self,
        visit: &Visit,
        filter: GameFilter,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Replay>> {
        let member = filter.member.unwrap_or(visit.me.id);
        let games = match filter.shelf {
            Shelf::Imported if member != visit.me.id || filter.opponent.is_some() => {
                refuse!("imports-private")
            }
            Shelf::Imported => {
                let imports = self.imports(visit).await?.into_iter();
                let imports = imports.filter(|it| {
                    filter.variant.is_none_or(|variant| it.record.variant() == variant)
                });
                return Ok(imports.skip(skip as usize).take(limit as usize).collect());
            }
            // The computer's games are in every server, and a guest has none.
            Shelf::Running | Shelf::Finished if member.0 <= MemberId::COMPUTER.0 => Vec::new(),
            Shelf::Finished => {
                self.browse().await?.finished_page(member, filter, skip, limit).await?
            }
            Shelf::Running => {
                let filter = GameFilter { member: Some(member), ..filter };
                self.browse().await?.running_page(visit.server.id, filter, skip, limit).await?
            }
            Shelf::Server => {
                self.browse().await?.running_page(visit.server.id, filter, skip, limit).await?
            }
        };
        games.into_iter().filter(|game| game.server == visit.server.id).map(Replay::of).collect()
    }

    /// The list's records in one text of at most `size` bytes, how many they are, and whether that is all.
    pub async fn records(
        &self,
        visit: &Visit,
        filter: GameFilter,
        size: usize,
    ) -> Result<(String, usize, bool)> {
        let mut text = String::new();
        // A game that ends meanwhile moves the others down.
        let mut written = HashSet::new();
        for skip in (0..).step_by(EXPORTED_AT_ONCE as usize) {
            let entries = self.shelf(visit, filter, skip, EXPORTED_AT_ONCE).await?;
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
        &self,
        visit: &Visit,
        typed: &str,
        computer: &str,
    ) -> Result<Vec<Game>> {
        let typed = fold(typed);
        let mut db = self.browse().await?;
        let mut names = db.member_names(visit.server.id).await?;
        names.push((MemberId::COMPUTER, computer.to_owned()));
        names.iter_mut().for_each(|(_, name)| *name = fold(name));
        let people = |ids: &[MemberId]| {
            ids.iter().copied().filter(|&id| id != MemberId::COMPUTER).collect::<Vec<_>>()
        };
        let named = namesakes(&names, &typed);
        if !named.is_empty() {
            let mut games = db.games_between(&[visit.me.id], Some(&named), MOST_FOUND).await?;
            games.extend(db.games_between(&people(&named), None, MOST_FOUND).await?);
            return Ok(games);
        }
        let two = [" v ", " vs ", " - ", ",", " "]
            .into_iter()
            .find_map(|between| typed.split_once(between));
        let Some((first, second)) = two else { return Ok(Vec::new()) };
        let mut sides = [first, second].map(|part| namesakes(&names, part.trim()));
        sides.sort_by_key(|side| side.contains(&MemberId::COMPUTER));
        Ok(db.games_between(&people(&sides[0]), Some(&sides[1]), MOST_FOUND).await?)
    }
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
