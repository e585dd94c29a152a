use attangle::model::{Span, Unrated};
use attangle_rules::Variant;
use attangle_sandbox::Profile;

use super::{join, last_dm, seated, stored};
use crate::support::{Private, Text, World, alt_text, file_text, script};

#[tokio::test]
async fn members_of_two_servers_and_languages_play_a_rated_game() {
    let mut w = World::new().await;
    let other = w.sandbox.add_server("Klub");
    let (bob, ola) = (w.bob.clone(), other.add_member(Profile::new("ola").locale("pl")));
    // Otherwise Discord would refuse her direct messages once she shares no server with the bot.
    w.sandbox.edit_application(|it| it.allow_user_installs(true));
    ola.install_app();
    join(&w, &bob, "").await.privately("waiting for a game");
    join(&w, &ola, "").await.privately("Partia #1");
    last_dm(&bob).says("Game #1");
    last_dm(&ola).says("Partia #1");

    let players = seated(&w, 1, [&bob, &ola]).await;
    for (ply, &mv) in script(Variant::Classic).moves.iter().enumerate() {
        match ply {
            4 => other.remove_bot(),
            8 => w.restart().await,
            _ => w.pass(Span::minutes(1)).await,
        }
        let player = players[ply % 2];
        let preview = w.tap(player, &last_dm(player), mv).await;
        w.press(player, &preview, &preview.message().buttons()[0].label).await;
    }
    assert!(stored(&w, 1).await.rating_changes().is_some());
    last_dm(&bob).says("wins with");
    last_dm(&ola).says("wygrywa");
    w.run(&bob.in_dms(), "/leaderboard").await.says("ola").says("bob");
    w.run(&w.carol, "/leaderboard global:true season:Season #1").await.says("ola");
    w.run(&w.carol, "/profile member:@bob global:true").await.says("ola");
    w.run(&bob, "/leaderboard").await.says("Nobody is on it yet");
    assert!(w.sandbox.messages(w.server.general()).is_empty());
    assert!(bob.dms().iter().all(|it| it.is_private() || it.menus().is_empty()));
    w.run(&bob.in_dms(), "/review").await.original().unwrap().says("Game #1");

    // The season rolls over by itself.
    w.pass(Span::days(90)).await;
    w.run(&bob.in_dms(), "/leaderboard season:Season #2").await.says("Season #2");
}

#[tokio::test]
async fn joining_needs_a_direct_message_to_arrive_and_a_turn_that_does_not_is_unrated() {
    let w = World::new().await;
    w.bob.close_dms();
    let refused = join(&w, &w.bob, "").await;
    w.bob.open_dms();
    w.press(&w.bob, refused.privately("Privacy Settings"), "Agree")
        .await
        .says("waiting for a game");
    join(&w, &w.carol, "").await;

    let [white, black] = seated(&w, 1, [&w.bob, &w.carol]).await;
    w.run(white, "/move a1").await.privately("places on a1");
    white.close_dms();
    w.run(black, "/move g4").await;
    w.run(white, "/games").await.says("1 waiting").says("🌍");
    w.run(white, "/move a2").await.privately("places on a2");
    w.run(black, "/move g3").await;
    w.pass(Span::days(8)).await;
    assert_eq!(stored(&w, 1).await.unrated(), Some(Unrated::Unannounced));
}

#[tokio::test]
async fn reminders_plans_takebacks_and_erasure_work_by_direct_message() {
    let w = World::new().await;
    for member in [&w.bob, &w.carol] {
        join(&w, member, "").await;
    }
    let [white, black] = seated(&w, 1, [&w.bob, &w.carol]).await.map(|it| it.in_dms());
    w.run(&black, "/plan if a1 then g4").await;
    w.run(&white, "/move a1").await;
    last_dm(&white).says("g4");
    w.run(&white, "/move a2").await;
    w.run(&white, "/takeback").await;
    let request = last_dm(&black);
    w.act(black.press(request.says("asks to take back `a2`"), &request.buttons()[0].label)).await;
    assert_eq!(stored(&w, 1).await.moves.to_string(), "a1 g4");

    w.pass(stored(&w, 1).await.deadline().unwrap() - w.clock.now() - Span::hours(20)).await;
    last_dm(&white).says("waiting for your move");
    let question = w.run(&white, "/privacy erase").await;
    w.press(&white, &question, &question.message().buttons()[0].label).await;
    last_dm(&black).says("Former member resigned");
    w.run(&black, "/leaderboard").await.lacks(&white.name());
    w.run(&white, "/play").await.says("never your servers");
}

#[tokio::test]
async fn a_live_game_is_one_message_each_and_has_a_rematch_and_a_block() {
    let w = World::new().await;
    for member in [&w.bob, &w.carol] {
        join(&w, member, "clock:quick").await;
    }
    let players @ [white, black] = seated(&w, 1, [&w.bob, &w.carol]).await;
    for (ply, mv) in ["a1", "g4", "a2"].into_iter().enumerate() {
        assert!(
            w.tap(players[ply % 2], &last_dm(players[ply % 2]), mv.parse().unwrap()).await.updated
        );
    }
    for player in players {
        alt_text(&last_dm(player)).says("Last move a2");
        assert_eq!(player.dms().len(), 2, "the welcome and the board");
    }
    w.pass(Span::minutes(6)).await;
    let result = last_dm(black);
    w.act(black.press(result.says("ran out of time"), "Rematch")).await;
    w.act(white.press(&last_dm(white), "Accept")).await.says("Game #2");
    w.pass(Span::minutes(6)).await;

    let more = w.act(black.press(&result, "More")).await;
    w.press(black, &more, &format!("Block {}", white.name())).await.says("won't be paired");
    for player in players {
        w.run(&player.in_dms(), "/play").await.says("waiting for a game");
    }
}

#[tokio::test]
async fn the_league_starts_by_itself_and_the_host_is_its_organiser() {
    let mut w = World::stopped().await;
    w.sandbox.edit_application(|it| it.owner = Some(w.carol.id()));
    w.start().await;
    join(&w, &w.alice, "variant:grand").await;
    for member in [&w.alice, &w.bob] {
        let sign_up = w.run(&member.in_dms(), "/league standings").await;
        let answer = w.press(member, sign_up.says("Global League"), "Join").await;
        if answer.message().button("Agree").is_some() {
            w.press(member, &answer, "Agree").await.says("Global League");
        }
    }
    w.pass(Span::hours(1)).await;
    last_dm(&w.bob).says("Global League #1");
    w.run(&w.bob.in_dms(), "/games").await.says("Global League #1");

    let ruling = "/admin rule game:1 winner:white reason:Fair play";
    w.run(&w.alice.in_dms(), ruling).await.says("only in a server");
    let question = w.run(&w.carol.in_dms(), ruling).await;
    w.press(&w.carol, &question, &question.message().buttons()[0].label).await.says("Fair play");
    assert!(!stored(&w, 1).await.is_running());

    let host = w.carol.in_dms();
    let more = w.press(&host, &w.run(&host, "/board game:1").await, "More").await;
    let barred = w.press(&host, &more, "Bar bob").await;
    w.run(&w.bob.in_dms(), "/play").await.says("barred");
    let forged = w.alice.in_dms().press_id(&last_dm(&w.alice), r#"1:{"Bar":[1,0,true]}"#).forced();
    w.act(forged).await.says("only the bot's host");
    w.press(&host, &barred, "Unbar bob").await.says("may play again");
}

#[tokio::test]
async fn a_league_game_that_is_decided_on_the_last_day_is_news_to_both_players() {
    let mut w = World::stopped().await;
    w.sandbox.edit_application(|it| it.owner = Some(w.alice.id()));
    w.start().await;
    for (member, terms) in [(&w.bob, "variant:grand"), (&w.carol, "variant:modern")] {
        join(&w, member, terms).await;
        w.press(member, &w.run(&member.in_dms(), "/league standings").await, "Join").await;
    }
    w.run(&w.alice.in_dms(), "/league terms clock:slow days:7 opening:free").await;
    w.pass(Span::hours(1)).await;
    let players = seated(&w, 1, [&w.bob, &w.carol]).await;
    for (player, mv) in players.into_iter().zip(["a1", "g4"]) {
        w.run(&player.in_dms(), &format!("/move move:{mv} game:1")).await;
    }
    w.pass(Span::days(7)).await;
    for player in players {
        assert!(player.dms().iter().any(|it| it.content.contains("wins: the last day is over")));
    }
}

#[tokio::test]
async fn an_admin_or_the_host_can_turn_it_off() {
    let mut w = World::new().await;
    w.run(&w.alice, "/admin global enabled:false").await.says("Global club offered: **off**");
    w.run(&w.bob, "/play global:true").await.privately("doesn't offer");
    w.run(&w.bob.in_dms(), "/play").await.says("global club");
    w.settings.has_global_club = false;
    w.restart().await;
    w.run(&w.bob.in_dms(), "/play").await.says("turned the global club off");
    w.run(&w.bob.in_dms(), "/learn").await.says("Placing a piece");
}

#[tokio::test]
async fn nothing_in_one_server_names_another_or_its_members() {
    let w = World::new().await;
    let secret = w.sandbox.add_server("Secret Society");
    let (there, stranger) = (secret.admit(&w.alice), secret.add_member("mysterio"));
    w.win(&w.alice, &w.bob).await;
    for line in ["/challenge opponent:@alice colour:black", "/play variant:grand"] {
        let offer = w.run(&stranger, line).await;
        if offer.message().button("Accept").is_some() {
            w.press(&there, &offer, "Accept").await;
        }
    }
    w.run(&there, "/preferences block:@mysterio").await;
    join(&w, &w.alice, "variant:modern").await;
    w.run(&w.alice.in_dms(), "/games").await.says("Secret Society").says("mysterio");

    let mut seen = String::new();
    for line in [
        "/games",
        "/games show:server",
        "/board",
        "/move c3",
        "/resign",
        "/play",
        "/profile",
        "/profile global:true",
        "/leaderboard global:true",
        "/preferences",
        "/replay",
        "/export",
        "/admin export",
        "/privacy export",
        &format!("/board game:1 @{}", secret.id()),
    ] {
        let reply = w.run(&w.alice, line).await;
        seen += &format!("{} {:?}", reply.content(), reply.message().components);
        if line.contains("export") {
            seen += file_text(reply.message());
        }
    }
    for line in ["/board game:", "/replay game:myst", "/resign game:", "/move move:"] {
        seen += &format!("{:?}", w.alice.autocomplete(line).await.choices());
    }
    let control = format!(r#"1:{{"Board":1}} @{}"#, secret.id());
    let help = w.run(&w.alice, "/help").await;
    seen += w.act(w.alice.press_id(help.message(), &control).forced()).await.content();
    seen.lacks("Secret")
        .lacks("mysterio")
        .lacks(&secret.id().to_string())
        .lacks(&stranger.id().to_string());
}
