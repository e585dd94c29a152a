//! Outlines to fill or stroke. One without extent is `None`, and drawing it does nothing.

use tiny_skia::{Path, PathBuilder, StrokeDash};

use super::{Spot, spot};

pub type Shape = Option<Path>;

/// Nearly the height of an equilateral triangle whose side is 1. With this one, a slanted edge
/// repeats every seven rows, which compresses well.
pub const TRIANGLE_HEIGHT: f32 = 0.875;

pub fn scaled(vector: Spot, factor: f32) -> Spot {
    spot(vector.x * factor, vector.y * factor)
}

pub fn circle(centre: Spot, radius: f32) -> Shape {
    ellipse(centre, radius, radius)
}

pub fn ellipse(centre: Spot, across: f32, down: f32) -> Shape {
    cylinder(centre, across, down, 0.0)
}

/// An upright cylinder seen from above: an ellipse at `top`, swept down by `depth`.
pub fn cylinder(top: Spot, across: f32, down: f32, depth: f32) -> Shape {
    const CORNER: f32 = std::f32::consts::FRAC_1_SQRT_2;
    const TANGENT: f32 = std::f32::consts::SQRT_2 - 1.0;
    /// Half a circle in quadratic curves: stroking cubic ones would call on trigonometry.
    const ARCS: [[f32; 4]; 4] = [
        [1.0, TANGENT, CORNER, CORNER],
        [TANGENT, 1.0, 0.0, 1.0],
        [-TANGENT, 1.0, -CORNER, CORNER],
        [-1.0, TANGENT, -1.0, 0.0],
    ];
    let mut path = PathBuilder::new();
    path.move_to(top.x + across, top.y);
    for (middle, turn) in [(top.y + depth, 1.0), (top.y, -1.0)] {
        let x = |share: f32| top.x + turn * across * share;
        let y = |share: f32| middle + turn * down * share;
        path.line_to(x(1.0), middle);
        for [via_x, via_y, to_x, to_y] in ARCS {
            path.quad_to(x(via_x), y(via_y), x(to_x), y(to_y));
        }
    }
    path.close();
    path.finish()
}

/// The same outline in dashes.
pub fn dashed(shape: &Shape, dash: f32, gap: f32) -> Shape {
    shape.as_ref()?.dash(&StrokeDash::new(vec![dash, gap], 0.0)?, 1.0)
}

pub fn line(points: impl IntoIterator<Item = Spot>) -> Shape {
    trace(points).finish()
}

pub fn polygon(corners: impl IntoIterator<Item = Spot>) -> Shape {
    let mut path = trace(corners);
    path.close();
    path.finish()
}

fn trace(points: impl IntoIterator<Item = Spot>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() {
            path.move_to(point.x, point.y);
        } else {
            path.line_to(point.x, point.y);
        }
    }
    path
}

/// A polygon whose corners curve from `rounding` before each to `rounding` after it.
fn rounded(corners: &[Spot], rounding: f32) -> Shape {
    let mut path = PathBuilder::new();
    for (i, &corner) in corners.iter().enumerate() {
        let [before, after] = [corners.len() - 1, 1].map(|step| {
            let edge = corners[(i + step) % corners.len()] - corner;
            corner + scaled(edge, rounding / edge.length())
        });
        if i == 0 {
            path.move_to(before.x, before.y);
        } else {
            path.line_to(before.x, before.y);
        }
        path.quad_to(corner.x, corner.y, after.x, after.y);
    }
    path.close();
    path.finish()
}

/// A regular hexagon with corners to the left and right.
pub fn hexagon(centre: Spot, radius: f32, rounding: f32) -> Shape {
    let rise = TRIANGLE_HEIGHT;
    let corners = [(1.0, 0.0), (0.5, rise), (-0.5, rise), (-1.0, 0.0), (-0.5, -rise), (0.5, -rise)];
    rounded(&corners.map(|(x, y)| centre + scaled(spot(x, y), radius)), rounding)
}

pub fn rectangle(centre: Spot, width: f32, height: f32, rounding: f32) -> Shape {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    rounded(&corners.map(|(x, y)| centre + spot(x * width, y * height)), rounding)
}
