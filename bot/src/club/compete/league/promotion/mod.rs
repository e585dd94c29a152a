//! Who plays in which division next, and with which colours. Nothing here is left to chance.

use crate::club::compete::round_robin;

/// The division that a player has a right to, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub division: u32,
    pub ground: Ground,
}

/// Strongest first, for when a division has too few seats for all who claim it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// By an organiser.
    Placed,
    /// Finished in a promotion place, or as high in the top division.
    Won,
    /// Back from sitting an edition out.
    Kept,
    Ordinary,
}

impl Claim {
    pub const NEWCOMER: Self = Self { division: u32::MAX, ground: Ground::Ordinary };
}

/// How many go up from a division, and how many go down. At most half of either side moves.
fn zones(sizes: &[usize], promote: usize, division: usize) -> [usize; 2] {
    let exchange = |upper: usize| match sizes.get(upper..=upper + 1) {
        Some([upper, lower]) => promote.min(upper / 2).min(lower / 2),
        _ => 0,
    };
    [division.checked_sub(1).map_or(0, exchange), exchange(division)]
}

/// What finishing at `index` earns, among divisions of these `sizes`. Promotion takes a point.
pub fn earned(
    sizes: &[usize],
    promote: usize,
    division: u32,
    index: usize,
    has_scored: bool,
) -> Claim {
    let [up, down] = zones(sizes, promote, division as usize);
    let best = if division == 0 { down.max(1) } else { up };
    if index < best && has_scored {
        Claim { division: division.saturating_sub(1), ground: Ground::Won }
    } else {
        let is_relegated = index + down >= sizes[division as usize];
        Claim { division: division + u32::from(is_relegated), ground: Ground::Ordinary }
    }
}

/// The division of each claim. They come in order of precedence: by last division and place, and
/// then newcomers.
///
/// Divisions are filled from the top, to sizes that differ by at most one. Where seats are spare,
/// those next in precedence take them. Where they are short, the weakest claims go down.
pub fn divide(claims: &[Claim], size: usize) -> Vec<u32> {
    let count = round_robin::division_count(claims.len(), size);
    let mut divisions = vec![0; claims.len()];
    let mut waiting: Vec<_> = (0..claims.len()).collect();
    for (division, still_to_fill) in (0..).zip((1..=count).rev()) {
        waiting.sort_by_key(|&player| {
            let Claim { division: claimed, ground } = claims[player];
            // Whom an organiser has put lower is the last to be called up.
            let strength =
                if claimed <= division { Ok(ground) } else { Err(ground == Ground::Placed) };
            (strength, player)
        });
        // The larger divisions are those that are wanted most, so that the fewest are moved.
        let wanted = waiting.iter().filter(|&&it| claims[it].division <= division).count();
        let seats =
            wanted.clamp(waiting.len() / still_to_fill, waiting.len().div_ceil(still_to_fill));
        for player in waiting.drain(..seats) {
            divisions[player] = division;
        }
    }
    divisions
}

/// White's and Black's index for every game of a division, given each player's surplus of Whites.
/// Those who are owed White get the extra one, and two who meet again swap colours.
pub fn pairings(whites: &[i32], edition: u32) -> Vec<[usize; 2]> {
    let is_swapped = edition.is_multiple_of(2);
    let games = round_robin::pairings(whites.len(), false).into_iter();
    let games =
        games.map(|[white, black]| if is_swapped { [black, white] } else { [white, black] });
    let games: Vec<_> = games.collect();

    let mut seats: Vec<_> = (0..whites.len()).collect();
    seats.sort_by_key(|&seat| -surplus(&games, seat));
    let mut players: Vec<_> = (0..whites.len()).collect();
    if whites.len().is_multiple_of(2) {
        players.sort_by_key(|&player| whites[player]);
        // Within each half the order must not depend on the surplus, or pairs would not swap.
        players.chunks_mut(whites.len() / 2).for_each(<[usize]>::sort);
    }
    let mut seated = vec![0; whites.len()];
    for (seat, player) in seats.into_iter().zip(players) {
        seated[seat] = player;
    }
    games.into_iter().map(|game| game.map(|seat| seated[seat])).collect()
}

/// The player's games as White, less their games as Black.
pub fn surplus(games: &[[usize; 2]], player: usize) -> i32 {
    games
        .iter()
        .map(|&[white, black]| i32::from(white == player) - i32::from(black == player))
        .sum()
}

#[cfg(test)]
mod tests;
