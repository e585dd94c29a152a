//! Leagues, and the steps that their stories share.

mod managing;
mod members;
mod results;
mod year;

use attangle::{
    club,
    club::{
        Actor, Announcer, Caller,
        compete::{Lineup, Roster},
        play,
        play::Seen,
    },
    model::{Game, LeagueId, Span},
};
use attangle_sandbox::{ChannelId, Member, Message, Reply};

use super::steps::last_saying;
use crate::support::{Private, World, direct};

pub const REST: Span = Span::days(3);

pub fn add_members<const N: usize>(w: &World, names: [&str; N]) -> [Member; N] {
    names.map(|name| w.server.add_member(name))
}

/// Creates "Club", which `players` join, and returns its sign-up.
pub async fn create(w: &World, options: &str, players: &[Member]) -> Message {
    let line = format!("/league create name:Club {options}");
    w.run(&w.alice, line.trim()).await.privately("open for sign-up");
    let poster = w.last_in_channel();
    for player in players {
        player.press(&poster, "Join").await.privately("You're in");
    }
    w.settle().await;
    poster
}

pub async fn start(w: &World, options: &str, players: &[Member]) -> Message {
    let poster = create(w, options, players).await;
    w.act(w.alice.press(&poster, "Start")).await;
    poster
}

/// The sign-up as it now reads.
pub fn poster_now(w: &World, poster: &Message) -> Message {
    w.sandbox.message(poster.id).unwrap()
}

pub async fn standings(w: &World, member: &Member) -> Reply {
    w.run(member, "/league standings").await
}

pub async fn field(w: &World) -> Lineup {
    Lineup::load(&mut w.service().app().read().await.unwrap(), LeagueId(1)).await.unwrap()
}

/// The latest edition.
pub async fn roster(w: &World) -> Roster {
    let latest = field(w).await.league.latest.unwrap();
    Roster::load(&mut w.service().app().read().await.unwrap(), latest).await.unwrap()
}

/// Such as `ann ben | cat dan`, in order of seeding.
pub async fn divisions(w: &World) -> String {
    let entrants = roster(w).await.entrants;
    let divisions = entrants.chunk_by(|a, b| a.division == b.division).map(|division| {
        division.iter().map(|it| it.member.name.as_str()).collect::<Vec<_>>().join(" ")
    });
    divisions.collect::<Vec<_>>().join(" | ")
}

pub fn thread(w: &World, edition: u32) -> ChannelId {
    let name = format!("🏆 Club #{edition}");
    w.sandbox.threads(w.server.general()).into_iter().find(|it| it.name == name).unwrap().id
}

pub fn final_table(w: &World, edition: u32, division: u32) -> Message {
    last_saying(w, thread(w, edition), &format!("Division {division}\n**Final standings"))
}

pub async fn running(w: &World) -> Vec<Game> {
    let edition = roster(w).await.tournament.id;
    w.service().app().read().await.unwrap().running_games_in(edition).await.unwrap()
}

pub fn has(game: &Game, name: &str) -> bool {
    game.players.iter().any(|player| player.member().unwrap().name == name)
}

/// Moves go straight to the club, since a year of them is too many to type.
async fn visit(w: &World, player: &attangle::model::Member) -> Caller {
    let app = w.service().app();
    let server = app.read().await.unwrap().club(w.server_id()).await.unwrap().unwrap();
    let actor = Actor {
        club: server.id,
        club_language: server.reported_language,
        user: player.user.unwrap(),
        name: player.name.clone(),
        language: player.language,
        ..direct::visit(app, 0).await.actor
    };
    club::identify(app, actor).await.unwrap()
}

/// Places a piece for whoever is to move.
pub async fn step(w: &World, game: &Game) -> Game {
    let mv = game.position.legal_moves().into_iter().find(|mv| !mv.is_capture()).unwrap();
    let mover = visit(w, game.to_move().member().unwrap()).await;
    let app = w.service().app();
    play::make_move(app, &mover, Seen::of(game), mv, |_| Announcer::Runner).await.unwrap().game
}

/// Both move, and `loser` resigns.
pub async fn lose(w: &World, game: &Game, loser: &str) {
    let game = step(w, &step(w, game).await).await;
    let loser = game.players.iter().find(|player| player.member().unwrap().name == loser).unwrap();
    play::resign(w.service().app(), &visit(w, loser.member().unwrap()).await, game.number, false)
        .await
        .unwrap();
}

/// Plays the running games between those named, each of whom beats all who follow them. The
/// `upsets`, each a winner and a loser, are the exceptions.
pub async fn play_with_upsets(w: &World, strongest_first: &str, upsets: &[[&str; 2]]) {
    for game in running(w).await {
        let names = strongest_first.split(' ').filter(|name| has(&game, name));
        if let [stronger, weaker] = names.collect::<Vec<_>>()[..] {
            lose(w, &game, if upsets.contains(&[weaker, stronger]) { stronger } else { weaker })
                .await;
        }
    }
    w.settle().await;
}

pub async fn play(w: &World, strongest_first: &str) {
    play_with_upsets(w, strongest_first, &[]).await;
}

/// Everyone else moves, and the games of `absent` run out of time.
pub async fn wait_out(w: &World, absent: &str) {
    for game in
        running(w).await.iter().filter(|game| game.to_move().member().unwrap().name != absent)
    {
        step(w, game).await;
    }
    w.settle().await;
    w.pass(Span::days(3)).await;
}

/// The command that awards the latest game between these two to the first.
pub async fn award(w: &World, winner: &str, loser: &str) -> (i64, String) {
    let games = super::steps::games(w).await;
    let game = games.iter().find(|game| has(game, winner) && has(game, loser)).unwrap();
    let colour = if game.players[0].member().unwrap().name == winner { "white" } else { "black" };
    (game.number.0, format!("/admin rule game:{} winner:{colour} reason:Appeal", game.number))
}
