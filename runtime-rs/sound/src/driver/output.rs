//! The writes of one tick, and the two registers that the driver reads back.

use crate::registers::{self, Write};

/// Far more than real data makes in a tick; the rest of a flood is dropped.
const MOST_WRITES: usize = 512;

pub struct Output {
    writes: [Write; MOST_WRITES],
    count: usize,
    ended_count: usize,
    panning: u8,
    master_volume: u8,
}

impl Default for Output {
    fn default() -> Self {
        Self {
            writes: [Write::default(); MOST_WRITES],
            count: 0,
            ended_count: 0,
            panning: 0,
            master_volume: 0,
        }
    }
}

impl Output {
    pub fn end_tick(&mut self) {
        self.ended_count = core::mem::take(&mut self.count);
    }

    /// The writes of the tick that ended, until the next write.
    pub fn ended_tick(&self) -> &[Write] {
        &self.writes[..self.ended_count]
    }

    pub fn write(&mut self, register: u8, value: u8) {
        if let Some(slot) = self.writes.get_mut(self.count) {
            *slot = Write { register, value };
            self.count += 1;
        }
    }

    pub fn write_channel(&mut self, channel: usize, place: u8, value: u8) {
        self.write(registers::of_channel(channel, place), value);
    }

    pub fn write_period(&mut self, channel: usize, period: u16) {
        let [low, high] = period.to_le_bytes();
        self.write_channel(channel, registers::PERIOD_LOW, low);
        self.write_channel(channel, registers::PERIOD_HIGH, high);
    }

    /// Turning the wave channel off and on leaves it stopped until its next note.
    pub fn restart_wave(&mut self) {
        self.write(registers::WAVE_POWER, 0);
        self.write(registers::WAVE_POWER, registers::ON);
    }

    pub fn set_panning(&mut self, panning: u8) {
        self.panning = panning;
        self.write(registers::PANNING, panning);
    }

    /// Puts one channel on the sides that `panning` gives it.
    pub fn pan_channel(&mut self, channel: usize, panning: u8) {
        let sides = registers::both_sides(channel);
        self.set_panning(self.panning & !sides | panning & sides);
    }

    pub fn master_volume(&self) -> u8 {
        self.master_volume
    }

    pub fn set_master_volume(&mut self, volume: u8) {
        self.master_volume = volume;
        self.write(registers::MASTER_VOLUME, volume);
    }
}
