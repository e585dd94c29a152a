//! Discord's own limits, and refusals that last.

use std::time::Duration;

use attangle_sandbox::{Block, ChannelKind};
use reqwest::Response;
use serde_json::{Value, json};

use crate::raw::{Rig, id};

async fn send(rig: &Rig, method: &str, path: &str) -> Response {
    let body = json!({ "content": "Hi", "name": "Chat", "type": 11 });
    rig.request(method, path).json(&body).send().await.unwrap()
}

/// Sends requests until one is refused. Gives how many were not, and the refusal.
async fn exhaust(rig: &Rig, method: &str, path: &str) -> (usize, Response) {
    for accepted in 0..1000 {
        let response = send(rig, method, path).await;
        if response.status() == 429 {
            return (accepted, response);
        }
    }
    panic!("{method} {path} was never refused");
}

async fn body(response: Response) -> Value {
    response.json().await.unwrap()
}

#[tokio::test]
async fn posts_and_edits_have_a_bucket_each_in_each_channel() {
    let mut rig = Rig::new().await;
    let message =
        format!("{}/{}", rig.messages(), id(&rig.say_in(rig.club.general()).await.unwrap()));
    rig.sandbox.enforce_rate_limits(1);
    let (posts, post) = exhaust(&rig, "POST", &rig.messages()).await;
    let (edits, edit) = exhaust(&rig, "PATCH", &message).await;
    assert_eq!([posts, edits], [5, 5]);
    assert_eq!(post.headers()["x-ratelimit-limit"], "5");
    assert_eq!(post.headers()["x-ratelimit-remaining"], "0");
    assert_ne!(post.headers()["x-ratelimit-bucket"], edit.headers()["x-ratelimit-bucket"]);
    assert_eq!(body(post).await["global"], false);
    rig.say_in(rig.club.add_channel("other", ChannelKind::Text)).await.unwrap();
    let go = rig.receive(rig.alice.command("/go")).await;
    rig.respond(&go, 4, json!({ "content": "Exempt" })).await.unwrap();

    rig.sandbox.lift_rate_limits();
    rig.say_in(rig.club.general()).await.unwrap();
    let counts = rig.sandbox.counts();
    assert_eq!([counts.posts, counts.edits, counts.rate_limited], [8, 5, 2]);
}

#[tokio::test]
async fn a_speed_up_shortens_the_window_and_the_wait_is_enough() {
    let rig = Rig::new().await;
    rig.sandbox.enforce_rate_limits(10);
    let (_, refusal) = exhaust(&rig, "POST", &rig.messages()).await;
    let wait = body(refusal).await["retry_after"].as_f64().unwrap();
    assert!(wait <= 0.5);
    tokio::time::sleep(Duration::from_secs_f64(wait)).await;
    let response = send(&rig, "POST", &rig.messages()).await;
    assert_eq!(response.headers()["x-ratelimit-remaining"], "4");
    assert_eq!(response.headers()["x-ratelimit-reset-after"], "0.500");
}

#[tokio::test]
async fn an_old_message_takes_three_edits() {
    let rig = Rig::new().await;
    let old = format!("{}/{}", rig.messages(), id(&rig.say_in(rig.club.general()).await.unwrap()));
    rig.sandbox.skip_time(Duration::from_secs(3601));
    let new = format!("{}/{}", rig.messages(), id(&rig.say_in(rig.club.general()).await.unwrap()));
    rig.sandbox.enforce_rate_limits(1);
    let (edits, refusal) = exhaust(&rig, "PATCH", &old).await;
    assert_eq!(edits, 3);
    assert_eq!(body(refusal).await["code"], 30046);
    assert_eq!(send(&rig, "PATCH", &new).await.status(), 200);
}

#[tokio::test]
async fn a_server_takes_fifty_new_threads() {
    let rig = Rig::new().await;
    let channels = [rig.club.general(), rig.club.add_channel("other", ChannelKind::Text)];
    // Shortens the global window, which would otherwise close first.
    rig.sandbox.enforce_rate_limits(20);
    for channel in channels.repeat(25) {
        assert_eq!(send(&rig, "POST", &format!("/channels/{channel}/threads")).await.status(), 200);
    }
    tokio::time::sleep(Duration::from_millis(50)).await;
    let refusal = send(&rig, "POST", &format!("/channels/{}/threads", channels[0])).await;
    assert_eq!(refusal.status(), 429);
    assert_eq!(refusal.headers()["x-ratelimit-limit"], "50");
    let elsewhere = rig.sandbox.add_server("Annex").general();
    send(&rig, "POST", &format!("/channels/{elsewhere}/threads")).await;
    assert_eq!(rig.sandbox.counts().threads, 51);
}

#[tokio::test]
async fn the_whole_bot_has_fifty_requests_a_second() {
    let rig = Rig::new().await;
    rig.sandbox.enforce_rate_limits(1);
    let (accepted, refusal) = exhaust(&rig, "GET", "/users/@me").await;
    assert!(accepted >= 50);
    assert_eq!(refusal.headers()["x-ratelimit-global"], "true");
    assert_eq!(body(refusal).await["global"], true);
}

#[tokio::test]
async fn registering_can_be_refused_while_all_else_works() {
    let rig = Rig::new().await;
    rig.sandbox.block(Block::Registration(Duration::from_secs(300)));
    let refusal = rig.request("PUT", &rig.commands()).json(&json!([])).send().await.unwrap();
    assert_eq!(refusal.status(), 429);
    assert!(body(refusal).await["retry_after"].as_f64().unwrap() > 120.0);
    rig.sandbox.block(Block::DailyRegistrations);
    assert_eq!(rig.register(json!([])).await, Err(30034));
    assert_eq!(rig.ask("GET", &rig.commands()).await.unwrap()[0]["name"], "go");
    rig.sandbox.block(Block::Registration(Duration::ZERO));
    rig.register(json!([])).await.unwrap();
    assert_eq!(rig.sandbox.counts().registrations, 2);
}

#[tokio::test]
async fn a_ban_and_cloudflare_close_every_route_until_lifted() {
    let mut rig = Rig::new().await;
    let go = rig.receive(rig.alice.command("/go")).await;
    for retry_after in [None, Some(Duration::from_secs(3600))] {
        rig.sandbox.block(Block::Ban { retry_after });
        let refusal = send(&rig, "GET", "/gateway").await;
        assert_eq!(refusal.status(), 429);
        let header = refusal.headers().get("retry-after").map(|it| it.to_str().unwrap());
        assert_eq!(header, retry_after.map(|_| "3600"));
        let body = body(refusal).await;
        assert!(body.get("retry_after").is_none() && body.get("global").is_none());
    }
    rig.sandbox.block(Block::Cloudflare);
    assert_eq!(rig.respond(&go, 5, json!({})).await, Err(40333));
    assert_eq!(rig.say_in(rig.club.general()).await, Err(40333));
    rig.sandbox.unblock();
    rig.say_in(rig.club.general()).await.unwrap();
    assert_eq!(rig.sandbox.violations(), []);
}
