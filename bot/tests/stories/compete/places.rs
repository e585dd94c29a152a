//! Who ranks where, and who gets a medal.

use attangle::model::{Ending, Span};

use super::steps::{beat, between, confirm, confirm_twice, event_thread, last_saying, start_cup};
use crate::support::{Private, Text, World, file_text};

#[tokio::test]
async fn a_season_is_ranked_by_rating_less_twice_the_deviation() {
    let w = World::new().await;
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    for winner in [&w.bob, &w.bob, &w.bob, &w.bob, &w.carol] {
        w.win(winner, &w.alice).await;
    }
    let board = w.run(&w.bob, "/leaderboard season:Winter").await;
    board.says("**1.** bob").says("**3.** alice").says("rating less twice the deviation");
    let export = w.run(&w.alice, "/admin export season:Winter").await;
    for row in file_text(export.message()).lines().skip(1) {
        let fields: Vec<_> = row.split(',').collect();
        let [rating, deviation, score] = [2, 3, 8].map(|at| fields[at].parse::<i64>().unwrap());
        assert_eq!(score, rating - 2 * deviation);
        board.says(&format!("**{score}** ({rating} ±{deviation})"));
    }
    w.run(&w.alice, "/tournament season-close").await;
    w.last_in_channel().says("🥇 bob").says("🥈 carol").says("twice the deviation").lacks("alice");
    w.run(&w.alice, "/profile").await.says("#3");
}

#[tokio::test]
async fn players_who_are_level_share_the_place_and_the_medal() {
    let w = World::new().await;
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    for (winner, loser) in [(&w.alice, "dan"), (&w.bob, "eve"), (&w.carol, "fay")] {
        w.win(winner, &w.server.add_member(loser)).await;
    }
    w.run(&w.carol, "/leaderboard").await.says("**1.** bob").says("**4.** fay");
    w.run(&w.carol, "/profile").await.says("#1");
    file_text(w.run(&w.alice, "/admin export").await.message()).says("1,carol").says("4,fay");
    w.run(&w.alice, "/tournament season-close").await;
    w.last_in_channel().says("🥇 alice").says("🥇 bob").says("🥇 carol").lacks("🥈");
}

#[tokio::test]
async fn a_closed_season_keeps_the_place_of_a_champion_who_is_erased() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    for (winner, loser) in [(&w.bob, &w.carol), (&w.carol, &w.alice), (&dave, &w.alice)] {
        w.win(winner, loser).await;
    }
    confirm(&w, &dave, "/privacy erase").await;
    w.run(&w.alice, "/tournament season-close").await;
    w.last_in_channel().says("🥇 bob").says("🥈 carol").lacks("Former member");
    confirm(&w, &w.bob, "/privacy erase").await;
    let board = w.run(&w.carol, "/leaderboard season:Winter").await;
    board.says("**1.** Former member").says("Your place: **2.** carol").says("**3.** alice");
    w.run(&w.carol, "/leaderboard").await.lacks("Former member");
}

#[tokio::test]
async fn who_withdraws_ranks_last_and_who_has_finished_cannot_withdraw() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    start_cup(&w, &[&w.alice, &w.bob, &w.carol, &dave]).await;
    let stale = w.press(&dave, &w.run(&dave, "/tournament standings").await, "Withdraw").await;
    for (winner, loser) in
        [(&w.bob, &dave), (&w.bob, &w.carol), (&dave, &w.alice), (&dave, &w.carol)]
    {
        beat(&w, winner, loser).await;
    }
    assert!(w.run(&dave, "/tournament standings").await.message().button("Withdraw").is_none());
    w.press(&dave, &stale, "Withdraw").await.privately("no games left");
    confirm(&w, &dave, "/privacy erase").await;

    let question = w.press(&w.bob, &w.run(&w.bob, "/tournament standings").await, "Withdraw").await;
    for answer in confirm_twice(&w, &w.bob, &question).await {
        answer.privately("You have withdrawn");
    }
    beat(&w, &w.alice, &w.carol).await;
    last_saying(&w, event_thread(&w), "Final standings")
        .says("**1.** Former member · **2** · SB 2 🥇")
        .says("**3.** carol · **0** · SB 0\n**4.** bob · **2** · SB 2 · *withdrawn*");
    file_text(w.run(&w.bob, "/privacy export").await.message()).says("Cup");
}

#[tokio::test]
async fn no_shows_score_nothing_even_against_each_other() {
    let w = World::new().await;
    start_cup(&w, &[&w.alice, &w.bob, &w.carol]).await;
    w.pass(Span::days(4)).await;
    let game = w.stored(between(&w, &w.alice, &w.bob).await.number).await;
    assert_eq!(game.result.unwrap().ending, Ending::Walkover);
    let table = last_saying(&w, event_thread(&w), "Final standings");
    assert_eq!(table.content.matches("**0** · SB 0 · *never moved*").count(), 3);
    w.last_in_channel().says("Cup is over").says("No medals");
}
