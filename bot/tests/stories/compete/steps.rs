//! Steps that several of these stories take.

use attangle::model::Game;
use attangle_sandbox::{ChannelId, Member, Message, Reply};

use crate::support::{Match, Private, Text, World};

/// Runs a command that asks first, and says yes.
pub async fn confirm(w: &World, member: &Member, line: &str) -> Reply {
    let question = w.run(member, line).await;
    w.press(member, &question, &question.message().buttons()[0].label).await
}

/// Confirms twice, as two quick taps would, and returns both answers.
pub async fn confirm_twice(w: &World, member: &Member, question: &Reply) -> [Reply; 2] {
    let tap = || member.press(question.message(), &question.message().buttons()[0].label);
    let [first, second] = [tap(), tap()];
    [w.act(first).await, w.act(second).await]
}

pub fn posts_saying(w: &World, channel: ChannelId, text: &str) -> Vec<Message> {
    w.sandbox.messages(channel).into_iter().filter(|it| it.content.contains(text)).collect()
}

pub fn last_saying(w: &World, channel: ChannelId, text: &str) -> Message {
    posts_saying(w, channel, text).pop().unwrap_or_else(|| panic!("nothing says {text:?}"))
}

/// Creates "Cup", which `players` join, and returns its sign-up.
pub async fn sign_up(w: &World, options: &str, players: &[Member]) -> Message {
    w.run(&w.alice, format!("/tournament create name:Cup {options}").trim())
        .await
        .privately("open for sign-up");
    let poster = w.last_in_channel();
    for player in players {
        w.act(player.press(&poster, "Join")).await.says(&player.name());
    }
    poster
}

/// Starts "Cup" with these players.
pub async fn start_cup(w: &World, players: &[&Member]) {
    sign_up(w, "", &players.iter().copied().cloned().collect::<Vec<_>>()).await;
    w.run(&w.alice, "/tournament start").await;
}

/// The sign-up as it now reads.
pub fn poster(w: &World) -> Message {
    last_saying(w, w.server.general(), "Entrants (")
}

pub fn event_thread(w: &World) -> ChannelId {
    w.sandbox.threads(w.server.general()).into_iter().find(|it| it.name == "🏆 Cup").unwrap().id
}

pub async fn games(w: &World) -> Vec<Game> {
    w.service().app().read().await.unwrap().latest_games(w.server_id(), 2000).await.unwrap()
}

/// The event's game between two members, who play it from wherever they are.
pub async fn between(w: &World, a: &Member, b: &Member) -> Match {
    let names =
        |game: &Game| game.players.clone().map(|player| player.member().unwrap().name.clone());
    let game = games(w).await.into_iter().find(|game| {
        game.tournament.is_some()
            && names(game).contains(&a.name())
            && names(game).contains(&b.name())
    });
    let game = game.unwrap();
    let [white, black] = if names(&game)[0] == a.name() { [a, b] } else { [b, a] };
    Match { number: game.number.0, place: a.channel(), white: white.clone(), black: black.clone() }
}

pub async fn beat(w: &World, winner: &Member, loser: &Member) -> Match {
    let game = between(w, winner, loser).await;
    game.play(w, "a1 g4").await;
    game.resign(w, loser).await;
    game
}

/// The command that awards `game` to `winner`.
pub fn award(game: &Match, winner: &Member) -> String {
    let colour = if game.white.id() == winner.id() { "white" } else { "black" };
    format!("/admin rule game:{} winner:{colour} reason:Appeal", game.number)
}
