use std::fs;

use attangle_sandbox::Sandbox;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{add_setting, start_game};
use crate::{
    cli::failure,
    support::{Text, process::Host},
};

async fn report(host: &Host, is_well: bool) -> String {
    let finished = host.run(&["doctor"], "").await;
    assert_eq!(finished.success, is_well, "{}", finished.out);
    assert_eq!(finished.out.contains("PROBLEM"), !is_well, "{}", finished.out);
    finished.out
}

#[tokio::test]
async fn a_good_set_up_passes_before_the_first_start_and_beside_the_running_bot() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let before = report(&host, true).await;
    before
        .says(concat!("version: ", env!("CARGO_PKG_VERSION")))
        .says("backups: none yet")
        .says("MB free for");
    before.says("token: accepted").says("attangle.db will be created").lacks(sandbox.token());
    assert!(!host.path("attangle.db").exists());

    let _bot = host.start(&sandbox).await;
    start_game(&sandbox).await;
    report(&host, true).await.says("is sound (games: 1); a running bot is using it");
    assert_eq!(sandbox.identifies(), 1);
}

#[tokio::test]
async fn every_problem_is_listed_with_its_remedy() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    add_setting(&host, "DISCORD_TOKEN=stale.secret");
    host.write("attangle.db", "Shopping: bread, milk");
    let problems = report(&host, false).await;
    problems.says("PROBLEM  token: Discord rejected").says("Reset Token").lacks("stale.secret");
    problems.says("PROBLEM  database: attangle.db is not an Attangle database: check DATABASE_URL");
    assert_eq!(fs::read(host.path("attangle.db")).unwrap(), b"Shopping: bread, milk");

    add_setting(&host, "LOG_FORMAT=xml");
    report(&host, false).await.says("PROBLEM  settings: LOG_FORMAT must be text or json");
}

#[tokio::test]
async fn a_misspelt_setting_is_noticed() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    add_setting(&host, "DATABSE_URL=club.db");
    report(&host, true).await.says("settings: readable; DATABSE_URL in .env is not a setting");
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let path = host.path("attangle.db");
    attangle::store::Store::open(&path).await.unwrap().close().await.unwrap();
    let mut db = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    let upgrade = "UPDATE _sqlx_migrations SET version = version + 1000";
    sqlx::query(upgrade).execute(&mut db).await.unwrap();
    db.close().await.unwrap();

    let newer = fs::read(&path).unwrap();
    report(&host, false).await.says("written by a newer attangle").says("upgrade attangle");
    failure(&host, &["run"], "").await.says("written by a newer attangle");
    assert!(fs::read(&path).unwrap() == newer);
}

#[tokio::test]
async fn what_is_wrong_in_the_developer_portal_is_named() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    sandbox.edit_application(|application| {
        application.interactions_endpoint_url = Some("https://example.org/hook".into());
        application.bot_require_code_grant = true;
        application.set_install_scopes(&["applications.commands"]);
    });
    let problems = report(&host, false).await;
    problems.says("Interactions Endpoint URL").says("Code Grant").says("lack the bot scope");
}
