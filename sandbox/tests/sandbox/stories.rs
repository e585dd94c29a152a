//! Members meet a bot built on serenity.

use attangle_sandbox::{ChannelKind, Error, Member, Permissions, Profile, Sandbox, Server};
use serenity::all::{ChannelId, CreateMessage, CreateThread, EditMessage, EditThread, UserId};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::toy;

async fn club() -> (Sandbox, Server, Member, Member, UnboundedReceiver<String>) {
    let sandbox = Sandbox::start().await;
    let club = sandbox.add_server("Club");
    let alice = club.add_member("alice");
    let bob = club.add_member(Profile::new("Bob").locale("pl").administrator());
    let events = toy::start(&sandbox).await;
    (sandbox, club, alice, bob, events)
}

#[tokio::test]
async fn an_invitation_pings_and_is_accepted() {
    let (sandbox, _, alice, bob, _) = club().await;
    let invitation = alice.command("/invite @bob").await.message().clone();
    assert_eq!(invitation.pinged, [bob.id()]);
    assert_eq!(bob.pings(), std::slice::from_ref(&invitation));
    let map = &invitation.files[0];
    assert_eq!((&map.bytes[..], map.dimensions), (toy::PICTURE, Some((900, 600))));
    assert_eq!(map.alt_text.as_deref(), Some("The way"));

    let accepted = bob.press(&invitation, "Accept").await;
    assert!(accepted.updated && !accepted.deferred);
    let now = alice.last_message().unwrap();
    assert_eq!((now.id, &now.content[..], now.edits), (invitation.id, "Accepted", 1));
    assert!(now.buttons().is_empty() && now.files.is_empty());

    assert_eq!(bob.press(&invitation, "Accept").await.message().edits, 2, "from a stale copy");
    assert!(matches!(bob.press(&now, "Accept").try_send().await, Err(Error::NotSent(_))));
    assert_eq!(bob.press_id(&now, "accept").await.message().edits, 3);
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn menus_and_modals_carry_their_values() {
    let (sandbox, _, alice, bob, _) = club().await;
    let reply = alice.command("/invite guest:bob").await;
    let invitation = reply.message();
    assert_eq!(bob.select(invitation, "", "Tea").await.content(), "tea");
    assert_eq!(bob.select(invitation, "Friend", "@alice").await.content(), alice.id().to_string());
    assert!(bob.select(invitation, "Drink", "Gin").try_send().await.is_err());
    assert_eq!(bob.select(invitation, "Drink", "Gin").forced().await.content(), "Gin");

    let form = bob.press(invitation, "Excuse").await;
    let too_long = bob.submit(form.modal(), &["eleven long"]).try_send().await;
    assert_eq!(too_long.unwrap_err().to_string(), "Why takes from 1 to 10 characters.");
    let excused = bob.submit(form.modal(), &["Busy"]).await;
    assert_eq!((excused.message().id, excused.content()), (invitation.id, "Busy"));
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn a_picked_suggestion_is_answered_privately() {
    let (sandbox, _, alice, bob, _) = club().await;
    assert_eq!(alice.autocomplete("/fruit").await.choices().len(), 3);
    let suggested = alice.autocomplete("/fruit name:Pl").await;
    let reply = alice.command("/fruit").pick("name", &suggested.choices()[0]).await;
    assert_eq!((reply.content(), reply.message().private_to), ("name:Plum", Some(alice.id())));
    assert_eq!((alice.messages().len(), bob.messages().len()), (1, 0));
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn a_completed_deferral_pings_nobody_but_a_follow_up_does() {
    let (sandbox, _, alice, ..) = club().await;
    let reply = alice.command("/slow").await;
    assert!(reply.deferred && reply.message().is_private() && !reply.message().is_thinking());
    assert_eq!(reply.message().pinged, []);
    let follow_up = sandbox.wait_for(|| reply.follow_ups().pop()).await;
    assert_eq!(alice.pings(), [follow_up]);
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn the_bot_downloads_an_attached_file() {
    let (_, _, alice, ..) = club().await;
    assert_eq!(alice.command("/read").attach("my notes #1.txt", "żółw").await.content(), "żółw");
}

#[tokio::test]
async fn an_interaction_says_where_it_happened() {
    let (sandbox, club, alice, bob, _) = club().await;
    club.set_locale("de");
    let thread = sandbox.add_thread(club.general(), "Chat");
    sandbox.set_bot_permissions(club.general(), Permissions::ORDINARY - Permissions::ATTACH_FILES);
    let voice = club.add_channel("lounge", ChannelKind::Voice);
    for (member, expected) in [
        (bob.at(thread), r#"PublicThread pl Some("de") admin=Some(true) files=false"#),
        (alice.at(voice), r#"Voice en-US Some("de") admin=Some(false) files=true"#),
        (alice.in_dms(), "Private en-US None admin=None files=true"),
    ] {
        assert_eq!(member.command("/where").await.content(), expected);
    }
}

#[tokio::test]
async fn serenity_understands_every_event() {
    let (sandbox, club, _, _, mut events) = club().await;
    let mut expect = async |name: &str| assert_eq!(events.recv().await.unwrap(), name);
    expect("READY").await;
    expect("GUILD_CREATE").await;
    let thread = sandbox.add_thread(club.general(), "Chat");
    expect("THREAD_CREATE").await;
    sandbox.archive(thread);
    expect("THREAD_UPDATE").await;
    sandbox.delete_channel(thread);
    expect("THREAD_DELETE").await;
    let forum = club.add_channel("ideas", ChannelKind::Forum);
    expect("CHANNEL_CREATE").await;
    sandbox.delete_channel(forum);
    expect("CHANNEL_DELETE").await;
    club.begin_outage();
    expect("GUILD_DELETE").await;
    club.end_outage();
    expect("GUILD_CREATE").await;
    club.remove_bot();
    expect("GUILD_DELETE").await;
}

#[tokio::test]
async fn serenity_understands_every_reply() {
    let sandbox = Sandbox::start().await;
    let club = sandbox.add_server("Club");
    let alice = club.add_member("alice");
    let http = toy::http(&sandbox);
    assert_eq!(http.get_current_user().await.unwrap().id.get(), sandbox.bot_id().get());
    assert_eq!(http.get_current_application_info().await.unwrap().name, "Bot");

    let general = ChannelId::new(club.general().get());
    let hello = || CreateMessage::new().content("Hello");
    let mut message = general.send_message(&http, hello()).await.unwrap();
    message.edit(&http, EditMessage::new().content("Welcome")).await.unwrap();
    let thread = general.create_thread_from_message(&http, message.id, CreateThread::new("Chat"));
    let thread = thread.await.unwrap().id;
    sandbox.archive(sandbox.threads(club.general())[0].id);
    let reopened = thread.edit_thread(&http, EditThread::new().archived(false)).await.unwrap();
    assert!(!reopened.thread_metadata.unwrap().archived);

    let dm = UserId::new(alice.id().get()).create_dm_channel(&http).await.unwrap();
    dm.send_message(&http, hello()).await.unwrap();
    assert_eq!(alice.dms()[0].content, "Hello");
    assert_eq!(alice.messages()[0].content, "Welcome");
    assert_eq!(sandbox.violations(), []);
}

#[tokio::test]
async fn serenity_recovers_from_gateway_drops() {
    let (sandbox, _, alice, ..) = club().await;
    sandbox.drop_gateway(true);
    assert_eq!(alice.command("/fruit Fig").twice().await.content(), "Fig");
    assert_eq!((sandbox.identifies(), sandbox.resumes()), (1, 1));

    sandbox.drop_gateway(false);
    assert_eq!(alice.command("/fruit Fig").try_send().await.unwrap_err(), Error::Offline);
    sandbox.wait_until_ready().await;
    assert_eq!(alice.command("/fruit Pear").await.content(), "Pear");
    assert_eq!((sandbox.identifies(), alice.messages().len()), (2, 2));
    assert_eq!(sandbox.violations(), []);
}
