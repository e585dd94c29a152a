//! From what a member asks for to a game's terms and its starting position.

use attangle_rules::{Colour, Position, Variant};

use crate::{
    club::{App, Caller, Result, Transaction, learn, refuse},
    model::{
        ClubId, GameId, Introduction, Member, MemberId, Opening, Side, Terms, TimeControl, UserId,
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
    pub rematch_of: Option<GameId>,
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
    Ok(Terms { start: offer.start, ..terms.with_opening(opening) })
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
            let receiver = weaker(tx, club, terms.variant, players).await?;
            Some(attangle_engine::handicap(terms.variant, receiver, stones))
        }
    };
    Ok(Terms { start, ..terms })
}

/// Never the computer. Otherwise by rating, where none is lowest, then by games played, and
/// then Black.
async fn weaker(
    tx: &mut Transaction<'_>,
    club: ClubId,
    variant: Variant,
    players: &[Side; 2],
) -> Result<Colour> {
    let mut strengths = Vec::new();
    for player in players {
        strengths.push(match player.is_computer() {
            true => (Some(i64::MAX), 0),
            false => (
                shown_rating(tx, club, variant, player.id()).await?,
                tx.db.game_count(player.id()).await?,
            ),
        });
    }
    Ok(if strengths[0] < strengths[1] { Colour::White } else { Colour::Black })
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
        introduction.suggested_handicap =
            attangle_engine::suggested_handicap(terms.variant, mine.abs_diff(theirs) as _);
    }
    Ok(introduction)
}

async fn shown_rating(
    tx: &mut Transaction<'_>,
    club: ClubId,
    variant: Variant,
    member: MemberId,
) -> Result<Option<i64>> {
    let ladder = tx.db.ladder(club, None).await?.unwrap_or_default();
    Ok(tx.db.rating(ladder, variant, member).await?.map(|it| it.rating.round() as i64))
}
