//! Offering a game, and answering the offer.

use attangle_rules::Colour;

use crate::{
    club::{
        Announcer, Change, Club, Error, NewGame, Offer, Result, Visit, guest, refusal, refuse,
        seated,
    },
    model::{
        About, Challenge, ChallengeId, ChannelId, Fate, Game, JobId, Member, Opening, Place, Post,
        Subject, Terms, Time, Unrated,
    },
};

const MAX_CHALLENGES: usize = 25;

/// What a member agrees to in accepting.
#[derive(Clone, Copy, PartialEq)]
pub enum Acceptance {
    AsOffered,
    EvenIfUnrated,
    /// Unrated, for someone who has never finished a game.
    AsFirstGame,
    /// In place of the game that the member was waiting for, or had offered to anyone.
    InsteadOfWaiting,
}

pub struct Offered {
    pub challenge: Challenge,
    pub ping: bool,
    /// The announcement's job, if the handler is to make the announcement.
    pub held: Option<JobId>,
}

impl Club {
    pub async fn challenge(
        &self,
        visit: &Visit,
        offer: Offer,
        channel: ChannelId,
        by: Announcer,
    ) -> Result<Offered> {
        let mut terms = self.terms_of(visit, &offer).await?;
        let (mut change, me) = self.change_as_member(visit).await?;
        if offer.opponent == me.user {
            refuse!("challenge-self");
        }
        let server = visit.server.id;

        let open = change.tx.challenges_by(me.id, change.now).await?;
        let mut opponent = None;
        if let Some(user) = offer.opponent {
            let invited = change.tx.member_for(server, user).await?.unwrap_or_else(|| guest(user));
            terms = change.admit(server, &me, &invited, terms).await?;
            if open.iter().any(|challenge| challenge.opponent == Some(user)) {
                refuse!("challenge-pending", user = user);
            }
            opponent = Some(invited);
        } else {
            change.require_room(server, &me).await?;
        }
        if open.len() >= MAX_CHALLENGES {
            refuse!("too-many-challenges", limit = MAX_CHALLENGES);
        }

        let mut colour = offer.colour;
        // The challenge says who gets the stones, so colours are drawn now.
        if let (Some(invited), Opening::Handicap(_)) = (&opponent, terms.opening) {
            let players = seated(me.clone(), invited.clone(), colour);
            colour = Some(if players[0].id == me.id { Colour::White } else { Colour::Black });
            terms = change.deal(server, terms, &players).await?;
        }
        let introduction = change.introduce(server, terms, &me, opponent.as_ref()).await?;
        let mut challenge = Challenge {
            id: ChallengeId::default(),
            server,
            challenger: me,
            opponent: offer.opponent,
            terms,
            colour,
            channel,
            introduction,
            expires_at: change.now + terms.pace.challenge_lifetime(),
            rematch_of: offer.rematch_of,
            fate: None,
        };
        challenge.id = change.tx.add_challenge(&challenge).await?;
        let mut ping = false;
        if let Some(opponent) = opponent {
            let quiet_until = change.quiet_until(&opponent);
            ping = change
                .may_ping(server, &opponent, About::Challenge(challenge.id), quiet_until)
                .await?;
        }
        let asked_in = if visit.actor.is_direct { channel } else { visit.actor.channel };
        let post = Post::Challenge { challenge: challenge.id, ping, asked_in };
        let held = change.announce(server, post, by).await?;
        change.commit().await?;
        Ok(Offered { challenge, ping, held })
    }

    /// A second tap returns the game that the first began.
    pub async fn accept(
        &self,
        visit: &Visit,
        id: ChallengeId,
        place: Place,
        how: Acceptance,
    ) -> Result<Game> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let challenge = change.challenge_in(visit, id).await?;
        if let Some(Fate::Accepted(game)) = challenge.fate
            && let Some(game) =
                change.tx.game(game).await?.filter(|it| it.colour_of(me.id).is_some())
        {
            return Ok(game);
        }
        require_open(&challenge, change.now)?;
        require_addressee(visit, &challenge)?;
        let mut terms =
            change.admit(challenge.server, &me, &challenge.challenger, challenge.terms).await?;
        if how == Acceptance::AsFirstGame {
            if change.tx.has_finished_a_game(me.id).await? {
                refuse!("challenge-not-first-game");
            }
            terms.unrated = Some(Unrated::FirstGame);
        } else if terms.unrated != challenge.terms.unrated && how != Acceptance::EvenIfUnrated {
            return Err(Error::WouldBeUnrated(id));
        }
        if how == Acceptance::InsteadOfWaiting {
            change.stop_asking_for(me.id, terms).await?;
        }
        let game = change.take_up(&challenge, me, terms, place).await?;
        change.commit().await?;
        Ok(game)
    }

    pub async fn decline(&self, visit: &Visit, id: ChallengeId) -> Result<()> {
        let (mut change, _) = self.change_as_member(visit).await?;
        let challenge = change.challenge_in(visit, id).await?;
        if challenge.fate != Some(Fate::Declined) {
            require_open(&challenge, change.now)?;
        }
        require_addressee(visit, &challenge)?;
        if challenge.opponent.is_none() {
            refuse!("challenge-only-challenger", name = &challenge.challenger);
        }
        change.close_challenge(&challenge, Fate::Declined).await?;
        change.commit().await
    }

    pub async fn withdraw_challenge(&self, visit: &Visit, id: ChallengeId) -> Result<()> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let challenge = change.challenge_in(visit, id).await?;
        if challenge.fate != Some(Fate::Withdrawn) {
            require_open(&challenge, change.now)?;
        }
        if challenge.challenger.id != me.id {
            refuse!("challenge-only-challenger", name = &challenge.challenger);
        }
        change.close_challenge(&challenge, Fate::Withdrawn).await?;
        change.commit().await
    }
}

impl Change<'_> {
    /// Starts the challenge's game, on the terms that [`Self::admit`] gave.
    pub(super) async fn take_up(
        &mut self,
        challenge: &Challenge,
        taker: Member,
        terms: Terms,
        place: Place,
    ) -> Result<Game> {
        let Challenge { server, ref challenger, .. } = *challenge;
        let players = seated(challenger.clone(), taker, challenge.colour);
        let new = NewGame { server, players, terms, place, tournament: None };
        let game = self.start_game_telling(new, &[challenger.id]).await?;
        self.close_challenge(challenge, Fate::Accepted(game.id)).await?;
        if let Some(earlier) = challenge.rematch_of {
            self.tx.save_rematch(earlier, game.id).await?;
        }
        Ok(game)
    }

    async fn challenge_in(&mut self, visit: &Visit, id: ChallengeId) -> Result<Challenge> {
        let challenge = self.tx.challenge(id).await?;
        let challenge = challenge.filter(|it| it.server == visit.server.id);
        challenge.ok_or_else(|| refusal!("challenge-closed"))
    }

    /// Does nothing to one that is closed already.
    pub(in crate::club) async fn close_challenge(
        &mut self,
        challenge: &Challenge,
        fate: Fate,
    ) -> Result<()> {
        if challenge.fate.is_some() {
            return Ok(());
        }
        self.tx.close_challenge(challenge.id, fate).await?;
        if matches!(fate, Fate::Declined | Fate::Expired) {
            let ping = Post::Ping {
                member: challenge.challenger.id,
                about: About::Unanswered(challenge.id),
            };
            let due = self.quiet_until(&challenge.challenger).unwrap_or(self.now);
            self.owe_at(challenge.server, ping, due).await?;
        }
        self.redraw(challenge.server, Subject::Challenge(challenge.id)).await
    }
}

fn require_open(challenge: &Challenge, now: Time) -> Result<()> {
    if challenge.is_open(now) { Ok(()) } else { Err(refusal!("challenge-closed")) }
}

fn require_addressee(visit: &Visit, challenge: &Challenge) -> Result<()> {
    match challenge.opponent {
        _ if challenge.challenger.user == Some(visit.actor.user) => refuse!("challenge-own"),
        Some(user) if user != visit.actor.user => refuse!("challenge-not-for-you", user = user),
        _ => Ok(()),
    }
}
