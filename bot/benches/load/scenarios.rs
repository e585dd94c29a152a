use std::time::Duration;

use attangle_sandbox::{Action, Answer, Member};
use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::{
    players::{Crowd, FIRST_PLAYER, Rate, TYPISTS, play},
    stage::Stage,
    timings::Timings,
};

const RUN: Duration = Duration::from_secs(20);
const BUSY: Rate = Rate::PerSecond(100.0);
/// Long enough for what the bot remembers of interactions to start expiring.
const SOAK_MINUTES: u32 = 30;

/// Unlike a bare `sleep`, it begins when it is first awaited, once the tables are seated.
async fn lasting(time: Duration) {
    sleep(time).await;
}

pub async fn moves(stage: &Stage) {
    match stage.stored_games {
        Some(count) => println!("With {count} stored games"),
        None => println!("The floor"),
    }
    play(stage, TYPISTS, Rate::FlatOut, lasting(RUN / 10)).await;
    println!("  flat out: {}", play(stage, TYPISTS, Rate::FlatOut, lasting(RUN)).await);
    println!("  paced:    {}", play(stage, TYPISTS, BUSY, lasting(RUN)).await);
    println!("  memory:   {}", stage.memory());
}

pub async fn taps(stage: &Stage) {
    println!("Tapped moves, timed by the tap");
    let crowd = Crowd { taps: true, ..TYPISTS };
    println!("  flat out: {}", play(stage, crowd, Rate::FlatOut, lasting(RUN)).await);
    println!("  paced:    {}", play(stage, crowd, BUSY, lasting(RUN)).await);
}

pub async fn tables(stage: &Stage) {
    println!("At 1,000 tables");
    let crowd = Crowd { tables: 1000, ..TYPISTS };
    println!("  flat out: {}", play(stage, crowd, Rate::FlatOut, lasting(RUN * 2)).await);
    println!("  paced:    {}", play(stage, crowd, BUSY, lasting(RUN)).await);
    println!("  memory:   {}", stage.memory());
}

pub async fn lists(stage: &Stage) {
    println!("Lists and searches, from command to reply");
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
    time(stage, "the veteran's page 200", |it| {
        it.press_id(page, r#"1:{"List":[["finished",1,null,null],199]}"#).forced()
    })
    .await;
    time(stage, "running in the server", |it| it.command("/games show:server")).await;
    for typed in ["4711", "p", "p4711", "p0", "p0 v p1"] {
        time(stage, &format!("a search for {typed}"), |it| {
            it.autocomplete(&format!("/replay game:{typed}"))
        })
        .await;
    }
}

pub async fn ladder(stage: &Stage) {
    println!("The ladder, from command to reply");
    let veteran = stage.members[0].mention();
    let asker = &stage.members[1];
    let page = &asker.command("/leaderboard").await.message().clone();
    time(stage, "first page", |it| it.command("/leaderboard")).await;
    for (name, number) in [("middle page", 500), ("last page", 999)] {
        let control = format!(r#"1:{{"Leaderboard":["classic",null,{number}]}}"#);
        time(stage, name, |it| it.press_id(page, &control).forced()).await;
    }
    time(stage, "a profile", |it| it.command("/profile")).await;
    time(stage, "the veteran's profile", |it| it.command(&format!("/profile {veteran}"))).await;
}

/// Has 200 members do something, one after another.
async fn time(stage: &Stage, name: &str, action: impl Fn(&Member) -> Action) {
    let mut times = Vec::new();
    for member in &stage.members[FIRST_PLAYER..][..200] {
        let reply = action(member).await;
        match &reply.answer {
            Answer::Choices(found) => assert!(!found.is_empty(), "{name} found nothing"),
            _ => assert!(
                ["###", "**"].iter().any(|heading| reply.content().starts_with(heading)),
                "{}",
                reply.content()
            ),
        }
        times.push(reply.elapsed);
    }
    println!("  {name}: {}", Timings::from_iter(times));
}

pub async fn neighbours(stage: &Stage) {
    println!("Other members' moves");
    println!("  while an old game is voided: {}", play(stage, TYPISTS, BUSY, void(stage)).await);
    println!("  while a member floods: {}", play(stage, TYPISTS, BUSY, flood(stage)).await);
    let measured = play(stage, TYPISTS, BUSY, play_computers(stage)).await;
    println!("  beside twenty games at level 5: {measured}");
    println!("  memory: {}", stage.memory());
}

/// Ends when the ratings have been recomputed without the server's third game.
async fn void(stage: &Stage) {
    let player = &stage.members[2];
    let standing = async || {
        let profile = player.command("/profile").await;
        let line = profile.content().lines().nth(1).unwrap();
        line.split(" · ").find(|part| part.ends_with('L')).unwrap().to_owned()
    };
    let before = standing().await;
    let question = stage.members[0].command("/admin void game:3 reason:a benchmark").await;
    stage.members[0].press(question.message(), "Void it").await;
    while standing().await == before {
        sleep(Duration::from_millis(300)).await;
    }
}

/// Sends 200 heavy commands a second, without waiting for the answers.
async fn flood(stage: &Stage) {
    let send = async |index: u32| {
        sleep(Duration::from_millis(5) * index).await;
        stage.members[0].command("/profile").await.content().contains("slow down")
    };
    let told = join_all((0..RUN.as_secs() as u32 * 200).map(send)).await;
    assert!(told.iter().filter(|&&is_told| is_told).count() > told.len() * 9 / 10);
}

async fn play_computers(stage: &Stage) {
    for member in &stage.members[10..30] {
        member.command("/computer level:5 colour:black").await;
    }
    sleep(RUN).await;
}

pub async fn soak(stage: &Stage) {
    println!("A long run");
    let watch = async {
        let started = Instant::now();
        for minute in 1..=SOAK_MINUTES {
            tokio::time::sleep_until(started + Duration::from_secs(60) * minute).await;
            println!("  minute {minute}: {}", stage.memory());
        }
    };
    println!("  {}", play(stage, TYPISTS, BUSY, watch).await);
}
