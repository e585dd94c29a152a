//! A club of 2,000, which is more than any list, menu or message can hold.

use attangle::{
    club::guest,
    model::{Language, Member, Rating, Span, UserId},
    store::{Durability, Store},
};
use attangle_rules::Variant;

use crate::support::{Text, World, file_text};

const SIZE: usize = 2000;

/// Rates the members in order, a point apart, as if they had played for years.
async fn write_ladder(w: &World, members: &[attangle_sandbox::Member]) {
    let store = Store::open(&w.database()).await.unwrap();
    let mut tx = store.write(Durability::Lazy).await.unwrap();
    tx.save_reported_language(w.server_id(), Language::ENGLISH).await.unwrap();
    let ladder = tx.add_ladder(w.server_id(), None, true).await.unwrap();
    for (index, member) in members.iter().enumerate() {
        let member = Member { name: member.name(), ..guest(UserId(member.id().get() as i64)) };
        let id = tx.enrol(w.server_id(), &member).await.unwrap();
        let rating = (2500 - index) as f64;
        let rating = Rating {
            rating,
            deviation: 80.0,
            volatility: 0.06,
            peak: rating,
            wins: 20,
            losses: 20,
            last_played: w.clock.now(),
            only_opponent: None,
        };
        tx.save_rating(ladder, (Variant::Classic, id), &rating).await.unwrap();
    }
    tx.commit().await.unwrap();
    store.close().await.unwrap();
}

#[tokio::test]
async fn the_last_of_two_thousand_is_ranked_paired_found_and_exported() {
    let mut w = World::stopped().await;
    let members: Vec<_> =
        (1..=SIZE).map(|rank| w.server.add_member(format!("player{rank:04}"))).collect();
    let [first, .., last_but_one, last] = &members[..] else { unreachable!() };
    write_ladder(&w, &members).await;
    w.start().await;

    w.run(&w.alice, "/admin leaderboard").await;
    let live = w.last_in_channel().id;
    let table = w.run(last, "/leaderboard").await;
    table.says("**1.** player0001").says("of 200").says("**2000.** player2000").lacks("player0011");
    let end =
        w.act(last.press_id(table.message(), r#"1:{"Leaderboard":["classic",null,199]}"#)).await;
    end.says("**1991.** player1991").says("**2000.** player2000");

    w.run(last_but_one, "/play").await;
    w.run(last, "/play").await.says("Game #1").says("player1999");
    let game = w.win(last, last_but_one).await;
    w.run(last_but_one, "/leaderboard").await.says("**2000.** player1999");
    let found = w.act(first.autocomplete("/replay game:player2000 player1999")).await;
    assert_eq!(found.choices()[0].value_text(), game.number.to_string());

    let export = w.run(&w.alice, "/admin export").await;
    assert_eq!(file_text(export.message()).lines().count(), 1 + SIZE);

    // However long the bot has been away, it asks Discord about only a few members at a time.
    let before = w.sandbox.counts().requests;
    w.pass(Span::days(2)).await;
    assert!(w.sandbox.counts().requests - before < 100);
    w.sandbox.message(live).unwrap().says("**10.** player0010");
}
