//! Twelve editions after one press of Start.

use attangle::model::{Ending, Span};
use attangle_sandbox::Member;

use super::*;
use crate::{
    compete::steps::{confirm, games, posts_saying},
    support::Text,
};

/// Lets Discord's limits reset, for the sandbox and for the bot, until nothing more is sent.
async fn drain(w: &World) {
    loop {
        let sent = w.sandbox.counts().requests;
        w.sandbox.enforce_rate_limits(1);
        w.pass(Span::seconds(6)).await;
        if w.sandbox.counts().requests == sent {
            return;
        }
    }
}

async fn restart(w: &mut World) {
    w.stop().await;
    // Starting takes a real bot longer than Discord's limit on all requests lasts.
    w.sandbox.enforce_rate_limits(1);
    w.start().await;
}

fn pings_saying(member: &Member, edition: u32, words: &str) -> usize {
    let title = format!("Club #{edition} ·");
    member
        .pings()
        .iter()
        .filter(|it| it.content.contains(&title) && it.content.contains(words))
        .count()
}

#[tokio::test]
#[ignore = "long; .ci/run runs it"]
async fn a_league_runs_itself_for_twelve_editions() {
    let mut w = World::new().await;
    let cast =
        add_members(&w, ["ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal", "ivy", "jon"]);
    let [ann, ben, cat, dan, _, fay, gus, hal, ivy, jon] = &cast;
    w.win(fay, ann).await;
    let poster = create(&w, "division-size:3 promote:1", &cast[..6]).await;
    w.sandbox.enforce_rate_limits(1);
    w.act(w.alice.press(&poster, "Start")).await;

    let seedings = [
        "fay ben cat | dan eve ann",
        "ben cat ann | fay dan eve",
        "ann ben fay | cat dan | eve gus",
        "ann ben cat | fay eve gus",
        "ann cat eve | fay gus hal",
        "ann cat fay | eve gus hal",
        "fay ann eve | cat gus hal",
        "ann eve cat | fay hal ivy",
        "ann eve fay | cat ivy hal",
        "eve fay cat | hal ivy ben",
        // ann is back, so the top division has one seat too few.
        "eve ann ivy | cat fay | ben jon",
        "ann eve cat | ivy ben jon",
    ];
    for (seeding, edition) in seedings.into_iter().zip(1..) {
        // The start's messages are still waiting for the rate limit.
        restart(&mut w).await;
        drain(&w).await;
        assert_eq!(field(&w).await.league.editions, edition);
        assert_eq!(divisions(&w).await, seeding, "edition {edition}");
        let entrants = roster(&w).await.entrants;

        let usual = "ann ben cat dan eve fay gus hal ivy jon";
        match edition {
            2 => {
                w.act(gus.press(&poster, "Join")).await.privately("at the bottom in edition 3");
                play(&w, "ann ben cat fay dan eve").await;
            }
            3 => {
                let question = w.act(dan.press(&poster, "Leave")).await;
                w.press(dan, &question, "Leave").await.privately("You aren't in");
                play(&w, usual).await;
            }
            4 => {
                play(&w, "ann cat eve fay gus").await;
                drain(&w).await;
                wait_out(&w, "ben").await;
                w.act(hal.press(&poster, "Join")).await;
            }
            // Each of the top three beats one of the others, so seeding decides.
            5 => play_with_upsets(&w, usual, &[["eve", "ann"]]).await,
            7 => {
                w.server.remove_member(gus);
                w.act(ivy.press(&poster, "Join")).await;
                play(&w, "ann eve fay cat hal gus").await;
            }
            8 => {
                let slow =
                    running(&w).await.into_iter().find(|it| has(it, "hal") && has(it, "ivy"));
                let mut slow = slow.unwrap();
                play(&w, "ann eve cat fay hal").await;
                play(&w, "fay ivy").await;
                for _ in 0..28 {
                    slow = step(&w, &slow).await;
                    w.pass(Span::days(1)).await;
                }
                assert_eq!(w.stored(slow.number.0).await.result.unwrap().ending, Ending::LastDay);
            }
            9 => {
                w.press(ann, &standings(&w, ann).await, "Sit out #10")
                    .await
                    .privately("keep your place");
                w.act(ben.press(&poster, "Join")).await.privately("at the bottom");
                play(&w, usual).await;
            }
            10 => {
                play(&w, "eve cat fay ivy ben hal").await;
                confirm(&w, hal, "/privacy erase").await;
                w.act(jon.press(&poster, "Join")).await;
            }
            11 => {
                play(&w, "ann cat eve ivy fay ben jon").await;
                let question = w.act(fay.press(&poster, "Leave")).await;
                w.press(fay, &question, "Leave").await;
            }
            _ => play(&w, usual).await,
        }
        restart(&mut w).await;
        drain(&w).await;
        assert!(running(&w).await.is_empty(), "edition {edition}");
        for member in &cast {
            let has_played = entrants.iter().any(|it| it.member.name == member.name());
            let has_gone = [(7, "gus"), (10, "hal")].contains(&(edition, member.name().as_str()));
            assert_eq!(pings_saying(member, edition, "starting"), usize::from(has_played));
            if !has_gone {
                assert_eq!(pings_saying(member, edition, "Final"), usize::from(has_played));
            }
        }
        if edition == 6 {
            for loser in ["ann", "cat"] {
                confirm(&w, &w.alice, &award(&w, "fay", loser).await.1).await;
            }
        } else if edition == 11 {
            // A long downtime neither skips an edition nor uses up the rest.
            w.stop().await;
            w.clock.advance(Span::days(70));
            w.sandbox.enforce_rate_limits(1);
            w.start().await;
        }
        w.pass(REST - Span::hours(1)).await;
        assert_eq!(field(&w).await.league.editions, edition);
        w.pass(Span::hours(1)).await;
    }

    drain(&w).await;
    let threads = w.sandbox.threads(w.server.general());
    for edition in 1..=12 {
        let name = format!("🏆 Club #{edition}");
        assert_eq!(threads.iter().filter(|it| it.name == name).count(), 1);
        assert_eq!(
            posts_saying(&w, w.server.general(), &format!("Club #{edition} is over")).len(),
            1
        );
    }
    let games = games(&w).await;
    let in_league = || games.iter().filter(|game| game.tournament.is_some());
    assert!(
        in_league().all(|game| game.start() != attangle_rules::Position::new(game.terms.variant))
    );
    for name in ["ann", "cat", "eve"] {
        let [white, black] = [0, 1].map(|side| {
            in_league().filter(|it| it.players[side].member().unwrap().name == name).count()
        });
        assert!(white.abs_diff(black) <= 2, "{name}: {white} and {black}");
    }
    final_table(&w, 4, 1)
        .says("*never moved* · out of the league")
        .says("To come back, press Join");
    last_saying(&w, w.server.general(), "after leaving the server: gus");
    w.run(cat, "/league hall-of-fame").await.says("**1.** ann · 🏆 9");
    poster_now(&w, &poster).says("Edition 13 is being played");
}
