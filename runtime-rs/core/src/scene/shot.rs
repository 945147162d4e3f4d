//! The shots that a battle is filmed in.

use super::eased::Eased;
use super::{Problem, narrow, pick};
use crate::schema::{Op, ShotKind, TURN_STEPS};
use crate::trigonometry::sin;

const DRIFT_DEGREES: f32 = 4.0;
const DRIFT_TICKS: f32 = 840.0;
const STEER_DEGREES: f32 = 12.0;
/// There is little way to go, so it turns this much more slowly than the field's camera.
const STEER_SHARE: f32 = 0.2;

/// How a shot differs from the close one, for which the cartridge's animations are placed.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    /// How many degrees the eye has gone round the arena, to the east.
    pub swing: f32,
    /// Multiples of the eye's height, of its distance and of the lens's focal length.
    pub height: f32,
    pub distance: f32,
    pub zoom: f32,
    /// What it is aimed by: the near fighter's feet at -1, the middle at 0, the far one's at 1.
    pub subject: f32,
    /// How many screen pixels that has moved, to the right and down.
    pub shift: [f32; 2],
    /// How much it drifts, and heeds the player.
    freedom: f32,
}

const PARTS: usize = 8;

impl Shot {
    pub fn of(kind: ShotKind) -> Self {
        Self::from_parts(Self::parts_of(kind))
    }

    fn parts_of(kind: ShotKind) -> [f32; PARTS] {
        match kind {
            ShotKind::Close => [0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0],
            ShotKind::Waiting => [0.0, 1.0, 1.0, 0.98, 1.0, 0.0, -2.0, 1.0],
            ShotKind::Wide => [-20.0, 1.9, 1.25, 0.92, 0.0, 0.0, 14.0, 0.0],
            ShotKind::Near => [14.0, 0.85, 1.0, 1.4, -1.0, 50.0, 6.0, 0.0],
            ShotKind::NearLow => [8.0, 0.7, 1.0, 1.55, -1.0, 72.0, 8.0, 0.0],
            ShotKind::Far => [-9.0, 0.85, 1.0, 1.4, 1.0, -44.0, 62.0, 0.0],
            ShotKind::FarLow => [-3.0, 0.7, 1.0, 1.5, 1.0, -70.0, 66.0, 0.0],
        }
    }

    fn from_parts([swing, height, distance, zoom, subject, x, y, freedom]: [f32; PARTS]) -> Self {
        Self { swing, height, distance, zoom, subject, shift: [x, y], freedom }
    }

    /// It backs off as it swings, to keep the fighters clear of the interface.
    fn swung(self, degrees: f32) -> Self {
        let degrees = self.freedom * degrees;
        Self { swing: self.swing + degrees, zoom: self.zoom - degrees.abs() / 160.0, ..self }
    }

    /// Every shot, at the ends of its swing.
    pub fn extremes() -> impl Iterator<Item = Self> {
        let most = STEER_DEGREES + DRIFT_DEGREES;
        let steered = [-most, most].map(|degrees| Self::of(ShotKind::Waiting).swung(degrees));
        ShotKind::ALL.map(Self::of).into_iter().chain(steered)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Filming {
    parts: [Eased; PARTS],
    steer: Eased,
    ticks: u32,
}

impl Default for Filming {
    fn default() -> Self {
        let parts = Shot::parts_of(ShotKind::Close).map(Eased::at);
        Self { parts, steer: Eased::default(), ticks: 0 }
    }
}

impl Filming {
    pub fn apply(&mut self, op: Op) -> Result<(), Problem> {
        match op {
            Op::Shot { kind, ticks } => {
                let to = Shot::parts_of(*pick(&mut { ShotKind::ALL }, kind)?);
                let ticks = narrow(ticks)?;
                self.parts.iter_mut().zip(to).for_each(|(part, to)| part.ease_to(to, ticks));
            }
            Op::Steer { steps } => {
                let by = STEER_SHARE * steps as f32 * 360.0 / TURN_STEPS as f32;
                let to = (self.steer.value(0.0) - by).clamp(-STEER_DEGREES, STEER_DEGREES);
                self.steer.ease_to(to, 1);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.ticks = (self.ticks + 1) % DRIFT_TICKS as u32;
        self.steer.tick();
        self.parts.iter_mut().for_each(Eased::tick);
    }

    pub fn shot(&self, behind: f32) -> Shot {
        let phase = (self.ticks as f32 - behind) / DRIFT_TICKS * core::f32::consts::TAU;
        let swing = self.steer.value(behind) + DRIFT_DEGREES * sin(phase);
        Shot::from_parts(self.parts.map(|part| part.value(behind))).swung(swing)
    }
}
