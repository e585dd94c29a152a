use attangle::model::Span;
use attangle_sandbox::{ChannelId, ChannelKind, Profile};

use crate::support::{Private, Text, World, labels, picture};

#[tokio::test]
async fn a_game_starts_only_when_the_one_challenged_accepts() {
    let w = World::new().await;
    let offer = w.run(&w.alice, "/challenge opponent:@bob colour:black").await;
    offer
        .says("**alice** (no rating yet) challenges")
        .says("Classic · 3 days + 1 day a move, up to 7 · Rated");
    assert_eq!(offer.message().pinged, [w.bob.id()]);
    assert_eq!(
        labels(offer.message()),
        ["Accept", "Decline", "Cancel", "How to play", "First game? Play unrated"]
    );
    w.run(&w.alice, "/move c3").await.privately("no game running");

    w.press(&w.carol, &offer, "Accept").await.privately("That challenge is for");
    w.press(&w.carol, &offer, "Decline").await.privately("That challenge is for");
    w.press(&w.alice, &offer, "Accept").await.privately("your own challenge");
    w.press(&w.bob, &offer, "Cancel").await.privately("Only **alice**");
    w.press(&w.bob, &offer, "Accept").await.says("**Game #1** · ⚪ bob v ⚫ alice").says("Rated");

    let thread = w.sandbox.threads(w.server.general()).pop().unwrap();
    assert_eq!(thread.name, "#1 bob v alice");
    let [board] = &w.sandbox.messages(thread.id)[..] else { panic!("expected one board") };
    board.says(&w.timestamp_in(Span::days(3)));
    assert_eq!(board.pinged, [w.alice.id(), w.bob.id()], "the challenger hears of it as Black too");
    assert_eq!(picture(board).width(), 900);
}

#[tokio::test]
async fn declined_cancelled_and_expired_challenges_start_nothing() {
    let w = World::new().await;
    let declined = w.run(&w.alice, "/challenge opponent:@bob").await;
    assert!(
        w.press(&w.bob, &declined, "Decline").await.says("declined").message().buttons().is_empty()
    );
    let cancelled = w.run(&w.alice, "/challenge opponent:@bob").await;
    w.press(&w.alice, &cancelled, "Cancel").await.says("withdrew");
    let live = w.run(&w.alice, "/challenge opponent:@bob clock:live").await;
    let slow = w.run(&w.carol, "/challenge opponent:@bob").await;

    w.pass(Span::minutes(10)).await;
    for offer in [&declined, &cancelled, &live] {
        w.press(&w.bob, offer, "Accept").await.privately("answered or has expired");
    }
    w.run(&w.bob, "/games").await.privately("**carol** has challenged you");
    w.pass(Span::days(3)).await;
    w.press(&w.bob, &slow, "Accept").await.privately("answered or has expired");
}

#[tokio::test]
async fn a_challenge_loses_its_buttons_however_it_ends() {
    let mut w = World::new().await;
    let is_closed = |w: &World| {
        let mut messages = w.sandbox.messages(w.server.general()).into_iter();
        let message = messages.rfind(|it| !it.content.contains("expired")).unwrap();
        message.content.contains("no longer open") && message.buttons().is_empty()
    };
    w.run(&w.alice, "/challenge clock:live").await;
    w.restart().await;
    w.pass(Span::minutes(9)).await;
    assert!(!is_closed(&w));
    w.pass(Span::minutes(1)).await;
    assert!(is_closed(&w), "expired");

    // From another channel, it is posted by the job runner rather than as an answer.
    w.run(&w.alice, "/admin channel channel:#general").await;
    let lounge = w.server.add_channel("lounge", ChannelKind::Text);
    w.run(&w.alice.at(lounge), "/challenge").await.privately("on its way");
    let list = w.run(&w.alice, "/games").await;
    let only = list.message().menus()[0].options[0].label.clone();
    w.act(w.alice.select(list.message(), "", &only)).await;
    assert!(w.last_in_channel().says("withdrew the challenge").buttons().is_empty());

    w.run(&w.alice, "/challenge opponent:@bob").await;
    w.run(&w.bob, "/preferences block:@alice").await;
    assert!(is_closed(&w), "blocked");

    w.run(&w.bob, "/challenge opponent:@carol").await;
    w.run(&w.alice, "/admin bar member:@carol").await;
    assert!(is_closed(&w), "barred");

    w.run(&w.bob, "/challenge").await;
    let question = w.run(&w.bob, "/privacy erase").await;
    w.press(&w.bob, &question, "Erase me").await;
    assert!(is_closed(&w), "erased");
}

#[tokio::test]
async fn a_bar_leaves_challenges_in_other_servers_open() {
    let w = World::new().await;
    let other = w.sandbox.add_server("Other");
    let bob = other.admit(&w.bob);
    let carol = other.admit(&w.carol);
    let offer = w.run(&bob, "/challenge").await;
    w.run(&w.alice, "/admin bar member:@bob").await;
    w.press(&carol, &offer, "Accept").await.says("Game #1");
}

#[tokio::test]
async fn some_challenges_are_refused() {
    let w = World::new().await;
    w.server.add_member(Profile::new("robot").bot());
    w.run(&w.alice, "/challenge opponent:@alice").await.privately("can't challenge yourself");
    w.run(&w.alice, "/challenge opponent:@robot").await.privately("Bots can't");
    w.run(&w.alice, "/challenge opponent:@bob").await;
    w.run(&w.alice, "/challenge opponent:@bob variant:grand").await.privately("already challenged");

    for _ in 1..25 {
        w.run(&w.alice, "/challenge").await.says("Anyone may accept");
    }
    w.run(&w.alice, "/challenge").await.privately("25 open challenges");
    let list = w.run(&w.alice, "/games").await;
    let first = list.message().menus()[0].options[0].label.clone();
    w.act(w.alice.select(list.message(), "", &first)).await.privately("withdrew");
    w.run(&w.alice, "/challenge opponent:@bob").await.says("challenges");
}

#[tokio::test]
async fn two_members_accepting_at_once_give_one_game() {
    let w = World::new().await;
    let offer = w.run(&w.alice, "/challenge").await;
    let (bob, carol) =
        tokio::join!(w.press(&w.bob, &offer, "Accept"), w.press(&w.carol, &offer, "Accept"));
    assert_ne!(bob.message().is_private(), carol.message().is_private());
    assert_eq!(w.sandbox.threads(w.server.general()).len(), 1);
    w.run(&w.alice, "/games").await.says("1 running");
}

#[tokio::test]
async fn a_block_refuses_challenges_without_saying_so() {
    let w = World::new().await;
    let earlier = w.run(&w.alice, "/challenge opponent:@bob").await;
    w.run(&w.bob, "/preferences block:@alice").await.privately("alice");
    w.press(&w.bob, &earlier, "Accept").await.privately("answered or has expired");
    w.run(&w.alice, "/challenge opponent:@bob").await.privately("isn't available");
    let open = w.run(&w.bob, "/challenge").await;
    w.press(&w.alice, &open, "Accept").await.privately("isn't available");

    w.run(&w.bob, "/preferences unblock:@alice").await.says("nobody");
    w.press(&w.alice, &open, "Accept").await.says("Game #1");
}

#[tokio::test]
async fn a_rematch_swaps_colours_and_the_second_press_accepts_it() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "variant:modern clock:fast").await;
    game.play(&w, "a1 g4").await;
    game.resign(&w, &game.black).await;
    let result = game.last(&w);

    w.act(w.carol.press(&result, "Rematch")).await.privately("aren't playing");
    w.act(w.alice.press(&result, "Rematch")).await.privately("on its way");
    let offer = w.last_in_channel();
    offer.says("Modern · 1 day").says("alice plays Black");
    w.act(w.bob.press(&result, "Rematch")).await.privately("**Game #2** · ⚪ bob v ⚫ alice");
    assert_eq!(w.sandbox.threads(w.server.general()).len(), 2);
    let shown = w.sandbox.messages(w.server.general()).into_iter().find(|it| it.id == offer.id);
    assert_eq!(labels(shown.unwrap().says("Game #2")), ["Show board"]);
    w.sandbox.messages(ChannelId(offer.id.get()))[0].says("Game #2");
}

#[tokio::test]
async fn a_challenge_that_says_rated_starts_unrated_only_when_that_is_confirmed() {
    let w = World::new().await;
    for _ in 0..5 {
        w.win(&w.alice, &w.bob).await;
    }
    let offer = w.run(&w.alice, "/challenge").await;
    let question = w.press(&w.bob, offer.says("Rated"), "Accept").await;
    question.privately("your game would not be");
    assert!(offer.original().unwrap().button("Accept").is_some());
    w.press(&w.bob, &question, "Play unrated").await.says("Game #6");
    offer.original().unwrap().says("Game #6").says("Unrated");
    assert_eq!(w.sandbox.threads(w.server.general()).len(), 6);
}
