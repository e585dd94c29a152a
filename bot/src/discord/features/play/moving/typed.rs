use crate::{discord::interaction::leading_number, model::GameNumber};

/// The `move` option: a move as typed, a suggestion's value (`c3 · #12/40`), or its label
/// (`c3 · place a piece · #12`).
pub struct TypedMove<'a> {
    pub text: &'a str,
    pub game: Option<GameNumber>,
    pub revision: Option<u32>,
}

impl<'a> TypedMove<'a> {
    pub fn new(option: &'a str) -> Self {
        let Some((text, remark)) = option.split_once('·') else {
            return Self { text: option, game: None, revision: None };
        };
        let tag = remark
            .rsplit('·')
            .next()
            .unwrap_or_default()
            .trim()
            .strip_prefix('#')
            .unwrap_or_default();
        let revision = tag.split_once('/').and_then(|(_, revision)| leading_number(revision));
        Self { text, game: leading_number(tag).map(GameNumber), revision }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggestion_names_its_game_whether_its_value_or_its_label_is_sent() {
        let read = |option| {
            let TypedMove { text, game, revision } = TypedMove::new(option);
            (text.trim(), game.map(|game| game.0), revision)
        };
        assert_eq!(read("d1,d5-d3 · #12/40"), ("d1,d5-d3", Some(12), Some(40)));
        assert_eq!(read("c3 · place a piece · v #1 fan · #12"), ("c3", Some(12), None));
        assert_eq!(read("c3 · place a"), ("c3", None, None));
        assert_eq!(read("d1,d5-d3#"), ("d1,d5-d3#", None, None));
    }
}
