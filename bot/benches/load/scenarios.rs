use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::{
    players::{Crowd, Rate, TYPISTS, play},
    run_time, scaled,
    stage::{Program, Stage},
};

/// Long enough for what the bot remembers of interactions to start expiring.
const SOAK_MINUTES: usize = 30;

pub fn busy() -> Rate {
    Rate::PerSecond(scaled(100) as f64)
}

/// Unlike a bare `sleep`, it begins when it is first awaited, once the tables are seated.
async fn lasting(time: Duration) {
    sleep(time).await;
}

pub async fn moves(stage: &Stage) {
    println!("{}", stage.program);
    play(stage, TYPISTS, Rate::FlatOut, lasting(run_time() / 10)).await;
    println!(
        "  typed, flat out:  {}",
        play(stage, TYPISTS, Rate::FlatOut, lasting(run_time())).await
    );
    println!("  typed, paced:     {}", play(stage, TYPISTS, busy(), lasting(run_time())).await);
    if stage.program != Program::Floor {
        let crowd = Crowd { taps: true, ..TYPISTS };
        println!(
            "  tapped, flat out: {}",
            play(stage, crowd, Rate::FlatOut, lasting(run_time())).await
        );
    }
    println!("  memory: {}", stage.memory());
}

pub async fn tables(stage: &Stage) {
    println!("At {} tables, with {} stored games", scaled(1000), stage.stored_games);
    let crowd = Crowd { tables: scaled(1000), ..TYPISTS };
    println!("  flat out: {}", play(stage, crowd, Rate::FlatOut, lasting(run_time())).await);
    println!("  paced:    {}", play(stage, crowd, busy(), lasting(run_time())).await);
    println!("  memory:   {}", stage.memory());
}

pub async fn neighbours(stage: &Stage) {
    println!("Other members' moves");
    println!("  while an old game is voided: {}", play(stage, TYPISTS, busy(), void(stage)).await);
    println!("  while a member floods: {}", play(stage, TYPISTS, busy(), flood(stage)).await);
    let measured = play(stage, TYPISTS, busy(), play_computers(stage)).await;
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
    let told = join_all((0..run_time().as_secs() as u32 * 200).map(send)).await;
    assert!(told.iter().filter(|&&is_told| is_told).count() > told.len() * 9 / 10);
}

async fn play_computers(stage: &Stage) {
    for member in &stage.members[10..30] {
        member.command("/computer level:5 colour:black").await;
    }
    sleep(run_time()).await;
}

pub async fn soak(stage: &Stage) {
    println!("A long run");
    let watch = async {
        let started = Instant::now();
        for minute in 1..=scaled(SOAK_MINUTES) as u32 {
            tokio::time::sleep_until(started + Duration::from_secs(60) * minute).await;
            println!("  minute {minute}: {}", stage.memory());
        }
    };
    println!("  {}", play(stage, TYPISTS, busy(), watch).await);
}
