//! Stands a solid figure in the world.

use crate::Camera;
use crate::geometry::{Point, dot, from_to, moved};
use crate::pak::Cast;
use crate::schema::FigureHeader;
use crate::trigonometry::{asin, sin, sin_cos};
use core::f32::consts::TAU;

/// A figure is drawn from the front, so it leans back by this share of the way to face the eye.
const TILT_SHARE: f32 = 0.72;
const BREATH_TICKS: f32 = 110.0;
const BREATH: f32 = 0.018;
const HOVER_SWING_PIXELS: f32 = 2.0;

/// How a figure holds itself. Lengths are in world pixels, and angles in degrees.
pub(super) struct Stance {
    pub ground: Point,
    /// The size of a pixel of its picture, across and up.
    pub pixel: [f32; 2],
    /// From the ground to its feet. It is cut off where it is below.
    pub lift: f32,
    /// From square on to the camera, clockwise as seen from above.
    pub turn: f32,
    /// To the right of the view, about its feet.
    pub lean: f32,
    pub is_mirrored: bool,
    /// The ticks that it has breathed for.
    pub age: f32,
    /// It slides this share of the way to the eye, which changes its depth but not where it shows.
    pub pull: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    /// The ground under it, and how far round that it shades.
    pub ground: Point,
    pub radius: f32,
    /// Whether it must stay in sight.
    pub is_subject: bool,
    /// Only the card through its middle is drawn.
    pub(crate) is_flat: bool,
    /// The middle of its lower edge, and its width and height, before any pull.
    pub(crate) feet: Point,
    pub(crate) size: [f32; 2],
    pub(crate) cast: Cast,
    /// Where its picture's top left corner is, and a pixel's step to the right, down and the front.
    pub(crate) corner: Point,
    pub(crate) steps: [Point; 3],
    pub(crate) is_mirrored: bool,
    /// How many of its rows are above the ground.
    pub(crate) rows: u8,
    pub(crate) pull: f32,
}

impl Figure {
    /// The sine and the cosine of its tilt.
    pub(super) fn tilt(camera: &Camera) -> (f32, f32) {
        sin_cos(TILT_SHARE * asin(camera.aim.cos.max(0.0)))
    }

    /// `None` when nothing of it would show.
    pub(super) fn new(
        cast: Cast,
        header: &FigureHeader,
        stance: &Stance,
        camera: &Camera,
    ) -> Option<Self> {
        let &Stance { ground, is_mirrored, pull, .. } = stance;
        let breath = sin(stance.age / BREATH_TICKS * TAU);
        let across = stance.pixel[0] * (1.0 - BREATH / 2.0 * breath);
        let up = stance.pixel[1] * (1.0 + BREATH * breath);
        let hover =
            f32::from(header.hover) + f32::from(header.hover.min(1)) * HOVER_SWING_PIXELS * breath;
        let lift = stance.lift + hover * up;
        let (width, height) = (f32::from(header.width), f32::from(header.height));
        let rows = (height + (lift / up).min(0.0)) as u8;
        if rows == 0 || across <= 0.0 || up <= 0.0 {
            return None;
        }

        let (tilt_sin, tilt_cos) = Self::tilt(camera);
        let (right, ahead) = (camera.aim.right(), camera.aim.ahead);
        let upright = moved([0.0, tilt_cos, 0.0], ahead, tilt_sin);
        let towards = moved([0.0, tilt_sin, 0.0], ahead, -tilt_cos);
        let (right, upright) = turned(right, upright, -stance.lean);
        let (right, towards) = turned(right, towards, stance.turn);
        let sideways = if is_mirrored { -across } else { across };
        let steps = [(right, sideways), (upright, -up), (towards, across)]
            .map(|(way, length)| way.map(|part| part * length));

        let feet = moved(ground, [0.0, 1.0, 0.0], lift.max(0.0));
        let corner = moved(moved(feet, steps[0], -width / 2.0), steps[1], -f32::from(rows));
        Some(Self {
            ground,
            radius: (0.42 * width + 3.0) * across * (1.0 - lift / up / 64.0).clamp(0.0, 1.0),
            is_subject: false,
            is_flat: false,
            feet,
            size: [width * across, f32::from(rows) * up],
            cast,
            corner: pulled(corner, camera, pull),
            steps: steps.map(|step| step.map(|part| part * (1.0 - pull))),
            is_mirrored,
            rows,
            pull,
        })
    }

    /// Where a point is in its picture's pixels: to the right, down and to the front.
    pub(crate) fn own(&self, point: Point) -> Point {
        self.steps.map(|step| dot(from_to(self.corner, point), step) / dot(step, step))
    }
}

pub(crate) fn pulled(point: Point, camera: &Camera, pull: f32) -> Point {
    moved(point, from_to(point, camera.eye), pull)
}

/// Two ways that are square to each other, with the first turned towards the second.
fn turned(first: Point, second: Point, degrees: f32) -> (Point, Point) {
    let (sin, cos) = sin_cos(degrees.to_radians());
    let mixed = |a: Point, b: Point, share: f32| moved(a.map(|part| part * cos), b, share);
    (mixed(first, second, sin), mixed(second, first, -sin))
}
