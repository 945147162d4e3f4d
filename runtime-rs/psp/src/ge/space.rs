//! The matrices and the viewport that put a draw's vertices on the screen.

use super::command::{Command::*, CommandList};
use crate::display::{HEIGHT, WIDTH};
use core::f32::consts::SQRT_2;
use voxelmon_core::{
    Camera,
    schema::{MAX_FACE_PIXELS, NEAR_DEPTH, POSITION_STEPS},
};

/// The GE reads a 16-bit position as a fraction of this.
const POSITION_UNIT: f32 = 32768.0;
/// The GE draws in a square twice this wide, with the screen at its centre.
const GUARD_BAND: usize = 2048;
/// Screen pixels to a clip-space unit. Only the scissor limits drawing, so it can be a power of
/// two, which the GE's short floats hold exactly.
const VIEWPORT_SCALE: f32 = 256.0;
const NEAR: f32 = NEAR_DEPTH as f32;

// The GE clips only against the near plane, and drops a whole triangle if a corner is outside the
// guard band. The worst corner is on the near plane, and the face just reaches the side of the
// screen. The camera only pitches, so a face spans at most its y–z diagonal in depth.
const _: () = {
    let face = MAX_FACE_PIXELS as f32;
    let farthest_aside = (NEAR + face * SQRT_2) * WIDTH as f32 / 2.0 / Camera::FOCAL_PIXELS + face;
    assert!(farthest_aside * Camera::FOCAL_PIXELS / NEAR < GUARD_BAND as f32);
};

/// Depth is inverted: the near plane is 65,535 and infinity is 0.
pub fn set_viewport(list: &mut CommandList) {
    list.float(ViewportScaleX, VIEWPORT_SCALE);
    list.float(ViewportScaleY, -VIEWPORT_SCALE);
    list.float(ViewportScaleZ, -32767.5);
    list.float(ViewportCentreX, GUARD_BAND as f32);
    list.float(ViewportCentreY, GUARD_BAND as f32);
    list.float(ViewportCentreZ, 32767.5);
    list.set(ScreenOffsetX, ((GUARD_BAND - WIDTH / 2) << 4) as u32);
    list.set(ScreenOffsetY, ((GUARD_BAND - HEIGHT / 2) << 4) as u32);
}

#[rustfmt::skip]
fn scaling(scale: f32) -> [f32; 12] {
    [
        scale, 0.0, 0.0,
        0.0, scale, 0.0,
        0.0, 0.0, scale,
        0.0, 0.0, 0.0,
    ]
}

/// Positions are screen pixels.
#[rustfmt::skip]
pub fn enter_screen(list: &mut CommandList) {
    let unit = 1.0 / VIEWPORT_SCALE;
    let (left, top) = (WIDTH as f32 / -2.0 * unit, HEIGHT as f32 / 2.0 * unit);
    list.matrix([WorldIndex, WorldData], 0, &scaling(POSITION_UNIT));
    list.matrix([ViewIndex, ViewData], 0, &scaling(1.0));
    list.matrix([ProjectionIndex, ProjectionData], 0, &[
        unit, 0.0, 0.0, 0.0,
        0.0, -unit, 0.0, 0.0,
        0.0, 0.0, 0.0, 0.0,
        left, top, 0.0, 1.0,
    ]);
}

/// The world, measured from a whole pixel near the eye. Every draw's offset is then a small whole
/// number, which the GE holds exactly, so neighbouring blocks meet without a crack.
pub struct World {
    anchor: [i32; 3],
    origin: [i32; 3],
}

impl World {
    /// Positions are `POSITION_STEPS` from the origin that `place` gives.
    #[rustfmt::skip]
    pub fn enter(list: &mut CommandList, camera: &Camera) -> World {
        let anchor = camera.eye.map(|pixel| pixel as i32);
        let [right, up, depth] = camera.view(anchor.map(|pixel| pixel as f32));
        let Camera { sin, cos, .. } = *camera;
        let zoom = Camera::FOCAL_PIXELS / VIEWPORT_SCALE;
        list.matrix([WorldIndex, WorldData], 0, &scaling(POSITION_UNIT / POSITION_STEPS as f32));
        list.matrix([ViewIndex, ViewData], 0, &[
            1.0, 0.0, 0.0,
            0.0, sin, cos,
            0.0, -cos, sin,
            right, up, -depth,
        ]);
        list.matrix([ProjectionIndex, ProjectionData], 0, &[
            zoom, 0.0, 0.0, 0.0,
            0.0, zoom, 0.0, 0.0,
            0.0, 0.0, -1.0, -1.0,
            0.0, 0.0, -2.0 * NEAR, 0.0,
        ]);
        World { anchor, origin: anchor }
    }

    /// Uploads only the world matrix's last column, and only if it has changed.
    pub fn place(&mut self, list: &mut CommandList, origin: [i32; 3]) {
        let ([x, y, z], [old_x, old_y, old_z]) = (origin, self.origin);
        if x != old_x || y != old_y || z != old_z {
            self.origin = origin;
            let offset = [0, 1, 2].map(|axis| (origin[axis] - self.anchor[axis]) as f32);
            list.matrix([WorldIndex, WorldData], 9, &offset);
        }
    }
}
