use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LONGEST_WORD: u32 = 15;

/// A canonical Huffman code (RFC 1951, 3.2.2).
pub struct Code {
    words: Vec<(u32, u32)>,
}

impl Code {
    /// A code for two or more symbols that occur so often.
    pub fn new(counts: &[u32]) -> Self {
        // Taking rare symbols for commoner than they are shortens the longest words.
        let mut floor = (counts.iter().sum::<u32>() >> (LONGEST_WORD - 1)).max(1);
        loop {
            let lengths = depths(counts.iter().map(|&count| count.max(floor)));
            if lengths.iter().all(|&length| length <= LONGEST_WORD) {
                return Self::with_lengths(&lengths);
            }
            floor *= 2;
        }
    }

    fn with_lengths(lengths: &[u32]) -> Self {
        let mut words = vec![(0, 0); lengths.len()];
        let mut next = 0_u32;
        for length in 1..=LONGEST_WORD {
            next <<= 1;
            for (word, _) in words.iter_mut().zip(lengths).filter(|(_, own)| **own == length) {
                *word = (next.reverse_bits() >> (u32::BITS - length), length);
                next += 1;
            }
        }
        Self { words }
    }

    /// A symbol's bits, the first lowest, and their number.
    #[inline]
    pub fn word(&self, symbol: usize) -> (u32, u32) {
        self.words[symbol]
    }

    pub fn lengths(&self) -> impl Iterator<Item = u32> {
        self.words.iter().map(|&(_, length)| length)
    }
}

/// The depth of each leaf in Huffman's tree.
fn depths(counts: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut roots: BinaryHeap<_> = counts.zip(0..).map(Reverse).collect();
    let leaves = roots.len();
    let mut parents = vec![0; leaves];
    while let (Some(Reverse(first)), Some(Reverse(second))) = (roots.pop(), roots.pop()) {
        let parent = parents.len();
        (parents[first.1], parents[second.1]) = (parent, parent);
        parents.push(0);
        roots.push(Reverse((first.0 + second.0, parent)));
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(leaves);
    depths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn very_uneven_counts_give_a_complete_code_within_the_limit() {
        let counts: Vec<u32> =
            (0..286).map(|symbol| 1 << (22_u32.saturating_sub(symbol))).collect();
        let code = Code::new(&counts);
        assert!(code.lengths().all(|length| (1..=LONGEST_WORD).contains(&length)));
        let used: u32 = code.lengths().map(|length| 1 << (LONGEST_WORD - length)).sum();
        assert_eq!(used, 1 << LONGEST_WORD);
    }
}
