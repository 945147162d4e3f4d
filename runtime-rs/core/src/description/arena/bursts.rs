//! The particles and the light that a move throws about a fighter. Each is a function of its age.

use super::actors::PULL;
use super::rig::Rig;
use crate::colour::{Rgb, unpacked};
use crate::description::figure::pulled;
use crate::description::{Description, Emitter};
use crate::geometry::{Point, dice, mix, moved};
use crate::scene::Scene;
use crate::scene::battle::Burst;
use crate::schema::{EmitterKind, Motion};
use crate::trigonometry::sin_cos;
use core::f32::consts::TAU;

const BURST_TICKS: f32 = 44.0;
const PARTICLES: u32 = 22;
/// In the fighter's own pixels: the height of its middle, and how far its light reaches.
const MIDDLE_PIXELS: f32 = 20.0;
const LIGHT_PIXELS: f32 = 84.0;

/// A small box, which no light shades.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Particle {
    pub middle: Point,
    pub half: Point,
    pub colour: Rgb,
}

/// `colours` is the pictures' palette.
pub(in crate::description) fn list(
    Description { particles, emitters, camera, .. }: &mut Description,
    scene: &Scene,
    rig: &Rig,
    colours: &[u32; 256],
    behind: f32,
) {
    for (side, burst) in scene.battle.iter().flat_map(|battle| &battle.bursts).enumerate() {
        let Some(Burst { wash, motion, tick }) = *burst else { continue };
        let age = (scene.tick.wrapping_sub(tick) as f32 - behind) / BURST_TICKS;
        if age >= 1.0 {
            continue;
        }
        let (feet, pixel) = (rig.feet[side], rig.pixel[side]);
        let shade = |shade: u32| unpacked(colours[usize::from(wash) * 4 + shade as usize]).0;
        let light = Emitter {
            kind: EmitterKind::Glow,
            position: moved(feet, [0.0, MIDDLE_PIXELS / 2.0, 0.0], pixel),
            floor: feet[1],
            facing: [0.0; 3],
            size: LIGHT_PIXELS * pixel,
            colour: shade(2),
            strength: (8.0 * age).min(1.0) * (1.0 - age) * 1.6,
            seed: tick,
        };
        emitters.insert(0, light);

        particles.extend((0..PARTICLES).filter_map(|index| {
            let [delay, angle, reach, size] = dice(tick.wrapping_mul(64).wrapping_add(index));
            let life = (age - 0.3 * delay) / 0.7;
            let offset = path(motion, life, (index as f32 + angle) / PARTICLES as f32, reach);
            (0.0..1.0).contains(&life).then(|| Particle {
                middle: pulled(moved(feet, offset, pixel), camera, PULL),
                half: [mix(1.0, 2.2, size) * (2.5 - 2.5 * life).min(1.0) * pixel * (1.0 - PULL); 3],
                colour: shade([2, 1, 2, 0][index as usize % 4]),
            })
        }));
    }
}

/// From the fighter's feet, in its own pixels. The other three are from 0 to 1.
fn path(motion: Motion, life: f32, turn: f32, reach: f32) -> Point {
    let eased = life * (2.0 - life);
    let arc = 4.0 * life * (1.0 - life);
    let (turn, radius, height) = match motion {
        Motion::Scatter => {
            (turn, mix(8.0, 46.0, eased), MIDDLE_PIXELS + (reach - 0.4) * 56.0 * eased)
        }
        Motion::Gather => {
            (turn + 0.2 * life, mix(44.0, 14.0, life), mix(48.0 * reach, MIDDLE_PIXELS, life))
        }
        Motion::Rise => (turn, mix(18.0, 32.0, reach), 14.0 * reach + 48.0 * life * life),
        Motion::Splash => {
            (turn, 14.0 + life * mix(14.0, 36.0, reach), 16.0 * (1.0 - life) + arc * 30.0)
        }
        Motion::Swirl => {
            (turn + 0.9 * life, mix(26.0, 36.0, reach), 4.0 + 44.0 * life * (0.4 + reach))
        }
        Motion::Crackle => {
            let [turn, radius, height, _] = dice((turn * 4096.0) as u32 * 16 + (life * 9.0) as u32);
            (turn, mix(22.0, 38.0, radius), 52.0 * height)
        }
        Motion::Fall => (turn, mix(16.0, 36.0, reach), 64.0 * (1.0 - life * life)),
    };
    let (sin, cos) = sin_cos(turn * TAU);
    [radius * cos, height.max(1.0), radius * sin]
}
