//! Nothing buys a colour, an opponent or the engine's help.

use attangle::model::{Game, Span};
use attangle_rules::Colour;
use attangle_sandbox::Member;

use crate::support::{Match, Private, Text, World};

fn colour_of(game: &Game, member: &Member) -> Colour {
    let is_theirs = |&colour: &Colour| {
        game.player(colour).user().is_some_and(|it| it.0 as u64 == member.id().get())
    };
    Colour::ALL.into_iter().find(is_theirs).unwrap()
}

async fn abort(w: &World, member: &Member, game: i64) {
    w.press(member, &w.run(member, &format!("/resign game:{game}")).await, "Abort").await;
}

/// Alice and Bob's game 1 from the lobby, as White and Black.
async fn paired(w: &World, options: &str) -> [Member; 2] {
    for member in [&w.alice, &w.bob] {
        w.run(member, format!("/play {options}").trim()).await;
    }
    let mut players = [w.alice.clone(), w.bob.clone()];
    let game = w.stored(1).await;
    players.sort_by_key(|member| colour_of(&game, member).index());
    players
}

#[tokio::test]
async fn who_aborts_as_black_rests_and_is_black_by_every_route_until_they_play_it() {
    let w = World::new().await;
    let [white, black] = &paired(&w, "").await;
    w.run(black, "/resign").await.says(&w.timestamp_in(Span::days(1)));
    let spare = w.run(black, "/challenge variant:modern").await;
    abort(&w, black, 1).await;
    spare.original().unwrap().says("no longer open");
    w.run(&w.carol, "/play").await;
    w.act(black.press(&w.last_in_channel(), "Accept")).await.privately("left a game unplayed");
    let open = w.run(&w.carol, "/challenge variant:grand").await;
    w.press(black, &open, "Accept").await.privately("left a game unplayed");
    for line in ["/play", "/challenge"] {
        w.run(black, line).await.privately("left a game unplayed");
    }
    w.run(black, "/play keep:1").await.says("left a game unplayed");
    w.pass(Span::days(1)).await;
    assert_eq!(colour_of(&w.stored(2).await, black), Colour::Black);
    w.run(black, "/play keep:0").await;

    let board = Match::find(&w, 1, white, black).await.last(&w);
    for member in [black, white] {
        w.act(member.press(&board, "Rematch")).await;
    }
    for number in 3..9 {
        assert_eq!(colour_of(&w.stored(number).await, black), Colour::Black);
        abort(&w, black, number).await;
        w.press(
            black,
            &w.run(white, &format!("/challenge opponent:{}", black.mention())).await,
            "Accept",
        )
        .await;
    }

    // The debt is paid, and two games as Black make White due.
    Match::find(&w, 9, white, black).await.play(&w, "c3 c4").await;
    w.run(&w.server.add_member("dave"), "/play").await;
    w.run(black, "/play").await;
    assert_eq!(colour_of(&w.stored(10).await, black), Colour::White);
}

#[tokio::test]
async fn a_player_who_never_turns_up_is_the_one_who_rests() {
    let w = World::new().await;
    let [white, black] = &paired(&w, "").await;
    w.pass(Span::days(1)).await;
    abort(&w, black, 1).await;
    w.run(black, "/play").await.says("You're waiting");
    w.run(white, "/play").await.says("Game #2");
    let absent = if colour_of(&w.stored(2).await, white) == Colour::White { white } else { black };
    w.pass(Span::days(3)).await;
    w.run(absent, "/play").await.privately("left a game unplayed");
}

#[tokio::test]
async fn casual_and_unplayed_games_and_a_chosen_colour_buy_no_white() {
    let w = World::new().await;
    w.win(&w.alice, &w.bob).await;
    for options in ["rated:false", "rated:false", "rated:false", "", ""] {
        let game = w.game(&w.bob, &w.alice, options).await;
        if !options.is_empty() {
            game.play(&w, "c3 c4").await;
        }
    }
    w.run(&w.alice, "/challenge colour:white").await;
    w.run(&w.carol, "/play").await.says("You're waiting").says("alice plays White");
    w.run(&w.alice, "/play").await.says("Game #7");
    assert_eq!(colour_of(&w.stored(7).await, &w.alice), Colour::Black);
}

#[tokio::test]
async fn nobody_is_given_a_second_live_game_in_any_server() {
    let w = World::new().await;
    let elsewhere = w.sandbox.add_server("Elsewhere");
    w.run(&elsewhere.admit(&w.alice), "/play clock:live").await;
    w.run(&w.alice, "/play clock:live").await;
    let open = w.run(&w.alice, "/challenge clock:live").await;
    w.game(&w.bob, &w.alice, "clock:live").await;
    open.original().unwrap().says("withdrew");
    for member in [&w.carol, &elsewhere.add_member("dave")] {
        w.run(member, "/play clock:live").await.says("Nobody else is waiting");
    }
    w.run(&w.alice, "/play clock:live").await.privately("in a live game already");
    w.run(&w.alice, "/challenge clock:quick").await;
    w.run(&w.carol, "/play clock:quick").await.says("waiting for a game");
}

#[tokio::test]
async fn the_computer_does_not_answer_a_position_relayed_from_the_members_own_game() {
    let w = World::new().await;
    let real = w.game(&w.alice, &w.bob, "").await;
    real.play(&w, "a1 a2 a3").await;
    let ahead = w
        .stored(1)
        .await
        .position
        .play("b1".parse().unwrap())
        .unwrap()
        .play("c3".parse().unwrap())
        .unwrap();
    w.act(w.alice.command("/computer level:1 colour:black").option("position", &ahead.to_string()))
        .await;
    real.play(&w, "b1 c3").await;
    // Neither before the opponent's reply is made, nor after.
    w.run(&w.alice, "/move d4 game:2").await.privately("Fair play");
    real.play(&w, "d4").await;
    w.run(&w.alice, "/move d4 game:2").await.privately("Fair play");
    assert!(w.stored(2).await.moves.is_empty());
    real.play(&w, "g1").await;
    w.run(&w.alice, "/move d4 game:2").await;
    assert_eq!(w.stored(2).await.moves.len(), 2);
}

#[tokio::test]
async fn a_position_that_is_set_up_and_left_blocks_nobody_elses_review() {
    let w = World::new().await;
    let moves = "a1 a2 a3 b1 c3 d4";
    let line: attangle::model::Line = moves.parse().unwrap();
    let late =
        line.replay(attangle_rules::Position::new(attangle_rules::Variant::Classic)).unwrap();
    for position in ["classic".to_owned(), late.to_string()] {
        let offer = w
            .act(
                w.alice
                    .command("/challenge opponent:@bob clock:none")
                    .option("position", &position),
            )
            .await;
        w.press(&w.bob, &offer, "Accept").await;
    }
    w.run(&w.carol, &format!("/import variant:classic record:{moves} 1-0")).await;
    let review = w.run(&w.carol, "/review").await.original().unwrap();
    crate::support::picture(review.lacks("passed over"));
}
