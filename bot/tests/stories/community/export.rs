//! `/privacy export` against the schema, so that nothing new is stored without a thought for it.

use std::io::Read;

use attangle::model::Span;
use serde_json::Value;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::support::{Private, Text, World, file_text};

/// Each table that refers to a member or a user, with where its rows are in the export. Each of
/// its columns is named after that: with its key there, or bare if it is only bookkeeping or is
/// worked out from the rest.
const EXPORTED: &[(&str, &str, &str)] = &[
    (
        "members",
        "/servers/0",
        "id club=server user name=name left_at=left_server checked_at name_key aborted_black_at=aborted_as_black rests_until=rests_until \
         lobby_pinged_at=lobby_pings",
    ),
    ("focus", "/boards_in_view/0", "user channel=channel focus=board"),
    ("drafts", "/drafts", "interaction user text at"),
    ("bars", "/barred_in/0", "club user"),
    (
        "challenges",
        "/servers/0/challenges/0",
        "id club challenger opponent terms=variant colour channel expires_at outcome rematch_of introduction",
    ),
    ("entrants", "/servers/0/tournaments/0", "tournament member division seed withdrawn ready_at"),
    (
        "games",
        "/servers/0/games/0",
        "id club number=number white=colour black=colour terms=terms season tournament \
         started_at=started moves=moves revision since turn=plans alarm_at place=channel thread \
         finish_order finished_at=finished ending=ending winner=winner rated reason=ruling rematch",
    ),
    (
        "ratings",
        "/servers/0/ratings/0",
        "ladder=season variant=variant member rating=rating deviation=deviation volatility \
         peak=peak wins=wins losses=losses last_played only_opponent score",
    ),
    (
        "rating_changes",
        "/servers/0/ratings/0",
        "ladder member finish_order variant at=history before after=history",
    ),
    ("imports", "/servers/0/imports/0", "club number=number member record=record imported_at"),
    (
        "studies",
        "/servers/0/studies/0",
        "id member number=game ply=after tried=tried position created_at",
    ),
    (
        "attempts",
        "/puzzles/0",
        "id user puzzle=puzzle day=day moves=moves mistakes=mistakes progress=progress streak shown_at last_mistake is_hinted",
    ),
    ("solvers", "/puzzles/0", "user solved mistakes streak streak_day gave_up_day"),
    ("unlisted", "/servers/0", "season member"),
    ("votes", "/servers/0/votes/0", "id game=game ply=after member move=move"),
    ("free_boards", "/servers/0/free_boards/0", "id=number member start=position opened_at"),
    (
        "league_players",
        "/servers/0/leagues/0",
        "league=league member division=division placed=placed_in sits_out=sits_out_edition whites=whites_less_blacks",
    ),
    (
        "honours",
        "/servers/0/honours/0",
        "kind=kind event variant=variant member club league name=event division=division medal=place at=at",
    ),
    ("role_holders", "/servers/0/champion_roles/0", "club role user is_confirmed"),
    (
        "waits",
        "/servers/0/waiting_for/0",
        "id club member terms=terms keep=keep channel since expires_at is_paused=paused pinged_role is_short ready_at strength due_at pinged_members",
    ),
    ("notebooks", "/servers/0/notebooks/0", "member number=game notebook=notebook"),
    (
        "people",
        "",
        "user=user language=language preferences=preferences vacation=vacation direct_channel learning=learning",
    ),
];

/// Leaves something of Bob's in every table.
async fn do_everything(w: &World) {
    w.server.set_bot_permissions(attangle_sandbox::Permissions::ALL);
    w.server.add_role("Champion");
    w.run(&w.alice, "/admin champion of:season role:@Champion").await;
    w.run(&w.alice, "/tournament season-start name:Winter").await;
    let won = w.win(&w.bob, &w.alice).await;
    w.run(&w.alice, "/tournament season-close").await;
    w.run(&w.alice, "/league create name:Club").await;
    w.act(w.bob.press(&w.last_in_channel(), "Join")).await;
    let study = w.press(&w.bob, &w.run(&won.white, "/replay").await, "Try moves").await;
    w.tap(&won.white, study.message(), "d4".parse().unwrap()).await;
    let game = w.game(&w.alice, &w.bob, "").await;
    w.run(&game.black, "/plan if a1 then a2").await;
    w.run(&w.alice, "/import record:d3 d4").await;
    for line in ["/import record:c3 c4", "/board position:grand", "/puzzle", "/challenge", "/play"]
    {
        w.run(&w.bob, line).await;
    }
    w.run(&w.alice, "/admin crowd").await;
    w.tap(&w.bob, &w.last_in_channel(), "c3".parse().unwrap()).await;
    w.run(&w.alice, "/tournament create name:Cup").await;
    w.act(w.bob.press(&w.last_in_channel(), "Join")).await;
    let elsewhere = w.sandbox.add_server("Elsewhere");
    elsewhere.admit(&w.bob);
    let organiser = elsewhere.add_member(attangle_sandbox::Profile::new("dave").administrator());
    w.run(&organiser, "/admin bar member:@bob").await;
}

#[tokio::test]
async fn looking_stores_nothing() {
    let w = World::new().await;
    for line in ["/help", "/leaderboard", "/games", "/profile", "/preferences", "/vacation"] {
        w.run(&w.bob, line).await;
    }
    w.run(&w.bob, "/privacy show").await.privately("Servers where I know you: 0");
}

#[tokio::test]
async fn the_export_accounts_for_every_column_that_is_about_a_member() {
    let w = World::new().await;
    do_everything(&w).await;
    w.run(&w.bob, "/privacy show").await.says("Your games in all: 2");
    w.run(&w.bob, "/privacy export").await.says("Other servers are left out");
    let export = w.run(&w.bob.in_dms(), "/privacy export").await;
    let data: Value = serde_json::from_str(file_text(export.message())).unwrap();
    let here = &data["servers"][0];
    assert_eq!(here["name"], "bob");
    assert_eq!(here["challenges_closed"][0]["variant"], "classic");
    assert_eq!(here["games"][0]["plans"][0], "a1 a2");
    assert_eq!(here["games"][1]["moves"], "a1 g4");
    assert_eq!(here["ratings"][0]["wins"], 1);
    assert_eq!(here["imports"].as_array().unwrap().len(), 1, "not Alice's");

    let mut db = SqliteConnectOptions::new().filename(w.database()).connect().await.unwrap();
    let sql =
        "SELECT t.name, group_concat(c.name, ' ') FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' GROUP BY t.name
               HAVING max(c.name IN ('member', 'user')) OR EXISTS (
                   SELECT 1 FROM pragma_foreign_key_list(t.name) WHERE \"table\" = 'members')";
    let tables: Vec<(String, String)> = sqlx::query_as(sql).fetch_all(&mut db).await.unwrap();
    assert_eq!(tables.len(), EXPORTED.len(), "{tables:#?}");
    for (table, stored) in tables {
        let (_, pointer, columns) =
            EXPORTED.iter().find(|(name, ..)| *name == table).expect(&table);
        let row = data.pointer(pointer).unwrap_or_else(|| panic!("{table} is not in the export"));
        let columns = columns.split(' ').map(|it| it.split_once('=').unwrap_or((it, "")));
        assert_eq!(columns.clone().map(|(name, _)| name).collect::<Vec<_>>().join(" "), stored);
        for (column, key) in columns.filter(|(_, key)| !key.is_empty()) {
            assert!(row.get(key).is_some(), "{table}.{column} is not in the export");
        }
    }
}

#[tokio::test]
async fn an_export_over_the_upload_limit_is_compressed_and_then_split() {
    let w = World::new().await;
    do_everything(&w).await;
    let whole = w.run(&w.bob, "/privacy export").await.message().files[0].bytes.to_vec();
    for (limit, name) in
        [(whole.len() - 1, "attangle-data.json.gz"), (300, "attangle-data.json.gz.001")]
    {
        w.pass(Span::minutes(1)).await;
        w.sandbox.set_upload_limit(limit);
        let export = w.run(&w.bob, "/privacy export").await;
        let first = export.original().unwrap();
        assert_eq!(first.files[0].name, name);
        if limit == 300 {
            w.sandbox.wait_until(|| export.follow_ups().last().is_some_and(is_last_part)).await;
        }
        let parts = [first].into_iter().chain(export.follow_ups());
        let joined: Vec<u8> = parts.flat_map(|it| it.files[0].bytes.to_vec()).collect();
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&joined[..]).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, whole);
    }
}

fn is_last_part(message: &attangle_sandbox::Message) -> bool {
    let words: Vec<_> = message.content.split(' ').collect();
    words[1] == words[3]
}

#[tokio::test]
async fn the_export_has_events_that_the_member_left() {
    let w = World::new().await;
    w.run(&w.alice, "/tournament create name:Cup").await;
    let sign_up = w.last_in_channel();
    for (member, label) in [(&w.alice, "Join"), (&w.bob, "Join"), (&w.alice, "Start")] {
        w.act(member.press(&sign_up, label)).await;
    }
    w.act(w.bob.press_id(&sign_up, r#"1:{"Withdraw":1}"#).forced()).await;
    let export = w.run(&w.bob, "/privacy export").await;
    let data: Value = serde_json::from_str(file_text(export.message())).unwrap();
    for key in ["tournaments", "withdrew_from"] {
        assert_eq!(data["servers"][0][key][0], "Cup");
    }
}
