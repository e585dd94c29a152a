//! Two members who play one game out, knowing only what the bot tells them.
//!
//! A player moves only once pinged for that turn, and never repeats a move that was confirmed. So
//! a lost move or an unannounced turn stalls the game.

use std::time::{Duration, Instant};

use attangle::model::{ClubId, GameNumber, Line};
use attangle_rules::Variant;
use attangle_sandbox::{Action, Answer, ChannelId, ChannelKind, Member, Message, Sandbox};
use fastrand::Rng;
use tokio::{sync::Notify, time::sleep};

use super::Venue;
use crate::support::{Text, random_game};

const GLANCE: Duration = Duration::from_millis(40);
const BEFORE_TRYING_AGAIN: Duration = Duration::from_millis(500);
/// Longer than the bot's longest pause between tries.
const STALLED_AFTER: Duration = Duration::from_secs(180);

pub struct Table<'a> {
    venue: &'a Venue,
    /// White, then Black.
    players: [Member; 2],
    /// `None` in the global club, where the lobby has paired them.
    challenge: Option<Message>,
    /// How many of each player's pings have been read.
    read: [usize; 2],
    /// The pings about this game, with the side that each was for.
    pings: Vec<(usize, Message)>,
    game: Played,
    last_moved: Instant,
    last_answer: String,
    rng: Rng,
}

/// A game as its players know it.
pub struct Played {
    pub server: ClubId,
    /// `None` until it has been announced.
    pub number: Option<GameNumber>,
    pub script: Line,
    /// How many of the moves were confirmed or announced.
    pub confirmed: usize,
    pub is_voided: bool,
    pub repeated_pings: usize,
    /// From one move's confirmation to the next one's.
    pub longest_turn: Duration,
}

impl<'a> Table<'a> {
    pub async fn lay(venue: &'a Venue, pair: [usize; 2], mut rng: Rng) -> Self {
        let channel = venue.server.add_channel("table", ChannelKind::Text);
        let players = pair.map(|index| venue.members[index].at(channel));
        let variant = Variant::ALL[rng.usize(..Variant::ALL.len())];
        let opponent = players[1].mention();
        let line = format!("/challenge opponent:{opponent} colour:white variant:{variant}");
        let challenge = players[0].command(&line).await.says("challenges").message().clone();
        Self::seat(venue, players, Some(challenge), variant, rng)
    }

    /// Between newcomers to two servers, who play in their direct messages.
    pub async fn lay_global(sandbox: &Sandbox, venues: &'a [Venue; 2], mut rng: Rng) -> Self {
        let variant = Variant::ALL[rng.usize(..Variant::ALL.len())];
        let mut players =
            venues.each_ref().map(|venue| venue.server.add_member(format!("g{}", rng.u32(..))));
        for player in &mut players {
            let question = player.command(&format!("/play global:true variant:{variant}")).await;
            player.press(question.message(), "Agree").await;
            *player = player.in_dms();
        }
        let is_white = |player: &Member| {
            let seat = format!("⚪ {} v", player.name());
            notices(player, 0).iter().any(|it| it.content.contains(&seat))
        };
        sandbox.wait_until(|| players.iter().any(is_white)).await;
        players.sort_by_key(|player| !is_white(player));
        Self { read: [0; 2], ..Self::seat(&venues[0], players, None, variant, rng) }
    }

    fn seat(
        venue: &'a Venue,
        players: [Member; 2],
        challenge: Option<Message>,
        variant: Variant,
        mut rng: Rng,
    ) -> Self {
        let game = Played {
            server: if challenge.is_some() {
                ClubId(venue.server.id().get() as i64)
            } else {
                ClubId::GLOBAL
            },
            number: None,
            script: random_game(variant, &mut rng),
            confirmed: 0,
            is_voided: false,
            repeated_pings: 0,
            longest_turn: Duration::ZERO,
        };
        let read = players.each_ref().map(|player| player.pings().len());
        Self {
            venue,
            players,
            challenge,
            read,
            pings: Vec::new(),
            game,
            last_moved: Instant::now(),
            last_answer: String::new(),
            rng,
        }
    }

    pub fn channel(&self) -> Option<ChannelId> {
        self.challenge.as_ref().map(|it| it.channel)
    }

    /// Tells those who wait on `moving` whenever a move is about to be sent.
    pub async fn play(mut self, sandbox: &Sandbox, moving: &Notify) -> Played {
        if self.play_out(sandbox, moving).await.is_some()
            && self.challenge.is_some()
            && self.rng.u8(..6) == 0
        {
            self.void().await;
        }
        self.game
    }

    /// `None` if the server was deleted first.
    async fn play_out(&mut self, sandbox: &Sandbox, moving: &Notify) -> Option<()> {
        self.accept(sandbox).await?;
        for ply in 0..self.game.script.len() {
            let board = self.wait_for_turn(ply).await?;
            sleep(Duration::from_millis(self.rng.u64(..100))).await;
            moving.notify_waiters();
            self.make_move(ply, &board).await?;
            self.game.longest_turn = self.game.longest_turn.max(self.last_moved.elapsed());
            (self.game.confirmed, self.last_moved) = (ply + 1, Instant::now());
        }
        self.wait_for_turn(self.game.script.len()).await?;
        let turns = 0..=self.game.script.len();
        self.game.repeated_pings = turns.map(|ply| self.announcements(ply).len() - 1).sum();
        Some(())
    }

    async fn accept(&mut self, sandbox: &Sandbox) -> Option<()> {
        let Some(mut challenge) = self.challenge.clone() else { return Some(()) };
        loop {
            // Left open, a challenge whose channel has gone would stop the pair's next one.
            if sandbox.channel(challenge.channel).is_none() {
                challenge.channel = self.venue.server.general();
            }
            let answer = self.answer_to(self.players[1].press(&challenge, "Accept")).await;
            if answer.contains("Game #") || answer.contains("has been answered") {
                return Some(());
            }
            self.pause(BEFORE_TRYING_AGAIN).await?;
        }
    }

    async fn make_move(&mut self, ply: usize, board: &Message) -> Option<()> {
        let mv = self.game.script[ply];
        let number = self.game.number?;
        let mut text = mv.to_string();
        loop {
            let place = if self.challenge.is_none() || self.rng.bool() {
                board.channel
            } else {
                self.venue.server.general()
            };
            let command = self.players[ply % 2].at(place).command(&format!("/move game:{number}"));
            let answer = self.answer_to(command.option("move", &text)).await;
            let is_confirmed = answer.starts_with(['⚪', '⚫', '✅']);
            if is_confirmed || self.announcement_of(ply + 1).is_some() {
                return Some(());
            }
            // As picked from the suggestions, so that a late arrival can't count for a later turn.
            text = format!("{mv} · #{number}/{ply}");
            self.pause(BEFORE_TRYING_AGAIN).await?;
        }
    }

    async fn void(&mut self) -> Option<()> {
        let line = format!("/admin void game:{} reason:the storm", self.game.number?);
        // The ruling may take effect without an answer, in a server that is then deleted.
        self.game.is_voided = true;
        let organiser = &self.venue.members[0];
        loop {
            if let Ok(Answer::Message(question)) =
                organiser.command(&line).try_send().await.map(|it| it.answer)
            {
                let is_asked = question.button("Void it").is_some();
                let answer = if is_asked {
                    self.answer_to(organiser.press(&question, "Void it")).await
                } else {
                    &question.content
                };
                if answer.contains("is recorded") || answer.contains("already") {
                    return Some(());
                }
            }
            self.pause(BEFORE_TRYING_AGAIN).await?;
        }
    }

    async fn wait_for_turn(&mut self, ply: usize) -> Option<Message> {
        loop {
            if let Some(board) = self.announcement_of(ply) {
                return Some(board);
            }
            self.pause(GLANCE).await?;
        }
    }

    /// The ping that told the player to move that `ply` moves have been made.
    fn announcement_of(&mut self, ply: usize) -> Option<Message> {
        self.read_pings();
        self.announcements(ply).pop().cloned()
    }

    fn announcements(&self, ply: usize) -> Vec<&Message> {
        let controls = format!("[{},{ply}]", self.game.number.unwrap_or_default());
        let tells = |ping: &Message| {
            if ply == self.game.script.len() {
                ping.content.contains('🏆')
            } else {
                ping.menus()
                    .iter()
                    .flat_map(|it| &it.options)
                    .any(|it| it.value.contains(&controls))
            }
        };
        let pings = self.pings.iter().filter(|(side, ping)| *side == ply % 2 && tells(ping));
        pings.map(|(_, ping)| ping).collect()
    }

    fn read_pings(&mut self) {
        for side in 0..2 {
            let (player, read) = (&self.players[side], self.read[side]);
            let news = if self.challenge.is_some() {
                player.pings_after(read)
            } else {
                notices(player, read)
            };
            for ping in news {
                self.read[side] += 1;
                self.game.number = self.game.number.or_else(|| self.number_in(&ping));
                if self.is_about_this_game(&ping) {
                    self.pings.push((side, ping));
                }
            }
        }
    }

    /// The game's number, if this is its first board.
    fn number_in(&self, ping: &Message) -> Option<GameNumber> {
        let [white, black] = self.players.each_ref().map(Member::name);
        let (number, rest) = ping.content.strip_prefix("**Game #")?.split_once("** · ")?;
        rest.starts_with(&format!("⚪ {white} v ⚫ {black}"))
            .then_some(GameNumber(number.parse().ok()?))
    }

    fn is_about_this_game(&self, ping: &Message) -> bool {
        let numbered = |number| [" ", "*"].map(|end| format!("Game #{number}{end}"));
        self.game.number.into_iter().flat_map(numbered).any(|name| ping.content.contains(&name))
    }

    /// What the bot answered, or why it did not.
    async fn answer_to(&mut self, action: Action) -> &str {
        self.last_answer = match action.try_send().await.map(|reply| reply.answer) {
            Ok(Answer::Message(message)) => message.content,
            other => format!("{other:?}"),
        };
        &self.last_answer
    }

    /// `None` if the server is gone.
    async fn pause(&self, time: Duration) -> Option<()> {
        sleep(time).await;
        assert!(
            self.last_moved.elapsed() < STALLED_AFTER,
            "game {:?} stalled after {} moves\nlast answer: {}\nlast ping: {:?}",
            self.game.number,
            self.game.confirmed,
            self.last_answer,
            self.pings.last(),
        );
        (!self.venue.is_deleted()).then_some(())
    }
}

/// Direct messages but for the first `read`. Each of these notifies, with or without a mention.
fn notices(player: &Member, read: usize) -> Vec<Message> {
    player.dms().into_iter().filter(|it| !it.is_private()).skip(read).collect()
}
