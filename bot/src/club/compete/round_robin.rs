//! Who plays whom in a round-robin.

/// The division of each of `entrants` seeds, strongest first. Divisions differ in size by at most
/// one, and hold at most `size` unless that would leave someone alone.
pub fn divisions(entrants: usize, size: usize) -> Vec<u32> {
    let count = division_count(entrants, size);
    let size_of = |division| entrants / count + usize::from(division < entrants % count);
    (0..count)
        .flat_map(|division| std::iter::repeat_n(division as u32, size_of(division)))
        .collect()
}

pub fn division_count(entrants: usize, size: usize) -> usize {
    entrants.div_ceil(size).min(entrants / 2).max(1)
}

/// White's and Black's index for every game among `players`, with colours as even as can be.
pub fn pairings(players: usize, double: bool) -> Vec<[usize; 2]> {
    let pairs = (0..players).flat_map(|a| (a + 1..players).map(move |b| (a, b)));
    let first_leg: Vec<_> =
        pairs.map(|(a, b)| if (a + b) % 2 == 1 { [a, b] } else { [b, a] }).collect();
    let return_leg = first_leg.iter().filter(|_| double).map(|&[white, black]| [black, white]);
    first_leg.iter().copied().chain(return_leg).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Tournament;

    #[test]
    fn divisions_are_even_for_every_field_and_size() {
        for entrants in 2..=Tournament::MAX_ENTRANTS {
            for size in 2..=Tournament::MAX_DIVISION {
                let divisions = divisions(entrants, size);
                assert!(divisions.len() == entrants && divisions.is_sorted());
                let sizes: Vec<_> = divisions.chunk_by(|a, b| a == b).map(<[u32]>::len).collect();
                let largest = sizes[0];
                let smallest = sizes[sizes.len() - 1];
                assert!(sizes.iter().all(|size| (smallest..=largest).contains(size)));
                assert!(
                    smallest >= 2 && largest - smallest <= 1 && largest <= size.max(3),
                    "{sizes:?}"
                );
            }
        }
    }

    #[test]
    fn everyone_meets_everyone_with_balanced_colours() {
        for (players, double) in
            (2..=Tournament::MAX_DIVISION).flat_map(|n| [(n, false), (n, true)])
        {
            let games = pairings(players, double);
            let count = |game: [usize; 2]| games.iter().filter(|&&other| other == game).count();
            for a in 0..players {
                for b in 0..players {
                    let expected = if a == b { 0 } else { 1 + usize::from(double) };
                    assert!(count([a, b]) <= 1 && count([a, b]) + count([b, a]) == expected);
                }
                let [white, black] =
                    [0, 1].map(|side| games.iter().filter(|game| game[side] == a).count());
                assert!(white.abs_diff(black) <= usize::from(!double && players % 2 == 0));
            }
        }
    }
}
