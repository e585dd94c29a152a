//! Short visits that between them bring out each kind of message.

use attangle::model::Span;
use attangle_rules::Variant;

use super::Transcript;
use crate::support::script;

/// Starts the next game, with Alice as White.
async fn start(t: &Transcript, opponent: &attangle_sandbox::Member, options: &str) {
    let line = format!("/challenge opponent:@{} colour:white {options}", opponent.name());
    t.unrecorded(async |w| {
        let offer = w.run(&w.alice, line.trim()).await;
        w.press(opponent, &offer, &offer.message().buttons()[0].label).await;
    })
    .await;
}

/// Plays on in a game of Alice's, who is White.
async fn play(t: &Transcript, number: i64, black: &attangle_sandbox::Member, moves: &str) {
    for mv in moves.split_whitespace() {
        let player = [&t.alice, black][t.stored(number).await.moves.len() % 2];
        let player = t.at_game(player, number).await;
        t.unrecorded(async |w| w.run(&player, &format!("/move {mv} game:{number}")).await).await;
    }
}

pub async fn challenges(t: &Transcript) {
    t.run(&t.alice, "/challenge opponent:@alice").await;
    let offer = t.run(&t.alice, "/challenge opponent:@bob variant:grand rated:false").await;
    t.run(&t.alice, "/games").await;
    t.run(&t.bob, "/games").await;
    t.press(&t.carol, offer.message(), "Accept").await;
    t.press(&t.bob, offer.message(), "Decline").await;
    let offer = t.run(&t.alice, "/challenge").await;
    t.press(&t.alice, offer.message(), "Cancel").await;
    t.run(&t.carol, "/challenge clock:live").await;
    t.pass_hours(1).await;
    let offer = t.run(&t.alice, "/challenge opponent:@bob colour:black").await;
    t.press(&t.bob, offer.message(), "Accept").await;
    let question = t.run(&t.alice, "/resign").await;
    t.press(&t.alice, question.message(), "Abort").await;
    let last_board = t.newest_in(1).await;
    t.press(&t.alice, &last_board, "Rematch").await;
    t.press(&t.bob, &last_board, "Rematch").await;
}

pub async fn game(t: &Transcript) {
    start(t, &t.bob, "").await;
    let alice = t.at_game(&t.alice, 1).await;
    let bob = t.at_game(&t.bob, 1).await;
    let first_board = t.newest_in(1).await;
    let preview = t.choose(&alice, &first_board, "d1").await;
    t.press(&alice, preview.message(), "Confirm").await;
    t.choose(&alice, &first_board, "d2").await;
    t.run(&bob, "/move d1").await;
    t.run(&bob, "/move d3").await;
    t.run(&bob, "/plan").await;
    t.run(&bob, "/plan if d5 then a1; if g1 then g2").await;
    t.run(&t.alice, "/move d5").await;
    t.suggest(&alice, "/move move:d").await;
    t.choose(&alice, &t.newest_in(1).await, "d1,d5-d3").await;
    t.press(&alice, &t.newest_in(1).await, "More").await;
    t.run(&bob, "/takeback").await;
    t.press(&alice, &t.newest_in(1).await, "true]").await;
    t.run(&t.carol, "/board game:1").await;

    start(t, &t.carol, "variant:modern").await;
    play(t, 1, &t.bob, "a1").await;
    t.run(&t.alice, "/games").await;
    t.suggest(&t.alice, "/board game:").await;
    t.run(&t.alice, "/move c3").await;
    t.run(&t.alice, "/resign").await;
    t.run(&alice, "/move d1,d5-d3").await;
    t.run(&alice, "/export").await;
    let question = t.run(&bob, "/resign").await;
    t.press(&bob, question.message(), "Resign").await;

    let moves = script(Variant::Modern).moves.to_string();
    let (most, last) = moves.rsplit_once(' ').unwrap();
    play(t, 2, &t.carol, most).await;
    let mover = [&t.alice, &t.carol][t.stored(2).await.moves.len() % 2];
    t.run(&t.at_game(mover, 2).await, &format!("/move {last}")).await;
}

pub async fn notices(t: &Transcript) {
    start(t, &t.bob, "rated:false clock:fast").await;
    play(t, 1, &t.bob, "a1 g4").await;
    t.pass_hours(36).await;
    t.press(&t.bob, &t.newest_in(1).await, "GiveTime").await;
    t.run(&t.alice, "/vacation days:1").await;
    t.unrecorded(async |w| w.pass(Span::days(2)).await).await;
    t.press(&t.bob, &t.newest_in(1).await, "Claim").await;

    t.run(&t.carol, "/preferences dms:true").await;
    let offer = t.run(&t.alice, "/challenge opponent:@carol colour:white clock:fast").await;
    t.press(&t.carol, offer.message(), "Accept").await;
    t.sandbox.lock(t.at_game(&t.alice, 2).await.channel());
    t.run(&t.alice, "/move c3").await;
    t.run(&t.carol, "/move c4").await;
    t.pass_hours(36).await;
}

pub async fn compete(t: &Transcript) {
    t.run(&t.bob, "/leaderboard").await;
    t.run(&t.alice, "/tournament season-start name:Winter").await;
    let create = "/tournament create name:Cup";
    t.run(&t.alice, create).await;
    let sign_up = t.last_in_channel();
    for member in [&t.alice, &t.bob, &t.carol] {
        t.press(member, &sign_up, "Join").await;
    }
    t.press(&t.alice, &sign_up, "Start").await;
    let standings = t.run(&t.carol, "/tournament standings").await;
    let question = t.press(&t.carol, standings.message(), "Leave").await;
    t.unrecorded(async |w| {
        w.press(&w.carol, &question, &question.message().buttons()[0].label).await
    })
    .await;
    play(t, 1, &t.bob, "a1 g4").await;
    let question = t.run(&t.bob, "/resign game:1").await;
    t.press(&t.bob, question.message(), "Resign").await;
    let board = t.run(&t.bob, "/leaderboard").await;
    t.press(&t.bob, board.message(), "Share").await;
    t.run(&t.bob, "/profile member:@alice").await;
    t.suggest(&t.alice, "/leaderboard season:w").await;
    t.run(&t.alice, "/admin export tournament:Cup").await;
    t.run(&t.alice, "/tournament season-close").await;
    t.unrecorded(async |w| w.run(&w.alice, "/tournament create name:Plate double:true").await)
        .await;
    let question = t.run(&t.alice, "/tournament cancel").await;
    t.press(&t.alice, question.message(), "CallOff").await;
    start(t, &t.bob, "rated:false").await;
    let question = t.run(&t.alice, "/admin rule game:4 winner:black reason:An example").await;
    t.press(&t.alice, question.message(), "Award").await;
    let question = t.run(&t.alice, "/admin lift game:4").await;
    t.press(&t.alice, question.message(), "Lift").await;
    let question = t.run(&t.alice, "/admin void game:1 reason:Another").await;
    t.press(&t.alice, question.message(), "Void").await;
}

pub async fn learn(t: &Transcript) {
    t.run(&t.bob, "/help").await;
    t.run(&t.bob, "/rules variant:grand").await;
    t.run(&t.bob, "/computer level:1 colour:white").await;
    t.run(&t.bob, "/import record:d1 d3 d9").await;
    let imported = t.run(&t.bob, "/import record:d1 d3 1-0").await;
    t.press(&t.bob, imported.message(), "Animate").await;
    t.press(&t.bob, imported.message(), "Animate").await;
    let study = t.press(&t.bob, imported.message(), "Study").await;
    t.choose(&t.bob, study.message(), "a1").await;
    let replay = t.run(&t.bob, "/replay game:2").await;
    t.press(&t.bob, replay.message(), "Review").await;
    t.run(&t.alice, "/admin puzzles channel:#general").await;
    let post = t.last_in_channel();
    let puzzle = t.press(&t.bob, &post, "Solve\"").await;
    let question = t.press(&t.bob, puzzle.message(), "GiveUp").await;
    t.press(&t.bob, question.message(), "ConfirmGiveUp").await;
    t.run(&t.bob, "/import record:d1 d3 d5 a1 d1,d5-d3").await;
    t.press(&t.bob, &post, "Solvers").await;
}

pub async fn community(t: &Transcript) {
    t.run(&t.alice, "/help").await;
    t.run(&t.bob, "/preferences quiet:22-8 timezone:Warsaw block:@carol").await;
    t.run(&t.bob, "/preferences timezone:USA").await;
    t.run(&t.bob, "/preferences timezone:Mordor").await;
    t.suggest(&t.bob, "/preferences timezone:warsa").await;
    let vacation = t.run(&t.bob, "/vacation").await;
    t.press(&t.bob, vacation.message(), "Vacation").await;
    for line in ["defaults variant:modern", "bar member:@carol", "unbar member:@carol"] {
        t.run(&t.alice, &format!("/admin {line}")).await;
    }
    t.run(&t.bob, "/privacy show").await;
    t.run(&t.bob, "/privacy export").await;
    let question = t.run(&t.bob, "/privacy erase").await;
    t.press(&t.bob, question.message(), "NeverMind").await;
    t.press(&t.bob, question.message(), "Erase").await;
}

pub async fn live(t: &Transcript) {
    start(t, &t.bob, "clock:quick").await;
    t.choose(&t.alice, &t.newest_in(1).await, "d1").await;
    t.run(&t.bob, "/move d3").await;
    let question = t.run(&t.alice, "/resign").await;
    t.press(&t.alice, question.message(), "Resign").await;
}
