use attangle::model::Span;

use crate::support::{Private, Text, World, file_text};

#[tokio::test]
async fn looking_stores_nothing_and_the_export_has_all_that_is_stored() {
    let w = World::new().await;
    for line in ["/help", "/leaderboard", "/games", "/profile", "/preferences", "/vacation"] {
        w.run(&w.bob, line).await;
    }
    w.run(&w.bob, "/privacy show").await.privately("Servers where I know you: 0");

    w.win(&w.bob, &w.alice).await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&game.black, "/plan if a1 then a2").await;
    w.run(&game.white, "/import record:c3 c4").await;
    w.run(&w.bob, "/puzzle").await;
    w.run(&w.bob, "/privacy show").await.says("Your games in them: 2");
    let export = w.run(&w.bob, "/privacy export").await;
    let data: serde_json::Value = serde_json::from_str(file_text(export.message())).unwrap();
    let here = &data["servers"][0];
    assert_eq!(here["name"], "bob");
    assert_eq!(here["games"][0]["plans"][0], "a1 a2");
    assert_eq!(here["games"][1]["moves"], "a1 g4");
    assert_eq!(here["ratings"][0]["wins"], 1);
    assert_eq!(
        [&here["puzzles"], &here["imports"]].map(|list| list.as_array().unwrap().len()),
        [1, 0]
    );
}

#[tokio::test]
async fn erasing_a_member_leaves_opponents_histories_whole_and_a_bar_in_place() {
    let mut w = World::new().await;
    let leaver = w.server.add_member("Zebulon");
    w.win(&w.alice, &leaver).await;
    let running = w.game(&leaver, &w.bob, "").await;
    running.play(&w, "c3 c4").await;
    w.run(&leaver, "/import record:[White \"Zebulon\"] c3").await;
    let elsewhere = w.sandbox.add_server("Elsewhere").admit(&leaver);
    w.run(&elsewhere, "/challenge").await;
    w.run(&w.alice, "/admin bar member:@Zebulon").await;

    let question = w.run(&leaver, "/privacy erase").await;
    w.press(&leaver, &question, "Erase me").await.privately("You have been erased");
    assert_eq!(running.last(&w).says("**bob** wins: Former member resigned").pinged, [w.bob.id()]);
    w.run(&w.alice, "/profile").await.says("**1662** · 1W 0L").says("won against Former member");
    w.run(&w.alice, "/leaderboard").await.says("**2.** bob").lacks("**3.**");
    file_text(w.run(&w.alice, "/export").await.message()).says("[Black \"Former member\"]");
    w.run(&leaver, "/privacy show").await.says("Servers where I know you: 0");
    w.run(&leaver, "/challenge").await.privately("barred you");

    w.stop().await;
    let file = std::fs::read(w.database()).unwrap();
    assert!(!file.windows(7).any(|bytes| bytes == b"Zebulon"));
}

async fn is_stored(w: &World) -> bool {
    w.service().club().read().await.unwrap().server(w.server_id()).await.unwrap().is_some()
}

/// Waits until the bot has handled every event sent before this.
async fn catch_up(w: &World) {
    let onlooker = w.sandbox.add_server("Elsewhere").add_member("dave");
    w.run(&onlooker, "/help").await;
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_but_not_after_an_outage() {
    let mut w = World::new().await;
    w.run(&w.alice, "/admin season-start name:One").await;
    w.win(&w.alice, &w.bob).await;
    w.server.begin_outage();
    catch_up(&w).await;
    w.restart().await;
    w.pass(Span::days(31)).await;
    w.server.end_outage();

    w.server.remove_bot();
    catch_up(&w).await;
    w.pass(Span::days(29)).await;
    w.server.invite_bot();
    catch_up(&w).await;
    w.pass(Span::days(29)).await;
    w.run(&w.alice, "/leaderboard").await.says("**1.** alice");

    // A removal while the bot is down is noticed when it starts.
    w.stop().await;
    w.server.remove_bot();
    w.start().await;
    w.pass(Span::days(29)).await;
    assert!(is_stored(&w).await);
    w.pass(Span::days(1)).await;
    assert!(!is_stored(&w).await);
}
