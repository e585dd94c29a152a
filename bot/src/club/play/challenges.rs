//! Offering a game, and answering the offer.

use attangle_rules::{Colour, Variant};

use crate::{
    club::{Announcer, Change, Club, NewGame, Result, Visit, guest, refusal, refuse, seated},
    model::{
        About, Challenge, ChallengeId, ChannelId, Fate, Game, JobId, Pace, Place, Post, Subject,
        Terms, UserId,
    },
};

const MAX_CHALLENGES: usize = 25;

/// What a challenger asks for. The server's defaults fill what is left out.
pub struct Offer {
    pub opponent: Option<UserId>,
    pub variant: Option<Variant>,
    pub colour: Option<Colour>,
    pub rated: bool,
    pub pace: Option<Pace>,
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
        let (mut change, me) = self.change_as_member(visit).await?;
        if offer.opponent == me.user {
            refuse!("challenge-self");
        }
        let server = visit.server.id;
        let variant = offer.variant.unwrap_or(visit.server.settings.variant);
        let pace = offer.pace.unwrap_or(visit.server.settings.pace);
        let terms = Terms::new(variant, pace, offer.rated);
        let open = change.tx.challenges_by(me.id, change.now).await?;
        let mut opponent = None;
        if let Some(user) = offer.opponent {
            let invited = change.tx.member_for(server, user).await?.unwrap_or_else(|| guest(user));
            change.admit(server, &me, &invited, terms).await?;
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

        let mut challenge = Challenge {
            id: ChallengeId::default(),
            server,
            challenger: me,
            opponent: offer.opponent,
            terms,
            colour: offer.colour,
            channel,
            expires_at: change.now + pace.challenge_lifetime(),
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
        let post = Post::Challenge { challenge: challenge.id, ping, asked_in: visit.actor.channel };
        let held = change.announce(server, post, by).await?;
        change.commit().await?;
        Ok(Offered { challenge, ping, held })
    }

    pub async fn accept(&self, visit: &Visit, id: ChallengeId, place: Place) -> Result<Game> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let challenge = change.open_challenge(visit, id).await?;
        require_addressee(visit, &challenge)?;
        let server = challenge.server;
        let terms = change.admit(server, &me, &challenge.challenger, challenge.terms).await?;
        let players = seated(challenge.challenger.clone(), me, challenge.colour);
        let game =
            change.start_game(NewGame { server, players, terms, place, tournament: None }).await?;
        change.close_challenge(&challenge, Fate::Accepted(game.id)).await?;
        change.commit().await?;
        Ok(game)
    }

    pub async fn decline(&self, visit: &Visit, id: ChallengeId) -> Result<()> {
        let (mut change, _) = self.change_as_member(visit).await?;
        let challenge = change.open_challenge(visit, id).await?;
        require_addressee(visit, &challenge)?;
        if challenge.opponent.is_none() {
            refuse!("challenge-only-challenger", name = &challenge.challenger);
        }
        change.close_challenge(&challenge, Fate::Declined).await?;
        change.commit().await
    }

    pub async fn withdraw_challenge(&self, visit: &Visit, id: ChallengeId) -> Result<()> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let challenge = change.open_challenge(visit, id).await?;
        if challenge.challenger.id != me.id {
            refuse!("challenge-only-challenger", name = &challenge.challenger);
        }
        change.close_challenge(&challenge, Fate::Withdrawn).await?;
        change.commit().await
    }
}

impl Change<'_> {
    async fn open_challenge(&mut self, visit: &Visit, id: ChallengeId) -> Result<Challenge> {
        let challenge = self.tx.challenge(id).await?;
        let challenge = challenge.filter(|it| it.server == visit.server.id && it.is_open(self.now));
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
        self.redraw(challenge.server, Subject::Challenge(challenge.id)).await
    }
}

fn require_addressee(visit: &Visit, challenge: &Challenge) -> Result<()> {
    match challenge.opponent {
        _ if challenge.challenger.user == Some(visit.actor.user) => refuse!("challenge-own"),
        Some(user) if user != visit.actor.user => refuse!("challenge-not-for-you", user = user),
        _ => Ok(()),
    }
}
