use std::time::Duration;

use attangle_sandbox::{ChannelKind, Chaos, Fault, Route, Sandbox};
use reqwest::Response;
use serde_json::{Value, json};

use crate::raw::Rig;

const MOMENT: Duration = Duration::from_millis(10);

async fn post(rig: &Rig) -> reqwest::Result<Response> {
    rig.request("POST", &rig.messages()).json(&json!({ "content": "Hi" })).send().await
}

#[tokio::test]
async fn an_injection_strikes_only_what_it_names() {
    let rig = Rig::new().await;
    let fault = Fault::ServerError(502).on(Route::CreateMessage);
    rig.sandbox.inject(fault.in_channel(rig.club.general()).times(2));
    assert!(rig.say_in(rig.club.add_channel("other", ChannelKind::Text)).await.is_ok());
    assert!(rig.call("GET", &format!("/channels/{}", rig.club.general()), json!({})).await.is_ok());
    for expected in [502, 502, 200] {
        assert_eq!(post(&rig).await.unwrap().status(), expected);
    }
    assert_eq!(rig.alice.messages().len(), 1);
    assert_eq!(rig.sandbox.requests().iter().filter(|it| it.fault.is_some()).count(), 2);
}

#[tokio::test]
async fn a_rate_limit_says_how_long_to_wait() {
    let rig = Rig::new().await;
    let wait = Duration::from_millis(1250);
    for (fault, scope) in
        [(Fault::RateLimit(wait), "user"), (Fault::GlobalRateLimit(wait), "global")]
    {
        rig.sandbox.inject(fault);
        let response = post(&rig).await.unwrap();
        assert_eq!(response.status(), 429);
        assert_eq!(response.headers()["retry-after"], "2");
        assert_eq!(response.headers()["x-ratelimit-scope"], scope);
        let body: Value = response.json().await.unwrap();
        assert_eq!(
            (&body["retry_after"], &body["global"]),
            (&json!(1.25), &json!(scope == "global"))
        );
    }
}

#[tokio::test]
async fn an_enforced_limit_counts_down_in_each_channel() {
    let rig = Rig::with(Sandbox::options().rate_limit(2, Duration::from_secs(600))).await;
    for (status, remaining) in [(200, "1"), (200, "0"), (429, "0")] {
        let response = post(&rig).await.unwrap();
        assert_eq!(response.status(), status);
        assert_eq!(response.headers()["x-ratelimit-remaining"], remaining);
    }
    assert!(rig.say_in(rig.club.add_channel("other", ChannelKind::Text)).await.is_ok());
}

#[tokio::test]
async fn a_lost_reply_takes_effect_and_a_hang_does_not() {
    let rig = Rig::new().await;
    for (fault, messages) in [(Fault::Hang(MOMENT), 0), (Fault::LostReply, 1)] {
        rig.sandbox.inject(fault);
        assert!(post(&rig).await.is_err());
        assert_eq!(rig.alice.messages().len(), messages);
    }
    rig.sandbox.inject(Fault::Delay(MOMENT));
    assert_eq!(post(&rig).await.unwrap().status(), 200);
    assert_eq!(rig.alice.messages().len(), 2);
}

#[tokio::test]
async fn retrying_a_lost_response_is_no_violation() {
    let mut rig = Rig::new().await;
    let go = rig.receive(rig.alice.command("/go")).await;
    rig.sandbox.inject(Fault::LostReply.on(Route::Callback).in_channel(rig.club.general()));
    assert!(rig.request("POST", &go.callback).json(&json!({ "type": 5 })).send().await.is_err());
    assert_eq!(rig.respond(&go, 5, json!({})).await, Err(40060));
    assert_eq!(rig.sandbox.violations(), []);
}

#[tokio::test]
async fn chaos_follows_its_seed() {
    async fn statuses(seed: u64) -> Vec<u16> {
        let rig = Rig::new().await;
        rig.sandbox.set_chaos(Chaos::seeded(seed).fault(Fault::ServerError(500), 0.25));
        let mut statuses = Vec::new();
        for _ in 0..100 {
            statuses.push(post(&rig).await.unwrap().status().as_u16());
        }
        statuses
    }
    let first = statuses(1).await;
    assert!((10..40).contains(&first.iter().filter(|status| **status == 500).count()));
    assert_eq!(first, statuses(1).await);
    assert_ne!(first, statuses(2).await);
}

#[tokio::test]
async fn chaos_repeats_interactions_and_drops_the_gateway() {
    let mut rig = Rig::new().await;
    rig.sandbox.set_chaos(Chaos::seeded(1).repeated_interactions(1.0));
    let go = rig.receive(rig.alice.command("/go")).await;
    assert_eq!(rig.socket.event("INTERACTION_CREATE").await, go.payload);
    rig.sandbox.set_chaos(Chaos::seeded(1).gateway_drops(1.0));
    tokio::spawn(rig.alice.command("/go").try_send());
    assert!(matches!(rig.socket.next().await, Err(4000 | 4009)));
}
