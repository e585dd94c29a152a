//! Joining, sitting out and leaving.

use attangle::model::Span;

use super::*;
use crate::{
    compete::steps::{confirm, posts_saying},
    support::{Text, file_text, labels},
};

#[tokio::test]
async fn a_league_with_too_few_says_so_once_and_starts_when_there_are_enough() {
    let w = World::new().await;
    standings(&w, &w.bob).await.privately("no league here yet");
    let poster = start(&w, "", std::slice::from_ref(&w.bob)).await;
    w.pass(Span::days(90)).await;
    w.act(w.bob.press(&poster, "Join")).await.privately("waiting for at least 2 players");
    w.run(&w.alice, "/league start").await;
    let [notice] = &posts_saying(&w, w.server.general(), "needs at least 2")[..] else { panic!() };

    let begins = w.timestamp_in(Span::hours(1));
    w.act(w.carol.press(notice, "Join")).await.privately(&format!("Edition 1 begins {begins}"));
    w.pass(Span::minutes(30)).await;
    w.act(w.alice.press(notice, "Join")).await.privately(&begins);
    w.pass(Span::minutes(30)).await;
    assert_eq!(divisions(&w).await, "bob carol alice");
    poster_now(&w, &poster).says("Edition 1 is being played").says("Players (3)");
}

#[tokio::test]
async fn sitting_out_keeps_a_place_for_one_edition_and_cannot_stall_the_league() {
    let w = World::new().await;
    let poster = start(&w, "", &[w.bob.clone(), w.carol.clone()]).await;
    let offered = poster_now(&w, &poster);
    w.act(w.alice.press(&offered, "Sit out #2")).await.privately("You aren't in");
    let answer = w.act(w.bob.press(&offered, "Sit out #2")).await;
    w.press(&w.bob, &answer, "Join").await.privately("stay in until you leave");
    w.act(w.bob.press(&offered, "Sit out #2")).await.privately("sit out edition 2");
    play(&w, "bob carol").await;
    last_saying(&w, thread(&w, 1), "Final").says("sits out, then division 1");

    w.pass(REST).await;
    last_saying(&w, w.server.general(), "needs at least 2");
    w.pass(Span::days(28)).await;
    assert_eq!(field(&w).await.league.editions, 2);
    w.act(w.bob.press(&offered, "Sit out #2")).await.privately("Edition 2 has already begun");

    w.act(w.alice.press(&offered, "Join")).await;
    w.press(&w.bob, &standings(&w, &w.bob).await, "Sit out #3").await;
    play(&w, "bob carol").await;
    w.pass(REST).await;
    assert_eq!(divisions(&w).await, "carol alice");
    let view = standings(&w, &w.bob).await;
    assert_eq!(labels(view.says("You're in for edition 4").message()), ["Share", "Leave"]);
    w.act(w.bob.press(&poster_now(&w, &poster), "Sit out #4"))
        .await
        .privately("two editions in a row");
}

#[tokio::test]
async fn leaving_asks_first_and_can_be_undone_until_the_edition_ends() {
    let w = World::new().await;
    let cast @ [ann, ben, ..] = &add_members(&w, ["ann", "ben", "cat", "dan"]);
    let poster = start(&w, "division-size:2", cast).await;
    for leaver in [ann, ben] {
        let question = w.act(leaver.press(&poster, "Leave")).await;
        for _ in 0..2 {
            w.press(leaver, &question, "Leave")
                .await
                .privately("games of yours that have begun go on");
        }
    }
    poster_now(&w, &poster).says("Players (2): cat, dan");
    w.act(ann.press(&poster, "Join")).await.privately("stay in until you leave");
    play(&w, "ann ben cat dan").await;
    w.act(ben.press(&poster, "Join")).await.privately("at the bottom in edition 2");
    w.pass(REST).await;
    assert_eq!(divisions(&w).await, "ann cat | dan ben");
}

#[tokio::test]
async fn a_bar_or_an_erasure_takes_a_member_out_and_the_export_has_their_place() {
    let w = World::new().await;
    let cast @ [ann, ben, ..] = &add_members(&w, ["ann", "ben", "cat", "dan"]);
    let poster = start(&w, "", cast).await;
    w.run(&w.alice, "/league table").await;
    let table = w.last_in_channel();
    let export = w.run(ann, "/privacy export").await;
    file_text(export.message()).says(r#""league": "Club""#).says(r#""division": 1"#);

    w.run(&w.alice, "/admin bar member:@ben").await;
    w.act(ben.press(&poster, "Join")).await.privately("barred");
    confirm(&w, ann, "/privacy erase").await;
    poster_now(&w, &poster).says("Players (2): cat, dan");
    poster_now(&w, &table).lacks("ann").says("Former member");
    play(&w, "ben cat dan").await;
    w.pass(REST).await;
    assert_eq!(divisions(&w).await, "cat dan");
}

#[tokio::test]
async fn a_member_who_wants_direct_messages_gets_their_place_in_one() {
    let w = World::new().await;
    let cast @ [_, _, cat, _] = &add_members(&w, ["ann", "ben", "cat", "dan"]);
    cat.set_locale("pl");
    w.run(cat, "/preferences dms:true").await;
    let poster = create(&w, "division-size:2", &[&cast[..2], &cast[3..]].concat()).await;
    w.act(cat.press(&poster, "Join")).await;
    w.act(w.alice.press(&poster, "Start")).await;
    cat.dms()[0].says("Club #1").says("Ta edycja kończy się");
    play(&w, "ann ben cat dan").await;
    let dms = cat.dms();
    let result =
        dms.iter().find(|it| it.content.contains("Twoje miejsce w grupie 2: **1**")).unwrap();
    result.says("Następną edycję grasz w grupie 1");
    assert_eq!(final_table(&w, 1, 2).pinged, [cast[3].id()]);
    w.act(cat.in_dms().press(result, "Tabela")).await.says("🔼 Grupa 1");
}

#[tokio::test]
#[ignore = "long; .ci/run runs it"]
async fn the_largest_league_fits_discords_limits() {
    let w = World::new().await;
    w.run(&w.alice, "/admin threads enabled:false").await;
    let players: Vec<_> =
        (0..128).map(|n| w.server.add_member(format!("{n:_<32}").as_str())).collect();
    let poster = create(&w, "division-size:2", &players).await;
    w.act(w.bob.press(&poster, "Join")).await.privately("full");
    let mut list = w.act(w.bob.press(&poster_now(&w, &poster), "Everyone")).await;
    for _ in 0..5 {
        list = w.press(&w.bob, &list, "▶").await;
    }
    list.says("**128.** 127").says("Page 6 of 6");

    w.run(&w.alice, "/league start").await;
    assert!(players.iter().all(|player| player.pings().len() == 1));
    let view = standings(&w, &players[127]).await;
    view.says("Division 64").says("🔼").lacks("· 🔽");
    w.run(&w.alice, "/league table").await;
    w.last_in_channel()
        .says("**Division 1**")
        .says("More divisions")
        .says("keeps itself up to date");
}
