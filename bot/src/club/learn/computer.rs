//! Games against the engine.

use attangle_engine::{Hint, Level, Matcher, Strength};

use super::searching::still_stands;
use crate::{
    club::{Change, Club, Error, NewGame, Offer, Result, Seen, Visit, refusal, refuse, seated},
    model::{
        Ending, Game, GameId, Learner, Member, News, Opening, Pace, Place, Span, Terms, Time,
        Unrated, Work,
    },
    search::Priority,
    store::Durability,
};

const MAX_GAMES: usize = 20;
/// A member who has waited this long for a reply has probably looked away, and gets a ping.
const SLOW_REPLY: Span = Span::seconds(30);

impl Club {
    pub async fn play_computer(
        &self,
        visit: &Visit,
        level: u8,
        offer: Offer,
        place: Place,
    ) -> Result<Game> {
        let terms = self.terms_of(visit, &Offer { pace: Some(Pace::None), ..offer }).await?;
        let (mut change, me) = self.change_as_member(visit).await?;
        change.require_room(visit.server.id, &me).await?;
        let running = change.tx.running_games(me.id).await?;
        if running.iter().filter(|game| game.terms.level.is_some()).count() >= MAX_GAMES {
            refuse!("too-many-computer-games", limit = MAX_GAMES);
        }
        let strength = match level {
            Terms::MATCH_ME => {
                Some(matcher(&change.tx.learner(me.id).await?).strength().hundredths())
            }
            _ if Level::from_number(level).is_some() => None,
            _ => refuse!("unknown-control"),
        };
        let terms =
            Terms { strength, unrated: Some(Unrated::Computer), level: Some(level), ..terms };
        let players = seated(me, Member::computer(), offer.colour);
        let server = visit.server.id;
        let game =
            change.start_game(NewGame { server, players, terms, place, tournament: None }).await?;
        change.commit().await?;
        Ok(game)
    }

    /// Makes the move that the computer was asked for at `asked_at`, if it still owes one.
    pub async fn think(&self, id: GameId, asked_at: Time) -> Result<()> {
        let owed = |game: &Game| game.is_running() && game.to_move().is_computer();
        let Some(seen) = self.read().await?.game(id).await?.filter(owed) else { return Ok(()) };
        let level = seen.terms.level.and_then(Level::from_number);
        let strength = Strength::from_hundredths(seen.terms.strength.unwrap_or_default());
        let position = seen.position;
        let seed = fastrand::u64(..);
        let search = move |stop: &_| match level {
            Some(level) => level.choose(&position, seed, stop),
            None => strength.choose(&position, seed, stop),
        };
        let owner = seen.waiting().user.unwrap_or_default();
        let Some(Some(mv)) = self.search_game(&seen, Priority::Move, owner, search).await? else {
            return Ok(());
        };

        let mut change = self.change(Durability::Synced).await?;
        let unchanged = change.tx.game(id).await?.filter(|game| still_stands(game, &seen));
        let Some(mut game) = unchanged else { return Ok(()) };
        change.play(&mut game, mv).await?;
        // A quick reply's board replaces the one for the member's own move, so it tells of both.
        let news = News::Moves {
            count: (game.moves.len() - seen.moves.len() + 1).min(game.moves.len()),
            planned: false,
        };
        // The first ping also brings the member into the thread.
        let ping = seen.moves.is_empty() || change.now - asked_at >= SLOW_REPLY;
        let member = [!position.turn()];
        change.show_board(&game, news, if ping { &member } else { &[] }).await?;
        change.commit().await
    }

    pub async fn hint(&self, visit: &Visit, seen: Seen) -> Result<(Game, Hint)> {
        let game = self.game(visit, seen.game).await?;
        if game.terms.level.is_none() {
            refuse!("fair-play");
        }
        seen.check(&game)?;
        visit.require_turn(&game)?;
        let position = game.position;
        self.require_fair_play(visit, position).await?;
        let search = move |stop: &_| attangle_engine::hint(&position, stop);
        let Some(hint) = self.search_game(&game, Priority::Reply, visit.actor.user, search).await?
        else {
            return Err(Error::Stale(Box::new(self.game(visit, seen.game).await?)));
        };
        Ok((game, hint.ok_or_else(|| refusal!("game-is-over", game = seen.game))?))
    }
}

fn matcher(learner: &Learner) -> Matcher {
    learner.matcher.map(Matcher::from_bits).unwrap_or_default()
}

impl Change<'_> {
    /// Follows a result against Match me, if the game began level and was played out or resigned.
    pub(in crate::club) async fn follow_result(&mut self, game: &Game) -> Result<()> {
        let is_telling = game.terms.level == Some(Terms::MATCH_ME)
            && matches!(game.terms.opening, Opening::Free | Opening::Even)
            && game.result.as_ref().is_some_and(|result| result.ending != Ending::Ruling);
        let Some(winner) = game.winner().filter(|_| is_telling) else { return Ok(()) };
        let has_won = !game.player(winner).is_computer();
        let member = game.player(if has_won { winner } else { !winner }).id;
        let mut learner = self.tx.learner(member).await?;
        learner.matcher = Some(matcher(&learner).after_game(has_won).to_bits());
        Ok(self.tx.save_learner(member, &learner).await?)
    }

    pub(in crate::club) async fn prompt_computer(&mut self, game: &Game) -> Result<()> {
        if !game.to_move().is_computer() {
            return Ok(());
        }
        self.owe(game.server, Work::Think { game: game.id, asked_at: self.now }).await
    }
}
