use attangle_rules::Colour;

use super::{Pitch, icon};
use crate::paint::{
    Sketch, Spot,
    palette::{self, ASH, BONE, BRONZE, EBONY, GOLD, INK, IVORY, JET, Rgb},
    shape::{self, Shape},
    spot,
};

/// A stack as it is drawn: turned discs, seen from above and a little in front.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pile {
    pub colour: Colour,
    pub height: u8,
    pub tower_height: u8,
    pub pitch: Pitch,
}

/// The colours of one side's pieces.
struct Finish {
    seam: Rgb,
    flank: [Rgb; 3],
    face: Rgb,
    rim: Rgb,
}

impl Finish {
    fn of(colour: Colour) -> Self {
        let shade = palette::mix;
        match colour {
            Colour::White => Self {
                seam: shade(EBONY, ASH, 0.5),
                flank: [BONE, shade(BONE, IVORY, 0.5), shade(ASH, BONE, 0.5)],
                face: shade(BONE, IVORY, 0.5),
                rim: IVORY,
            },
            Colour::Black => Self {
                seam: JET,
                flank: [shade(EBONY, ASH, 0.25), shade(EBONY, ASH, 0.5), EBONY],
                face: EBONY,
                rim: shade(EBONY, ASH, 0.25),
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

    /// The middle of the underside.
    pub fn foot(self) -> Spot {
        self.level(0)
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
        sketch.tint(&shape::ellipse(cast, across + 2.0, down + 3.0), INK, 0.28);

        let sideways = [spot(-across, 0.0), spot(across, 0.0)];
        for disc in 0..self.height {
            sketch.fill(&self.discs(disc, disc + 1, 1.0), finish.seam);
            sketch.shade(&self.discs(disc, disc + 1, -1.0), sideways, &finish.flank);
        }

        // The top is dished inside a rim, which casts a thin shadow.
        let (rim, shadow) = match (self.is_tower(), self.colour) {
            (true, _) => (GOLD, BRONZE),
            (false, Colour::White) => (finish.rim, BONE),
            (false, Colour::Black) => (finish.rim, JET),
        };
        sketch.fill(&self.top(0.01, 0.0), rim);
        sketch.fill(&self.top(self.rim_width(), 0.0), shadow);
        self.paint_face(sketch);
    }

    pub(super) fn paint_face(self, sketch: &mut Sketch) {
        sketch.fill(&self.top(self.rim_width() + 0.006, 1.5), Finish::of(self.colour).face);
    }

    pub(super) fn paint_badge(self, sketch: &mut Sketch) {
        let radius = self.pitch.times(0.07) + 11.0;
        if self.is_tower() {
            let turret = icon::turret(self.badge() - spot(0.0, 3.0), radius * 1.12);
            sketch.stroke(&turret, 4.0, INK);
            sketch.fill(&turret, GOLD);
        } else {
            sketch.fill(&shape::circle(self.badge(), radius + 1.0), self.ink());
            sketch.fill(&shape::circle(self.badge(), radius - 1.0), Finish::of(self.colour).face);
        }
    }

    fn rim_width(self) -> f32 {
        if self.is_tower() { 0.085 } else { 0.055 }
    }

    /// The top's outline, shrunk by a share of the pitch and lowered by so many pixels.
    fn top(self, inset: f32, lowered: f32) -> Shape {
        let (across, down) = self.radii();
        let kept = 1.0 - self.pitch.times(inset) / across;
        shape::ellipse(self.face() + spot(0.0, lowered), across * kept, down * kept)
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
