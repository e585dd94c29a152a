//! `/play` behind a long queue, and the pairing of that queue.

use attangle_sandbox::{Member, Reply};
use sqlx::{AssertSqlSafe, SqliteConnection, types::Json};
use tokio::time::Instant;

use crate::{
    scaled,
    stage::{Program, Stage},
    timings::Timings,
};

/// Each takes a wait from the queue, so they are fewer than the shortest queue.
const ASKERS: usize = 40;

pub async fn of_a_server(sizes: [usize; 2]) {
    println!("A server's lobby");
    for size in sizes {
        measure(size, async |member, options| {
            member.command(format!("/play {options}").trim()).await
        })
        .await;
    }
}

pub async fn global(sizes: [usize; 2]) {
    println!("The global lobby");
    // The first `/play` is for joining, with a wish that is no wait.
    let seek = async |member: &Member, options: &str| {
        let question = member.command("/play global:true keep:0").await;
        member.press(question.message(), "Agree").await;
        member.command(format!("/play global:true {options}").trim()).await
    };
    for size in sizes {
        measure(size, seek).await;
    }
}

async fn measure(size: usize, seek: impl AsyncFn(&Member, &str) -> Reply) {
    let size = scaled(size);
    let stage = &Stage::new(Program::Ours).await;
    seek(&stage.members[0], "").await;
    stage.settle().await;
    let mut db = stage.database().await;
    let users: Vec<_> = stage.members[1..size].iter().map(|it| it.id().get()).collect();
    copy_last(&mut db, "people", &users, &[("user", "value"), ("direct_channel", "NULL")]).await;
    copy_last(&mut db, "members", &users, &[("id", "NULL"), ("user", "value")]).await;
    let member = "(SELECT id FROM members WHERE club = old.club AND user = value)";
    // Pairing leaves them alone for now, though anyone who asks may be given one.
    copy_last(&mut db, "waits", &users, &[("id", "NULL"), ("member", member), ("due_at", "NULL")])
        .await;

    println!("  with {size} waits");
    for (name, options) in [("on their terms", ""), ("on other terms", "variant:grand")] {
        let mut times = Vec::new();
        for _ in 0..scaled(ASKERS) {
            times.push(seek(&stage.server.add_member("asker"), options).await.elapsed);
            stage.settle().await;
        }
        println!("    /play {name}: {}", Timings::from_iter(times));
    }

    let started = Instant::now();
    let due =
        sqlx::query("UPDATE waits SET due_at = 1").execute(&mut db).await.unwrap().rows_affected();
    assert!(due as usize <= size - scaled(ASKERS) + 1, "an asker was not paired");
    // A standing wish sets pairing going.
    seek(&stage.server.add_member("asker"), "variant:modern keep:1").await;
    stage.until_no("waits WHERE terms ->> 'variant' = 'classic' LIMIT 1 OFFSET 1").await;
    println!("    pairing the other {due}: {:.1?}", started.elapsed());
}

/// Copies the table's newest row for each of the users, whom `changes` know as `value`.
async fn copy_last(
    db: &mut SqliteConnection,
    table: &str,
    users: &[u64],
    changes: &[(&str, &str)],
) {
    let columns = sqlx::query_scalar("SELECT name FROM pragma_table_info(?)").bind(table);
    let columns: Vec<String> = columns.fetch_all(&mut *db).await.unwrap();
    let values =
        columns.iter().map(|column| match changes.iter().find(|(name, _)| name == column) {
            Some(&(_, value)) => value.to_owned(),
            None => format!("old.{column}"),
        });
    let sql = format!(
        "INSERT INTO {table} SELECT {} FROM (SELECT * FROM {table} ORDER BY rowid DESC LIMIT 1) old, json_each(?)",
        values.collect::<Vec<_>>().join(", ")
    );
    sqlx::query(AssertSqlSafe(sql)).bind(Json(users)).execute(db).await.unwrap();
}
