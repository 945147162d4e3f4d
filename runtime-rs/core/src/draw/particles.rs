//! Lowers a battle's particles: the three sides of each box that the eye sees.

use super::Pass;
use super::frame::{DrawGroup, Entry, Frame};
use super::quads::Quad;
use crate::colour::{packed, scaled};
use crate::description::Description;
use crate::schema::POSITION_STEPS;
use core::array::from_fn;

/// Of the sides that look east or west, up or down, and north or south.
const SHADES: [f32; 3] = [0.8, 1.0, 0.92];

pub(super) fn list(frame: &mut Frame, Description { camera, particles, .. }: &Description) {
    let origin = camera.eye.map(|pixel| pixel as i32);
    for particle in particles {
        for (axis, shade) in SHADES.into_iter().enumerate() {
            let out = (camera.eye[axis] - particle.middle[axis]).signum();
            let corners = [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)].map(|(a, b)| {
                from_fn(|n| {
                    let at =
                        particle.middle[n] + [out, a, b][(n + 3 - axis) % 3] * particle.half[n];
                    ((at - origin[n] as f32) * POSITION_STEPS as f32) as i16
                })
            });
            let light = packed(scaled(particle.colour, shade), 1.0);
            frame.quads.push(Quad::new(corners, [0; 4], [light; 2]));
        }
    }
    let batch = frame.quads.batch(Pass::Blended);
    frame.push(DrawGroup::Fighters, Entry { origin, ..batch });
}
