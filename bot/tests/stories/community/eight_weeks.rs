//! From the invitation and one Save through eight weeks in which no organiser does anything.

use attangle::model::{Ending, Game, Span, Time};
use attangle_sandbox::{Member, Message};

use super::setup::{now, posts_saying};
use crate::support::{Private, Text, World, eventually};

/// Monday 1 March 2027, at noon UTC. Warsaw's clocks go forward on the fourth Sunday.
const FIRST_DAY: Time = Time(1_803_902_400_000);

async fn pass_until(w: &World, time: Time) {
    w.pass(time - w.clock.now()).await;
}

/// Oldest first.
async fn games(w: &World, is_wanted: impl Fn(&Game) -> bool) -> Vec<Game> {
    let games =
        w.service().app().read().await.unwrap().latest_games(w.server_id(), 100).await.unwrap();
    games.into_iter().rev().filter(is_wanted).collect()
}

fn newest_with(w: &World, button: &str) -> Message {
    w.sandbox
        .messages(w.server.general())
        .into_iter()
        .rfind(|it| it.button(button).is_some())
        .expect(button)
}

/// For a placement, whatever could be captured, so that the game is soon lost.
async fn vote(w: &World, voter: &Member) {
    if let Some(game) = games(w, Game::awaits_crowd).await.pop() {
        let mv = game.position.legal_moves().into_iter().min_by_key(|mv| mv.is_capture()).unwrap();
        w.tap(voter, &newest_with(w, "How to play"), mv).await.privately("Your vote");
    }
}

/// The arena's one running game, which its winner and loser each move in before it is resigned.
async fn play_out(w: &World, winner: &Member, loser: &Member) {
    let [game]: [Game; 1] =
        games(w, |it| it.is_running() && it.tournament.is_some()).await.try_into().unwrap();
    for _ in 0..2 {
        let game = w.stored(game.number.0).await;
        let mover =
            if game.to_move().member().unwrap().name == winner.name() { winner } else { loser };
        w.run(
            mover,
            &format!("/move move:{} game:{}", game.position.legal_moves()[0], game.number),
        )
        .await;
    }
    w.act(loser.press(&newest_with(w, "Pause"), "Pause")).await;
    w.press(loser, &w.run(loser, &format!("/resign game:{}", game.number)).await, "Resign").await;
}

#[tokio::test]
async fn a_server_lives_for_eight_weeks_on_one_save() {
    let mut w = World::stopped().await;
    w.clock.advance(FIRST_DAY - w.clock.now());
    w.server.remove_bot();
    w.start().await;
    w.service().app().seed(1);
    let general = w.server.general();
    w.server.invite_bot_at(now(&w));
    eventually("the greeting", async || w.sandbox.messages(general).pop())
        .await
        .says("</admin setup:");
    w.run(&w.alice, "/preferences timezone:Europe/Warsaw").await;
    let panel = w.run(&w.alice, "/admin setup").await;
    w.press(&w.alice, panel.says("Fridays at 19:00 (Europe/Warsaw)"), "Save").await.says("Saved");
    let (bob, carol, dave) = (w.bob.clone(), w.carol.clone(), w.server.add_member("dave"));

    for week in 0..8 {
        let monday = FIRST_DAY + Span::days(7 * week);
        let evening = monday + Span::days(4) + Span::hours(if week < 4 { 6 } else { 5 });
        let coming = match week {
            2 => vec![],
            4 => vec![&bob, &carol, &dave],
            _ => vec![&bob, &carol],
        };
        for day in 0..7 {
            pass_until(&w, monday + Span::days(day)).await;
            // Nobody is about in the third week.
            if week != 2 {
                vote(&w, if day == 0 { &carol } else { &bob }).await;
            }
            if day == 0 {
                let sign_up = newest_with(&w, "Remind me");
                sign_up.says(&format!("<t:{}:", evening.unix_seconds()));
                for member in &coming {
                    w.act(member.press(&sign_up, "Join")).await;
                }
                if week == 4 {
                    w.server.remove_member(&dave);
                }
            } else if day == 4 {
                pass_until(&w, evening).await;
                if week % 3 == 0 {
                    w.restart().await;
                    w.service().app().seed(week as u64);
                }
                match week {
                    2 => assert_eq!(posts_saying(&w, general, "**Paused**").len(), 1),
                    // Whoever is to move first doesn't come.
                    5 => w.pass(Span::minutes(6)).await,
                    _ => play_out(&w, &bob, &carol).await,
                }
                pass_until(&w, evening + Span::minutes(61)).await;
            }
        }
    }
    pass_until(&w, FIRST_DAY + Span::days(56)).await;

    let in_arenas = games(&w, |it| it.tournament.is_some()).await;
    let endings: Vec<_> = in_arenas.iter().map(|it| it.result.as_ref().unwrap().ending).collect();
    let mut expected = [Ending::Resignation; 7];
    expected[4] = Ending::Walkover;
    assert_eq!(endings, expected);
    assert!(in_arenas.iter().flat_map(Game::members).all(|it| it.name != "dave"));
    assert_eq!(
        posts_saying(&w, general, "No games were played").len(),
        2,
        "the empty evening and the no-show's"
    );
    assert!(
        posts_saying(&w, general, "is over").iter().filter(|it| it.content.contains("bob")).count()
            >= 6
    );

    let crowds = games(&w, Game::has_crowd).await;
    assert!(crowds.len() >= 2, "another starts by itself");
    for pair in crowds.windows(2) {
        let wait = pair[1].started_at - pair[0].result.as_ref().unwrap().at;
        assert!(wait <= Span::days(7) && (pair[1].started_at - FIRST_DAY).0 % Span::days(7).0 == 0);
    }
    let ended = crowds.iter().filter(|it| !it.is_running()).count();
    assert_eq!(posts_saying(&w, general, "Voted most often: **bob**").len(), ended);

    assert_eq!(posts_saying(&w, general, "Daily puzzle").len(), 57);
    assert_eq!(
        posts_saying(&w, general, "Hello!").len()
            + posts_saying(&w, general, "Play Attangle here").len(),
        2
    );
    assert_eq!(w.alice.pings(), []);
}
