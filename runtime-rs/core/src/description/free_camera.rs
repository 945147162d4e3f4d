//! A camera that a host flies by itself, for photographs.

use super::detail;
use super::doorway::top_at;
use super::framing::Framing;
use super::land::{CELL_PIXELS, Land};
use crate::camera::{Aim, Lens};
use crate::geometry::{Point, moved};
use crate::schema::Rung;
use crate::trigonometry::atan2;
use crate::{Camera, Viewport};

const NEAR: f32 = 3.0;
/// It keeps this far over the ground and whatever stands there.
const CLEARANCE: f32 = 6.0;
/// And no farther than this from the player, along each axis.
const REACH: f32 = 900.0;
/// It sees this many times as far as it is high, if that is beyond the rung's sight.
const SIGHT_BY_HEIGHT: f32 = 3.0;
const CLEAR_SHARE: f32 = 0.7;
/// In degrees from straight down.
const HIGHEST_PITCH: f32 = 150.0;
/// The lens's length, over the picture's longer side.
const LENSES: [f32; 2] = [0.35, 3.0];

/// Angles are in degrees, as `Aim::new` takes them.
#[derive(Clone, Copy)]
pub struct FreeCamera {
    eye: Point,
    yaw: f32,
    pitch: f32,
    lens: f32,
}

impl FreeCamera {
    /// One that sees what `camera` does.
    pub fn like(Camera { eye, aim, lens, viewport, .. }: Camera) -> Self {
        Self {
            eye,
            yaw: atan2(aim.ahead[0], -aim.ahead[2]).to_degrees(),
            pitch: atan2(aim.sin, aim.cos).to_degrees(),
            lens: lens.focal / viewport.width.max(viewport.height),
        }
    }

    /// Clockwise and upwards, with the lens `magnify` times as long.
    pub fn turned(self, turn: f32, tilt: f32, magnify: f32) -> Self {
        Self {
            yaw: self.yaw + turn,
            pitch: (self.pitch + tilt).clamp(0.0, HIGHEST_PITCH),
            lens: (self.lens * magnify).clamp(LENSES[0], LENSES[1]),
            ..self
        }
    }

    /// By world pixels: level, straight up, and along the view.
    pub fn moved(self, right: f32, ahead: f32, up: f32, forward: f32) -> Self {
        let aim = Aim::new(self.yaw, self.pitch);
        let level = moved(moved(self.eye, aim.right(), right), aim.ahead, ahead);
        Self { eye: moved(moved(level, [0.0, 1.0, 0.0], up), aim.forward(), forward), ..self }
    }

    pub(super) fn frame(self, land: &Land, player: Point, rung: Rung, screen: Viewport) -> Framing {
        let [x, y, z] = [0, 1, 2].map(|n| self.eye[n].clamp(player[n] - REACH, player[n] + REACH));
        let half = CELL_PIXELS as f32 / 2.0;
        let floor = land.ground(x - half, z - half).max(top_at(land, [x, y, z]));
        let eye = [x, y.max(floor + CLEARANCE), z];

        let far = (rung.sight as f32).max(SIGHT_BY_HEIGHT * eye[1]);
        let focal = self.lens * screen.width.max(screen.height);
        let lens = Lens { focal, near: NEAR.max(far / 200.0), fog: CLEAR_SHARE * far, far };
        let aim = Aim::new(self.yaw, self.pitch);
        let blocks = match aim.cos > aim.sin {
            true => detail::blocks_below(eye[1], aim, lens, screen),
            false => detail::blocks_ahead(lens, screen),
        };
        Framing { camera: Camera::new(eye, aim, lens, screen), closeness: 1.0, blocks }
    }
}
