use std::iter;

use attangle_rules::{Colour, Move, Position};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::GrayImage;

use crate::{
    Board, Labels,
    paint::{
        Scale,
        palette::{self, CLEAR},
    },
};

// How long a frame is held, in hundredths of a second.
const PLACEMENT_HOLD: u16 = 80;
const CAPTURE_HOLD: u16 = 160;
const FINAL_HOLD: u16 = 500;

/// A game as a looping GIF, 600 pixels wide: a frame for the start, and one for each move.
///
/// The last frame is held longer and shows `winner` and any [`Labels::ending`]. With neither it
/// shows the position as it stands, won or with a side to move. The replay stops short of any illegal move.
#[must_use]
pub fn animation(
    start: Position,
    moves: &[Move],
    winner: Option<Colour>,
    labels: &Labels,
) -> Vec<u8> {
    let played = moves.iter().scan(start, |position, &mv| {
        *position = position.play(mv).ok()?;
        Some((*position, Some(mv)))
    });
    let steps: Vec<_> = iter::once((start, None)).chain(played).collect();
    let has_ended = winner.is_some() || labels.ending.is_some();
    let stills = steps.iter().enumerate().map(|(ply, &(position, mv))| {
        let board = Board::new(position).last_move(mv).labels(labels);
        let (board, hold) = match (ply + 1 == steps.len(), has_ended) {
            (true, true) => (board.ended(winner), FINAL_HOLD),
            (true, false) => (board, FINAL_HOLD),
            _ if mv.is_some_and(Move::is_capture) => (board, CAPTURE_HOLD),
            _ => (board, PLACEMENT_HOLD),
        };
        (board.draw(Scale::TwoThirds).indices(), hold)
    });
    encode(stills).expect("frames of one size encode into memory")
}

fn encode(mut stills: impl Iterator<Item = (GrayImage, u16)>) -> Result<Vec<u8>, EncodingError> {
    let Some((mut shown, delay)) = stills.next() else { return Ok(Vec::new()) };
    let (width, height) = (shown.width() as u16, shown.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, palette::colours().as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let kept = Frame { dispose: DisposalMethod::Keep, ..Frame::default() };
    let buffer = shown.as_raw().into();
    encoder.write_frame(&Frame { width, height, delay, buffer, ..kept })?;
    for (next, delay) in stills {
        encoder.write_frame(&Frame { delay, ..difference_frame(&shown, &next) })?;
        shown = next;
    }
    encoder.into_inner()
}

/// The frame that turns one picture into the next: the rows that differ, clear where they agree.
fn difference_frame(before: &GrayImage, after: &GrayImage) -> Frame<'static> {
    let width = after.width() as usize;
    let rows = || before.chunks_exact(width).zip(after.chunks_exact(width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1;
    let band = top * width..bottom * width;
    let pixels = before.as_raw()[band.clone()].iter().zip(&after.as_raw()[band]);
    Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom - top) as u16,
        buffer: pixels.map(|(old, &new)| if *old == new { CLEAR } else { new }).collect(),
        transparent: Some(CLEAR),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use attangle_rules::Variant;

    use super::*;

    #[test]
    fn frames_hold_only_changes_and_add_up_to_each_board() {
        let moves = ["d1", "d3", "d5", "a1", "d1,d5-d3", "g4"].map(|mv| mv.parse().unwrap());
        let mut position = Position::new(Variant::Classic);
        let file = animation(position, &moves, Some(Colour::Black), &Labels::default());
        let mut boards = vec![Board::new(position)];
        for mv in moves {
            position = position.play(mv).unwrap();
            boards.push(Board::new(position).last_move(Some(mv)));
        }
        boards[6] = boards[6].clone().ended(Some(Colour::Black));

        let mut decoder = gif::Decoder::new(file.as_slice()).unwrap();
        assert!(decoder.global_palette().unwrap().starts_with(palette::colours().as_flattened()));
        let mut screen = GrayImage::new(decoder.width().into(), decoder.height().into());
        for board in boards {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            assert_eq!(frame.dispose, DisposalMethod::Keep);
            let drawn =
                (0..).zip(&*frame.buffer).filter(|(_, new)| Some(**new) != frame.transparent);
            for (i, &new) in drawn {
                let (x, y) = (i % u32::from(frame.width), i / u32::from(frame.width));
                let pixel = &mut screen[(u32::from(frame.left) + x, u32::from(frame.top) + y)];
                assert_ne!(std::mem::replace(&mut pixel[0], new), new);
            }
            assert!(screen == board.draw(Scale::TwoThirds).indices());
        }
        assert!(decoder.read_next_frame().unwrap().is_none());
    }
}
