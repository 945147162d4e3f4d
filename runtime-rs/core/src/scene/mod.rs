//! What the guest's ops have described so far.

pub(crate) mod battle;
mod creature;
mod eased;
pub(crate) mod layers;
mod light;
pub(crate) mod shot;
pub(crate) mod sprites;
pub(crate) mod trail;
pub(crate) mod view;

use crate::pak::{Cast, Print};
use crate::schema::{ENTITIES, MAP_SLOTS, Op, RUNGS, Rung};
use alloc::vec::Vec;
use battle::{Battle, Place};
use creature::Creature;
use eased::Position;
use layers::Layers;
use light::Conditions;
use sprites::Sprites;
use trail::Trail;
use view::{PictureSize, View};

/// Why an op was refused.
pub(crate) type Problem = &'static str;
pub(crate) const OUT_OF_RANGE: Problem = "an argument is out of range";

/// Narrows an argument to the type that holds it.
pub(crate) fn narrow<T: TryFrom<i32>>(argument: i32) -> Result<T, Problem> {
    T::try_from(argument).map_err(|_| OUT_OF_RANGE)
}

/// The item that an argument numbers.
fn pick<T>(items: &mut [T], argument: i32) -> Result<&mut T, Problem> {
    items.get_mut(narrow::<usize>(argument)?).ok_or(OUT_OF_RANGE)
}

pub(crate) struct Replacement {
    pub block_x: u8,
    pub block_y: u8,
    pub block: u8,
}

/// A block that is drawn as well as the one in its place, partly under the floor: a moving door.
pub(crate) struct Sunken {
    pub place: [u8; 2],
    pub block: u8,
    pub depth: u8,
}

pub(crate) struct Slot {
    pub map: u16,
    /// The map's corner, in blocks from that of the map in slot 0.
    pub block_x: i16,
    pub block_y: i16,
    pub replacements: Vec<Replacement>,
    pub sunken: Vec<Sunken>,
    /// How many pixels east of their berths its vessels are.
    pub sailed: i16,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Entity {
    pub shown: bool,
    pub sprite: u8,
    pub facing: u8,
    pub pose: u8,
    pub emote: u8,
    /// In place of its sprite.
    pub creature: Option<Creature>,
    /// Its cell's corner: east, up from the ground, and south.
    pub position: Position,
}

pub(crate) struct Scene {
    pub tick: u32,
    pub rung: Rung,
    pub slots: [Option<Slot>; MAP_SLOTS as usize],
    pub expected_map: Option<u16>,
    pub view: View,
    pub conditions: Conditions,
    pub fade: i16,
    pub shows_alternates: bool,
    pub entities: [Entity; ENTITIES as usize],
    pub trail: Trail,
    pub layers: Layers,
    pub sprites: Sprites,
    pub battle: Option<Battle>,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            tick: 0,
            rung: RUNGS[0],
            slots: Default::default(),
            expected_map: None,
            view: View::default(),
            conditions: Conditions::default(),
            fade: 0,
            shows_alternates: false,
            entities: [Entity::default(); ENTITIES as usize],
            trail: Trail::default(),
            layers: Layers::default(),
            sprites: Sprites::default(),
            battle: None,
        }
    }
}

impl Scene {
    pub fn apply(&mut self, op: Op) -> Result<(), Problem> {
        match op {
            Op::ShowMap { slot, map, cell_x, cell_y } => {
                *pick(&mut self.slots, slot)? = Some(Slot {
                    map: narrow(map)?,
                    block_x: narrow(cell_x / 2)?,
                    block_y: narrow(cell_y / 2)?,
                    replacements: Vec::new(),
                    sunken: Vec::new(),
                    sailed: 0,
                });
            }
            Op::HideMap { slot } => *pick(&mut self.slots, slot)? = None,
            Op::ExpectMap { map } => self.expected_map = Some(narrow(map)?),
            Op::Viewport { .. }
            | Op::Camera { .. }
            | Op::Pitch { .. }
            | Op::Yaw { .. }
            | Op::Tilt { .. }
            | Op::Zoom { .. }
            | Op::Crane { .. }
            | Op::UseCamera { .. }
            | Op::Compass { .. }
            | Op::Watch { .. } => self.view.apply(op, self.tick)?,
            Op::Hour { .. } | Op::Weather { .. } | Op::Darkness { .. } | Op::Tint { .. } => {
                self.conditions.apply(op)?
            }
            Op::Fade { level } => self.fade = level.clamp(-256, 256) as i16,
            Op::ReplaceBlock { slot, block_x, block_y, block } => {
                let slot = pick(&mut self.slots, slot)?.as_mut().ok_or("its slot is empty")?;
                let (block_x, block_y) = (narrow(block_x)?, narrow(block_y)?);
                slot.replacements.retain(|old| (old.block_x, old.block_y) != (block_x, block_y));
                slot.replacements.push(Replacement { block_x, block_y, block: narrow(block)? });
            }
            Op::SinkBlock { block_x, block_y, block, depth } => {
                let slot = self.slots[0].as_mut().ok_or("no map is shown")?;
                let place = [narrow(block_x)?, narrow(block_y)?];
                let new = Sunken { place, block: narrow(block)?, depth: narrow(depth)? };
                slot.sunken.retain(|old| old.place != place);
                slot.sunken.extend((depth > 0).then_some(new));
            }
            Op::Alternate { on } => self.shows_alternates = on != 0,
            Op::Sail { east } => {
                self.slots[0].as_mut().ok_or("no map is shown")?.sailed = narrow(east)?;
            }

            Op::Entity { entity, sprite, facing, pose } => {
                let entity = pick(&mut self.entities, entity)?;
                (entity.shown, entity.sprite, entity.creature) = (true, narrow(sprite)?, None);
                (entity.facing, entity.pose) = (narrow(facing)?, narrow(pose)?);
            }
            Op::Creature { entity, picture, facing, pose, size } => {
                let entity = pick(&mut self.entities, entity)?;
                let print = sprites::print(picture, 0)?.ok_or(OUT_OF_RANGE)?;
                let (facing, yaw) = (narrow(facing)?, self.view.yaw.value(0.0));
                let creature = entity.creature.get_or_insert(Creature::new(print, facing, yaw));
                (creature.print, creature.size) = (print, narrow(size.min(1024))?);
                creature.pose(facing, narrow(pose)?, yaw);
                (entity.shown, entity.sprite) = (true, 0);
            }
            Op::MoveEntity { entity, x, y, hop } => {
                let to = [narrow(x)?, narrow::<i8>(hop)?.into(), narrow(y)?];
                pick(&mut self.entities, entity)?.position.set(to, self.tick);
            }
            Op::HideEntity { entity } => {
                let entity = pick(&mut self.entities, entity)?;
                (entity.shown, entity.creature) = (false, None);
            }
            Op::Emote { entity, sprite } => {
                pick(&mut self.entities, entity)?.emote = narrow(sprite)?
            }

            Op::UiStack { .. }
            | Op::UiLayer { .. }
            | Op::UiBox { .. }
            | Op::UiBar { .. }
            | Op::UiLabel { .. }
            | Op::UiPicture { .. }
            | Op::UiCrop { .. }
            | Op::UiIcon { .. } => self.layers.apply(op)?,

            Op::Sprite { .. } | Op::HideSprites { .. } => self.sprites.apply(op)?,

            Op::Arena { cell_x, cell_y } => {
                let cell = [narrow(cell_x)?, narrow(cell_y)?];
                self.battle = Some(Battle::new(Place { cell, tick: self.tick }));
            }
            Op::Actor { .. }
            | Op::PoseActor { .. }
            | Op::Retreat { .. }
            | Op::Shot { .. }
            | Op::Steer { .. }
            | Op::Burst { .. }
            | Op::Toss { .. }
            | Op::Shake { .. } => {
                self.battle.as_mut().ok_or("there is no arena")?.apply(op, self.tick)?;
            }
            Op::EndArena => self.battle = None,

            Op::Reset => *self = Self { rung: self.rung, ..Self::default() },
            Op::Quality { rung } => self.rung = *pick(&mut { RUNGS }, rung)?,

            // The rest are the sound's and the video's.
            _ => {}
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.tick = self.tick.wrapping_add(1);
        self.view.tick(self.tick);
        self.conditions.tick();
        self.layers.tick();
        self.trail.tick(self.entities[0].position.now, self.tick);
        self.battle.iter_mut().for_each(Battle::tick);
        self.entities.iter_mut().flat_map(|entity| &mut entity.creature).for_each(Creature::tick);
    }

    /// Until the guest says otherwise, a console's screen at the rung's scale.
    pub fn picture_size(&self) -> PictureSize {
        self.view.size.unwrap_or(PictureSize::of_screen(self.rung.scale))
    }

    pub fn shown_prints(&self) -> impl Iterator<Item = Print> {
        self.sprites.prints().chain(self.layers.prints())
    }

    /// The field's creatures stay through a battle, so that they are not read again after it.
    pub fn shown_casts(&self) -> impl Iterator<Item = Cast> {
        let creatures = self.entities.iter().flat_map(|entity| &entity.creature);
        let actors = self.battle.iter().flat_map(|battle| {
            (0..battle.actors.len()).filter_map(|mark| battle.cast(mark, self.rung))
        });
        creatures.map(|creature| creature.cast(self.rung)).chain(actors)
    }

    pub fn shown_maps(&self) -> [Option<u16>; MAP_SLOTS as usize] {
        self.slots.each_ref().map(|slot| slot.as_ref().map(|slot| slot.map))
    }
}
