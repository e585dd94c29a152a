//! Tables, lists and searches in a server with a history, from command to reply.

use attangle_sandbox::{Action, Answer, Member};

use crate::{players::FIRST_PLAYER, scaled, stage::Stage, timings::Timings};

pub async fn lists(stage: &Stage) {
    println!(
        "Lists and searches, with {} members and {} games",
        stage.members.len(),
        stage.stored_games
    );
    let veteran = stage.members[0].mention();
    let page = &stage.members[1].command("/games show:finished").await.message().clone();
    for (name, options) in [
        ("one's own games", String::new()),
        ("the veteran's", format!("member:{veteran}")),
        ("the veteran's in a variant never played", format!("member:{veteran} variant:grand")),
        ("the veteran's against one member", format!("member:{veteran} opponent:@p1")),
    ] {
        time(stage, name, |it| it.command(&format!("/games show:finished {options}"))).await;
    }
    let late =
        format!(r#"1:{{"List":[["finished",1,null,null],{}]}}"#, stage.stored_games / 500 - 1);
    time(stage, "one of the veteran's last pages", |it| it.press_id(page, &late).forced()).await;
    time(stage, "running in the server", |it| it.command("/games show:server")).await;
    for typed in ["271", "p", "p271", "p0", "p0 v p1"] {
        let keystroke = |it: &Member| it.autocomplete(&format!("/replay game:{typed}"));
        time(stage, &format!("a search for {typed}"), keystroke).await;
    }
}

pub async fn ladder(stage: &Stage) {
    println!("The ladder, with {} members and {} games", stage.members.len(), stage.stored_games);
    let veteran = stage.members[0].mention();
    let page = &stage.members[1].command("/leaderboard").await.message().clone();
    let pages = stage.members.len() / 10;
    time(stage, "first page", |it| it.command("/leaderboard")).await;
    for (name, number) in [("middle page", pages / 2), ("last page", pages - 1)] {
        let control = format!(r#"1:{{"Leaderboard":["classic",null,{number}]}}"#);
        time(stage, name, |it| it.press_id(page, &control).forced()).await;
    }
    time(stage, "a profile", |it| it.command("/profile")).await;
    time(stage, "the veteran's profile", |it| it.command(&format!("/profile {veteran}"))).await;
}

/// Has 200 members do something, one after another.
async fn time(stage: &Stage, name: &str, action: impl Fn(&Member) -> Action) {
    let mut times = Vec::new();
    for member in &stage.members[FIRST_PLAYER..][..scaled(200)] {
        let reply = action(member).await;
        if let Answer::Choices(found) = &reply.answer {
            assert!(!found.is_empty(), "{name} found nothing");
        } else {
            assert!(reply.content().starts_with(['#', '*']), "{}", reply.content());
        }
        times.push(reply.elapsed);
    }
    println!("  {name}: {}", Timings::from_iter(times));
}
