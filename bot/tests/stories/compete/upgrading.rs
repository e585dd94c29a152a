//! What the first release stored of ratings, events and rulings.

use attangle::{
    club::{App, Clock, compete, play::Seen},
    model::{Ending, Priority, Subject, Task, Time, TournamentId},
};
use attangle_rules::Variant;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::support::{
    direct::{game, open, visit},
    scratch_folder, script,
};

/// The first schema's fixture, changed by `sql` and then opened.
async fn upgraded(sql: String) -> (App, TempDir) {
    let folder = scratch_folder();
    let path = folder.path().join("old.db");
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/bot/tests/fixtures/schema-1.db");
    std::fs::copy(fixture, &path).unwrap();
    let mut db = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    (open(&path, &Clock::manual(Time::start_of_day(20_801))).await, folder)
}

#[tokio::test]
async fn old_tables_names_and_entries_are_brought_up_to_date() {
    let sql = "UPDATE seasons SET name = 'Żniwa';
               UPDATE members SET user = NULL WHERE id = 2;
               UPDATE entrants SET withdrawn = TRUE;
               UPDATE games SET finish_order = id, finished_at = 1, ending = 'walkover',
                                winner = (white = 3) WHERE tournament = 1;
               UPDATE tournaments SET phase = 'finished';
               DELETE FROM jobs";
    let (app, _folder) = upgraded(sql.into()).await;
    let me = visit(&app, 0).await;
    let season = compete::season_named(&app, &me, Some("żniwa")).await.unwrap();
    for (season, score) in [(None, 1662), (season, 1662 - 2 * 290)] {
        let board = compete::leaderboard(&app, &me, Variant::Classic, season, 0).await.unwrap();
        assert_eq!(board.standings.iter().map(|it| it.score).collect::<Vec<_>>(), [score]);
    }
    let id = compete::find_tournaments(&app, &me, Some("CUP"), &[]).await.unwrap()[0].id;
    let entrants = compete::roster(&app, &me, id).await.unwrap().entrants;
    assert_eq!(entrants.iter().map(|it| it.withdrawn).collect::<Vec<_>>(), [false, true]);
    let jobs = app.read().await.unwrap().ready_jobs(app.now(), &[Priority::Tidying], &[]).await;
    let task = jobs.unwrap().remove(0).task;
    assert!(matches!(task, Task::Redraw(Subject::SignUp(TournamentId(1)))));
}

#[tokio::test]
async fn an_old_ruling_is_lifted_as_far_as_the_moves_tell() {
    let won = script(Variant::Classic).moves.to_string();
    for (moves, ending) in [("d1 d3", None), (won.as_str(), Some(Ending::Towers))] {
        let (app, _folder) =
            upgraded(format!("UPDATE games SET moves = '{moves}' WHERE id = 1")).await;
        let seen = Seen::of(&game(&app, 1).await);
        let lifted = compete::lift_ruling(&app, &visit(&app, 0).await, seen).await.unwrap();
        assert_eq!(lifted.result.as_ref().map(|result| result.ending), ending);
        assert!(!lifted.is_overdue(app.now()));
    }
}

#[tokio::test]
async fn events_that_were_over_before_there_were_honours_get_theirs() {
    let sql = "UPDATE games SET finish_order = id + 100, finished_at = 1, ending = 'resignation',
                                winner = 0 WHERE tournament = 1;
               UPDATE tournaments SET phase = 'finished';
               UPDATE seasons SET closed_at = 2;
               DELETE FROM jobs";
    let (app, _folder) = upgraded(sql.into()).await;
    let jobs = app.read().await.unwrap().ready_jobs(app.now(), &[Priority::Work], &[]).await;
    for job in jobs.unwrap() {
        let Task::Award(event) = job.task else { panic!("{job:?}") };
        compete::award(&app, event).await.unwrap();
    }
    let hall = compete::hall_of_fame(&app, visit(&app, 0).await.club.id, 0).await.unwrap();
    // Each of the two won the game in which they were White.
    assert_eq!(
        hall.titles.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(),
        ["Winter", "Cup", "Cup"]
    );
}
