//! What must hold of the lobby after every step.

use attangle::{model::Wait, store::Asker};

use super::audit;
use crate::support::World;

/// How many games, waits and challenges have ever been made.
pub async fn things_begun(world: &World) -> i64 {
    use sqlx::ConnectOptions;
    let file = sqlx::sqlite::SqliteConnectOptions::new().filename(world.database());
    let sql = "SELECT coalesce(sum(seq), 0) FROM sqlite_sequence WHERE name IN ('games', 'waits', 'challenges')";
    sqlx::query_scalar(sql).fetch_one(&mut file.connect().await.unwrap()).await.unwrap()
}

pub async fn check(world: &World) {
    let (club, now) = (world.server_id(), world.clock.now());
    let games = audit::games(world).await;
    let mut db = world.service().app().read().await.unwrap();
    let mut waits = db.waits_in(club).await.unwrap();
    waits.retain(|wait| wait.wants_a_game(now));
    let looks_again = db.next_wait_due(club).await.unwrap().is_some();
    for Wait { member, terms, .. } in &waits {
        let mut running =
            games.iter().filter(|it| it.is_running() && it.colour_of(member.id).is_some());
        let is_busy = running.any(|game| game.is_live() && !game.is_overdue(now));
        assert!(
            !(is_busy && terms.time_control.is_live()),
            "{} waits for a second live game",
            member.name
        );
        for other in waits.iter().filter(|other| other.terms.suits(terms)) {
            let open =
                db.waits_open_to(Asker { club, member, now }, other.member.id).await.unwrap();
            assert!(
                open.is_empty() || looks_again,
                "{} and {} are forgotten",
                member.name,
                other.member.name
            );
        }
    }
}
