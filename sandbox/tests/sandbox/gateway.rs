use std::time::Duration;

use attangle_sandbox::{ChannelKind, Error, Sandbox, StartError};
use serde_json::json;

use crate::raw::{Rig, Socket, id};

#[tokio::test]
async fn a_wrong_identify_is_closed_with_its_code() {
    let sandbox = Sandbox::options().shards(2).start().await.unwrap();
    for (data, code) in [
        (json!({ "token": "wrong", "intents": 1, "shard": [0, 2] }), 4004),
        (json!({ "intents": 1 << 15, "shard": [0, 2] }), 4014),
        (json!({ "intents": 1, "shard": [0, 1] }), 4010),
        (json!({ "intents": 1, "shard": [2, 2] }), 4010),
        (json!({ "intents": 1 }), 4011),
    ] {
        assert_eq!(Socket::greet(&sandbox, 2, data).await.next().await, Err(code));
    }
}

#[tokio::test]
async fn each_shard_hears_only_of_its_own_servers() {
    let sandbox = Sandbox::options().shards(2).start().await.unwrap();
    let servers = [sandbox.add_server("First"), sandbox.add_server("Second")];
    for (shard, server) in servers.iter().enumerate() {
        let identify = json!({ "intents": 1, "shard": [shard, 2] });
        let mut socket = Socket::greet(&sandbox, 2, identify).await;
        let listed = json!([{ "id": server.id(), "unavailable": true }]);
        assert_eq!(socket.event("READY").await["guilds"], listed);
        servers[1 - shard].add_channel("theirs", ChannelKind::Text);
        server.add_channel("ours", ChannelKind::Text);
        assert_eq!(socket.event("CHANNEL_CREATE").await["name"], "ours");
    }
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let sandbox = Sandbox::start().await;
    let mut socket = Socket::greet(&sandbox, 2, json!({ "intents": 1 })).await;
    let resume = json!({ "session_id": socket.event("READY").await["session_id"], "seq": 1 });
    socket.send(1, json!(1)).await;
    assert_eq!(socket.next().await.unwrap()["op"], 11);
    sandbox.drop_gateway(true);
    assert_eq!(socket.next().await, Err(4000));

    let club = sandbox.add_server("Club");
    let mut socket = Socket::greet(&sandbox, 6, resume.clone()).await;
    assert_eq!(id(&socket.event("GUILD_CREATE").await), club.id().to_string());
    assert_eq!(socket.next().await.unwrap()["t"], "RESUMED");

    sandbox.drop_gateway(false);
    let refusal = Socket::greet(&sandbox, 6, resume).await.next().await;
    assert_eq!(refusal, Ok(json!({ "op": 9, "d": false })));
}

#[tokio::test]
async fn an_outage_is_told_from_a_removal() {
    let mut rig = Rig::new().await;
    rig.club.begin_outage();
    assert_eq!(rig.socket.event("GUILD_DELETE").await["unavailable"], true);
    rig.club.remove_bot();
    assert_eq!(rig.socket.event("GUILD_DELETE").await, json!({ "id": rig.club.id() }));
}

#[tokio::test]
async fn connections_can_be_refused_for_a_while() {
    let sandbox = Sandbox::start().await;
    sandbox.refuse_gateway(Duration::MAX);
    assert!(Socket::open(&sandbox).await.is_none());
    sandbox.clear_faults();
    assert!(Socket::open(&sandbox).await.is_some());
}

#[tokio::test]
async fn a_bot_that_has_just_died_is_not_ready() {
    let patience = Duration::from_millis(100);
    let Rig { sandbox, socket, .. } = Rig::with(Sandbox::options().patience(patience)).await;
    drop(socket);
    assert_eq!(sandbox.try_wait_until_ready().await, Err(Error::TimedOut(patience)));
    let mut socket = Socket::greet(&sandbox, 2, json!({ "intents": 1 })).await;
    let mut attempts = 0;
    tokio::spawn(async move { socket.event("never").await });
    while sandbox.try_wait_until_ready().await.is_err() {
        attempts += 1;
        assert!(attempts < 100, "the new connection never counted");
    }
}

#[tokio::test]
async fn a_taken_port_is_named() {
    let first = Sandbox::start().await;
    let port = first.url().rsplit(':').next().unwrap().parse().unwrap();
    let second = Sandbox::options().port(port).start().await;
    assert!(matches!(second, Err(StartError::PortTaken(taken)) if taken == port));
}

#[tokio::test]
async fn any_event_can_be_sent_and_close_4003_ends_the_session() {
    let mut rig = Rig::new().await;
    let data = json!({ "guild_id": rig.club.id(), "odd": [1] });
    rig.sandbox.send_event("NEW_\"THING", &data).unwrap();
    assert_eq!(rig.socket.event("NEW_\"THING").await, data);
    let altered = rig.alice.command("/go").altered(|payload| payload["locale"] = 7.into());
    assert_eq!(rig.receive(altered).await.payload["locale"], 7);
    rig.sandbox.close_gateway(4003);
    assert_eq!(rig.socket.next().await, Err(4003));
    assert_eq!(rig.sandbox.send_event("NEW_THING", &data), Err(Error::Offline));
}
