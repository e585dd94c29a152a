use attangle::{
    club::{App, compete},
    model::{ClubId, Rating, Season, Span},
};
use attangle_rules::Variant;
use attangle_sandbox::Member;

use super::steps::{confirm, last_saying};
use crate::support::{Private, Text, World, file_text, picture};

/// The whole table, by name.
async fn table(app: &App, server: ClubId, season: Option<&Season>) -> Vec<(String, Rating)> {
    let table = compete::table(app, server, Variant::Classic, season).await.unwrap().unwrap();
    let standings = app.read().await.unwrap().standings(table, 0, u32::MAX).await.unwrap();
    let anonymous = |rating| Rating { only_opponent: None, ..rating };
    standings.into_iter().map(|it| (it.member.name, anonymous(it.rating))).collect()
}

async fn tables(w: &World) -> [Vec<(String, Rating)>; 2] {
    let app = w.service().app();
    let server = w.server_id();
    let season = app.read().await.unwrap().latest_season(server).await.unwrap();
    [table(app, server, None).await, table(app, server, season.as_ref()).await]
}

#[tokio::test]
async fn established_players_rank_first_until_they_go_quiet() {
    let w = World::new().await;
    let dave = w.server.add_member("dave");
    for winner in [&w.bob, &w.bob, &w.bob, &w.carol, &w.carol] {
        w.win(winner, &w.alice).await;
    }
    w.run(&dave, "/leaderboard").await.says("**1.** bob").says("**3.** alice");
    w.win(&w.alice, &w.server.add_member("erin")).await;
    let board = w.run(&dave, "/leaderboard").await;
    board
        .privately("**1.** alice")
        .says("1W 5L\n**2.** bob")
        .says("3W 0L · *provisional*")
        .says("You aren't on it");
    w.run(&w.carol, "/leaderboard").await.says("Your place: **3.** carol");
    w.run(&w.carol, "/leaderboard variant:grand").await.says("Nobody is on it yet");
    w.press(&dave, &board, "Share").await;
    w.last_in_channel().says("**1.** alice").lacks("You aren't");

    w.pass(Span::days(91)).await;
    w.run(&dave, "/leaderboard").await.says("**1.** bob").says("1W 5L · *inactive*");
}

#[tokio::test]
async fn the_leaderboard_has_pages() {
    let w = World::new().await;
    let members: Vec<Member> =
        (0..12).map(|n| w.server.add_member(format!("player{n}").as_str())).collect();
    for pair in members.chunks(2) {
        w.win(&pair[0], &pair[1]).await;
    }
    let first = w.run(&members[11], "/leaderboard").await;
    first.says("**7.** player7").says("Your place: **7.** player11").says("Page 1 of 2");
    w.press(&members[11], &first, "My place").await.says("**7.** player9").says("Page 2 of 2");
}

#[tokio::test]
async fn beating_one_friend_over_and_over_stops_paying() {
    let w = World::new().await;
    for _ in 0..4 {
        w.win(&w.alice, &w.bob).await;
    }
    // A running game counts as one that could be won too.
    let fifth = w.game(&w.alice, &w.bob, "").await;
    fifth.last(&w).says("· Rated");
    let sixth = w.win(&w.alice, &w.bob).await;
    sixth.last(&w).says("Unrated: one of these two could get more than five wins ahead");
    w.game(&w.alice, &w.bob, "variant:modern").await.last(&w).says("· Rated");

    fifth.play(&w, "a1 g4").await;
    fifth.resign(&w, &fifth.white).await;
    w.win(&w.alice, &w.bob).await.last(&w).says("Rated · alice");
    w.run(&w.alice, "/leaderboard").await.says("5W 1L · *provisional*");
}

#[tokio::test]
async fn a_profile_sums_a_member_up() {
    let w = World::new().await;
    w.run(&w.carol, "/profile member:@bob").await.privately("No rated games yet");
    w.win(&w.bob, &w.alice).await;
    w.win(&w.alice, &w.carol).await;
    let last = w.win(&w.alice, &w.bob).await;
    let profile = w.run(&w.bob, "/profile member:@alice").await;
    profile
        .says("**Classic** #1")
        .says("2W 1L")
        .says("peak")
        .says("White: 2W 0L")
        .says("Black: 0W 1L");
    profile.says("Streak: 2 wins").says("Head to head: you 1, alice 1");
    profile.says(&format!("{}>) won against bob", last.place)).says("lost to bob");
    picture(profile.message());
    w.run(&w.bob, "/profile").await.says("peak 1662").says("Streak: 1 loss").lacks("Head to head");
}

#[tokio::test]
async fn a_season_has_its_own_table_and_a_podium() {
    let mut w = World::new().await;
    w.win(&w.carol, &w.alice).await;
    let before = w.game(&w.carol, &w.bob, "").await;
    w.run(&w.alice, "/tournament season-close").await.privately("No season is open");
    w.run(&w.alice, "/tournament season-start name:Winter *27*").await;
    w.last_in_channel().says("The season **Winter \\*27\\*** has begun");
    w.run(&w.alice, "/tournament season-start name:Spring").await.privately("still open");

    before.play(&w, "a1 g4").await;
    before.resign(&w, &before.black).await;
    w.win(&w.alice, &w.bob).await;
    let outlasting = w.game(&w.bob, &w.carol, "").await;
    outlasting.last(&w).says("Season: Winter");
    outlasting.play(&w, "a1 g4").await;
    w.restart().await;
    w.run(&w.alice, "/tournament season-close").await;
    w.last_in_channel()
        .says("🥇 alice · **1082** (1662 ±290)")
        .lacks("bob")
        .says("still running: 1");

    w.run(&w.alice, "/tournament season-start name:Spring").await;
    outlasting.resign(&w, &outlasting.black).await;
    let podium =
        w.sandbox.messages(w.server.general()).into_iter().rfind(|it| it.content.contains('🏁'));
    podium.unwrap().says("🥈 bob").lacks("still running");
    w.run(&w.bob, "/leaderboard season:Spring").await.says("Nobody is on it yet");
    w.run(&w.bob, "/leaderboard season:winter *27*").await.says("**1.** alice · **1082**");
    w.run(&w.bob, "/leaderboard").await.says("All time").says("2W 1L");
    w.run(&w.bob, "/leaderboard season:Autumn").await.privately("no season called");
    assert_eq!(w.bob.autocomplete("/leaderboard season:").await.choices().len(), 2);
}

/// Plays 12 games in a season, from a seed. The `skipped` one is casual, and the `flipped` one is
/// won by the other player.
async fn history(skipped: Option<usize>, flipped: Option<usize>) -> World {
    let w = World::new().await;
    w.run(&w.alice, "/tournament season-start name:One").await;
    let mut random = fastrand::Rng::with_seed(5);
    for index in 0..12 {
        let mut players = [&w.alice, &w.bob, &w.carol];
        random.shuffle(&mut players);
        let game = w
            .game(players[0], players[1], if skipped == Some(index) { "rated:false" } else { "" })
            .await;
        game.play(&w, "a1 g4").await;
        game.resign(&w, if flipped == Some(index) { &game.white } else { &game.black }).await;
        w.pass(Span::hours(random.i64(1..500))).await;
    }
    w
}

#[tokio::test]
async fn after_rulings_the_ratings_are_those_of_a_history_that_had_always_been_so() {
    let (w, always) = tokio::join!(history(None, None), history(Some(1), Some(4)));
    let running = tables(&w).await;
    confirm(&w, &w.alice, "/admin rule game:3 winner:white reason:Checked, and it stands").await;
    assert_eq!(tables(&w).await, running);

    confirm(&w, &w.alice, "/admin void game:2 reason:An _engine_ was used")
        .await
        .privately("recorded");
    last_saying(&w, w.server.general(), "has voided the game")
        .says("Reason: An \\_engine\\_ was used")
        .says("Unrated");
    confirm(&w, &w.alice, "/admin rule game:5 winner:black reason:Misclick").await;
    assert_ne!(tables(&w).await, running);
    assert_eq!(tables(&w).await, tables(&always).await);
}

#[tokio::test]
async fn an_organiser_rules_on_a_running_game_and_bars_a_member() {
    let w = World::new().await;
    let game = w.game(&w.bob, &w.carol, "").await;
    game.play(&w, "a1 g4").await;
    let offer = w.run(&w.bob, "/challenge").await;
    w.act(w.bob.command("/admin rule game:1 winner:white reason:me").forced())
        .await
        .privately("Manage Server");
    confirm(&w, &w.alice, "/admin rule game:1 winner:black reason:Abuse").await;
    assert_eq!(game.last(&w).says("awards the game to **carol**").says("+162").pinged.len(), 2);

    w.run(&w.alice, "/admin bar member:@bob").await;
    w.press(&w.carol, &offer, "Accept").await.privately("answered or has expired");
    w.run(&w.carol, "/challenge opponent:@bob").await.privately("isn't available");
    w.press(&w.bob, &w.run(&w.carol, "/challenge").await, "Accept").await.privately("barred you");
    for line in ["/challenge", "/computer"] {
        w.run(&w.bob, line).await.privately("barred you");
    }
    w.run(&w.alice, "/admin unbar member:@bob").await;
    w.run(&w.bob, "/challenge").await.says("looking for a game");
}

#[tokio::test]
async fn standings_export_as_a_csv_without_formulas() {
    let w = World::new().await;
    w.win(&w.server.add_member("=SUM(1,2) Żuk"), &w.bob).await;
    let export = w.run(&w.alice, "/admin export").await;
    assert_eq!(
        file_text(export.message()),
        "\u{feff}Rank,Name,Rating,Deviation,Wins,Losses,Status,Last game\r\n\
         1,\"'=SUM(1,2) Żuk\",1662,290,1,0,provisional,2027-01-04\r\n\
         2,bob,1338,290,0,1,provisional,2027-01-04\r\n"
    );
}
