//! Writing and reading positions.

use std::{fmt, str::FromStr};

use crate::{
    Cell, Colour, Level, ParseVariantError, Position, Stack, Variant, cell::row_letter,
    excerpt::excerpt,
};

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields mean")]
pub enum ParsePositionError {
    #[error(transparent)]
    Variant(#[from] ParseVariantError),
    #[error("a {variant} position looks like \"{}\"", Position::new(*variant))]
    Fields { variant: Variant },
    #[error("the board has {expected} rows, not {found}")]
    Rows { expected: u8, found: usize },
    #[error("row {row} has {expected} points, not {found}")]
    RowLength { row: char, expected: u8, found: usize },
    #[error("row {row} holds {found:?}, but a point is written ., w or b")]
    Symbol { row: char, found: char },
    #[error("{point} is {height} high, which no stack in {variant} can be")]
    Height { point: Cell, height: u8, variant: Variant },
    #[error("{point} is a void, where nothing may stand")]
    Void { point: Cell },
    #[error("the side to move is w or b, not {found:?}")]
    Turn { found: String },
    #[error("{found:?} is not a number of pieces in stock")]
    Stock { found: String },
    #[error("{colour} has {pieces} pieces: too few for {stacks} stacks and {stock} in stock")]
    TooManyPieces { colour: Colour, pieces: usize, stacks: usize, stock: u8 },
    #[error("both players have enough towers to win")]
    TwoWinners,
}

fn letter(colour: Colour) -> char {
    match colour {
        Colour::White => 'w',
        Colour::Black => 'b',
    }
}

fn row_points(variant: Variant, row: u8) -> impl Iterator<Item = Cell> {
    (1..=variant.row_length(row)).filter_map(move |number| Cell::new(row, number))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.variant())?;
        for row in (0..self.variant().rows()).rev() {
            for point in row_points(self.variant(), row) {
                match self.stack(point) {
                    None => f.write_str(".")?,
                    Some(Stack { owner, height: 1 }) => write!(f, "{}", letter(owner))?,
                    Some(Stack { owner, height }) => write!(f, "{}{height}", letter(owner))?,
                }
            }
            f.write_str(if row == 0 { " " } else { "/" })?;
        }
        write!(f, "{}", letter(self.turn()))?;
        let mut stocks = Colour::ALL.into_iter().filter_map(|colour| self.stock(colour));
        stocks.try_for_each(|stock| write!(f, " {stock}"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Phones capitalise, and turn three full stops into an ellipsis.
        let text = text.to_ascii_lowercase().replace('…', "...");
        let mut fields = text.split_whitespace();
        let variant: Variant = fields.next().unwrap_or_default().parse()?;
        let (rows, turn, stock) = match (&fields.collect::<Vec<_>>()[..], variant.starting_stock())
        {
            ([], _) => return Ok(Self::new(variant)),
            (&[rows, turn], None) => (rows, turn, [0; 2]),
            (&[rows, turn, white, black], Some(_)) => {
                (rows, turn, [read_stock(white)?, read_stock(black)?])
            }
            _ => return Err(ParsePositionError::Fields { variant }),
        };
        let mut position = Self::empty(variant, read_turn(turn)?, stock);
        let expected = variant.rows();
        let found = rows.split('/').count();
        if found != usize::from(expected) {
            return Err(ParsePositionError::Rows { expected, found });
        }
        for (row, text) in (0..).zip(rows.rsplit('/')) {
            fill_row(&mut position, row, text)?;
        }
        check_totals(&position).map(|()| position)
    }
}

fn read_stock(text: &str) -> Result<u8, ParsePositionError> {
    text.parse().map_err(|_| ParsePositionError::Stock { found: excerpt(text) })
}

fn read_turn(text: &str) -> Result<Colour, ParsePositionError> {
    match text {
        "w" | "white" => Ok(Colour::White),
        "b" | "black" => Ok(Colour::Black),
        _ => Err(ParsePositionError::Turn { found: excerpt(text) }),
    }
}

fn read_row(row: char, text: &str) -> Result<Vec<Option<Stack>>, ParsePositionError> {
    let mut points = Vec::new();
    let mut symbols = text.chars().peekable();
    while let Some(found) = symbols.next() {
        if found == '.' {
            points.push(None);
            continue;
        }
        let owner = Colour::ALL.into_iter().find(|&colour| letter(colour) == found);
        let owner = owner.ok_or(ParsePositionError::Symbol { row, found })?;
        let height = symbols.next_if(char::is_ascii_digit).map_or(1, |digit| digit as u8 - b'0');
        points.push(Some(Stack { owner, height }));
    }
    Ok(points)
}

fn fill_row(position: &mut Position, row: u8, text: &str) -> Result<(), ParsePositionError> {
    let variant = position.variant();
    let stacks = read_row(row_letter(row), text)?;
    let expected = variant.row_length(row);
    let found = stacks.len();
    if found != usize::from(expected) {
        return Err(ParsePositionError::RowLength { row: row_letter(row), expected, found });
    }
    for (point, stack) in row_points(variant, row).zip(stacks) {
        let Some(Stack { owner, height }) = stack else { continue };
        if variant.is_void(point) {
            return Err(ParsePositionError::Void { point });
        }
        let level = Level::ALL.into_iter().find(|&level| variant.height(level) == height);
        let level = level.ok_or(ParsePositionError::Height { point, height, variant })?;
        position.put(point, owner, level);
    }
    Ok(())
}

/// Play never breaks these limits, so whatever follows a parsed position parses too.
fn check_totals(position: &Position) -> Result<(), ParsePositionError> {
    let variant = position.variant();
    let start = Position::new(variant);
    for colour in Colour::ALL {
        if let (Some(stock), Some(at_start)) = (position.stock(colour), start.stock(colour)) {
            let pieces = usize::from(at_start) + start.stacks(colour).len();
            let stacks = position.stacks(colour).len();
            if stacks + usize::from(stock) > pieces {
                return Err(ParsePositionError::TooManyPieces { colour, pieces, stacks, stock });
            }
        }
    }
    let both_won = Colour::ALL.iter().all(|&side| position.towers(side) >= variant.towers_to_win());
    if both_won { Err(ParsePositionError::TwoWinners) } else { Ok(()) }
}
