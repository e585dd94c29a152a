//! What must be true after the storm.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
};

use attangle::{
    model::{ClubId, Ending, Game, RatedResult},
    store::{Checkup, Db, Store},
};
use attangle_sandbox::Sandbox;

use super::table::Played;

pub async fn check(database: &Path, games: &[Played]) {
    assert!(matches!(attangle::store::check(database).await.unwrap(), Checkup::Sound { .. }));
    let store = Store::open(database).await.unwrap();
    let mut db = store.read().await.unwrap();
    for server in BTreeSet::from_iter(games.iter().map(|game| game.server)) {
        let stored = db.latest_games(server, u32::MAX).await.unwrap();
        let played: Vec<_> = games.iter().filter(|game| game.server == server).collect();
        assert!(stored.len() <= played.len(), "a challenge started two games");
        for played in played.iter().filter(|game| game.number.is_some()) {
            let game = stored.iter().find(|game| Some(game.number) == played.number).unwrap();
            check_game(game, played);
        }
        check_ratings(&mut db, server, &stored).await;
    }
}

fn check_game(game: &Game, played: &Played) {
    // Only where the server was deleted can a last move have been stored and never heard of.
    let expected = played.confirmed..=played.confirmed + 1;
    assert!(played.script.starts_with(&game.moves) && expected.contains(&game.moves.len()));
    assert_eq!(game.is_running(), game.moves != played.script);
    let is_void = game.result.as_ref().is_some_and(|result| result.ending == Ending::Void);
    assert!(played.is_voided || !is_void);
}

async fn check_ratings(db: &mut Db, server: ClubId, games: &[Game]) {
    let rated = games.iter().filter(|game| game.unrated().is_none()).filter_map(|game| {
        let result = game.result.as_ref()?;
        let winner = game.winner()?;
        let players = [winner, !winner].map(|colour| game.player(colour).id());
        Some(RatedResult {
            order: result.order,
            variant: game.terms.variant,
            players,
            at: result.at,
        })
    });
    let mut results: Vec<_> = rated.collect();
    results.sort_by_key(|result| result.order);
    let mut recomputed = HashMap::new();
    for result in results {
        let old = result.players.map(|member| recomputed.get(&(result.variant, member)).copied());
        for (rating, change) in result.apply(old) {
            recomputed.insert((result.variant, change.member), rating);
        }
    }
    let ladder = db.ladder(server, None).await.unwrap().unwrap_or_default();
    for game in games {
        for key in game.players.each_ref().map(|player| (game.terms.variant, player.id())) {
            assert_eq!(
                db.rating(ladder, key.0, key.1).await.unwrap(),
                recomputed.get(&key).copied()
            );
        }
    }
}

pub fn report(sandbox: &Sandbox, games: &[Played]) {
    let count = |each: fn(&Played) -> usize| games.iter().map(each).sum::<usize>();
    let finished = count(|game| usize::from(game.confirmed == game.script.len()));
    assert!(finished * 2 > games.len(), "too few games were played out to show anything");
    let requests = sandbox.requests();
    println!(
        "{finished} games finished and {} voided; {} moves; {} of {} requests struck; \
         {} gateway resumes; {} turns pinged twice; the longest turn took {:.0?}",
        count(|game| game.is_voided.into()),
        count(|game| game.confirmed),
        requests.iter().filter(|request| request.fault.is_some()).count(),
        requests.len(),
        sandbox.resumes(),
        count(|game| game.repeated_pings),
        games.iter().map(|game| game.longest_turn).max().unwrap_or_default(),
    );
}
