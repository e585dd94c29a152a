use std::time::Duration;

use attangle_sandbox::{Block, Route, Sandbox};

use super::{add_setting, logged_address, start_game};
use crate::{
    cli::failure,
    support::{Text, process::Host},
};

#[tokio::test]
async fn without_a_token_it_says_where_to_get_one() {
    let sandbox = Sandbox::start().await;
    let host = Host::new();
    host.write(".env", include_str!("../../../../.env.example"));
    add_setting(&host, &format!("DISCORD_API_URL={}", sandbox.url()));
    let advice = failure(&host, &[], "").await;
    advice.says("DISCORD_TOKEN is not set").says("Bot page").says("attangle demo");
    assert!(sandbox.requests().is_empty() && !host.path("attangle.db").exists());
}

#[tokio::test]
async fn a_rejected_token_is_tried_once_and_never_shown() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    add_setting(&host, "DISCORD_TOKEN=stale.secret");
    let advice = failure(&host, &["run"], "").await;
    advice.says("rejected DISCORD_TOKEN").says("Reset Token").lacks("stale.secret");
    assert_eq!((sandbox.requests().len(), sandbox.identifies()), (1, 0));
    assert!(!host.path("attangle.db").exists());
}

#[tokio::test]
async fn a_first_start_makes_the_database_and_prints_the_invite_link() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let _bot = host.start(&sandbox).await;
    assert!(host.path("attangle.db").is_file());

    let view = 10;
    let send = 11;
    let attach = 15;
    let create_threads = 35;
    let send_in_threads = 38;
    let bits = [view, send, attach, create_threads, send_in_threads].map(|bit| 1_u64 << bit);
    let wanted =
        format!("&scope=bot+applications.commands&permissions={}", bits.iter().sum::<u64>());
    let link = logged_address(&host, "https://discord.com/oauth2/authorize?client_id=").await;
    assert!(link.ends_with(&wanted), "{link}");
}

#[tokio::test]
async fn json_logs_hold_no_secret_at_any_level() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    add_setting(&host, "LOG_FORMAT=json\nLOG_LEVEL=trace");
    let _bot = host.start(&sandbox).await;
    start_game(&sandbox).await[0].command("/move c3").await;
    logged_address(&host, "\"message\":\"connected\"").await;
    host.log().lacks(sandbox.token()).lacks("/interactions/").lacks("alice");
}

#[tokio::test]
async fn the_settings_file_works_however_it_was_saved() {
    let sandbox = Sandbox::start().await;
    let host = Host::new();
    let token = sandbox.token();
    let texts = [
        format!("\u{feff}DISCORD_TOKEN={token}\r\nDATABASE_URL=my club.db\r\n"),
        format!("export DISCORD_TOKEN = \"Bot {token}\" # secret\nDATABASE_URL='my club.db'"),
        format!("# Ours\n\n  DISCORD_TOKEN=Bot {token} \nDATABASE_URL=sqlite://my club.db\n"),
    ];
    let utf16 = texts[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        host.write(".env", bytes);
        // The address is outside the file, so that a misread file can't lead to Discord.
        let mut doctor = host.command(&["doctor"]);
        doctor.env("DISCORD_API_URL", sandbox.url());
        let report = tokio::task::spawn_blocking(move || doctor.output()).await.unwrap().unwrap();
        let report = String::from_utf8(report.stdout).unwrap();
        report.says("token: accepted").says("database: my club.db will be created");
    }
}

#[tokio::test]
async fn the_environment_overrides_the_file() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    add_setting(&host, "DATABASE_URL=file.db");
    let _bot = host.spawn(host.command(&[]).env("DATABASE_URL", "sqlite://data/environment.db"));
    sandbox.wait_until_ready().await;
    assert!(host.path("data/environment.db").is_file() && !host.path("file.db").exists());
}

#[tokio::test]
async fn a_faulty_line_is_named_and_not_quoted() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    add_setting(&host, &format!("DISCORD_TOKEN=\"{}", sandbox.token()));
    let advice = failure(&host, &[], "").await;
    advice.says(".env, line 3: write it as NAME=value, and close any quote").lacks(sandbox.token());
    assert!(sandbox.requests().is_empty());
}

#[tokio::test]
async fn commands_are_registered_in_the_background_and_only_on_a_change() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    for block in [Block::Registration(Duration::from_secs(600)), Block::DailyRegistrations] {
        sandbox.block(block);
        let connected = sandbox.identifies();
        host.write("log", "");
        let mut bot = host.spawn(&mut host.command(&[]));
        sandbox.wait_until(|| sandbox.identifies() > connected).await;
        logged_address(&host, "registered later").await;
        assert!(bot.0.try_wait().unwrap().is_none() && sandbox.commands().is_empty());
    }

    sandbox.block(Block::Registration(Duration::from_secs(1)));
    drop(host.start(&sandbox).await);
    let listings = || sandbox.requests().iter().filter(|it| it.route == Route::GetCommands).count();
    let before = listings();
    let _bot = host.start(&sandbox).await;
    sandbox.wait_until(|| listings() > before).await;
    start_game(&sandbox).await;
    assert_eq!(sandbox.counts().registrations, 1);
}
