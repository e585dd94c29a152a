use attangle::model::Span;
use attangle_rules::Variant;
use attangle_sandbox::Route;

use crate::support::{Private, Text, World, alt_text, script};

#[tokio::test]
async fn a_whole_grand_game_is_played_by_taps_alone_across_a_restart() {
    let mut w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "variant:grand").await;
    let script = script(Variant::Grand);
    for (ply, &mv) in script.moves.iter().enumerate() {
        if ply == 20 {
            w.restart().await;
            w.pass(Span::days(2)).await;
        }
        let player = [&game.white, &game.black][ply % 2];
        let board =
            w.sandbox.messages(game.place).into_iter().rfind(|it| !it.files.is_empty()).unwrap();
        let answered =
            || w.sandbox.requests().iter().filter(|it| it.route == Route::Callback).count();
        let before = answered();
        let preview = w.tap(player, &board, mv).await;
        assert_eq!(answered() - before, 1, "{mv}");
        alt_text(preview.privately(&format!("Play `{mv}`")).message())
            .says(&format!("Last move {mv}."));
        assert_eq!(w.stored(1).await.moves.len(), ply);
        w.press(player, &preview, "Confirm").await;
        assert_eq!(game.last(&w).pinged.len(), 1);
    }
    game.last(&w).says("wins with 5 towers");
    for player in [&game.white, &game.black] {
        let [earlier @ .., _last] = &player.messages()[..] else { panic!("there are no messages") };
        assert_eq!(earlier.len(), script.moves.len());
        assert!(
            earlier
                .iter()
                .all(|it| !it.is_private() && it.components.is_empty() && it.files.is_empty())
        );
        assert!(earlier.iter().all(|it| !it.content.contains("to move")));
    }
    assert_eq!(w.stored(1).await.position, script.end);
}

#[tokio::test]
async fn an_old_board_changes_nothing_and_shows_the_present() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let first_board = game.last(&w);
    let [c3, d4] = ["c3", "d4"].map(|mv| mv.parse().unwrap());
    w.tap(&game.black, &first_board, c3).await.privately("**alice**'s turn");
    w.tap(&w.carol, &first_board, c3).await.privately("aren't playing");

    let preview = w.tap(&game.white, &first_board, c3).await;
    w.press(&game.white, &preview, "Confirm").await;

    game.play(&w, "c4").await;
    let old = w.tap(&game.white, &first_board, d4).await;
    alt_text(old.privately("earlier board").message()).says("Black singles on c4");
    assert_eq!(w.stored(1).await.moves.to_string(), "c3 c4");

    // What it shows can be played from.
    w.tap(&game.white, old.message(), d4).await.says("Play `d4`");

    // So can what an earlier release's row buttons bring up.
    let row =
        game.white.press_id(&first_board, r#"1:{"Pick":[{"Game":[1,2]},{"Row":3}]}"#).forced();
    w.tap(&game.white, w.act(row).await.message(), d4).await.says("Play `d4`");
}

#[tokio::test]
async fn typed_moves_are_previewed_for_those_who_ask() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let preferences = w.run(&w.alice, "/preferences").await;
    w.press(&w.alice, &preferences, "☐ Previews")
        .await
        .says("Preview and confirm every move: **on**");
    let preview = w.run(&game.white, "/move c3").await;
    assert!(w.stored(1).await.moves.is_empty());
    w.press(&game.white, preview.privately("Play `c3`"), "Confirm").await;
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);
}

#[tokio::test]
async fn more_offers_players_and_watchers_what_each_may_do() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let board = game.play(&w, "c3 c4").await;
    let mine = w.press(&game.white, &board, "More").await;
    w.press(&game.white, &mine, "Resign").await.privately("Resign game #1");
    let theirs = w.press(&w.carol, &board, "More").await;
    assert!(theirs.message().button("Resign").is_none());
    assert_eq!(
        w.press(&w.carol, &theirs, "Export").await.message().files[0].name,
        "attangle-1.txt"
    );
    w.act(w.carol.press_id(board.message(), r#"1:{"Resign":1}"#).forced())
        .await
        .privately("aren't playing");
    w.act(w.carol.press_id(board.message(), "9:future").forced())
        .await
        .privately("don't know that one");
}

#[tokio::test]
async fn twenty_tapped_placements_upload_at_most_120_kb_each() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let mut rng = fastrand::Rng::with_seed(0);
    let mut uploaded = 0;
    for player in [&game.white, &game.black].into_iter().cycle().take(20) {
        let points: Vec<_> = w.stored(1).await.position.placements().iter().collect();
        let point = rng.choice(points).unwrap().to_string();
        let preview = w.tap(player, &game.last(&w), point.parse().unwrap()).await;
        w.press(player, &preview, "Confirm").await;
        let board = game.last(&w);
        let shown = [preview.message(), &board];
        uploaded += shown.iter().flat_map(|it| &it.files).map(|file| file.size).sum::<usize>();
    }
    println!("{} bytes a move", uploaded / 20);
    assert!(uploaded / 20 <= 120_000);
}
