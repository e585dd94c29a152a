//! A zlib compressor for rows of palette indices.
//!
//! A general compressor spends most of its time indexing long runs of one colour. This one looks
//! only where a match ends, and tries what is likely in a picture: the colour going on, the row
//! above, and the last place that looked the same.

mod huffman;
mod matcher;

use huffman::Code;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;

/// Bytes to be written as they are, and then a copy of earlier ones.
struct Phrase {
    literals: u32,
    length: u16,
    distance: u16,
}

/// A number as DEFLATE writes it: a symbol for its range, and plain bits for its place in that.
struct Ranged {
    symbol: usize,
    extra: u32,
    extra_bits: u32,
}

impl Ranged {
    /// Ranges double in size after every `1 << precision` of them (RFC 1951, 3.2.5).
    fn new(value: u32, precision: u32) -> Self {
        let extra_bits = (value | 1 << precision).ilog2() - precision;
        let symbol = (extra_bits << precision) + (value >> extra_bits);
        Self { symbol: symbol as usize, extra: value & ((1 << extra_bits) - 1), extra_bits }
    }
}

impl Phrase {
    /// The longest copy: a whole number of glances, and just short of what the format allows.
    const LONGEST: usize = 256;

    fn length(&self) -> Ranged {
        let length = Ranged::new(u32::from(self.length) - 3, 2);
        Ranged { symbol: END_OF_BLOCK + 1 + length.symbol, ..length }
    }

    fn distance(&self) -> Ranged {
        Ranged::new(u32::from(self.distance) - 1, 1)
    }
}

/// Compresses `data`, whose rows are `stride` bytes long, as a single block.
pub fn compress(data: &[u8], stride: usize) -> Vec<u8> {
    let (phrases, literals) = matcher::parse(data, stride);
    let (code, distance_code) = codes(&phrases, &literals);
    let mut bits = Bits::new(literals.len() * 2 + phrases.len() * 6);
    write_header(&mut bits, &code, &distance_code);

    let mut literals = literals.iter().map(|&byte| code.word(byte.into()));
    for phrase in &phrases {
        literals.by_ref().take(phrase.literals as usize).for_each(|word| bits.put(word));
        bits.put_ranged(&code, &phrase.length());
        bits.put_ranged(&distance_code, &phrase.distance());
    }
    literals.for_each(|word| bits.put(word));
    bits.put(code.word(END_OF_BLOCK));

    let checksum = simd_adler32::adler32(&data).to_be_bytes();
    [&ZLIB_HEADER, bits.written(), &checksum].concat()
}

/// The codes for literals and lengths, and for distances.
fn codes(phrases: &[Phrase], literals: &[u8]) -> (Code, Code) {
    // Counting from one gives every symbol a word, so that no code is empty or incomplete.
    let (mut counts, mut distance_counts) = ([1; SYMBOLS], [1; DISTANCE_SYMBOLS]);
    for &byte in literals {
        counts[usize::from(byte)] += 1;
    }
    for phrase in phrases {
        counts[phrase.length().symbol] += 1;
        distance_counts[phrase.distance().symbol] += 1;
    }
    (Code::new(&counts), Code::new(&distance_counts))
}

/// Opens the block and lists each word's length, plainly, in four bits (RFC 1951, 3.2.7).
fn write_header(bits: &mut Bits, code: &Code, distance_code: &Code) {
    const LAST_BLOCK_WITH_OWN_CODES: u32 = 0b101;
    bits.put((LAST_BLOCK_WITH_OWN_CODES, 3));
    bits.put((SYMBOLS as u32 - 257, 5));
    bits.put((DISTANCE_SYMBOLS as u32 - 1, 5));
    bits.put((19 - 4, 4));
    // The three symbols for repeats come first and go unused.
    for length in [0; 3].into_iter().chain([4; 16]) {
        bits.put((length, 3));
    }
    for length in code.lengths().chain(distance_code.lengths()) {
        bits.put((length.reverse_bits() >> 28, 4));
    }
}

/// Packs bits into bytes, lowest first.
struct Bits {
    bytes: Vec<u8>,
    full: usize,
    pending: u64,
    pending_bits: u32,
}

impl Bits {
    /// Makes room for a header and so many bytes.
    fn new(room: usize) -> Self {
        Self { bytes: vec![0; 256 + room], full: 0, pending: 0, pending_bits: 0 }
    }

    #[inline]
    fn put(&mut self, (value, bits): (u32, u32)) {
        self.pending |= u64::from(value) << self.pending_bits;
        self.pending_bits += bits;
        // Storing every time is quicker than asking whether a byte is full.
        self.bytes[self.full..self.full + 8].copy_from_slice(&self.pending.to_le_bytes());
        self.full += self.pending_bits as usize / 8;
        self.pending >>= self.pending_bits & !7;
        self.pending_bits %= 8;
    }

    #[inline]
    fn put_ranged(&mut self, code: &Code, number: &Ranged) {
        let (word, bits) = code.word(number.symbol);
        self.put((word | number.extra << bits, bits + number.extra_bits));
    }

    fn written(&self) -> &[u8] {
        &self.bytes[..self.full + usize::from(self.pending_bits > 0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_round_trip(data: &[u8], stride: usize) {
        let inflated = miniz_oxide::inflate::decompress_to_vec_zlib(&compress(data, stride));
        assert!(inflated.unwrap() == data, "{} bytes in rows of {stride}", data.len());
    }

    #[test]
    fn a_run_of_any_length_survives() {
        for length in 0..900 {
            assert_round_trip(&vec![7; length], 30);
        }
    }

    #[test]
    fn noise_and_repeats_at_any_distance_survive() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let (mut data, highest) = (vec![0], random.u8(..));
            for _ in 0..random.usize(..1000) {
                let distance = random.usize(1..=data.len().min(40_000));
                (0..random.usize(..300)).for_each(|_| data.push(data[data.len() - distance]));
                (0..random.usize(..20)).for_each(|_| data.push(random.u8(..=highest)));
            }
            assert_round_trip(&data, random.usize(1..2000));
        }
    }

    #[test]
    fn what_cannot_be_compressed_survives() {
        let mut data = vec![0; 200_000];
        fastrand::Rng::with_seed(2).fill(&mut data);
        assert_round_trip(&data, 901);
    }
}
