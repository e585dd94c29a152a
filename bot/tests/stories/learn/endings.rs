//! How a replay ends, and posting it.

use attangle::model::Span;

use crate::support::{Private, Text, World, picture};

#[tokio::test]
async fn a_replay_and_its_gif_say_how_the_game_ended() {
    let w = World::new().await;
    let game = w.win(&w.alice, &w.bob).await;
    let start = w.run(&w.bob, "/replay").await;
    let end = w.press(&w.bob, start.lacks("wins"), "⏭").await;
    w.press(&w.bob, end.says("**alice** wins: bob resigned"), "Post as GIF").await;
    w.last_in_channel().says("Posted by bob").says("bob resigned");

    let tagged = "[Termination \"resignation\"] [Variant \"classic\"] a1 g4 1-0";
    let told = w.act(w.bob.command("/import").option("record", tagged)).await;
    let unreported = w.run(&w.bob, "/import record:a1 g4 1-0").await;
    told.says("**White** wins: Black resigned");
    assert_ne!(picture(told.message()), picture(unreported.says("**White** wins.").message()));
    assert_eq!(picture(told.message()), picture(end.message()));
    assert_eq!(picture(told.message()), picture(&game.last(&w)));
}

#[tokio::test]
async fn a_gif_is_posted_once_until_the_game_moves_on_or_an_hour_passes() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3").await;
    let replay = w.run(&w.carol, "/replay game:1").await;
    let gifs = |w: &World| {
        let messages = w.sandbox.messages(w.server.general());
        messages.iter().filter(|message| message.content.contains("Posted by")).count()
    };
    let tap = || w.press(&w.carol, &replay, "Post as GIF");
    tokio::join!(tap(), tap());
    w.restart().await;
    w.press(&w.carol, &replay, "Post as GIF").await.privately("is posted");
    assert_eq!(gifs(&w), 1);

    game.play(&w, "c4").await;
    w.press(&w.carol, &replay, "Post as GIF").await;
    w.pass(Span::minutes(61)).await;
    w.press(&w.carol, &w.run(&w.carol, "/replay game:1").await, "Post as GIF").await;
    assert_eq!(gifs(&w), 3);
}
