//! Backups, by hand and by themselves, and word to the host when something needs them.

use std::{fs, path::Path, time::SystemTime};

use attangle::{
    model::Span,
    store::{self, Checkup, Store},
};
use attangle_sandbox::{Block, Member, Sandbox};

use super::start_game;
use crate::{
    cli::failure,
    support::{Text, World, eventually, process::Host},
};

fn names_in(folder: &Path, part: &str) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string());
    let mut names: Vec<_> = names.flatten().filter(|name| name.contains(part)).collect();
    names.sort();
    names
}

/// A world whose application is carol's, and whose backups are kept for three days.
async fn hosted() -> World {
    let mut w = World::stopped().await;
    w.sandbox.edit_application(|application| application.owner = Some(w.carol.id()));
    w.settings.backup_folder = w.database().with_file_name("backups");
    w.settings.backup_days = 3;
    w
}

fn alerts(owner: &Member) -> Vec<String> {
    owner.dms().into_iter().map(|message| message.content).collect()
}

#[tokio::test]
async fn a_sound_backup_is_made_each_day_and_every_kind_of_copy_expires() {
    let mut w = hosted().await;
    w.start().await;
    w.game(&w.alice, &w.bob, "clock:none").await;
    let folder = w.settings.backup_folder.clone();
    let hosts_own = ["attangle-2020-01-01.db", "attangle-daily-2020-01-01.db.mine"];
    let left = ["attangle.db.schema-4-1", "attangle.db.replaced-1"];
    let left = left.map(|name| w.database().with_file_name(name));
    for file in hosts_own.map(|name| folder.join(name)).iter().chain(&left) {
        let now = SystemTime::UNIX_EPOCH + Span(w.clock.now().0).duration();
        fs::File::create(file).unwrap().set_modified(now).unwrap();
    }

    for day in 1..=4 {
        w.pass(Span::days(1)).await;
        assert_eq!(left.each_ref().map(|file| file.exists()), [day < 3; 2], "day {day}");
    }
    w.restart().await;
    let kept = [
        "attangle-daily-2027-01-06.db",
        "attangle-daily-2027-01-07.db",
        "attangle-daily-2027-01-08.db",
    ];
    assert_eq!(names_in(&folder, "2027"), kept);
    assert_eq!(names_in(&folder, "2020"), hosts_own);
    let checkup = store::check(&folder.join(kept[2])).await.unwrap();
    assert!(matches!(checkup, Checkup::Sound { games: 1, .. }));
    assert_eq!(alerts(&w.carol), [""; 0]);
}

#[tokio::test]
async fn a_failing_backup_is_told_once_and_made_as_soon_as_it_can_be() {
    let mut w = hosted().await;
    let folder = w.settings.backup_folder.clone();
    fs::write(&folder, "in the way").unwrap();
    w.start().await;
    w.pass_hours(26).await;
    w.restart().await;
    assert_eq!(alerts(&w.carol).len(), 1);
    alerts(&w.carol)[0].says("The backup failed").says("check BACKUP_FOLDER");

    fs::remove_file(&folder).unwrap();
    w.pass(Span::hours(1)).await;
    assert_eq!(names_in(&folder, "2027"), ["attangle-daily-2027-01-05.db"]);

    w.pass(Span::days(2)).await;
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way again").unwrap();
    w.pass(Span::minutes(1)).await;
    assert_eq!(alerts(&w.carol).len(), 2);
}

#[tokio::test]
async fn a_teams_owner_hears_once_of_a_full_disk_and_of_a_ban() {
    let mut w = hosted().await;
    w.sandbox.edit_application(|application| {
        (application.owner, application.belongs_to_team) = (Some(w.bob.id()), true)
    });
    w.settings.spare_bytes = u64::MAX;
    w.start().await;
    w.pass_hours(2).await;
    assert_eq!(alerts(&w.bob).len(), 1);
    alerts(&w.bob)[0].says("The disk is nearly full");

    w.game(&w.alice, &w.carol, "").await;
    w.sandbox.block(Block::Ban { retry_after: None });
    while attangle::club::presence::is_connected(w.service().app()) {
        w.pass(Span::hours(1)).await;
    }
    w.settle().await;
    w.sandbox.unblock();
    w.pass(Span::hours(1)).await;
    w.until_connected(true).await;
    w.pass_hours(2).await;
    let bans: Vec<_> = alerts(&w.bob).into_iter().filter(|it| it.contains("blocked")).collect();
    assert_eq!((bans.len(), alerts(&w.carol).len()), (1, 0));
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_and_its_copies_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("bot/tests/fixtures/schema-4.db");
    fs::copy(released, host.path("attangle.db")).unwrap();
    fs::set_permissions(host.path("attangle.db"), PermissionsExt::from_mode(0o644)).unwrap();
    let _bot = host.start(&sandbox).await;
    let report = eventually("a backup", async || {
        Some(host.run(&["doctor"], "").await.out).filter(|report| !report.contains("none yet"))
    });
    report.await.says("backups: the last is 0 d 0 h old, backups/attangle-daily-20");
    assert!(host.run(&["backup", "attangle.db.copy"], "").await.success);

    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(&host.path("backups")), 0o700);
    for (folder, least) in [(host.path(""), 6), (host.path("backups"), 2)] {
        let names = names_in(&folder, "attangle");
        assert!(names.len() >= least, "{names:?}");
        for name in names {
            assert_eq!(mode(&folder.join(&name)), 0o600, "{name}");
        }
    }
}

#[tokio::test]
async fn a_vanished_database_is_not_replaced_by_an_empty_one_and_the_owner_is_told_once() {
    let sandbox = Sandbox::start().await;
    let owner = sandbox.add_server("Home").add_member("olga");
    sandbox.edit_application(|application| application.owner = Some(owner.id()));
    let host = Host::for_sandbox(&sandbox);
    let bot = host.start(&sandbox).await;
    start_game(&sandbox).await;
    let daily = async || {
        let names = fs::exists(host.path("backups"))
            .unwrap()
            .then(|| names_in(&host.path("backups"), "-20"));
        names?.pop().filter(|name| name.ends_with(".db"))
    };
    let daily = format!("backups/{}", eventually("a backup", daily).await);
    failure(&host, &[], "").await.says("already using");
    drop(bot);

    fs::remove_file(host.path("attangle.db")).unwrap();
    let advice = format!(
        "has vanished, though its backups remain: check DATABASE_URL, or run attangle restore {daily}"
    );
    for _ in 0..2 {
        failure(&host, &[], "").await.says(&advice);
    }
    host.run(&["doctor"], "").await.out.says("PROBLEM  database").says(&advice);
    assert!(!host.path("attangle.db").exists());
    assert_eq!(alerts(&owner).len(), 1);
    alerts(&owner)[0].says("I can't start").says(&advice);

    assert!(host.run(&["restore", &daily], "").await.success);
    host.run(&["doctor"], "").await.out.says("attangle.db is sound");
}

#[tokio::test]
async fn a_backup_needs_no_token_and_overwrites_nothing() {
    let host = Host::new();
    failure(&host, &["backup", "copy.db"], "").await.says("there is no database at attangle.db");
    Store::open(&host.path("attangle.db")).await.unwrap().close().await.unwrap();
    failure(&host, &["backup", "absent/copy.db"], "").await.says("cannot write absent/copy.db");

    assert!(host.run(&["backup", "copy.db"], "").await.success);
    for taken in ["copy.db", "attangle.db"] {
        failure(&host, &["backup", taken], "").await.says("already exists");
    }
}
