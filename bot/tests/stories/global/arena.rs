//! The global club's weekly arena, which is all in direct messages.

use attangle::model::Span;

use super::{join, last_dm, seated};
use crate::support::{Text, World};

#[tokio::test]
async fn the_global_club_holds_an_arena_every_sunday_by_itself() {
    let w = World::new().await;
    join(&w, &w.carol, "variant:grand").await;
    let until_start = Span::days(6) + Span::hours(6);
    let players = [w.alice.in_dms(), w.bob.in_dms()];
    for member in &players {
        let sign_up = w.run(member, "/tournament standings").await;
        let question = w.press(member, sign_up.says(&w.timestamp_in(until_start)), "Join").await;
        w.press(member, &question, "Agree").await.says("Weekly arena").says("You're in!");
    }
    w.pass(until_start - Span::minutes(15)).await;
    last_dm(&w.bob).says("The start of **Weekly arena**");
    w.pass(Span::minutes(15)).await;

    let [white, black] = seated(&w, 1, players.each_ref()).await;
    for (member, mv) in [(white, "a1"), (black, "g4")] {
        w.tap(member, &last_dm(member), mv.parse().unwrap()).await;
    }
    w.act(black.press(&last_dm(black), "Pause after this")).await.says("You're paused");
    w.press(black, &w.run(black, "/resign").await, "Resign").await;
    w.pass(Span::seconds(30)).await;
    last_dm(white).says("was free to play you");
    w.pass(Span::hours(1)).await;
    last_dm(black).says(&format!("🥇 {} · **2**", white.name())).says("your place: **2**");

    let next = w.timestamp_in(Span::days(7) - Span::hours(1) - Span::seconds(30));
    w.run(white, "/tournament standings").await.says("Weekly arena #2").says(&next);
    assert!(w.sandbox.messages(w.server.general()).is_empty());
}

#[tokio::test]
async fn nobody_is_paired_once_the_host_has_turned_the_global_club_off() {
    let mut w = World::new().await;
    for (member, terms) in [(&w.bob, "variant:grand"), (&w.carol, "variant:modern")] {
        join(&w, member, terms).await;
        w.press(member, &w.run(&member.in_dms(), "/tournament standings").await, "Join").await;
    }
    w.settings.has_global_club = false;
    w.restart().await;
    w.pass(Span::days(6) + Span::hours(6)).await;
    w.run(&w.bob.in_dms(), "/games").await.says("no game running");
}
