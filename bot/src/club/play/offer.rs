//! From what a member asks for to a game's terms and its starting position.

use attangle_rules::{Colour, Position, Variant};

use crate::{
    club::{App, Caller, Result, Transaction, learn, refuse},
    model::{
        ClubId, GameId, Introduction, Member, MemberId, Opening, Side, Span, Terms, TimeControl,
        UserId,
    },
};

/// The server's defaults fill what is left out.
#[derive(Default)]
pub struct Offer {
    pub opponent: Option<UserId>,
    pub variant: Option<Variant>,
    pub colour: Option<Colour>,
    pub is_casual: bool,
    pub time_control: Option<TimeControl>,
    pub opening: Option<Opening>,
    /// For [`Opening::Position`], and for a rematch.
    pub start: Option<Position>,
    /// For [`Opening::Handicap`]. Left out, it is the weaker player.
    pub handicap_for: Option<StonesFor>,
    pub rematch_of: Option<GameId>,
    /// The opponent is to play a crowd, which has so long for each vote.
    pub vote: Option<Span>,
}

/// Who gets a handicap's stones, as the one who offers it sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StonesFor {
    Me,
    Opponent,
}

pub(in crate::club) async fn terms_of(app: &App, caller: &Caller, offer: &Offer) -> Result<Terms> {
    let defaults = &caller.club.settings;
    let variant =
        offer.variant.or(offer.start.map(|start| start.variant())).unwrap_or(defaults.variant);
    let opening = offer.opening.unwrap_or(defaults.opening);
    if let Some(start) = offer.start.filter(|_| opening == Opening::Position) {
        if start.variant() != variant {
            refuse!("position-other-variant", stated = start.variant(), chosen = variant);
        } else if start.outcome().is_some() {
            refuse!("position-is-over");
        }
        // One move short of a running game's position would do as well as the position itself.
        let next = start.legal_moves().into_iter().map(|mv| start.play_unchecked(mv));
        if !learn::contested(app, caller, next.chain([start])).await?.is_empty() {
            refuse!("fair-play-position");
        }
    }
    let terms =
        Terms::new(variant, offer.time_control.unwrap_or(defaults.time_control), !offer.is_casual);
    let terms = Terms { start: offer.start, ..terms.with_opening(opening) };
    Ok(offer.vote.map_or(terms, |vote| terms.for_crowd(vote, None)))
}

/// The terms with their starting position, if it had yet to be dealt.
pub(in crate::club) async fn deal(
    tx: &mut Transaction<'_>,
    club: ClubId,
    terms: Terms,
    players: &[Side; 2],
) -> Result<Terms> {
    let start = match terms.opening {
        _ if terms.start.is_some() => terms.start,
        Opening::Free | Opening::Position => None,
        Opening::Even => attangle_engine::even_opening(terms.variant, tx.app.rng().u64(..)),
        Opening::Handicap(stones) => {
            let receiver = match players {
                [Side::Computer, _] => Colour::Black,
                [_, Side::Computer] => Colour::White,
                [white, black] => {
                    match weaker(tx, club, terms.variant, [white.id(), black.id()]).await? {
                        StonesFor::Me => Colour::White,
                        StonesFor::Opponent => Colour::Black,
                    }
                }
            };
            Some(attangle_engine::handicap(terms.variant, receiver, stones))
        }
    };
    Ok(Terms { start, ..terms })
}

/// By rating in the variant, or else the best in another, where none at all is lowest. Then by
/// games played, and then the opponent.
pub(super) async fn weaker(
    tx: &mut Transaction<'_>,
    club: ClubId,
    variant: Variant,
    me_and_opponent: [MemberId; 2],
) -> Result<StonesFor> {
    let mut strengths = Vec::new();
    for member in me_and_opponent {
        let mut best = None;
        for other in Variant::ALL {
            best = best.max(shown_rating(tx, club, other, member).await?);
        }
        let rating = shown_rating(tx, club, variant, member).await?.or(best);
        strengths.push((rating, tx.db.game_count(member).await?));
    }
    Ok(if strengths[0] < strengths[1] { StonesFor::Me } else { StonesFor::Opponent })
}

pub(super) async fn introduce(
    tx: &mut Transaction<'_>,
    club: ClubId,
    terms: Terms,
    challenger: &Member,
    invited: Option<&Member>,
) -> Result<Introduction> {
    let rating = shown_rating(tx, club, terms.variant, challenger.id).await?;
    let mut introduction =
        Introduction { rating, may_be_first_game: terms.unrated.is_none(), suggested_handicap: 0 };
    let Some(invited) = invited else { return Ok(introduction) };
    introduction.may_be_first_game &= !tx.db.has_finished_a_game(invited.id).await?;
    if let Some((mine, theirs)) =
        rating.zip(shown_rating(tx, club, terms.variant, invited.id).await?)
    {
        let strength =
            learn::strength_of(&mut tx.db, if mine < theirs { challenger } else { invited })
                .await?;
        introduction.suggested_handicap = attangle_engine::suggested_handicap_at(
            strength,
            terms.variant,
            mine.abs_diff(theirs) as _,
        );
    }
    Ok(introduction)
}

async fn shown_rating(
    tx: &mut Transaction<'_>,
    club: ClubId,
    variant: Variant,
    member: MemberId,
) -> Result<Option<i64>> {
    Ok(tx.db.all_time_rating(club, variant, member).await?.map(|it| it.round() as i64))
}
