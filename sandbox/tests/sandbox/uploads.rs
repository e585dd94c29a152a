use std::time::Duration;

use attangle_sandbox::Sandbox;
use serde_json::json;

use crate::raw::Rig;

#[tokio::test]
async fn only_a_file_over_the_reported_limit_is_a_mistake() {
    let mut rig = Rig::new().await;
    rig.sandbox.set_upload_limit(100);
    rig.sandbox.set_unreported_upload_limit(10);
    let go = rig.receive(rig.alice.command("/go")).await;
    assert_eq!(go.payload["attachment_size_limit"], 100);
    for (size, error, violations) in
        [(101, Some(40005), &[40005][..]), (11, Some(40005), &[]), (10, None, &[])]
    {
        let body = json!({ "type": 4, "data": {} });
        assert_eq!(rig.upload("POST", &go.callback, body, vec![0; size]).await.err(), error);
        assert_eq!(rig.violations(), violations);
    }
    assert_eq!(rig.sandbox.requests().iter().filter(|it| it.status == 413).count(), 2);
}

#[tokio::test]
async fn on_a_slow_uplink_only_a_response_with_a_file_is_late() {
    let mut rig = Rig::with(Sandbox::options().response_deadline(Duration::from_secs(1))).await;
    rig.sandbox.slow_uplink(1000);
    let plain = rig.receive(rig.alice.command("/go")).await;
    rig.respond(&plain, 5, json!({})).await.unwrap();
    let laden = rig.receive(rig.alice.command("/go")).await;
    let (late, deferred) = tokio::join!(
        rig.upload("POST", &laden.callback, json!({ "type": 4, "data": {} }), vec![0; 1001]),
        rig.upload("PATCH", &plain.original, json!({}), vec![0; 1001]),
    );
    assert_eq!(late, Err(10062));
    assert!(deferred.is_ok());
    assert_eq!(rig.sandbox.violations(), []);
}
