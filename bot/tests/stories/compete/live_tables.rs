//! Tables that keep themselves up to date, the digest, and members who have left.

use attangle::model::Span;
use attangle_sandbox::{ChannelKind, Fault, Permissions, Route};

use super::{
    league,
    steps::{award, confirm},
};
use crate::support::{Private, Text, World};

#[tokio::test]
async fn a_live_leaderboard_follows_results_and_rulings_but_no_timer() {
    let w = World::new().await;
    let channel = w.server.add_channel("tables", ChannelKind::Text);
    let table = || w.sandbox.messages(channel).pop().unwrap();
    w.run(&w.alice, "/admin leaderboard season:true").await.privately("No season is open");
    w.run(&w.alice, "/admin leaderboard channel:#tables").await.privately("**Pin Messages**");
    assert!(!table().says("Nobody is on it yet").pinned);
    let game = w.win(&w.bob, &w.carol).await;
    table().says("**1.** bob");
    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    table().says("**1.** carol");
    w.act(w.bob.press(&table(), "My place")).await.privately("Your place: **2.** bob");
    w.run(&w.alice.at(game.place), "/admin leaderboard").await.privately("in a text channel");
    let edits = w.sandbox.counts().edits;
    w.pass(Span::days(10)).await;
    assert_eq!(w.sandbox.counts().edits, edits);

    let check = async || w.run(&w.alice, "/admin check").await;
    check().await.says("⚠️ Pin the live table").says("**Pin Messages**").says("Everything works");
    w.server.set_bot_permissions(Permissions::ORDINARY | Permissions::PIN_MESSAGES);
    check().await.says(&format!("✅ Pin the live table in <#{channel}>"));
    assert!(table().pinned);

    w.run(&w.alice, "/admin leaderboard").await;
    assert_eq!(w.sandbox.messages(channel), []);
    let moved = w.last_in_channel();
    assert!(moved.says("**1.** carol").pinned);
    w.sandbox.delete_message(moved.id);
    w.win(&w.bob, &w.alice).await;
    let subjects = w.service().app().read().await.unwrap().tracked_subjects().await.unwrap();
    assert!(!format!("{subjects:?}").contains("Leaderboard"), "{subjects:?}");
}

#[tokio::test]
async fn a_burst_of_results_is_merged_into_few_edits_of_the_league_table() {
    let w = World::rate_limited().await;
    let channel = w.server.add_channel("tables", ChannelKind::Text);
    league::start(&w, "", &league::add_members(&w, ["ann", "ben", "cat", "dan", "eve", "fay"]))
        .await;
    w.run(&w.alice, "/league table channel:#tables").await;

    league::play(&w, "fay eve dan cat ben ann").await;
    w.next_window().await;

    let table = w.sandbox.messages(channel).pop().unwrap();
    table.says("**1.** fay · **5**").says("**6.** ann · **0**").says("Edition 2 begins");
    let requests = w.sandbox.requests();
    let edits = requests.iter().filter(|it| {
        it.path.ends_with(&table.id.to_string()) && it.route == attangle_sandbox::Route::EditMessage
    });
    assert!(edits.count() <= 7, "for 15 results");
}

#[tokio::test]
async fn a_leaver_drops_off_the_tables_and_keeps_their_rating() {
    let w = World::new().await;
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    w.win(&w.bob, &w.carol).await;
    w.run(&w.alice, "/admin leaderboard season:true").await;
    let live = w.last_in_channel().id;
    let table = || w.sandbox.message(live).unwrap();
    table().says("Winter").says("**1.** bob");

    w.server.remove_member(&w.bob);
    w.pass(Span::days(2)).await;
    table().lacks("bob").says("**1.** carol");
    w.run(&w.carol, "/leaderboard").await.lacks("bob");
    w.run(&w.carol, &format!("/profile member:{}", w.bob.mention()))
        .await
        .says("**Classic** **1662**");

    let bob = w.server.admit(&w.bob);
    w.run(&bob, "/leaderboard").await.says("**1.** bob · **1662**");
    table().says("**1.** bob");
}

#[tokio::test]
async fn the_digest_comes_once_a_week_pings_nobody_and_skips_a_quiet_one() {
    let mut w = World::new().await;
    let channel = w.server.add_channel("news", ChannelKind::Text);
    w.win(&w.alice, &w.bob).await;
    w.run(&w.alice, "/admin digest channel:#news").await.privately(&format!("<#{channel}>"));
    w.win(&w.bob, &w.carol).await;
    w.pass(Span::days(6)).await;
    w.run(&w.carol, "/play").await;
    assert_eq!(w.sandbox.messages(channel), []);

    w.pass(Span::days(1)).await;
    w.restart().await;
    let [digest] = &w.sandbox.messages(channel)[..] else { panic!("expected one digest") };
    digest.says("Games finished: 1").says("#2 bob beat carol").says("- bob **+").lacks("alice");
    digest.says("**Waiting for a game:** carol").lacks("<@");
    w.pass(Span::days(14)).await;
    assert_eq!(w.sandbox.messages(channel).len(), 1);
}

#[tokio::test]
async fn a_table_outlives_a_refused_edit_and_the_check_names_it_and_catches_up() {
    let w = World::new().await;
    let channel = w.server.add_channel("tables", ChannelKind::Text);
    let table = || w.sandbox.messages(channel).pop().unwrap();
    w.run(&w.alice, "/admin leaderboard channel:#tables").await;
    w.sandbox.hide_from_bot(channel);
    w.win(&w.bob, &w.carol).await;
    table().says("Nobody is on it yet");
    let report = w.run(&w.alice, "/admin check").await;
    report.says(&format!("❌ Update the live table in <#{channel}>")).says("**View Channel**");
    w.sandbox.set_bot_permissions(channel, Permissions::ORDINARY);
    w.run(&w.alice, "/admin check").await.says("✅ Update the live table");
    table().says("**1.** bob");

    // The next result also brings it up to date.
    for (code, name) in [(50013, "dave"), (50083, "erin")] {
        w.sandbox
            .inject(Fault::Reject { status: 400, code }.on(Route::EditMessage).in_channel(channel));
        w.win(&w.server.add_member(name), &w.carol).await;
        w.win(&w.bob, &w.alice).await;
        table().says(name);
    }
}

#[tokio::test]
async fn a_sign_up_in_an_archived_thread_stays_true() {
    let w = World::new().await;
    let thread = w.sandbox.add_thread(w.server.general(), "Events");
    let sign_up = || w.sandbox.messages(thread).pop().unwrap();
    w.run(&w.alice.at(thread), "/tournament create name:Cup").await;
    w.act(w.bob.press(&sign_up(), "Join")).await.says("bob");
    w.sandbox.archive(thread);
    confirm(&w, &w.bob, "/privacy erase").await;
    sign_up().says("Cup").lacks("bob");
}
