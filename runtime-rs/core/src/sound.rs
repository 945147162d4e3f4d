//! Hands the audio ops to the driver, and its writes to the synth.

use crate::pak::Section;
use crate::scene::{Problem, narrow};
use crate::schema::Op;
use voxelmon_sound::{Driver, Library, Synth, Write};

pub(crate) struct Sound {
    section: Section,
    pub driver: Driver,
    pub synth: Synth,
}

impl Sound {
    pub fn new(section: Section) -> Self {
        Self { section, driver: Driver::default(), synth: Synth::default() }
    }

    /// Obeys the op if it concerns sound.
    pub fn apply(&mut self, op: Op) -> Result<(), Problem> {
        let Self { section, driver, synth } = self;
        let library = Library(section.bytes());
        match op {
            Op::Music { sound, fade_interval } => {
                driver.change_song(library, Some(narrow(sound)?), narrow(fade_interval)?);
            }
            Op::StopSound { fade_interval } => {
                driver.change_song(library, None, narrow(fade_interval)?);
            }
            Op::Effect { sound } => driver.play_effect(library, narrow(sound)?),
            Op::Cry { sound, pitch, tempo } => {
                driver.shift(narrow(pitch)?, narrow(tempo)?);
                driver.play_effect(library, narrow(sound)?);
            }
            Op::Alarm { on } => driver.set_alarm(on != 0),
            Op::PauseMusic { paused } => driver.pause_music(paused != 0),
            Op::DuckMusic { ducked } => driver.duck_music(ducked != 0),
            Op::Volume { level } => synth.set_volume(narrow(level)?),
            Op::Tempo { tempo } => driver.change_tempo(narrow(tempo)?),
            Op::CatchUp => driver.catch_up(library),
            Op::Reset => *driver = Driver::default(),
            _ => {}
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.synth.queue_tick(self.driver.tick(Library(self.section.bytes())));
    }

    pub fn latest_writes(&self) -> &[Write] {
        self.driver.latest_writes()
    }

    pub fn resident_bytes(&self) -> usize {
        self.section.bytes().len()
    }
}
