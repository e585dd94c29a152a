//! Members' text stays text, and leaves what is beside it alone.

use crate::support::{Private, Text, World, file_text, labels};

#[tokio::test]
async fn a_right_to_left_name_is_isolated_in_messages_and_labels_but_not_in_files() {
    let w = World::new().await;
    let layla = w.server.add_member("ليلى");
    let isolated = "\u{2068}ليلى\u{2069}";
    w.win(&layla, &w.bob).await;
    w.run(&w.bob, "/leaderboard").await.says(isolated).lacks("\u{2068}bob");
    for line in ["/export", "/admin export"] {
        let member = if line == "/export" { &w.bob } else { &w.alice };
        file_text(w.run(member, line).await.message()).says("ليلى").lacks("\u{2068}");
    }
    w.game(&w.bob, &layla, "").await;
    labels(w.run(&w.bob, "/games").await.message()).concat().says(isolated);
}

#[tokio::test]
async fn an_invite_is_plain_text_and_a_name_must_show() {
    let w = World::new().await;
    let record = "[White \"discord.gg/abc\"] [Black \"\u{3164}\"] c3";
    let imported = w.act(w.bob.command("/import").option("record", record)).await;
    imported.says("discord.\u{200b}gg/abc v ⚫ Black");
    for command in ["/tournament create", "/tournament season-start"] {
        let refusal = w.act(w.alice.command(command).option("name", "\u{200b}\u{3164}")).await;
        refusal.privately("name");
    }
    let ghost = w.server.add_member("\u{3164}");
    w.run(&ghost, "/challenge").await.says("**Unnamed member**");
}

#[tokio::test]
async fn someone_who_is_not_pinged_is_named_and_not_mentioned() {
    let w = World::new().await;
    w.run(&w.bob, "/preferences quiet:11-14 timezone:UTC").await;
    let offer = w.run(&w.alice, "/challenge opponent:@bob colour:black").await;
    assert_eq!(offer.says("bob").message().unresolved_mentions(), []);
    let refusal = w.press(&w.carol, &offer, "Accept").await;
    assert_eq!(refusal.says("bob").message().unresolved_mentions(), []);
    w.press(&w.bob, &offer, "Accept").await;
    let thread = w.sandbox.threads(w.server.general()).pop().unwrap();
    let board = w.sandbox.messages(thread.id).pop().unwrap();
    assert_eq!(board.says("bob to move").unresolved_mentions(), []);
}
