//! Keeping the engine out of running games between members.

use std::collections::HashSet;

use attangle_rules::{CellSet, Level as Height, Position, Variant};

use crate::{
    club::{App, Caller, Result, refuse},
    model::{Game, Line, Opening, Terms, UserId},
    store::Db,
};

/// Earlier positions come up in unrelated games all the time, and give nothing away.
const OPENING_MOVES: usize = 4;

/// What stands where, as the mover sees it: the same with the colours swapped or another stock.
type Essence = (Variant, CellSet, [CellSet; 3]);

fn essence(position: Position) -> Essence {
    let heights = Height::ALL.map(|height| position.at_level(height));
    (position.variant(), position.stacks(position.turn()), heights)
}

/// Since the variant's own start. A capture adds none, but takes several moves to prepare.
pub(super) fn pieces_added(position: &Position) -> u32 {
    let pieces = |position: &Position| -> u32 {
        position
            .occupied()
            .iter()
            .filter_map(|cell| position.stack(cell))
            .map(|stack| u32::from(stack.height))
            .sum()
    };
    pieces(position).saturating_sub(pieces(&Position::new(position.variant())))
}

/// A running game's position, once it is past the opening.
fn worth_guarding(terms: Terms, moves: &Line) -> Option<Position> {
    let position = moves.replay(terms.start()).ok()?;
    let is_set_up =
        terms.opening == Opening::Position && pieces_added(&position) as usize >= OPENING_MOVES;
    (is_set_up || moves.len() >= OPENING_MOVES).then_some(position)
}

/// A game's position, however early, unless it is still the variant's own start.
fn once_begun(game: &Game) -> Option<Essence> {
    (pieces_added(&game.position) > 0).then(|| essence(game.position))
}

/// What stands in the user's own games against members and in their clubs' crowd games, or could
/// after one move.
async fn own_positions(db: &mut Db, user: UserId) -> Result<HashSet<Essence>> {
    let mut games = db.running_games_everywhere(user).await?;
    games.retain(|game| game.terms.level.is_none());
    // A crowd's opponent gets no help with its first moves either.
    let mut guarded: HashSet<_> =
        games.iter().filter(|it| it.has_crowd()).filter_map(once_begun).collect();
    games.extend(db.crowd_games_of(user).await?);
    let standing = games.iter().filter_map(|game| worth_guarding(game.terms, &game.moves));
    let with_next = |position: Position| {
        position
            .legal_moves()
            .into_iter()
            .map(move |mv| position.play_unchecked(mv))
            .chain([position])
    };
    guarded.extend(standing.flat_map(with_next).map(essence));
    Ok(guarded)
}

fn is_among(guarded: &HashSet<Essence>, position: Position) -> bool {
    position.symmetries().any(|it| guarded.contains(&essence(it)))
}

/// Whether the computer's move here would help the user in a game of their own.
pub(in crate::club) async fn is_in_own_game(
    db: &mut Db,
    user: UserId,
    position: Position,
) -> Result<bool> {
    Ok(is_among(&own_positions(db, user).await?, position))
}

/// The indices of those `positions` that, turned any way, are among the member's own or stand in
/// any other game between members in this club, or in any crowd game.
pub(in crate::club) async fn contested(
    app: &App,
    caller: &Caller,
    positions: impl IntoIterator<Item = Position>,
) -> Result<Vec<usize>> {
    let positions = Vec::from_iter(positions);
    let mut db = app.browse().await?;
    let mut guarded = own_positions(&mut db, caller.actor.user).await?;
    // Anyone can set a position up and leave it, so that must not hinder everyone else.
    let played =
        db.contested_lines(caller.club.id).await?.into_iter().filter(|(_, moves)| moves.len() >= 2);
    // Anyone in a channel is part of its crowd, and may ask from anywhere.
    let played = played.chain(db.crowd_lines().await?);
    guarded.extend(played.filter_map(|(terms, moves)| worth_guarding(terms, &moves)).map(essence));
    // The member's own crowd games are few, so even their first moves can be guarded at little cost.
    let mut crowd = db.running_crowd_games(caller.club.id).await?;
    crowd.extend(db.crowd_games_of(caller.actor.user).await?);
    guarded.extend(crowd.iter().filter_map(once_begun));
    Ok((0..positions.len()).filter(|&index| is_among(&guarded, positions[index])).collect())
}

pub(in crate::club) async fn require_fair_play(
    app: &App,
    caller: &Caller,
    position: Position,
) -> Result<()> {
    if !contested(app, caller, [position]).await?.is_empty() {
        refuse!("fair-play");
    }
    Ok(())
}
