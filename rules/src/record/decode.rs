//! From a file's bytes to text with plain line ends.

use super::{Record, RecordError};

pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordError::TooLarge { limit_kb: Record::MAX_BYTES / 1024 });
    }
    // A byte-order mark selects UTF-16. Of a code page's text, the ASCII survives.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains(['\0', '\u{1}', '\u{2}', '\u{3}']) || text.starts_with("{\\rtf") {
        return Err(RecordError::NotText);
    }
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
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
