//! A database from every schema version must open whole and play on.

use std::{fs, path::PathBuf};

use attangle::{
    club::{
        Clock, Club, LeagueChange, Offer, PreferenceChange, Purpose, Receipt, Seen, SettingsChange,
        Wish,
    },
    model::{
        ChannelId, Format, GameNumber, Language, Pace, Phase, Priority, ServerId, Span, Terms,
        Time, UserId,
    },
};
use attangle_rules::{Colour, Variant};

use crate::support::direct::{challenge, game, open, place, play, start, visit};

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
        let copy = tempfile::tempdir().unwrap();
        let path = copy.path().join("old.db");
        fs::copy(fixture, &path).unwrap();
        let club = open(&path, &Clock::manual(WRITTEN_AT + Span::days(400))).await;
        let me = visit(&club, 0).await;
        assert_eq!(me.server.language(), Language::Polish);
        assert_eq!(visit(&club, 1).await.me.preferences.zone.as_deref(), Some("Europe/Warsaw"));
        assert_eq!(club.last_puzzle(&me).await.unwrap().attempt.day, Some(WRITTEN_AT.day()));
        assert_eq!(
            club.replay(&me, Some(GameNumber(3)), Purpose::Look)
                .await
                .unwrap()
                .record
                .moves()
                .len(),
            2
        );
        assert!(
            club.read().await.unwrap().review(ServerId(1), GameNumber(1)).await.unwrap().is_some()
        );
        assert_eq!(
            club.find_tournaments(&me, Some("Cup"), &[]).await.unwrap()[0].phase,
            Phase::Running
        );

        // The plan still answers, and the result adds to the old ratings.
        play(&club, 2, "d1,d5-d3").await;
        assert_eq!(game(&club, 2).await.moves.to_string(), "d1 d3 d5 a1 d1,d5-d3 c3");
        club.resign(&visit(&club, 1).await, GameNumber(2), false).await.unwrap();
        for season in [None, club.season_named(&me, Some("Winter")).await.unwrap()] {
            let leader =
                club.leaderboard(&me, Variant::Classic, season, 0).await.unwrap().own.unwrap();
            assert_eq!((leader.rank, leader.rating.wins), (1, 2));
        }

        // Every job that was owed can still be read.
        let mut db = club.read().await.unwrap();
        let mut read = 0;
        let priorities = [Priority::Turn, Priority::Bulk, Priority::Tidying, Priority::Work];
        while let jobs @ [_, ..] = &db.ready_jobs(club.now(), &priorities, &[]).await.unwrap()[..] {
            for job in jobs {
                club.note([Receipt::Done(job.id)]).await.unwrap();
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
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("new.db");
    let club = &open(&path, &Clock::manual(WRITTEN_AT)).await;
    let by = async |user| visit(club, user).await;
    for change in [
        SettingsChange::Language(Language::Polish),
        SettingsChange::PuzzleChannel(Some(ChannelId(2))),
    ] {
        club.change_settings(&by(0).await, change).await.unwrap();
    }
    let quiet_hours = Some("22-8".to_owned());
    let zone = Some("Warsaw".to_owned());
    let preferences =
        PreferenceChange { quiet_hours, zone, block: Some(UserId(9)), ..Default::default() };
    club.set_preferences(&by(1).await, preferences).await.unwrap();
    club.start_season(&by(0).await, "Winter").await.unwrap();
    for number in [1, 2] {
        start(club, 0, 1).await.unwrap();
        play(club, number, "d1 d3 d5 a1").await;
    }
    club.rule(&by(0).await, GameNumber(1), Some(Colour::White), "An example").await.unwrap();
    club.rule(&by(0).await, GameNumber(1), Some(Colour::White), "On appeal").await.unwrap();
    let finished = club.replay(&by(0).await, Some(GameNumber(1)), Purpose::Look).await.unwrap();
    club.add_plans(&by(1).await, Seen::of(&game(club, 2).await), "if d1,d5-d3 then c3")
        .await
        .unwrap();
    club.ask_takeback(&by(1).await, Seen::of(&game(club, 2).await)).await.unwrap();
    club.review(&by(0).await, &finished, tokio::sync::watch::Sender::default()).await.unwrap();
    club.import(&by(0).await, b"c3 c4 1-0", None).await.unwrap();
    club.begin_study(&by(0).await, GameNumber(1), 2).await.unwrap();
    club.open_puzzle(&by(0).await, None).await.unwrap();
    club.play_computer(
        &by(0).await,
        1,
        Offer { colour: Some(Colour::Black), ..Offer::default() },
        place(),
    )
    .await
    .unwrap();
    club.set_vacation(&by(2).await, 3).await.unwrap();
    club.set_barred(&by(0).await, UserId(9), true).await.unwrap();
    challenge(club, 0).await.unwrap();

    let format = Format {
        terms: Terms::new(Variant::Grand, Pace::Slow, true),
        double: true,
        division_size: 8,
    };
    let cup = club.create_tournament(&by(0).await, "Cup", format, place()).await.unwrap().id;
    for user in [1, 2] {
        club.join_tournament(&by(user).await, cup).await.unwrap();
    }
    club.start_tournament(&by(0).await, cup, place()).await.unwrap();
    club.close_season(&by(0).await).await.unwrap();
    add_lobby_and_league(club).await;
    attangle::store::backup(&path, &fixture(newest_schema())).await.unwrap();
}

/// What schemas 3 and 4 brought.
async fn add_lobby_and_league(club: &Club) {
    let by = async |user| visit(club, user).await;
    club.seek(&by(3).await, Wish { keep: Some(9), ..Wish::default() }, place()).await.unwrap();
    club.pass_lesson(&by(3).await, &attangle_engine::lessons()[0]).await.unwrap();
    let desk = club.begin_study(&by(3).await, GameNumber(1), 0).await.unwrap();
    let desk = club.try_move(&by(3).await, desk.study.id, "g1".parse().unwrap()).await.unwrap();
    club.save_note(&by(3).await, desk.study.id, "A corner").await.unwrap();
    let league = club
        .create_league(&by(0).await, "League", LeagueChange::default(), ChannelId(1))
        .await
        .unwrap()
        .league
        .id;
    for user in [3, 4] {
        club.join_league(&by(user).await, league).await.unwrap();
    }
    club.start_league(&by(0).await, league).await.unwrap();
}

#[tokio::test]
async fn schema_4_keeps_its_waits_lessons_notebooks_and_league() {
    let copy = tempfile::tempdir().unwrap();
    let path = copy.path().join("old.db");
    fs::copy(fixture(4), &path).unwrap();
    let club = open(&path, &Clock::manual(WRITTEN_AT + Span::days(400))).await;
    let me = visit(&club, 3).await;
    assert_eq!(club.lobby(&me).await.unwrap().own[0].keep, 9);
    assert_eq!(club.lessons_passed(&me).await.unwrap()[..2], [true, false]);
    let notebook = club.begin_study(&me, GameNumber(1), 0).await.unwrap().notebook;
    assert_eq!((notebook.note.as_str(), notebook.lines().count()), ("A corner", 1));
    assert!(club.find_leagues(&me, None).await.unwrap()[0].is_playing());
    let games = club.running_games(&me).await.unwrap();
    let in_league = games.iter().find(|game| game.tournament.is_some()).unwrap();
    assert_eq!(in_league.start().occupied().len(), 3);
}

#[test]
fn the_newest_schema_has_a_fixture() {
    assert!(fixture(newest_schema()).exists(), "see write_fixture");
}
