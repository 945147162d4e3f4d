//! The ball that a fighter is sent out of, on its way from the trainer's hand.

use super::Particle;
use super::actors::PULL;
use super::rig::Rig;
use crate::colour::{Rgb, hex};
use crate::description::Description;
use crate::description::figure::pulled;
use crate::geometry::{from_to, mix, moved};
use crate::scene::Scene;

/// In the fighter's own pixels: where it starts and ends above the ground, and how far it climbs.
const HEIGHTS: [f32; 2] = [28.0, 12.0];
const ARC_PIXELS: f32 = 18.0;
/// From the bottom up: each slice's height above the middle, half its width and height, and colour.
const SLICES: [(f32, f32, f32, Rgb); 5] = [
    (-3.3, 1.5, 0.6, hex(0xe0e0e8)),
    (-1.55, 2.4, 1.15, hex(0xfffcf4)),
    (0.0, 2.5, 0.4, hex(0x282438)),
    (1.55, 2.4, 1.15, hex(0xe84038)),
    (3.3, 1.5, 0.6, hex(0xf06050)),
];

pub(in crate::description) fn list(
    Description { particles, camera, .. }: &mut Description,
    scene: &Scene,
    rig: &Rig,
    behind: f32,
) {
    let Some(battle) = &scene.battle else { return };
    for (side, [thrown, ticks]) in battle.tosses.into_iter().enumerate() {
        let share = (scene.tick.wrapping_sub(thrown) as f32 - behind) / ticks as f32;
        if !(0.0..=1.0).contains(&share) {
            continue;
        }
        let (feet, pixel) = (rig.feet[side], rig.pixel[side]);
        let back = battle.actors[side + 2].retreat.value(behind) * (1.0 - share);
        let ground = moved(feet, from_to(feet, rig.feet[side + 2]), back);
        let height = mix(HEIGHTS[0], HEIGHTS[1], share) + 4.0 * ARC_PIXELS * share * (1.0 - share);
        particles.extend(SLICES.map(|(above, across, up, colour)| Particle {
            middle: pulled(moved(ground, [0.0, height + above, 0.0], pixel), camera, PULL + 0.08),
            half: [across, up, across].map(|pixels| pixels * pixel * (1.0 - PULL)),
            colour,
        }));
    }
}
