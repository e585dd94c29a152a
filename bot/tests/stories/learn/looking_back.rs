//! Replays, reviews and imports.

use attangle_rules::Variant;

use crate::support::{Private, Text, World, alt_text, file_text, picture, script};

#[tokio::test]
async fn anyone_steps_through_a_game_tries_moves_and_posts_it() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d1 d3 d5 a1 d1,d5-d3").await;
    let present = w.run(&w.carol, "/replay game:1").await;
    present.says("step 5 of 5").says("1.\u{a0}d1 d3 2.\u{a0}d5 a1 3.\u{a0}**d1,d5-d3**");
    let start = w.press(&w.carol, &present, "⏮").await;
    let second =
        w.press(&w.carol, &w.press(&w.carol, start.privately("step 0 of 5"), "▶").await, "▶").await;
    assert!(
        second.says("**1…** **bob** places on d3").updated
            && second.message().button("Review").is_none()
    );

    w.restart().await;
    let board = w.press(&w.carol, &second, "Try moves").await;
    let board = w.tap(&w.carol, board.message(), "g1".parse().unwrap()).await;
    let board = w.tap(&w.carol, board.message(), "g2".parse().unwrap()).await;
    alt_text(board.privately("`g1 g2`").message())
        .says("White singles on d1, g1. Black singles on d3, g2");
    let undone = w.press(&w.carol, &board, "Undo").await;
    let back = w.press(&w.carol, undone.says("`g1`"), "Back to game").await;
    let end = w.press(&w.carol, back.says("step 2 of 5"), "⏭").await;
    assert_eq!(w.stored(1).await.moves.len(), 5);

    w.press(&w.carol, end.says("captures d3"), "Post as GIF").await;
    let posted = w.last_in_channel();
    assert!(posted.says("Posted by carol").files[0].bytes.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn a_review_is_made_once_and_names_a_missed_forced_win() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let script = script(Variant::Classic);
    let (last, earlier) = script.moves.split_last().unwrap();
    game.play(&w, &attangle::model::Line(earlier.to_vec()).to_string()).await;
    let position = w.stored(1).await.position;
    let blunder = position.placements().iter().next().unwrap();
    game.play(&w, &blunder.to_string()).await;
    game.resign(&w, [&game.white, &game.black][script.winner.index()]).await;

    let asked = w.act(w.bob.press(&game.last(&w), "Review")).await;
    let review = asked.privately("Reviewing game #1").original().unwrap();
    review.says(&format!("{blunder}` missed a forced win in 1"));
    picture(&review);

    w.restart().await;
    let again = w.run(&w.alice, "/review").await;
    assert_eq!(again.content(), review.content);
    let newest =
        again.message().buttons().into_iter().rfind(|it| it.label.parse::<u8>().is_ok()).unwrap();
    let key_move = w.press(&w.alice, &again, &newest.label).await;
    alt_text(key_move.says("missed a forced win").message())
        .says("Suggested move")
        .says(&last.target().to_string());
}

#[tokio::test]
async fn records_are_imported_as_people_bring_them() {
    let mut w = World::new().await;
    let pasted =
        w.run(&w.alice, "/import record:Our game 1. D1 d3 {hm} 2. d5 a1 3. d5+d1xd3").await;
    pasted
        .privately("Imported as #1")
        .says("I assumed Classic")
        .says("also fit Modern")
        .says("step 5 of 5");
    w.run(&w.alice, "/review game:1").await.privately("no result");
    w.run(&w.alice, "/import record:h1 a1").await.says("fit only Grand");

    let text = "\u{feff}[White \"**Zoë**\"]\r\n[Variant \"modern\"]\r\n\r\n1. c3 c4 0-1\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    w.act(w.alice.command("/import").attach("game.txt", utf16))
        .await
        .says("⚪ \\*\\*Zoë\\*\\* v ⚫ Black");
    let json = include_str!("../../../../rules/tests/rules/data/abstract-play.json");
    w.act(w.alice.command("/import").attach("game.json", json))
        .await
        .says("Imported as #4")
        .says("Modern");

    w.restart().await;
    w.run(&w.alice, "/replay game:3").await.says("Zoë");
    assert_eq!(w.alice.autocomplete("/review game:imp").await.choices().len(), 4);
    w.run(&w.bob, "/replay game:3").await.privately("no game #3");
    w.run(&w.alice, "/leaderboard variant:modern").await.says("Nobody is on it yet");
    assert_eq!(w.game(&w.alice, &w.bob, "").await.number, 5);
}

#[tokio::test]
async fn a_bad_import_says_where_and_why() {
    let w = World::new().await;
    w.run(&w.alice, "/import").await.privately("one or the other");
    let blocked = "[Variant \"classic\"]\n1. d1 d4\n2. a1 d2\n3. a1,d1-d4";
    let refusal = w.act(w.alice.command("/import").attach("game.txt", blocked)).await;
    refusal.privately("Line 4: White's move 3, \"a1,d1-d4\"").says("d2 stands between d1 and d4");

    let downloads = || {
        w.sandbox
            .requests()
            .iter()
            .filter(|it| it.route == attangle_sandbox::Route::Attachment)
            .count()
    };
    let padded = |length: usize| format!("c3{}", " ".repeat(length - 2));
    w.act(w.alice.command("/import").attach("big.txt", padded(65_537)))
        .await
        .privately("at most 64 KB");
    assert_eq!(downloads(), 1);
    w.act(w.alice.command("/import").attach("big.txt", padded(65_536))).await.privately("Imported");
}

#[tokio::test]
async fn a_ruling_that_overturns_the_board_shows_in_the_replay_and_the_record() {
    let w = World::new().await;
    let script = script(Variant::Classic);
    w.game(&w.alice, &w.bob, "").await.play(&w, &script.moves.to_string()).await;
    let awarded = !script.winner;
    let rule = format!("/admin rule game:1 winner:{awarded} reason:help was used");
    w.press(&w.alice, &w.run(&w.alice, &rule).await, "Award it").await;
    let end = w.press(&w.bob, &w.run(&w.bob, "/replay").await, "⏭").await;
    alt_text(end.message()).says(&format!("{awarded} has won"));
    let record = w.run(&w.bob, "/export").await;
    file_text(record.message()).says(&format!("ruling for {awarded}"));
}
