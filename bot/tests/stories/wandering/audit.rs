//! What must hold after every step.

use attangle::{
    club::{Receipt, outbox},
    model::{ChallengeId, Game, TrackedMessage},
};
use attangle_sandbox::{ChannelId, Member, Message};
use serde_json::Value;

use crate::support::World;

pub fn places(world: &World) -> Vec<ChannelId> {
    let general = world.server.general();
    [general].into_iter().chain(world.sandbox.threads(general).iter().map(|it| it.id)).collect()
}

pub async fn games(world: &World) -> Vec<Game> {
    let mut db = world.service().app().read().await.unwrap();
    db.latest_games(world.server_id(), u32::MAX).await.unwrap()
}

fn public_messages(world: &World) -> Vec<Message> {
    places(world).into_iter().flat_map(|place| world.sandbox.messages(place)).collect()
}

/// Returns how many controls it found to check.
pub async fn check(world: &World, members: &[Member]) -> usize {
    let controls = check_controls(world).await;
    let everything = || {
        let direct = members.iter().flat_map(Member::dms).filter(|it| !it.is_private());
        public_messages(world).into_iter().chain(direct).collect::<Vec<_>>()
    };
    let before = everything();
    draw_everything_again(world).await;
    for (old, new) in before.iter().zip(everything()) {
        assert_eq!((&old.content, &old.components), (&new.content, &new.components));
    }
    controls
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
async fn check_controls(world: &World) -> usize {
    let games = games(world).await;
    let mut db = world.service().app().read().await.unwrap();
    let mut boards = Vec::new();
    for message in public_messages(world) {
        let ids = message.buttons().into_iter().filter_map(|it| it.custom_id);
        let controls: Vec<Value> = ids.map(|id| serde_json::from_str(&id[2..]).unwrap()).collect();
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
    boards.len()
}
