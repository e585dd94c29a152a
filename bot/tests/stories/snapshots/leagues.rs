//! A league's messages, with those of dates, honours and live tables.

use attangle::model::Span;

use super::{Transcript, in_two_languages};
use crate::compete::league::{add_members, play, wait_out};

#[tokio::test]
async fn a_league() {
    in_two_languages("league", league).await;
}

#[tokio::test]
async fn dates() {
    in_two_languages("dates", scheduled).await;
}

async fn league(t: &Transcript) {
    // Even openings are dealt at random.
    t.run(&t.alice, "/league create name:Club division-size:3 opening:free").await;
    let sign_up = t.last_in_channel();
    t.press(&t.bob, &sign_up, "Join").await;
    t.unrecorded(async |w| {
        w.run(&w.alice, "/admin digest channel:#general").await;
        for member in [w.carol.clone()].iter().chain(&add_members(w, ["dan", "eve", "fay"])) {
            w.act(member.press_id(&sign_up, r#"1:{"JoinLeague":1}"#)).await;
        }
    })
    .await;
    t.press(&t.alice, &sign_up, "Start").await;
    t.run(&t.alice, "/league table").await;
    let standings = t.run(&t.bob, "/league standings").await;
    let question = t.press(&t.bob, standings.message(), "AskLeave").await;
    t.press(&t.bob, question.message(), "SitOut").await;
    t.press(&t.alice, &sign_up, "Join").await;
    t.unrecorded(async |w| {
        play(w, "bob carol").await;
        play(w, "fay eve").await;
    })
    .await;
    wait_out(t, "dan").await;
    t.run(&t.carol, "/league hall-of-fame").await;
    t.unrecorded(async |w| w.pass(Span::days(3)).await).await;
    t.pass_hours(13).await;
    t.run(&t.carol, "/profile member:@bob").await;
    t.run(&t.alice, "/league terms rest-days:0").await;
    t.run(&t.alice, "/league pause").await;
    t.run(&t.alice, "/league end").await;
}

async fn scheduled(t: &Transcript) {
    let question = t.run(&t.alice, "/tournament create name:Cup starts:3/4 18:00 minimum:4").await;
    t.press(&t.alice, question.message(), "StartAt").await;
    t.run(&t.alice, "/tournament start at:in 1 hour").await;
    t.run(&t.alice, "/tournament season-start name:Season 1 repeat:monthly").await;
    t.pass_hours(1).await;
    t.server.add_role("Champion");
    t.run(&t.alice, "/admin champion of:season role:@Champion").await;
    t.run(&t.alice, "/admin leaderboard").await;
}
