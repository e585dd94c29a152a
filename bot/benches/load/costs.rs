//! What one tapped move asks of Discord, counted in the sandbox's log of requests.

use std::time::Duration;

use attangle::model::Line;
use attangle_rules::{Position, Variant};
use attangle_sandbox::{Action, ChannelKind, LoggedRequest, Member, Message, Route};
use fastrand::Rng;

use crate::{
    players::tap_whole_move,
    stage::{Program, Stage},
};

/// Too few to end a game, whose result is no move's cost.
const MOVES: usize = 8;

pub async fn count(program: Program) {
    println!("{program}, for each tapped move");
    let stage = &Stage::recorded(program).await;
    let kinds = [
        ("live", Some("live")),
        ("correspondence", Some("standard")),
        ("against the computer, with its reply", None),
    ];
    for ((name, clock), pair) in kinds.into_iter().zip(stage.members.chunks(2)) {
        let channel = stage.server.add_channel("table", ChannelKind::Text);
        let mut players = vec![pair[0].at(channel)];
        if let Some(clock) = clock {
            players.push(pair[1].at(channel));
            let line =
                format!("/challenge opponent:{} colour:white clock:{clock}", pair[1].mention());
            players[1].press(players[0].command(&line).await.message(), "Accept").await;
        } else {
            players[0].command("/computer level:1 colour:white").await;
        }
        settle(stage).await;
        let before = stage.sandbox.requests().len();
        let mut rng = Rng::with_seed(0);
        for (made, player) in players.iter().cycle().take(MOVES).enumerate() {
            let moves = moves_so_far(stage).await;
            assert_eq!(moves.len(), made * 2 / players.len());
            let position = moves.replay(Position::new(Variant::Classic)).unwrap();
            let mv = rng.choice(position.legal_moves()).unwrap();
            let act = async |action: Action| action.await;
            tap_whole_move(stage, player, &board(stage, player), mv, act).await;
            settle(stage).await;
        }
        println!("  {name}: {}", summary(&stage.sandbox.requests()[before..]));
    }
}

/// A handler's last requests may follow its jobs.
async fn settle(stage: &Stage) {
    loop {
        let before = stage.sandbox.counts().requests;
        tokio::time::sleep(Duration::from_millis(150)).await;
        stage.settle().await;
        if stage.sandbox.counts().requests == before {
            return;
        }
    }
}

async fn moves_so_far(stage: &Stage) -> Line {
    let newest =
        sqlx::query_scalar::<_, String>("SELECT moves FROM games ORDER BY id DESC LIMIT 1");
    newest.fetch_one(&mut stage.database().await).await.unwrap().parse().unwrap()
}

/// The newest that the player can see, in their channel or its thread.
fn board(stage: &Stage, player: &Member) -> Message {
    let threads = stage.sandbox.threads(player.channel()).into_iter().map(|thread| thread.id);
    let messages = threads.chain([player.channel()]).flat_map(|place| player.at(place).messages());
    let boards = messages.filter(|it| !it.files.is_empty() && !it.components.is_empty());
    boards.max_by_key(|board| board.id).unwrap()
}

fn summary(requests: &[LoggedRequest]) -> String {
    use Route::{Callback, DeleteResponse, EditResponse, FollowUp, GetResponse};
    let each = |counts: fn(&&LoggedRequest) -> bool| {
        requests.iter().filter(counts).count() as f64 / MOVES as f64
    };
    format!(
        "{:.2} interactions, {:.2} pictures, {:.2} requests that count toward the global limit",
        each(|it| it.route == Callback),
        each(|it| [&it.body, &it.body["data"]]
            .iter()
            .any(|body| body["attachments"][0].is_object())),
        each(|it| !matches!(
            it.route,
            Callback | DeleteResponse | EditResponse | FollowUp | GetResponse
        )),
    )
}
