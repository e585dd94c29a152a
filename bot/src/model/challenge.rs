use attangle_rules::Colour;

use super::{ChallengeId, ChannelId, Member, Poster, ServerId, Terms, Time, UserId};

/// An offer of a game. It is deleted once it is answered.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub server: ServerId,
    pub challenger: Member,
    /// `None` is open to anyone. It is a user, as nothing is stored of them until they accept.
    pub opponent: Option<UserId>,
    pub terms: Terms,
    /// The challenger's colour; `None` is random.
    pub colour: Option<Colour>,
    pub channel: ChannelId,
    /// Its message, once that is known.
    pub poster: Option<Poster>,
    pub expires_at: Time,
}
