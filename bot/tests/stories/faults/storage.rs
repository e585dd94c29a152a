use std::path::Path;

use futures_util::future::join_all;
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use crate::support::{Private, Text, World};

/// Opens the database as another program would.
async fn connect(database: &Path) -> SqliteConnection {
    SqliteConnectOptions::new().filename(database).connect().await.unwrap()
}

async fn count(database: &Path, sql: &'static str) -> u32 {
    let mut db = connect(database).await;
    let count = sqlx::query_scalar(sql).fetch_one(&mut db).await.unwrap();
    db.close().await.unwrap();
    count
}

pub async fn jobs_owed(database: &Path) -> u32 {
    count(database, "SELECT count(*) FROM jobs").await
}

/// Those that have been tried and have failed.
pub async fn jobs_put_off(database: &Path) -> u32 {
    count(database, "SELECT count(*) FROM jobs WHERE attempts > 0").await
}

#[tokio::test]
async fn a_locked_database_refuses_moves_in_time_and_recovers_by_itself() {
    let w = World::new().await;
    let mut games = Vec::new();
    for _ in 0..4 {
        games.push(w.game(&w.alice, &w.bob, "").await);
    }
    let mut intruder = connect(&w.database()).await;
    let lock = intruder.begin_with("BEGIN IMMEDIATE").await.unwrap();

    // Each waits a second for the lock in its turn, so the last must defer or miss the deadline.
    let moves = games.iter().map(|game| game.white.command("/move c3").into_future());
    let answers = join_all(moves).await;
    for answer in &answers {
        answer.privately("that was **not** done");
    }
    assert!(answers.iter().any(|answer| answer.deferred));
    games[0].white.command("/board").await.says("alice to move");

    lock.rollback().await.unwrap();
    for game in &games {
        assert_eq!(game.play(&w, "c3").await.message().pinged, [w.bob.id()]);
    }
}
