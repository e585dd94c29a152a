//! `/play keep`, with nobody looking.

use attangle::model::{Game, Side, Span};
use attangle_rules::Colour;
use attangle_sandbox::Member;

use crate::support::{Private, Text, World};

async fn games(w: &World) -> Vec<Game> {
    w.service().app().read().await.unwrap().latest_games(w.server_id(), 1000).await.unwrap()
}

fn has(game: &Game, member: &Member) -> bool {
    game.players.iter().any(|player| player.member().unwrap().name == member.name())
}

/// A day on which the `active` finish their games with each other, and answer in any others.
async fn live_a_day(w: &World, active: &[&Member]) {
    for game in games(w).await.into_iter().filter(Game::is_running) {
        let number = game.number.0;
        let find = |name: &str| active.iter().find(|it| it.name() == name);
        loop {
            let game = w.stored(number).await;
            let Some(mover) = find(&game.to_move().member().unwrap().name) else { break };
            if game.both_have_moved() && find(&game.waiting().member().unwrap().name).is_some() {
                w.press(mover, &w.run(mover, &format!("/resign game:{number}")).await, "Resign")
                    .await;
                break;
            }
            let point = game.position.placements().iter().next().unwrap();
            w.run(mover, &format!("/move {point} game:{number}")).await;
        }
    }
    w.pass(Span::days(1)).await;
    let running: Vec<_> = games(w).await.into_iter().filter(Game::is_running).collect();
    let mut pairs: Vec<_> = running
        .iter()
        .map(|it| {
            let mut pair = it.players.each_ref().map(Side::id);
            pair.sort();
            pair
        })
        .collect();
    pairs.sort();
    pairs.dedup();
    assert_eq!(pairs.len(), running.len(), "no two members have two games at once");
    assert!(active.iter().all(|member| running.iter().filter(|it| has(it, member)).count() <= 2));
}

#[tokio::test]
async fn games_are_kept_going_for_weeks_across_a_restart_a_vacation_a_time_out_and_a_leaver() {
    let mut w = World::new().await;
    let [alice, bob, carol] = [w.alice.clone(), w.bob.clone(), w.carol.clone()];
    let dave = w.server.add_member("dave");
    for member in [&alice, &bob, &carol, &dave] {
        w.run(member, "/play keep:2").await;
    }
    for _ in 0..4 {
        live_a_day(&w, &[&alice, &bob, &carol, &dave]).await;
    }
    let so_far = games(&w).await;
    assert!(so_far.len() >= 12, "{}", so_far.len());
    let as_colour = |colour| {
        so_far.iter().filter(|it| it.player(colour).member().unwrap().name == "bob").count()
    };
    assert!(as_colour(Colour::White).abs_diff(as_colour(Colour::Black)) <= 2);
    let count =
        async |w: &World, member| games(w).await.iter().filter(|it| has(it, member)).count();

    w.restart().await;
    w.run(&carol, "/vacation days:3").await;
    for game in games(&w).await.iter().filter(|it| it.is_running() && has(it, &carol)) {
        w.press(
            &w.alice,
            &w.run(&w.alice, &format!("/admin void game:{} reason:away", game.number)).await,
            "Void it",
        )
        .await;
    }
    let before = count(&w, &carol).await;
    for _ in 0..2 {
        live_a_day(&w, &[&alice, &bob, &dave]).await;
    }
    assert_eq!(count(&w, &carol).await, before);
    for _ in 0..2 {
        live_a_day(&w, &[&alice, &bob, &carol, &dave]).await;
    }
    assert!(count(&w, &carol).await > before);

    w.server.remove_member(&dave);
    let [before_bob, before_dave] = [count(&w, &bob).await, count(&w, &dave).await];
    for _ in 0..10 {
        live_a_day(&w, &[&alice, &carol]).await;
    }
    assert_eq!(count(&w, &dave).await, before_dave);
    assert!(count(&w, &bob).await <= before_bob + 2);
    let told: Vec<_> =
        bob.pings().into_iter().filter(|it| it.content.contains("I paused")).collect();
    assert_eq!(told.len(), 1);
    assert_eq!(
        w.service().app().read().await.unwrap().waits_in(w.server_id()).await.unwrap().len(),
        3
    );

    let paused_at = count(&w, &bob).await;
    w.act(alice.press(&told[0], "Resume")).await.privately("bob**'s");
    w.act(bob.press(&told[0], "Resume")).await;
    live_a_day(&w, &[&alice, &bob, &carol]).await;
    assert!(count(&w, &bob).await > paused_at);
}

#[tokio::test]
async fn two_members_are_paired_again_at_once_until_one_stops() {
    let w = World::new().await;
    w.run(&w.alice, "/play keep:1 clock:live").await.privately("a clock in days");
    w.run(&w.alice, "/play keep:3").await.says("0 of 3");
    w.run(&w.bob, "/play keep:3").await.says("Game #1").says("keep you in 3 games");
    for _ in 0..2 {
        live_a_day(&w, &[&w.alice, &w.bob]).await;
    }
    let so_far = games(&w).await;
    assert_eq!(so_far.len(), 3);
    assert_eq!(so_far[1].players[0].id(), so_far[2].players[1].id(), "colours alternate");
    w.run(&w.bob, "/play keep:0").await.says("no more games");
    live_a_day(&w, &[&w.alice, &w.bob]).await;
    assert_eq!(games(&w).await.len(), 3);
}
