//! What nothing that a member does may bring about, judged from the games before and after it.

use std::collections::{BTreeSet, HashSet};

use attangle::model::{Ending, Game, GameId, MemberId, Origin, Span, UserId};
use attangle_rules::Colour;
use attangle_sandbox::Member;

use super::audit;
use crate::support::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Invariant {
    TypedMoveGoesToTheBoardShown,
    SecondTapDoesNothingTwice,
    AbortBuysNoColour,
    NoSecondLiveGameIsDealt,
    GlobalGameReachesItsPlayer,
    LeaverCannotAct,
}

/// The wanderers' club.
pub struct State {
    games: Vec<Game>,
    /// Waits and open challenges.
    offers: usize,
}

impl State {
    pub async fn of(world: &World) -> Self {
        let games = audit::games(world).await;
        let mut db = world.service().app().read().await.unwrap();
        let mut offers = db.waits_in(world.server_id()).await.unwrap().len();
        for member in [&world.alice, &world.bob, &world.carol] {
            let Some(member) = db.member_for(world.server_id(), user(member)).await.unwrap() else {
                continue;
            };
            offers += db.challenges_by(member.id, world.clock.now()).await.unwrap().len();
        }
        Self { games, offers }
    }

    fn game(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Changes whenever a game begins, moves on or ends, or one is offered.
    pub fn progress(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let games = self.games.iter().map(|game| (game.number, game.revision, game.is_running()));
        (games.collect::<Vec<_>>(), self.offers)
    }
}

pub fn user(member: &Member) -> UserId {
    UserId(member.id().get() as i64)
}

#[derive(Default)]
pub struct Invariants {
    /// Those who have aborted a rated game as Black, and have not played that colour since.
    owe_black: HashSet<MemberId>,
    tested: BTreeSet<Invariant>,
}

impl Invariants {
    /// Notes that the wander has met the situation which the invariant is about.
    pub fn tested(&mut self, invariant: Invariant) {
        self.tested.insert(invariant);
    }

    pub fn assert_each_was_tested(&self) {
        assert_eq!(
            self.tested.len(),
            Invariant::LeaverCannotAct as usize + 1,
            "only {:?}",
            self.tested
        );
    }

    pub async fn check(&mut self, world: &World, before: &State, actor: Option<&Member>) {
        let now = world.clock.now();
        let after = State::of(world).await;
        for game in after.games.iter().filter(|game| game.terms.level.is_none()) {
            let black = game.player(Colour::Black);
            let Some(old) = before.game(game.id) else {
                self.check_new_game(world, game, &after).await;
                continue;
            };
            if game.has_moved(Colour::Black) && !old.has_moved(Colour::Black) {
                self.owe_black.remove(&black.id());
            }
            let is_aborted = old.is_running()
                && game.result.as_ref().is_some_and(|it| it.ending == Ending::Abort);
            // An opponent who has not turned up is a good reason.
            let has_no_reason =
                now - old.since < Span::minutes(1) && old.away_until(Colour::White, now).is_none();
            if is_aborted
                && has_no_reason
                && old.unrated().is_none()
                && actor.is_some_and(|it| black.user() == Some(user(it)))
            {
                self.owe_black.insert(black.id());
            }
        }
    }

    async fn check_new_game(&mut self, world: &World, game: &Game, state: &State) {
        if game.turn.origin != Origin::Lobby {
            return;
        }
        for other in
            state.games.iter().filter(|it| it.id != game.id && it.is_running() && it.is_live())
        {
            let is_in_both = game.members().any(|it| other.colour_of(it.id).is_some());
            assert!(
                !(game.is_live() && is_in_both),
                "live games {} and {}",
                other.number,
                game.number
            );
        }
        let [white, black] = Colour::ALL.map(|colour| game.player(colour).id());
        if game.unrated().is_none() && self.owe_black.contains(&white) {
            let mut db = world.service().app().read().await.unwrap();
            let owes_too = db.aborts(black).await.unwrap().aborted_black_at.is_some();
            assert!(owes_too, "an abort bought White in game {}", game.number);
        }
        if self.owe_black.contains(&white) || self.owe_black.contains(&black) {
            self.tested(Invariant::AbortBuysNoColour);
        }
    }

    pub fn check_second_tap(&mut self, once: &State, twice: &State) {
        self.tested(Invariant::SecondTapDoesNothingTwice);
        assert!(twice.offers <= once.offers, "a second tap made a wait or a challenge");
        for game in &twice.games {
            let old = once.game(game.id).expect("a second tap started a game");
            assert_eq!(game.moves, old.moves, "a second tap moved game {}", game.number);
            assert_eq!(
                game.deadline(),
                old.deadline(),
                "a second tap changed game {}",
                game.number
            );
        }
    }
}
