//! Points and planes, in world pixels: x east, y up, z south.

use crate::trigonometry::atan2;
use core::array::from_fn;

/// A point or a direction.
pub type Point = [f32; 3];

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub(crate) fn from_to(from: Point, to: Point) -> Point {
    from_fn(|n| to[n] - from[n])
}

/// `start`, moved by `way` some number of `times`.
pub(crate) fn moved(start: Point, way: Point, times: f32) -> Point {
    from_fn(|n| start[n] + way[n] * times)
}

pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// From 0 to 1, slowly at both ends.
pub(crate) fn smoothed(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// In degrees, clockwise from north.
pub(crate) fn bearing(way: Point) -> f32 {
    atan2(way[0], -way[2]).to_degrees()
}

pub(crate) fn unit(way: Point) -> Point {
    let share = 1.0 / libm::sqrtf(dot(way, way));
    way.map(|part| part * share)
}

/// Four numbers from 0 up to 1 that are the same for the same seed.
pub(crate) fn dice(seed: u32) -> [f32; 4] {
    let hash = (seed ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
    let hash = (hash ^ hash >> 15).wrapping_mul(0x85eb_ca6b);
    (hash ^ hash >> 13).to_le_bytes().map(|byte| f32::from(byte) / 256.0)
}

/// A side of a convex volume. Its normal points outwards, and may have any length.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plane {
    pub normal: Point,
    pub offset: f32,
}

impl Plane {
    pub(crate) fn through(point: Point, normal: Point) -> Self {
        Self { normal, offset: -dot(normal, point) }
    }

    /// Positive for a point outside.
    pub(crate) fn beyond(&self, point: Point) -> f32 {
        dot(self.normal, point) + self.offset
    }

    /// The least that `beyond` is in a box; with its corners swapped, the most.
    pub(crate) fn least(&self, min: Point, max: Point) -> f32 {
        self.beyond(from_fn(|n| if self.normal[n] > 0.0 { min[n] } else { max[n] }))
    }

    /// The same plane, for points that count `steps` to a pixel from `origin`.
    pub(crate) fn from(&self, origin: Point, steps: f32) -> Self {
        Self { normal: self.normal, offset: self.beyond(origin) * steps }
    }
}

/// Whether any of a box may be inside a volume.
pub(crate) fn reaches(volume: &[Plane], min: Point, max: Point) -> bool {
    volume.iter().all(|side| side.least(min, max) <= 0.0)
}
