//! Where the eye is, and how the world lands on the screen.

use crate::geometry::{Plane, Point, moved, reaches};
use crate::schema::{EYE_DISTANCE, FAR_DEPTH, FOG_DEPTH, NEAR_DEPTH, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::trigonometry::sin_cos;
use core::array::from_fn;

/// Columns, as OpenGL has them: what each of x, y, z and 1 adds.
pub type Matrix = [[f32; 4]; 4];

/// The picture's size in screen pixels, which need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
}

impl Viewport {
    /// The whole pixels that cover it.
    pub fn whole(self) -> [i16; 2] {
        [self.width, self.height].map(|size| libm::ceilf(size) as i16)
    }

    /// Where a console's screen has its corner, when it is centred in this.
    pub(crate) fn centred_corner(self) -> [i16; 2] {
        let [width, height] = self.whole();
        [(width - SCREEN_WIDTH as i16) / 2, (height - SCREEN_HEIGHT as i16) / 2]
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { width: SCREEN_WIDTH as f32, height: SCREEN_HEIGHT as f32 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// An offset across the view times this, over its depth, is an offset in screen pixels.
    pub focal: f32,
    /// Depths: nothing nearer is drawn, fog begins, and only sky is left.
    pub near: f32,
    pub fog: f32,
    pub far: f32,
}

impl Default for Lens {
    fn default() -> Self {
        let [near, fog, far] = [NEAR_DEPTH, FOG_DEPTH, FAR_DEPTH].map(|depth| depth as f32);
        Self { focal: 2.0 * EYE_DISTANCE as f32, near, fog, far }
    }
}

/// The way that a camera looks. It never rolls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    /// The level direction that it faces.
    pub ahead: Point,
    /// Of the pitch, which is measured from straight down.
    pub sin: f32,
    pub cos: f32,
}

impl Aim {
    /// In degrees: clockwise from north, and from straight down.
    pub fn new(yaw: f32, pitch: f32) -> Self {
        // By quarters first, so that each of those is exact.
        let quarters = libm::roundf(yaw / 90.0);
        let (east, north) = sin_cos((yaw - 90.0 * quarters).to_radians());
        let turns = 0..(quarters as i32).rem_euclid(4);
        let ahead = turns.fold([east, 0.0, -north], |[x, y, z], _| [-z, y, x]);
        let (sin, cos) = sin_cos(pitch.to_radians());
        Self { ahead, sin, cos }
    }

    pub fn right(&self) -> Point {
        [-self.ahead[2], 0.0, self.ahead[0]]
    }

    pub fn up(&self) -> Point {
        moved([0.0, self.sin, 0.0], self.ahead, self.cos)
    }

    pub fn forward(&self) -> Point {
        moved([0.0, -self.cos, 0.0], self.ahead, self.sin)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub eye: Point,
    pub aim: Aim,
    pub lens: Lens,
    pub viewport: Viewport,
    frustum: [Plane; 6],
}

impl Camera {
    pub fn new(eye: Point, aim: Aim, lens: Lens, viewport: Viewport) -> Self {
        let open = Self { eye, aim, lens, viewport, frustum: Default::default() };
        let [a, b, c, d] = open.sides([viewport.width / 2.0, viewport.height / 2.0]);
        let forward = aim.forward();
        let near = Plane::through(moved(eye, forward, lens.near), forward.map(|way| -way));
        let far = Plane::through(moved(eye, forward, lens.far), forward);
        Self { frustum: [a, b, c, d, near, far], ..open }
    }

    /// A point as the eye sees it: right, up and depth.
    pub fn view(&self, point: Point) -> Point {
        let Aim { ahead: [east, _, south], sin, cos } = self.aim;
        let [x, y, z] = from_fn(|n| point[n] - self.eye[n]);
        let along = x * east + z * south;
        [z * east - x * south, y * sin + along * cos, along * sin - y * cos]
    }

    /// The screen pixel of a point that is in front of the eye.
    pub fn project(&self, point: Point) -> [f32; 2] {
        let [right, up, depth] = self.view(point);
        let zoom = self.lens.focal / depth;
        [self.viewport.width / 2.0 + right * zoom, self.viewport.height / 2.0 - up * zoom]
    }

    /// A whole pixel amid all that is in view, for positions to be counted from.
    pub fn anchor(&self) -> [i32; 3] {
        let [x, _, z] = moved(self.eye, self.aim.forward(), 0.75 * self.lens.far);
        [x as i32, 0, z as i32]
    }

    /// From world pixels, counted from `origin`, to right, up and backwards.
    pub fn view_matrix(&self, origin: [i32; 3]) -> Matrix {
        let (right, up, forward) = (self.aim.right(), self.aim.up(), self.aim.forward());
        let [x, y, z] = from_fn(|n| [right[n], up[n], -forward[n], 0.0]);
        let [right, up, depth] = self.view(origin.map(|pixel| pixel as f32));
        [x, y, z, [right, up, -depth, 1.0]]
    }

    /// From there to clip space, where the near plane is at -1 and what is infinitely far at 1.
    pub fn projection_matrix(&self) -> Matrix {
        let Lens { focal, near, .. } = self.lens;
        [
            [2.0 * focal / self.viewport.width, 0.0, 0.0, 0.0],
            [0.0, 2.0 * focal / self.viewport.height, 0.0, 0.0],
            [0.0, 0.0, -1.0, -1.0],
            [0.0, 0.0, -2.0 * near, 0.0],
        ]
    }

    /// Both at once.
    pub fn clip_matrix(&self, origin: [i32; 3]) -> Matrix {
        let projection = self.projection_matrix();
        self.view_matrix(origin)
            .map(|column| from_fn(|row| (0..4).map(|n| projection[n][row] * column[n]).sum()))
    }

    /// The same camera, for which another volume counts as being in view.
    pub(crate) fn seeing(self, frustum: [Plane; 6]) -> Self {
        Self { frustum, ..self }
    }

    pub(crate) fn frustum(&self) -> &[Plane] {
        &self.frustum
    }

    /// Whether any of a box may be on the screen.
    pub fn sees(&self, min: Point, max: Point) -> bool {
        reaches(&self.frustum, min, max)
    }

    /// The planes through the eye that bound a centred rectangle of these half sizes, in screen pixels.
    pub(crate) fn sides(&self, [across, down]: [f32; 2]) -> [Plane; 4] {
        [([1.0, 0.0], across), ([-1.0, 0.0], across), ([0.0, 1.0], down), ([0.0, -1.0], down)]
            .map(|(way, pixels)| self.side(way, pixels / self.lens.focal))
    }

    /// The plane through the eye beyond which the offset along `way`, over the depth, passes `slope`.
    pub(crate) fn side(&self, [right, up]: [f32; 2], slope: f32) -> Plane {
        let across = moved(self.aim.right().map(|part| part * right), self.aim.up(), up);
        Plane::through(self.eye, moved(across, self.aim.forward(), -slope))
    }

    /// The screen row where level ground at `height` is `depth` away. It may be far off the screen.
    pub fn row_of_ground(&self, height: f32, depth: f32) -> f32 {
        let up = (depth * self.aim.cos - (self.eye[1] - height)) / self.aim.sin.max(0.001);
        self.viewport.height / 2.0 - self.lens.focal * up / depth
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn orbit(focus: Point, yaw: f32, pitch: f32) -> Camera {
        let aim = Aim::new(yaw, pitch);
        Camera::new(moved(focus, aim.forward(), -136.0), aim, Lens::default(), Viewport::default())
    }

    #[test]
    fn yaw_is_a_compass_bearing() {
        let ahead = [0.0, 90.0, 180.0, 270.0, -90.0].map(|yaw| Aim::new(yaw, 35.0).ahead);
        let [north, east] = [[0.0, 0.0, -1.0], [1.0, 0.0, 0.0]];
        let [south, west] = [[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0]];
        assert_eq!(ahead, [north, east, south, west, west]);
    }

    #[test]
    fn from_straight_above_it_sees_240_by_136_pixels_and_turns_with_the_yaw() {
        for (yaw, [x, z]) in [(0.0, [120.0, 68.0]), (90.0, [68.0, 120.0])] {
            let camera = orbit([0.0; 3], yaw, 0.0);
            let sees = |x, z| camera.sees([x, 0.0, z], [x, 0.0, z]);
            assert!(sees(x - 1.0, z - 1.0) && sees(1.0 - x, 1.0 - z));
            assert!(!sees(x + 1.0, 0.0) && !sees(-x - 1.0, 0.0));
            assert!(!sees(0.0, z + 1.0) && !sees(0.0, -z - 1.0));
        }
    }

    #[test]
    fn the_matrices_put_a_point_where_project_does() {
        for (yaw, pitch) in [(0.0, 35.0), (135.0, 75.0), (290.0, 0.0), (45.0, 100.0)] {
            let camera = orbit([40.0, 8.0, -24.0], yaw, pitch);
            let (origin, offset) = ([32, 0, -32], [19.0, 3.0, 5.0, 1.0]);
            let matrix = camera.clip_matrix(origin);
            let [x, y, _, w] =
                from_fn(|row| (0..4).map(|n| matrix[n][row] * offset[n]).sum::<f32>());
            let [column, row] = camera.project([51.0, 3.0, -27.0]);
            assert!((240.0 * (1.0 + x / w) - column).abs() < 0.01, "at {yaw}");
            assert!((136.0 * (1.0 - y / w) - row).abs() < 0.01, "at {yaw}");
        }
    }
}
