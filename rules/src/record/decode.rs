//! From a file's bytes to text with plain line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

use super::{Record, RecordError};

pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordError::TooLarge { limit_kb: Record::MAX_BYTES / 1024 });
    }
    // A byte-order mark overrules the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains(['\0', '\u{1}', '\u{2}', '\u{3}']) || text.starts_with("{\\rtf") {
        return Err(RecordError::NotText);
    }
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // A record is mostly ASCII, of which every other byte is zero in UTF-16.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let even = zeros(0);
    let odd = zeros(1);
    if even.abs_diff(odd) > bytes.len() / 4 {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if bytes.split(|&byte| byte == b'\n').any(is_central_european) {
        WINDOWS_1250
    } else {
        WINDOWS_1252
    }
}

/// Whether a line has a letter of Windows-1250 where its twin in Windows-1252 would not stand.
///
/// A record may have one such letter in all, too few for a statistical detector: chardetng takes
/// "Kamiński" for Western and "Hélène" for Central European.
fn is_central_european(line: &[u8]) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || byte >= 0xc0;
    let is_question = line.contains(&b'?');
    line.iter().enumerate().any(|(index, byte)| {
        let after_letter = line[..index].last().is_some_and(|&before| is_letter(before));
        let next = line.get(index + 1).map_or(b' ', u8::to_ascii_lowercase);
        let in_word = after_letter || is_letter(next);
        match byte {
            // Ť Ź ť ź Ł Ą Ż ł ą Ľ ľ, which are signs such as £ and ³, or nothing.
            0x8d | 0x8f | 0x9d | 0x9f | 0xa3 | 0xa5 | 0xaf | 0xb3 | 0xb9 | 0xbc | 0xbe => in_word,
            // ż, or the ¿ that opens a question.
            0xbf => after_letter || in_word && !is_question,
            // Ś and ś, or the œ of œuvre, œil and Œdipe.
            0x8c | 0x9c => in_word && !b"uid".contains(&next),
            // Ń and ń, or ñ, which comes before a vowel.
            0xd1 | 0xf1 => after_letter && !b"aeiouy".contains(&next) && next < 0xc0,
            // Ć and ć, or æ, which seldom ends a word.
            0xc6 | 0xe6 => after_letter && !is_letter(next) && next.is_ascii(),
            // Ę and ę, or ê, which seldom comes before these.
            0xca | 0xea => b"bdgkz".contains(&next),
            _ => false,
        }
    })
}

/// Finds the line of a byte offset.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}
