//! An arena that the bot or a player drops out of.

use super::*;

async fn down_for(w: &mut World, span: Span) {
    w.stop().await;
    w.clock.advance(span);
    w.start().await;
}

#[tokio::test]
async fn downtime_is_added_to_the_arena_and_its_clocks() {
    let mut w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    let game = between(&w, &w.bob, &w.carol).await;
    game.play(&w, "a1 g4").await;
    w.pass(Span::seconds(55)).await;
    let left = w.stored(1).await.runs_out() - w.clock.now();
    for span in [Span::seconds(40), Span::minutes(3), Span::minutes(59)] {
        down_for(&mut w, span).await;
        assert_eq!(w.stored(1).await.runs_out() - w.clock.now(), left);
        table(&w).says(&w.timestamp_in(Span::minutes(59)));
    }

    // Once both are back and moving, they can lose on time again.
    game.play(&w, "c3").await;
    w.pass(Span::seconds(1)).await;
    game.play(&w, "d5").await;
    w.pass(Span::minutes(6)).await;
    w.pass(WAVE).await;
    table(&w).says(&format!("{} · **2**", game.black.name()));

    // A restart between two games loses no pairing.
    beat(&w, &w.bob, &w.carol).await;
    w.restart().await;
    w.pass(WAVE).await;
    assert_eq!(running(&w).await[0].number.0, 3);
}

#[tokio::test]
async fn a_player_who_gave_up_waiting_for_the_bot_loses_nothing() {
    let mut w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    let game = between(&w, &w.bob, &w.carol).await;
    game.play(&w, "a1 g4").await;
    down_for(&mut w, Span::minutes(20)).await;
    game.play(&w, "c3").await;
    w.pass(Span::minutes(6)).await;
    w.pass(WAVE).await;
    let ended = w.stored(1).await;
    assert!(!ended.is_running() && ended.winner().is_none() && ended.unrated().is_some());
    last_saying(&w, room(&w), "#1").says("no result");
    table(&w).says(&format!("{} · **0** · *paused*", game.black.name())).lacks("**2**");
}

#[tokio::test]
async fn after_a_night_of_downtime_the_table_stands_as_it_was() {
    let mut w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    win(&w, &w.bob, &w.carol).await;
    down_for(&mut w, Span::hours(9)).await;
    w.last_in_channel().says("🥇 bob · **2**");
    w.pass(Span::minutes(2)).await;
    assert!(running(&w).await.is_empty() && w.stored(2).await.winner().is_none());
}

#[tokio::test]
async fn a_leaver_and_an_erased_member_are_paired_no_more() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    w.run(&w.alice, "/tournament create name:Blitz format:arena starts:in 2 days").await;
    join(&w, &[&w.alice, &w.bob, &w.carol, &dave]).await;
    w.server.remove_member(&dave);
    w.pass(Span::days(1)).await;
    w.pass(WAVE).await;
    table(&w).says("Entrants (3)").lacks("dave");

    w.act(w.alice.press(&table(&w), "Leave")).await;
    w.pass(Span::days(1)).await;
    between(&w, &w.bob, &w.carol).await.play(&w, "a1 g4").await;
    confirm(&w, &w.carol, "/privacy erase").await;
    w.pass(WAVE).await;
    assert!(running(&w).await.is_empty());
    table(&w).says("bob · **2**").says("Former member · **0**").lacks("carol");
}

#[tokio::test]
async fn a_new_board_goes_before_the_pings_that_were_waiting() {
    let w = World::rate_limited().await;
    let players: Vec<_> = (1..=12).map(|it| w.server.add_member(format!("p{it}"))).collect();
    let players: Vec<_> = players.iter().collect();
    begin(&w, "", &players[..10]).await;
    // The channel's five posts have gone on boards, so five nudges have to wait.
    w.pass(Span::seconds(20)).await;
    join(&w, &players[10..]).await;
    w.pass(WAVE).await;
    let mut db = w.service().app().read().await.unwrap();
    let next =
        db.next_job_waiting_for(&format!(r#"{{"Posts":{}}}"#, room(&w))).await.unwrap().unwrap();
    assert!(matches!(next.task, attangle::model::Task::Board { .. }), "{:?}", next.task);
}

#[tokio::test]
async fn nobody_is_paired_while_in_a_live_game_elsewhere() {
    let w = World::new().await;
    let other = w.game(&w.alice, &w.bob, "clock:live").await;
    other.play(&w, "c3 c4").await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    w.pass(Span::minutes(1)).await;
    assert_eq!(running(&w).await.len(), 0);
    let [odd_one]: [_; 1] =
        posts_saying(&w, w.server.general(), "was free to play you").try_into().unwrap();
    assert_eq!(odd_one.pinged, [w.carol.id()]);

    other.resign(&w, &w.bob).await;
    w.pass(WAVE).await;
    assert_eq!(running(&w).await.len(), 1);
}

#[tokio::test]
async fn an_adjourned_game_keeps_nobody_out() {
    let mut w = World::new().await;
    w.game(&w.alice, &w.bob, "clock:live").await.play(&w, "c3 c4").await;
    down_for(&mut w, Span::hours(1)).await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    assert_eq!(running(&w).await.len(), 1);
}

#[tokio::test]
async fn a_server_s_outage_is_added_to_its_arena() {
    let w = World::new().await;
    begin(&w, "minutes:10", &[&w.bob, &w.carol]).await;
    between(&w, &w.bob, &w.carol).await.play(&w, "a1 g4").await;
    w.server.begin_outage();
    w.catch_up().await;
    w.pass(Span::minutes(20)).await;
    w.server.end_outage();
    w.catch_up().await;
    table(&w).says(&w.timestamp_in(Span::minutes(10) - WAVE));
}
