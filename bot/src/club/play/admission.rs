//! Whether members may have a game: bars, blocks, limits and repeated wins.

use crate::{
    club::{Result, Transaction, community, refuse},
    model::{ClubId, Game, Member, MemberId, Span, Terms, Unrated},
};

/// A game is unrated if one player could already be this many rated wins ahead of the other...
const MAX_LEAD: u32 = 5;
/// ...counting over this long.
const LEAD_WINDOW: Span = Span::days(90);

/// The terms on which these two may play, if they may. A refusal is worded for `asker`.
pub(in crate::club) async fn admit(
    tx: &mut Transaction<'_>,
    club: ClubId,
    asker: &Member,
    other: &Member,
    terms: Terms,
) -> Result<Terms> {
    require_room(tx, club, asker).await?;
    let is_blocked = other.blocks(asker);
    // A block and a bar get the same words, so that neither is given away.
    if is_blocked || tx.db.is_barred(club, other.user.unwrap_or_default()).await? {
        refuse!("challenge-not-available");
    } else if tx.db.personal_game_count(other.id).await? >= Game::MOST_RUNNING {
        refuse!("challenger-has-too-many-games", name = other);
    }
    unrated_if_one_sided(tx, [asker.id, other.id], terms).await
}

pub(in crate::club) async fn unrated_if_one_sided(
    tx: &mut Transaction<'_>,
    members: [MemberId; 2],
    terms: Terms,
) -> Result<Terms> {
    let lead = tx.db.possible_lead(members, terms, tx.now - LEAD_WINDOW).await?;
    let unrated = terms.unrated.or((lead >= MAX_LEAD).then_some(Unrated::RepeatedWins));
    Ok(Terms { unrated, ..terms })
}

/// Refuses a member who is barred or has too many games.
pub(in crate::club) async fn require_room(
    tx: &mut Transaction<'_>,
    club: ClubId,
    me: &Member,
) -> Result<()> {
    community::require_unbarred(tx, club, me).await?;
    if tx.db.personal_game_count(me.id).await? >= Game::MOST_RUNNING {
        refuse!("too-many-games", limit = Game::MOST_RUNNING);
    }
    Ok(())
}
