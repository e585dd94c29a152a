//! Being added to a server, `/admin setup`, and the welcome panel.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use attangle::model::Span;
use attangle_sandbox::{ChannelId, ChannelKind, Message, Permissions, Profile, Reply};

use crate::support::{Private, Text, World, alt_text, eventually, labels};

pub fn now(w: &World) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(w.clock.now().0 as u64)
}

pub fn posts_saying(w: &World, channel: ChannelId, part: &str) -> Vec<Message> {
    w.sandbox.messages(channel).into_iter().filter(|it| it.content.contains(part)).collect()
}

fn welcome(w: &World) -> Message {
    let [panel]: [Message; 1] =
        posts_saying(w, w.server.general(), "</challenge:").try_into().unwrap();
    panel
}

async fn choose(w: &World, panel: &Reply, choice: &str) -> Reply {
    let menu =
        if choice.starts_with('@') { "A role to ping for games" } else { "The channel for games" };
    w.act(w.alice.select(panel.message(), menu, choice)).await
}

#[tokio::test]
async fn a_new_server_is_greeted_once_where_the_bot_may_speak() {
    let mut w = World::new().await;
    let server = w.sandbox.add_server_without_bot("New");
    let chat = server.add_channel("chat", ChannelKind::Text);
    w.sandbox.set_bot_permissions(server.general(), Permissions::VIEW_CHANNEL);
    server.invite_bot_at(now(&w));
    let line = eventually("the greeting", async || w.sandbox.messages(chat).pop()).await;
    assert_eq!(line.command_mentions(), ["admin setup"]);
    w.restart().await;
    server.remove_bot();
    server.invite_bot_at(now(&w));
    w.restart().await;
    assert_eq!(w.sandbox.messages(chat), [line]);
    assert_eq!(w.sandbox.counts().posts, 1, "a server that has long had the bot hears nothing");
}

#[tokio::test]
async fn one_tap_on_save_brings_the_channel_to_life() {
    let w = World::new().await;
    let general = w.server.general();
    let panel = w.run(&w.alice, "/admin setup").await;
    panel
        .privately(&format!("Channel: <#{general}>"))
        .says("Fridays at 19:00 (UTC)")
        .lacks("**off**");
    assert_eq!(w.sandbox.counts().posts, 0);
    w.act(w.bob.press(panel.message(), "Save").forced()).await.says("Manage Server");
    for _ in 0..2 {
        w.press(&w.alice, &panel, "Save").await.privately("Saved").says("Everything works");
        for part in ["Play Attangle here", "Daily puzzle", "Your move, everyone", "Weekly arena"] {
            assert_eq!(posts_saying(&w, general, part).len(), 1, "{part}");
        }
        assert_eq!(w.sandbox.messages(general).len(), 4);
    }
    w.run(&w.alice, "/admin defaults")
        .await
        .says("Even opening")
        .says(&format!("Daily puzzle channel: <#{general}>"));

    let panel = welcome(&w);
    assert_eq!(
        labels(&panel),
        [
            "Learn to play",
            "Play the computer",
            "Find a game",
            "Today's puzzle",
            "Crowd game",
            "Ping me"
        ]
    );
    for (label, part) in labels(&panel).iter().zip([
        " · 1/",
        "Computer",
        "waiting for a game",
        "Daily puzzle",
        "Your move, everyone",
        "I'll ping you",
    ]) {
        w.act(w.bob.press(&panel, label)).await.privately(part);
    }
    assert_eq!(welcome(&w), panel);

    w.press(&w.alice, &w.run(&w.alice, "/admin void game:1 reason:Enough").await, "Void it").await;
    assert!(welcome(&w).button("Crowd game").is_none());
    w.run(&w.alice, "/admin defaults variant:grand").await;
    alt_text(welcome(&w).says("plays Grand")).says("Grand");
    w.run(&w.alice, "/admin language language:pl").await;
    assert_eq!(welcome(&w).says("Zagraj tu").id, panel.id);
}

#[tokio::test]
async fn the_panel_shows_what_is_set_and_switches_things_off_again() {
    let w = World::new().await;
    let [games, puzzles] =
        ["games", "puzzles"].map(|name| w.server.add_channel(name, ChannelKind::Text));
    w.run(&w.alice, "/admin puzzles channel:#puzzles").await;
    let panel = choose(&w, &w.run(&w.alice, "/admin setup").await, "#games").await;
    w.press(&w.alice, &w.press(&w.alice, &panel, "✅ Digest").await, "Save").await;
    assert_eq!(w.sandbox.messages(w.server.general()), []);

    let mut panel = w.run(&w.alice, "/admin setup").await;
    panel.says(&format!("<#{games}>")).says("digest: **off**").says("on, next <t:");
    for label in ["✅ Crowd game", "✅ Arena", "✅ Even opening"] {
        panel = w.press(&w.alice, &panel, label).await;
    }
    let panel = w.act(w.alice.select(panel.message(), "🌐 English", "Polski")).await;
    w.press(&w.alice, &panel, "Save").await;
    w.press(&w.alice, &w.run(&w.alice, "/admin void game:1 reason:Enough").await, "Void it").await;
    assert_eq!(
        w.run(&w.alice, "/admin setup").await.says("Polski").content().matches("**off**").count(),
        4
    );
    let posted = w.sandbox.messages(games).len();
    w.pass(Span::days(8)).await;
    assert_eq!(w.sandbox.messages(games).len(), posted);
    assert_eq!(w.sandbox.messages(puzzles).len(), 2, "the puzzle stays in a channel of its own");
}

#[tokio::test]
async fn the_weekly_arena_follows_the_settings_and_an_organisers_own_is_left_alone() {
    let w = World::new().await;
    let (general, games) = (w.server.general(), w.server.add_channel("games", ChannelKind::Text));
    w.run(&w.alice, "/tournament create name:Blitz format:arena starts:Friday 20:00 repeat:weekly")
        .await;
    w.press(&w.alice, &w.run(&w.alice, "/admin setup").await, "Save").await;
    w.run(&w.alice, "/admin defaults variant:modern opening:free").await;
    posts_saying(&w, general, "⚔️ Weekly arena")[0].says("Modern").lacks("Even opening");
    posts_saying(&w, general, "⚔️ Blitz")[0].says("Classic");

    w.run(&w.alice, "/admin channel channel:#games").await;
    assert_eq!(posts_saying(&w, general, "⚔️ Weekly arena"), []);
    let sign_up = posts_saying(&w, games, "⚔️ Weekly arena").remove(0);
    w.run(&w.alice, "/admin language language:de").await;
    w.sandbox.message(sign_up.id).unwrap().lacks("Weekly arena");
    w.run(&w.alice, "/admin language language:en").await;

    let panel = w.press(&w.alice, &w.run(&w.alice, "/admin setup").await, "✅ Arena").await;
    w.press(&w.alice, &panel, "Save").await;
    assert!(w.sandbox.message(sign_up.id).unwrap().button("Join").is_none());
    assert!(posts_saying(&w, general, "⚔️ Blitz")[0].button("Join").is_some());
}

#[tokio::test]
async fn nothing_is_saved_for_a_channel_that_is_closed_to_the_bot() {
    let w = World::new().await;
    w.sandbox.hide_from_bot(w.server.add_channel("staff", ChannelKind::Text));
    let marta = w.server.add_member(Profile::new("marta").locale("pl").administrator());
    w.run(&marta, "/admin setup").await.says("Język: **Polski**");
    let panel = choose(&w, &w.run(&w.alice, "/admin setup").await, "#staff").await;
    let refused = w.press(&w.alice, &panel, "Save").await;
    refused.privately("Nothing is saved").says("View Channel");
    w.run(&w.alice, "/admin defaults").await.says("Game channel: not set");
    w.press(&w.alice, &choose(&w, &refused, "#general").await, "Save").await.says("Saved");
}

#[tokio::test]
async fn ping_me_needs_no_role_and_spares_those_who_could_not_play() {
    let w = World::new().await;
    w.press(&w.alice, &w.run(&w.alice, "/admin setup").await, "Save").await;
    let panel = welcome(&w);
    let [away, blocking, undecided] =
        ["away", "blocking", "undecided"].map(|it| w.server.add_member(it));
    for member in [&w.bob, &w.bob, &w.carol, &away, &blocking] {
        w.act(member.press(&panel, "Ping me")).await.privately("I'll ping you");
    }
    let answer = w.act(undecided.press(&panel, "Ping me")).await;
    w.press(&undecided, &answer, "Stop pinging me").await.privately("I won't ping you");
    w.run(&away, "/vacation days:2").await;
    w.run(&blocking, "/preferences block:@carol").await;
    let pings = || [&w.bob, &w.carol, &away, &blocking, &undecided].map(|it| it.pings().len());

    w.run(&w.carol, "/play variant:classic").await;
    assert_eq!(pings(), [1, 0, 0, 0, 0]);
    w.run(&w.carol, "/play variant:grand").await;
    assert_eq!(pings(), [1, 0, 0, 0, 0], "once an hour");
    w.pass(Span::hours(1)).await;
    w.run(&w.carol, "/play variant:modern").await;
    assert_eq!(pings(), [2, 0, 0, 0, 0]);
}

#[tokio::test]
async fn ping_me_joins_and_leaves_a_role_that_grants_nothing() {
    let w = World::new().await;
    let [players, mods] = ["Players", "Mods"].map(|name| w.server.add_role(name));
    w.server.make_mentionable(players);
    w.server.set_role_permissions(mods, Permissions::MANAGE_ROLES);
    let panel = choose(&w, &w.run(&w.alice, "/admin setup").await, "@Players").await;
    w.press(&w.alice, &panel, "Save").await.says("my role needs **Manage Roles**");
    let panel = welcome(&w);
    let press = async || w.act(w.bob.press(&panel, "Ping me")).await;
    press().await.privately("Ask an organiser");

    w.server.set_bot_permissions(Permissions::ORDINARY | Permissions::MANAGE_ROLES);
    press().await.privately("I'll ping you");
    w.run(&w.carol, "/play").await;
    assert_eq!(w.bob.pings().len(), 1);
    w.press(&w.bob, &press().await, "Stop pinging me").await.privately("no longer have");
    w.server.set_role_permissions(players, Permissions::MANAGE_ROLES);
    press().await.privately("Ask an organiser");

    w.run(&w.alice, "/admin lobby role:@Mods").await.says("offer no Ping me");
    assert!(welcome(&w).button("Ping me").is_none());
    press().await.privately("Ask an organiser");
    assert_eq!((w.server.holders(players), w.server.holders(mods)), (vec![], vec![]));

    w.server.add_role("Secret");
    w.server.set_permissions(&w.carol, Permissions::ORDINARY | Permissions::MANAGE_GUILD);
    w.run(&w.carol, "/admin lobby role:@Secret").await.says("offer no Ping me");
}
