//! Notes, rests and drums: the commands that take time.

use super::track::nibbles;
use super::{Driver, EFFECTS, NOISE, WAVE};
use crate::library::Library;
use crate::registers::{self, ENVELOPE_SILENT, TIMED, TRIGGER};
use crate::schema::{COMMAND_DRUM, COMMAND_RAW_NOTE, COMMAND_REST, PLAIN_TEMPO, TEMPO_SHIFT_BASE};

/// The bits of a period, with `TIMED`, that reach the registers.
const PERIOD_BITS: u16 = (TIMED as u16) << 8 | 0x7ff;

impl Driver {
    pub(super) fn play_note(&mut self, library: Library, index: usize, note: u8) {
        let voice = &mut self.voices[index];
        if note & 0xf0 == COMMAND_RAW_NOTE && index >= NOISE && !voice.is_melodic {
            return self.play_raw_note(library, index, note);
        }
        if note & 0xf0 == COMMAND_DRUM && index == NOISE {
            let drum = voice.next_byte(library);
            self.start_effect(library, drum.into());
        }
        self.play_timed_note(library, index, note);
    }

    /// `pitch_slide`, which is followed by the note to slide from.
    pub(super) fn play_sliding_note(&mut self, library: Library, index: usize) {
        let voice = &mut self.voices[index];
        let ticks_early = voice.next_byte(library);
        let (octave, pitch) = nibbles(voice.next_byte(library));
        voice.slide.aim(library.period(pitch, octave), ticks_early);
        let note = voice.next_byte(library);
        self.play_timed_note(library, index, note);
    }

    fn play_timed_note(&mut self, library: Library, index: usize, note: u8) {
        self.time_note(library, index, note);
        if !self.voices[index].plays_pitches() {
            return;
        }
        if note & 0xf0 == COMMAND_REST {
            self.play_rest(index);
        } else {
            self.play_pitch(library, index, note >> 4);
        }
    }

    /// `note_length`
    fn time_note(&mut self, library: Library, index: usize, note: u8) {
        let tempo = if index < EFFECTS {
            self.music_tempo
        } else if index != EFFECTS + NOISE && self.is_shifted(library) {
            TEMPO_SHIFT_BASE as u16 + u16::from(self.tempo_shift)
        } else {
            PLAIN_TEMPO as u16
        };
        let voice = &mut self.voices[index];
        let units = ((note & 0x0f) + 1).wrapping_mul(voice.speed);
        let time = u16::from(units).wrapping_mul(tempo).wrapping_add(voice.tick_fraction.into());
        [voice.tick_fraction, voice.ticks_left] = time.to_le_bytes();
    }

    fn play_rest(&mut self, index: usize) {
        let channel = index % EFFECTS;
        if self.is_borrowed(index) {
            return;
        }
        if channel == WAVE {
            self.output.pan_channel(channel, 0);
        } else {
            self.output.write_channel(channel, registers::ENVELOPE, ENVELOPE_SILENT);
            self.output.write_channel(channel, registers::PERIOD_HIGH, TRIGGER);
        }
    }

    /// `note_pitch`
    fn play_pitch(&mut self, library: Library, index: usize, pitch: u8) {
        let is_borrowed = self.is_borrowed(index);
        let voice = &mut self.voices[index];
        let mut period = library.period(pitch, voice.octave);
        if voice.slide.is_on {
            period = voice.slide.start(period, voice.ticks_left);
        }
        if is_borrowed {
            return;
        }
        let [low, high] = period.to_le_bytes();
        voice.period_low = low.wrapping_add(voice.perfect_pitch.into());
        let period = u16::from_le_bytes([voice.period_low, high]);
        self.output.write_channel(index % EFFECTS, registers::ENVELOPE, voice.envelope);
        self.trigger(library, index, period);
    }

    /// `sfx_note`: the envelope and period are given as the registers take them.
    fn play_raw_note(&mut self, library: Library, index: usize, note: u8) {
        self.time_note(library, index, note);
        let channel = index % EFFECTS;
        let voice = &mut self.voices[index];
        self.output.write_channel(channel, registers::LENGTH, voice.duty | voice.ticks_left);
        self.output.write_channel(channel, registers::ENVELOPE, voice.next_byte(library));
        let period = if index == EFFECTS + NOISE {
            voice.next_byte(library).into()
        } else {
            voice.next_address(library)
        };
        self.trigger(library, index, period);
    }

    /// `ApplyDutyCycleAndSoundLength`, `EnableChannelOutput`, `ApplyWavePatternAndFrequency`
    fn trigger(&mut self, library: Library, index: usize, period: u16) {
        let channel = index % EFFECTS;
        let voice = &self.voices[index];
        let length = match channel {
            WAVE => voice.ticks_left,
            _ => voice.duty | voice.ticks_left & 0x3f,
        };
        self.output.write_channel(channel, registers::LENGTH, length);

        // Drums are played as effects, so the noise voice follows the music's panning too.
        let follows_music = index < EFFECTS || channel == NOISE;
        self.output.pan_channel(channel, if follows_music { self.panning } else { 0xff });

        if channel == WAVE {
            let wave = library.wave(voice.bank, self.wave_instruments[index / EFFECTS]);
            self.output.write(registers::WAVE_POWER, 0);
            for (register, samples) in (registers::WAVE_RAM..).zip(wave) {
                self.output.write(register, samples);
            }
            self.output.write(registers::WAVE_POWER, registers::ON);
        }

        let period = period & PERIOD_BITS | u16::from(TRIGGER) << 8;
        self.output.write_period(channel, period);
        let spares_music = index < EFFECTS && library.has_battle_driver(self.bank);
        if self.is_shifted(library) && !spares_music {
            self.output.write_period(channel, period + u16::from(self.pitch_shift));
        }
    }
}
