//! Reading a track: the commands that take no time, up to the next note.

use super::alarm::Alarm;
use super::{Driver, EFFECTS, NOISE, WAVE};
use crate::library::Library;
use crate::registers;
use crate::schema::*;

/// A track that reads this many commands without a note is stuck in a loop, and is ended.
const MOST_COMMANDS: usize = 64;

pub(super) fn nibbles(byte: u8) -> (u8, u8) {
    (byte >> 4, byte & 0x0f)
}

impl Driver {
    /// `PlayNextNote`
    pub(super) fn play_next_note(&mut self, library: Library, index: usize) {
        self.voices[index].vibrato.start_note();
        self.voices[index].slide.is_on = false;
        if index == EFFECTS && self.alarm != Alarm::Off && library.has_battle_driver(self.bank) {
            if library.shares_driver() {
                self.output.pan_channel(0, 0xff);
            }
            return;
        }
        for _ in 0..MOST_COMMANDS {
            let voice = &mut self.voices[index];
            match voice.next_byte(library) {
                COMMAND_END => match voice.return_address.take() {
                    Some(address) => voice.address = address,
                    None => break,
                },
                COMMAND_SLIDE => return self.play_sliding_note(library, index),
                command if self.obey(library, index, command) => {}
                note => return self.play_note(library, index, note),
            }
        }
        self.end_track(index);
    }

    /// Carries out a command that takes no time. False when the byte is a note instead.
    fn obey(&mut self, library: Library, index: usize, command: u8) -> bool {
        let voice = &mut self.voices[index];
        match command {
            COMMAND_CALL => {
                let target = voice.next_address(library);
                voice.return_address = Some(core::mem::replace(&mut voice.address, target));
            }
            COMMAND_LOOP => {
                let (passes, target) = (voice.next_byte(library), voice.next_address(library));
                if passes == 0 {
                    voice.address = target;
                } else if voice.pass == passes {
                    voice.pass = 1;
                } else {
                    (voice.address, voice.pass) = (target, voice.pass.wrapping_add(1));
                }
            }
            COMMAND_PERFECT_PITCH => voice.perfect_pitch = !voice.perfect_pitch,
            COMMAND_VIBRATO => {
                let delay = voice.next_byte(library);
                let (extent, interval) = nibbles(voice.next_byte(library));
                voice.vibrato.set(delay, extent, interval);
            }
            COMMAND_DUTY => voice.duty = voice.next_byte(library) << 6,
            COMMAND_DUTY_PATTERN => {
                let pattern = voice.next_byte(library);
                (voice.duty, voice.duty_pattern) = (pattern & 0xc0, Some(pattern));
            }
            COMMAND_TEMPO => {
                let tempo =
                    u16::from_be_bytes([voice.next_byte(library), voice.next_byte(library)]);
                // GLITCH: an effect's own tempo is lost, because each of its notes sets another.
                if index < EFFECTS {
                    self.music_tempo = tempo;
                }
                for voice in &mut self.voices[index - index % EFFECTS..][..EFFECTS] {
                    voice.tick_fraction = 0;
                }
            }
            COMMAND_PANNING => self.panning = voice.next_byte(library),
            COMMAND_VOLUME => self.output.set_master_volume(voice.next_byte(library)),
            COMMAND_MELODIC => voice.is_melodic = true,
            COMMAND_SWEEP if index >= EFFECTS && !voice.is_melodic => {
                self.output.write(registers::SWEEP, voice.next_byte(library));
            }
            _ if command & 0xf0 == COMMAND_OCTAVE => voice.octave = command & 0x0f,
            _ if command & 0xf0 == COMMAND_NOTE_TYPE => self.set_note_type(library, index, command),
            _ => return false,
        }
        true
    }

    fn set_note_type(&mut self, library: Library, index: usize, command: u8) {
        let voice = &mut self.voices[index];
        voice.speed = command & 0x0f;
        if index == NOISE {
            return;
        }
        voice.envelope = voice.next_byte(library);
        if index % EFFECTS == WAVE {
            self.wave_instruments[index / EFFECTS] = voice.envelope & 0x0f;
            voice.envelope = (voice.envelope & 0x30) << 1;
        }
    }

    /// `sound_ret`. An effect's last note rings on until the music's next takes the channel back.
    pub(super) fn end_track(&mut self, index: usize) {
        let is_crying = self.is_crying();
        let voice = &mut self.voices[index];
        if index < NOISE {
            self.output.pan_channel(index, 0);
        } else {
            (voice.is_raw, voice.is_melodic) = (false, false);
            if index == EFFECTS + WAVE {
                self.output.restart_wave();
            }
        }
        if is_crying && index != EFFECTS {
            // The other voices keep their channels, by ending again each tick, until the cry does.
            voice.address = voice.address.wrapping_sub(1);
            return;
        }
        if is_crying {
            self.output.set_master_volume(core::mem::take(&mut self.volume_before_cry));
        }
        voice.rank = 0;
    }
}
