//! One wait in a server's lobby and the global club's.

use attangle::model::Span;
use attangle_rules::Variant;
use attangle_sandbox::Member;

use super::{join, stored};
use crate::support::{Private, Text, World};

fn stranger(w: &World, name: &str) -> Member {
    w.sandbox.add_server("Elsewhere").add_member(name)
}

/// Waits in the server, and then by its button in the global club.
async fn wait_in_both(w: &World, member: &Member, line: &str) {
    let answer = w.press(member, &w.run(member, line).await, "Play globally").await;
    if answer.message().button("Agree").is_some() {
        w.press(member, &answer, "Agree").await;
    }
}

#[tokio::test]
async fn an_empty_lobby_counts_the_global_one_and_its_button_starts_a_game_there() {
    let w = World::new().await;
    join(&w, &stranger(&w, "ola"), "variant:modern").await;
    join(&w, &stranger(&w, "piet"), "variant:grand").await;
    let lobby = w.run(&w.bob, "/play variant:modern").await;
    lobby.says("2 players are waiting in the global club").lacks("ola");
    let question = w.press(&w.bob, &lobby, "Play globally").await;
    w.press(&w.bob, &question, "Agree").await.says("Game #1").says("ola");
    assert_eq!(stored(&w, 1).await.terms.variant, Variant::Modern);
    w.last_in_channel().says("was looking");

    w.act(w.bob.press(lobby.message(), "Play globally").forced()).await.says("Game #1");
    w.run(&w.carol, "/play variant:modern").await.says("Nobody else").says("1 player is waiting");
    w.run(&w.alice, "/play").await.says("carol").lacks("global club");
}

#[tokio::test]
async fn the_first_game_or_one_stop_ends_both_waits_and_their_expiry_is_told_once() {
    let w = World::new().await;
    let ola = stranger(&w, "ola");
    let waiting_globally = async || w.run(&ola, "/play").await;
    wait_in_both(&w, &w.bob, "/play").await;
    waiting_globally().await.says("1 player is waiting");
    let lobby = w.run(&w.bob, "/play").await;
    w.press(&w.bob, lobby.says("in the global club too"), "Stop waiting").await;
    waiting_globally().await.says("Nobody is waiting in the global club");

    wait_in_both(&w, &w.bob, "/play").await;
    w.run(&w.carol, "/play").await.says("Game #1");
    waiting_globally().await.says("Nobody is waiting in the global club");

    wait_in_both(&w, &w.alice, "/play clock:live").await;
    w.pass(Span::minutes(11)).await;
    let mut told = [w.alice.pings(), w.alice.dms()].concat();
    told.retain(|it| it.content.contains("nobody came"));
    told.dedup_by_key(|it| it.id);
    assert_eq!(told.len(), 1);
}

#[tokio::test]
async fn a_block_from_a_server_holds_there() {
    let w = World::new().await;
    w.run(&w.bob, "/preferences block:@carol").await;
    join(&w, &w.bob, "keep:1").await;
    w.run(&w.carol, "/play").await.says("Nobody is waiting in the global club");
    join(&w, &w.carol, "keep:1").await.says("Nobody else is waiting");
    w.run(&w.bob, "/preferences unblock:@carol").await;
    assert!(stored(&w, 1).await.is_running());
}

#[tokio::test]
async fn the_offer_goes_when_an_admin_or_the_host_switches_it_off() {
    let mut w = World::new().await;
    let lobby = w.run(&w.bob, "/play").await;
    w.run(&w.alice, "/admin global enabled:false").await;
    w.press(&w.bob, &lobby, "Play globally").await.privately("").lacks("will see");
    assert!(
        w.run(&w.bob, "/play").await.lacks("global").message().button("Play globally").is_none()
    );

    let [ola, piet] = ["ola", "piet"].map(|name| stranger(&w, name));
    w.run(&ola, "/vacation days:1").await;
    for member in [&ola, &piet] {
        join(&w, member, "keep:1").await;
    }
    w.settings.has_global_club = false;
    w.restart().await;
    w.pass(Span::days(2)).await;
    w.run(&ola, "/play").await.lacks("global");
    assert_eq!(piet.dms().len(), 1, "only the welcome");
    w.settings.has_global_club = true;
    w.restart().await;
    w.pass(Span::hours(1)).await;
    assert!(stored(&w, 1).await.is_running());
}
