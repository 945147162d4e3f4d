//! A recorded voice. The cartridge plays it with interrupts off, so the music holds still and its
//! notes ring on (`PlayPikachuSoundClip`).

use super::{Driver, WAVE};
use crate::library::Library;
use crate::registers::{self, LOUDEST};
use crate::schema::{CYCLES_PER_SECOND, SAMPLE_BIT_CYCLES, SampleEntry, TICKS_PER_SECOND};

/// Time is counted in 60ths of a cycle, so that a byte and a tick both take a whole number.
const BYTE_TIME: i32 = (8 * SAMPLE_BIT_CYCLES * TICKS_PER_SECOND) as i32;
const TICK_TIME: i32 = CYCLES_PER_SECOND as i32;

pub struct Sample {
    entry: SampleEntry,
    bytes_sent: u32,
    /// How far what was sent lasts beyond the ticks so far.
    time_ahead: i32,
}

impl Driver {
    pub(super) fn start_sample(&mut self, entry: SampleEntry) {
        self.sample = Some(Sample { entry, bytes_sent: 0, time_ahead: 0 });
        self.output.set_master_volume(LOUDEST);
        self.output.restart_wave();
        self.output.pan_channel(WAVE, 0xff);
    }

    /// Says whether a sample has taken this tick. It keeps a byte ahead, so the synth never runs dry.
    pub(super) fn tick_sample(&mut self, library: Library) -> bool {
        let Some(sample) = &mut self.sample else { return false };
        let was_ahead = sample.time_ahead > 0;
        let bytes_sent = sample.bytes_sent;
        sample.time_ahead -= TICK_TIME;
        while sample.time_ahead < BYTE_TIME {
            let Some(byte) = library.sample_byte(sample.entry, sample.bytes_sent) else { break };
            self.output.write(registers::SAMPLE, byte);
            sample.bytes_sent += 1;
            sample.time_ahead += BYTE_TIME;
        }
        let is_playing = was_ahead || sample.bytes_sent > bytes_sent;
        if !is_playing {
            self.end_sample();
        }
        is_playing
    }

    /// Any effect that it held up is forgotten.
    pub(super) fn end_sample(&mut self) {
        if self.sample.take().is_some() {
            self.output.pan_channel(WAVE, 0);
            self.free_effect_voices();
        }
    }
}
