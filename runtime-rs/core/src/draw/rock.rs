//! A boulder as a solid: a cube swollen into 24 facets, which rolls a quarter turn a cell.

use crate::description::land::CELL_PIXELS;
use crate::geometry::{Point, cross, dot, from_to};
use crate::trigonometry::sin_cos;
use core::array::from_fn;
use core::f32::consts::FRAC_PI_2;

const RADIUS: f32 = 9.2;
/// Its foot is a little sunk, so that it looks heavy.
const MIDDLE_HEIGHT: f32 = 7.0;
/// How far out the middle of a side, the middle of an edge and a corner of the cube are.
const SWELL: [f32; 3] = [0.92, 0.72, 0.58];

/// Lower in the west than the scenery's sun, so that facets stand out from each other.
const SUN: Point = [-0.66, 0.74, 0.12];
const SHADE: [f32; 3] = [0.3, 0.3, 0.44];

pub(super) struct Facet {
    /// Anticlockwise from outside, from the middle of a side, so that a roll ends as it began.
    pub corners: [Point; 4],
    pub light: u32,
}

/// The facets that an eye sees of a boulder on the ground at `foot`.
pub(super) fn facets(foot: Point, eye: Point) -> impl Iterator<Item = Facet> {
    let turns = [foot[0], foot[2]].map(|pixel| {
        let cells = pixel / CELL_PIXELS as f32 - 0.5;
        sin_cos((cells - libm::floorf(cells)) * FRAC_PI_2)
    });
    let middle = [foot[0], foot[1] + MIDDLE_HEIGHT, foot[2]];
    (0..24).filter_map(move |index| {
        let corners = corners(index).map(|corner| {
            let offset = weathered(rolled(corner, turns));
            from_fn(|n| middle[n] + offset[n] * RADIUS)
        });
        let normal = cross(from_to(corners[0], corners[2]), from_to(corners[1], corners[3]));
        (dot(normal, from_to(corners[0], eye)) > 0.0).then(|| Facet { corners, light: lit(normal) })
    })
}

/// A quarter of one of the cube's six sides.
fn corners(index: usize) -> [Point; 4] {
    const ROUND: [[f32; 2]; 4] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
    let (axis, sign) = (index / 8, if index & 4 == 0 { 1.0 } else { -1.0 });
    let ([a, b], [c, d]) = (ROUND[index % 4], ROUND[(index + 1) % 4]);
    [(0.0, 0.0, 0), (a, b, 1), (a + c, b + d, 2), (c, d, 1)].map(|(across, along, swell)| {
        let point = [sign, across, along * sign];
        from_fn(|n| point[(n + 3 - axis) % 3] * SWELL[swell])
    })
}

fn rolled([x, y, z]: Point, [east, south]: [(f32, f32); 2]) -> Point {
    let (x, y) = (x * east.1 + y * east.0, y * east.1 - x * east.0);
    [x, y * south.1 - z * south.0, z * south.1 + y * south.0]
}

/// Pulls it out of true, so that no two facets are alike.
fn weathered([x, y, z]: Point) -> Point {
    [x * (1.0 - 0.12 * y) + 0.14 * y * z, y + 0.2 * x * z - 0.08 * x, z + 0.16 * x * y]
}

fn lit(normal: Point) -> u32 {
    let sun = (0.2 + 0.85 * dot(normal, SUN) / libm::sqrtf(dot(normal, normal))).clamp(0.0, 1.0);
    let [red, green, blue] = SHADE.map(|shade| ((shade + (1.0 - shade) * sun) * 255.0) as u8);
    u32::from_le_bytes([red, green, blue, u8::MAX])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_facet_is_wound_to_face_outwards() {
        for [a, b, c, d] in (0..24).map(corners) {
            assert!(dot(cross(from_to(a, c), from_to(b, d)), a) > 0.0);
        }
    }

    #[test]
    fn about_half_is_listed_at_every_stage_of_a_roll() {
        for [x, z] in (-16..16).flat_map(|pixel| [[pixel as f32, 8.0], [8.0, pixel as f32]]) {
            assert!((8..=16).contains(&facets([x, 0.0, z], [x, 111.0, z + 78.0]).count()));
        }
    }

    #[test]
    fn the_top_goes_the_way_that_it_is_pushed() {
        let (still, quarter) = ((0.0, 1.0), (1.0, 0.0));
        assert_eq!(rolled([0.0, 1.0, 0.0], [quarter, still]), [1.0, 0.0, 0.0]);
        assert_eq!(rolled([0.0, 1.0, 0.0], [still, quarter]), [0.0, 0.0, 1.0]);
    }
}
