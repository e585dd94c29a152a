//! The bot's direct messages as a whole client.

use attangle::model::Span;
use attangle_sandbox::Profile;

use crate::{
    compete::steps::confirm,
    support::{Text, World, file_text, labels},
};

#[tokio::test]
async fn games_of_every_club_are_listed_and_two_game_ones_are_never_confused() {
    let w = World::new().await;
    let other = w.sandbox.add_server("Elsewhere");
    w.game(&w.alice, &w.bob, "").await;
    let offer = w.run(&other.admit(&w.alice), "/challenge colour:white variant:grand").await;
    w.press(&other.admit(&w.carol), &offer, "Accept").await;
    let alice = w.alice.in_dms();

    let list = w.run(&alice, "/games").await;
    list.says("2 waiting").says("v bob · ⚪ Classic · Club").says("Grand · Elsewhere");
    w.run(&alice, "/move move:c3 game:1").await.says("more than one club");
    let suggested = alice.autocomplete("/board game:Elsewh").await;
    w.act(alice.command("/board").pick("game", &suggested.choices()[0])).await.says("Grand");

    let question = w.run(&alice, "/move a1").await;
    let played = w.press(&alice, &question, "#1 v bob · ⚪ Classic · Club").await;
    assert_eq!(w.stored(1).await.moves.to_string(), "a1");
    assert!(
        labels(played.message())
            .iter()
            .any(|it| it.starts_with("Next") && it.ends_with("Elsewhere"))
    );
    w.press(&alice, &played, "Play it here").await.says("Grand");
    let suggested = alice.autocomplete("/move move:a1").await;
    w.act(alice.command("/move").pick("move", &suggested.choices()[0]))
        .await
        .says("places on a1")
        .says("Grand");
    w.run(&w.bob.in_dms(), "/move g4").await.says("places on g4");
    assert_eq!(w.stored(1).await.moves.to_string(), "a1 g4");

    let export = w.press(&alice, &list, "Export all").await;
    assert_eq!(file_text(export.says("Games: 2").message()).matches("[Game ").count(), 2);
    for member in [&w.bob, &other.admit(&w.carol)] {
        confirm(&w, member, "/resign").await;
        w.pass(Span::minutes(1)).await;
    }
    let finished = w.run(&alice, "/games show:finished").await;
    let label = &labels(finished.says("v bob · ⚪ Classic · Club · won").message())[0];
    assert_eq!(label, "#1 v carol · ⚪ Grand · Elsewhere");
    w.press(&alice, &finished, label).await.says("carol");
    w.run(&w.alice, "/games show:finished").await.lacks("carol");
}

#[tokio::test]
async fn a_challenge_sent_in_a_server_is_withdrawn_from_there_or_from_the_dm_and_nowhere_else() {
    let w = World::new().await;
    let elsewhere = w.sandbox.add_server("Elsewhere").admit(&w.alice);
    w.run(&w.alice, "/challenge variant:grand").await;
    let menu = "Cancel one of your challenges";
    assert_eq!(w.run(&elsewhere, "/games").await.message().menus(), []);

    let alice = w.alice.in_dms();
    let list = w.run(&alice, "/games").await;
    let sent = &list.message().menus()[0].options[0].label;
    assert!(sent.contains("Grand") && sent.ends_with(" · Club"), "{sent}");
    w.act(alice.select(list.message(), menu, sent)).await.says("withdrew");
    w.last_in_channel().says("withdrew");
}

#[tokio::test]
async fn a_players_commands_work_without_a_server_and_stay_unseen() {
    let w = World::new().await;
    let bob = w.bob.in_dms();
    for (line, told) in [
        ("/computer level:1 colour:white", "Game #1"),
        ("/move c3", "places on c3"),
        ("/replay", "Game #1"),
        ("/learn", "Placing a piece"),
        ("/puzzle", "Daily puzzle"),
        ("/preferences previews:true", "**on**"),
        ("/vacation days:2", "on vacation"),
        ("/import record:c3 c4 1-0", "Imported as #2"),
        ("/export", "game #2"),
        ("/privacy show", "global club"),
        ("/challenge", "finds you an opponent"),
    ] {
        w.run(&bob, line).await.says(told);
    }
    let carol = w.carol.in_dms();
    w.run(&carol, "/games show:server").await.lacks("bob");
    w.run(&carol, "/board game:1").await.says("no game #1");
    assert!(carol.autocomplete("/replay game:bob").await.choices().is_empty());
}

#[tokio::test]
async fn a_game_against_the_computer_in_a_server_is_unseen_too_and_leaves_no_gap_in_a_list() {
    let w = World::new().await;
    w.game(&w.alice, &w.carol, "").await;
    for _ in 0..11 {
        w.run(&w.bob, "/computer level:1 colour:white").await;
        w.pass(Span::minutes(1)).await;
    }
    w.run(&w.carol, "/games show:server").await.says("#1 ").lacks("bob");
    w.run(&w.carol, "/replay game:2").await.says("no game #2");
    assert!(w.carol.autocomplete("/replay game:bob").await.choices().is_empty());
    w.run(&w.bob, "/games show:server").await.says("#12 ");
    w.run(&w.alice, "/board game:2").await.says("Game #2");

    w.run(&w.alice, "/admin channel channel:#general").await;
    let before = w.carol.messages().len();
    for line in ["/admin void game:2 reason:Oops", "/admin lift game:2"] {
        confirm(&w, &w.alice, line).await;
    }
    assert_eq!(w.carol.messages().len(), before);
}

#[tokio::test]
async fn games_against_the_computer_push_no_other_off_a_profile() {
    let w = World::new().await;
    w.win(&w.bob, &w.alice).await;
    for _ in 0..5 {
        w.run(&w.bob, "/computer level:1 colour:white").await;
        w.press(&w.bob, &w.run(&w.bob, "/resign").await, "Abort").await;
        w.pass(Span::minutes(1)).await;
    }
    w.run(&w.carol, "/profile member:@bob").await.says("#1 ").lacks("#2 ");
    let robot = w.server.add_member(Profile::new("robot").bot());
    let line = format!("/games opponent:{}", robot.mention());
    w.run(&w.bob.in_dms(), &line).await.says("#6 ").lacks("#1 ");
}

#[tokio::test]
async fn a_free_board_keeps_its_lines_whatever_games_begin() {
    let w = World::new().await;
    let bob = w.bob.in_dms();
    w.tap(&bob, w.run(&bob, "/board position:classic").await.message(), "c3".parse().unwrap())
        .await;
    w.game(&w.alice, &w.bob, "").await;
    assert!(w.run(&bob, "/board position:classic").await.message().button("↪ c3").is_some());
}
