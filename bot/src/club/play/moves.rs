use attangle_rules::{Colour, Move, Win};
use serde::{Deserialize, Serialize};

use crate::{
    club::{Announcer, Change, Club, Error, Result, Visit, numbered_game, refusal, refuse},
    model::{About, Ending, Game, GameNumber, JobId, MemberId, News, Notice, Place, Post},
};

/// A game as a member saw it. Controls hold it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(GameNumber, u32)", into = "(GameNumber, u32)")]
pub struct Seen {
    pub game: GameNumber,
    pub revision: u32,
}

impl From<(GameNumber, u32)> for Seen {
    fn from((game, revision): (GameNumber, u32)) -> Self {
        Self { game, revision }
    }
}

impl From<Seen> for (GameNumber, u32) {
    fn from(seen: Seen) -> Self {
        (seen.game, seen.revision)
    }
}

impl Seen {
    pub fn of(game: &Game) -> Self {
        Self { game: game.number, revision: game.revision }
    }

    /// Fails unless `game` is still as it was seen.
    pub fn check(self, game: &Game) -> Result<()> {
        if self == Self::of(game) { Ok(()) } else { Err(Error::Stale(Box::new(game.clone()))) }
    }
}

/// A move that has been stored, and the announcement that it owes.
pub struct Moved {
    pub game: Game,
    pub news: News,
    pub pings: Vec<MemberId>,
    /// The announcement's job, if the handler may make the announcement itself.
    pub held: Option<JobId>,
    pub ended_vacation: bool,
}

impl Visit {
    /// The member's colour, if they play in this game and it is running.
    pub fn seat_in(&self, game: &Game) -> Result<Colour> {
        let colour = game.colour_of(self.me.id);
        let colour = colour.ok_or_else(|| refusal!("not-your-game", game = game.number))?;
        if game.is_running() {
            Ok(colour)
        } else {
            Err(refusal!("game-is-over", game = game.number))
        }
    }

    pub fn require_turn(&self, game: &Game) -> Result<()> {
        if self.seat_in(game)? != game.position.turn() {
            refuse!("not-your-turn", game = game.number, name = game.to_move());
        }
        Ok(())
    }
}

impl Club {
    /// Begins a player's change to their running game. A strict deadline that has passed is
    /// enforced here, so that it makes no difference whether the alarm got there first.
    pub(in crate::club) async fn change_as_player(
        &self,
        visit: &Visit,
        number: GameNumber,
        seen: Option<Seen>,
    ) -> Result<(Change<'_>, Game, Colour)> {
        // The game brings its players with it, so most moves need not read the member.
        let mut change = match visit.is_member_current {
            true => self.change_once_for(visit).await?,
            false => self.change_as_member(visit).await?.0,
        };
        let mut game = numbered_game(&mut change.tx, visit, number).await?;
        if let Some(seen) = seen.filter(|_| game.colour_of(visit.me.id).is_some()) {
            seen.check(&game)?;
        }
        let colour = visit.seat_in(&game)?;
        if game.is_strict() && game.is_overdue(change.now) {
            change.run_out(&mut game, None).await?;
            change.commit().await?;
            refuse!("too-late", game = number);
        }
        Ok((change, game, colour))
    }

    /// `locate` notes in the game's place where the move came from, and says who announces it.
    pub async fn play(
        &self,
        visit: &Visit,
        seen: Seen,
        mv: Move,
        locate: impl FnOnce(&mut Place) -> Announcer,
    ) -> Result<Moved> {
        let (mut change, mut game, colour) =
            self.change_as_player(visit, seen.game, Some(seen)).await?;
        visit.require_turn(&game)?;
        let ended_vacation = game.player(colour).vacation.until(change.now).is_some();
        if ended_vacation {
            change.take_vacation(game.server, game.player(colour).clone(), 0).await?;
            game = numbered_game(&mut change.tx, visit, seen.game).await?;
        }
        let by = locate(&mut game.place);
        let news = change.play(&mut game, mv).await?;
        let notify = if game.is_running() { game.position.turn() } else { !colour };
        let pings = change.pings(&game, &[notify]).await?;
        let board = Post::Board { game: game.id, news: news.clone(), pings: pings.clone() };
        let held = change.announce(game.server, board, by).await?;
        change.commit().await?;
        Ok(Moved { game, news, pings, held, ended_vacation })
    }
}

impl Change<'_> {
    /// Plays a move and every planned answer that it sets off, and stores all that follows.
    pub(in crate::club) async fn play(&mut self, game: &mut Game, mv: Move) -> Result<News> {
        let before = game.moves.len();
        game.play(mv, self.now)?;
        let mut last = mv;
        while let Some(answer) =
            game.turn.plans[game.position.turn().index()].answer(last, &game.position)
        {
            game.play(answer, self.now)?;
            last = answer;
        }
        if let Some(outcome) = game.position.outcome() {
            let ending = if outcome.by == Win::Towers { Ending::Towers } else { Ending::NoMove };
            self.finish(game, Some(outcome.winner), ending, None).await?;
        } else {
            self.tx.save_game(game).await?;
            self.prompt_computer(game).await?;
        }
        let count = game.moves.len() - before;
        Ok(News::Moves { count, planned: count > 1 })
    }

    /// Those of `notify` whom the announcement should ping. The others get pings of their own.
    pub(in crate::club) async fn pings(
        &mut self,
        game: &Game,
        notify: &[Colour],
    ) -> Result<Vec<MemberId>> {
        let about = About::Game { game: game.id, revision: game.revision };
        let mut pings = Vec::new();
        for member in notify.iter().map(|&colour| game.player(colour)) {
            let quiet_until = game.quiet_period(member, self.now).map(|(_, end)| end);
            if self.may_ping(game.server, member, about, quiet_until).await? {
                pings.push(member.id);
            }
        }
        Ok(pings)
    }

    pub(in crate::club) async fn show_board(
        &mut self,
        game: &Game,
        news: News,
        notify: &[Colour],
    ) -> Result<()> {
        let pings = self.pings(game, notify).await?;
        self.owe(game.server, Post::Board { game: game.id, news, pings }).await
    }

    pub(in crate::club) async fn give_notice(
        &mut self,
        game: &Game,
        notice: Notice,
        notify: &[Colour],
    ) -> Result<()> {
        let pings = self.pings(game, notify).await?;
        self.owe(game.server, Post::Notice { game: game.id, notice, pings }).await
    }
}
