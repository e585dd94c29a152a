//! A newcomer's way in.

use attangle::model::{Language, Span, Unrated};
use attangle_engine::lessons;
use attangle_rules::{Move, Variant};
use attangle_sandbox::{Member, Message, Reply};

use crate::support::{Match, Private, Text, World, labels, picture, script};

/// Presses the button whose control has `part` in it, whatever its language.
async fn press(w: &World, member: &Member, message: &Message, part: &str) -> Reply {
    let id =
        message.buttons().into_iter().filter_map(|it| it.custom_id).find(|id| id.contains(part));
    w.act(
        member.press_id(
            message,
            &id.unwrap_or_else(|| panic!("no {part} under {}", message.content)),
        ),
    )
    .await
}

async fn tap(w: &World, member: &Member, board: &Message, mv: Move) -> Reply {
    w.pass(Span::seconds(5)).await;
    w.tap(member, board, mv).await
}

#[tokio::test]
async fn a_newcomer_goes_from_a_challenge_through_every_lesson_to_a_finished_game_by_taps() {
    for language in Language::all() {
        let (locale, ready) = (language.code(), language.lookup("lessons-done").unwrap());
        let w = World::new().await;
        w.server.set_locale(locale);
        w.bob.set_locale(locale);
        let challenge = w.run(&w.alice, "/challenge opponent:@bob colour:white").await;
        let mut board = press(&w, &w.bob, challenge.message(), "Lesson").await;
        for (lesson, number) in lessons().iter().zip(1..) {
            picture(board.privately(&format!("{number}/{}", lessons().len())).message());
            let mut moves = lesson.position.legal_moves().into_iter();
            let wrong = moves.find(|&mv| lesson.judge(mv).is_err()).unwrap();
            let missed = tap(&w, &w.bob, board.message(), wrong).await;
            let again = press(&w, &w.bob, missed.says("❌").message(), "Lesson").await;
            board = tap(&w, &w.bob, again.message(), lesson.solutions()[0]).await;
            assert!(board.says("✅").updated);
            if number < lessons().len() {
                board = press(&w, &w.bob, board.message(), "Lesson").await;
            }
        }
        press(&w, &w.bob, board.says(&ready).message(), "AcceptFirstGame").await;
        let game = Match::find(&w, 1, &w.alice, &w.bob).await;
        for (&mv, player) in script(Variant::Classic)
            .moves
            .iter()
            .zip([&game.white, &game.black].into_iter().cycle())
        {
            let preview = tap(&w, player, &game.last(&w), mv).await;
            press(&w, player, preview.message(), "Confirm").await;
        }
        let ended = w.stored(1).await;
        assert_eq!((ended.is_running(), ended.unrated()), (false, Some(Unrated::FirstGame)));
    }
}

#[tokio::test]
async fn progress_is_kept_and_any_lesson_can_be_opened() {
    let mut w = World::new().await;
    let first = w.press(&w.bob, &w.run(&w.bob, "/help").await, "Learn to play").await;
    for _second_tap in 0..2 {
        let board = w.run(&w.bob, "/learn lesson:1").await;
        assert_eq!(board.content(), first.content());
        w.tap(&w.bob, board.message(), lessons()[0].solutions()[0]).await.says("✅");
    }
    w.restart().await;
    let next = w.run(&w.bob, "/learn").await;
    let contents = &next.says("2/10").message().menus().pop().unwrap().options;
    assert_eq!(
        [&contents[0].label, &contents[1].label],
        ["1. Placing a piece ✅", "2. Lines of sight"]
    );
    w.act(w.bob.select(
        next.message(),
        &next.message().menus().pop().unwrap().placeholder,
        "9. Winning",
    ))
    .await
    .says("three towers");
    w.run(&w.carol, "/learn").await.says("1/10");
}

#[tokio::test]
async fn a_challenge_introduces_the_game_and_the_challenger() {
    let w = World::new().await;
    w.win(&w.alice, &w.bob).await;
    let to_newcomer = w.act(w.alice.user_command("Challenge to Attangle", &w.carol)).await;
    to_newcomer.says("**alice** (1662) challenges").says("a short stacking game");
    assert_eq!(labels(to_newcomer.message())[3..], ["How to play", "First game? Play unrated"]);
    let to_player = w.run(&w.alice, "/challenge opponent:@bob").await;
    assert!(to_player.says("`handicap:").message().button("First game? Play unrated").is_none());
    let open = w.run(&w.carol, "/challenge").await;
    w.press(&w.bob, open.says("no rating yet"), "First game? Play unrated")
        .await
        .privately("you have finished one");
    w.act(w.alice.user_command("Challenge to Attangle", &w.alice)).await.privately("yourself");
}

#[tokio::test]
async fn commands_are_named_as_mentions_after_a_restart_too() {
    let mut w = World::new().await;
    w.restart().await;
    let all = w.press(&w.alice, &w.run(&w.alice, "/help").await, "All commands").await;
    let mentioned = all.message().command_mentions();
    assert!(
        ["play", "learn", "privacy show", "admin check"]
            .iter()
            .all(|it| mentioned.contains(&it.to_string()))
    );
}

#[tokio::test]
async fn match_me_follows_each_members_results() {
    let w = World::new().await;
    let mut strengths = Vec::new();
    for number in 1..=3 {
        w.run(&w.bob, "/computer level:0 colour:white").await.says("Match me: level 0.");
        strengths.push(w.stored(number).await.terms.strength.unwrap());
        let game = Match::find(&w, number, &w.bob, &w.bob).await;
        // The first is given up before it has begun, which tells nothing.
        if number > 1 {
            game.play(&w, "d4").await;
        }
        game.resign(&w, &game.white).await;
    }
    assert!(strengths[0] == strengths[1] && strengths[2] < strengths[1], "{strengths:?}");
    w.press(&w.carol, &w.run(&w.carol, "/help").await, "Play the computer").await;
    assert_eq!(w.stored(4).await.terms.strength, Some(strengths[0]));
}

#[tokio::test]
async fn a_move_typed_under_a_lesson_answers_it_and_is_not_played_in_a_game() {
    let w = World::new().await;
    let game = w.game(&w.bob, &w.alice, "").await;
    w.run(&game.white, "/learn").await;
    w.run(&game.white, "/move d4").await.privately("✅");
    assert!(w.stored(1).await.moves.is_empty());
}
