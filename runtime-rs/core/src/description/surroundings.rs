//! The ground round the view, from which things may cast shadows into it or be mirrored in it. It
//! moves a block at a time, so that what a backend makes of it lasts for many frames.

use super::Options;
use super::framing::Framing;
use super::land::{BLOCK_PIXELS, Land};
use crate::Camera;
use crate::geometry::{Plane, Point, mix, moved};
use crate::scene::Scene;
use crate::scene::trail::FOOTPRINTS;
use crate::trigonometry::hypot;
use core::array::from_fn;

const BLOCK: f32 = BLOCK_PIXELS as f32;
/// About the longest shadow of a house.
const MARGIN_PIXELS: f32 = 72.0;
/// An eye that is near the ground has light and shade only this far ahead.
const CLOSE_DEPTH: f32 = 380.0;

/// How far from its subject a lens blurs things fully, in a battle and for a close camera.
const BATTLE_FIELD_PIXELS: f32 = 130.0;
const CLOSE_FIELD_PIXELS: f32 = 460.0;

/// What the picture is about.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// The ground under it, at its near and far ends.
    pub ends: [Point; 2],
    pub depth_of_field: f32,
}

impl Subject {
    pub(super) fn fighters(feet: [Point; 2]) -> Self {
        Self { ends: feet, depth_of_field: BATTLE_FIELD_PIXELS }
    }

    pub(super) fn player(ground: Point, Framing { camera, closeness, .. }: &Framing) -> Self {
        let depth_of_field = mix(camera.view(ground)[2], CLOSE_FIELD_PIXELS, *closeness);
        Self { ends: [ground; 2], depth_of_field }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub area: Area,
    pub subject: Subject,
    /// East and south of the corner of the region, which stays put from one map to the next.
    pub region_offset: [f32; 2],
    /// The ground where the player has lately been, with its age from 0 up to 1. The latest is first.
    pub trail: [Option<(Point, f32)>; FOOTPRINTS],
}

impl Surroundings {
    /// `None` unless the options ask for it.
    pub(super) fn of(
        camera: &Camera,
        subject: Subject,
        scene: &Scene,
        land: &Land,
        options: Options,
    ) -> Option<Self> {
        options.surroundings.then(|| {
            let mut trail = scene.trail.footprints(scene.tick, options.behind);
            Self {
                area: Area::around(camera, subject.ends[0][1]),
                subject,
                region_offset: land.origin.map(|blocks| blocks as f32 * BLOCK),
                trail: from_fn(|_| trail.next().map(|(at, age)| (land.middle_of_cell(at), age))),
            }
        })
    }

    /// The same camera, with all of the area in its view.
    pub(super) fn seen_by(&self, camera: Camera) -> Camera {
        let [[west, north], [east, south]] = [self.area.min, self.area.max];
        camera.seeing(from_fn(|n| {
            let (corner, way) = [([west, -1e3, north], -1.0), ([east, 1e3, south], 1.0)][n / 3];
            Plane::through(corner, from_fn(|axis| if axis == n % 3 { way } else { 0.0 }))
        }))
    }
}

/// Each pair is east and south.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// The ground that is worth shading lies within `radius` of this. No turn changes the radius.
    pub middle: [f32; 2],
    pub radius: f32,
    /// The corners of all that is listed.
    pub min: [f32; 2],
    pub max: [f32; 2],
}

impl Area {
    fn around(camera: &Camera, ground: f32) -> Self {
        let Camera { eye, aim, lens, .. } = *camera;
        let shaded =
            footprint(camera, ground, lens.far.min(CLOSE_DEPTH.max(8.0 * (eye[1] - ground))));
        // The least circle about the view's axis that holds both ends of the footprint.
        let [(near, near_half), (far, far_half)] = shaded;
        let squares = far * far + far_half * far_half - near * near - near_half * near_half;
        let ahead = (squares / 2.0 / (far - near).max(1.0)).max(near).min(far);
        let centre = moved(eye, aim.ahead, ahead);

        let corners = footprint(camera, ground, lens.far).map(|(along, half)| {
            [-half, half].map(|side| moved(moved(eye, aim.ahead, along), aim.right(), side))
        });
        let middle = [0, 2].map(|axis| libm::roundf(centre[axis] / BLOCK) * BLOCK);
        let edge = |n: usize, way: f32| {
            let out = |corner: &Point| (corner[2 * n] - centre[2 * n]) * way;
            let reach = corners.as_flattened().iter().map(out).fold(0.0, f32::max);
            middle[n] + way * libm::ceilf((reach + MARGIN_PIXELS) / BLOCK) * BLOCK
        };
        Self {
            middle,
            radius: hypot(far - ahead, far_half),
            min: from_fn(|n| edge(n, -1.0)),
            max: from_fn(|n| edge(n, 1.0)),
        }
    }
}

/// The near and far ends of the ground in view: how far ahead of the eye, and half of the width.
fn footprint(camera: &Camera, ground: f32, deepest: f32) -> [(f32, f32); 2] {
    let Camera { eye, aim, lens, viewport, .. } = *camera;
    [-0.5, 0.5].map(|edge| {
        let up = edge * viewport.height / lens.focal;
        let fall = aim.cos - up * aim.sin;
        let unmet = if edge < 0.0 { 0.0 } else { deepest };
        let depth = if fall > 0.0 { ((eye[1] - ground) / fall).clamp(0.0, deepest) } else { unmet };
        (depth * (aim.sin + up * aim.cos), depth * viewport.width / 2.0 / lens.focal)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Aim;

    fn around(focus: Point, yaw: f32) -> Area {
        let aim = Aim::new(yaw, 35.0);
        let eye = moved(focus, aim.forward(), -136.0);
        Area::around(&Camera::new(eye, aim, Default::default(), Default::default()), 0.0)
    }

    #[test]
    fn a_walk_changes_it_once_a_block_and_a_turn_leaves_its_radius() {
        let walk: Vec<_> = (0..=64).map(|x| around([x as f32, 0.0, 0.0], 0.0)).collect();
        assert_eq!(walk.windows(2).filter(|pair| pair[0] != pair[1]).count(), 2);
        assert_eq!(around([0.0; 3], 37.0).radius, walk[0].radius);
    }
}
