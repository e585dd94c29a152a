use attangle::model::Span;
use attangle_rules::Move;
use attangle_sandbox::{ChannelId, Member, Message, Reply};

use super::{World, scripts};

/// A game, with its players sitting where it is played.
pub struct Match {
    pub number: i64,
    pub place: ChannelId,
    pub white: Member,
    pub black: Member,
}

impl Match {
    /// Finds where the game with this number is played.
    pub async fn find(world: &World, number: i64, white: &Member, black: &Member) -> Self {
        let id = world
            .stored(number)
            .await
            .place
            .shown_in()
            .map_or(white.channel().get(), |it| it.0 as u64);
        let mut places = vec![white.channel()];
        places.extend(world.sandbox.threads(white.channel()).iter().map(|thread| thread.id));
        let place = places.into_iter().find(|place| place.get() == id).unwrap();
        Self { number, place, white: white.at(place), black: black.at(place) }
    }

    /// Plays moves by slash command, starting with whoever is to move, and returns the last answer.
    pub async fn play(&self, world: &World, moves: &str) -> Reply {
        let played = world.stored(self.number).await.position.turn().index();
        let mut last = None;
        for (mv, ply) in moves.split_whitespace().zip(played..) {
            let player = if ply % 2 == 0 { &self.white } else { &self.black };
            last = Some(world.run(player, &format!("/move move:{mv} game:{}", self.number)).await);
        }
        last.unwrap()
    }

    pub async fn resign(&self, world: &World, player: &Member) {
        let question = world.run(player, &format!("/resign game:{}", self.number)).await;
        world.press(player, &question, &question.message().buttons()[0].label).await;
    }

    /// The newest public message where the game is played.
    pub fn last(&self, world: &World) -> Message {
        world.sandbox.messages(self.place).pop().unwrap()
    }
}

impl World {
    /// `white` challenges `black`, with any further `options`, and `black` accepts.
    pub async fn game(&self, white: &Member, black: &Member, options: &str) -> Match {
        let line = format!("/challenge opponent:{} colour:white {options}", black.mention());
        let started = self.press(black, &self.run(white, line.trim()).await, "Accept").await;
        let number = started.content().split('#').nth(1).and_then(|rest| rest.split('*').next());
        let number = number.and_then(|number| number.parse().ok());
        Match::find(self, number.unwrap_or_else(|| panic!("{}", started.content())), white, black)
            .await
    }

    pub async fn tap(&self, member: &Member, board: &Message, mv: Move) -> Reply {
        scripts::tap(member, board, mv, async |action| self.act(action).await).await
    }

    /// A rated game that `winner` wins by resignation.
    pub async fn win(&self, winner: &Member, loser: &Member) -> Match {
        let game = self.game(winner, loser, "").await;
        game.play(self, "a1 g4").await;
        game.resign(self, &game.black).await;
        self.pass(Span::minutes(1)).await;
        game
    }
}
