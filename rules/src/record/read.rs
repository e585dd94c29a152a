//! Reads a record, and settles which variant it is in.

use super::{
    Record, RecordError, abstract_play,
    decode::{Lines, decode},
    ending::{Ending, name_to_colour},
    move_text::Body,
    prose,
    scan::scan,
    tag::{DERIVED, Tag},
    variant_names,
};
use crate::{
    Position, Variant,
    excerpt::excerpt,
    notation::{MoveError, MoveText},
};

/// What [`Record::read`] made of its input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// How its variant was settled. Tell the reader, unless it was stated.
    pub variant_choice: VariantChoice,
    /// The lines, counted from 1, that were passed over as sentences among the numbered moves.
    /// Tell the reader if there are any.
    pub skipped_prose: Vec<usize>,
}

/// How the variant of a record was settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VariantChoice {
    /// The record or the caller named it.
    Stated,
    /// The moves are legal in no other.
    OnlyFit,
    /// The moves fit several. One that the title names comes first, then one in which the game is
    /// over, then the order of [`Variant::ALL`].
    Assumed {
        /// The others that fit: at least one.
        also_fits: Vec<Variant>,
    },
}

impl Record {
    /// Reads a text record, or Abstract Play's JSON, and checks every move.
    ///
    /// The bytes are UTF-8, or UTF-16 with a byte-order mark. The moves of a file in Windows-1252
    /// are read too, but its accented letters become U+FFFD.
    ///
    /// `variant` is for records that state none. One that states another is refused.
    ///
    /// # Errors
    ///
    /// The first fault found, with its line.
    pub fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Reading, RecordError> {
        let text = decode(bytes)?;
        let lines = Lines::new(&text);
        match abstract_play::find(&text) {
            Some(start) => {
                abstract_play::read(&text, start, &lines, variant).map(with_stated_variant)
            }
            None => read_text(&text, &lines, variant),
        }
    }

    /// Plays the move that is written as `text` on `line`.
    pub(super) fn play_written(
        &mut self,
        mv: Result<MoveText, MoveError>,
        text: &str,
        line: usize,
    ) -> Result<(), RecordError> {
        let played = mv.and_then(|mv| Ok(self.play(mv.resolve(&self.end)?)?));
        played.map_err(|reason| RecordError::BadMove {
            line,
            number: self.move_number(self.moves.len()),
            colour: self.end.turn(),
            text: excerpt(text),
            variant: self.variant(),
            reason,
        })
    }
}

fn with_stated_variant(record: Record) -> Reading {
    Reading { record, variant_choice: VariantChoice::Stated, skipped_prose: Vec::new() }
}

/// The variant `stated` on `line`, unless another is `expected`.
pub(super) fn check_variant(
    stated: Variant,
    expected: Option<Variant>,
    line: usize,
) -> Result<Variant, RecordError> {
    match expected {
        Some(expected) if expected != stated => {
            Err(RecordError::WrongVariant { line, stated, expected })
        }
        _ => Ok(stated),
    }
}

fn read_text(text: &str, lines: &Lines, variant: Option<Variant>) -> Result<Reading, RecordError> {
    let (tags, body) = scan(text, lines)?;
    let (body, skipped_prose) = prose::remove(&body);
    let mut body = Body::new(&body, lines, &tags);
    body.had_prose = !skipped_prose.is_empty();
    if tags.is_empty() && !body.has_moves {
        return Err(RecordError::NoMoves);
    }
    if let Some(result) = tag_with_value(&tags, "Result") {
        body.endings
            .splice(..0, Ending::from_tag(&name_to_colour(&result.value, &tags), result.line)?);
    }
    let attempt = |start| {
        let mut record = Record::starting_at(start);
        body.replay(&mut record).map_err(|error| (record.moves.len(), error))?;
        let kept = tags.iter().filter(|tag| !DERIVED.contains(&tag.name.as_str()));
        record.tags = kept.map(|tag| (tag.name.clone(), tag.value.clone())).collect();
        record.ended(&body.endings).map_err(|error| (usize::MAX, error))
    };
    let reading = match stated_start(&tags, variant)? {
        Some(start) => attempt(start).map(with_stated_variant).map_err(|(_, error)| error),
        // The title's comments may name the variant too, but a player's name in a tag does not.
        None => best_fit(text[..body.title_end].rsplit(']').next().unwrap_or_default(), attempt),
    };
    Ok(Reading { skipped_prose, ..reading? })
}

fn tag_with_value<'a>(tags: &'a [Tag], name: &str) -> Option<&'a Tag> {
    tags.iter().find(|tag| tag.name == name && !matches!(tag.value.trim(), "" | "?"))
}

fn stated_start(
    tags: &[Tag],
    mut variant: Option<Variant>,
) -> Result<Option<Position>, RecordError> {
    if let Some(&Tag { ref value, line, .. }) = tag_with_value(tags, "Variant") {
        let named = variant_names::from_tag(value)
            .ok_or_else(|| RecordError::UnknownVariant { line, text: excerpt(value) })?;
        variant = Some(check_variant(named, variant, line)?);
    }
    let Some(&Tag { ref value, line, .. }) = tag_with_value(tags, "Position") else {
        return Ok(variant.map(Position::new));
    };
    let start: Position =
        value.parse().map_err(|reason| RecordError::BadPosition { line, reason })?;
    check_variant(start.variant(), variant, line).map(|_| Some(start))
}

/// Tries every variant. A failed `attempt` tells how many moves it got through.
fn best_fit(
    title: &str,
    attempt: impl Fn(Position) -> Result<Record, (usize, RecordError)>,
) -> Result<Reading, RecordError> {
    let named = |variant: Variant| {
        title
            .split(|c: char| !c.is_alphabetic())
            .any(|word| variant_names::from_word(word) == Some(variant))
    };
    let mut attempts = Variant::ALL.map(|variant| (variant, attempt(Position::new(variant))));
    attempts.sort_by_key(|(variant, attempt)| {
        std::cmp::Reverse(match attempt {
            Ok(record) => (true, 0, named(*variant), record.end.outcome().is_some()),
            Err((played, _)) => (false, *played, named(*variant), false),
        })
    });
    let [(_, best), others @ ..] = attempts;
    let record = best.map_err(|(_, error)| error)?;
    let also_fits: Vec<_> =
        others.iter().filter(|other| other.1.is_ok()).map(|other| other.0).collect();
    let variant_choice = if also_fits.is_empty() {
        VariantChoice::OnlyFit
    } else {
        VariantChoice::Assumed { also_fits }
    };
    Ok(Reading { record, variant_choice, skipped_prose: Vec::new() })
}
