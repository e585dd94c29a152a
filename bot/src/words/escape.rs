//! Keeping members' text as text.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{BidiClass, DefaultIgnorableCodePoint},
};

const ZERO_WIDTH_SPACE: char = '\u{200b}';
const BRAILLE_BLANK: char = '\u{2800}';

/// The text on one line, without the invisible characters that could reorder what follows it.
/// Empty if nothing of it would show.
pub fn tidy(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace(reorders, "");
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.iter().all(|word| word.chars().all(is_invisible)) {
        String::new()
    } else {
        words.join(" ")
    }
}

fn is_invisible(c: char) -> bool {
    c == BRAILLE_BLANK || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// The text, set apart if any of it runs right to left, so that it reorders nothing beside it.
/// [`tidy`] undoes this, for files.
pub fn isolate(text: &str) -> String {
    const LEFTWARD: [BidiClass; 3] =
        [BidiClass::RightToLeft, BidiClass::ArabicLetter, BidiClass::ArabicNumber];
    let classes = CodePointMapData::<BidiClass>::new();
    if text.chars().any(|c| LEFTWARD.contains(&classes.get(c))) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

/// The text with nothing in it that Discord would format, link or take for a mention.
pub fn escape_markdown(text: &str) -> String {
    let text = tidy(text);
    let mut escaped = String::with_capacity(text.len());
    for (index, c) in text.char_indices() {
        let starts_a_block = index == 0 && "#-+".contains(c);
        if starts_a_block || "\\*_~`|<>[]:".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' || c == '.' && ends_in_discord(&text[..index]) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    isolate(&escaped)
}

/// Discord links its own invites, gifts and templates even without `https://`.
fn ends_in_discord(text: &str) -> bool {
    ["discord", "discordapp"].iter().any(|name| {
        let end = text.len().checked_sub(name.len()).and_then(|start| text.get(start..));
        end.is_some_and(|end| end.eq_ignore_ascii_case(name))
    })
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
    fn invites_are_broken_and_other_dots_are_left() {
        for invite in
            ["discord.gg/abc", "żDiscord.GG/a", "discord.com/invite/a", "discordapp.com/invite/a"]
        {
            assert_eq!(escape_markdown(invite), invite.replace('.', ".\u{200b}"));
        }
        assert_eq!(escape_markdown("żżżż. J. Doe v1.2"), "żżżż. J. Doe v1.2");
    }

    #[test]
    fn only_right_to_left_text_is_isolated() {
        for text in ["ليلى", "דנה 7", "a\u{200f}", "١٢"] {
            assert_eq!(escape_markdown(text), format!("\u{2068}{text}\u{2069}"));
            assert_eq!(tidy(&isolate(text)), text);
        }
        assert_eq!(isolate("Żaneta 李 7"), "Żaneta 李 7");
    }

    #[test]
    fn text_that_shows_nothing_is_empty() {
        for text in ["\u{200b}", "\u{3164} \u{2800}", "\u{feff}\u{ad}\u{fe0f}", "\u{202e} \u{200f}"]
        {
            assert_eq!(tidy(text), "", "{text:?}");
        }
        assert_eq!(tidy("👩\u{200d}🚀"), "👩\u{200d}🚀");
    }

    #[test]
    fn text_is_cut_only_past_the_limit() {
        assert_eq!(shorten("abcd", 4), "abcd");
        assert_eq!(shorten("abcde", 4), "abc…");
        assert_eq!(shorten("🐱🐱🐱", 4), "🐱…");
    }
}
