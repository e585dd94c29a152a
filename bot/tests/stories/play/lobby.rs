//! `/play`, for one game.

use std::collections::HashSet;

use attangle::model::Span;
use futures_util::future::join_all;

use crate::support::{Private, Text, World, labels};

#[tokio::test]
async fn the_first_waits_and_the_second_starts_the_game() {
    let w = World::new().await;
    for _asking_twice in 0..2 {
        let lobby = w.run(&w.alice, "/play").await;
        lobby.privately("You're waiting").says(&w.timestamp_in(Span::days(3)));
        assert_eq!(
            labels(lobby.message()),
            ["Stop waiting", "Play globally", "Play the computer", "Refresh"]
        );
    }
    let posts = w.sandbox.messages(w.server.general());
    assert_eq!(posts.len(), 1);
    w.act(w.alice.press(posts[0].says("**alice** (no rating yet) is looking"), "Accept"))
        .await
        .privately("That's you");

    w.run(&w.carol, "/play variant:grand").await.says("**1.** alice (no rating yet) · Classic");
    w.run(&w.bob, "/play").await.privately("Game #1").says("Rated");
    assert_eq!(w.alice.pings().len(), 1);
    w.sandbox.messages(w.server.general())[0].says("Game #1").lacks("looking");
    w.act(w.carol.press(&posts[0], "Accept").forced()).await.privately("isn't waiting any more");
    w.act(w.bob.press(&posts[0], "Accept").forced()).await.privately("You two have a game running");
}

#[tokio::test]
async fn many_members_asking_at_once_get_one_game_each() {
    let w = World::new().await;
    let members: Vec<_> = (0..21).map(|index| w.server.add_member(format!("p{index}"))).collect();
    join_all(members.iter().map(|member| member.command("/play").into_future())).await;
    w.settle().await;
    let mut db = w.service().app().read().await.unwrap();
    let games = db.latest_games(w.server_id(), 100).await.unwrap();
    let waits = db.waits_in(w.server_id()).await.unwrap();
    let everyone: HashSet<_> = games
        .iter()
        .flat_map(|it| it.members())
        .chain(waits.iter().map(|it| &it.member))
        .map(|it| it.id)
        .collect();
    assert_eq!((games.len(), waits.len(), everyone.len()), (10, 1, 21));
}

#[tokio::test]
async fn waits_end_by_choice_or_with_time() {
    let mut w = World::new().await;
    let lobby = w.run(&w.alice, "/play").await;
    w.press(&w.alice, &lobby, "Stop waiting").await.says("no longer waiting");
    w.run(&w.bob, "/play clock:live").await.says(&w.timestamp_in(Span::minutes(10)));
    w.restart().await;
    w.pass(Span::minutes(11)).await;
    w.bob.pings()[0].says("nobody came");
    w.run(&w.carol, "/play clock:live").await.says("Nobody else is waiting");
}

#[tokio::test]
async fn open_challenges_are_in_the_lobby_and_point_to_their_like() {
    let w = World::new().await;
    w.run(&w.alice, "/challenge").await;
    let second = w.run(&w.bob, "/challenge").await;
    let pointer = second.follow_ups().pop().unwrap();
    w.act(w.bob.press(pointer.says("on offer already"), "1. Play alice")).await.says("Game #1");
    second.original().unwrap().says("withdrew");

    w.run(&w.alice, "/challenge rated:false").await;
    w.run(&w.bob, "/challenge variant:modern").await;
    let lobby = w.run(&w.carol, "/play variant:grand").await;
    assert_eq!(labels(lobby.message())[..2], ["1. Play alice", "2. Play bob"]);
    w.run(&w.carol, "/play variant:modern").await.says("Game #2").says("Modern");
}

#[tokio::test]
async fn blocks_bars_vacations_running_games_and_leavers_are_never_paired() {
    let w = World::new().await;
    let [dave, erin, fred] = ["dave", "erin", "fred"].map(|name| w.server.add_member(name));
    w.run(&w.alice, "/preferences block:@bob").await;
    w.run(&w.alice, "/play").await;
    w.run(&w.bob, "/play").await.says("Nobody else is waiting");
    w.run(&w.alice, "/admin bar member:@bob").await;
    w.run(&w.bob, "/play").await.privately("barred");
    w.game(&w.alice, &w.carol, "").await;
    w.run(&w.carol, "/play").await.says("Nobody else is waiting");
    w.run(&w.alice, "/vacation days:1").await;
    w.server.remove_member(&w.carol);
    w.run(&dave, "/play").await.says("Nobody else is waiting");
    w.run(&erin, "/vacation days:1").await;
    w.run(&erin, "/play").await.privately("on vacation");
    w.run(&fred, "/play").await.says("Game #2").says("dave");
}

#[tokio::test]
async fn the_lobbys_role_is_pinged_at_most_once_an_hour_and_everyone_never() {
    let w = World::new().await;
    let role = w.server.add_role("players");
    let dave = w.server.add_member("dave");
    w.server.give_role(&dave, role);
    let choose = async |id: u64| w.run(&w.alice, &format!("/admin lobby role:<@&{id}>")).await;
    choose(role.get()).await.says("can't be pinged yet");
    w.server.make_mentionable(role);
    choose(role.get()).await.lacks("can't be pinged");
    w.run(&w.alice, "/play").await;
    w.pass(Span::minutes(59)).await;
    w.run(&w.bob, "/play variant:modern").await;
    assert_eq!(dave.pings().len(), 1);
    w.pass(Span::minutes(1)).await;
    w.run(&w.carol, "/play variant:grand").await;
    assert_eq!(dave.pings().len(), 2);
    let everyone = w.server.id().get().to_string();
    let named = w.alice.command(&format!("/admin lobby role:<@&{}>", role.get()));
    let named = named.altered(move |json| {
        *json = serde_json::from_str(&json.to_string().replace(&role.get().to_string(), &everyone))
            .unwrap();
    });
    w.act(named).await.privately("never ping everyone");
}

#[tokio::test]
async fn an_announcement_becomes_the_game_that_it_led_to() {
    for is_tapped in [true, false] {
        let w = World::new().await;
        w.run(&w.alice, "/play").await;
        let post = w.last_in_channel();
        w.act(if is_tapped { w.bob.press(&post, "Accept") } else { w.bob.command("/play") }).await;
        let post = w.sandbox.message(post.id).unwrap();
        post.says("Game #1").says("alice").says("bob").lacks("looking");
        w.act(w.carol.press(&post, "Watch")).await.privately("to move");
    }
}

#[tokio::test]
async fn the_announcement_of_one_who_accepts_another_s_becomes_their_game_too() {
    let w = World::new().await;
    w.run(&w.alice, "/play variant:grand").await;
    let own = w.last_in_channel();
    w.run(&w.bob, "/play").await;
    w.act(w.alice.press(&w.last_in_channel(), "Accept")).await;
    w.sandbox.message(own.id).unwrap().says("Game #1").lacks("looking");
}
