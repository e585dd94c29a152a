//! What must hold after every step.

use attangle::{
    club::{Receipt, outbox},
    model::{ChallengeId, ClubId, Game, TrackedMessage},
};
use attangle_sandbox::{ChannelId, Member, Message};
use serde_json::Value;

use super::{OTHER_SERVER, STRANGERS, invariants::user};
use crate::support::{Text, World};

pub fn places(world: &World) -> Vec<ChannelId> {
    let general = world.server.general();
    [general].into_iter().chain(world.sandbox.threads(general).iter().map(|it| it.id)).collect()
}

/// The server's, newest first, and then the global club's.
pub async fn games(world: &World) -> Vec<Game> {
    let mut db = world.service().app().read().await.unwrap();
    let mut games = db.latest_games(world.server_id(), u32::MAX).await.unwrap();
    games.extend(db.latest_games(ClubId::GLOBAL, u32::MAX).await.unwrap());
    games
}

fn public_messages(world: &World) -> Vec<Message> {
    places(world).into_iter().flat_map(|place| world.sandbox.messages(place)).collect()
}

pub async fn check(world: &World, members: &[Member]) {
    check_controls(world).await;
    check_global_boards(world, members).await;
    check_reviews(world).await;
    for member in members {
        let seen = places(world).into_iter().flat_map(|place| member.at(place).messages());
        seen.chain(member.dms()).for_each(|message| check_names(&message));
    }
    let everything = || {
        let direct = members.iter().flat_map(Member::dms).filter(|it| !it.is_private());
        public_messages(world).into_iter().chain(direct).collect::<Vec<_>>()
    };
    let before = everything();
    draw_everything_again(world).await;
    // An edit pings nobody, and so names whom the message had mentioned.
    let text = |message: &Message| {
        members
            .iter()
            .fold(message.content.clone(), |text, it| text.replace(&it.mention(), &it.name()))
    };
    for (old, new) in before.iter().zip(everything()) {
        assert_eq!((text(old), &old.components), (text(&new), &new.components));
    }
}

async fn draw_everything_again(world: &World) {
    let app = world.service().app();
    let mut db = app.read().await.unwrap();
    let mut unknown = Vec::new();
    for (server, subject) in db.tracked_subjects().await.unwrap() {
        for live in db.tracked_messages(subject).await.unwrap() {
            unknown.push(Receipt::Shown(server, TrackedMessage { fingerprint: None, ..live }));
        }
    }
    drop(db);
    outbox::record(app, unknown).await.unwrap();
    world.settle().await;
}

/// A message that the bot has stopped keeping true must offer nothing that has lapsed.
async fn check_controls(world: &World) {
    let mut games = games(world).await;
    games.retain(|game| !game.club.is_global());
    let mut db = world.service().app().read().await.unwrap();
    let mut boards = Vec::new();
    for message in public_messages(world) {
        let ids = message.buttons().into_iter().filter_map(|it| it.custom_id);
        let options = message.menus().into_iter().flat_map(|menu| menu.options).map(|it| it.value);
        let controls: Vec<Value> = ids.chain(options).map(|id| control(&id)).collect();
        let find = |pointer| controls.iter().find_map(|it| it.pointer(pointer));
        if let Some(id) = find("/Accept").and_then(Value::as_i64) {
            let challenge = db.challenge(ChallengeId(id)).await.unwrap();
            assert!(challenge.is_some_and(|it| it.is_open(world.clock.now())), "{message:?}");
        }
        for pointer in ["/Pick/0/Game", "/AnswerTakeback/0", "/Claim"] {
            let Some(seen) = find(pointer) else { continue };
            let game = games.iter().find(|game| seen[0] == game.number.0).unwrap();
            assert!(game.is_running() && seen[1] == game.revision, "{message:?}");
            assert!(!boards.contains(&(pointer, game.number)), "a second {message:?}");
            boards.push((pointer, game.number));
        }
    }
    for game in games.iter().filter(|game| game.is_running() && game.terms.level.is_none()) {
        let has_board = boards.contains(&("/Pick/0/Game", game.number));
        assert!(has_board, "no board offers a move in game {}", game.number);
    }
}

/// What stands between a control's version and any club that it names.
fn control(id: &str) -> Value {
    serde_json::Deserializer::from_str(&id[2..]).into_iter().next().unwrap().expect(id)
}

pub fn check_names(message: &Message) {
    let mut text = format!("{} {:?}", message.content, message.components);
    for file in &message.files {
        text += file.alt_text.as_deref().unwrap_or_default();
        text += std::str::from_utf8(&file.bytes).unwrap_or_default();
    }
    for name in STRANGERS.into_iter().chain([OTHER_SERVER]) {
        text.lacks(name);
    }
}

/// A review is of the game as it now stands, whatever has been ruled and lifted since.
async fn check_reviews(world: &World) {
    let games = games(world).await;
    let mut db = world.service().app().read().await.unwrap();
    for game in games.iter().filter(|game| !game.is_running()) {
        let Some(review) = db.review(game.club, game.number).await.unwrap() else { continue };
        assert_eq!(review.white_chances.len(), game.moves.len() + 1, "game {}", game.number);
    }
}

/// A global game is shown in direct messages alone, so its player to move must find it there.
async fn check_global_boards(world: &World, members: &[Member]) {
    for game in games(world).await.iter().filter(|it| it.club.is_global() && it.is_running()) {
        let mover = members.iter().find(|it| game.to_move().user() == Some(user(it))).unwrap();
        let is_held_back = game.turn.is_unseen
            || game.terms.level.is_some()
            || game.to_move().member().is_some_and(|it| it.preferences.quiet_hours.is_some());
        let seen = format!(r#"{{"Game":[{},{}]}}"#, game.number, game.revision);
        let mut options =
            mover.dms().into_iter().flat_map(|it| it.menus()).flat_map(|it| it.options);
        assert!(
            is_held_back || options.any(|it| it.value.contains(&seen)),
            "global game {}",
            game.number
        );
    }
}
