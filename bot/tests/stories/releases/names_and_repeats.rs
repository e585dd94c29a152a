//! What the migration makes of stored names and repeating seasons.

use attangle::{
    model::{ClubId, MemberId, Time},
    store::Store,
};
use sqlx::{Connection, SqliteConnection, migrate::Migrator, sqlite::SqliteConnectOptions};

#[tokio::test]
async fn old_members_are_found_and_an_old_season_keeps_its_day_of_the_month() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    let options = SqliteConnectOptions::new().filename(&path).create_if_missing(true);
    let mut old = SqliteConnection::connect_with(&options).await.unwrap();
    let migrations = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    Migrator::new(migrations).await.unwrap().run_to(4, &mut old).await.unwrap();
    // The seasons end on 28 January and 28 February 2027, at 18:00 UTC.
    let history = r#"
        INSERT INTO servers (id, reported_language) VALUES (1, 'en');
        INSERT INTO members (id, server, user, name) VALUES (1, 1, 1, 'Paweł');
        INSERT INTO seasons (id, server, name, channel, opened_at, closed_at, ends_at, repeats) VALUES
            (1, 1, 'Season 1', 1, 0, 1801159200500, 1801159200000, '{"period":"monthly","zone":null}'),
            (2, 1, 'Season 2', 1, 1801159200500, NULL, 1803837600000, '{"period":"monthly","zone":null}');
        INSERT INTO ladders (server, season, live) VALUES (1, 1, 1), (1, 2, 1)"#;
    sqlx::raw_sql(history).execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let store = Store::open(&path).await.unwrap();
    let mut db = store.browse().await.unwrap();
    assert_eq!(db.members_named(ClubId(1), "pawel", 10).await.unwrap(), [MemberId(1)]);
    let season = db.open_season(ClubId(1)).await.unwrap().unwrap();
    let next = season.repeats.unwrap().next_after(season.ends_at.unwrap());
    assert_eq!(next.map(Time::date).unwrap().to_string(), "2027-03-28");
}
