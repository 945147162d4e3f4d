//! An entity that is shown as a figure.

use super::eased::Eased;
use crate::pak::{Cast, Print};
use crate::schema::Rung;
use crate::trigonometry::sin;

const TURN_TICKS: u16 = 7;
const STRIDE_TICKS: u16 = 4;
/// The compass bearing of each facing, as `DIRECTIONS` numbers them.
const BEARINGS: [f32; 4] = [180.0, 0.0, 270.0, 90.0];

#[derive(Clone, Copy)]
pub(crate) struct Creature {
    pub print: Print,
    /// In 256ths.
    pub size: u16,
    pub bearing: Eased,
    /// Pictures look to the left, so one that turns to the view's right is turned over.
    pub is_mirrored: bool,
    /// From -1 on one foot to 1 on the other.
    pub stride: Eased,
    facing: u8,
}

impl Creature {
    pub fn new(print: Print, facing: u8, yaw: f32) -> Self {
        let zero = Eased::default();
        let mut creature =
            Self { print, size: 0, bearing: zero, is_mirrored: false, stride: zero, facing };
        creature.turn(facing, yaw, 0);
        creature
    }

    /// `yaw` is the view's, in degrees.
    pub fn pose(&mut self, facing: u8, pose: u8, yaw: f32) {
        if facing != self.facing {
            self.turn(facing, yaw, TURN_TICKS);
        }
        self.stride.ease_to([0.0, 1.0, 0.0, -1.0][usize::from(pose % 4)], STRIDE_TICKS);
    }

    fn turn(&mut self, facing: u8, yaw: f32, ticks: u16) {
        let bearing = BEARINGS[usize::from(facing % 4)];
        let rightwards = sin((bearing - yaw).to_radians());
        if rightwards.abs() > 0.3 {
            self.is_mirrored = rightwards > 0.0;
        }
        self.facing = facing;
        self.bearing.turn_to(bearing, ticks);
    }

    pub fn cast(&self, rung: Rung) -> Cast {
        Cast { print: self.print, voxels: rung.creature_voxels }
    }

    pub fn tick(&mut self) {
        self.bearing.tick();
        self.stride.tick();
    }
}
