//! Putting a backup in place, and what members then see.

use std::{fs, path::PathBuf, time::Instant};

use attangle::{
    model::Span,
    store::{self, Checkup, Store},
};
use attangle_sandbox::Sandbox;

use super::start_game;
use crate::{
    cli::failure,
    support::{Private, Text, World, file_text, process::Host},
};

async fn back_up(w: &mut World) -> PathBuf {
    let copy = w.database().with_file_name("copy.db");
    w.stop().await;
    store::backup(&w.database(), &copy).await.unwrap();
    w.start().await;
    copy
}

async fn restore(w: &mut World, copy: &std::path::Path) {
    w.stop().await;
    w.settings.backups().restore(copy).await.unwrap();
    w.start().await;
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_and_played_on() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let bot = host.start(&sandbox).await;
    let [white, black] = start_game(&sandbox).await;
    for (player, mv) in [(&white, "d1"), (&black, "d3"), (&white, "d5")] {
        player.command(&format!("/move {mv}")).await;
    }
    host.run(&["backup", "copy.db"], "").await.out.says("Copied attangle.db to copy.db");
    black.command("/move g4").await;
    failure(&host, &["restore", "copy.db"], "").await.says("another attangle is already using");
    drop(bot);

    // The killed bot's log holds a move that the copy lacks.
    let done = host.run(&["restore", "copy.db"], "").await.out;
    let kept = done.split("kept as ").nth(1).unwrap().lines().next().unwrap().trim_end_matches('.');
    let bot = host.start(&sandbox).await;
    sandbox
        .wait_until(|| black.pings().iter().any(|it| it.content.contains("from a backup")))
        .await;
    black.command("/move a1").await;
    white.command("/move d1,d5-d3").await;
    file_text(white.command("/export").await.message()).says("1. d1 d3 2. d5 a1 3. d1,d5-d3");
    drop(bot);

    assert!(host.run(&["restore", kept], "").await.success);
    let _bot = host.start(&sandbox).await;
    file_text(white.command("/export").await.message()).says("1. d1 d3 2. d5 g4");
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn a_damaged_database_is_refused_by_its_cause_and_restore_mends_it() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let bot = host.start(&sandbox).await;
    host.run(&["backup", "copy.db"], "").await;
    start_game(&sandbox).await;
    drop(bot);

    let copy = fs::read(host.path("copy.db")).unwrap();
    let mut overwritten = copy.clone();
    overwritten[8192..16384].fill(0xff);
    for (bytes, cause) in [
        (&copy[..], "attangle.db-wal is left from another database"),
        (&copy[..copy.len() / 2], "attangle.db is damaged (it has been cut short"),
        (&overwritten, "attangle.db is damaged ("),
    ] {
        host.write("attangle.db", bytes);
        failure(&host, &["run"], "").await.says(cause).says("attangle restore FILE");
        failure(&host, &["backup", "other.db"], "").await.says(cause);
        host.run(&["doctor"], "").await.out.says("PROBLEM  database").says(cause);
        assert!(fs::read(host.path("attangle.db")).unwrap() == bytes);
        host.run(&["restore", "copy.db"], "").await.out.says("is kept as");
    }

    host.write("torn.db", &overwritten);
    host.write("empty.db", "");
    host.write("notes.txt", "Shopping: bread, milk");
    for (file, cause) in [
        ("torn.db", "torn.db is damaged"),
        ("empty.db", "empty.db is empty"),
        ("notes.txt", "not an Attangle database: choose another backup"),
        ("absent.db", "there is no file absent.db"),
        ("attangle.db", "is the database itself"),
    ] {
        failure(&host, &["restore", file], "").await.says(cause);
    }
    host.run(&["doctor"], "").await.out.says("attangle.db is sound (games: 0)");
}

#[tokio::test]
async fn a_restore_that_is_killed_leaves_the_old_database_or_the_new() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    Store::open(&host.path("attangle.db")).await.unwrap().close().await.unwrap();
    host.run(&["backup", "copy.db"], "").await;
    let bot = host.start(&sandbox).await;
    start_game(&sandbox).await;
    drop(bot);
    let files = ["attangle.db", "attangle.db-wal"].map(|it| (it, fs::read(host.path(it)).unwrap()));

    let started = Instant::now();
    assert!(host.run(&["restore", "copy.db"], "").await.success);
    let whole = started.elapsed();
    for tenths in 1..10 {
        files.iter().for_each(|(name, bytes)| host.write(name, bytes));
        let restoring = host.spawn(&mut host.command(&["restore", "copy.db"]));
        tokio::time::sleep(whole * tenths / 10).await;
        drop(restoring);
        let checkup = store::check(&host.path("attangle.db")).await.unwrap();
        let Checkup::Sound { games, .. } = checkup else { panic!("the database has gone") };
        let is_restored = fs::read(host.path("attangle.db")).unwrap()[18] == 1;
        assert_eq!(games, i64::from(!is_restored), "after {tenths} tenths");
    }
}

#[tokio::test]
async fn after_a_restore_each_thread_says_where_its_game_stands() {
    let mut w = World::new().await;
    let kept = w.game(&w.alice, &w.bob, "").await;
    kept.play(&w, "c3 c4").await;
    let offer = w.run(&w.carol, "/challenge opponent:@bob").await;
    let copy = back_up(&mut w).await;
    let lost_board = kept.play(&w, "a1").await;
    w.press(&w.bob, &offer, "Accept").await;
    let lost = w.sandbox.threads(w.server.general()).pop().unwrap().id;

    restore(&mut w, &copy).await;
    let board = kept.last(&w);
    board
        .says("from a backup")
        .says("places on c4")
        .says(&format!("{} to move", w.alice.mention()));
    assert_eq!(board.pinged.len(), 2);
    w.sandbox.messages(lost).pop().unwrap().says("Game #2 was lost");
    assert!(w.sandbox.message(offer.message().id).unwrap().button("Accept").is_some());

    // The lost board was bob's to move on, as this one is, but it had another position.
    kept.play(&w, "g4").await;

    w.tap(&kept.black, lost_board.message(), "a2".parse().unwrap())
        .await
        .privately("earlier board");

    let posted = w.sandbox.counts().posts;
    w.restart().await;
    assert_eq!(w.sandbox.counts().posts, posted);
}

#[tokio::test]
async fn no_number_or_id_is_used_again_however_often_a_backup_is_restored() {
    let mut w = World::new().await;
    w.run(&w.alice, "/preferences").await;
    let copy = back_up(&mut w).await;
    let elsewhere = w.sandbox.add_server("Elsewhere");
    let [dave, erin] = ["dave", "erin"].map(|name| elsewhere.add_member(name));
    let (mut games, mut offers) = (Vec::new(), Vec::new());
    for round in 0..3 {
        games.push(w.game(&w.alice, &w.bob, "").await.number);
        let started = w.press(&erin, &w.run(&dave, "/challenge").await, "Accept").await;
        assert_eq!(started.content().contains("#1*"), round == 0, "{}", started.content());
        let offer = w.run(&w.alice, "/challenge").await;
        for lost in &offers {
            w.press(&w.carol, lost, "Accept").await;
            w.run(&w.carol, "/games").await.lacks("alice");
        }
        offers.push(offer);
        restore(&mut w, &copy).await;
    }
    assert!(games.is_sorted_by(|a, b| a < b), "{games:?}");
}

#[tokio::test]
async fn a_backup_that_is_put_in_place_by_hand_on_a_new_machine_reuses_no_number() {
    let mut w = World::new().await;
    let kept = w.game(&w.alice, &w.bob, "").await;
    let copy = back_up(&mut w).await;
    w.game(&w.carol, &w.bob, "").await;
    let elsewhere = w.sandbox.add_server("Elsewhere");
    let [dave, erin] = ["dave", "erin"].map(|name| elsewhere.add_member(name));
    w.press(&erin, &w.run(&dave, "/challenge").await, "Accept").await.says("#1*");
    w.stop().await;

    let machine = tempfile::tempdir().unwrap();
    w.settings.database = machine.path().join("attangle.db");
    w.settings.backup_folder = machine.path().to_owned();
    fs::copy(copy, w.database()).unwrap();
    w.start().await;
    kept.last(&w).says("from a backup");
    assert_eq!(w.game(&w.alice, &w.carol, "").await.number, 1002);
    w.press(&erin, &w.run(&dave, "/challenge").await, "Accept").await.says("#1001*");
    w.stop().await;
}

#[tokio::test]
async fn members_who_erased_themselves_since_the_backup_stay_erased() {
    let mut w = World::new().await;
    let leaver = w.server.add_member("Zebulon");
    let game = w.game(&leaver, &w.bob, "").await;
    game.play(&w, "c3 c4").await;
    let erase = async |w: &World, member| {
        w.press(member, &w.run(member, "/privacy erase").await, "Erase me").await;
    };
    // She came back before the backup, so her erasure must not be made again.
    let carol = w.carol.clone();
    erase(&w, &carol).await;
    w.game(&w.carol, &w.alice, "").await;
    let copy = back_up(&mut w).await;
    erase(&w, &leaver).await;
    w.pass(Span::minutes(1)).await;

    // Only the ledger is left to tell of it.
    w.stop().await;
    fs::write(w.database(), "overwritten").unwrap();
    w.settings.backups().restore(&copy).await.unwrap();
    w.start().await;
    w.run(&leaver, "/privacy show").await.says("Servers where I know you: 0");
    w.run(&w.carol, "/privacy show").await.says("Servers where I know you: 1");
    game.last(&w).says("Former member resigned");
    for file in ["attangle.db", "attangle.db-wal", "attangle.ledger.json"] {
        let bytes = fs::read(w.database().with_file_name(file)).unwrap();
        String::from_utf8_lossy(&bytes).lacks("Zebulon").lacks(&leaver.id().to_string());
    }
}

#[tokio::test]
async fn a_thread_that_was_opened_since_the_backup_gets_its_game_s_board_again() {
    let mut w = World::new().await;
    crate::compete::league::start(&w, "opening:free", &[w.bob.clone(), w.carol.clone()]).await;
    let copy = back_up(&mut w).await;
    crate::compete::steps::between(&w, &w.bob, &w.carol).await.play(&w, "c3").await;
    let thread = w.sandbox.threads(w.server.general()).pop().unwrap().id;
    w.sandbox.messages(thread).pop().unwrap().says("places on c3");
    restore(&mut w, &copy).await;
    w.sandbox.messages(thread).pop().unwrap().says("from a backup");
}
