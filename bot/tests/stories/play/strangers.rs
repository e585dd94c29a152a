//! Who may act in a club, and see into it.

use attangle::model::Span;

use crate::support::{Private, Text, World};

#[tokio::test]
async fn a_member_who_has_gone_cannot_act_through_an_old_direct_message() {
    let w = World::new().await;
    w.run(&w.bob, "/preferences dms:true").await;
    w.game(&w.alice, &w.bob, "").await.play(&w, "c3").await;
    let board = w.bob.dms().pop().unwrap();
    w.server.remove_member(&w.bob);
    w.pass(Span::hours(25)).await;
    let confirm = format!(r#"1:{{"Confirm":[[1,1],"c4"]}} @{}"#, w.server.id().get());
    w.act(w.bob.press_id(&board, &confirm).forced()).await.says("no longer in that server");
    assert_eq!(w.stored(1).await.moves.len(), 1);

    // Nor does the server write to them any more.
    let count = || w.bob.dms().iter().filter(|it| !it.is_private()).count();
    let sent = count();
    w.pass(Span::hours(30)).await;
    assert_eq!(count(), sent);

    w.run(&w.server.admit(&w.bob), "/games").await;
    w.act(w.bob.press_id(&board, &confirm).forced()).await;
    assert_eq!(w.stored(1).await.moves.len(), 2);
}

#[tokio::test]
async fn another_servers_ids_in_a_control_name_nobody_and_change_nothing() {
    let w = World::new().await;
    let elsewhere = w.sandbox.add_server("Elsewhere");
    w.run(&elsewhere.add_member("Zebulon"), "/play").await;
    let help = w.run(&w.alice, "/help").await;
    for control in [
        r#"{"Meet":[1,1]}"#,
        r#"{"StopWaiting":1}"#,
        r#"{"ResumeWaiting":1}"#,
        r#"{"List":[["finished",1,null,null],0]}"#,
        r#"{"List":[["server",null,1,null],0]}"#,
    ] {
        let tap = w.alice.press_id(help.message(), &format!("1:{control}"));
        w.act(tap.forced()).await.privately("").lacks("Zebulon").lacks("older version");
    }
    w.run(&elsewhere.add_member("dave"), "/play").await.says("Game #1").says("Zebulon");
}
