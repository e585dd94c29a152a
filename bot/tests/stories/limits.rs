//! Both sides of the limits that are too high to reach by command in a test.

use attangle::{
    club::{Clock, compete, learn, play, play::Purpose},
    model::{Format, GameNumber, Terms, Time, TimeControl},
};
use attangle_rules::Variant;

use crate::support::{
    direct::{open, place, start, visit},
    scratch_folder,
};

#[tokio::test]
async fn a_member_may_have_two_hundred_games_and_still_be_paired_in_a_tournament() {
    let folder = scratch_folder();
    let app = &open(&folder.path().join("club.db"), &Clock::manual(Time(0))).await;
    let computer =
        async || learn::play_computer(app, &visit(app, 0).await, 1, Default::default()).await;
    for _ in 0..20 {
        computer().await.unwrap();
    }
    assert_eq!(computer().await.unwrap_err().to_string(), "refused: too-many-computer-games");
    for opponent in 1..=180 {
        start(app, opponent, 0).await.unwrap();
    }
    for (white, black) in [(0, 1), (1, 0)] {
        assert_eq!(
            start(app, white, black).await.unwrap_err().to_string(),
            "refused: too-many-games"
        );
    }

    let terms = Terms::new(Variant::Classic, TimeControl::Standard, true);
    let format = Format { terms, double: false, division_size: 2 };
    let cup = compete::create_tournament(app, &visit(app, 0).await, "Cup", format, place())
        .await
        .unwrap()
        .id;
    for user in [0, 1] {
        compete::join_tournament(app, &visit(app, user).await, cup).await.unwrap();
    }
    compete::start_tournament(app, &visit(app, 0).await, cup, place()).await.unwrap();
    assert_eq!(play::running_games(app, &visit(app, 0).await).await.unwrap().len(), 201);
}

#[tokio::test]
async fn the_oldest_import_makes_way_for_the_hundred_and_first() {
    let folder = scratch_folder();
    let app = &open(&folder.path().join("club.db"), &Clock::manual(Time(0))).await;
    let is_kept = async |number| {
        learn::replay(app, &visit(app, 0).await, Some(GameNumber(number)), Purpose::Look)
            .await
            .is_ok()
    };
    for count in 1..=101 {
        learn::import(app, &visit(app, 0).await, b"c3", None).await.unwrap();
        assert_eq!(is_kept(1).await, count <= 100);
    }
    assert!(is_kept(2).await);
}
