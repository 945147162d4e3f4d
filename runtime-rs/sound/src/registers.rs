//! The sound registers, by the low byte of their address.

/// One store to a sound register.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Write {
    pub register: u8,
    pub value: u8,
}

/// Each channel has five registers in a row, from here.
pub const FIRST: u8 = 0x10;
pub const PER_CHANNEL: u8 = 5;

/// The places within a channel's row.
pub const LENGTH: u8 = 1;
pub const ENVELOPE: u8 = 2;
pub const PERIOD_LOW: u8 = 3;
pub const PERIOD_HIGH: u8 = 4;

pub const SWEEP: u8 = 0x10;
pub const WAVE_POWER: u8 = 0x1a;
pub const WAVE_LEVEL: u8 = 0x1c;
pub const MASTER_VOLUME: u8 = 0x24;
pub const PANNING: u8 = 0x25;
pub const POWER: u8 = 0x26;
pub const WAVE_RAM: u8 = 0x30;
/// No register of the Game Boy's. It stands for the eight timed writes to `WAVE_LEVEL` by which the
/// cartridge plays one byte of a sample.
pub const SAMPLE: u8 = 0x40;

/// In `POWER` and `WAVE_POWER`.
pub const ON: u8 = 0x80;
/// In `PERIOD_HIGH`: restarts the channel.
pub const TRIGGER: u8 = 0x80;
/// In `PERIOD_HIGH`: stops the channel when its length runs out.
pub const TIMED: u8 = 0x40;
pub const SWEEP_OFF: u8 = 0x08;
/// Volume 0, with the channel's converter left on so that it does not click.
pub const ENVELOPE_SILENT: u8 = 0x08;
pub const LOUDEST: u8 = 0x77;

pub const fn of_channel(channel: usize, place: u8) -> u8 {
    FIRST + channel as u8 * PER_CHANNEL + place
}

/// A channel's left and right bits in `PANNING`.
pub const fn both_sides(channel: usize) -> u8 {
    0x11 << channel
}
