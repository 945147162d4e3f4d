//! Turns the moments when a channel's level changes into samples.
//!
//! A change costs a few multiplications and a steady level costs nothing, so the work follows the
//! music's pitch rather than the sample rate. Times count 65,536ths of a frame from the next one.

use super::Frame;
use super::kernel::{KERNEL, PHASE_BITS, TAPS, UNIT};
use crate::schema::FULL_VOLUME;

pub const TIME_BITS: u32 = 16;
pub const ONE_FRAME: u32 = 1 << TIME_BITS;
/// The most frames that are mixed at once.
pub const MOST_FRAMES: usize = 128;

/// Levels are kept this much finer, so that the high-pass filter settles on zero.
const LEVEL_STEPS: i32 = 16;
/// The sample that one of a channel's 15 levels makes at full volume. It is as high as it can be
/// without the loudest song clipping.
const SAMPLE_PER_LEVEL: u32 = 620;

/// The time that `cycles` of the Game Boy's 2²² Hz clock take.
pub fn duration(cycles: u32, sample_rate: u32) -> u32 {
    (cycles * sample_rate) >> (22 - TIME_BITS)
}

/// Where a channel is heard. One on both sides is mixed once, not twice.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bus {
    #[default]
    Both,
    Left,
    Right,
}

type Changes = [i32; MOST_FRAMES + TAPS];

/// One channel's way into the mixer, for one run.
pub struct Input<'a> {
    changes: &'a mut Changes,
    level: &'a mut i32,
}

impl Input<'_> {
    /// Moves to `level` at `time`, without aliasing.
    pub fn step(&mut self, time: u32, level: u8) {
        let Some((taps, rise)) = self.change(time, level) else { return };
        let shares = &KERNEL[((time % ONE_FRAME) >> (TIME_BITS - PHASE_BITS)) as usize];
        for (tap, &share) in taps.iter_mut().zip(shares) {
            *tap += rise * i32::from(share);
        }
    }

    /// A cheaper step that only averages within a frame. Noise folds back into more noise, and it
    /// can change many times a frame.
    pub fn rough_step(&mut self, time: u32, level: u8) {
        let Some((taps, rise)) = self.change(time, level) else { return };
        let late = rise * ((time % ONE_FRAME) as i32 / (ONE_FRAME as i32 / UNIT));
        taps[TAPS / 2 - 1] += rise * UNIT - late;
        taps[TAPS / 2] += late;
    }

    fn change(&mut self, time: u32, level: u8) -> Option<(&mut [i32; TAPS], i32)> {
        let rise = i32::from(level) - core::mem::replace(self.level, level.into());
        if rise == 0 {
            return None;
        }
        let taps = self.changes[(time >> TIME_BITS) as usize % MOST_FRAMES..].first_chunk_mut()?;
        Some((taps, rise * LEVEL_STEPS))
    }
}

pub struct Mixer {
    /// The listener's setting.
    pub volume: u32,
    /// For each bus, how much each coming frame differs from the one before.
    changes: [Changes; 3],
    /// For each channel, where it is heard and the level that it last sent there.
    inputs: [(Bus, i32); 4],
    sums: [i32; 2],
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            volume: FULL_VOLUME,
            changes: [[0; MOST_FRAMES + TAPS]; 3],
            inputs: Default::default(),
            sums: [0; 2],
        }
    }
}

impl Mixer {
    /// A channel's input, moved first to `bus` if it was on another.
    pub fn input(&mut self, channel: usize, bus: Bus) -> Input<'_> {
        let (current, level) = &mut self.inputs[channel];
        if *current != bus {
            Input { changes: &mut self.changes[*current as usize], level }.step(0, 0);
            *current = bus;
        }
        Input { changes: &mut self.changes[bus as usize], level }
    }

    /// Reads up to `MOST_FRAMES`, which every channel must have run through.
    pub fn read(&mut self, out: &mut [Frame], master_volume: u8, sample_rate: u32) {
        // The sums leak, as the console's output capacitor does: a high-pass filter near 27 Hz.
        let leak = sample_rate.ilog2() - 7;
        let gains = [master_volume >> 4, master_volume].map(|side| self.gain(side & 7));
        let mut sums = self.sums;
        let [both, left, right] = &self.changes;
        for (((frame, both), left), right) in out.iter_mut().zip(both).zip(left).zip(right) {
            for (side, own) in [left, right].into_iter().enumerate() {
                sums[side] += both + own - (sums[side] >> leak);
                let sample = ((sums[side] >> 9) * gains[side]) >> 10;
                frame[side] = sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
        self.sums = sums;
        for changes in &mut self.changes {
            changes.copy_within(out.len()..out.len() + TAPS, 0);
            changes[TAPS..out.len() + TAPS].fill(0);
        }
    }

    /// The setting is squared, so that its steps sound roughly even.
    fn gain(&self, notch: u8) -> i32 {
        let full = SAMPLE_PER_LEVEL * (u32::from(notch) + 1) / 8;
        (full * self.volume.pow(2) / FULL_VOLUME.pow(2)) as i32
    }
}
