//! A battle as the guest has described it: where, who stands there, and how it is filmed.

use super::eased::Eased;
use super::shot::Filming;
use super::sprites::print;
use super::{Problem, narrow, pick};
use crate::pak::{Cast, Print};
use crate::schema::{ARENA_MARKS, Motion, Op, Rung, WASH_COUNT};

/// Whoever stands on a mark. Offsets are in its picture's pixels, and sizes in 256ths.
#[derive(Clone, Copy)]
pub(crate) struct Actor {
    pub print: Option<Print>,
    pub east: i16,
    pub up: i16,
    pub width: u16,
    pub height: u16,
    /// In degrees, to the east.
    pub lean: i8,
    /// From 0 on the fighter's mark to 1 on the trainer's.
    pub retreat: Eased,
}

/// The cell that a battle is fought near. The tick that it began tells one there from the next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub cell: [i16; 2],
    pub tick: u32,
}

/// Particles and light about a fighter.
#[derive(Clone, Copy)]
pub(crate) struct Burst {
    pub wash: u8,
    pub motion: Motion,
    pub tick: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Battle {
    pub place: Place,
    /// The near fighter, the far one, and then their trainers.
    pub actors: [Actor; ARENA_MARKS as usize],
    pub bursts: [Option<Burst>; 2],
    /// For each side: the tick when a ball was thrown, and for how many it flies.
    pub tosses: [[u32; 2]; 2],
    /// In screen pixels.
    shake: (i8, i8),
    pub filming: Filming,
}

impl Battle {
    pub fn new(place: Place) -> Self {
        let retreat = Eased::default();
        let actor =
            Actor { print: None, east: 0, up: 0, width: 256, height: 256, lean: 0, retreat };
        let actors = [actor; _];
        Self {
            place,
            actors,
            bursts: [None; 2],
            tosses: [[0; 2]; 2],
            shake: (0, 0),
            filming: Filming::default(),
        }
    }

    pub fn apply(&mut self, op: Op, tick: u32) -> Result<(), Problem> {
        match op {
            Op::Actor { mark, picture, wash } => {
                pick(&mut self.actors, mark)?.print = print(picture, wash % WASH_COUNT as i32)?;
            }
            Op::PoseActor { mark, east, up, width, height, lean } => {
                let actor = pick(&mut self.actors, mark)?;
                (actor.east, actor.up, actor.lean) = (narrow(east)?, narrow(up)?, narrow(lean)?);
                (actor.width, actor.height) = (narrow(width.min(1024))?, narrow(height.min(1024))?);
            }
            Op::Retreat { mark, back, ticks } => {
                let actor = pick(&mut self.actors, mark)?;
                actor.retreat.ease_to(u8::from(back != 0).into(), narrow(ticks)?);
            }
            Op::Burst { side, wash, motion } => {
                let (wash, motion) = (narrow::<u8>(wash)?, *pick(&mut { Motion::ALL }, motion)?);
                *pick(&mut self.bursts, side)? =
                    Some(Burst { wash: wash % WASH_COUNT as u8, motion, tick });
            }
            Op::Toss { side, ticks } => {
                *pick(&mut self.tosses, side)? = [tick, narrow::<u8>(ticks)?.into()];
            }
            Op::Shake { x, y } => self.shake = (narrow(x)?, narrow(y)?),
            _ => self.filming.apply(op)?,
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.filming.tick();
        self.actors.iter_mut().for_each(|actor| actor.retreat.tick());
    }

    /// How far the picture is moved, to the right and down.
    pub fn jolt(&self) -> [f32; 2] {
        [self.shake.0.into(), self.shake.1.saturating_abs().into()]
    }

    /// Trainers are smaller on the screen, and have fewer voxels.
    pub fn cast(&self, mark: usize, rung: Rung) -> Option<Cast> {
        let voxels = if mark < 2 { rung.fighter_voxels } else { rung.trainer_voxels };
        self.actors[mark].print.map(|print| Cast { print, voxels })
    }
}
