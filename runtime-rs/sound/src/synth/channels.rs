//! The sound chip's registers, and the four channels that they control.

use super::envelope::Envelope;
use super::mixer::{Bus, Mixer, TIME_BITS};
use super::noise::Noise;
use super::sample::Sample;
use super::square::{Note, Square};
use super::sweep::{Overflow, Sweep};
use super::wave::Wave;
use crate::registers::{self, ENVELOPE, LENGTH, PER_CHANNEL, PERIOD_HIGH, PERIOD_LOW, Write};
use crate::schema::{NOISE_CHANNEL, WAVE_CHANNEL};

const WAVE: usize = WAVE_CHANNEL as usize;
const NOISE: usize = NOISE_CHANNEL as usize;

/// What every channel has, whatever its waveform.
#[derive(Default)]
struct Channel {
    registers: [u8; PER_CHANNEL as usize],
    is_playing: bool,
    /// In 256ths of a second; it counts only while the note is `TIMED`.
    length_left: u16,
    envelope: Envelope,
}

impl Channel {
    fn register(&self, place: u8) -> u8 {
        self.registers[usize::from(place)]
    }

    fn period(&self) -> u16 {
        u16::from_le_bytes([self.register(PERIOD_LOW), self.register(PERIOD_HIGH) & 7])
    }

    fn set_period(&mut self, period: u16) {
        let [low, high] = period.to_le_bytes();
        self.registers[usize::from(PERIOD_LOW)] = low;
        self.registers[usize::from(PERIOD_HIGH)] = self.register(PERIOD_HIGH) & !7 | high;
    }

    fn step_length(&mut self) {
        if self.register(PERIOD_HIGH) & registers::TIMED != 0 && self.length_left > 0 {
            self.length_left -= 1;
            self.is_playing &= self.length_left > 0;
        }
    }
}

#[derive(Default)]
pub struct Channels {
    pub master_volume: u8,
    panning: u8,
    channels: [Channel; 4],
    sweep: Sweep,
    squares: [Square; 2],
    wave: Wave,
    sample: Sample,
    noise: Noise,
    sequencer_step: u8,
}

impl Channels {
    pub fn write(&mut self, Write { register, value }: Write) {
        match register {
            registers::FIRST..registers::MASTER_VOLUME => {
                let offset = register - registers::FIRST;
                self.write_channel((offset / PER_CHANNEL).into(), offset % PER_CHANNEL, value);
            }
            registers::MASTER_VOLUME => self.master_volume = value,
            registers::PANNING => self.panning = value,
            registers::WAVE_RAM..0x40 => self.wave.store((register & 0x0f).into(), value),
            registers::SAMPLE => self.sample.store(value),
            _ => {}
        }
    }

    /// Called 512 times a second, to move lengths, the sweep and envelopes along.
    pub fn step_sequencer(&mut self) {
        self.sequencer_step = (self.sequencer_step + 1) % 8;
        if self.sequencer_step.is_multiple_of(2) {
            self.channels.iter_mut().for_each(Channel::step_length);
        }
        if self.sequencer_step % 4 == 2 {
            let first = &mut self.channels[0];
            match self.sweep.step(first.registers[0]) {
                Ok(Some(period)) => first.set_period(period),
                Ok(None) => {}
                Err(Overflow) => first.is_playing = false,
            }
        }
        if self.sequencer_step == 7 {
            self.channels.iter_mut().for_each(|channel| channel.envelope.step());
        }
    }

    /// Sends the mixer what each channel does in the next `frames`.
    pub fn run(&mut self, mixer: &mut Mixer, frames: usize, sample_rate: u32) {
        let end = (frames as u32) << TIME_BITS;
        for (index, channel) in self.channels.iter().enumerate() {
            let sides = self.panning >> index & 0x11;
            let bus = match sides {
                0x10 => Bus::Left,
                0x01 => Bus::Right,
                _ => Bus::Both,
            };
            let mut input = mixer.input(index, bus);
            let (period, volume) = (channel.period(), channel.envelope.volume);
            match index {
                WAVE if self.sample.is_playing() => self.sample.run(input, end, sample_rate),
                _ if !channel.is_playing || sides == 0 => input.step(0, 0),
                WAVE => self.wave.run(input, end, period, channel.register(ENVELOPE), sample_rate),
                NOISE => {
                    self.noise.run(input, end, channel.register(PERIOD_LOW), volume, sample_rate)
                }
                _ => {
                    let note = Note { period, duty: channel.register(LENGTH) >> 6, volume };
                    self.squares[index].run(input, end, note, sample_rate);
                }
            }
        }
    }

    fn write_channel(&mut self, index: usize, place: u8, value: u8) {
        let channel = &mut self.channels[index];
        channel.registers[usize::from(place)] = value;
        let (longest, has_power) = match index {
            WAVE => (256, channel.registers[0] & registers::ON != 0),
            _ => (64, Envelope::has_power(channel.register(ENVELOPE))),
        };
        if place == LENGTH {
            channel.length_left = longest - u16::from(value) % longest;
        }
        if place == PERIOD_HIGH && value & registers::TRIGGER != 0 {
            channel.is_playing = true;
            channel.envelope = Envelope::start(channel.register(ENVELOPE));
            if channel.length_left == 0 {
                channel.length_left = longest;
            }
            match index {
                0 => {
                    channel.is_playing =
                        self.sweep.start(channel.registers[0], channel.period()).is_ok()
                }
                WAVE => self.wave.restart(),
                NOISE => self.noise = Noise::default(),
                _ => {}
            }
        }
        channel.is_playing &= has_power;
    }
}
