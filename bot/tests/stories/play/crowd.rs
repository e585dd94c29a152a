//! A whole channel plays by voting.

use attangle::model::{Ending, Span};
use attangle_rules::Variant;
use attangle_sandbox::{Member, Message, Reply};

use crate::{
    compete::steps::confirm,
    support::{Private, Text, World, alt_text, labels, picture, script},
};

async fn vote(w: &World, member: &Member, board: &Message, mv: &str) -> Reply {
    w.tap(member, board, mv.parse().unwrap()).await
}

async fn against_bob(w: &World, options: &str) {
    let line = format!("/admin crowd against:{} {options}", w.bob.mention());
    let invitation = w.run(&w.alice, line.trim()).await;
    assert_eq!(invitation.says("take on the whole channel").message().pinged, [w.bob.id()]);
    w.press(&w.carol, &invitation, "Accept").await.privately("That challenge is for");
    w.press(&w.bob, &invitation, "Accept").await.says("The crowd v ⚫ bob");
}

#[tokio::test]
async fn the_leading_move_is_played_at_the_deadline_and_the_computer_answers() {
    let w = World::new().await;
    w.run(&w.alice, "/admin crowd against:1").await.privately("Crowd game #1");
    let board = w.last_in_channel();
    board.says("The crowd v ⚫ Computer").says("Unrated").says(&w.timestamp_in(Span::days(1)));
    assert_eq!(labels(&board), ["How to play", "More"]);

    let choice = vote(&w, &w.alice, &board, "c3").await;
    alt_text(choice.privately("Your vote is `c3`").message()).says("Suggested move c3");
    vote(&w, &w.bob, &board, "a1").await;
    vote(&w, &w.carol, &board, "a1").await;
    w.last_in_channel().says("Votes (3): `a1` **2** · `c3` **1**");
    assert!(vote(&w, &w.alice, choice.message(), "a1").await.updated);
    w.last_in_channel().says("Votes (3): `a1` **3**").lacks("c3");
    w.run(&w.alice, "/admin crowd").await.privately("one at a time");
    w.run(&w.bob, "/move move:c3 game:1").await.privately("played by voting");

    w.pass(Span::days(1) - Span::seconds(1)).await;
    assert_eq!(w.last_in_channel().id, board.id);
    w.pass(Span::seconds(1)).await;
    w.last_in_channel().says("**The crowd** places on a1").says("**Computer**").lacks("Votes");
    let posts = w.sandbox.messages(w.server.general());
    assert!(
        posts.len() == 2
            && posts[0].menus().is_empty()
            && posts.iter().all(|it| it.pinged.is_empty())
    );
    vote(&w, &w.bob, &board, "c3").await.privately("earlier board");
    assert_eq!(w.stored(1).await.turn.tally, []);
}

#[tokio::test]
async fn a_tie_goes_to_the_earlier_vote_and_a_changed_vote_is_a_new_one() {
    for (votes, played) in [("c3 a1", "c3"), ("c3 a1 c3", "c3"), ("c3 a1 b2", "a1")] {
        let w = World::new().await;
        w.run(&w.alice, "/admin crowd against:1 vote:1").await;
        let board = w.last_in_channel();
        for (mv, member) in votes.split(' ').zip([&w.alice, &w.bob, &w.alice]) {
            vote(&w, member, board.says("1 minute for each vote"), mv).await;
        }
        w.pass(Span::minutes(1)).await;
        assert_eq!(w.stored(1).await.moves[0].to_string(), played, "{votes}");
    }
}

#[tokio::test]
async fn with_no_vote_it_waits_once_more_then_pauses_and_downtime_shortens_no_vote() {
    let mut w = World::new().await;
    w.run(&w.alice, "/admin crowd against:1").await;
    w.pass(Span::days(1)).await;
    w.last_in_channel().says("Nobody has voted yet").says(&w.timestamp_in(Span::days(1)));
    w.pass(Span::days(1)).await;
    w.pass(Span::days(60)).await;
    vote(&w, &w.carol, w.last_in_channel().says("Paused").lacks("<t:"), "c3").await;
    assert_eq!(w.sandbox.counts().posts, 1);

    w.stop().await;
    w.clock.advance(Span::days(3));
    w.start().await;
    w.last_in_channel().says("`c3` **1**").says(&w.timestamp_in(Span::days(1)));
    w.pass(Span::days(1)).await;
    w.last_in_channel().says("places on c3");
    assert!([&w.alice, &w.bob, &w.carol].iter().all(|it| it.pings().is_empty()));
}

#[tokio::test]
async fn the_opposing_member_can_neither_vote_nor_see_the_tally_nor_stall() {
    let w = World::new().await;
    against_bob(&w, "").await;
    let board = w.last_in_channel();
    vote(&w, &w.bob, &board, "c3").await.privately("can't vote");
    vote(&w, &w.carol, &board, "c3").await.privately("`c3` **1**");
    w.last_in_channel().says("Votes so far: 1").lacks("c3");
    w.act(w.alice.press(&board, "Votes")).await.privately("`c3` **1**");
    assert!(w.act(w.bob.press(&board, "Votes")).await.lacks("c3").message().menus().is_empty());
    w.run(&w.bob, "/board").await.lacks("c3");
    w.run(&w.alice, &format!("/admin bar member:{}", w.carol.mention())).await;
    vote(&w, &w.carol, &board, "a1").await.privately("barred");

    w.pass(Span::days(1)).await;
    assert_eq!(w.last_in_channel().says("places on c3").pinged, [w.bob.id()]);
    vote(&w, &w.alice, &w.last_in_channel(), "a1").await.privately("played by voting");
    w.run(&w.bob, "/move a1").await.says("Your move, everyone");
    w.run(&w.bob, "/takeback").await.privately("no takebacks");
    vote(&w, &w.alice, &w.last_in_channel(), "b2").await;
    w.pass(Span::days(1)).await;
    w.run(&w.bob, "/vacation days:10").await;
    w.pass(Span::days(4)).await;
    assert_eq!(w.stored(1).await.result.unwrap().ending, Ending::Time);
    w.last_in_channel().says("**The crowd** wins");
}

#[tokio::test]
async fn an_evening_s_game_ends_unrated_with_who_voted_most() {
    let w = World::new().await;
    against_bob(&w, "vote:2").await;
    for (ply, mv) in script(Variant::Classic).moves.iter().enumerate() {
        if ply % 2 == 1 {
            w.run(&w.bob, &format!("/move {mv}")).await;
            continue;
        }
        for member in [&w.carol, &w.alice].into_iter().take(if ply == 2 { 2 } else { 1 }) {
            w.tap(member, &w.last_in_channel(), *mv).await;
        }
        w.pass(Span::minutes(2)).await;
    }
    let end = w.last_in_channel();
    end.says("wins with")
        .says("Unrated")
        .says("Voters: 2. Voted most often: **carol** (")
        .says("**alice** (1)");
    assert_eq!(labels(&end), ["Review", "Replay"]);
    w.act(w.carol.press(&end, "Replay")).await.privately("The crowd");
    picture(&w.act(w.carol.press(&end, "Review")).await.original().unwrap());
    w.run(&w.carol, "/leaderboard").await.lacks("bob").lacks("crowd");
    w.run(&w.alice, "/admin crowd against:alice").await.privately("Crowd game #2");
    w.last_in_channel().says("The crowd v ⚫ alice");
}

#[tokio::test]
async fn the_computer_analyses_the_crowd_s_position_for_nobody() {
    let w = World::new().await;
    w.run(&w.alice, "/admin crowd against:1 vote:1").await;
    vote(&w, &w.carol, &w.last_in_channel(), "c3").await;
    w.pass(Span::minutes(1)).await;
    let position = w.stored(1).await.position.to_string();
    w.act(w.bob.command("/computer").option("position", &position)).await.privately("Fair play");
    w.act(w.bob.press_id(&w.last_in_channel(), r#"1:{"Hint":[1,2]}"#))
        .await
        .privately("played by voting");
    w.run(&w.bob, "/review game:1").await.privately("#1").lacks("chances");
}

#[tokio::test]
async fn the_opponent_is_a_level_or_a_member_and_nothing_else() {
    let w = World::new().await;
    w.run(&w.bob, "/preferences previews:true").await;
    let offered = w.act(w.alice.autocomplete("/admin crowd against:")).await;
    assert_eq!(offered.choices().len(), 6);
    for text in ["9", "nobody", "level"] {
        w.run(&w.alice, &format!("/admin crowd against:{text}")).await.privately("can't tell who");
    }
    w.act(w.bob.command("/admin crowd").forced()).await.privately("Manage Server");
    let invitation = w.run(&w.alice, "/admin crowd against:Bob").await;
    w.run(&w.alice, "/admin crowd against:level 3 variant:grand").await;
    w.last_in_channel().says("Grand · Level 3");
    w.press(&w.bob, &invitation, "Accept").await.privately("one at a time");
}

#[tokio::test]
async fn an_evening_is_played_beside_the_slow_game_and_a_paused_one_makes_way() {
    let w = World::new().await;
    w.run(&w.alice, "/admin crowd against:1").await;
    w.run(&w.alice, "/admin crowd against:1 vote:2").await.privately("Crowd game #2");
    w.run(&w.alice, "/admin crowd against:1 vote:5").await.privately("#2 is still going");
    for _ in 0..2 {
        w.pass(Span::minutes(2)).await;
    }
    w.run(&w.alice, "/admin crowd against:1 vote:5").await.privately("Crowd game #3");
    assert_eq!(w.stored(2).await.result.unwrap().ending, Ending::Silence);
    assert!(w.stored(1).await.is_running());
}

#[tokio::test]
async fn a_paused_evening_neither_holds_its_opponent_nor_costs_them_the_game() {
    let w = World::new().await;
    against_bob(&w, "vote:2").await;
    let board = w.last_in_channel();
    for _ in 0..2 {
        w.pass(Span::minutes(2)).await;
    }
    w.run(&w.bob, "/play clock:quick").await.says("You're waiting");
    w.pass(Span::days(9)).await;
    vote(&w, &w.carol, &board, "c3").await;
    w.pass(Span::minutes(2)).await;
    w.pass(Span::hours(12)).await;
    assert!(w.stored(1).await.is_running());
    w.run(&w.bob, "/move a1").await.says(&w.timestamp_in(Span::minutes(2)));
}

#[tokio::test]
async fn erasing_oneself_buys_no_second_vote() {
    let w = World::new().await;
    w.run(&w.alice, "/admin crowd against:1").await;
    let board = w.last_in_channel();
    vote(&w, &w.bob, &board, "c3").await;
    w.press(&w.bob, &w.run(&w.bob, "/privacy erase").await, "Erase me").await;
    w.last_in_channel().lacks("Votes");
    vote(&w, &w.bob, &board, "c3").await.privately("Votes (1)");
}

#[tokio::test]
async fn an_onlooker_gets_no_analysis_of_the_crowd_s_position_by_direct_message() {
    let w = World::new().await;
    against_bob(&w, "vote:1").await;
    for (voted, answer) in [("c3", "a1"), ("d5", "g4")] {
        vote(&w, &w.alice, &w.last_in_channel(), voted).await;
        w.pass(Span::minutes(1)).await;
        w.run(&w.bob, &format!("/move {answer}")).await;
    }
    let position = w.stored(1).await.position.to_string();
    w.act(w.carol.in_dms().command("/computer").option("position", &position))
        .await
        .says("Fair play");
}

#[tokio::test]
async fn the_computer_does_not_answer_the_crowd_s_first_move_for_its_opponent() {
    let w = World::new().await;
    against_bob(&w, "vote:2").await;
    vote(&w, &w.carol, &w.last_in_channel(), "c3").await;
    w.pass(Span::minutes(2)).await;
    w.run(&w.bob, "/computer level:1 colour:white").await;
    w.run(&w.bob, "/move move:c3 game:2").await.privately("Fair play");
    w.run(&w.carol, "/computer level:1 colour:white").await;
    w.run(&w.carol, "/move move:c3 game:3").await.says("**Computer** places");
}

#[tokio::test]
async fn a_move_typed_after_a_vote_is_no_answer_to_a_puzzle() {
    let w = World::new().await;
    w.run(&w.carol, "/puzzle").await;
    w.run(&w.alice, "/admin crowd").await;
    vote(&w, &w.carol, &w.last_in_channel(), "c3").await;
    w.run(&w.carol, "/move c4").await.privately("played by voting");
}

#[tokio::test]
async fn a_game_against_a_member_keeps_the_level_and_leaves_no_room_for_a_lifted_game() {
    let w = World::new().await;
    w.run(&w.alice, "/admin crowd against:4").await;
    confirm(&w, &w.alice, "/admin void game:1 reason:Enough").await;
    against_bob(&w, "").await;
    confirm(&w, &w.alice, "/admin lift game:1").await.says("#2 is still going");
    confirm(&w, &w.alice, "/admin void game:2 reason:Enough").await;
    w.run(&w.alice, "/admin crowd").await;
    assert_eq!(w.stored(3).await.terms.level, Some(4));
}
