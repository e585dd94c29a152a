//! A database from every schema version must open whole and play on.

use std::{fs, path::PathBuf};

use attangle::{
    club::{
        App, Clock, Receipt, community,
        community::{PreferenceChange, SettingsChange},
        compete,
        compete::LeagueChange,
        learn, outbox, play,
        play::{Offer, Purpose, Seen, Wish},
    },
    model::{
        ChannelId, ClubId, Format, GameNumber, Language, Phase, Priority, Span, Terms, Time,
        TimeControl, UserId,
    },
};
use attangle_rules::{Colour, Variant};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use crate::support::{
    direct::{challenge, game, open, place, play, start, visit},
    scratch_folder,
};

const WRITTEN_AT: Time = Time::start_of_day(20_800);

fn folder(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn fixture(version: usize) -> PathBuf {
    folder("bot/tests/fixtures").join(format!("schema-{version}.db"))
}

fn newest_schema() -> usize {
    fs::read_dir(folder("migrations")).unwrap().count()
}

#[tokio::test]
async fn every_schema_opens_whole_and_plays_on() {
    for fixture in fs::read_dir(folder("bot/tests/fixtures"))
        .unwrap()
        .map(|it| it.unwrap().path())
        .filter(|it| it.extension().unwrap() == "db")
    {
        let copy = scratch_folder();
        let path = copy.path().join("old.db");
        fs::copy(fixture, &path).unwrap();
        let app = open(&path, &Clock::manual(WRITTEN_AT + Span::days(400))).await;
        let me = visit(&app, 0).await;
        assert_eq!(me.club.language(), Language::for_locale("pl"));
        assert_eq!(visit(&app, 1).await.me.preferences.zone.as_deref(), Some("Europe/Warsaw"));
        assert_eq!(
            learn::last_puzzle(&app, &me).await.unwrap().attempt.day,
            Some(WRITTEN_AT.day())
        );
        assert_eq!(
            learn::replay(&app, &me, Some(GameNumber(3)), Purpose::Look)
                .await
                .unwrap()
                .record
                .moves()
                .len(),
            2
        );
        assert!(
            app.read().await.unwrap().review(ClubId(1), GameNumber(1)).await.unwrap().is_some()
        );
        assert_eq!(
            compete::find_tournaments(&app, &me, Some("Cup"), &[]).await.unwrap()[0].phase,
            Phase::Running
        );

        // The plan still answers, and the result adds to the old ratings.
        play(&app, 2, "d1,d5-d3").await;
        assert_eq!(game(&app, 2).await.moves.to_string(), "d1 d3 d5 a1 d1,d5-d3 c3");
        play::resign(&app, &visit(&app, 1).await, GameNumber(2), false).await.unwrap();
        for season in [None, compete::season_named(&app, &me, Some("Winter")).await.unwrap()] {
            let leader = compete::leaderboard(&app, &me, Variant::Classic, season, 0)
                .await
                .unwrap()
                .own
                .unwrap();
            assert_eq!((leader.rank, leader.rating.wins), (1, 2));
        }

        // Every job that was owed can still be read.
        let mut db = app.read().await.unwrap();
        let mut read = 0;
        let priorities = [Priority::Turn, Priority::Bulk, Priority::Tidying, Priority::Work];
        while let jobs @ [_, ..] = &db.ready_jobs(app.now(), &priorities, &[]).await.unwrap()[..] {
            for job in jobs {
                outbox::record(&app, [Receipt::Done(job.id)]).await.unwrap();
            }
            read += jobs.len();
        }
        assert!(read >= 12, "{read}");
    }
}

/// Run this once after adding a migration. It never replaces a fixture.
#[tokio::test]
#[ignore = "writes a file into the repository"]
async fn write_fixture() {
    let scratch = scratch_folder();
    let path = scratch.path().join("new.db");
    let app = &open(&path, &Clock::manual(WRITTEN_AT)).await;
    let by = async |user| visit(app, user).await;
    for change in [
        SettingsChange::Language(Language::for_locale("pl")),
        SettingsChange::PuzzleChannel(Some(ChannelId(2))),
    ] {
        community::change_settings(app, &by(0).await, change).await.unwrap();
    }
    let quiet_hours = Some("22-8".to_owned());
    let zone = Some("Warsaw".to_owned());
    let preferences =
        PreferenceChange { quiet_hours, zone, block: Some(UserId(9)), ..Default::default() };
    community::set_preferences(app, &by(1).await, preferences).await.unwrap();
    compete::start_season(app, &by(0).await, "Winter").await.unwrap();
    for number in [1, 2] {
        start(app, 0, 1).await.unwrap();
        play(app, number, "d1 d3 d5 a1").await;
    }
    compete::rule(app, &by(0).await, GameNumber(1), Some(Colour::White), "An example")
        .await
        .unwrap();
    compete::rule(app, &by(0).await, GameNumber(1), Some(Colour::White), "On appeal")
        .await
        .unwrap();
    let finished =
        learn::replay(app, &by(0).await, Some(GameNumber(1)), Purpose::Look).await.unwrap();
    play::add_plans(app, &by(1).await, Seen::of(&game(app, 2).await), "if d1,d5-d3 then c3")
        .await
        .unwrap();
    play::ask_takeback(app, &by(1).await, Seen::of(&game(app, 2).await)).await.unwrap();
    learn::review(app, &by(0).await, &finished, tokio::sync::watch::Sender::default())
        .await
        .unwrap();
    learn::import(app, &by(0).await, b"c3 c4 1-0", None).await.unwrap();
    learn::begin_study(app, &by(0).await, GameNumber(1), 2).await.unwrap();
    learn::open_puzzle(app, &by(0).await, None).await.unwrap();
    learn::play_computer(
        app,
        &by(0).await,
        1,
        Offer { colour: Some(Colour::Black), ..Offer::default() },
    )
    .await
    .unwrap();
    community::set_vacation(app, &by(2).await, 3).await.unwrap();
    community::set_barred(app, &by(0).await, UserId(9), true).await.unwrap();
    challenge(app, 0).await.unwrap();

    let format = Format {
        terms: Terms::new(Variant::Grand, TimeControl::Slow, true),
        double: true,
        division_size: 8,
    };
    let cup =
        compete::create_tournament(app, &by(0).await, "Cup", format, place()).await.unwrap().id;
    for user in [1, 2] {
        compete::join_tournament(app, &by(user).await, cup).await.unwrap();
    }
    compete::start_tournament(app, &by(0).await, cup, place()).await.unwrap();
    compete::close_season(app, &by(0).await).await.unwrap();
    add_lobby_and_league(app).await;
    // A backup would be known for one, and be treated as restored.
    let mut db = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    let copy = sqlx::query("VACUUM INTO ?").bind(fixture(newest_schema()).display().to_string());
    copy.execute(&mut db).await.unwrap();
}

/// What schemas 3 and 4 brought.
async fn add_lobby_and_league(app: &App) {
    let by = async |user| visit(app, user).await;
    play::seek(
        app,
        &by(3).await,
        Wish { keep: Some(9), ..Wish::default() },
        place(),
        play::Present::Everyone,
    )
    .await
    .unwrap();
    learn::pass_lesson(app, &by(3).await, &attangle_engine::lessons()[0]).await.unwrap();
    let board = learn::begin_study(app, &by(3).await, GameNumber(1), 0).await.unwrap();
    let board =
        learn::try_move(app, &by(3).await, board.study.id, "g1".parse().unwrap()).await.unwrap();
    learn::save_note(app, &by(3).await, board.study.id, "A corner").await.unwrap();
    let league =
        compete::create_league(app, &by(0).await, "League", LeagueChange::default(), ChannelId(1))
            .await
            .unwrap()
            .league
            .id;
    for user in [3, 4] {
        compete::join_league(app, &by(user).await, league).await.unwrap();
    }
    compete::start_league(app, &by(0).await, league).await.unwrap();
}

#[tokio::test]
async fn schema_4_keeps_its_waits_lessons_notebooks_and_league() {
    let copy = scratch_folder();
    let path = copy.path().join("old.db");
    fs::copy(fixture(4), &path).unwrap();
    let app = open(&path, &Clock::manual(WRITTEN_AT + Span::days(400))).await;
    let me = visit(&app, 3).await;
    assert_eq!(play::lobby(&app, &me).await.unwrap().own[0].keep, 9);
    assert_eq!(learn::lessons_passed(&app, &me).await.unwrap()[..2], [true, false]);
    let notebook = learn::begin_study(&app, &me, GameNumber(1), 0).await.unwrap().notebook;
    assert_eq!((notebook.note.as_str(), notebook.lines().count()), ("A corner", 1));
    assert!(compete::find_leagues(&app, &me, None).await.unwrap()[0].is_playing());
    let games = play::running_games(&app, &me).await.unwrap();
    let in_league = games.iter().find(|game| game.tournament.is_some()).unwrap();
    assert_eq!(in_league.start().occupied().len(), 3);
}

#[test]
fn the_newest_schema_has_a_fixture() {
    assert!(fixture(newest_schema()).exists(), "see write_fixture");
}
