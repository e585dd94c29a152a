//! Games in a chat that only a member's own install reaches.

use attangle::model::{Span, TimeControl};
use attangle_rules::{Colour, Variant};
use attangle_sandbox::{Member, Message};

use super::{join, last_dm, stored};
use crate::support::{Private, Text, World, alt_text, file_text, script};

async fn with_user_installs() -> World {
    let mut w = World::stopped().await;
    w.sandbox.edit_application(|it| it.allow_user_installs(true));
    w.start().await;
    w.alice.install_app();
    w
}

fn board(member: &Member) -> Message {
    member.messages().into_iter().rfind(|it| !it.files.is_empty() && !it.is_private()).unwrap()
}

#[tokio::test]
async fn a_friend_with_nothing_installed_finishes_a_game_in_a_dm() {
    let mut w = with_user_installs().await;
    let erin = w.sandbox.add_user("erin");
    let players = [w.alice.in_dms_with(&erin), erin.in_dms_with(&w.alice)];
    let offer = w.run(&players[0], "/challenge opponent:@erin colour:white").await;
    w.press(&players[1], offer.says("No clock"), "Accept").await;

    for (ply, &mv) in script(Variant::Classic).moves.iter().enumerate() {
        if ply == 4 {
            w.run(&players[0], &format!("/move {mv}")).await.privately("Played");
        } else {
            assert!(w.tap(&players[ply % 2], &board(&players[0]), mv).await.updated);
        }
        alt_text(&board(&players[1])).says(&format!("Last move {mv}."));
        if ply == 6 {
            w.sandbox.skip_time(std::time::Duration::from_secs(3600));
            w.restart().await;
        }
    }
    board(&players[1]).says("wins with").says("Unrated");
    assert!(erin.dms().is_empty());
    w.run(&w.bob.in_dms(), "/games show:server").await.lacks("erin");
    w.run(&w.bob.in_dms(), "/replay game:1").await.says("no game #1");
    let stranger = w.server.admit(&erin);
    let profile = async |name: &str| {
        let shown = w.run(&w.alice, &format!("/profile global:true member:@{name}")).await;
        shown.lacks("Head to head");
        shown.content().replace(name, "")
    };
    assert_eq!(profile(&stranger.name()).await, profile("carol").await);
}

/// Alice and Bob, who have joined the global club, in a server that has no bot.
async fn among_friends(w: &World) -> [Member; 2] {
    join(w, &w.alice, "variant:grand").await;
    join(w, &w.bob, "variant:modern").await;
    let bare = w.sandbox.add_server_without_app("Friends");
    [&w.alice, &w.bob].map(|it| bare.admit(it))
}

#[tokio::test]
async fn what_a_chat_can_no_longer_be_told_goes_by_direct_message() {
    for clock in ["standard", "live", "none"] {
        let mut w = with_user_installs().await;
        let [alice, bob] = among_friends(&w).await;
        let offer =
            w.run(&alice, &format!("/challenge opponent:@bob colour:white clock:{clock}")).await;
        w.press(&bob, &offer, "Accept").await;
        w.tap(&alice, &board(&alice), "a1".parse().unwrap()).await;
        w.tap(&bob, &board(&bob), "g4".parse().unwrap()).await;
        // It forgets the taps that it could still answer.
        w.restart().await;
        w.pass(Span::hours(1)).await;
        if clock == "live" {
            last_dm(&w.alice).says("has ended");
            last_dm(&w.bob).says("has ended");
        } else if clock == "none" {
            w.press(&w.bob, &w.run(&w.bob.in_dms(), "/resign").await, "Resign").await;
            last_dm(&w.alice).says("has ended");
        } else {
            w.run(&w.bob.in_dms(), "/takeback").await;
            w.act(w.alice.press(&last_dm(&w.alice), "Allow")).await;
            assert_eq!(stored(&w, 1).await.moves.to_string(), "a1");
        }
    }
}

#[tokio::test]
async fn a_server_is_not_shown_the_channel_of_a_chat() {
    let w = with_user_installs().await;
    let [alice, bob] = among_friends(&w).await;
    let offer = w.run(&alice, "/challenge opponent:@bob").await;
    let chat = alice.channel().to_string();
    w.run(&w.bob, "/games").await.says("has challenged you").lacks(&chat);
    w.press(&bob, &offer, "Accept").await;
    assert!(!file_text(w.run(&w.bob, "/privacy export").await.message()).contains(&chat));
    assert!(file_text(w.run(&w.bob.in_dms(), "/privacy export").await.message()).contains(&chat));
}

#[tokio::test]
async fn a_rematch_is_not_offered_in_a_chat_that_has_nothing_to_do_with_it() {
    let w = with_user_installs().await;
    join(&w, &w.alice, "").await;
    join(&w, &w.bob, "").await;
    w.press(&w.bob, &w.run(&w.bob.in_dms(), "/resign").await, "Abort").await;
    let erin = w.sandbox.add_user("erin");
    let alice = w.alice.in_dms_with(&erin);
    w.press(&alice, &w.run(&alice, "/board game:1").await, "Rematch").await;
    assert!(last_dm(&w.bob).button("Accept").is_some());
    assert_eq!(erin.in_dms_with(&w.alice).messages(), []);
}

#[tokio::test]
async fn two_who_can_be_reached_have_a_clock_and_a_rating_in_any_chat() {
    let w = with_user_installs().await;
    let [alice, bob] = among_friends(&w).await;
    let offer = w.run(&alice, "/challenge opponent:@bob colour:white").await;
    w.press(&bob, offer.says("Rated"), "Accept").await;
    assert_eq!(stored(&w, 1).await.terms.time_control, TimeControl::Standard);

    w.tap(&alice, &board(&alice), "a1".parse().unwrap()).await;
    let private = w.act(w.bob.press(last_dm(&w.bob).says("your move"), "Go to game #1")).await;
    w.tap(&w.bob, private.message(), "g4".parse().unwrap()).await;
    last_dm(&w.alice).says("your move");
    w.pass(Span::days(8)).await;
    assert!(stored(&w, 1).await.rating_changes().is_some());
    last_dm(&w.bob).says("has ended");
}

#[tokio::test]
async fn user_installs_are_registered_only_if_the_application_allows_them() {
    for (w, count) in [(World::new().await, 2), (with_user_installs().await, 3)] {
        let commands = w.sandbox.commands();
        let challenge = commands.iter().find(|it| it.root.name == "challenge").unwrap();
        assert_eq!(challenge.contexts.as_ref().unwrap().len(), count);
    }
}

#[tokio::test]
async fn an_open_challenge_in_a_chat_is_not_in_the_global_lobby() {
    let w = with_user_installs().await;
    let erin = w.sandbox.add_user("erin");
    w.run(&w.alice.in_dms_with(&erin), "/challenge").await.says("Anyone may accept");
    join(&w, &w.bob, "").await.says("Nobody else is waiting");
}

#[tokio::test]
async fn a_reminder_in_one_chat_lists_no_game_of_another() {
    let w = with_user_installs().await;
    let erin = w.sandbox.add_user("erin");
    w.bob.install_app();
    for friend in [&w.alice, &w.bob] {
        let (friend, erin) = (friend.in_dms_with(&erin), erin.in_dms_with(friend));
        w.press(&erin, &w.run(&friend, "/challenge opponent:@erin colour:black").await, "Accept")
            .await;
    }
    let before = erin.in_dms_with(&w.alice).messages().len();
    let (due, _) = stored(&w, 1).await.next_alarm().unwrap();
    w.pass(due - w.clock.now()).await;
    erin.in_dms_with(&w.alice).messages()[before].says("#1 ").lacks("bob");
}

#[tokio::test]
async fn a_casual_game_in_a_chat_can_be_claimed_by_direct_message() {
    for clock in ["standard", "live"] {
        let mut w = with_user_installs().await;
        let [alice, bob] = among_friends(&w).await;
        let line = format!("/challenge opponent:@bob colour:white rated:false clock:{clock}");
        w.press(&bob, &w.run(&alice, &line).await, "Accept").await;
        for (player, mv) in [(&alice, "a1"), (&bob, "g4"), (&alice, "a2")] {
            w.tap(player, &board(player), mv.parse().unwrap()).await;
        }
        w.run(&alice, "/takeback").await;
        w.act(bob.press(&bob.last_message().unwrap(), "Decline")).await;
        w.restart().await;
        w.pass(stored(&w, 1).await.runs_out() - w.clock.now() + Span::minutes(1)).await;
        w.act(w.alice.press(&last_dm(&w.alice), "Claim the win")).await;
        assert_eq!(stored(&w, 1).await.winner(), Some(Colour::White), "{clock}");
    }
}
