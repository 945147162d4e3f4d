//! Distant land and sea: a ring that is drawn flat with the sky, and turns with the camera. Its
//! colours are the haze's own, darkened, so it follows the hour and the weather.

use super::frame::{DrawGroup, Entry, Frame};
use super::quads::Quad;
use super::{Pass, Role};
use crate::Camera;
use crate::colour::{Rgb, hex, mixed, packed, product, unpacked};
use crate::description::Light;
use crate::geometry::mix;
use crate::trigonometry::{atan2, sin, tan};
use core::f32::consts::TAU;

const SEA: Rgb = hex(0xaccef0);
const LIT_ROCK: Rgb = hex(0xd0d6e8);
const SHADED_ROCK: Rgb = hex(0xb8c2de);

/// Each one's bearing from north in turns, half of its width in turns, and its height as a slope.
const MOUNTAINS: [[f32; 3]; 14] = [
    [-0.075, 0.060, 0.155],
    [0.060, 0.055, 0.130],
    [-0.200, 0.050, 0.110],
    [0.175, 0.045, 0.100],
    [-0.010, 0.045, 0.100],
    [-0.135, 0.040, 0.095],
    [0.115, 0.035, 0.075],
    [-0.255, 0.035, 0.070],
    [0.225, 0.030, 0.055],
    [-0.300, 0.028, 0.045],
    [0.025, 0.028, 0.060],
    // Islands.
    [0.465, 0.018, 0.030],
    [0.485, 0.012, 0.016],
    [-0.420, 0.010, 0.014],
];

/// Ranges of hills from the farthest: colour, height, how many turns either side of north it
/// reaches, and a phase.
const HILLS: [(Rgb, f32, f32, f32); 2] =
    [(hex(0xacccc8), 0.045, 0.40, 0.0), (hex(0x98c4a4), 0.026, 0.36, 2.0)];
const HILL_STEPS: i32 = 112;

/// It fades out this share of the way down to the farthest ground, above most of what stands there.
const FOOT_SHARE: f32 = 0.6;

/// Beyond this many turns from the way that the camera faces, nothing is on any screen.
const WIDEST_TURNS: f32 = 0.22;

pub(super) fn list(frame: &mut Frame, light: &Light) {
    let camera = frame.camera;
    let level = camera.row_of_ground(camera.eye[1], 1.0);
    let per_slope = camera.lens.focal / (camera.aim.sin * camera.aim.sin).max(0.001);
    let foot = mix(level, frame.ground_row, FOOT_SHARE).max(level + 1.0);
    if foot <= 0.0 {
        return;
    }
    let air = product(mixed(light.sky[3], light.sky[2], 0.6), light.tint);
    let clarity = 1.0 - light.mist.max(0.6 * light.rain);
    let mut ring = Ring { air, clarity, frame, level, foot, per_slope, facing: bearing(&camera) };

    for [bearing, half, height] in MOUNTAINS {
        ring.slope([bearing, bearing + half], [height, 0.0], SHADED_ROCK);
        ring.slope([bearing - half, bearing], [0.0, height], LIT_ROCK);
        ring.slope([bearing, bearing + half / 4.0], [height, 0.0], LIT_ROCK);
    }
    ring.band([0.0, camera.viewport.width], [level; 2], SEA);
    let nearest = (level - foot) / per_slope;
    for (colour, height, reach, phase) in HILLS {
        let at = |turns: f32| {
            let wave = |count: f32| sin(count * TAU * turns + phase * count);
            let inland = libm::sqrtf(((reach - turns.abs()) * 9.0).clamp(0.0, 1.0));
            mix(nearest, height * (0.7 + 0.3 * wave(7.0) + 0.25 * wave(17.0)), inland)
        };
        let last = (reach * HILL_STEPS as f32) as i32 + 1;
        for step in -last..last {
            let ends = [step, step + 1].map(|step| step as f32 / HILL_STEPS as f32);
            if ring.columns(ends).is_some() {
                ring.slope(ends, ends.map(at), colour);
            }
        }
    }
    let entry = Entry { role: Role::Horizon, ..frame.quads.batch(Pass::Sky) };
    frame.push(DrawGroup::Horizon, entry);
}

fn bearing(camera: &Camera) -> f32 {
    atan2(camera.aim.ahead[0], -camera.aim.ahead[2]) / TAU
}

struct Ring<'a> {
    frame: &'a mut Frame,
    /// The colour that it is seen through, and how much of it the weather leaves.
    air: Rgb,
    clarity: f32,
    /// The rows of eye level, and of where it has all faded into the fog.
    level: f32,
    foot: f32,
    per_slope: f32,
    facing: f32,
}

impl Ring<'_> {
    /// How far right of the view's middle two bearings are, in turns, if they may be in view.
    fn columns(&self, [from, to]: [f32; 2]) -> Option<[f32; 2]> {
        let left = from - self.facing - libm::roundf(from - self.facing);
        let ends = [left, left + to - from];
        ends.iter().all(|turns| turns.abs() < WIDEST_TURNS).then_some(ends)
    }

    /// Land between two bearings, whose skyline runs straight between two heights.
    fn slope(&mut self, bearings: [f32; 2], heights: [f32; 2], colour: Rgb) {
        let Some(ends) = self.columns(bearings) else { return };
        let Camera { lens, viewport, aim, .. } = self.frame.camera;
        let column = |turns: f32| tan(turns * TAU) * lens.focal / aim.sin.max(0.001);
        let tops = heights.map(|height| self.level - height * self.per_slope);
        self.band(ends.map(|turns| viewport.width / 2.0 + column(turns)), tops, colour);
    }

    /// From a line down to the foot, cut to the screen.
    fn band(&mut self, [left, right]: [f32; 2], tops: [f32; 2], colour: Rgb) {
        let [width, height] = self.frame.camera.viewport.whole().map(f32::from);
        let ends = [left, right].map(|column| column.clamp(0.0, width));
        if ends[0] >= ends[1] {
            return;
        }
        let (fog, _) = unpacked(self.frame.fog);
        let corner = |column: f32, row: f32| {
            let row = row.clamp(0.0, height);
            let haze = ((row - self.level) / (self.foot - self.level)).clamp(0.0, 1.0);
            (
                [column as i16, row as i16, 0],
                packed(mixed(fog, product(self.air, colour), self.clarity * (1.0 - haze)), 1.0),
            )
        };
        let top = |column: f32| {
            (tops[0] + (tops[1] - tops[0]) * (column - left) / (right - left)).min(self.foot)
        };
        let [from, to] = ends;
        let corners = [
            corner(from, top(from)),
            corner(from, self.foot),
            corner(to, self.foot),
            corner(to, top(to)),
        ];
        let mut quad = Quad::new(corners.map(|(place, _)| place), [0; 4], [0; 2]);
        for (vertex, (_, light)) in quad.0.iter_mut().zip(corners) {
            vertex.light = light;
        }
        self.frame.quads.push(quad);
    }
}
