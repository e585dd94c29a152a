//! For tests that talk to the club directly, with no Discord at all.

use std::path::Path;

use attangle::{
    club,
    club::{
        Actor, Announcer, App, Caller, Clock, Result, Venue, play,
        play::{Acceptance, Offer, Offered, Seen},
        presence,
    },
    model::{ChannelId, ClubId, Game, GameNumber, InteractionId, Language, Place, Thread, UserId},
    store::Store,
};
use attangle_rules::Colour;

pub async fn open(database: &Path, clock: &Clock) -> App {
    super::lay_down_schema(database).await;
    let app = App::new(Store::open(database).await.unwrap(), clock.clone()).unwrap();
    presence::set_connected(&app, true);
    app
}

/// A new interaction from an organiser in server 1. Each may make one change.
pub async fn visit(app: &App, user: usize) -> Caller {
    let actor = Actor {
        interaction: InteractionId(fastrand::i64(1..)),
        club: ClubId(1),
        club_language: Language::ENGLISH,
        user: UserId(user as i64 + 1),
        name: format!("player {user}"),
        language: Language::ENGLISH,
        channel: ChannelId(1),
        is_organiser: true,
        roles: Vec::new(),
        own_name: String::new(),
        venue: Venue::Server(ClubId(1)),
    };
    club::identify(app, actor).await.unwrap()
}

pub async fn game(app: &App, number: i64) -> Game {
    play::game(app, &visit(app, 0).await, GameNumber(number)).await.unwrap()
}

pub async fn play(app: &App, number: i64, moves: &str) {
    for mv in moves.split_whitespace() {
        let game = game(app, number).await;
        let mover = visit(app, game.to_move().user().unwrap().0 as usize - 1).await;
        play::make_move(app, &mover, Seen::of(&game), mv.parse().unwrap(), |_| Announcer::Runner)
            .await
            .unwrap();
    }
}

pub fn place() -> Place {
    Place::new(ChannelId(1), Thread::Wanted(None))
}

/// An open challenge, in which the challenger is White.
pub async fn challenge(app: &App, user: usize) -> Result<Offered> {
    let offer = Offer { colour: Some(Colour::White), ..Offer::default() };
    play::challenge(app, &visit(app, user).await, offer, ChannelId(1), Announcer::Runner).await
}

pub async fn start(app: &App, white: usize, black: usize) -> Result<Game> {
    let offered = challenge(app, white).await?;
    play::accept(
        app,
        &visit(app, black).await,
        offered.challenge.id,
        place(),
        Acceptance::EvenIfUnrated,
    )
    .await
}
