//! What is said of an event, where, and to whom.

use attangle::{
    club::{Clock, compete},
    model::{Format, Span, Terms, Time, TimeControl},
};
use attangle_sandbox::ChannelKind;

use super::steps::{
    award, beat, confirm, confirm_twice, event_thread, games, last_saying, poster, posts_saying,
    sign_up, start_cup,
};
use crate::support::{
    Private, Text, World,
    direct::{open, place, visit},
    scratch_folder,
};

#[tokio::test]
async fn winners_are_announced_in_the_present_game_channel_and_corrected() {
    let w = World::new().await;
    let arena = w.server.add_channel("arena", ChannelKind::Text);
    start_cup(&w, &[&w.bob, &w.carol]).await;
    w.run(&w.alice, "/admin channel channel:#arena").await;
    let game = beat(&w, &w.bob, &w.carol).await;
    last_saying(&w, arena, "Cup is over").says("🥇 bob").lacks("carol");
    poster(&w).says("is over").lacks("have begun");

    confirm(&w, &w.alice, &award(&game, &w.carol)).await;
    last_saying(&w, arena, "after a ruling").says("🥇 carol").lacks("bob");
    confirm(&w, &w.bob, "/privacy erase").await;
    poster(&w).says("Former member").lacks("bob");
}

#[tokio::test]
async fn an_event_that_starts_after_the_channel_has_changed_is_played_there() {
    let w = World::new().await;
    let arena = w.server.add_channel("arena", ChannelKind::Text);
    sign_up(&w, "", &[w.bob.clone(), w.carol.clone()]).await;
    w.run(&w.alice, "/admin channel channel:#arena").await;
    w.run(&w.alice, "/tournament start").await;
    assert!(w.sandbox.threads(arena).iter().any(|thread| thread.name == "🏆 Cup"));
    assert_eq!(games(&w).await[0].place.channel.0 as u64, arena.get());
}

#[tokio::test]
async fn entrants_hear_of_a_cancellation_and_its_reason_each_in_their_own_way() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    w.run(&w.carol, "/preferences dms:true").await;
    w.run(&dave, "/preferences quiet:10-16 timezone:London").await;
    start_cup(&w, &[&w.bob, &w.carol, &dave]).await;
    w.run(&w.alice, "/tournament create name:Plate").await;

    let which = w.run(&w.alice, "/tournament cancel reason:Wrong *clock*").await;
    let question = w.press(&w.alice, &which, "Cup").await;
    for answer in confirm_twice(&w, &w.alice, &question).await {
        answer.privately("has been cancelled");
    }
    let reason = "Reason: Wrong \\*clock\\*";
    let [told] = &posts_saying(&w, event_thread(&w), reason)[..] else { panic!("told once") };
    assert_eq!(told.pinged, [w.bob.id()]);
    w.carol.dms().pop().unwrap().says(reason);
    assert!(dave.pings().is_empty());
    w.pass(Span::hours(5)).await;
    let [ping] = &dave.pings()[..] else { panic!("pinged once") };
    ping.says(reason);
    w.run(&w.bob, "/tournament standings tournament:Cup").await.says("cancelled").says(reason);
}

#[tokio::test]
async fn a_big_field_is_pinged_once_each_beside_the_longest_reason() {
    let w = World::new().await;
    let poster = sign_up(&w, "", &[]).await;
    let players: Vec<_> = (0..101).map(|n| w.server.add_member(format!("p{n}").as_str())).collect();
    for player in &players {
        player.press(&poster, "Join").await;
    }
    confirm(&w, &w.alice, &format!("/tournament cancel reason:{}", "*".repeat(300))).await;
    assert!(players.iter().all(|player| player.pings().len() == 1));
}

#[tokio::test]
async fn second_taps_do_nothing_twice() {
    let w = World::new().await;
    let poster = sign_up(&w, "", &[w.alice.clone(), w.bob.clone(), w.carol.clone()]).await;
    w.act(w.carol.press(&poster, "Leave")).await.says("Entrants (2)");
    w.act(w.carol.press(&poster, "Leave")).await.privately("nothing more to do");
    for _ in 0..2 {
        w.act(w.alice.press(&poster, "Start")).await.says("The games have begun");
    }
    w.act(w.bob.press(&poster, "Join")).await.privately("You're in!");
    assert_eq!(games(&w).await.len(), 1);

    beat(&w, &w.bob, &w.alice).await;
    let board = w.run(&w.bob, "/leaderboard").await;
    for tap in [(); 2].map(|()| w.bob.press(board.message(), "Share")) {
        w.act(tap).await;
    }
    assert_eq!(posts_saying(&w, w.server.general(), "Leaderboard").len(), 1);
}

#[tokio::test]
async fn an_old_event_is_found_by_name_and_suggested_by_its_beginning() {
    let folder = scratch_folder();
    let app = open(&folder.path().join("club.db"), &Clock::manual(Time(0))).await;
    let terms = Terms::new(Default::default(), TimeControl::Standard, true);
    let format = Format { terms, double: false, division_size: 8 };
    for name in ["Żubr".to_owned()].into_iter().chain((0..110).map(|n| format!("Cup {n}"))) {
        let event =
            compete::create_tournament(&app, &visit(&app, 0).await, &name, format, place()).await;
        compete::cancel_tournament(&app, &visit(&app, 0).await, event.unwrap().id, "")
            .await
            .unwrap();
    }
    let me = visit(&app, 0).await;
    assert_eq!(
        compete::find_tournaments(&app, &me, Some("żUBR"), &[]).await.unwrap()[0].name,
        "Żubr"
    );
    let names = app.read().await.unwrap().tournament_names(me.club.id, "żu").await.unwrap();
    assert_eq!(names.len(), 101);
    assert_eq!([&names[0], &names[100]], ["Cup 109", "Żubr"]);
}
