//! The wave channel as a voice uses it: full or silent, a bit at a time.

use super::mixer::{Input, duration};
use super::ring::Ring;
use crate::schema::SAMPLE_BIT_CYCLES;

/// A little more than a tick plays. Ticks that went unheard push out the oldest.
const MOST_BYTES: usize = 56;
const FULL_LEVEL: u8 = 15;

#[derive(Default)]
pub struct Sample {
    bytes: Ring<u8, MOST_BYTES>,
    byte: u8,
    bits_left: u8,
    /// When the next bit begins.
    due: u32,
}

impl Sample {
    pub fn store(&mut self, byte: u8) {
        if self.bytes.room() == 0 {
            self.bytes.pop();
        }
        self.bytes.push(byte);
    }

    pub fn is_playing(&self) -> bool {
        self.bits_left > 0 || self.bytes.room() < MOST_BYTES
    }

    pub fn run(&mut self, mut input: Input, end: u32, sample_rate: u32) {
        let bit_time = duration(SAMPLE_BIT_CYCLES, sample_rate);
        while self.due < end {
            if self.bits_left == 0 {
                let Some(byte) = self.bytes.pop() else { break };
                (self.byte, self.bits_left) = (byte, 8);
            }
            self.bits_left -= 1;
            input.step(self.due, (self.byte >> self.bits_left & 1) * FULL_LEVEL);
            self.due += bit_time;
        }
        self.due = self.due.saturating_sub(end);
    }
}
