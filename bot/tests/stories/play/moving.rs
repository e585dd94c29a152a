use attangle::{
    club::{Announcer, Clock, Error, play, play::Seen},
    model::{Language, Span},
};
use attangle_rules::Variant;
use attangle_sandbox::Profile;

use crate::support::{
    Match, Private, Text, World, alt_text, direct, labels, picture, scratch_folder, script,
};

#[tokio::test]
async fn a_move_is_announced_once_with_its_board_and_one_ping() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d1 d3 d5 a1").await;
    let capture = w.run(&game.white, "/move D5 + D1 x D3").await;
    capture
        .says("⚪ **alice** captures d3 from d1 and d5.")
        .says(&format!("⚫ {} to move", w.bob.mention()));
    assert_eq!(capture.message().pinged, [w.bob.id()]);
    assert_eq!(
        alt_text(capture.message()),
        "Attangle board, Classic. Black to move. Last move d1,d5-d3. White stacks of 3 on d3. Black singles on a1."
    );
    w.pass(Span::minutes(5)).await;
    assert_eq!(w.sandbox.messages(game.place).len(), 6);
    assert_eq!(w.bob.pings().len(), 1 + 3);
}

#[tokio::test]
async fn mistakes_are_private_and_change_nothing() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d1 d4 a1 d2").await;
    for (typed, reason) in [
        ("d1,a1-d4", "d2 stands between d1 and d4"),
        ("d1", "d1 is occupied"),
        ("a5", "row a runs from a1 to a4"),
        ("pass", "no passing"),
        ("**hi** @everyone", "isn't a move"),
    ] {
        w.run(&game.white, &format!("/move {typed}")).await.privately(reason).lacks("@everyone");
    }
    w.run(&game.black, "/move c3").await.privately("**alice**'s turn");
    w.run(&w.carol.at(game.place), "/move c3").await.privately("aren't playing in game #1");
    w.run(&game.white, "/move move:c3 game:7").await.privately("no game #7");
    w.run(&game.white, "/move move:c3 game:mine").await.privately("isn't a game's number");
    assert_eq!(w.stored(1).await.moves.len(), 4);
    assert_eq!(w.sandbox.messages(game.place).len(), 5);
}

#[tokio::test]
async fn two_moves_sent_at_once_give_one_move() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let (first, second) =
        tokio::join!(w.run(&game.white, "/move c3"), w.run(&game.white, "/move d4"));
    assert_ne!(first.message().is_private(), second.message().is_private());
    assert_eq!(w.stored(1).await.moves.len(), 1);
}

/// The bot takes one member's commands in turn, so the race itself is run on the club.
#[tokio::test]
async fn of_two_moves_for_one_board_only_the_first_is_stored() {
    let folder = scratch_folder();
    let app = direct::open(&folder.path().join("club.db"), &Clock::system()).await;
    let seen = Seen::of(&direct::start(&app, 0, 1).await.unwrap());
    let visits = [direct::visit(&app, 0).await, direct::visit(&app, 0).await];
    let play = |visit, mv: &str| {
        play::make_move(&app, visit, seen, mv.parse().unwrap(), |_| Announcer::Runner)
    };
    let (first, second) = tokio::join!(play(&visits[0], "c3"), play(&visits[1], "d4"));
    assert!(first.is_ok() && matches!(second, Err(Error::Stale(_))));
    assert_eq!(direct::game(&app, 1).await.moves.to_string(), "c3");
}

#[tokio::test]
async fn autocomplete_leads_with_captures_and_its_picks_go_stale() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "d1 d3 d5 a1").await;
    let offered = game.white.autocomplete("/move move:").await;
    assert_eq!(offered.choices().len(), 25);
    assert_eq!(offered.choices()[0].name, "d1,d5-d3 · capture d3, 3 high · #1");
    let narrowed = game.white.autocomplete("/move move:g").await;
    assert_eq!(narrowed.choices().len(), 4);
    assert!(game.black.autocomplete("/move move:").await.choices().is_empty());

    w.act(game.white.command("/move").option("move", &offered.choices()[0].name))
        .await
        .says("captures d3");
    game.play(&w, "b1").await;
    let late = w.act(game.white.command("/move").pick("move", &narrowed.choices()[0])).await;
    late.privately("earlier board");
    assert_eq!(w.stored(1).await.moves.len(), 6);
}

#[tokio::test]
async fn with_several_games_the_bot_asks_which_and_leads_to_the_next() {
    let w = World::new().await;
    let first = w.game(&w.alice, &w.bob, "").await;
    w.game(&w.carol, &w.alice, "").await;
    let third = w.game(&w.alice, &w.carol, "clock:fast").await;
    let list = w.run(&w.alice, "/games").await;
    assert_eq!(
        labels(list.privately("3 running, 2 waiting").message())[..3],
        ["#3 v carol · ⚪ Classic", "#1 v bob · ⚪ Classic", "#2 v carol · ⚫ Classic"]
    );
    w.run(&w.alice, "/board").await.privately("Game #3");

    let question = w.run(&w.alice, "/move c3").await;
    assert_eq!(
        labels(question.privately("Play `c3` where?").message()),
        ["#3 v carol · ⚪ Classic", "#1 v bob · ⚪ Classic"]
    );
    let played = w.press(&w.alice, &question, "#1 v bob · ⚪ Classic").await;
    picture(played.privately("places on c3").says("One more game is waiting").message());
    let next = played.message().button("Next: #3 v carol · ⚪ Classic").unwrap();
    assert!(next.url.unwrap().ends_with(&third.place.to_string()));
    assert_eq!(first.last(&w).says("places on c3").pinged, [w.bob.id()]);

    // Even with one game waiting, it isn't guessed. A suggestion names its own.
    w.run(&w.alice, "/move c3").await.privately("Play `c3` where?");
    let offered = w.alice.autocomplete("/move move:c3").await;
    w.act(w.alice.command("/move").pick("move", &offered.choices()[0])).await.privately("Game #3");
    w.run(&w.alice, "/move c4").await.privately("None of your games");

    let games = w.alice.autocomplete("/resign game:bo").await;
    assert_eq!(games.choices().len(), 1);
    w.act(w.alice.command("/resign").option("game", &games.choices()[0].name))
        .await
        .says("game #1");
}

#[tokio::test]
async fn a_public_move_leaves_no_note_and_its_board_leads_to_the_next_game() {
    let w = World::new().await;
    let first = w.game(&w.alice, &w.bob, "").await;
    let _second = w.game(&w.alice, &w.carol, "").await;
    let played = first.play(&w, "c3").await;
    assert_eq!(played.follow_ups(), []);
    w.press(&first.white, &played, "My games").await.privately("#2 v carol");
}

#[tokio::test]
async fn resigning_is_confirmed_and_an_early_one_is_an_unrated_abort() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    game.play(&w, "c3").await;
    let question = w.run(&game.white, "/resign").await;
    w.press(&game.white, question.privately("won't count"), "Abort").await.says("aborted");
    assert_eq!(game.last(&w).says("Unrated: it ended before both had moved").pinged, [w.bob.id()]);
    w.run(&w.alice, "/leaderboard").await.says("Nobody is on it yet");

    let game = w.game(&w.alice, &w.bob, "").await;
    let early = w.run(&game.white, "/resign").await;
    game.play(&w, "c3 c4").await;
    w.press(&game.white, &early, "Abort").await.privately("can't be aborted");
    let question = w.run(&game.white, "/resign").await;
    w.press(&game.white, question.says("counts as a loss"), "Never mind")
        .await
        .says("nothing has changed");
    assert!(w.stored(2).await.is_running());
    game.resign(&w, &game.white).await;
    w.last_in_channel()
        .says("**bob** wins: alice resigned")
        .says("bob **1662** (+162) · alice **1338** (−162)");
    w.run(&game.black, "/move a1").await.privately("is over");
}

#[tokio::test]
async fn servers_never_see_each_others_games() {
    let w = World::new().await;
    let game = w.game(&w.alice, &w.bob, "").await;
    let offer = w.run(&w.bob, "/challenge").await;
    let other = w.sandbox.add_server("Elsewhere");
    let alice = other.admit(&w.alice);
    let carol = other.admit(&w.carol);
    w.run(&alice, "/games").await.says("no game running");
    w.run(&alice, "/move move:c3 game:1").await.privately("no game #1");

    let theirs = w.run(&carol, "/challenge").await;
    let foreign = offer.message().button("Accept").unwrap().custom_id.unwrap();
    w.act(alice.press_id(theirs.message(), &foreign).forced())
        .await
        .privately("answered or has expired");
    w.press(&alice, &theirs, "Accept").await.says("Game #1");
    game.play(&w, "c3 c4").await;
    game.resign(&w, &game.black).await;
    w.run(&alice, "/leaderboard").await.says("Nobody is on it yet");
}

#[tokio::test]
async fn private_replies_use_the_members_language_and_public_ones_the_servers() {
    let w = World::new().await;
    let ola = w.server.add_member(Profile::new("ola").locale("pl"));
    let game = w.game(&ola, &w.bob, "").await;
    w.run(&game.white, "/move a9").await.privately("Nie ma pola a9");
    game.play(&w, "c3").await.says("**ola** places on c3");

    w.run(&w.alice, "/admin language language:Polski").await.privately("Language: **Polski**");
    w.run(&game.black, "/move c3").await.privately("c3 is occupied");
    let reply = game.play(&w, "c4").await;
    alt_text(reply.says("**bob** stawia pion na c4").message()).says("Białe na ruchu");
    w.run(&ola, "/help").await.privately("dla dwóch osób");
}

#[tokio::test]
async fn a_members_name_stays_text() {
    let w = World::new().await;
    let trickster = w.server.add_member("**x** @everyone [a](b)");
    let game = w.game(&trickster, &w.bob, "").await;
    let reply = game.play(&w, "c3").await;
    reply.says("\\*\\*x\\*\\* @\u{200b}everyone \\[a\\](b)");
    assert_eq!(reply.message().pinged, [w.bob.id()]);
}

#[tokio::test]
async fn the_rules_are_taught_with_pictures_in_every_variant() {
    let w = World::new().await;
    for variant in Variant::ALL {
        let lesson = w.run(&w.bob, &format!("/rules variant:{variant}")).await;
        picture(lesson.privately(&format!("**{} towers**", variant.towers_to_win())).message());
        picture(lesson.follow_ups()[0].says("Fair play").says("Dieter Stein"));
    }
    w.run(&w.bob, "/help").await.privately("Welcome").lacks("/admin");
    w.run(&w.alice, "/help").await.privately("/admin");
}

#[tokio::test]
async fn a_flood_is_slowed_but_fast_play_never_is() {
    let w = World::new().await;
    let games: [Match; 2] = [
        w.game(&w.alice, &w.bob, "variant:grand").await,
        w.game(&w.alice, &w.bob, "variant:grand").await,
    ];
    for _ in 0..60 {
        w.carol.command("/help").await.says("Welcome");
    }
    w.carol.command("/help").await.privately("slow down");

    // The clock stands still, so these moves are all made in the same instant.
    for game in games {
        game.play(&w, &script(Variant::Grand).moves.to_string()).await.says("wins with 5 towers");
    }
    w.pass(Span::seconds(1)).await;
    w.carol.command("/help").await.says("Welcome");
}

#[tokio::test]
async fn a_move_and_a_plan_are_read_in_every_languages_words() {
    let w = World::new().await;
    for language in Language::all() {
        let word = |key| language.lookup(key).unwrap().split(',').next().unwrap().to_owned();
        w.bob.set_locale(language.code());
        w.pass(Span::minutes(1)).await;
        let game = w.game(&w.alice, &w.bob, "").await;
        game.play(&w, "a1 d1 d3 d5").await;
        let [when, any, then] = ["read-if", "plan-any", "read-then"].map(word);
        w.run(&game.black, &format!("/plan lines:{when} {any} {then} g1")).await;
        game.play(&w, "a2").await;
        game.play(&w, "a3").await;
        w.run(&game.black, &format!("/move d1 {} d5 {} d3", word("read-and"), word("read-takes")))
            .await;
        assert_eq!(w.stored(game.number).await.moves.to_string(), "a1 d1 d3 d5 a2 g1 a3 d1,d5-d3");
    }
}
