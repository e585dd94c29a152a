use super::Phrase;

/// The limits that DEFLATE sets on a copy.
const FURTHEST: usize = 32_768;
const SHORTEST: usize = 3;
/// How many bytes are compared at once.
const GLANCE: usize = 16;
const HASH_BITS: u32 = 13;

/// Splits data into phrases. Also gives their literals, followed by those left at the end.
pub fn parse(data: &[u8], stride: usize) -> (Vec<Phrase>, Vec<u8>) {
    let mut phrases = Vec::with_capacity(data.len() / 24);
    let mut literals = Vec::with_capacity(data.len() / 24);
    let mut sightings = Sightings([0; _]);
    // The first row has none above it, and near the end there is no room to look ahead.
    let mut at = data.len().min(stride.max(SHORTEST + 1));
    literals.extend(&data[..at]);
    let mut literals_used = 0;
    while at + Phrase::LONGEST + GLANCE <= data.len() {
        let (length, distance) = best_copy(data, at, [1, stride, sightings.note(data, at)]);
        if length < SHORTEST {
            literals.push(data[at]);
            at += 1;
            continue;
        }
        let count = (literals.len() - literals_used) as u32;
        phrases.push(Phrase { literals: count, length: length as u16, distance: distance as u16 });
        literals_used = literals.len();
        at += length;
        // A copy ends at an edge, and edges are what repeats.
        sightings.note(data, at - 4);
        sightings.note(data, at - 1);
    }
    literals.extend(&data[at..]);
    (phrases, literals)
}

/// The length and distance of the copy that looks longest at a glance, the nearest among equals.
#[inline]
fn best_copy(data: &[u8], at: usize, distances: [usize; 3]) -> (usize, usize) {
    // Both go in one number, so that choosing needs no branch.
    let rank = |distance: usize| agreeing(data, at, distance) << 16 | (FURTHEST - distance);
    let best = distances.into_iter().map(rank).fold(0, usize::max);
    let (mut length, distance) = (best >> 16, FURTHEST - (best & 0xffff));
    let mut last = length;
    while last == GLANCE && length < Phrase::LONGEST {
        last = agreeing(data, at + length, distance);
        length += last;
    }
    (length, distance)
}

/// How many bytes from `at`, up to a glance, equal those `distance` before them.
#[inline]
fn agreeing(data: &[u8], at: usize, distance: usize) -> usize {
    (glance(data, at) ^ glance(data, at - distance)).trailing_zeros() as usize / 8
}

#[inline]
fn glance(data: &[u8], at: usize) -> u128 {
    u128::from_le_bytes(data[at..at + GLANCE].try_into().expect("a glance is sixteen bytes"))
}

/// Where each hash of eight bytes was last seen, as the low bits of its position.
struct Sightings([u16; 1 << HASH_BITS]);

impl Sightings {
    /// Notes the bytes at `at`, and guesses how far back they last stood. A wrong guess is
    /// harmless: it stays within the data and within reach, and is compared before it is used.
    #[inline]
    fn note(&mut self, data: &[u8], at: usize) -> usize {
        let hash = (glance(data, at) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.0[(hash >> (u64::BITS - HASH_BITS)) as usize];
        let last = std::mem::replace(slot, at as u16);
        at.wrapping_sub(usize::from(last) + 1) % FURTHEST + 1
    }
}
