use crate::paint::{
    Canvas, Scale, Sketch, Spot, Wood,
    palette::{self, BIRCH, INK, JET, OAK, WALNUT},
    shape::{self, Shape},
    spot,
};

/// A walnut slab on the table, inlaid with a lighter wood inside a frame.
///
/// `outline` gives the slab's shape around a centre, shrunk by so many pixels.
pub fn slab(
    sketch: &mut Sketch,
    centre: Spot,
    frame: f32,
    inlay: Wood,
    outline: impl Fn(Spot, f32) -> Shape,
) {
    let lowered = |by: f32| centre + spot(0.0, by);
    let thickness = frame * 0.55;
    sketch.tint(&outline(lowered(thickness + 2.0), -5.0), JET, 0.4);
    sketch.fill(&outline(lowered(thickness), 0.0), INK);
    sketch.fill(&outline(centre, 0.0), palette::mix(WALNUT, OAK, 0.55));
    sketch.veneer(&outline(centre, 2.0), Wood::WALNUT);
    sketch.fill(&outline(centre, frame - 5.0), BIRCH);
    sketch.fill(&outline(centre, frame - 2.5), WALNUT);
    sketch.veneer(&outline(centre, frame), inlay);
}

/// A rectangular slab.
pub fn card(sketch: &mut Sketch, centre: Spot, width: f32, height: f32, inlay: Wood) {
    slab(sketch, centre, 14.0, inlay, |centre, inset| {
        shape::rectangle(centre, width - 2.0 * inset, height - 2.0 * inset, 26.0 - inset)
    });
}

/// A picture filled by one card of birch, to write on.
pub fn panel(height: f32) -> Canvas {
    let mut canvas = Canvas::new(height, Scale::Full);
    let centre = spot(Canvas::WIDTH / 2.0, height / 2.0 - 4.0);
    canvas.sketch(|sketch| card(sketch, centre, Canvas::WIDTH - 20.0, height - 28.0, Wood::BIRCH));
    canvas
}
