use attangle_rules::{Colour, Variant};

use super::{Actor, Change, Club, Result, Visit, choosing, guest, refusal, refuse};
use crate::{
    model::{
        About, Challenge, ChallengeId, ChannelId, Game, GameId, GameNumber, JobId, Member,
        MessageId, News, Pace, Place, ServerId, Span, Task, Terms, Thread, Unrated, UserId,
    },
    store::Db,
};

const MAX_CHALLENGES: usize = 25;
/// Tournament games are not counted.
const MAX_GAMES: usize = 200;
/// A game is unrated if one player could already be this many rated wins ahead of the other...
const MAX_LEAD: u32 = 5;
/// ...counting over this long.
const LEAD_WINDOW: Span = Span::days(90);

/// What a challenger asks for. The server's defaults fill what is left out.
pub struct Offer {
    pub opponent: Option<UserId>,
    pub variant: Option<Variant>,
    pub colour: Option<Colour>,
    pub rated: bool,
    pub pace: Option<Pace>,
}

impl Offer {
    /// Whether `challenge` offers this very game from the other side.
    pub fn mirrors(&self, challenge: &Challenge) -> bool {
        let terms = self
            .variant
            .zip(self.pace)
            .map(|(variant, pace)| Terms::new(variant, pace, self.rated));
        challenge.challenger.user == self.opponent
            && Some(challenge.terms) == terms
            && challenge.colour == self.colour.map(|colour| !colour)
    }
}

pub struct Offered {
    pub challenge: Challenge,
    pub ping: bool,
    /// The announcement's job, if the handler may make the announcement itself.
    pub held: Option<JobId>,
}

impl Club {
    pub async fn challenge(&self, visit: &Visit, offer: Offer) -> Result<Offered> {
        let (mut change, me) = self.act(visit).await?;
        let settings = &visit.server.settings;
        let (variant, pace) =
            (offer.variant.unwrap_or(settings.variant), offer.pace.unwrap_or(settings.pace));
        let channel = visit.home_channel(&mut change.tx).await?;
        let challenge = Challenge {
            id: ChallengeId::default(),
            server: visit.server.id,
            challenger: me,
            opponent: offer.opponent,
            terms: Terms::new(variant, pace, offer.rated),
            colour: offer.colour,
            channel,
            poster: None,
            expires_at: change.now + pace.challenge_lifetime(),
        };
        let offered = change.offer(challenge, &visit.actor).await?;
        change.commit().await?;
        Ok(offered)
    }

    /// The offer of another game like `number`, with the colours swapped.
    pub async fn rematch_offer(&self, visit: &Visit, number: GameNumber) -> Result<(Game, Offer)> {
        let game = choosing::numbered(&mut self.read().await?, visit, number).await?;
        let colour =
            game.colour_of(visit.me.id).ok_or_else(|| refusal!("not-your-game", game = number))?;
        let opponent = game.player(!colour);
        if opponent.user.is_none() && !opponent.is_computer() {
            refuse!("rematch-nobody");
        }
        let offer = Offer {
            opponent: opponent.user,
            variant: Some(game.terms.variant),
            colour: Some(!colour),
            rated: game.terms.unrated != Some(Unrated::Casual),
            pace: Some(game.terms.pace),
        };
        Ok((game, offer))
    }

    /// Starts the game, whose thread is opened under the challenge's message. Here and below,
    /// `pressed` is that message if its own button was used, and the handler then rewrites it.
    pub async fn accept(
        &self,
        visit: &Visit,
        id: ChallengeId,
        pressed: Option<MessageId>,
    ) -> Result<Game> {
        let (mut change, me) = self.act(visit).await?;
        let challenge = change.open_challenge(visit, id).await?;
        let challenger = challenge.challenger.clone();
        if challenger.id == me.id {
            refuse!("challenge-own");
        }
        require_addressee(visit, challenge.opponent)?;
        change.require_room(visit.server.id, &me).await?;
        if blocks(&challenger, visit.actor.user) {
            refuse!("challenge-not-available");
        } else if change.personal_games(&challenger).await? >= MAX_GAMES {
            refuse!("challenger-has-too-many-games", name = &challenger);
        }
        let mut terms = challenge.terms;
        let lead = change
            .tx
            .possible_lead([me.id, challenger.id], terms, change.now - LEAD_WINDOW)
            .await?;
        terms.unrated = terms.unrated.or((lead >= MAX_LEAD).then_some(Unrated::RepeatedWins));

        // The message may have had to go somewhere other than where it was meant for.
        let poster = pressed.map(|message| (visit.actor.channel, message)).or(challenge.poster);
        let (channel, message) = poster.unzip();
        let place = visit.place_in(channel.unwrap_or(challenge.channel), message);
        let players = seated(challenger, me, challenge.colour);
        let mut game = Game::new(visit.server.id, players, terms, place, change.now);
        game.season = change.season_for(visit.server.id, terms).await?;
        change.tx.add_game(&mut game).await?;
        change.close_challenge(&challenge, Some(game.id), pressed).await?;
        change.show_board(&game, News::Start, &[Colour::White]).await?;
        change.commit().await?;
        Ok(game)
    }

    pub async fn decline(
        &self,
        visit: &Visit,
        id: ChallengeId,
        pressed: Option<MessageId>,
    ) -> Result<Challenge> {
        let (mut change, me) = self.act(visit).await?;
        let challenge = change.open_challenge(visit, id).await?;
        if challenge.challenger.id == me.id {
            refuse!("challenge-own");
        } else if challenge.opponent.is_none() {
            refuse!("challenge-only-challenger", name = &challenge.challenger);
        }
        require_addressee(visit, challenge.opponent)?;
        change.close_challenge(&challenge, None, pressed).await?;
        change.commit().await?;
        Ok(challenge)
    }

    pub async fn cancel(
        &self,
        visit: &Visit,
        id: ChallengeId,
        pressed: Option<MessageId>,
    ) -> Result<Challenge> {
        let (mut change, me) = self.act(visit).await?;
        let challenge = change.open_challenge(visit, id).await?;
        if challenge.challenger.id != me.id {
            refuse!("challenge-only-challenger", name = &challenge.challenger);
        }
        change.close_challenge(&challenge, None, pressed).await?;
        change.commit().await?;
        Ok(challenge)
    }
}

impl Visit {
    /// Where a new game belongs. One asked for in a thread of ours goes to that thread's channel.
    pub(super) async fn home_channel(&self, db: &mut Db) -> Result<ChannelId> {
        let (server, here) = (self.server.id, self.actor.channel);
        if self.server.settings.channel.is_some() || self.actor.channel_holds_threads {
            return Ok(self.notice_board());
        } else if let Some(game) = db.game_in_thread(server, here).await? {
            return Ok(game.place.channel);
        }
        let mut places = db.tournaments(server).await?.into_iter().map(|event| event.place);
        Ok(places.find(|place| place.thread() == Some(here)).map_or(here, |place| place.channel))
    }

    pub(super) fn place_in(&self, channel: ChannelId, under: Option<MessageId>) -> Place {
        let thread = match self.server.settings.threads {
            false => Thread::None,
            true if channel == self.actor.channel && !self.actor.channel_holds_threads => {
                Thread::Impossible
            }
            true => Thread::Wanted(under),
        };
        Place { last_seen: Some(self.actor.channel), ..Place::new(channel, thread) }
    }
}

impl Change<'_> {
    async fn offer(&mut self, mut challenge: Challenge, actor: &Actor) -> Result<Offered> {
        let (server, me) = (challenge.server, &challenge.challenger);
        if challenge.opponent == me.user {
            refuse!("challenge-self");
        }
        self.require_room(server, me).await?;
        let open = self.tx.challenges_by(me.id, self.now).await?;
        let opponent = match challenge.opponent {
            Some(user) => Some(self.require_available(&challenge, &open, user).await?),
            None => None,
        };
        if open.len() >= MAX_CHALLENGES {
            refuse!("too-many-challenges", limit = MAX_CHALLENGES);
        }
        challenge.id = self.tx.add_challenge(&challenge).await?;
        let mut ping = false;
        if let Some(opponent) = opponent {
            let quiet_until = self.quiet_until(&opponent);
            ping = self
                .may_ping(server, &opponent, About::Challenge(challenge.id), quiet_until)
                .await?;
        }
        let task = Task::Challenge { challenge: challenge.id, ping, asked_in: actor.channel };
        let by_handler = actor.can_announce && challenge.channel == actor.channel;
        let held = self.announce(server, task, by_handler).await?;
        Ok(Offered { challenge, ping, held })
    }

    async fn require_available(
        &mut self,
        new: &Challenge,
        open: &[Challenge],
        user: UserId,
    ) -> Result<Member> {
        let opponent = self.tx.member_for(new.server, user).await?.unwrap_or_else(|| guest(user));
        // A block and a bar get the same words, so that neither is given away.
        let is_blocked =
            new.challenger.user.is_some_and(|challenger| blocks(&opponent, challenger));
        if is_blocked || self.tx.is_barred(new.server, user).await? {
            refuse!("challenge-not-available");
        } else if open.iter().any(|challenge| challenge.opponent == Some(user)) {
            refuse!("challenge-pending", user = user);
        }
        Ok(opponent)
    }

    async fn open_challenge(&mut self, visit: &Visit, id: ChallengeId) -> Result<Challenge> {
        let challenge = self.tx.challenge(id, self.now).await?;
        let challenge = challenge.filter(|challenge| challenge.server == visit.server.id);
        challenge.ok_or_else(|| refusal!("challenge-closed"))
    }

    /// Deletes a challenge, which may have become `game`, and takes its buttons down.
    pub(super) async fn close_challenge(
        &mut self,
        challenge: &Challenge,
        game: Option<GameId>,
        pressed: Option<MessageId>,
    ) -> Result<()> {
        if let Some(poster) = challenge.poster.filter(|&(_, message)| Some(message) != pressed) {
            self.owe(challenge.server, Task::ChallengeClosed { poster, game }).await?;
        }
        Ok(self.tx.delete_challenge(challenge.id).await?)
    }

    /// Refuses a member who is barred or has too many games.
    pub(super) async fn require_room(&mut self, server: ServerId, me: &Member) -> Result<()> {
        self.require_unbarred(server, me).await?;
        if self.personal_games(me).await? >= MAX_GAMES {
            refuse!("too-many-games", limit = MAX_GAMES);
        }
        Ok(())
    }

    async fn personal_games(&mut self, member: &Member) -> Result<usize> {
        let games = self.tx.running_games(member.id).await?;
        Ok(games.iter().filter(|game| game.tournament.is_none()).count())
    }
}

fn require_addressee(visit: &Visit, opponent: Option<UserId>) -> Result<()> {
    match opponent {
        Some(user) if user != visit.actor.user => {
            Err(refusal!("challenge-not-for-you", user = user))
        }
        _ => Ok(()),
    }
}

fn blocks(member: &Member, user: UserId) -> bool {
    member.preferences.blocked.contains(&user)
}

/// White and Black, given the colour that `chooser` chose, if they did.
pub(super) fn seated(chooser: Member, other: Member, colour: Option<Colour>) -> [Member; 2] {
    let is_white = colour.map_or_else(fastrand::bool, |colour| colour == Colour::White);
    if is_white { [chooser, other] } else { [other, chooser] }
}
