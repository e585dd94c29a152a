//! A server's past: rated members and finished games.

use std::path::Path;

use attangle::{
    club::{App, Clock, compete},
    model::{
        ChannelId, ClubId, Ending, Game, GameId, GameResult, Language, Member, Place, Side, Span,
        Terms, Thread, Time, TimeControl, UserId,
    },
    store::{Durability, Store},
};
use attangle_rules::{Position, Variant};
use fastrand::Rng;

use crate::scripts::random_game;

/// The first member plays one game in this many, and so has the slowest profile.
const VETERANS_SHARE: usize = 50;

/// Stores `count` rated Classic games, over the last two years, in which every member has played.
pub async fn write(database: &Path, server: ClubId, users: &[UserId], count: usize) {
    let store = Store::open(database).await.unwrap();
    let mut tx = store.write(Durability::Lazy).await.unwrap();
    tx.save_reported_language(server, Language::ENGLISH).await.unwrap();
    let mut members = Vec::new();
    for (index, &user) in users.iter().enumerate() {
        let member = Member { user: Some(user), name: format!("p{index}"), ..Member::default() };
        members.push(Member { id: tx.enrol(server, &member).await.unwrap(), ..member });
    }

    let mut rng = Rng::with_seed(0);
    let now = Time::system();
    let terms = Terms::new(Variant::Classic, TimeControl::Standard, true);
    for index in 0..count {
        let white = index % members.len();
        let is_veterans = index % VETERANS_SHARE == 1;
        let black =
            if is_veterans { 0 } else { (white + rng.usize(1..members.len())) % members.len() };
        let players = [white, black].map(|seat| members[seat].clone());
        let at = now - Span(Span::days(730).0 / count as i64) * (count - index) as i64;
        let place = Place::new(ChannelId(1), Thread::Open(ChannelId(2 + index as i64)));
        let mut game = Game::new(server, players.map(Side::from), terms, place, at);
        tx.add_game(&mut game).await.unwrap();

        game.moves = random_game(terms.variant, &mut rng);
        let end = game.moves.replay(Position::new(terms.variant)).unwrap();
        let result = GameResult {
            winner: end.outcome().map(|outcome| outcome.winner),
            ending: Ending::Towers,
            at,
            order: tx.next_finish_order(server).await.unwrap(),
            reason: None,
        };
        game.result = Some(result.clone());
        tx.save_game(&game).await.unwrap();
        tx.save_thread(&game).await.unwrap();
        tx.save_result(&game, &result).await.unwrap();
    }
    tx.commit().await.unwrap();

    let app = App::new(store, Clock::system()).unwrap();
    compete::recompute(&app, GameId(1)).await.unwrap();
    app.close().await.unwrap();
}
