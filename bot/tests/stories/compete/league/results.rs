//! Tables, ties, rulings and the last day.

use attangle::model::Span;

use super::*;
use crate::{
    compete::steps::confirm,
    support::{Text, picture},
};

#[tokio::test]
async fn the_table_marks_who_moves_and_leaves_no_place_shared() {
    let w = World::new().await;
    let cast @ [ann, .., hal] =
        &add_members(&w, ["ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal"]);
    start(&w, "division-size:4 promote:1", cast).await;
    last_saying(&w, thread(&w, 1), "Division 1").says("goes to the player with more time left");
    let view = standings(&w, hal).await;
    picture(view.says("Division 2").says("**1.** eve · **0** · SB 0 · 🔼").message());
    let top = w.act(hal.select(view.message(), "Other divisions", "Division 1")).await;
    top.says("**4.** dan · **0** · SB 0 · 🔽").says("**3.** cat · **0** · SB 0\n");

    // In the first division ben and dan have two points each, and ben has beaten better players.
    play_with_upsets(&w, "dan cat ben ann", &[["ben", "dan"], ["ann", "cat"]]).await;
    play_with_upsets(&w, "eve fay gus hal", &[["hal", "fay"]]).await;
    final_table(&w, 1, 1).says(&format!("**1.** {} · **2**", cast[1].mention()));
    let lower = final_table(&w, 1, 2);
    lower.says("🥇 · 🔼 Division 1").says("stays in division 2");
    assert_eq!(lower.pinged.len(), 4);

    let shared = w.press(ann, &standings(&w, ann).await, "Share").await;
    shared.privately("Posted");
    w.sandbox.wait_until(|| w.last_in_channel().content.contains("Final standings")).await;
    assert_eq!(w.last_in_channel().says("🔽 Division 2").pinged, []);
}

#[tokio::test]
async fn a_ruling_corrects_the_next_edition_only_until_that_begins() {
    let w = World::new().await;
    let cast @ [ann, _, _, dan] = &add_members(&w, ["ann", "ben", "cat", "dan"]);
    start(&w, "division-size:2", cast).await;
    play(&w, "ann ben cat dan").await;
    let (_, overturn_top) = award(&w, "ben", "ann").await;
    confirm(&w, &w.alice, &award(&w, "dan", "cat").await.1).await;
    final_table(&w, 1, 2).says("**1.** dan · **1** · SB 0 🥇 · 🔼 Division 1");
    w.pass(REST).await;
    assert_eq!(divisions(&w).await, "ann dan | ben cat");

    confirm(&w, &w.alice, &overturn_top).await;
    final_table(&w, 1, 1).says("**1.** ben · **1** · SB 0 🥇 · 🔽 Division 2");
    assert_eq!(divisions(&w).await, "ann dan | ben cat");
    w.run(ann, "/profile").await.lacks("Honours");
    w.run(dan, "/profile").await.says("🥇 Club #1 · Division 2");
}

#[tokio::test]
async fn a_lifted_ruling_holds_the_next_edition_up_until_its_game_is_over() {
    let w = World::new().await;
    start(&w, "", &[w.bob.clone(), w.carol.clone()]).await;
    let (number, command) = award(&w, "bob", "carol").await;
    confirm(&w, &w.alice, &command).await;
    w.pass(Span::days(2)).await;
    confirm(&w, &w.alice, &format!("/admin lift game:{number}")).await;
    w.run(&w.bob, "/profile").await.lacks("Honours");
    w.pass(Span::days(2)).await;
    standings(&w, &w.bob).await.says("Edition 1 is being played");

    play(&w, "carol bob").await;
    w.last_in_channel().says("Club #1 is over").says("🥇 carol");
    w.pass(REST).await;
    assert_eq!((field(&w).await.league.editions, divisions(&w).await.as_str()), (2, "carol bob"));
}

#[tokio::test]
async fn on_the_last_day_more_time_wins_and_a_vacation_counts_as_none() {
    let mut w = World::new().await;
    let cast = add_members(&w, ["ann", "ben", "cat", "dan"]);
    start(&w, "division-size:2 clock:slow days:7", &cast).await;
    let mut games = Vec::new();
    for game in running(&w).await {
        games.push(step(&w, &step(&w, &game).await).await);
    }
    let [stalled, away] = &games[..] else { panic!() };
    let traveller =
        cast.iter().find(|it| it.name() == away.to_move().member().unwrap().name).unwrap();
    w.run(traveller, "/vacation days:21").await;

    // Downtime is given back to the edition, as it is to the clocks.
    w.stop().await;
    w.clock.advance(Span::days(2));
    w.start().await;
    w.pass(Span::days(6)).await;
    assert_eq!(running(&w).await.len(), 2);
    w.pass(Span::days(1)).await;
    for game in [stalled, away] {
        let result =
            format!("**{}** wins: the last day is over", game.waiting().member().unwrap().name);
        last_saying(&w, thread(&w, 1), &result).says("Unrated");
    }
    final_table(&w, 1, 2).says("🔼 Division 1");
}

#[tokio::test]
async fn whoever_would_go_down_is_marked() {
    let w = World::new().await;
    let players = add_members(&w, ["ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal"]);
    let poster = start(&w, "division-size:4", &players).await;
    let marks = async |member| {
        let view = standings(&w, member).await;
        let rows = view.content().lines().filter(|line| line.contains("** · SB"));
        let marks =
            rows.map(|row| ["🔼", "🔽"].into_iter().find(|it| row.contains(it)).unwrap_or("-"));
        marks.collect::<String>()
    };
    assert_eq!([marks(&players[0]).await, marks(&players[4]).await], ["--🔽🔽", "🔼🔼--"]);

    // Nine make three divisions of three.
    w.act(w.bob.press(&poster, "Join")).await;
    assert_eq!([marks(&players[0]).await, marks(&players[4]).await], ["--🔽🔽", "🔼-🔽🔽"]);
    play(&w, "ann ben cat dan eve fay gus hal").await;
    w.pass(REST).await;
    assert_eq!(divisions(&w).await, "ann ben eve | cat dan fay | gus hal bob");
}

#[tokio::test]
async fn a_league_of_one_division_says_nothing_of_going_up_or_down() {
    let w = World::new().await;
    let players = add_members(&w, ["ann", "ben", "cat", "dan"]);
    let poster = start(&w, "division-size:4", &players).await;
    poster_now(&w, &poster).says("Everyone plays everyone.").lacks("down");
    standings(&w, &players[0]).await.says("Ties").lacks("down").lacks("🔼");

    w.act(w.bob.press(&poster, "Join")).await;
    poster_now(&w, &poster).says("go down");
    standings(&w, &players[0]).await.says("SB 0 · 🔽").says("goes down");
}
