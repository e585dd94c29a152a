use attangle_rules::Colour;

use super::{Pitch, icon};
use crate::paint::palette::{self, ASH, BONE, BRONZE, EBONY, GOLD, INK, IVORY, JET, Rgb};
use crate::paint::shape::{self, Shape};
use crate::paint::{Sketch, Spot, spot};

/// A stack as it is drawn: turned discs, seen from above and a little in front.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pile {
    pub colour: Colour,
    pub height: u8,
    pub tower_height: u8,
    pub pitch: Pitch,
}

/// The colours of one side's pieces, from the deepest shade to the brightest glint.
struct Finish {
    seam: Rgb,
    flank: [Rgb; 3],
    face: [Rgb; 2],
    glint: Rgb,
}

impl Finish {
    fn of(colour: Colour) -> Self {
        let shade = palette::mix;
        match colour {
            Colour::White => Self {
                seam: shade(EBONY, ASH, 0.5),
                flank: [shade(ASH, BONE, 0.8), shade(BONE, IVORY, 0.3), shade(ASH, BONE, 0.5)],
                face: [shade(BONE, IVORY, 0.5), shade(BONE, IVORY, 0.85)],
                glint: IVORY,
            },
            Colour::Black => Self {
                seam: JET,
                flank: [EBONY, shade(EBONY, ASH, 0.3), shade(JET, EBONY, 0.6)],
                face: [shade(JET, EBONY, 0.5), shade(EBONY, ASH, 0.08)],
                glint: shade(EBONY, ASH, 0.55),
            },
        }
    }
}

/// The colour of lettering on a side's own colour.
pub fn ink_on(colour: Colour) -> Rgb {
    match colour {
        Colour::White => INK,
        Colour::Black => IVORY,
    }
}

impl Pile {
    pub fn is_tower(self) -> bool {
        self.height >= self.tower_height
    }

    /// The middle of the top face, where the point's name goes.
    pub fn face(self) -> Spot {
        self.level(self.height)
    }

    /// The middle of the badge on the front, where the height goes.
    pub fn badge(self) -> Spot {
        spot(0.0, self.pitch.times(0.315).round())
    }

    /// The colour of lettering on the top face.
    pub fn ink(self) -> Rgb {
        ink_on(self.colour)
    }

    /// The colour of the numeral on the badge.
    pub fn badge_ink(self) -> Rgb {
        if self.is_tower() { INK } else { self.ink() }
    }

    /// The pile's outline, grown by `margin`.
    pub fn outline(self, margin: f32) -> Shape {
        self.discs(0, self.height, margin)
    }

    pub(super) fn paint(self, sketch: &mut Sketch) {
        let finish = Finish::of(self.colour);
        let (across, down) = self.radii();
        let cast = self.level(0) + spot(2.0, 2.0);
        sketch.shadow(5.0, |spread| shape::ellipse(cast, across + spread, down + spread));

        let sideways = [spot(-across, 0.0), spot(across, 0.0)];
        for disc in 0..self.height {
            sketch.fill(&self.discs(disc, disc + 1, 1.0), finish.seam);
            sketch.shade(&self.discs(disc, disc + 1, -1.0), sideways, &finish.flank);
        }

        let face = self.face();
        let inset = |share: f32| {
            let margin = self.pitch.times(share);
            shape::ellipse(face, across - margin, down - margin * down / across)
        };
        let downwards = [face - spot(0.0, down), face + spot(0.0, down)];
        if self.is_tower() {
            sketch.fill(&inset(0.0), BRONZE);
            sketch.fill(&inset(0.012), GOLD);
            sketch.fill(&inset(0.085), BRONZE);
            sketch.shade(&inset(0.097), downwards, &finish.face);
        } else {
            sketch.shade(&inset(0.01), downwards, &[finish.glint, finish.face[1], finish.glint]);
            sketch.shade(&inset(0.028), downwards, &[finish.face[1], finish.face[1]]);
            sketch.shade(&inset(0.065), downwards, &[finish.flank[2], finish.glint]);
            sketch.shade(&inset(0.08), downwards, &finish.face);
        }
    }

    pub(super) fn paint_badge(self, sketch: &mut Sketch) {
        let radius = self.pitch.times(0.07) + 11.0;
        if self.is_tower() {
            let turret = icon::turret(self.badge() - spot(0.0, 3.0), radius * 1.12);
            sketch.stroke(&turret, 4.0, INK);
            sketch.fill(&turret, GOLD);
        } else {
            sketch.fill(&shape::circle(self.badge(), radius + 1.0), self.ink());
            sketch
                .fill(&shape::circle(self.badge(), radius - 1.0), Finish::of(self.colour).face[1]);
        }
    }

    fn radii(self) -> (f32, f32) {
        (self.pitch.times(0.385), self.pitch.times(0.315))
    }

    /// The middle of the surface that lies on so many discs.
    fn level(self, discs: u8) -> Spot {
        // Discs are thinner where towers are taller, so that none hides the name behind it.
        let thickness = self.pitch.times(if self.tower_height > 3 { 0.075 } else { 0.11 }).round();
        spot(0.0, self.pitch.times(0.075).round() - thickness * f32::from(discs))
    }

    fn discs(self, from: u8, to: u8, margin: f32) -> Shape {
        let (across, down) = self.radii();
        let depth = self.level(from).y - self.level(to).y;
        shape::cylinder(self.level(to), across + margin, down + margin, depth)
    }
}
