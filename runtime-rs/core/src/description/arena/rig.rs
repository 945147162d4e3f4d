//! Where the eye, the fighters and their trainers stand, from the middle of an arena.

use crate::camera::{Aim, Lens};
use crate::geometry::{Point, bearing, dot, from_to, moved, unit};
use crate::scene::shot::Shot;
use crate::schema::{
    ARENA_MARKS, CLOSE_PITCH, FAR_FEET_X, FAR_FEET_Y, NEAR_FEET_X, NEAR_FEET_Y, Rung,
    SCREEN_HEIGHT, SCREEN_WIDTH,
};
use crate::trigonometry::{asin, atan2, sin_cos};
use crate::{Camera, Viewport};

/// The close shot's eye above the ground, for open country and for tight corners.
pub(super) const EYE_HEIGHTS: [f32; 2] = [36.0, 25.0];
const LOWEST_EYE: f32 = 24.0;
/// A battle sees less far than a close camera does, which leaves triangles for its figures.
const SIGHT_SHARE: f32 = 0.82;

const MARKS: usize = ARENA_MARKS as usize;
/// Where the close shot has the feet of each fighter and each trainer.
const ON_SCREEN: [(u32, u32); MARKS] =
    [(NEAR_FEET_X, NEAR_FEET_Y), (FAR_FEET_X, FAR_FEET_Y), (52, 180), (416, 104)];
/// How many screen pixels a pixel of their pictures covers there.
const MAGNIFIED: [f32; MARKS] = [2.0, 2.0, 1.6, 1.4];

#[derive(Clone, Copy)]
pub(crate) struct Rig {
    middle: Point,
    /// The close shot's, from the middle.
    eye: Point,
    /// The near fighter's, the far one's, and their trainers'.
    pub feet: [Point; MARKS],
    /// The size of a pixel of each one's picture.
    pub pixel: [f32; MARKS],
}

impl Rig {
    /// Works back from where on the screen the feet must be.
    pub fn new(eye_height: f32) -> Self {
        let (Aim { sin, cos, .. }, lens) = (Aim::new(0.0, CLOSE_PITCH as f32), Lens::default());
        let marks @ [near, far, ..] = ON_SCREEN.map(|(x, y)| {
            let right = (x as f32 - SCREEN_WIDTH as f32 / 2.0) / lens.focal;
            let up = (SCREEN_HEIGHT as f32 / 2.0 - y as f32) / lens.focal;
            let depth = eye_height / (cos - up * sin);
            (right * depth, -(sin + up * cos) * depth, depth)
        });
        let (east, south) = (-(near.0 + far.0) / 2.0, -(near.1 + far.1) / 2.0);
        Self {
            middle: [0.0; 3],
            eye: [east, eye_height, south],
            feet: marks.map(|(x, z, _)| [east + x, 0.0, south + z]),
            pixel: core::array::from_fn(|n| MAGNIFIED[n] * marks[n].2 / lens.focal),
        }
    }

    /// The same rig about another middle.
    pub fn at(self, middle: Point) -> Self {
        Self { middle, feet: self.feet.map(|feet| moved(feet, middle, 1.0)), ..self }
    }

    pub fn eye(&self, shot: &Shot) -> Point {
        let ([x, y, z], (sin, cos)) = (self.eye, sin_cos(shot.swing.to_radians()));
        let level = [x * cos + z * sin, 0.0, z * cos - x * sin];
        let above = moved(self.middle, [0.0, 1.0, 0.0], (y * shot.height).max(LOWEST_EYE));
        moved(above, level, shot.distance)
    }

    /// On any viewport the fighters are as large as on a console's screen, about its middle.
    /// `jolt` moves the picture by some screen pixels.
    pub fn camera(&self, shot: &Shot, jolt: [f32; 2], viewport: Viewport, rung: Rung) -> Camera {
        let aim = Aim::new(0.0, CLOSE_PITCH as f32);
        let close = Camera::new(moved(self.middle, self.eye, 1.0), aim, Lens::default(), viewport);
        let subject = moved(self.middle, from_to(self.middle, self.feet[1]), shot.subject);
        let [x, y] = close.project(subject);
        let Lens { focal, near, fog, far } = close.lens;
        let sight = (SIGHT_SHARE * rung.sight as f32 / far).min(1.0);
        let lens = Lens { focal: focal * shot.zoom, near, fog: fog * sight, far: far * sight };
        let right = (x + shot.shift[0] + jolt[0] - viewport.width / 2.0) / lens.focal;
        let up = (viewport.height / 2.0 - y - shot.shift[1] - jolt[1]) / lens.focal;
        let eye = self.eye(shot);
        Camera::new(eye, aimed(unit(from_to(eye, subject)), right, up), lens, viewport)
    }
}

/// The aim that has `way` at these slopes from the middle of the picture.
fn aimed(way: Point, right: f32, up: f32) -> Aim {
    let ray = [right, up, 1.0];
    let rise = way[1] * libm::sqrtf(dot(ray, ray) / (1.0 + up * up));
    let pitch = atan2(1.0, up) + asin(rise);
    let (sin, cos) = sin_cos(pitch);
    let yaw = bearing(way) - atan2(right, sin + up * cos).to_degrees();
    Aim::new(yaw, pitch.to_degrees())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::{RUNGS, ShotKind};

    #[test]
    fn the_close_shot_puts_the_feet_on_their_marks_and_no_eye_is_below_24_pixels() {
        for height in EYE_HEIGHTS {
            let rig = Rig::new(height).at([100.0, 8.0, -40.0]);
            let camera =
                rig.camera(&Shot::of(ShotKind::Close), [0.0; 2], Viewport::default(), RUNGS[0]);
            for (feet, (x, y)) in rig.feet.into_iter().zip(ON_SCREEN) {
                let [column, row] = camera.project(feet);
                assert!((column - x as f32).abs() < 0.01 && (row - y as f32).abs() < 0.01);
            }
            assert!(Shot::extremes().all(|shot| rig.eye(&shot)[1] - 8.0 >= 24.0));
        }
    }

    #[test]
    fn a_shot_of_one_fighter_moves_its_feet_by_the_shift() {
        let (rig, shot) = (Rig::new(36.0), Shot::of(ShotKind::Far));
        let [x, y] =
            rig.camera(&shot, [0.0; 2], Viewport::default(), RUNGS[0]).project(rig.feet[1]);
        assert!((x - FAR_FEET_X as f32 - shot.shift[0]).abs() < 0.01);
        assert!((y - FAR_FEET_Y as f32 - shot.shift[1]).abs() < 0.01);
    }
}
