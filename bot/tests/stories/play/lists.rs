//! Finding any game again.

use std::process::Command;

use attangle::model::Span;
use attangle_sandbox::Member;

use crate::support::{Private, Text, World, file_text, labels, scratch_folder};

async fn suggested(w: &World, member: &Member, typed: &str) -> Vec<String> {
    let reply = w.act(member.autocomplete(&format!("/replay game:{typed}"))).await;
    reply.choices().iter().map(|it| it.name.clone()).collect()
}

#[tokio::test]
async fn any_game_is_listed_found_opened_and_exported() {
    let w = World::new().await;
    let zofia = w.server.add_member("Żaneta");
    w.win(&zofia, &w.carol).await;
    for _ in 0..27 {
        let game = w.game(&w.alice, &w.bob, "variant:modern").await;
        game.resign(&w, &game.white).await;
        w.pass(Span::minutes(1)).await;
    }
    w.game(&w.carol, &w.bob, "").await.play(&w, "d4").await;

    let first = w.press(&w.bob, &w.run(&w.bob, "/games").await, "Finished").await;
    let last = w.press(&w.bob, &w.press(&w.bob, first.says("#28 v alice"), "▶").await, "▶").await;
    assert!(last.says("Page 3").says("#2 v alice").message().button("▶").unwrap().disabled);
    w.run(&w.bob, "/games show:finished variant:classic").await.says("no such games");
    let theirs = w.run(&w.alice, "/games member:@carol opponent:@Żaneta").await;
    w.press(&w.alice, theirs.says("Finished · carol · v Żaneta").says("lost"), "#1")
        .await
        .says("step 0 of 2");
    let running = w.run(&zofia, "/games show:server").await;
    w.press(&zofia, running.says("#29 carol v bob").lacks("#28"), "#29").await.says("places on d4");
    w.run(&w.alice, "/games member:@bob show:imported").await.privately("private");

    for typed in ["żan", "ŻANETA", "carol v żaneta", "#1"] {
        assert!(
            suggested(&w, &w.alice, typed).await[0].starts_with("#1 Żaneta v carol"),
            "{typed}"
        );
    }

    let export = w.press(&w.bob, &last, "Export all").await;
    let text = file_text(export.says("Games: 27").message()).to_owned();
    let folder = scratch_folder();
    let replay = |text: &str| {
        std::fs::write(folder.path().join("games.txt"), text).unwrap();
        Command::new(env!("CARGO_BIN_EXE_attangle"))
            .arg("replay")
            .arg(folder.path().join("games.txt"))
            .output()
            .unwrap()
    };
    let checked = replay(&format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert!(checked.status.success());
    assert_eq!(String::from_utf8_lossy(&checked.stdout).lines().count(), 2 * 27);
    let checked = replay(&format!("{text}[Variant \"classic\"]\n\n1. d4 d4\n\n{text}"));
    assert!(!checked.status.success());
    String::from_utf8_lossy(&checked.stderr).says("Game 28").says("1 of 55 games");

    w.pass(Span::minutes(1)).await;
    w.sandbox.set_upload_limit(text.len() / 2);
    w.press(&w.bob, &last, "Export all").await.says("Games: 13").says("all that fit");
}

#[tokio::test]
async fn imports_are_told_apart_and_all_can_be_found() {
    let w = World::new().await;
    w.act(w.bob.command("/import").option("record", r#"[White "Oldest"] 1. d4 a1"#)).await;
    for point in ["a1", "a2", "a3", "a4", "b1", "b2"] {
        w.run(&w.bob, &format!("/import record:{point} g1")).await;
    }
    assert_eq!(
        suggested(&w, &w.bob, "oldest").await,
        ["#1 · imported · Oldest v Black · Classic · 2 moves"]
    );
    assert!(suggested(&w, &w.alice, "oldest").await.is_empty());
    let list = w.run(&w.bob, "/games show:imported").await;
    assert_eq!(labels(list.says("#7 · imported · b2 g1").message())[6], "#1");
}

#[tokio::test]
async fn a_game_is_found_by_names_as_they_are_typed_on_any_keyboard() {
    let w = World::new().await;
    let [pawel, styled, mary, ben] =
        ["Paweł", "𝓢𝓽𝓮𝓵𝓵𝓪", "Mary Jo", "Ben"].map(|name| w.server.add_member(name));
    for (one, other) in [(&mary, &ben), (&pawel, &styled)] {
        w.act(other.press(w.run(one, "/challenge").await.message(), "Accept")).await;
    }
    for (typed, number) in [
        ("pawel", 2),
        ("stella", 2),
        ("stella vs pawel", 2),
        ("mary jo ben", 1),
        ("@ben, mary_jo", 1),
    ] {
        let found = suggested(&w, &w.alice, typed).await;
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("#{number} ")),
            "{typed}: {found:?}"
        );
    }
    assert!(suggested(&w, &w.alice, "mary jo pawel").await.is_empty());
}
