//! Games that don't begin on the empty board.

use attangle::model::{Ending, Opening, Unrated};
use attangle_rules::{Colour, record::Record};

use crate::support::{Match, Private, Text, World, file_text, picture};

async fn play_any(w: &World, game: &Match) {
    let position = w.stored(game.number).await.position;
    game.play(w, &position.placements().iter().next().unwrap().to_string()).await;
}

#[tokio::test]
async fn an_even_opening_is_rated_and_everything_follows_it() {
    let mut w = World::new().await;
    w.run(&w.alice, "/admin defaults opening:even").await.says("**Even opening**");
    let game = w.game(&w.alice, &w.bob, "").await;
    let start = w.stored(1).await.start();
    assert_eq!((start.occupied().len(), start.turn()), (3, Colour::Black));
    game.last(&w).says("Even opening · Rated").says(&format!("{} to move", w.bob.mention()));
    w.run(&game.black, "/takeback").await.privately("no move to take back");
    play_any(&w, &game).await;
    w.run(&game.white, "/resign").await.says("Abort");
    w.run(&game.black, "/takeback").await;
    w.act(game.white.press(&game.last(&w), "Allow")).await;
    w.restart().await;
    assert_eq!(w.stored(1).await.position, start);

    play_any(&w, &game).await;
    play_any(&w, &game).await;
    game.resign(&w, &game.white).await;
    let ended = w.stored(1).await;
    assert_eq!(
        (ended.result.as_ref().unwrap().ending, ended.unrated()),
        (Ending::Resignation, None)
    );
    let export = w.run(&game.white, "/export").await;
    let record = Record::read(file_text(export.message()).as_bytes(), None).unwrap().record;
    assert_eq!((record.start(), record.end()), (start, ended.position));
    picture(&w.run(&game.white, "/review").await.original().unwrap());

    let last = game.last(&w);
    for player in [&game.white, &game.black] {
        w.act(player.press(&last, "Rematch")).await;
    }
    let rematch = w.stored(2).await;
    assert_eq!((rematch.start(), rematch.players[0].id()), (start, ended.players[1].id()));
    w.game(&w.alice, &w.carol, "opening:free").await.last(&w).lacks("opening");
}

#[tokio::test]
async fn grand_is_level_already() {
    let w = World::new().await;
    let offer = w.run(&w.alice, "/challenge opponent:@bob variant:grand opening:even").await;
    offer.lacks("Even").follow_ups()[0].says("Grand is level already");
    w.run(&w.bob, "/computer variant:grand opening:even").await.says("Grand is level already");
}

#[tokio::test]
async fn extra_stones_go_to_the_weaker_player_whoever_asks_and_stay_with_them() {
    let w = World::new().await;
    w.win(&w.alice, &w.bob).await;
    let stones_of_bob = async |number| {
        let game = w.stored(number).await;
        let bob = Colour::ALL
            .into_iter()
            .find(|&it| game.player(it).member().is_some_and(|it| it.name == "bob"))
            .unwrap();
        assert!(game.unrated().is_some() && game.start().stacks(!bob).is_empty());
        (bob, game.start().stacks(bob).len())
    };
    let game = w.game(&w.alice, &w.bob, "handicap:3").await;
    game.last(&w).says("3 extra pieces for ⚫ · Unrated");
    assert_eq!(stones_of_bob(2).await, (Colour::Black, 3));
    play_any(&w, &game).await;
    play_any(&w, &game).await;
    game.resign(&w, &game.white).await;
    let last = game.last(&w);
    for player in [&game.white, &game.black] {
        w.act(player.press(&last, "Rematch")).await;
    }
    assert_eq!(stones_of_bob(3).await, (Colour::White, 3));
    let open = w.run(&w.bob, "/challenge handicap:1").await;
    w.press(&w.alice, open.says("1 extra piece for the weaker player"), "Accept").await;
    assert_eq!(stones_of_bob(4).await.1, 1);
    w.run(&w.bob, "/computer level:1 handicap:4").await;
    assert_eq!(stones_of_bob(5).await.1, 4);
    w.run(&w.bob, "/challenge handicap:1 opening:even").await.privately("just one of");
}

#[tokio::test]
async fn a_game_goes_on_from_a_replay_but_never_from_a_running_game() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d1 d3 d5 a1 g2").await;
    let position = w.stored(1).await.position;
    let from =
        async |line: &str, text: &str| w.act(w.carol.command(line).option("position", text)).await;
    assert!(w.run(&w.carol, "/replay game:1").await.message().button("Play from here").is_none());
    let turned = position.symmetries().last().unwrap().to_string();
    from("/computer", &turned).await.privately("Fair play");
    from("/challenge", "classic ..../.... w").await.privately("7 rows, not 2");
    game.resign(&w, &game.black).await;
    from("/computer variant:modern", &turned).await.privately("is Classic, not Modern");

    let end = w.press(&w.bob, &w.run(&w.bob, "/replay game:1").await, "⏭").await;
    let choices = w.press(&w.bob, &end, "Play from here").await;
    w.press(&w.bob, choices.says(&position.to_string()), "Challenge alice").await;
    let offer = w.last_in_channel();
    picture(offer.says("From a set position · Unrated · bob plays Black"));
    w.act(w.alice.press(&offer, "Accept")).await;
    let begun = w.stored(2).await;
    assert_eq!(
        (begun.position, begun.terms.opening, begun.unrated()),
        (position, Opening::Position, Some(Unrated::SetPosition))
    );
    let copy = w.bob.command("/computer").option("position", &format!(" `{position}` "));
    w.act(copy).await.privately("Fair play");
}

#[tokio::test]
async fn the_challenger_may_say_who_gets_the_stones_and_ratings_in_any_variant_decide_otherwise() {
    let w = World::new().await;
    let receiver = async |number| {
        let game = w.stored(number).await;
        game.player(game.terms.handicap_receiver().unwrap()).member().unwrap().name.clone()
    };
    w.run(&w.alice, "/challenge handicap-for:me").await.privately("how many pieces");
    let offer = w.run(&w.alice, "/challenge opponent:@bob handicap:2 handicap-for:me").await;
    w.press(&w.bob, offer.says("The extra pieces go to alice"), "Accept").await;
    let offer = w.run(&w.alice, "/challenge handicap:2 handicap-for:opponent").await;
    w.press(&w.carol, offer.says("go to whoever accepts"), "Accept").await;
    assert_eq!([receiver(1).await, receiver(2).await], ["alice", "carol"]);

    // Bob has played more, but is the weaker in the only variant that either is rated in.
    w.run(&w.bob, "/computer").await;
    w.win(&w.carol, &w.bob).await;
    let offer = w.run(&w.bob, "/challenge opponent:@carol variant:modern handicap:1").await;
    offer.says("The extra pieces go to bob");
    // The gap is 324 points, which two stones would make up for a practised player.
    w.run(&w.carol, "/challenge opponent:@bob").await.says("handicap:4");
}
