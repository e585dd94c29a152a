//! `/board position:`.

use attangle::model::Span;
use attangle_rules::{Position, Variant};

use crate::support::{Private, Text, World, alt_text, file_text};

#[tokio::test]
async fn a_free_board_opens_on_any_variant_and_keeps_its_lines() {
    let w = World::new().await;
    let board = w.run(&w.bob, "/board position:Grand").await;
    let tried = w
        .tap(&w.bob, board.privately("Your own board** · Grand").message(), "c3".parse().unwrap())
        .await;
    alt_text(tried.message()).says("Last move c3");
    alt_text(w.press(&w.bob, &tried, "Undo").await.message()).lacks("Last move");
    w.press(&w.bob, &tried, "Start again").await.lacks("`c3`");
    w.act(w.carol.press(tried.message(), "Start again").forced()).await.says("isn't yours");
    let again = w.run(&w.bob, "/board position:grand").await;
    assert!(again.message().button("↪ c3").is_some());
    w.run(&w.bob, "/board position:nonsense").await.privately("position");
    w.run(&w.bob, "/board position:grand game:1").await.privately("just one");
    file_text(w.run(&w.bob, "/privacy export").await.message())
        .says(&Position::new(Variant::Grand).to_string());
    assert_eq!(w.game(&w.alice, &w.bob, "").await.number, 1, "it takes no game's number");
}

#[tokio::test]
async fn a_running_game_s_position_is_refused_until_that_game_is_over() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "a1 g4 c3 e2").await;
    let position = w.stored(1).await.position.to_string();
    let open = async || w.act(w.carol.command("/board").option("position", &position)).await;
    open().await.privately("Fair play");
    game.resign(&w, &game.black).await;
    open().await.privately(&position);
}

#[tokio::test]
async fn the_oldest_free_board_makes_way_for_the_twenty_sixth() {
    let w = World::new().await;
    let first = w.run(&w.bob, "/board position:modern").await;
    let start = Position::new(Variant::Classic);
    for (count, mv) in (2..=26).zip(start.legal_moves()) {
        w.clock.advance(Span::seconds(1));
        w.act(w.bob.command("/board").option("position", &start.play_unchecked(mv).to_string()))
            .await;
        if count >= 25 {
            w.press(&w.bob, &first, "Start again").await.says(if count == 25 {
                "Modern"
            } else {
                "expired"
            });
        }
    }
}
