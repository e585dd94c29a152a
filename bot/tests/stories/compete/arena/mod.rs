//! An arena's evening.

mod interruptions;
mod series;

use attangle::model::{Game, Span};
use attangle_sandbox::{ChannelId, Member, Message};

use super::steps::{award, beat, between, confirm, games, last_saying, posts_saying};
use crate::support::{Private, Text, World, choose, file_text, labels};

/// Changes are seen to this long after the first of them.
const WAVE: Span = Span::seconds(5);

/// The newest arena's one message.
fn table(w: &World) -> Message {
    last_saying(w, w.server.general(), "### ⚔️")
}

fn room(w: &World) -> ChannelId {
    w.sandbox.threads(w.server.general()).pop().unwrap().id
}

async fn join(w: &World, players: &[&Member]) {
    for player in players {
        w.act(player.press(&table(w), "Join")).await.privately("You're in!");
    }
}

async fn begin(w: &World, options: &str, players: &[&Member]) {
    w.run(&w.alice, format!("/tournament create name:Blitz format:arena {options}").trim()).await;
    join(w, players).await;
    w.act(w.alice.press(&table(w), "Start")).await;
    w.pass(WAVE).await;
}

async fn running(w: &World) -> Vec<Game> {
    games(w).await.into_iter().filter(|game| game.is_running() && game.arena().is_some()).collect()
}

/// Wins their game, and waits for the next pairing.
async fn win(w: &World, winner: &Member, loser: &Member) {
    beat(w, winner, loser).await;
    w.pass(WAVE).await;
}

#[tokio::test]
async fn two_play_on_to_a_podium_and_a_late_game_counts_only_for_ratings() {
    let w = World::new().await;
    begin(&w, "minutes:10", &[&w.bob, &w.carol]).await;
    table(&w).says(&w.timestamp_in(Span::minutes(10) - WAVE)).says(&format!("<#{}>", room(&w)));
    let first = between(&w, &w.bob, &w.carol).await;
    let board = last_saying(&w, room(&w), "#1");
    assert_eq!(board.pinged.len(), 2);
    w.act(choose(&first.white.at(room(&w)), &board, r#""Move":"c3""#).unwrap()).await;
    w.sandbox.message(board.id).unwrap().says("c3");
    w.act(w.alice.select(&table(&w), "Watch a game", &table(&w).menus()[0].options[0].label))
        .await
        .privately("c3");

    win(&w, &w.bob, &w.carol).await;
    assert_eq!(between(&w, &w.bob, &w.carol).await.white.id(), first.black.id());
    win(&w, &w.bob, &w.carol).await;
    table(&w).says("**1.** bob · **4** 🔥");
    win(&w, &w.bob, &w.carol).await;
    table(&w).says("bob · **8**");
    assert_eq!(w.sandbox.messages(room(&w)).len(), 4, "one message for each game");

    w.pass(Span::seconds(30)).await;
    let late = between(&w, &w.bob, &w.carol).await;
    late.play(&w, "a1 g4").await;
    for mv in ["c3", "d5"] {
        w.pass(Span::seconds(275)).await;
        late.play(&w, mv).await;
    }
    w.last_in_channel().says("Blitz is over").says("🥇 bob · **8**").lacks("carol");
    late.resign(&w, &w.bob).await;
    w.pass(WAVE).await;
    assert!(w.stored(late.number).await.rating_changes().is_some());
    assert!(running(&w).await.is_empty());
    assert_eq!(labels(table(&w).says("Final standings").says("carol · **0**")), [""; 0]);
    w.run(&w.bob, "/profile").await.says("🏆 Blitz");
    file_text(w.run(&w.alice, "/admin export tournament:Blitz").await.message()).says("1,1,bob,8");

    confirm(&w, &w.alice, &award(&first, &w.carol)).await;
    w.pass(WAVE).await;
    last_saying(&w, w.server.general(), "after a ruling")
        .says("🥇 bob · **4**")
        .says("🥈 carol · **2**");
    w.run(&w.carol, "/profile").await.says("🥈 Blitz");
}

#[tokio::test]
async fn the_odd_player_is_offered_the_computer_and_plays_next() {
    let w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    let answer = w.act(w.alice.press(&table(&w), "Join")).await;
    assert!(answer.privately("for no points").message().button("Play the computer").is_some());
    w.pass(Span::seconds(30)).await;
    table(&w).says("alice · **0** · *waiting*");
    let offer = w.alice.pings().pop().unwrap();
    w.act(w.alice.at(offer.channel).press(offer.says("was free to play you"), "Play the computer"))
        .await
        .privately("#2");

    win(&w, &w.bob, &w.carol).await;
    let [game] = &running(&w).await[..] else { panic!("expected one game") };
    assert!(game.members().any(|it| it.name == "alice"));
}

#[tokio::test]
async fn two_who_have_just_met_wait_for_the_others_and_winners_meet_winners() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    begin(&w, "", &[&w.bob, &w.carol]).await;
    join(&w, &[&w.alice, &dave]).await;
    w.pass(WAVE).await;
    win(&w, &w.bob, &w.carol).await;
    w.pass(Span::seconds(20)).await;
    assert_eq!(running(&w).await.len(), 1);
    win(&w, &dave, &w.alice).await;
    assert_eq!(between(&w, &w.bob, &dave).await.number, 3);
    assert_eq!(between(&w, &w.carol, &w.alice).await.number, 4);
}

#[tokio::test]
async fn a_no_show_is_paused_until_they_come_back() {
    let w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    let game = between(&w, &w.bob, &w.carol).await;
    game.play(&w, "a1").await;
    w.pass(Span::seconds(89)).await;
    assert_eq!(running(&w).await.len(), 1);
    w.pass(Span::seconds(1)).await;
    w.pass(WAVE).await;
    assert!(running(&w).await.is_empty());
    table(&w).says(&format!("{} · **2** · *waiting*", game.white.name())).says("**0** · *paused*");

    let notice = game.black.pings().pop().unwrap();
    w.act(game.black.at(notice.channel).press(notice.says("missed a game"), "Join")).await;
    w.pass(WAVE).await;
    assert_eq!(running(&w).await.len(), 1);
}

#[tokio::test]
async fn pausing_leaving_and_a_bar_end_pairing_but_no_game_and_keep_the_points() {
    let w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    let board = last_saying(&w, room(&w), "#1");
    w.act(w.alice.at(room(&w)).press(&board, "Pause after this"))
        .await
        .privately("aren't on the list");
    for _ in 0..2 {
        w.act(w.bob.at(room(&w)).press(&board, "Pause after this"))
            .await
            .privately("#1 is running. You're paused");
    }
    win(&w, &w.bob, &w.carol).await;
    assert!(running(&w).await.is_empty());

    w.act(w.bob.press(&table(&w), "Leave")).await.privately("aren't in this arena");
    w.run(&w.alice, "/admin bar member:@carol").await;
    join(&w, &[&w.alice]).await;
    w.pass(WAVE).await;
    assert!(running(&w).await.is_empty());
    let last_seen = table(&w);
    last_seen.says("bob · **2** · *left*").says("carol · **0** · *left*");
    w.pass(Span::hours(1)).await;
    w.last_in_channel().says("🥇 bob");
    w.act(w.bob.press(&last_seen, "Join").forced()).await.privately("is over");
}

#[tokio::test]
async fn a_large_table_has_pages_and_opens_on_the_readers_own() {
    let w = World::new().await;
    let players: Vec<_> = (1..=12).map(|it| w.server.add_member(format!("p{it}"))).collect();
    w.run(&w.alice, "/admin threads enabled:false").await;
    begin(&w, "", &players.iter().collect::<Vec<_>>()).await;
    assert_eq!(posts_saying(&w, w.server.general(), "Time runs out").len(), 6);
    table(&w).says("Players in all: 12").says("Being played: 6").lacks("p12 ·");
    let own = w.run(&players[11], "/tournament standings").await;
    w.press(&players[11], own.privately("p12 ·").lacks("p1 ·"), "◀").await.says("p1 ·");
}

#[tokio::test]
async fn options_that_do_not_suit_the_format_are_refused_by_name() {
    let w = World::new().await;
    for (options, answer) in [
        ("format:arena double:true", "no use for `double`"),
        ("format:arena clock:slow", "needs the quick or the live clock"),
        ("clock:quick", "needs the quick or the live clock"),
        ("repeat:weekly", "`repeat` is for arenas"),
        ("format:round-robin minutes:30", "`minutes` is for arenas"),
    ] {
        w.run(&w.alice, &format!("/tournament create name:Blitz {options}"))
            .await
            .privately(answer);
    }
    w.run(&w.alice, "/tournament create name:Blitz minutes:30 clock:live").await;
    table(&w).says("Arena, 30 minutes").says("Live");
}

#[tokio::test]
async fn beating_one_opponent_again_and_again_earns_points_but_no_more_rating() {
    let w = World::new().await;
    begin(&w, "", &[&w.bob, &w.carol]).await;
    for _ in 0..6 {
        win(&w, &w.bob, &w.carol).await;
    }
    assert_eq!(w.stored(5).await.unrated(), None);
    assert_eq!(w.stored(6).await.unrated(), Some(attangle::model::Unrated::RepeatedWins));
    table(&w).says("bob · **20**");
}

#[tokio::test]
async fn who_only_met_a_no_show_keeps_their_place_in_the_final_table() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    begin(&w, "", &[&w.alice, &dave]).await;
    let unplayed = between(&w, &w.alice, &dave).await;
    unplayed.play(&w, "a1").await;
    w.act(unplayed.white.press(&table(&w), "Pause")).await;
    w.pass(Span::minutes(2)).await;
    join(&w, &[&w.bob, &w.carol]).await;
    w.pass(WAVE).await;
    beat(&w, &w.bob, &w.carol).await;
    w.pass(Span::hours(1)).await;
    table(&w).says(&format!("{} · **2** 🥇", unplayed.white.name())).lacks(&unplayed.black.name());
}
