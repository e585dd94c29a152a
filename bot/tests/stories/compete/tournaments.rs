use attangle::model::{Game, Span};
use attangle_sandbox::{ChannelId, Member, Message};

use crate::support::{Match, Private, Text, World, file_text, picture};

/// Creates "Cup", which `players` join, and returns its sign-up.
async fn sign_up(w: &World, options: &str, players: &[Member]) -> Message {
    w.run(&w.alice, format!("/tournament create name:Cup {options}").trim())
        .await
        .privately("open for sign-up");
    let poster = w.last_in_channel();
    for player in players {
        w.act(player.press(&poster, "Join")).await.says(&player.name());
    }
    poster
}

fn event_thread(w: &World) -> ChannelId {
    w.sandbox.threads(w.server.general()).into_iter().find(|it| it.name == "🏆 Cup").unwrap().id
}

async fn games(w: &World) -> Vec<Game> {
    w.service().club().read().await.unwrap().latest_games(w.server_id(), 2000).await.unwrap()
}

/// The game between two members.
async fn between(w: &World, a: &Member, b: &Member) -> Match {
    let names = |game: &Game| game.players.clone().map(|player| player.name);
    let game = games(w).await.into_iter().find(|game| {
        game.tournament.is_some()
            && names(game).contains(&a.name())
            && names(game).contains(&b.name())
    });
    let game = game.unwrap();
    let (white, black) = if names(&game)[0] == a.name() { (a, b) } else { (b, a) };
    Match::find(w, game.number.0, white, black).await
}

async fn beat(w: &World, winner: &Member, loser: &Member) -> Match {
    let game = between(w, winner, loser).await;
    game.play(w, "a1 g4").await;
    game.resign(w, loser).await;
    game
}

#[tokio::test]
async fn two_divisions_run_to_the_end_with_a_no_show_a_withdrawal_and_a_restart() {
    let mut w = World::new().await;
    let [a, b, c, d, e, f] =
        ["ann", "ben", "cat", "dan", "eve", "fay"].map(|name| w.server.add_member(name));
    for (winner, loser) in [(&a, &d), (&b, &e), (&c, &f)] {
        w.win(winner, loser).await;
    }
    w.run(&a, "/preferences block:@ben").await;
    w.run(&w.alice, "/admin season-start name:Winter").await;
    let players = [&f, &a, &e, &b, &d, &c].map(Member::clone);
    let poster = sign_up(&w, "division-size:3", &players).await;
    w.act(w.carol.press(&poster, "Join")).await;
    w.act(w.carol.press(&poster, "Join")).await.privately("already in");
    w.act(w.carol.press(&poster, "Leave")).await.says("Entrants (6)");
    w.act(a.press(&poster, "Start")).await.privately("Manage Server");

    let pings = players.clone().map(|player| player.pings().len() + 1);
    w.act(w.alice.press(&poster, "Start")).await.says("The games have begun");
    assert_eq!(players.clone().map(|player| player.pings().len()), pings);
    let event = event_thread(&w);
    assert_eq!(w.sandbox.messages(event)[0].says("Division 1").pinged.len(), 3);
    w.act(w.carol.press(&poster, "Join")).await.privately("already started");

    // The first division goes round in a circle.
    let first = between(&w, &a, &b).await;
    first.last(&w).says("Season: Winter · 🏆 Cup");
    first.play(&w, "a1 g4").await;
    w.run(&first.white, "/takeback").await.privately("no takebacks in a tournament");
    first.resign(&w, &b).await;
    w.sandbox.messages(event).pop().unwrap().says("**ann** wins: ben resigned");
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
    resigned.last(&w).says("**eve** wins: dan resigned").says("Rated");
    between(&w, &d, &f).await.last(&w).says("**fay** wins by walkover").says("Unrated");
    let unplayed = between(&w, &e, &f).await;
    w.pass(Span::days(3)).await;
    let winner = unplayed.black.name();
    let no_show = unplayed.white.name();
    unplayed
        .last(&w)
        .says(&format!("**{winner}** wins by walkover against {no_show}"))
        .says("Unrated");

    let [.., top, bottom] = &w.sandbox.messages(event)[..] else { panic!() };
    assert_eq!(top.says("Final standings").content.matches("**1** · SB 1 🥇").count(), 3);
    bottom
        .says(&format!("**1.** {winner} · **2** · SB 1 🥇"))
        .says("**3.** dan · **0** · SB 0 · *withdrawn*");
    picture(bottom);

    // A ruling changes the table as if it had always been so.
    w.run(
        &w.alice,
        &format!(
            "/admin rule game:{} winner:{} reason:Appeal",
            first.number,
            if first.white.id() == b.id() { "white" } else { "black" }
        ),
    )
    .await;
    w.sandbox
        .messages(event)
        .pop()
        .unwrap()
        .says("**1.** ben · **2** · SB 1 🥇")
        .says("**3.** ann · **0**");
    let export = w.run(&w.alice, "/admin export tournament:cup").await;
    file_text(export.message()).says("1,1,ben,2,1,\r\n").says("2,3,dan,0,0,withdrawn");
    w.run(&w.alice, "/admin season-close").await;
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
    w.sandbox.messages(event_thread(&w)).pop().unwrap().says("has been cancelled");
    w.run(&w.bob, "/games").await.says("no game running");
}

#[tokio::test]
async fn a_sign_up_that_nobody_starts_is_cancelled() {
    let w = World::new().await;
    let poster = sign_up(&w, "", &[]).await;
    w.pass(Span::days(30)).await;
    w.last_in_channel().says("**Cup** has been cancelled");
    w.act(w.bob.press(&poster, "Join")).await.privately("is over");
}

#[tokio::test]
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
    standings.says("Division 8").says("**16.**").says("Still running: 120");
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
    w.run(&w.carol.at(thread), "/computer colour:white").await;
    assert_eq!(w.sandbox.messages(thread).len(), 1);
    w.press(&w.alice, &w.run(&w.alice, "/tournament cancel").await, "Cancel it").await;
    poster().says("has been cancelled");
}
