//! Plays the driver's writes on the four channels, a tick's worth of samples for each tick.

mod backlog;
mod channels;
mod envelope;
mod kernel;
mod mixer;
mod noise;
mod ring;
mod sample;
mod square;
mod sweep;
mod wave;

use crate::registers::Write;
use crate::schema::{FULL_VOLUME, TICKS_PER_SECOND};
use backlog::Backlog;
use channels::Channels;
use core::ops::RangeInclusive;
use mixer::{MOST_FRAMES, Mixer};

/// A left and a right sample.
pub type Frame = [i16; 2];

pub const SAMPLE_RATES: RangeInclusive<u32> = 8_000..=192_000;
const SEQUENCER_HZ: u32 = 512;

/// Counts out the frames between events that need not fall on one.
#[derive(Default)]
struct ClockDivider {
    frames_left: usize,
    remainder: u32,
}

impl ClockDivider {
    fn wind(&mut self, sample_rate: u32, events_per_second: u32) {
        let frames = sample_rate + self.remainder;
        self.frames_left = (frames / events_per_second) as usize;
        self.remainder = frames % events_per_second;
    }
}

pub struct Synth {
    sample_rate: u32,
    volume: u32,
    backlog: Backlog,
    channels: Channels,
    mixer: Mixer,
    tick: ClockDivider,
    sequencer: ClockDivider,
}

impl Default for Synth {
    fn default() -> Self {
        Self {
            sample_rate: 44_100,
            volume: FULL_VOLUME,
            backlog: Backlog::default(),
            channels: Channels::default(),
            mixer: Mixer::default(),
            tick: ClockDivider::default(),
            sequencer: ClockDivider::default(),
        }
    }
}

impl Synth {
    /// Sets the frames per second, held within [`SAMPLE_RATES`]. It starts at 44,100.
    pub fn set_sample_rate(&mut self, rate: u32) {
        self.sample_rate = rate.clamp(*SAMPLE_RATES.start(), *SAMPLE_RATES.end());
    }

    /// Sets the listener's volume, from 0 to `FULL_VOLUME`, for the ticks queued from now on.
    pub fn set_volume(&mut self, volume: u32) {
        self.volume = volume.min(FULL_VOLUME);
    }

    pub fn volume(&self) -> u32 {
        self.volume
    }

    /// Queues one tick. When too many wait, the oldest take effect unheard, so a host that never
    /// renders pays for no synthesis, and one that fell behind is never far behind.
    pub fn queue_tick(&mut self, writes: &[Write]) {
        while !self.backlog.push(writes, self.volume) && self.apply_oldest_tick() {}
    }

    /// Fills `out` from the queued ticks, and returns how many frames there were. How the frames
    /// are divided among calls makes no difference to them.
    pub fn render(&mut self, out: &mut [Frame]) -> usize {
        let mut done = 0;
        while done < out.len() {
            if self.tick.frames_left == 0 {
                if !self.apply_oldest_tick() {
                    break;
                }
                self.tick.wind(self.sample_rate, TICKS_PER_SECOND);
            }
            let count = self.tick.frames_left.min(out.len() - done);
            self.sustain(&mut out[done..done + count]);
            self.tick.frames_left -= count;
            done += count;
        }
        done
    }

    /// Fills `out` by letting the notes ring on, without using a tick. For a device that must be
    /// fed while the game is late, this is kinder to the ear than a gap.
    pub fn sustain(&mut self, mut out: &mut [Frame]) {
        while !out.is_empty() {
            if self.sequencer.frames_left == 0 {
                self.channels.step_sequencer();
                self.sequencer.wind(self.sample_rate, SEQUENCER_HZ);
            }
            let count = self.sequencer.frames_left.min(out.len()).min(MOST_FRAMES);
            let (now, later) = out.split_at_mut(count);
            self.channels.run(&mut self.mixer, count, self.sample_rate);
            self.mixer.read(now, self.channels.master_volume, self.sample_rate);
            self.sequencer.frames_left -= count;
            out = later;
        }
    }

    fn apply_oldest_tick(&mut self) -> bool {
        let volume = self.backlog.pop(|write| self.channels.write(write));
        volume.inspect(|&volume| self.mixer.volume = volume).is_some()
    }
}
