//! Searches of a running game, which are worth nothing once it has moved on.

use std::{sync::atomic::AtomicBool, time::Duration};

use tokio::sync::oneshot;

use crate::{
    club::{App, Result},
    model::{Game, UserId},
    search::Priority,
};

/// However many commits there are, a search's game is read no more often than this.
const CHECK_EVERY: Duration = Duration::from_millis(50);

/// `None` if the game moves on or ends first, which interrupts the search. Only a search that
/// has begun watches its game, so those in the queue cost no reads.
pub(in crate::club) async fn search_game<T: Send + 'static>(
    app: &App,
    seen: &Game,
    priority: Priority,
    owner: UserId,
    search: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> Result<Option<T>> {
    let (begin, begun) = oneshot::channel();
    let found = app.search.run(priority, owner, move |stop| {
        begin.send(()).ok();
        search(stop)
    });
    let moved_on = async {
        begun.await.ok();
        until_moved_on(app, seen).await
    };
    tokio::select! {
        found = found => Ok(Some(found?)),
        moved_on = moved_on => moved_on.map(|()| None),
    }
}

async fn until_moved_on(app: &App, seen: &Game) -> Result<()> {
    let mut changed = app.changed.subscribe();
    loop {
        let game = app.read().await?.game(seen.id).await?;
        if !game.is_some_and(|game| still_stands(&game, seen)) {
            return Ok(());
        }
        tokio::time::sleep(CHECK_EVERY).await;
        changed.changed().await.ok();
    }
}

pub(super) fn still_stands(game: &Game, seen: &Game) -> bool {
    game.is_running() && game.revision == seen.revision
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering;

    use super::*;
    use crate::{
        club::{self, Actor, Clock, learn, play},
        model::{ChannelId, ClubId, InteractionId, Language, Time},
        store::{Durability, Store},
    };

    #[tokio::test]
    async fn a_search_is_interrupted_when_its_game_is_taken_back_or_ends() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        let app = &App::new(store, Clock::manual(Time(0))).unwrap();
        let actor = Actor {
            interaction: InteractionId(1),
            club: ClubId(1),
            club_language: Language::ENGLISH,
            user: UserId(1),
            name: "player".to_owned(),
            language: Language::ENGLISH,
            channel: ChannelId(1),
            is_organiser: false,
            roles: Vec::new(),
            own_name: String::new(),
            venue: crate::club::Venue::Server(ClubId(1)),
        };
        let caller = club::identify(app, actor).await.unwrap();
        let mut game = learn::play_computer(app, &caller, 5, Default::default()).await.unwrap();

        for ends in [false, true] {
            let seen = game.clone();
            let (begin, begun) = oneshot::channel();
            let (interrupt, interrupted) = oneshot::channel();
            let endless = search_game(app, &seen, Priority::Move, UserId(1), move |stop| {
                begin.send(()).unwrap();
                while !stop.load(Ordering::Relaxed) {
                    std::thread::sleep(Duration::from_millis(1));
                }
                interrupt.send(()).unwrap();
            });
            let move_on = async {
                begun.await.unwrap();
                let mut tx = app.begin(Durability::Lazy).await.unwrap();
                if ends {
                    let colour = game.position.turn();
                    play::concede(&mut tx, &mut game, colour).await.unwrap();
                } else {
                    game.take_back(1, tx.now);
                    tx.db.save_game(&game).await.unwrap();
                }
                tx.commit().await.unwrap();
            };
            assert_eq!(tokio::join!(endless, move_on).0.unwrap(), None);
            interrupted.await.unwrap();
        }
    }
}
