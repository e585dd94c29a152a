use attangle::model::Span;
use attangle_sandbox::Member;

use super::steps::{award, beat, between, confirm, event_thread, games, last_saying, sign_up};
use crate::support::{Private, Text, World, file_text, picture};

#[tokio::test]
async fn two_divisions_run_to_the_end_with_a_no_show_a_withdrawal_and_a_restart() {
    let mut w = World::new().await;
    let [a, b, c, d, e, f] =
        ["ann", "ben", "cat", "dan", "eve", "fay"].map(|name| w.server.add_member(name));
    for (winner, loser) in [(&a, &d), (&b, &e), (&c, &f)] {
        w.win(winner, loser).await;
    }
    w.run(&a, "/preferences block:@ben").await;
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    let players = [&f, &a, &e, &b, &d, &c].map(Member::clone);
    let poster = sign_up(&w, "division-size:3", &players).await;
    w.act(w.carol.press(&poster, "Join")).await;
    w.act(w.carol.press(&poster, "Join")).await.privately("You're in!");
    w.act(w.carol.press(&poster, "Leave")).await.says("Entrants (6)");
    w.act(a.press(&poster, "Start")).await.privately("Manage Server");

    let pings = players.clone().map(|player| player.pings().len() + 1);
    w.act(w.alice.press(&poster, "Start")).await.says("The games have begun");
    assert_eq!(players.clone().map(|player| player.pings().len()), pings);
    let event = event_thread(&w);
    assert_eq!(last_saying(&w, event, "Division 1").pinged.len(), 3);
    w.act(w.carol.press(&poster, "Join")).await.privately("already started");

    // The first division goes round in a circle.
    let first = between(&w, &a, &b).await;
    assert_eq!(w.stored(first.number).await.season_name.as_deref(), Some("Winter"));
    first.play(&w, "a1 g4").await;
    w.run(&first.white, &format!("/takeback game:{}", first.number))
        .await
        .privately("no takebacks in a tournament");
    first.resign(&w, &b).await;
    last_saying(&w, event, "**ann** wins: ben resigned");
    let standings = w.run(&a, "/tournament standings").await;
    picture(
        standings.says("Division 1").says("**1.** ann · **1**").says("Still running: 2").message(),
    );
    w.restart().await;
    beat(&w, &b, &c).await;
    beat(&w, &c, &a).await;

    // In the second, dan withdraws with one game under way, and one of the others never turns up.
    let resigned = between(&w, &d, &e).await;
    resigned.play(&w, "a1 g4").await;
    let question = w.press(&d, &w.run(&d, "/tournament standings").await, "Withdraw").await;
    w.press(&d, &question, "Withdraw").await.privately("You have withdrawn");
    last_saying(&w, event, "**eve** wins: dan resigned").says("Rated");
    last_saying(&w, event, "**fay** wins by walkover").says("Unrated");
    let unplayed = between(&w, &e, &f).await;
    w.pass(Span::days(3)).await;
    let winner = unplayed.black.name();
    let no_show = unplayed.white.name();
    last_saying(&w, event, &format!("**{winner}** wins by walkover against {no_show}"))
        .says("Unrated");

    let top = last_saying(&w, event, "Division 1\n**Final standings");
    top.says("**1.** ann · **1** · SB 1 🥇 · row 1").says("**1.** cat · **1** · SB 1 🥇 · row 3");
    last_saying(&w, w.server.general(), "Cup is over")
        .says(&format!("Division 1: 🥇 ann, ben, cat\nDivision 2: 🥇 {winner}"));
    let bottom = &last_saying(&w, event, "Division 2\n**Final standings");
    bottom
        .says(&format!("**1.** {winner} · **2**"))
        .says("**3.** dan · **0** · SB 0 · *withdrawn*");
    picture(bottom);

    // A ruling changes the table as if it had always been so.
    confirm(&w, &w.alice, &award(&first, &b)).await;
    last_saying(&w, event, "Final standings")
        .says("**1.** ben · **2** · SB 1 🥇")
        .says("**3.** ann · **0**");
    let export = w.run(&w.alice, "/admin export tournament:cup").await;
    file_text(export.message()).says("1,1,ben,2,1,\r\n").says("2,3,dan,0,0,withdrawn");
    w.run(&w.alice, "/tournament season-close").await;
    w.last_in_channel().says("🥇 ben");
}

#[tokio::test]
async fn an_organiser_can_rule_out_vacations_and_cancel() {
    let w = World::new().await;
    w.run(&w.alice, "/tournament start").await.privately("no tournament");
    w.run(&w.bob, "/tournament create name:Mine").await.privately("Manage Server");
    let poster =
        sign_up(&w, "double:true vacation:false rated:false", std::slice::from_ref(&w.bob)).await;
    w.run(&w.alice, "/tournament create name:CUP").await.privately("has been used");
    w.run(&w.alice, "/tournament start").await.privately("at least two");
    w.act(w.carol.press(&poster, "Join")).await;
    w.run(&w.bob, "/vacation days:7").await;
    w.run(&w.alice, "/tournament start").await.privately("have begun");
    w.run(&w.bob, "/games")
        .await
        .says("2 running, 1 waiting")
        .says(&w.timestamp_in(Span::days(3)))
        .lacks("paused");

    let question = w.run(&w.alice, "/tournament cancel").await;
    w.press(&w.alice, &question, "Cancel it").await;
    assert_eq!(last_saying(&w, event_thread(&w), "has been cancelled").pinged.len(), 2);
    w.run(&w.bob, "/games").await.says("no game running");
}

#[tokio::test]
async fn a_sign_up_that_nobody_starts_is_cancelled() {
    let w = World::new().await;
    let poster = sign_up(&w, "", std::slice::from_ref(&w.carol)).await;
    w.pass(Span::days(30)).await;
    assert_eq!(w.last_in_channel().says("nobody started it within 30 days").pinged, [w.carol.id()]);
    w.act(w.bob.press(&poster, "Join")).await.privately("is over");
}

#[tokio::test]
#[ignore = "long; .ci/run runs it"]
async fn the_largest_field_fits_discords_limits() {
    let w = World::new().await;
    w.run(&w.alice, "/admin threads enabled:false").await;
    w.run(&w.alice, "/tournament create name:Cup division-size:16").await;
    let poster = w.last_in_channel();
    let players: Vec<_> =
        (0..128).map(|n| w.server.add_member(format!("{n:_<32}").as_str())).collect();
    for player in &players {
        player.press(&poster, "Join").await;
    }
    w.act(w.bob.press(&poster, "Join")).await.privately("full");
    w.run(&w.alice, "/tournament start").await;
    assert_eq!(games(&w).await.len(), 8 * 120);
    assert!(players.iter().all(|player| player.pings().len() == 1));
    let standings = w.run(&players[127], "/tournament standings").await;
    standings.says("Division 8").says("row 16").says("Still running: 120");
    w.act(players[127].select(standings.message(), "", "Division 2")).await.says("Division 2");
}

#[tokio::test]
async fn the_sign_up_follows_the_event_and_its_thread_is_kept_for_it() {
    let w = World::new().await;
    w.run(&w.alice, "/tournament create name:Cup").await;
    let poster = || w.sandbox.messages(w.server.general()).remove(0);
    for member in [&w.alice, &w.bob] {
        w.press(member, &w.run(member, "/tournament standings").await, "Join").await;
    }
    poster().says("Entrants (2): alice, bob");
    w.run(&w.alice, "/tournament start").await;
    assert!(poster().says("have begun").button("Join").is_none());

    let thread = attangle_sandbox::ChannelId(poster().id.get());
    let posted = w.sandbox.messages(thread).len();
    w.run(&w.carol.at(thread), "/challenge").await;
    assert_eq!(w.sandbox.messages(thread).len(), posted);
    w.press(&w.alice, &w.run(&w.alice, "/tournament cancel").await, "Cancel it").await;
    poster().says("has been cancelled");
}

#[tokio::test]
async fn a_tournament_that_never_began_ranks_nobody_in_its_file() {
    let w = World::new().await;
    sign_up(&w, "", std::slice::from_ref(&w.bob)).await;
    confirm(&w, &w.alice, "/tournament cancel").await;
    let export = w.run(&w.alice, "/admin export tournament:Cup").await;
    assert_eq!(file_text(export.message()).lines().nth(1), Some(",,bob,,,"));
}
