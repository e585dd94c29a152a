use attangle::{
    club::{App, Clock, compete, play, presence},
    model::{ClubId, Game, Rating, Span, Time},
};
use attangle_rules::Variant;

use crate::support::{
    direct::{open, play, start, visit},
    scratch_folder,
};

async fn ratings(app: &App) -> Vec<(String, Rating)> {
    let table = compete::table(app, ClubId(1), Variant::Classic, None).await.unwrap().unwrap();
    let mut db = app.read().await.unwrap();
    let mut standings = Vec::new();
    while let page @ [_, ..] = &db.standings(table, standings.len() as u32, 2).await.unwrap()[..] {
        standings.extend_from_slice(page);
    }
    for listed in &standings {
        let own = db.standing(table, listed.member.id).await.unwrap().unwrap();
        assert_eq!(
            (own.rank, own.index),
            (listed.rank, listed.index),
            "pages and a member's own place agree"
        );
    }
    standings.into_iter().map(|it| (it.member.name, it.rating)).collect()
}

/// Plays the same seeded games. With `recomputing`, ladders are rebuilt all the while.
async fn ratings_after_a_history(recomputing: bool) -> Vec<(String, Rating)> {
    let folder = scratch_folder();
    let clock = Clock::manual(Time(0));
    let app = &open(&folder.path().join("club.db"), &clock).await;
    let mut random = fastrand::Rng::with_seed(8);
    let mut games: Vec<(Game, usize)> = Vec::new();
    for _ in 0..40 {
        let white = random.usize(..9);
        let game = start(app, white, (white + random.usize(1..9)) % 9).await.unwrap();
        play(app, game.number.0, "a1 g4").await;
        games.push((game, white));
    }
    random.shuffle(&mut games);

    let is_over = std::cell::Cell::new(false);
    let finish = async {
        for (game, loser) in &games {
            clock.advance(Span::minutes(random.i64(0..60)));
            play::resign(app, &visit(app, *loser).await, game.number, false).await.unwrap();
        }
        is_over.set(true);
    };
    let recompute = async {
        while recomputing && !is_over.get() {
            compete::recompute(app, games[0].0.id).await.unwrap();
        }
    };
    presence::beat(app).await.unwrap();
    tokio::join!(finish, recompute);
    ratings(app).await
}

#[tokio::test]
async fn ratings_recomputed_while_games_finish_equal_the_running_ones() {
    let running = ratings_after_a_history(false).await;
    assert_eq!(running.iter().map(|(_, rating)| rating.wins).sum::<u32>(), 40);
    assert_eq!(ratings_after_a_history(true).await, running);
}
