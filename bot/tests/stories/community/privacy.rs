use attangle::model::Span;

use crate::support::{Private, Text, World, file_text};

#[tokio::test]
async fn erasing_a_member_leaves_opponents_histories_whole_and_a_bar_in_place() {
    let w = World::new().await;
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

    for file in std::fs::read_dir(w.database().parent().unwrap()).unwrap() {
        let path = file.unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        assert!(!bytes.windows(7).any(|bytes| bytes == b"Zebulon"), "{}", path.display());
    }
}

async fn is_stored(w: &World) -> bool {
    w.service().app().read().await.unwrap().club(w.server_id()).await.unwrap().is_some()
}

/// Waits until the bot has handled every event sent before this.
async fn catch_up(w: &World) {
    let onlooker = w.sandbox.add_server("Elsewhere").add_member("dave");
    w.run(&onlooker, "/help").await;
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_but_not_after_an_outage() {
    let mut w = World::new().await;
    w.run(&w.alice, "/tournament season-start name:One").await;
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
