//! The engine's reasons, in words and on the board.

use attangle_engine::reasons::{Flaw, Merit, Stake, Threat};
use attangle_rules::{Colour, Move, Position};

use crate::{
    discord::message::Picture,
    words::{Phrase, phrase},
};

/// A clause that follows a move, and the captures to draw for it.
pub struct Explanation {
    pub words: Phrase,
    pub arrows: Vec<(Colour, Move)>,
}

impl Explanation {
    pub fn drawn_on(&self, mut picture: Picture) -> Picture {
        picture.threats.extend(&self.arrows);
        picture
    }
}

impl From<Phrase> for Explanation {
    fn from(words: Phrase) -> Self {
        Self { words, arrows: Vec::new() }
    }
}

/// Such as "`d1,d5-d3` (a tower)".
pub fn threat(Threat { capture, stake, .. }: Threat) -> Phrase {
    match stake {
        Stake::Game => phrase!("threat-game", capture = capture),
        Stake::Tower => phrase!("threat-tower", capture = capture),
        Stake::Stack => phrase!("threat-stack", capture = capture),
        _ => phrase!("threat-exchange", capture = capture),
    }
}

pub fn merit(merit: Merit, mover: Colour) -> Option<Explanation> {
    let (words, arrows) = match merit {
        Merit::Wins => (phrase!("hint-wins"), vec![]),
        Merit::BuildsTower => (phrase!("hint-tower"), vec![]),
        Merit::Captures => (phrase!("merit-captures"), vec![]),
        Merit::Stops { threat: it } => {
            (phrase!("merit-stops", threat = threat(it)), vec![(!mover, it.capture)])
        }
        Merit::Guards { capture, recapture } => (
            phrase!("merit-guards", capture = capture, recapture = recapture),
            vec![(!mover, capture), (mover, recapture)],
        ),
        Merit::Threatens { threat: it } => {
            (phrase!("merit-threatens", threat = threat(it)), vec![(mover, it.capture)])
        }
        Merit::DoubleThreat { threats: [a, b] } => (
            phrase!("merit-double", first = threat(a), second = threat(b)),
            vec![(mover, a.capture), (mover, b.capture)],
        ),
        _ => return None,
    };
    Some(Explanation { words, arrows })
}

/// What is concrete about a move, if anything is.
pub fn merit_of(position: &Position, mv: Move) -> Option<Explanation> {
    merit(attangle_engine::reasons::merit(position, mv)?, position.turn())
}

/// The reply that a move allowed. Its arrows belong on the board after the move.
pub fn flaw_of(position: &Position, mv: Move) -> Option<Explanation> {
    let (words, reply) = match attangle_engine::reasons::flaw(position, mv)? {
        Flaw::AllowsWin { reply } => (phrase!("flaw-allows-win", reply = reply), reply),
        Flaw::IgnoresThreat { reply } => {
            (phrase!("flaw-ignores", threat = threat(reply)), reply.capture)
        }
        Flaw::LeavesOpen { reply } => (
            phrase!("flaw-leaves-open", point = reply.capture.target(), threat = threat(reply)),
            reply.capture,
        ),
        _ => return None,
    };
    Some(Explanation { words, arrows: vec![(!position.turn(), reply)] })
}
