//! The pulse wave of the first two channels.

use super::mixer::{Input, ONE_FRAME, duration};

const STEPS: u8 = 8;
/// For each duty, a bit for each step that is high.
const DUTIES: [u8; 4] = [0b1000_0000, 0b1000_0001, 0b1110_0001, 0b0111_1110];

#[derive(Default)]
pub struct Square {
    step: u8,
    /// When the next step begins.
    due: u32,
}

impl Square {
    pub fn run(&mut self, mut input: Input, end: u32, note: Note, sample_rate: u32) {
        let pattern = DUTIES[usize::from(note.duty % 4)];
        let step_time = duration((2048 - u32::from(note.period)) * 4, sample_rate);
        if step_time * u32::from(STEPS) < 2 * ONE_FRAME {
            // Even the fundamental is too high to sample, so only the average is left.
            return input.step(0, note.volume * pattern.count_ones() as u8 / STEPS);
        }
        let level = |step: u8| (pattern >> step & 1) * note.volume;
        input.step(0, level(self.step));
        while self.due < end {
            self.step = (self.step + 1) % STEPS;
            input.step(self.due, level(self.step));
            self.due += step_time;
        }
        self.due -= end;
    }
}

pub struct Note {
    pub period: u16,
    pub duty: u8,
    pub volume: u8,
}
