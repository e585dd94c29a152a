//! Comparing what was typed with a name or a word.

/// The text as small ASCII letters and digits, with one space for whatever parts its words.
///
/// Members' names are stored in this form too, so a change here needs them converted.
pub fn fold(text: &str) -> String {
    let plain = any_ascii::any_ascii(text).to_ascii_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn case_accents_styled_letters_and_punctuation_make_no_difference() {
        for (text, folded) in [
            ("Paweł", "pawel"),
            ("𝓐𝓵𝓲𝓬𝓮 Ｂｏｂ ᴄᴀʀᴏʟ", "alice bob carol"),
            (" @Mary_Jo. ", "mary jo"),
            ("Søren Groß", "soren gross"),
            ("Даша", "dasha"),
        ] {
            assert_eq!(super::fold(text), folded);
        }
    }
}
