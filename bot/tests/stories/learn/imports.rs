//! What `/import` reads, and finding the import again.

use attangle::model::Span;
use attangle_sandbox::{Member, Profile, Reply};

use crate::support::{Text, World};

async fn import(w: &World, member: &Member, bytes: impl AsRef<[u8]>) -> Reply {
    w.act(member.command("/import").attach("game.txt", bytes.as_ref().to_vec())).await
}

#[tokio::test]
async fn ordinary_records_are_read() {
    let w = World::new().await;
    let json = include_str!("../../../../rules/tests/rules/data/abstract-play.json");
    let german = json.replace("Default board", "Standard-Spielfeld");
    import(&w, &w.bob, german).await.says("Modern · step");
    import(&w, &w.bob, "1. d1 d3? ± {slip} 2. d5").await.says("step 3 of 3").lacks("prose");
    import(&w, &w.bob, "1. d1 d3 2. d5 (2. a1 {nice :)} b1) 2... a1").await.says("step 4 of 4");
    let post = "1. d1 d3\nI thought about c3 here, but b2 looked weak.\n2. d5\nNow d3 is in danger.\n... f1";
    import(&w, &w.bob, post).await.says("step 4 of 4").says("prose on 2 lines, from line 2");
    let polish = b"[White \"\xafaneta\"]\n[Variant \"klasyczny\"]\n1. d1 d3";
    import(&w, &w.bob, polish).await.says("aneta").says("Classic · step").lacks("assumed");
}

#[tokio::test]
async fn polish_is_polish_and_agrees() {
    let w = World::new().await;
    let ola = w.server.add_member(Profile::new("ola").locale("pl"));
    import(&w, &ola, "[Position \"classic ..../..... w\"] c3").await.says("Liczba rzędów planszy");
    import(&w, &ola, "d1 d3 d5 a1 d1,d5-d3").await.says("**Białe** biją d3");
    for (variant, inflected) in
        [("classic", "Klasycznym"), ("modern", "Współczesnym"), ("grand", "Wielkim")]
    {
        let refusal = import(&w, &ola, format!("[Variant \"{variant}\"] a2 a2")).await;
        refusal.says(&format!("w wariancie {inflected}."));
    }
}

#[tokio::test]
async fn a_bare_command_takes_the_import_just_made() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3").await;
    w.run(&game.white, "/import record:a1 a2 1-0").await.says("Imported as #2");
    for member in [&w.alice, &game.white] {
        w.run(member, "/replay").await.says("Game #2");
        w.run(member, "/export").await.says("#2");
        w.run(member, "/review").await.says("#2");
    }
    w.run(&w.bob, "/replay").await.says("Game #1");

    w.pass(Span::minutes(1)).await;
    game.play(&w, "c4").await;
    w.run(&game.white, "/replay").await.says("Game #1");
    w.run(&w.alice, "/replay").await.says("Game #2");
    w.pass(Span::hours(1)).await;
    w.run(&w.alice, "/replay").await.says("Game #1");
    w.run(&w.alice, "/review").await.says("Game #2");

    w.run(&w.alice, "/import record:a1 a2 1-0").await;
    w.pass(Span::minutes(1)).await;
    game.resign(&w, &game.black).await;
    w.run(&w.alice, "/review").await.says("#1");
}

#[tokio::test]
async fn the_command_line_says_that_prose_was_skipped() {
    let post = "1. d1 d3\nI thought about c3 here, but b2 looked weak.\n2. d5";
    let finished = crate::support::process::Host::new().run(&["replay", "-"], post).await;
    finished.err.says("Lines skipped as prose: 2.");
}
