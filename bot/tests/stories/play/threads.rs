use attangle::model::Span;
use attangle_sandbox::{ChannelId, ChannelKind, Permissions};

use crate::support::{Match, Private, Text, World, picture};

fn warnings(w: &World, channel: ChannelId) -> usize {
    w.sandbox.messages(channel).iter().filter(|message| message.content.contains('⚠')).count()
}

#[tokio::test]
async fn the_channel_gets_the_challenge_and_the_result_and_the_thread_the_rest() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    picture(w.run(&w.alice, "/move c3").await.privately("places on c3").message());
    assert_eq!(game.last(&w).says("places on c3").pinged, [w.bob.id()]);

    w.sandbox.archive(game.place);
    w.run(&w.bob, "/move c4").await.privately("places on c4");
    assert_eq!(game.last(&w).says("places on c4").pinged, [w.alice.id()]);
    assert!(!w.sandbox.channel(game.place).unwrap().archived);

    game.resign(&w, &game.black).await;
    let [challenge, result] = &w.sandbox.messages(w.server.general())[..] else { panic!() };
    challenge.says("Game #1");
    assert!(result.says("**alice** wins").pinged.is_empty());
}

#[tokio::test]
async fn a_locked_thread_is_named_once_and_returned_to_when_unlocked() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.sandbox.lock(game.place);
    w.run(&w.alice, "/move c3").await;
    assert_eq!(w.last_in_channel().says("The thread is locked").pinged, [w.bob.id()]);
    assert_eq!(w.run(&w.bob, "/move c4").await.message().pinged, [w.alice.id()]);
    assert_eq!(warnings(&w, w.server.general()), 1);

    w.sandbox.unlock(game.place);
    game.play(&w, "d4").await;
    w.run(&w.bob, "/move d5").await;
    game.last(&w).says("places on d5");
}

#[tokio::test]
async fn a_game_outlives_its_thread_and_its_channel() {
    let mut w = World::new().await;
    let games = w.server.add_channel("games", ChannelKind::Text);
    let game = w.game(&w.alice.at(games), &w.bob.at(games), "").await;
    w.sandbox.delete_channel(game.place);
    w.run(&w.alice, "/move c3").await;
    w.sandbox.messages(games).pop().unwrap().says("The thread was deleted").says("places on c3");

    w.restart().await;
    w.sandbox.delete_channel(games);
    w.run(&w.bob, "/move c4").await;
    assert_eq!(w.last_in_channel().says("The channel was deleted").pinged, [w.alice.id()]);
    w.run(&w.alice, "/move d4").await.lacks("deleted");
}

#[tokio::test]
async fn a_missing_permission_is_named_once() {
    for (missing, named) in [
        (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
        (Permissions::ATTACH_FILES, "Attach Files"),
    ] {
        let w = World::new().await;
        w.server.set_bot_permissions(Permissions::ORDINARY - missing);
        let game = w.game(&w.alice, &w.bob, "").await;
        assert_eq!(game.last(&w).says(named).pinged, [w.alice.id()]);
        let lounge = w.server.add_channel("lounge", ChannelKind::Text);
        w.run(&w.alice.at(lounge), "/move c3").await;
        assert_eq!(game.last(&w).says("c3").pinged, [w.bob.id()]);
        assert_eq!(warnings(&w, game.place), 1, "{named}");
    }
}

#[tokio::test]
async fn a_channel_that_holds_no_threads_keeps_the_game() {
    let w = World::new().await;
    let voice = w.server.add_channel("voice", ChannelKind::Voice);
    let chat = w.sandbox.add_thread(w.server.general(), "chat");
    for place in [voice, chat] {
        let game = w.game(&w.alice.at(place), &w.bob.at(place), "").await;
        game.last(&w).says("can't hold threads");
        assert_eq!(game.play(&w, "c3").await.message().pinged, [w.bob.id()]);
        assert_eq!((game.place, warnings(&w, place)), (place, 1));
    }
}

#[tokio::test]
async fn an_organiser_chooses_the_channel_the_defaults_and_whether_to_use_threads() {
    let w = World::new().await;
    let games = w.server.add_channel("games", ChannelKind::Text);
    w.act(w.bob.command("/admin threads enabled:false").forced()).await.privately("Manage Server");
    w.run(&w.alice, "/admin channel channel:#games").await;
    w.run(&w.alice, "/admin threads enabled:false").await.says("Threads: **off**");
    w.run(&w.alice, "/admin defaults variant:modern clock:slow").await.says("**Modern**");

    w.run(&w.alice, "/challenge opponent:@bob colour:white")
        .await
        .privately(&format!("<#{games}>"));
    let offer = w.sandbox.messages(games).pop().unwrap();
    assert_eq!(offer.says("Modern · 7 days").pinged, [w.bob.id()]);
    w.act(w.bob.press(&offer, "Accept")).await;
    let game = Match::find(&w, 1, &w.alice.at(games), &w.bob.at(games)).await;
    game.play(&w, "c3 c4").await;
    game.resign(&w, &game.black).await;
    assert!(
        w.sandbox.threads(games).is_empty() && w.sandbox.messages(w.server.general()).is_empty()
    );
    assert_eq!(
        w.sandbox.messages(games).iter().filter(|it| it.content.contains("wins")).count(),
        1
    );
}

#[tokio::test]
async fn both_players_are_in_the_thread_from_its_start_without_a_ping() {
    let w = World::new().await;
    w.run(&w.alice, "/preferences dms:true").await;
    w.run(&w.bob, "/preferences dms:true").await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let members = w.sandbox.channel(game.place).unwrap().members;
    assert!(members.contains(&w.alice.id()) && members.contains(&w.bob.id()));
    assert!(w.sandbox.messages(game.place).iter().all(|it| it.pinged.is_empty()));
}

#[tokio::test]
async fn an_announcement_channel_gets_its_own_kind_of_thread() {
    let w = World::new().await;
    let news = w.server.add_channel("news", ChannelKind::Announcement);
    w.run(&w.alice, "/admin channel channel:#news").await;
    w.run(&w.bob, "/play").await;
    w.run(&w.carol, "/play").await;
    let [thread] = &w.sandbox.threads(news)[..] else { panic!("expected one thread") };
    w.sandbox.messages(thread.id)[0].says("Game #1").lacks("⚠");
}

#[tokio::test]
async fn a_player_is_added_to_the_thread_only_after_their_quiet_hours() {
    let w = World::new().await;
    w.run(&w.bob, "/preferences quiet:11-14 timezone:UTC").await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.pass(Span::hours(1)).await;
    assert_eq!(w.bob.added_to_threads(), []);
    w.pass(Span::hours(1)).await;
    assert_eq!(w.bob.added_to_threads(), [game.place]);
}
