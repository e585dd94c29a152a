//! For tests that talk to the club directly, with no Discord at all.

use std::path::Path;

use attangle::{
    club::{Acceptance, Actor, Announcer, Clock, Club, Offer, Offered, Result, Seen, Visit},
    model::{
        ChannelId, Game, GameNumber, InteractionId, Language, Place, ServerId, Thread, UserId,
    },
    store::Store,
};
use attangle_rules::Colour;

pub async fn open(database: &Path, clock: &Clock) -> Club {
    let club = Club::new(Store::open(database).await.unwrap(), clock.clone()).unwrap();
    club.set_connected(true);
    club
}

/// A new interaction from an organiser in server 1. Each may make one change.
pub async fn visit(club: &Club, user: usize) -> Visit {
    let actor = Actor {
        interaction: InteractionId(fastrand::i64(1..)),
        server: ServerId(1),
        server_language: Language::English,
        user: UserId(user as i64 + 1),
        name: format!("player {user}"),
        language: Language::English,
        channel: ChannelId(1),
        is_organiser: true,
        roles: Vec::new(),
        is_direct: false,
    };
    club.visit(actor).await.unwrap()
}

pub async fn game(club: &Club, number: i64) -> Game {
    club.game(&visit(club, 0).await, GameNumber(number)).await.unwrap()
}

pub async fn play(club: &Club, number: i64, moves: &str) {
    for mv in moves.split_whitespace() {
        let game = game(club, number).await;
        let mover = visit(club, game.to_move().user.unwrap().0 as usize - 1).await;
        club.play(&mover, Seen::of(&game), mv.parse().unwrap(), |_| Announcer::Runner)
            .await
            .unwrap();
    }
}

pub fn place() -> Place {
    Place::new(ChannelId(1), Thread::Wanted(None))
}

/// An open challenge, in which the challenger is White.
pub async fn challenge(club: &Club, user: usize) -> Result<Offered> {
    let offer = Offer { colour: Some(Colour::White), ..Offer::default() };
    club.challenge(&visit(club, user).await, offer, ChannelId(1), Announcer::Runner).await
}

pub async fn start(club: &Club, white: usize, black: usize) -> Result<Game> {
    let offered = challenge(club, white).await?;
    club.accept(&visit(club, black).await, offered.challenge.id, place(), Acceptance::EvenIfUnrated)
        .await
}
