//! Saying why, in hints, reviews and puzzles.

use attangle::model::Span;
use attangle_engine::puzzles;
use attangle_rules::Variant;
use attangle_sandbox::Reply;

use crate::support::{Private, Text, World, alt_text, script};

#[tokio::test]
async fn threats_and_hints_name_the_captures_on_the_board() {
    let w = World::new().await;
    let position = "classic ..../...../....../b..w3..b/....../...../.... w";
    let board =
        w.act(w.bob.command("/computer level:1 colour:white").option("position", position)).await;

    let threats = w.press(&w.bob, &board, "Show threats").await;
    threats.privately("You have no capture yet").says("could capture: `d1,d7-d4` (a tower)");
    w.press(&w.bob, &w.press(&w.bob, &threats, "Back").await, "Hint")
        .await
        .says("it stops `d1,d7-d4` (a tower)");
}

#[tokio::test]
async fn a_review_passes_over_first_moves_that_a_running_game_shares() {
    let w = World::new().await;
    let moves = script(Variant::Classic).moves;
    let first = |count| attangle::model::Line(moves[..count].to_vec()).to_string();
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, &first(4)).await;
    w.run(&w.carol, &format!("/import variant:classic record:{} 1-0", first(14))).await;
    w.run(&w.carol, "/review").await.original().unwrap().says("The first moves are passed over");
    game.play(&w, &first(12)[first(4).len()..]).await;
    w.run(&w.carol, "/review game:2").await.privately("Fair play");
}

async fn open_puzzle(w: &World) -> &'static attangle_engine::Puzzle {
    let mut db = w.service().app().read().await.unwrap();
    let user = attangle::model::UserId(w.bob.id().get() as i64);
    let member = db.member_for(w.server_id(), user).await.unwrap().unwrap();
    &puzzles()[db.latest_attempts(member.user.unwrap(), 1).await.unwrap()[0].puzzle]
}

async fn answer(w: &World, mv: impl std::fmt::Display) -> Reply {
    w.pass(Span::seconds(5)).await;
    w.run(&w.bob, &format!("/puzzle move:{mv}")).await
}

#[tokio::test]
async fn practice_begins_with_wins_in_one_and_follows_the_members_rating() {
    let w = World::new().await;
    let mut board = w.press(&w.bob, &w.run(&w.bob, "/help").await, "Practise").await;
    let puzzle = open_puzzle(&w).await;
    let hint = w.press(&w.bob, board.says("wins in 1"), "Hint").await;
    alt_text(hint.message()).says(&format!("Marked points: {}.", puzzle.solution.target()));
    let mut moves = puzzle.position.legal_moves().into_iter();
    let wrong = moves
        .find(|&mv| mv != puzzle.solution && puzzle.position.play_unchecked(mv).outcome().is_none())
        .unwrap();
    let refuted = answer(&w, wrong).await;
    alt_text(refuted.says("Black answers `").message()).says(&format!("Last move {wrong}."));
    board = answer(&w, puzzle.solution).await;
    board.says("Your puzzle rating is 950");
    let mut solved = 0;
    loop {
        if w.press(&w.bob, &board, "Practise").await.content().contains("wins in 2") {
            break;
        }
        board = answer(&w, open_puzzle(&w).await.solution).await;
        solved += 1;
    }
    assert_eq!(solved, 7);
}
