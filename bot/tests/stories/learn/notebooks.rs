//! Lines and notes that last, and plans made from them.

use attangle::model::Span;
use attangle_sandbox::{Member, Reply};

use crate::support::{Match, Private, Text, World, file_text, labels};

async fn open(w: &World, game: &Match, member: &Member) -> Reply {
    let more = w.act(member.press(&game.last(w), "More")).await;
    w.press(member, &more, "Try moves").await
}

async fn try_moves(w: &World, member: &Member, mut board: Reply, moves: &str) -> Reply {
    for mv in moves.split(' ') {
        w.pass(Span::seconds(1)).await;
        board = w.tap(member, board.message(), mv.parse().unwrap()).await;
    }
    board
}

fn lines(board: &Reply) -> Vec<String> {
    board
        .message()
        .menus()
        .into_iter()
        .flat_map(|menu| menu.options)
        .filter(|it| it.value.contains("OpenLine"))
        .map(|it| it.label)
        .collect()
}

#[tokio::test]
async fn lines_branch_outlast_a_restart_and_are_pruned_as_the_game_moves_on() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let alice = &game.white;
    let board = try_moves(&w, alice, open(&w, &game, alice).await, "d4 a1 a2").await;
    try_moves(&w, alice, w.press(alice, &board, "Undo").await, "b2").await;
    try_moves(&w, alice, open(&w, &game, alice).await, "g1").await;
    w.restart().await;
    assert!(lines(&open(&w, &game, &game.black).await).is_empty(), "they are private");
    let board = open(&w, &game, alice).await;
    assert_eq!(lines(&board), ["1. g1", "1. d4 a1 b2", "1. d4 a1 a2"]);
    assert!(labels(board.message()).contains(&"↪ d4".to_owned()));

    let line = w.act(alice.select(board.message(), "", "1. d4 a1 a2")).await;
    let preview = w.press(alice, &line, "Play d4 for real…").await;
    w.press(alice, preview.privately("Play `d4` in game #1?"), "Confirm").await;
    let board = open(&w, &game, alice).await;
    assert_eq!(lines(&board), ["1… a1 b2", "1… a1 a2"]);
    let line = w.act(alice.select(board.message(), "", "1… a1 b2")).await;
    assert_eq!(lines(&w.press(alice, &line, "Forget this move").await), ["1… a1 a2"]);
    game.play(&w, "c3").await;
    assert!(lines(&open(&w, &game, alice).await).is_empty());
}

#[tokio::test]
async fn a_plan_is_made_by_taps_alone() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let alice = &game.white;
    game.play(&w, "d4").await;
    let line = try_moves(&w, alice, open(&w, &game, alice).await, "a1 a2 b1 b2").await;
    let plans = w.press(alice, &line, "Save as plan").await;
    let board =
        w.press(alice, plans.says("if a1 then a2, then if b1 then b2"), "Plan by tapping").await;
    let line = try_moves(&w, alice, board, "g1 c3").await;
    w.press(alice, &line, "Plan c3 after any move").await.says("if any then c3");
    game.play(&w, "a1").await;
    game.play(&w, "b1").await;
    assert_eq!(w.stored(1).await.moves.to_string(), "d4 a1 a2 b1 b2");
}

#[tokio::test]
async fn any_is_answered_only_where_the_answer_is_legal() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d4").await;
    w.run(&game.white, "/plan if a1 then any").await.privately("can't be your answer");
    w.run(&game.white, "/plan if any then d4").await.privately("d4 is occupied");
    w.run(&game.white, "/plan If any move then c3, then if whatever then e3")
        .await
        .says("if any then c3, then if any then e3");
    game.play(&w, "g1").await;
    game.play(&w, "e3").await;
    let stored = w.stored(1).await;
    assert_eq!(stored.moves.to_string(), "d4 g1 c3 e3");
    assert!(stored.turn.plans[0].lines().is_empty());
}

#[tokio::test]
async fn a_note_stays_text_and_is_exported_and_erased() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let bob = &game.black;
    let form = w.press(bob, &open(&w, &game, bob).await, "Note").await;
    let noted = w.act(bob.submit(form.modal(), &["# Watch **d4**\n\n@everyone"])).await;
    assert!(noted.privately("> \\# Watch \\*\\*d4\\*\\*\n> @\u{200b}everyone").updated);
    let form = w.press(bob, &open(&w, &game, bob).await, "Note").await;
    assert_eq!(form.modal().inputs[0].value.as_deref(), Some("# Watch **d4**\n@everyone"));
    file_text(w.run(bob, "/privacy export").await.message()).says("Watch **d4**");
    let member = w.stored(1).await.players[1].id();
    w.press(bob, &w.run(bob, "/privacy erase").await, "Erase me").await;
    assert!(w.service().app().read().await.unwrap().notebooks(member).await.unwrap().is_empty());
}
