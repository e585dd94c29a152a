//! From a file's bytes to text with plain line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
    let (even, odd) = (zeros(0), zeros(1));
    if even.abs_diff(odd) > bytes.len() / 4 {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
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
