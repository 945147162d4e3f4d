use crate::schema::{EYE_DISTANCE, FAR_DEPTH, NEAR_DEPTH, SCREEN_HEIGHT, SCREEN_WIDTH};

/// A point or a direction in world pixels: x east, y up, z south.
pub type Point = [f32; 3];

/// A camera that faces north and tilts down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub eye: Point,
    /// Of the pitch, which is measured from straight down.
    pub sin: f32,
    pub cos: f32,
}

impl Camera {
    /// A view-space offset times this, over its depth, is an offset in screen pixels.
    pub const FOCAL_PIXELS: f32 = 2.0 * EYE_DISTANCE as f32;
    const HALF_WIDTH_SLOPE: f32 = SCREEN_WIDTH as f32 / 2.0 / Self::FOCAL_PIXELS;
    const HALF_HEIGHT_SLOPE: f32 = SCREEN_HEIGHT as f32 / 2.0 / Self::FOCAL_PIXELS;

    /// Looks at `focus` from `EYE_DISTANCE` away.
    pub(crate) fn orbit(focus: Point, degrees: f32) -> Self {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        let distance = EYE_DISTANCE as f32;
        Self { eye: [focus[0], focus[1] + distance * cos, focus[2] + distance * sin], sin, cos }
    }

    /// Cranes the eye up to `height` if it is lower, still looking at `focus`.
    pub(crate) fn raised_to(self, height: f32, focus: Point) -> Self {
        if height <= self.eye[1] {
            return self;
        }
        let (up, south) = (height - focus[1], self.eye[2] - focus[2]);
        let distance = libm::sqrtf(up * up + south * south);
        Self { eye: [self.eye[0], height, self.eye[2]], sin: south / distance, cos: up / distance }
    }

    /// A point as the eye sees it: right, up and depth.
    pub fn view(&self, point: Point) -> Point {
        let (y, z) = (point[1] - self.eye[1], point[2] - self.eye[2]);
        [point[0] - self.eye[0], y * self.sin - z * self.cos, -y * self.cos - z * self.sin]
    }

    /// Whether any of a box may be on the screen.
    pub(crate) fn sees(&self, min: Point, max: Point) -> bool {
        let farthest = self.view(min)[2];
        let nearest = self.view(max)[2];
        if farthest < NEAR_DEPTH as f32 || nearest > FAR_DEPTH as f32 {
            return false;
        }
        let reach = farthest.min(FAR_DEPTH as f32) * Self::HALF_WIDTH_SLOPE;
        if min[0] - self.eye[0] > reach || self.eye[0] - max[0] > reach {
            return false;
        }
        // How far the box's innermost corner is outside the top plane (1) or the bottom one (-1).
        let outside = |side: f32| {
            let per_y = side * self.sin + Self::HALF_HEIGHT_SLOPE * self.cos;
            let per_z = Self::HALF_HEIGHT_SLOPE * self.sin - side * self.cos;
            let least = |per: f32, axis: usize| {
                per * (if per > 0.0 { min[axis] } else { max[axis] } - self.eye[axis])
            };
            least(per_y, 1) + least(per_z, 2)
        };
        outside(1.0) <= 0.0 && outside(-1.0) <= 0.0
    }

    /// The screen row where level ground at `height` is `depth` away. It may be far off the screen.
    pub(crate) fn row_of_ground(&self, height: f32, depth: f32) -> f32 {
        let up = (depth * self.cos - (self.eye[1] - height)) / self.sin.max(0.001);
        SCREEN_HEIGHT as f32 / 2.0 - Self::FOCAL_PIXELS * up / depth
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_is_at_the_middle_of_the_screen_at_every_pitch() {
        for degrees in [0.0, 15.0, 35.0, 50.0, 75.0] {
            let focus = [40.0, 8.0, -24.0];
            let [right, up, depth] = Camera::orbit(focus, degrees).view(focus);
            assert!(right.abs() + up.abs() + (depth - 136.0).abs() < 0.001, "at {degrees}");
        }
    }

    #[test]
    fn from_straight_above_it_sees_240_by_136_pixels() {
        let camera = Camera::orbit([0.0; 3], 0.0);
        let sees = |x, z| camera.sees([x, 0.0, z], [x, 0.0, z]);
        assert!(sees(119.0, 67.0) && sees(-119.0, -67.0));
        assert!(!sees(121.0, 0.0) && !sees(-121.0, 0.0) && !sees(0.0, 69.0) && !sees(0.0, -69.0));
    }
}
