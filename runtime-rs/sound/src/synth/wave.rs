//! The third channel, which loops 32 four-bit samples.

use super::mixer::{Input, ONE_FRAME, duration};
use crate::schema::WAVE_BYTES;

const STEPS: usize = 2 * WAVE_BYTES as usize;
/// For each setting of the level register: silent, full, half and quarter.
const LEVEL_SHIFTS: [u8; 4] = [4, 0, 1, 2];

#[derive(Default)]
pub struct Wave {
    samples: [u8; STEPS],
    step: usize,
    /// When the next step begins.
    due: u32,
}

impl Wave {
    pub fn store(&mut self, byte: usize, samples: u8) {
        self.samples[byte * 2..][..2].copy_from_slice(&[samples >> 4, samples & 0x0f]);
    }

    pub fn restart(&mut self) {
        (self.step, self.due) = (0, 0);
    }

    pub fn run(&mut self, mut input: Input, end: u32, period: u16, level: u8, sample_rate: u32) {
        let shift = LEVEL_SHIFTS[usize::from(level >> 5 & 3)];
        let step_time = duration((2048 - u32::from(period)) * 2, sample_rate);
        if step_time * (STEPS as u32) < 2 * ONE_FRAME {
            // Even the fundamental is too high to sample, so only the middle is left.
            return input.step(0, 7 >> shift);
        }
        input.step(0, self.samples[self.step] >> shift);
        while self.due < end {
            self.step = (self.step + 1) % STEPS;
            input.step(self.due, self.samples[self.step] >> shift);
            self.due += step_time;
        }
        self.due -= end;
    }
}
