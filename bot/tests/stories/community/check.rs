//! `/admin check`.

use attangle_sandbox::{ChannelKind, Permissions, Route};

use crate::support::{Private, Text, World};

#[tokio::test]
async fn the_check_does_each_step_for_real_and_tidies_up() {
    let w = World::new().await;
    let general = w.server.general();
    w.act(w.bob.command("/admin check").forced()).await;
    assert_eq!(w.sandbox.counts().posts, 0, "it is for organisers");

    let report = w.run(&w.alice, "/admin check").await;
    report.privately("Everything works").says(" ms").lacks("❌");
    assert_eq!(report.content().matches('✅').count(), 6);
    let counts = w.sandbox.counts();
    assert_eq!((counts.posts, counts.edits, counts.threads), (3, 1, 1));
    assert_eq!(w.sandbox.messages(general), []);
    for thread in w.sandbox.threads(general) {
        assert_eq!(w.sandbox.messages(thread.id), []);
    }
    assert!(w.sandbox.requests().iter().any(|it| it.route == Route::DeleteChannel));

    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&game.white, "/admin check")
        .await
        .says(&format!("in <#{general}>"))
        .says("✅ Open a thread");
    let voice = w.alice.at(w.server.add_channel("voice", ChannelKind::Voice));
    w.run(&voice, "/admin check").await.says("no thread can be opened").lacks("❌");
}

#[tokio::test]
async fn the_check_tries_the_channel_that_games_use_and_as_they_use_it() {
    let w = World::new().await;
    let games = w.server.add_channel("games", ChannelKind::Text);
    w.run(&w.alice, "/admin channel channel:#games").await;
    w.run(&w.alice, "/admin threads enabled:false").await;
    w.run(&w.alice, "/admin check").await.says("Everything works").lacks("thread");
    assert_eq!(w.sandbox.counts().threads, 0);

    w.sandbox.hide_from_bot(games);
    let report = w.run(&w.alice, "/admin check").await;
    report.says(&format!("in <#{games}>")).says("❌ Post a message").lacks("Everything works");
    w.sandbox.delete_channel(games);
    w.run(&w.alice, "/admin check").await.says("has been deleted").says("`/admin channel`");
}

#[tokio::test]
async fn the_check_names_the_permission_that_is_missing() {
    for (missing, step, remedy) in [
        (Permissions::VIEW_CHANNEL, "Post a message", "**View Channel**"),
        (Permissions::SEND_MESSAGES, "Post a message", "**Send Messages**"),
        (Permissions::ATTACH_FILES, "Attach a picture", "**Attach Files**"),
        (Permissions::CREATE_PUBLIC_THREADS, "Open a thread", "**Create Public Threads**"),
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            "Post in the thread",
            "**Send Messages in Threads**",
        ),
    ] {
        let w = World::new().await;
        let granted = Permissions(!missing.0 & !Permissions::ADMINISTRATOR.0);
        w.sandbox.set_bot_permissions(w.server.general(), granted);
        let report = w.run(&w.alice, "/admin check").await;
        report.privately(&format!("❌ {step}")).says(remedy).says("then run </admin check:");
        assert_eq!(w.sandbox.messages(w.server.general()), []);
    }
}
