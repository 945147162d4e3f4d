//! One of the eight places where a track plays.

use super::slide::Slide;
use super::vibrato::Vibrato;
use crate::library::Library;

#[derive(Clone, Copy, Default)]
pub struct Voice {
    /// The rank of the sound that it plays, or 0 while it is free.
    pub rank: u8,
    pub bank: u8,
    pub address: u16,
    pub return_address: Option<u16>,
    /// The pass through a counted loop, from 1.
    pub pass: u8,
    /// The next note starts when this is 1.
    pub ticks_left: u8,
    /// The 256ths of a tick that earlier notes left over.
    pub tick_fraction: u8,
    pub speed: u8,
    pub octave: u8,
    pub envelope: u8,
    /// In the top two bits, as the register has it.
    pub duty: u8,
    /// Four duties that take turns, a tick each.
    pub duty_pattern: Option<u8>,
    pub period_low: u8,
    pub perfect_pitch: bool,
    /// Effects and drum tracks give register values or drums, where music gives pitches.
    pub is_raw: bool,
    /// An effect that asked to be read as music.
    pub is_melodic: bool,
    pub vibrato: Vibrato,
    pub slide: Slide,
}

impl Voice {
    /// Frees the voice. The cartridge lets three things carry over into the next sound.
    pub fn reset(&mut self) {
        let Self { tick_fraction, octave, envelope, .. } = *self;
        let fresh = Self { pass: 1, ticks_left: 1, speed: 1, ..Self::default() };
        *self = Self { tick_fraction, octave, envelope, ..fresh };
    }

    pub fn plays_pitches(&self) -> bool {
        self.is_melodic || !self.is_raw
    }

    /// `GetNextMusicByte`
    pub fn next_byte(&mut self, library: Library) -> u8 {
        let byte = library.code(self.bank, self.address);
        self.address = self.address.wrapping_add(1);
        byte
    }

    pub fn next_address(&mut self, library: Library) -> u16 {
        u16::from_le_bytes([self.next_byte(library), self.next_byte(library)])
    }
}
