use attangle_sandbox::{ChannelKind, Error, Permissions, Sandbox};
use serde_json::{Value, json};

use crate::raw::{Rig, id};

#[tokio::test]
async fn only_allowed_mentions_in_new_messages_ping() {
    let rig = Rig::new().await;
    let alice = rig.alice.id();
    let bob = rig.bob.id();
    let both = format!("<@{alice}> <@!{bob}> <@1>");
    for (body, pinged) in [
        (json!({ "content": both }), vec![alice, bob]),
        (json!({ "content": both, "allowed_mentions": { "users": [bob] } }), vec![bob]),
        (json!({ "content": both, "allowed_mentions": { "parse": [] } }), vec![]),
        (json!({ "content": both, "flags": 4096 }), vec![]),
        (json!({ "content": "@everyone" }), vec![alice, bob]),
        (json!({ "content": "@everyone", "allowed_mentions": { "parse": ["users"] } }), vec![]),
        (json!({ "embeds": [{ "description": both }] }), vec![]),
    ] {
        let posted = rig.post(body.clone()).await.unwrap();
        let path = format!("{}/{}", rig.messages(), id(&posted));
        rig.call("PATCH", &path, json!({ "content": both })).await.unwrap();
        assert_eq!(rig.alice.last_message().unwrap().pinged, pinged, "{body}");
    }
    assert_eq!((rig.alice.pings().len(), rig.bob.pings().len()), (2, 3));
}

#[tokio::test]
async fn an_enforced_nonce_returns_the_earlier_message() {
    let rig = Rig::new().await;
    let body = json!({ "content": "Once", "nonce": "n1", "enforce_nonce": true });
    assert_eq!(rig.post(body.clone()).await, rig.post(body).await);
    rig.post(json!({ "content": "Again", "nonce": "n1" })).await.unwrap();
    assert_eq!(rig.alice.messages().len(), 2);
}

#[tokio::test]
async fn an_edit_appends_uploads_unless_it_lists_attachments() {
    let rig = Rig::new().await;
    let posted = rig.upload("POST", &rig.messages(), json!({ "content": "Files" }), vec![1]).await;
    let posted = posted.unwrap();
    let path = format!("{}/{}", rig.messages(), id(&posted));
    let files = || -> Vec<u8> {
        rig.alice.last_message().unwrap().files.iter().map(|file| file.bytes[0]).collect()
    };
    rig.upload("PATCH", &path, json!({}), vec![2]).await.unwrap();
    assert_eq!(files(), [1, 2]);
    let kept = json!({ "attachments": [{ "id": id(&posted["attachments"][0]) }, { "id": 0 }] });
    rig.upload("PATCH", &path, kept.clone(), vec![3]).await.unwrap();
    assert_eq!(files(), [1, 3]);
    rig.upload("PATCH", &path, json!({ "attachments": [{ "id": 0 }] }), vec![4]).await.unwrap();
    assert_eq!(files(), [4]);
    assert_eq!(rig.call("PATCH", &path, kept).await, Err(50035));
    assert_eq!(rig.violations(), [50035]);
}

#[tokio::test]
async fn permissions_differ_between_a_channel_and_its_threads() {
    let rig = Rig::new().await;
    let general = rig.club.general();
    let thread = rig.sandbox.add_thread(general, "Chat");
    let without = |lost| rig.sandbox.set_bot_permissions(general, Permissions::ORDINARY - lost);
    let errors = async || (rig.say_in(general).await.err(), rig.say_in(thread).await.err());
    without(Permissions::SEND_MESSAGES);
    assert_eq!(errors().await, (Some(50013), None));
    without(Permissions::SEND_MESSAGES_IN_THREADS);
    assert_eq!(errors().await, (None, Some(50013)));
    without(Permissions::VIEW_CHANNEL);
    assert_eq!(errors().await, (Some(50001), Some(50001)));
    without(Permissions::ATTACH_FILES);
    assert_eq!(rig.upload("POST", &rig.messages(), json!({}), vec![1]).await, Err(50013));
    rig.club.remove_bot();
    assert_eq!(errors().await, (Some(50001), Some(50001)));
    rig.club.delete();
    assert_eq!(errors().await, (Some(10003), Some(10003)));
    assert_eq!(rig.sandbox.violations(), []);
}

#[tokio::test]
async fn an_archived_thread_reopens_unless_it_is_locked() {
    let rig = Rig::new().await;
    let thread = rig.sandbox.add_thread(rig.club.general(), "Chat");
    let path = format!("/channels/{thread}/messages/{}", id(&rig.say_in(thread).await.unwrap()));
    rig.sandbox.archive(thread);
    assert!(matches!(rig.alice.at(thread).command("/go").try_send().await, Err(Error::NotSent(_))));
    assert_eq!(rig.call("PATCH", &path, json!({ "content": "Edit" })).await, Err(50083));
    rig.say_in(thread).await.unwrap();
    assert!(!rig.sandbox.channel(thread).unwrap().archived);

    rig.sandbox.lock(thread);
    assert_eq!(rig.say_in(thread).await, Err(160_005));
    let path = format!("/channels/{thread}");
    assert_eq!(rig.call("PATCH", &path, json!({ "archived": false })).await, Err(160_005));
    rig.club.set_bot_permissions(Permissions::ORDINARY | Permissions::MANAGE_THREADS);
    assert!(rig.say_in(thread).await.is_ok());
}

#[tokio::test]
async fn threads_start_only_where_they_can() {
    let rig = Rig::new().await;
    let start =
        async |path: String, body: Value| rig.call("POST", &format!("{path}/threads"), body).await;
    let named = || json!({ "name": "Chat" });
    let message = rig.say_in(rig.club.general()).await.unwrap();
    let from_message = format!("{}/{}", rig.messages(), id(&message));
    let thread = start(from_message.clone(), named()).await.unwrap();
    assert_eq!(id(&thread), id(&message));
    assert_eq!(start(from_message, named()).await, Err(160_004));
    assert_eq!(start(format!("/channels/{}", id(&thread)), named()).await, Err(50024));
    let voice = rig.club.add_channel("lounge", ChannelKind::Voice);
    assert_eq!(start(format!("/channels/{voice}"), named()).await, Err(50024));

    let forum = rig.club.add_channel("ideas", ChannelKind::Forum);
    assert_eq!(start(format!("/channels/{forum}"), named()).await, Err(50035));
    let post = json!({ "name": "Idea", "message": { "content": "First" } });
    start(format!("/channels/{forum}"), post).await.unwrap();
    assert_eq!(rig.sandbox.messages(rig.sandbox.threads(forum)[0].id)[0].content, "First");
}

#[tokio::test]
async fn a_thread_without_a_message_is_private_until_one_is_mentioned() {
    let rig = Rig::new().await;
    let path = format!("/channels/{}/threads", rig.club.general());
    rig.call("POST", &path, json!({ "name": "Secret" })).await.unwrap();
    let thread = rig.sandbox.threads(rig.club.general())[0].id;
    let body = json!({ "content": rig.bob.mention() });
    rig.call("POST", &format!("/channels/{thread}/messages"), body).await.unwrap();
    assert_eq!(
        (rig.alice.at(thread).messages().len(), rig.bob.at(thread).messages().len()),
        (0, 1)
    );
}

#[tokio::test]
async fn direct_messages_need_consent_and_a_shared_server() {
    let rig = Rig::new().await;
    let dm = rig.alice.in_dms().channel();
    rig.alice.close_dms();
    assert_eq!(rig.say_in(dm).await, Err(50007));
    rig.alice.throttle_dms();
    assert_eq!(rig.say_in(dm).await, Err(40003));
    let recipient = json!({ "recipient_id": rig.alice.id() });
    assert_eq!(rig.call("POST", "/users/@me/channels", recipient).await, Err(40003));
    rig.alice.open_dms();
    assert!(rig.say_in(dm).await.is_ok());
    rig.club.remove_member(&rig.alice);
    assert_eq!(rig.say_in(dm).await, Err(50278));
}

#[tokio::test]
async fn a_forgetful_sandbox_keeps_little() {
    let rig = Rig::with(Sandbox::options().forgetful()).await;
    rig.upload("POST", &rig.messages(), json!({}), vec![7; 40_000]).await.unwrap();
    let first = rig.alice.last_message().unwrap();
    assert_eq!((first.files[0].size, first.files[0].bytes.len()), (40_000, 0));
    for _ in 0..10_000 {
        rig.alice.say(&rig.bob.mention()).unwrap();
    }
    assert_eq!(rig.sandbox.message(first.id), None);
    assert!(rig.sandbox.requests().is_empty() && rig.bob.pings().is_empty());
}

#[tokio::test]
async fn the_nonce_of_a_deleted_message_gives_10008() {
    let rig = Rig::new().await;
    let body = json!({ "content": "Once", "nonce": "n1", "enforce_nonce": true });
    let posted = rig.post(body.clone()).await.unwrap();
    rig.ask("DELETE", &format!("{}/{}", rig.messages(), id(&posted))).await.unwrap();
    assert_eq!(rig.post(body).await, Err(10008));
    assert_eq!(rig.alice.messages(), []);
}

#[tokio::test]
async fn a_thread_is_joined_by_a_mention_or_by_being_added() {
    let rig = Rig::new().await;
    let thread = rig.sandbox.add_thread(rig.club.general(), "Chat");
    let members = || rig.sandbox.channel(thread).unwrap().members;
    let bot = rig.sandbox.bot_id();
    let path = format!("/channels/{thread}/messages");
    let muted = json!({ "content": rig.bob.mention(), "allowed_mentions": { "parse": [] } });
    rig.call("POST", &path, muted).await.unwrap();
    assert_eq!(members(), [bot]);
    rig.call("POST", &path, json!({ "content": rig.bob.mention(), "flags": 4096 })).await.unwrap();
    rig.ask("PUT", &format!("/channels/{thread}/thread-members/{}", rig.alice.id())).await.unwrap();
    assert_eq!(members(), [bot, rig.bob.id(), rig.alice.id()]);
    assert!(rig.alice.pings().is_empty() && rig.bob.pings().is_empty());
}

#[tokio::test]
async fn only_announcement_channels_hold_type_10_and_they_hold_no_other() {
    let rig = Rig::new().await;
    let news = rig.club.add_channel("news", ChannelKind::Announcement);
    let general = rig.club.general();
    for (channel, kind, error) in [
        (news, 10, None),
        (news, 11, Some(50024)),
        (news, 12, Some(50024)),
        (general, 10, Some(50024)),
    ] {
        let body = json!({ "name": "Chat", "type": kind });
        assert_eq!(
            rig.call("POST", &format!("/channels/{channel}/threads"), body).await.err(),
            error
        );
    }
    assert_eq!(rig.sandbox.threads(news)[0].kind, ChannelKind::AnnouncementThread);
}

#[tokio::test]
async fn its_creator_may_rename_a_thread_but_not_delete_it() {
    let rig = Rig::new().await;
    let general = rig.club.general();
    let body = json!({ "name": "Old", "type": 11 });
    rig.call("POST", &format!("/channels/{general}/threads"), body).await.unwrap();
    let own = rig.sandbox.threads(general)[0].id;
    let other = rig.sandbox.add_thread(general, "Theirs");
    let path = format!("/channels/{own}");
    let name = json!({ "name": "New" });
    assert_eq!(rig.call("PATCH", &format!("/channels/{other}"), name.clone()).await, Err(50013));
    rig.sandbox.archive(own);
    assert_eq!(rig.call("PATCH", &path, name).await, Err(50083));
    rig.call("PATCH", &path, json!({ "name": "New", "archived": false })).await.unwrap();
    assert_eq!(rig.sandbox.channel(own).unwrap().name, "New");

    assert_eq!(rig.call("PATCH", &path, json!({ "locked": true })).await, Err(50013));
    assert_eq!(rig.ask("DELETE", &path).await, Err(50013));
    rig.club.set_bot_permissions(Permissions::ORDINARY | Permissions::MANAGE_THREADS);
    rig.ask("DELETE", &path).await.unwrap();
    assert_eq!(rig.sandbox.channel(own), None);
}

#[tokio::test]
async fn pinning_needs_its_own_permission() {
    let rig = Rig::new().await;
    let posted = rig.say_in(rig.club.general()).await.unwrap();
    let path = format!("{}/pins/{}", rig.messages(), id(&posted));
    assert_eq!(rig.ask("PUT", &path).await, Err(50013));
    rig.club.set_bot_permissions(Permissions::ORDINARY | Permissions::PIN_MESSAGES);
    for (method, pinned) in [("PUT", true), ("DELETE", false)] {
        assert_eq!(rig.request(method, &path).send().await.unwrap().status(), 204);
        assert_eq!(rig.alice.last_message().unwrap().pinned, pinned);
    }
}
