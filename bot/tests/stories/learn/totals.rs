//! The solvers' running totals, as the migration works them out from earlier attempts.

use attangle::{
    model::{ClubId, MemberId},
    store::Store,
};
use sqlx::{Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions};

use crate::support::scratch_folder;

#[tokio::test]
async fn totals_are_backfilled_and_streaks_mended() {
    let folder = scratch_folder();
    let path = folder.path().join("old.db");
    let options = SqliteConnectOptions::new().filename(&path).create_if_missing(true);
    let mut old = SqliteConnection::connect_with(&options).await.unwrap();
    let migrations = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    Migrator::new(migrations).await.unwrap().run_to(1, &mut old).await.unwrap();
    let history = "
        INSERT INTO servers (id, reported_language) VALUES (1, 'en');
        INSERT INTO members (id, server, user) VALUES (1, 1, 1), (2, 1, 2), (3, 1, 3), (4, 1, 4);
        INSERT INTO attempts (member, day, progress, streak, mistakes, puzzle, shown_at)
        SELECT *, 0, 0 FROM (VALUES
            (1, 95, 'solved', 1, 0), (1, 96, 'solved', 0, 0), (1, 98, 'solved', 1, 0),
            (1, 99, 'solved', 2, 0), (1, 100, 'solved', 1, 0), (1, NULL, 'solved', 0, 0),
            (2, 99, 'solved', 1, 2), (2, 100, 'given_up', 0, 0),
            (3, 50, 'solved', 1, 1), (3, 100, 'open', 0, 9),
            (4, 100, 'given_up', 0, 0))";
    sqlx::raw_sql(history).execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let store = Store::open(&path).await.unwrap();
    let mut db = store.browse().await.unwrap();
    let mut table = async |limit, reader| {
        let solvers = db.solvers(ClubId(1), 100, limit, MemberId(reader)).await.unwrap();
        let lines = solvers.iter().map(|it| (it.member.id.0, it.rank, it.streak, it.solved));
        lines.collect::<Vec<_>>()
    };
    assert_eq!(table(10, 4).await, [(1, 1, 3, 5), (3, 2, 0, 1), (2, 2, 0, 1)]);
    assert_eq!(table(1, 2).await, [(1, 1, 3, 5), (2, 2, 0, 1)]);
    assert_eq!(db.solver_count(ClubId(1), 100).await.unwrap(), 1);
}
