//! The fourth channel: a shift register that feeds back on itself.

use super::mixer::{Input, duration};

/// Feeds back into bit 6 as well, for a short and metallic loop.
const SHORT: u8 = 0x08;
/// With a longer shift than this the register is never clocked.
const LONGEST_SHIFT: u8 = 13;

/// Starts, as it does at each trigger, with every bit clear.
#[derive(Default)]
pub struct Noise {
    bits: u32,
    /// When the register next shifts.
    due: u32,
}

impl Noise {
    pub fn run(&mut self, mut input: Input, end: u32, register: u8, volume: u8, sample_rate: u32) {
        input.rough_step(0, self.level(volume));
        let shift = register >> 4;
        if volume == 0 || shift > LONGEST_SHIFT {
            return;
        }
        let step_time = duration((u32::from(register & 7) * 16).max(8), sample_rate) << shift;
        let fed = if register & SHORT != 0 { 1 << 14 | 1 << 6 } else { 1 << 14 };
        while self.due < end {
            let is_same = !(self.bits ^ self.bits >> 1) & 1;
            self.bits = (self.bits >> 1 & !fed) | (fed * is_same);
            input.rough_step(self.due, self.level(volume));
            self.due += step_time;
        }
        self.due -= end;
    }

    fn level(&self, volume: u8) -> u8 {
        (self.bits & 1) as u8 * volume
    }
}
