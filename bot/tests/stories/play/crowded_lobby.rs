//! A lobby with more in it than any one search reads.

use attangle::{
    club::{
        App, Clock, community,
        play::{self, Present, Sought, Wish},
    },
    model::{ClubId, Span, Time, UserId},
};
use attangle_rules::Variant;

use crate::support::direct::{place, visit};

async fn seek(app: &App, user: usize, wish: Wish) -> Sought {
    play::seek(app, &visit(app, user).await, wish, place(), Present::Everyone).await.unwrap()
}

#[tokio::test]
async fn those_who_cannot_be_paired_shut_nobody_out() {
    const CROWD: usize = 201;
    let folder = tempfile::tempdir().unwrap();
    let (path, clock) = (folder.path().join("club.db"), Clock::manual(Time::start_of_day(20_800)));
    // Each of the crowd blocks all the others, and the two who come after them.
    let store = attangle::store::Store::open(&path).await.unwrap();
    let mut tx = store.write(attangle::store::Durability::Lazy).await.unwrap();
    tx.save_reported_language(ClubId(1), Default::default()).await.unwrap();
    for user in 1..=CROWD as i64 {
        let mut member = attangle::club::guest(UserId(user));
        member.preferences.blocked = (1..=CROWD as i64 + 2).map(UserId).collect();
        tx.enrol(ClubId(1), &member).await.unwrap();
        tx.save_person(&member).await.unwrap();
    }
    tx.commit().await.unwrap();
    let app = &App::new(store, clock.clone()).unwrap();
    let keep = Wish { keep: Some(1), ..Wish::default() };
    for user in 0..CROWD {
        assert!(matches!(seek(app, user, keep).await, Sought::Waiting));
    }
    clock.advance(Span::minutes(1));

    let lobby = play::lobby(app, &visit(app, CROWD + 9).await).await.unwrap();
    assert_eq!((lobby.waits.len(), lobby.more), (10, 191));
    assert!(play::lobby(app, &visit(app, CROWD).await).await.unwrap().waits.is_empty());

    // With nobody looking: one comes back from a vacation to find the other.
    community::set_vacation(app, &visit(app, CROWD).await, 1).await.unwrap();
    for user in [CROWD, CROWD + 1] {
        assert!(matches!(seek(app, user, keep).await, Sought::Waiting));
    }
    community::set_vacation(app, &visit(app, CROWD).await, 0).await.unwrap();
    while app.read().await.unwrap().next_wait_due(ClubId(1)).await.unwrap().is_some() {
        let partners = play::next_partners(app, ClubId(1)).await.unwrap();
        let present: Vec<_> = partners.iter().flatten().map(|it| it.id).collect();
        play::pair(app, &visit(app, 0).await.club, &present).await.unwrap();
    }
    assert_eq!(play::running_games(app, &visit(app, CROWD).await).await.unwrap().len(), 1);

    let modern = Wish { variant: Some(Variant::Modern), ..Wish::default() };
    seek(app, CROWD + 2, modern).await;
    assert!(matches!(seek(app, CROWD + 3, modern).await, Sought::Game(_)));
}
