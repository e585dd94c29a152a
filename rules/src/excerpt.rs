/// The most characters of someone's text that an error quotes.
const MAX_CHARS: usize = 24;

/// The start of `text` on one line, short enough for an error message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(MAX_CHARS).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
