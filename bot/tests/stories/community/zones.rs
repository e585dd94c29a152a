//! Time zones, and the pings that quiet hours hold.

use attangle::model::Span;

use crate::support::{Private, Text, World};

#[tokio::test]
async fn a_zone_is_accepted_or_suggested_and_shown_with_its_time() {
    let w = World::new().await;
    for (typed, zone, time) in [
        ("UTC+5:30", "UTC+5\\:30", "17:30"),
        ("UTC+2", "UTC+2", "14:00"),
        ("Mumbai", "Asia/Kolkata", "17:30"),
        ("India", "Asia/Kolkata", "17:30"),
        ("São Paulo", "America/Sao\\_Paulo", "09:00"),
        ("PST", "America/Los\\_Angeles", "04:00"),
        ("EST", "America/New\\_York", "07:00"),
    ] {
        let shown = w.act(w.bob.command("/preferences").option("timezone", typed)).await;
        shown.privately(&format!("**{zone}**, where it is {time}"));
    }
    w.run(&w.bob, "/preferences timezone:USA").await.says("Which").says("`America/Chicago`");
    w.run(&w.bob, "/preferences timezone:Mordor").await.says("don't know").says("`Europe/London`");
    let by_time = w.bob.autocomplete("/preferences timezone:17:45").await;
    assert_eq!(by_time.choices()[0].name, "Asia/Kathmandu · 17:45");
}

#[tokio::test]
async fn held_pings_follow_a_change_of_quiet_hours() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    for member in [&w.bob, &w.carol] {
        w.run(member, "/preferences quiet:11-20 timezone:UTC").await;
    }
    let before = w.bob.pings().len();
    game.play(&w, "c3").await;
    w.run(&w.alice, "/challenge opponent:@carol").await;
    w.run(&w.bob, "/preferences quiet:11-14").await;
    w.pass(Span::hours(1)).await;
    assert_eq!(w.bob.pings().len(), before);
    w.pass(Span::hours(1)).await;
    assert_eq!((w.bob.pings().len(), w.carol.pings().len()), (before + 1, 0));
    w.run(&w.carol, "/preferences quiet:off").await;
    assert_eq!(w.carol.pings().len(), 1);
}
