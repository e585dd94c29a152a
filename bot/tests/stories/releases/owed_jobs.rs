//! Stored jobs are a released format: whatever an old version owed, this one must carry out.

use attangle_sandbox::{Fault, Message, Route};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::support::{Text, World};

/// Three public messages of the bot's, to stand for those that the old version had posted.
async fn old_messages(w: &mut World) -> Vec<Message> {
    w.start().await;
    w.sandbox.wait_until_ready().await;
    let mut messages = Vec::new();
    for _ in 0..3 {
        messages.push(w.run(&w.alice, "/challenge").await.message().clone());
    }
    w.stop().await;
    std::fs::remove_file(w.database()).unwrap();
    messages
}

async fn restore(w: &World, messages: &[Message]) {
    let members = [&w.alice, &w.bob, &w.carol].map(|member| member.id().get());
    let ids = [(7_700_001, w.server.id().get()), (7_700_002, w.server.general().get())]
        .into_iter()
        .chain((7_700_011..).zip(members))
        .chain((7_700_021..).zip(messages.iter().map(|message| message.id.get())));
    let placeholder = regex::Regex::new(r"\b77000\d\d\b").unwrap();
    let ids: std::collections::HashMap<u32, u64> = ids.collect();
    let rows = placeholder.replace_all(
        include_str!("../../fixtures/schema-1-jobs.sql"),
        |found: &regex::Captures| ids[&found[0].parse().unwrap()].to_string(),
    );

    let options = SqliteConnectOptions::new().filename(w.database()).create_if_missing(true);
    let mut db = options.connect().await.unwrap();
    sqlx::migrate!().run_to(1, &mut db).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(rows.into_owned())).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

#[tokio::test]
async fn every_job_that_schema_1_could_owe_is_carried_out() {
    let mut w = World::stopped().await;
    let old = old_messages(&mut w).await;
    restore(&w, &old).await;
    // The first try of one delivery fails, so that a retry of an old job is covered too.
    w.sandbox.inject(Fault::ServerError(502).on(Route::CreateMessage));
    w.start().await;
    w.pass(attangle::model::Span::seconds(20)).await;
    assert_eq!(crate::faults::jobs_owed(&w.database()).await, 0);

    let general = w.server.general();
    let places = w.sandbox.threads(general).into_iter().map(|thread| thread.id).chain([general]);
    let posted = places.flat_map(|place| w.sandbox.messages(place)).chain(w.carol.dms());
    let posted = posted.map(|message| message.content).collect::<Vec<_>>().join("\n");
    for told in [
        "**alice** (no rating yet) challenges carol",
        "**Game #3** · ⚪ bob v ⚫ alice",
        "**bob** places on g4",
        "Taken back: `d3`",
        "awards the game to **bob**",
        "asks to take back `d3` in game #4",
        "is out of time in game #1",
        "gives you more time in game #2",
        "**carol** is on vacation",
        "has challenged you to Attangle",
        "**Game #8** · ⚪ carol v ⚫ alice",
        "**Cup** is over",
        "waiting for your move",
        "🏆 Shield",
        "your games are starting",
        "**bob** has withdrawn",
        "wins by walkover",
        "Final standings",
        "**Plate** has been cancelled",
        "**Winter** has begun",
        "The season Winter is over",
        "Daily puzzle, 2027-01-04",
    ] {
        posted.says(told);
    }
    for (message, told) in old.iter().zip(["Game #8", "no longer open", "has been cancelled"]) {
        w.sandbox.message(message.id).unwrap().says(told);
    }
    w.sandbox.messages(general).iter().rfind(|it| it.content.contains("Game #6")).unwrap();
    assert_eq!(w.stored(7).await.moves.len(), 1, "the computer has moved");
    w.run(&w.alice, "/leaderboard").await.says("**1.** bob");
    let mut db = w.service().app().read().await.unwrap();
    assert!(db.club(attangle::model::ClubId(99)).await.unwrap().is_none(), "it is purged");
}
