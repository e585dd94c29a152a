//! What a person sets once holds in every server.

use attangle::{
    club::{Clock, community, learn},
    model::{ClubId, Language, MemberId, Priority, Span, Task, Time, UserId},
};
use attangle_sandbox::Member;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::support::{Private, Text, World, direct};

/// Alice and Bob in a second server.
fn elsewhere(w: &World) -> [Member; 2] {
    let server = w.sandbox.add_server("Elsewhere");
    [&w.alice, &w.bob].map(|member| server.admit(member))
}

#[tokio::test]
async fn a_vacation_pauses_every_servers_clocks_and_waits_until_a_move_in_any() {
    let w = World::new().await;
    let [alice, bob] = elsewhere(&w);
    w.game(&w.alice, &w.bob, "").await.play(&w, "c3 c4").await;
    w.run(&w.alice, "/play keep:2").await;
    w.press(&bob, &w.run(&alice, "/challenge colour:white").await, "Accept").await;
    let deadline = w.stored(1).await.runs_out();

    w.run(&alice, "/vacation days:10").await;
    w.run(&w.carol, "/play keep:1").await.says("Nobody else is waiting");
    w.pass(Span::days(8)).await;
    assert_eq!(w.stored(1).await.runs_out(), deadline + Span::days(10));

    w.run(&alice, "/move c3").await;
    assert_eq!(w.stored(1).await.runs_out(), deadline + Span::days(8));
    assert_eq!(w.stored(2).await.members().filter(|it| it.name == "carol").count(), 1);
    w.run(&w.alice, "/vacation").await.says("13 of 21");
}

#[tokio::test]
async fn blocks_and_quiet_hours_hold_even_where_the_person_has_never_played() {
    let w = World::new().await;
    let [alice, _] = elsewhere(&w);
    let pending = w.run(&w.bob, "/challenge opponent:@alice").await;
    let pinged = w.alice.pings().len();
    w.run(&alice, "/preferences block:@bob timezone:UTC quiet:10-20").await;
    pending.original().unwrap().says("no longer open");
    w.run(&w.bob, "/challenge opponent:@alice").await.privately("isn't available");

    w.run(&w.carol, "/challenge opponent:@alice").await;
    assert_eq!(w.alice.pings().len(), pinged);
    w.run(&alice, "/preferences quiet:off").await;
    w.alice.pings()[pinged].says("**carol** has challenged you");
}

#[tokio::test]
async fn puzzles_follow_the_person_and_erasure_leaves_nothing_of_them() {
    let w = World::new().await;
    let [alice, _] = elsewhere(&w);
    w.run(&alice, "/preferences timezone:Warsaw").await;
    w.run(&w.alice, "/preferences").await.says("Europe/Warsaw");
    let user = UserId(alice.id().get() as i64);
    let attempts =
        async || w.service().app().read().await.unwrap().attempts(user).await.unwrap().len();
    for member in [&alice, &w.alice] {
        w.run(member, "/puzzle").await;
    }
    assert_eq!(attempts().await, 1);

    w.press(&w.alice, &w.run(&w.alice, "/privacy erase").await, "Erase me").await;
    w.run(&alice, "/preferences").await.lacks("Warsaw");
    assert_eq!(attempts().await, 0);
}

/// User 1 is member 1 in server 1, and member 50 in server 2. They are to move in server 1's game 2.
const SECOND_SERVER: &str = r#"
    INSERT INTO servers (id, reported_language) VALUES (2, 'en');
    UPDATE members SET preferences = '{"blocked":[7,8],"reminders":false,"zone":"Asia/Tokyo"}' WHERE id = 1;
    INSERT INTO members (id, server, user, language, direct_channel, preferences, vacation) VALUES (50, 2, 1, 'pl', 77,
        '{"blocked":[8,9],"previews":true,"reminders":true,"zone":"Europe/Warsaw","quiet_hours":{"from":60,"to":120}}',
        json_object('until', 20810 * 86400000, 'year', 2026, 'booked', 10 * 86400000));
    REPLACE INTO learners VALUES
        (1, '{"lessons":["a","b"],"matcher":65586,"puzzle_rating":1250.0}'),
        (50, '{"lessons":["b","c"],"matcher":300,"puzzle_rating":900.0}');
    DELETE FROM attempts;
    INSERT INTO attempts (member, day, progress, streak, puzzle, shown_at)
    SELECT *, 0, 0 FROM (VALUES
        (1, 20798, 'solved', 1), (1, 20799, 'given_up', 0), (50, 20799, 'solved', 1),
        (1, 20800, 'solved', 1), (50, NULL, 'open', 0), (50, 20800, 'open', 0));
    DELETE FROM jobs"#;

#[tokio::test]
async fn an_old_databases_members_become_one_person_without_loss() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/bot/tests/fixtures/schema-4.db"), &path)
        .unwrap();
    let mut old = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    sqlx::raw_sql(SECOND_SERVER).execute(&mut old).await.unwrap();
    let last_id: i64 =
        sqlx::query_scalar("SELECT max(id) FROM attempts").fetch_one(&mut old).await.unwrap();
    old.close().await.unwrap();

    let app = &direct::open(&path, &Clock::manual(Time::start_of_day(20_800))).await;
    let mut db = app.browse().await.unwrap();
    let me = db.member(MemberId(1)).await.unwrap().unwrap();
    let chosen = &me.preferences;
    assert_eq!(chosen.blocked, [7, 8, 9].map(UserId));
    assert_eq!((chosen.previews, chosen.reminders, chosen.direct_messages), (true, false, false));
    assert_eq!(
        (chosen.zone.as_deref(), chosen.quiet_hours.is_some()),
        (Some("Europe/Warsaw"), true)
    );
    assert_eq!(
        (me.language, me.vacation.left(app.now())),
        (Language::for_locale("pl"), Span::days(11))
    );
    assert_eq!(db.direct_channel(UserId(1)).await.unwrap().unwrap().0, 77);

    let learner = db.learner(UserId(1)).await.unwrap();
    assert_eq!(
        (learner.lessons.concat(), learner.matcher, learner.puzzle_rating),
        ("abc".into(), Some(300), 1250.0)
    );
    for club in [1, 2] {
        let solver = &db.solvers(ClubId(club), 20_800, 9, me.id).await.unwrap()[0];
        assert_eq!((solver.streak, solver.solved), (3, 3));
    }
    assert_eq!(db.attempts(UserId(1)).await.unwrap().len(), 4);
    let fresh = learn::open_puzzle(app, &direct::visit(app, 1).await, None).await.unwrap();
    assert!(fresh.attempt.id.0 > last_id, "an id that a posted control holds is not used again");

    let before = direct::game(app, 2).await;
    for job in db.ready_jobs(app.now(), &[Priority::Work], &[]).await.unwrap() {
        if let Task::EndVacation { member } = job.task {
            community::end_vacation(app, job.club, member).await.unwrap();
        }
    }
    assert_eq!(direct::game(app, 2).await.runs_out(), before.runs_out() + Span::days(10));
}
