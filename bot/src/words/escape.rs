//! Keeping members' text as text.

/// The text on one line, without the invisible characters that could reorder what follows it.
pub fn tidy(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").replace(reorders, "")
}

/// The text with nothing in it that Discord would format, link or take for a mention.
pub fn escape_markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (index, c) in tidy(text).chars().enumerate() {
        let starts_a_block = index == 0 && "#-+".contains(c);
        if starts_a_block || "\\*_~`|<>[]:".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// At most `limit` UTF-16 units, the strictest way in which Discord counts, ending in `…` if cut.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut length = 0;
    let fits = |c: &char| {
        length += c.len_utf16();
        length < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_mentions_and_links_are_disarmed() {
        assert_eq!(escape_markdown("**bold** <@1>"), "\\*\\*bold\\*\\* \\<@\u{200b}1\\>");
        assert_eq!(escape_markdown("[a](https://b)"), "\\[a\\](https\\://b)");
        assert_eq!(escape_markdown("# one\n\u{202e}two-three"), "\\# one two-three");
        assert_eq!(escape_markdown("Żaneta 🐱"), "Żaneta 🐱");
    }

    #[test]
    fn text_is_cut_only_past_the_limit() {
        assert_eq!(shorten("abcd", 4), "abcd");
        assert_eq!(shorten("abcde", 4), "abc…");
        assert_eq!(shorten("🐱🐱🐱", 4), "🐱…");
    }
}
